//! What the user has set outside the program.

/// An environment variable, unless it is missing or empty.
pub(crate) fn variable(name: &str) -> Option<std::ffi::OsString> {
    std::env::var_os(name).filter(|value| !value.is_empty())
}

/// The user's languages, the most preferred first.
pub(crate) fn preferred_locales() -> impl Iterator<Item = String> {
    sys_locale::get_locales()
}

/// A browser has no outside engines and no folders of its own, but has an address that can be shared.
pub(crate) const IS_BROWSER: bool = cfg!(target_arch = "wasm32");
