//! The list of a file's games.

use std::sync::Arc;

use egui::Ui;
use indicatif::HumanCount;

use super::{Selection, enter_pressed, field};
use crate::app::{Command, Library};
use crate::window::action::Action;
use crate::window::panels::Scene;
use crate::window::panels::widgets::caption;

pub(in crate::window) struct GameList {
    library: Arc<Library>,
    query: String,
    matches: Vec<usize>,
    selection: Selection,
}

impl GameList {
    pub fn new(library: Arc<Library>) -> GameList {
        GameList {
            matches: library.search(""),
            library,
            query: String::new(),
            selection: Selection::default(),
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, scene: &mut Scene, height: f32) {
        let search = field(ui, &mut self.query, "Search by player, event or year");
        if search.changed() {
            (self.matches, self.selection) = (self.library.search(&self.query), Selection::default());
        }
        let document = &self.library.document;
        caption(
            ui,
            format!(
                "{} of {} games in {}",
                HumanCount(self.matches.len() as u64),
                HumanCount(document.game_count() as u64),
                self.library.name
            ),
        );
        let chosen = ui
            .push_id(&self.query, |ui| {
                self.selection.list(ui, height - 70.0, self.matches.len(), |line| {
                    cells(&self.library, self.matches[line])
                })
            })
            .inner;
        let chosen = chosen.or((search.has_focus() && enter_pressed(ui)).then_some(0));
        if let Some(&index) = chosen.and_then(|line| self.matches.get(line)) {
            scene.send(Action::CloseDialog);
            scene.send(Command::OpenListed(index));
        }
    }
}

/// Only the games in view are replayed.
fn cells(library: &Library, index: usize) -> Vec<(String, f32)> {
    let number = ((index + 1).to_string(), 0.08);
    let game = match library.document.game(index) {
        Ok(game) => game,
        Err(cause) => return vec![number, (format!("Cannot be opened: {cause}"), 0.92)],
    };
    let (info, end) = (game.info(), game.final_position().counts());
    let outcome = match game.stated_result().filter(|_| !game.final_position().is_over()) {
        Some(result) => result.winner.map_or("Draw".to_owned(), |winner| format!("{winner} won")),
        None => format!("{}-{}", end.black, end.white),
    };
    if info.names.black.is_empty() && info.names.white.is_empty() {
        let moves = Some(game.transcript())
            .filter(|moves| !moves.is_empty())
            .unwrap_or_else(|| format!("A position with {} empty squares", game.start().empties()));
        return vec![
            number,
            (moves, 0.44),
            (outcome, 0.12),
            (info.event.clone(), 0.24),
            (info.date.clone(), 0.12),
        ];
    }
    let date = info.date.chars().take(10).collect();
    vec![
        number,
        (info.names.black.clone(), 0.22),
        (info.names.white.clone(), 0.22),
        (outcome, 0.12),
        (info.event.clone(), 0.24),
        (date, 0.12),
    ]
}
