//! The Games page: the store's games, or those of a file.

use egui::{Align, Layout as Flow, RichText, Ui, UiBuilder};

use super::progress_view::show_progress;
use super::rows;
use super::state::{Found, Games, GamesCommand, Shelf};
use crate::app::{Command, OpenedFile, Page};
use crate::board::Color;
use crate::features::common::file_actions::{open_action, paste_action};
use crate::features::links::{ReviewAll, Study};
use crate::format::Format;
use crate::game::GameDate;
use crate::library::EXPORT_FORMATS;
use crate::tutor::Programme;
use crate::ui::list;
use crate::ui::list::{Cell, Selection, enter_pressed, field};
use crate::ui::offers::{Offer, Offers};
use crate::ui::scene::Scene;
use crate::ui::system::{FileChoice, FileKind};
use crate::ui::theme::bold;
use crate::ui::widgets::{caption, menu_button, tabs, title_row};
use crate::words::{Grouped, Phrase, message};

/// From this width the progress stands beside the list. Below it, one takes the place of the other.
const WIDE_PAGE: f32 = 900.0;
const PROGRESS_WIDTH: f32 = 350.0;
const FILE_SHARES: [f32; 6] = [0.09, 0.21, 0.21, 0.16, 0.19, 0.14];
const NARROW_FILE_SHARES: [f32; 6] = [0.14, 0.32, 0.32, 0.22, 0.0, 0.0];

#[derive(Default)]
pub(super) struct GamesView {
    selection: Selection,
    /// The list that the selection is in.
    listed: (Shelf, String),
    shows_progress: bool,
}

impl GamesView {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let (games, theme) = (scene.app.feature::<Games>(), scene.theme);
        let results = if let Found::Stored { results, .. } = &games.found { Some(results) } else { None };
        let is_wide = ui.available_width() >= WIDE_PAGE;
        header(ui, scene);
        if results.is_some() && !is_wide {
            let both = vec![(message!("place-games"), false), (message!("progress"), true)];
            self.shows_progress = tabs(ui, ui.available_width(), Some(self.shows_progress), both)
                .unwrap_or(self.shows_progress);
        }

        let mut room = ui.available_rect_before_wrap();
        if let Some(results) = results.filter(|_| is_wide || self.shows_progress) {
            let area = if is_wide { room.with_min_x(room.right() - PROGRESS_WIDTH) } else { room };
            ui.painter().rect(area, 12, theme.panel, theme.edge, egui::StrokeKind::Inside);
            let inside = &mut ui.new_child(UiBuilder::new().id_salt("progress").max_rect(area.shrink(14.0)));
            what_to_work_on(inside, scene);
            show_progress(inside, theme, scene.app.shared().ratings(), results);
            room.max.x = area.left() - 12.0;
        }
        if room.is_positive() {
            self.list(&mut ui.new_child(UiBuilder::new().id_salt("list").max_rect(room)), scene);
        }
    }

    fn list(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let games = scene.app.feature::<Games>();
        let mut query = games.query.clone();
        ui.visuals_mut().extreme_bg_color = scene.theme.panel;
        let search = field(
            ui,
            egui::Id::unique("search"),
            &mut query,
            message!("games-search"),
            scene.has_keyboard && !scene.is_upright,
        );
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
                if !rows::is_narrow(ui.available_width()) {
                    rows::heading(ui, scene, games.order);
                }
                let heights = [ui.available_height(), rows::ROW_HEIGHT];
                let line = |ui: &mut Ui, line: usize, marked| rows::line(ui, scene, &found[line], marked);
                self.selection.lines(ui, heights, found.len(), search.has_focus(), line)
            }
            Found::InFile(file, found) => {
                count(ui, scene, found.len(), file.document.game_count());
                let shares = if scene.is_upright { NARROW_FILE_SHARES } else { FILE_SHARES };
                list::heading(ui, file_columns(shares));
                let cells = |line: usize| file_cells(file, found[line], shares);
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
    let (shown, all, games) = (Grouped(found as u64), Grouped(total as u64), scene.app.feature::<Games>());
    let text = match total {
        0 => message!("games-none"),
        _ if found == total => message!("games-count", count = total, all),
        _ => message!("games-found", shown, all),
    };
    ui.allocate_ui_with_layout(
        egui::vec2(ui.available_width(), 26.0),
        Flow::right_to_left(Align::Center),
        |ui| {
            ui.spacing_mut().button_padding.y = 3.0;
            if let Some(request) = games.review_all().filter(|_| games.deleted() == 0 || !scene.is_upright) {
                let is_all = !matches!(&request, ReviewAll::Stored(ids) if ids.len() < found);
                let name = if is_all { message!("review-all") } else { message!("review-top-event") };
                scene.on(ui.button(RichText::new(name).size(14.0)), request);
            }
            if games.deleted() > 0 && games.shelf == Shelf::Stored {
                scene.on(ui.button(RichText::new(message!("undo")).size(14.0)), GamesCommand::Restore);
                ui.label(RichText::new(message!("games-deleted", count = games.deleted())).size(14.0));
            }
            ui.with_layout(Flow::left_to_right(Align::Center), |ui| caption(ui, text));
        },
    );
}

fn what_to_work_on(ui: &mut Ui, scene: &mut Scene) {
    let habit = scene.app.shared().habits.first().copied();
    ui.label(
        RichText::new(habit.map_or(message!("habits"), |habit| message!("games-work-on", habit)))
            .font(bold(18.0)),
    );
    let practise = habit.map(|habit| Offer::new(message!("habits-practise"), Study(Programme::Theme(habit))));
    Offers::new(practise, [Some(Offer::new(message!("habits-all"), Command::Show(Page::HABITS)))])
        .show(ui, scene);
    ui.separator();
}

fn header(ui: &mut Ui, scene: &mut Scene) {
    let games = scene.app.feature::<Games>();
    let is_cramped = scene.is_upright && games.file.is_some();
    let title = if games.file.is_some() {
        RichText::default()
    } else {
        RichText::new(message!("games-stored")).heading()
    };
    title_row(ui, title, |ui| {
        menu_button(ui, |ui| {
            if is_cramped {
                scene.on(ui.button(message!("entry")), Command::Show(Page::ENTRY));
            }
            scene.on(ui.button(message!("open")), open_action());
            scene.on(ui.button(message!("paste")), paste_action());
            let kind = FileKind::ToWrite {
                suggestion: "games.sgf",
                extensions: EXPORT_FORMATS.map(Format::extension).into(),
            };
            let export = Offer::new(
                message!("export-title"),
                FileChoice::new(message!("export-title"), kind, GamesCommand::Export),
            );
            export.enabled(matches!(games.found, Found::Stored { total: 1.., .. })).show_in_menu(ui, scene);
            scene.on(ui.button(message!("collections")), Command::Show(Page::COLLECTIONS));
        });
        if !is_cramped {
            scene.on(ui.button(message!("entry")), Command::Show(Page::ENTRY));
        }
        if let Some(file) = &games.file {
            let text: String = file.source.phrase().to_string().chars().take(22).collect();
            let shelves =
                vec![(message!("games-stored"), Shelf::Stored), (message!("verbatim", text), Shelf::File)];
            tabs(ui, ui.available_width() - 10.0, Some(games.shelf), shelves)
                .into_iter()
                .for_each(|shelf| scene.send(GamesCommand::Shelf(shelf)));
        }
    });
}

fn file_columns(shares: [f32; 6]) -> Vec<Cell> {
    let [black, white] = Color::BOTH.map(|side| side.phrase());
    let (result, event, date) =
        (message!("column-result"), message!("column-event"), message!("column-date"));
    let names = [message!("column-number"), black, white, result, event, date];
    names.into_iter().zip(shares).map(|(name, share)| Cell::new(name, share)).collect()
}

/// The cells of one row. Only the games in view are replayed to get them.
fn file_cells(file: &OpenedFile, index: usize, shares: [f32; 6]) -> Vec<Cell> {
    let [number, black, white, result, event, date] = shares;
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
        Cell::new(GameDate::for_list(&info.date), date),
    ]);
    line
}
