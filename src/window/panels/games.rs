//! The Games page: the store's games, or those of a file.

use egui::{Align, Layout as Flow, RichText, Ui};

use super::header;
use crate::app::{Command, Found, GamesCommand, OpenedFile, Page, Shelf, resumes};
use crate::board::Color;
use crate::store::{HUMAN_NAME, Listed};
use crate::window::action::{Action, Purpose};
use crate::window::list::{self, Cell, Selection, enter_pressed, field};
use crate::window::scene::Scene;
use crate::window::theme::Theme;
use crate::window::widgets::{caption, chip};
use crate::words::{Grouped, Phrase, message};

const STORED_SHARES: [f32; 6] = [0.19, 0.19, 0.19, 0.17, 0.145, 0.115];
const FILE_SHARES: [f32; 6] = [0.09, 0.21, 0.21, 0.16, 0.19, 0.14];

#[derive(Default)]
pub(super) struct GamesPage {
    selection: Selection,
    /// The list that the selection is in.
    listed: (Shelf, String),
}

impl GamesPage {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene, has_keyboard: bool) {
        let (games, theme) = (&scene.app.activities().games, scene.theme);
        ui.horizontal(|ui| shelves(ui, scene));
        let mut query = games.query.clone();
        ui.visuals_mut().extreme_bg_color = theme.panel;
        let search =
            field(ui, egui::Id::unique("search"), &mut query, message!("games-search"), has_keyboard);
        if search.changed() {
            scene.send(GamesCommand::Search(query.clone()));
        }
        if self.listed != (games.shelf, query.clone()) {
            *self = GamesPage { selection: Selection::default(), listed: (games.shelf, query) };
        }

        let (length, total, columns) = match &games.found {
            Found::NothingYet => (0, None, Vec::new()),
            Found::Unavailable(error) => return drop(ui.label(message!("store-unusable", error))),
            Found::Stored { total: 0, .. } => return drop(ui.label(message!("games-none"))),
            Found::Stored { games, total } => (games.len(), Some(*total), stored_columns()),
            Found::InFile(file, found) => (found.len(), Some(file.document.game_count()), file_columns()),
        };
        if let Some(total) = total {
            let (shown, all) = (Grouped(length as u64), Grouped(total as u64));
            caption(
                ui,
                match length == total {
                    true => message!("games-count", count = total, all),
                    false => message!("games-found", shown, all),
                },
            );
            list::heading(ui, columns);
        }
        let cells = |line: usize| match &games.found {
            Found::Stored { games, .. } => stored_cells(&games[line], theme),
            Found::InFile(file, found) => file_cells(file, found[line]),
            Found::NothingYet | Found::Unavailable(_) => Vec::new(),
        };
        let list =
            |ui: &mut Ui| self.selection.list(ui, ui.available_height(), length, search.has_focus(), cells);
        if let Some(line) = ui.push_id((games.shelf == Shelf::File, &games.query), list).inner {
            scene.send(GamesCommand::Choose(line));
        } else if search.has_focus() && enter_pressed(ui) {
            scene.send(GamesCommand::ChooseFirst);
        }
    }
}

fn shelves(ui: &mut Ui, scene: &mut Scene) {
    let games = &scene.app.activities().games;
    match &games.file {
        None => drop(ui.heading(message!("games-stored"))),
        Some(file) => {
            let name: String = file.source.phrase().to_string().chars().take(36).collect();
            for (shelf, name) in [(Shelf::Stored, message!("games-stored").into()), (Shelf::File, name)] {
                scene.on(chip(ui, name, games.shelf == shelf), GamesCommand::Shelf(shelf));
            }
        }
    }
    ui.with_layout(Flow::right_to_left(Align::Center), |ui| {
        if matches!(games.found, Found::Stored { total: 1.., .. }) {
            let export = ui.button(RichText::new(message!("export")).size(14.0));
            scene.on(export.on_hover_text(message!("export-tip")), Action::Choose(Purpose::Export));
        }
        header::open_button(ui, scene);
        let habits = ui.button(RichText::new(message!("habits")).size(14.0));
        scene.on(habits.on_hover_text(message!("habits-tip")), Command::Show(Page::Habits));
    });
}

fn cells(texts: impl IntoIterator<Item = String>, shares: [f32; 6]) -> Vec<Cell> {
    texts.into_iter().zip(shares).map(|(text, share)| Cell::new(text, share)).collect()
}

fn stored_columns() -> Vec<Cell> {
    let [black, white] = Color::BOTH.map(|side| side.phrase());
    let names = [black, white, message!("column-result"), message!("column-origin"), message!("column-date")];
    cells(names.map(String::from), STORED_SHARES)
}

fn file_columns() -> Vec<Cell> {
    let [black, white] = Color::BOTH.map(|side| side.phrase());
    let (result, event, date) =
        (message!("column-result"), message!("column-event"), message!("column-date"));
    cells([message!("column-number"), black, white, result, event, date].map(String::from), FILE_SHARES)
}

fn stored_cells(game: &Listed, theme: Theme) -> Vec<Cell> {
    let info = &game.info;
    let [black, white] =
        Color::BOTH.map(|side| match (info.names[side].as_str(), info.names[!side].as_str()) {
            (HUMAN_NAME, other) if game.mine && other != HUMAN_NAME => message!("player-you").into(),
            ("", _) => message!("games-unnamed").into(),
            (name, _) => name.to_owned(),
        });
    let origin =
        if info.event.is_empty() { game.identity.origin.phrase().into() } else { info.event.clone() };
    let verb = if resumes(game) { message!("games-continue") } else { message!("page-review") };
    let mut line = cells([black, white, game.state().into(), origin, game.day()], STORED_SHARES);
    line.push(Cell::new(verb, STORED_SHARES[5]).color(theme.accent));
    line
}

/// Only the games in view are replayed.
fn file_cells(file: &OpenedFile, index: usize) -> Vec<Cell> {
    let [number, black, white, result, event, date] = FILE_SHARES;
    let mut line = vec![Cell::new((index + 1).to_string(), number)];
    let game = match file.document.game(index) {
        Ok(game) => game,
        Err(cause) => {
            line.push(Cell::new(message!("games-unreadable", cause), 1.0 - number));
            return line;
        }
    };
    let (info, end) = (game.info(), game.final_position());
    if !info.names.black.is_empty() || !info.names.white.is_empty() {
        line.extend([Cell::new(&info.names.black, black), Cell::new(&info.names.white, white)]);
    } else if game.moves().next().is_some() {
        line.push(Cell::new(game.transcript(), black + white));
    } else {
        line.push(Cell::new(message!("games-position", empties = end.empties()), black + white));
    }
    let says_more = !end.is_over() || game.contradiction().is_some();
    let outcome = match game.stated_result().filter(|_| says_more).map(|stated| stated.winner) {
        Some(Some(winner)) => message!("games-won", winner),
        Some(None) => message!("result-draw"),
        None => message!("games-score", black = end.counts().black, white = end.counts().white),
    };
    line.extend([
        Cell::new(outcome, result),
        Cell::new(&info.event, event),
        Cell::new(info.date.chars().take(10).collect::<String>(), date),
    ]);
    line
}
