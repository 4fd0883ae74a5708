//! The games that were open before.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use egui::Ui;

use super::Selection;
use crate::app::seat_name;
use crate::board::Color;
use crate::format;
use crate::window::action::Action;
use crate::window::panels::Scene;

pub(in crate::window) struct RecentList {
    games: Vec<(SystemTime, PathBuf)>,
    /// Each file is read when its line first comes into view.
    described: HashMap<usize, [String; 2]>,
    selection: Selection,
}

impl RecentList {
    pub fn new(games: Vec<(SystemTime, PathBuf)>) -> RecentList {
        RecentList { games, described: HashMap::new(), selection: Selection::default() }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, scene: &mut Scene, height: f32) {
        if self.games.is_empty() {
            ui.label("When you start or open another game, the one that you leave is kept here.");
            return;
        }
        let chosen = self.selection.list(ui, height, self.games.len(), |line| {
            let (saved, path) = &self.games[line];
            let [players, state] = self
                .described
                .entry(line)
                .or_insert_with(|| {
                    describe(path).unwrap_or_else(|| ["A damaged file".to_owned(), String::new()])
                })
                .clone();
            let age = saved
                .elapsed()
                .ok()
                .filter(|age| age.as_secs() >= 60)
                .map_or("just now".to_owned(), |age| format!("{} ago", indicatif::HumanDuration(age)));
            vec![(players, 0.42), (state, 0.36), (age, 0.22)]
        });
        if let Some(line) = chosen {
            scene.send(Action::OpenFile(self.games[line].1.clone()));
        }
    }
}

fn describe(path: &Path) -> Option<[String; 2]> {
    let document = format::open(path).ok()?;
    let (game, players) = (document.game(0).ok()?, document.players()?);
    let names = Color::BOTH.map(|side| match &game.info().names[side] {
        name if name.is_empty() => players[side].parse().map(|seat| seat_name(&seat)).unwrap_or_default(),
        name => name.clone(),
    });
    let counts = game.final_position().counts();
    let state = match game.recorded_result().map(|result| result.winner) {
        Some(winner) => winner.map_or("a draw".to_owned(), |winner| format!("{winner} won")),
        None => format!("after move {}", game.moves().count()),
    };
    Some([names.join(" against "), format!("{}-{}, {state}", counts.black, counts.white)])
}
