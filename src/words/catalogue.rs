//! The messages of one language.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub(super) struct Catalogue(FluentBundle<FluentResource>);

macro_rules! files_of {
    ($language:literal) => {
        files_of!($language: "game", "play", "opponents", "review", "reasons", "analyse", "games", "openings", "learn", "lessons", "files", "formats", "window")
    };
    ($language:literal: $($file:literal),*) => {
        [$(include_str!(concat!("../../assets/words/", $language, "/", $file, ".ftl"))),*]
    };
}

pub(super) static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new("en", &files_of!("en")));

impl Catalogue {
    fn new(language: &str, files: &[&str]) -> Catalogue {
        let mut bundle = FluentBundle::new_concurrent(vec![language.parse().expect("a language's tag")]);
        // The marks that isolate right-to-left text would be drawn as boxes, and end up in files.
        bundle.set_use_isolating(false);
        for &file in files {
            let resource = FluentResource::try_new(file.to_owned()).expect("the embedded words are Fluent");
            bundle.add_resource(resource).expect("no message is defined twice");
        }
        Catalogue(bundle)
    }

    /// The language that the player reads.
    pub fn chosen() -> &'static Catalogue {
        &ENGLISH
    }

    /// A message that is missing shows as its name. The tests see to it that none is.
    pub fn format(&self, id: &str, arguments: &FluentArgs) -> String {
        match self.0.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => self.0.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned(),
            None => id.to_owned(),
        }
    }
}
