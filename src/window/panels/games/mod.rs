//! The Games page: the store's games, or those of a file.

mod progress;
mod stored;

use egui::{Align, Layout as Flow, RichText, Ui, UiBuilder};

use super::header;
use crate::app::{Command, Found, GamesCommand, OpenedFile, Page, Shelf};
use crate::board::Color;
use crate::window::action::{Action, Purpose};
use crate::window::list::{self, Cell, Selection, enter_pressed, field};
use crate::window::scene::Scene;
use crate::window::widgets::{caption, chip};
use crate::words::{Grouped, Phrase, message};

/// From this width the progress stands beside the list. Below it, one takes the place of the other.
const WIDE_PAGE: f32 = 900.0;
const PROGRESS_WIDTH: f32 = 350.0;
const FILE_SHARES: [f32; 6] = [0.09, 0.21, 0.21, 0.16, 0.19, 0.14];

#[derive(Default)]
pub(super) struct GamesPage {
    selection: Selection,
    /// The list that the selection is in.
    listed: (Shelf, String),
    shows_progress: bool,
}

impl GamesPage {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene, has_keyboard: bool) {
        let (games, theme) = (&scene.app.activities().games, scene.theme);
        let results = if let Found::Stored { results, .. } = &games.found { Some(results) } else { None };
        let is_wide = ui.available_width() >= WIDE_PAGE;
        ui.horizontal(|ui| {
            shelves(ui, scene, (results.is_some() && !is_wide).then_some(&mut self.shows_progress))
        });

        let mut room = ui.available_rect_before_wrap();
        if let Some(results) = results.filter(|_| is_wide || self.shows_progress) {
            let area = if is_wide { room.with_min_x(room.right() - PROGRESS_WIDTH) } else { room };
            ui.painter().rect(area, 12, theme.panel, theme.edge, egui::StrokeKind::Inside);
            let inside = &mut ui.new_child(UiBuilder::new().id_salt("progress").max_rect(area.shrink(14.0)));
            progress::show(inside, theme, scene.app.shared().ratings(), results);
            room.max.x = area.left() - 12.0;
        }
        if room.is_positive() {
            self.list(
                &mut ui.new_child(UiBuilder::new().id_salt("list").max_rect(room)),
                scene,
                has_keyboard,
            );
        }
    }

    fn list(&mut self, ui: &mut Ui, scene: &mut Scene, has_keyboard: bool) {
        let games = &scene.app.activities().games;
        let mut query = games.query.clone();
        ui.visuals_mut().extreme_bg_color = scene.theme.panel;
        let search =
            field(ui, egui::Id::unique("search"), &mut query, message!("games-search"), has_keyboard);
        if search.changed() {
            scene.send(GamesCommand::Search(query.clone()));
        }
        if self.listed != (games.shelf, query.clone()) {
            (self.selection, self.listed) = (Selection::default(), (games.shelf, query));
        }

        let chosen = ui.push_id((games.shelf == Shelf::File, &games.query), |ui| match &games.found {
            Found::NothingYet => None,
            Found::Unavailable(error) => {
                ui.label(message!("store-unusable", error));
                None
            }
            Found::Stored { games: found, total, .. } => {
                count(ui, scene, found.len(), *total);
                stored::heading(ui, scene, games.order);
                let heights = [ui.available_height(), stored::ROW_HEIGHT];
                let line = |ui: &mut Ui, line: usize, marked| stored::line(ui, scene, &found[line], marked);
                self.selection.lines(ui, heights, found.len(), search.has_focus(), line)
            }
            Found::InFile(file, found) => {
                count(ui, scene, found.len(), file.document.game_count());
                list::heading(ui, file_columns());
                let cells = |line: usize| file_cells(file, found[line]);
                self.selection.list(ui, ui.available_height(), found.len(), search.has_focus(), cells)
            }
        });
        if let Some(line) = chosen.inner {
            scene.send(GamesCommand::Choose(line));
        } else if search.has_focus() && enter_pressed(ui) {
            scene.send(GamesCommand::ChooseFirst);
        }
    }
}

/// How many games are listed, and the way back for those that have been deleted.
fn count(ui: &mut Ui, scene: &mut Scene, found: usize, total: usize) {
    let (shown, all, games) = (Grouped(found as u64), Grouped(total as u64), &scene.app.activities().games);
    let text = match total {
        0 => message!("games-none"),
        _ if found == total => message!("games-count", count = total, all),
        _ => message!("games-found", shown, all),
    };
    ui.allocate_ui_with_layout(
        egui::vec2(ui.available_width(), 26.0),
        Flow::right_to_left(Align::Center),
        |ui| {
            if games.deleted() > 0 && games.shelf == Shelf::Stored {
                ui.spacing_mut().button_padding.y = 3.0;
                scene.on(ui.button(RichText::new(message!("undo")).size(14.0)), GamesCommand::Restore);
                ui.label(RichText::new(message!("games-deleted", count = games.deleted())).size(14.0));
            }
            ui.with_layout(Flow::left_to_right(Align::Center), |ui| caption(ui, text));
        },
    );
}

/// `shows_progress` is given where the progress does not fit beside the list.
fn shelves(ui: &mut Ui, scene: &mut Scene, shows_progress: Option<&mut bool>) {
    let games = &scene.app.activities().games;
    match &games.file {
        None => drop(ui.heading(message!("games-stored"))),
        Some(file) => {
            let name: String = file.source.phrase().to_string().chars().take(22).collect();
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
        let collections = ui.button(RichText::new(message!("collections")).size(14.0));
        scene.on(collections.on_hover_text(message!("collections-tip")), Command::Show(Page::Collections));
        let habits = ui.button(RichText::new(message!("habits")).size(14.0));
        scene.on(habits.on_hover_text(message!("habits-tip")), Command::Show(Page::Habits));
        if let Some(shows_progress) = shows_progress {
            *shows_progress ^=
                chip(ui, RichText::new(message!("progress")).size(14.0), *shows_progress).clicked();
        }
    });
}

fn file_columns() -> Vec<Cell> {
    let [black, white] = Color::BOTH.map(|side| side.phrase());
    let (result, event, date) =
        (message!("column-result"), message!("column-event"), message!("column-date"));
    let names = [message!("column-number"), black, white, result, event, date];
    names.into_iter().zip(FILE_SHARES).map(|(name, share)| Cell::new(name, share)).collect()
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
