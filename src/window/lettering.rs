//! The window's language, and a thread that fetches the system's fonts for letters that are about to be boxes.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

use egui::epaint::text::{FallbackRequest, FontInsert, FontPriority, InsertFontFamily};
use egui::{FontData, FontFamily};

use super::theme::bold;
use crate::fonts::{Face, Stroke, system_face};
use crate::words::{Language, Message, message};

pub(super) enum News {
    Font(Box<FontInsert>),
    /// Its fonts have come before it.
    Speak(Language),
    /// What to install.
    NoFont(Message),
}

enum Request {
    Letter(char, Stroke),
    Language(Language),
}

pub(super) struct Lettering {
    requests: Sender<Request>,
    wanted: Language,
}

/// What the window has been told, since it needs nothing twice.
#[derive(Default)]
struct Finder {
    faces: HashSet<(fontdb::ID, Stroke)>,
    has_advised: bool,
}

impl Lettering {
    /// Also returns what the first frame needs.
    pub fn start(
        egui: &egui::Context,
        tell: impl Fn(News) + Send + 'static,
    ) -> std::io::Result<(Lettering, Vec<News>)> {
        let (mut finder, wanted, (requests, inbox)) =
            (Finder::default(), Language::spoken(), mpsc::channel());
        let first = finder.answer(Request::Language(wanted));
        std::thread::Builder::new()
            .name("fonts".into())
            .spawn(move || inbox.into_iter().flat_map(|request| finder.answer(request)).for_each(tell))?;
        let missed = requests.clone();
        egui.add_font_provider(Arc::new(move |request: &FallbackRequest| {
            let stroke = if *request.family == family(Stroke::Bold) { Stroke::Bold } else { Stroke::Regular };
            let _ = missed.send(Request::Letter(request.cluster.chars().next()?, stroke));
            None
        }));
        Ok((Lettering { requests, wanted }, first))
    }

    pub fn follow(&mut self, setting: Option<Language>) {
        let wanted = Language::wanted(setting);
        if std::mem::replace(&mut self.wanted, wanted) != wanted {
            let _ = self.requests.send(Request::Language(wanted));
        }
    }
}

impl Finder {
    fn answer(&mut self, request: Request) -> Vec<News> {
        let system = std::env::consts::OS;
        match request {
            Request::Letter(letter, stroke) => self.find(letter, stroke).unwrap_or_else(|| {
                let advises = letter.is_alphabetic() && !std::mem::replace(&mut self.has_advised, true);
                advises.then(|| News::NoFont(message!("no-font", system))).into_iter().collect()
            }),
            Request::Language(language) => {
                let needed = [Stroke::Regular, Stroke::Bold].map(|stroke| {
                    language.foreign_letter().map_or(Some(Vec::new()), |it| self.find(it, stroke))
                });
                match needed.into_iter().collect::<Option<Vec<_>>>() {
                    Some(fonts) => fonts.into_iter().flatten().chain([News::Speak(language)]).collect(),
                    None => vec![
                        News::Speak(Language::English),
                        News::NoFont(message!("no-font-for-language", system)),
                    ],
                }
            }
        }
    }

    /// `None` if no font has the letter.
    fn find(&mut self, letter: char, stroke: Stroke) -> Option<Vec<News>> {
        let face = system_face(letter, stroke)?;
        Some(self.faces.insert((face.id, stroke)).then(|| font(face, stroke)).into_iter().collect())
    }
}

fn family(stroke: Stroke) -> FontFamily {
    match stroke {
        Stroke::Regular => FontFamily::Proportional,
        Stroke::Bold => bold(1.0).family,
    }
}

fn font(face: Face, stroke: Stroke) -> News {
    let data = FontData { index: face.index, ..FontData::from_static(face.file) };
    let place = InsertFontFamily { family: family(stroke), priority: FontPriority::Lowest };
    News::Font(Box::new(FontInsert::new(&format!("{} {stroke:?}", face.id), data, vec![place])))
}
