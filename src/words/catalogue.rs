//! The messages of each language.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::Language;

pub(super) struct Catalogue(FluentBundle<FluentResource>);

macro_rules! files_of {
    ($language:literal) => {
        files_of!($language: "game", "play", "opponents", "review", "reasons", "analyse", "games", "openings", "learn", "lessons", "files", "formats", "window")
    };
    ($language:literal: $($file:literal),*) => {
        [$(include_str!(concat!("../../assets/words/", $language, "/", $file, ".ftl"))),*]
    };
}

impl Catalogue {
    pub fn of(language: Language) -> &'static Catalogue {
        static LOADED: [OnceLock<Catalogue>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        LOADED[language as usize].get_or_init(|| Catalogue::new(language))
    }

    fn new(language: Language) -> Catalogue {
        let files = match language {
            Language::English => files_of!("en"),
            Language::French => files_of!("fr"),
            Language::Japanese => files_of!("ja"),
        };
        let mut bundle =
            FluentBundle::new_concurrent(vec![language.tag().parse().expect("a language's tag")]);
        // The marks that isolate right-to-left text would be drawn as boxes, and end up in files.
        bundle.set_use_isolating(false);
        for file in files {
            let resource = FluentResource::try_new(file.to_owned()).expect("the embedded words are Fluent");
            bundle.add_resource(resource).expect("no message is defined twice");
        }
        Catalogue(bundle)
    }

    /// A message that is missing shows as its name. The tests see to it that none is.
    pub fn format(&self, id: &str, arguments: &FluentArgs) -> String {
        match self.0.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => self.0.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned(),
            None => id.to_owned(),
        }
    }
}
