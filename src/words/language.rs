//! The languages, and which of them the player reads.

use std::cell::Cell;

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use crate::platform::system::{preferred_locales, variable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Encode, Decode)]
#[serde(try_from = "String", into = "&str")]
pub(crate) enum Language {
    English,
    French,
    Japanese,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no language {0:?}: expected one of {tags}", tags = Language::ALL.map(Language::tag).join(", "))]
pub(crate) struct UnknownLanguage(String);

thread_local! {
    /// Every thread starts in English, so that the library and what other programs read never depend on the system.
    /// A job takes the language of the thread that started it.
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

impl Language {
    pub const ALL: [Language; 3] = [Language::English, Language::French, Language::Japanese];

    /// The language's tag, which is also the name of its folder in `assets/words`.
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

    /// One of the language's letters, if the embedded fonts lack them.
    pub fn foreign_letter(self) -> Option<char> {
        (self == Language::Japanese).then_some('あ')
    }

    /// What `REVERSI_LANG` asks for.
    pub fn forced() -> Result<Option<Language>, UnknownLanguage> {
        let tag = variable("REVERSI_LANG");
        tag.map(|tag| tag.to_string_lossy().into_owned().try_into()).transpose()
    }

    /// The variable comes first, then the setting, and then the system.
    pub fn wanted(setting: Option<Language>) -> Language {
        let system = || Language::first_supported(preferred_locales());
        Language::forced().ok().flatten().or(setting).or_else(system).unwrap_or(Language::English)
    }

    /// The first of the user's preferences that we speak. The locale `C` asks for no translation at all.
    fn first_supported(locales: impl Iterator<Item = String>) -> Option<Language> {
        locales.take_while(|it| !["C", "POSIX"].contains(&it.as_str())).find_map(|it| it.try_into().ok())
    }

    /// Has this thread display every message in this language.
    pub fn make_current(self) {
        CURRENT.set(self);
    }

    pub fn current() -> Language {
        CURRENT.get()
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
