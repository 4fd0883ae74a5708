//! The window's language, and a thread that fetches the system's fonts for letters that are about to be boxes.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

use egui::epaint::text::{FallbackRequest, FontInsert, FontPriority, InsertFontFamily, VariationCoords};
use egui::{FontData, FontFamily, FontTweak};

use crate::platform::system::fonts::{Face, Stroke, WEIGHT_AXIS, system_face};
use crate::ui::theme::bold;
use crate::words::{Language, Message, message};

pub(super) enum FontNews {
    Font(Box<FontInsert>),
    /// The fonts of this language have been sent, so the window can switch to it.
    LanguageReady(Language),
    /// Tells the user which font to install.
    NoFont(Message),
}

enum Request {
    Letter(char, Stroke),
    Language(Language),
}

pub(super) struct FontLoader {
    requests: Sender<Request>,
    wanted: Language,
}

/// Remembers what the window has been sent, so that nothing is sent twice.
#[derive(Default)]
struct FontSearch {
    faces: HashSet<(fontdb::ID, Stroke)>,
    has_advised: bool,
}

impl FontLoader {
    /// Starts the thread, and returns the fonts that the first frame needs too.
    pub fn start(
        egui: &egui::Context,
        tell: impl Fn(FontNews) + Send + 'static,
    ) -> std::io::Result<(FontLoader, Vec<FontNews>)> {
        let (mut search, wanted, (requests, inbox)) =
            (FontSearch::default(), Language::current(), mpsc::channel());
        let first = search.answer(Request::Language(wanted));
        std::thread::Builder::new()
            .name("fonts".into())
            .spawn(move || inbox.into_iter().flat_map(|request| search.answer(request)).for_each(tell))?;
        let missed = requests.clone();
        egui.add_font_provider(Arc::new(move |request: &FallbackRequest| {
            let stroke = if *request.family == family(Stroke::Bold) { Stroke::Bold } else { Stroke::Regular };
            let _ = missed.send(Request::Letter(request.cluster.chars().next()?, stroke));
            None
        }));
        Ok((FontLoader { requests, wanted }, first))
    }

    pub fn follow(&mut self, setting: Option<Language>) {
        let wanted = Language::wanted(setting);
        if std::mem::replace(&mut self.wanted, wanted) != wanted {
            let _ = self.requests.send(Request::Language(wanted));
        }
    }
}

impl FontSearch {
    fn answer(&mut self, request: Request) -> Vec<FontNews> {
        let system = std::env::consts::OS;
        match request {
            Request::Letter(letter, stroke) => self.find(letter, stroke).unwrap_or_else(|| {
                let advises = letter.is_alphabetic() && !std::mem::replace(&mut self.has_advised, true);
                advises.then(|| FontNews::NoFont(message!("no-font", system))).into_iter().collect()
            }),
            Request::Language(language) => {
                let needed = [Stroke::Regular, Stroke::Bold].map(|stroke| {
                    language.foreign_letter().map_or(Some(Vec::new()), |it| self.find(it, stroke))
                });
                match needed.into_iter().collect::<Option<Vec<_>>>() {
                    Some(fonts) => {
                        fonts.into_iter().flatten().chain([FontNews::LanguageReady(language)]).collect()
                    }
                    None => vec![
                        FontNews::LanguageReady(Language::English),
                        FontNews::NoFont(message!("no-font-for-language", system)),
                    ],
                }
            }
        }
    }

    /// Finds a font that has the letter. Returns `None` if there is none, and no news if the window has it already.
    fn find(&mut self, letter: char, stroke: Stroke) -> Option<Vec<FontNews>> {
        let face = system_face(letter, stroke)?;
        Some(
            self.faces
                .insert((face.id, stroke))
                .then(|| FontNews::Font(Box::new(font(face, stroke))))
                .into_iter()
                .collect(),
        )
    }
}

fn family(stroke: Stroke) -> FontFamily {
    match stroke {
        Stroke::Regular => FontFamily::Proportional,
        Stroke::Bold => bold(1.0).family,
    }
}

pub(crate) fn font(face: Face, stroke: Stroke) -> FontInsert {
    let coords = VariationCoords::new([(WEIGHT_AXIS, f32::from(stroke.weight()))]);
    let tweak = FontTweak { coords, ..FontTweak::default() };
    let data = FontData { index: face.index, tweak, ..FontData::from_static(face.file) };
    let place = InsertFontFamily { family: family(stroke), priority: FontPriority::Lowest };
    FontInsert::new(&format!("{} {stroke:?}", face.id), data, vec![place])
}
