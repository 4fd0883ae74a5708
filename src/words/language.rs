//! The languages, and which of them the player reads.

use std::sync::atomic::{AtomicU8, Ordering};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub(crate) enum Language {
    English,
    French,
    Japanese,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no language {0:?}: expected one of {tags}", tags = Language::ALL.map(Language::tag).join(", "))]
pub(crate) struct UnknownLanguage(String);

/// English until a command chooses, so the library and what other programs read never depend on the system.
static SPOKEN: AtomicU8 = AtomicU8::new(Language::English as u8);

impl Language {
    pub const ALL: [Language; 3] = [Language::English, Language::French, Language::Japanese];

    /// Also the name of its folder in `assets/words`.
    pub fn tag(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::French => "fr",
            Language::Japanese => "ja",
        }
    }

    pub(super) fn thousands_separator(self) -> &'static str {
        match self {
            Language::English | Language::Japanese => ",",
            Language::French => "\u{a0}",
        }
    }

    /// One of its letters, if the embedded fonts lack them.
    pub fn foreign_letter(self) -> Option<char> {
        (self == Language::Japanese).then_some('あ')
    }

    /// What `REVERSI_LANG` asks for.
    pub fn forced() -> Result<Option<Language>, UnknownLanguage> {
        let tag = std::env::var_os("REVERSI_LANG").filter(|tag| !tag.is_empty());
        tag.map(|tag| tag.to_string_lossy().into_owned().try_into()).transpose()
    }

    /// The variable comes first, then the setting, and then the system.
    pub fn wanted(setting: Option<Language>) -> Language {
        let system = || sys_locale::get_locale()?.try_into().ok();
        Language::forced().ok().flatten().or(setting).or_else(system).unwrap_or(Language::English)
    }

    /// Every message is displayed in it from now on.
    pub fn speak(self) {
        SPOKEN.store(self as u8, Ordering::Relaxed);
    }

    pub fn spoken() -> Language {
        Language::ALL[usize::from(SPOKEN.load(Ordering::Relaxed))]
    }
}

/// A region and an encoding may follow the language, as in `fr_CA.UTF-8`.
impl TryFrom<String> for Language {
    type Error = UnknownLanguage;

    fn try_from(locale: String) -> Result<Language, UnknownLanguage> {
        let tag = locale.trim().split(['-', '_', '.', '@']).next().unwrap_or_default();
        let known = Language::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(tag));
        known.ok_or(UnknownLanguage(locale))
    }
}

impl From<Language> for &'static str {
    fn from(language: Language) -> &'static str {
        language.tag()
    }
}
