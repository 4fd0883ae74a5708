//! The Openings page: each move with its name, score, chance and results, and the games that came here.

use egui::{
    Align, Align2, FontId, Layout as Flow, Rect, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, pos2,
    vec2,
};

use super::filter_dialog::FilterDialog;
use super::jobs::Exploration;
use super::opening_list::OpeningList;
use super::state::{ChooseGame, Explorer, engine_scores};
use crate::app::{Command, Go, Input, Page};
use crate::board::{Color, Position, Square};
use crate::features::common::records::{describe_filter, describe_record, paint_results_bar, score_text};
use crate::features::links::{CollectionsRequest, TrainerRequest};
use crate::library::{Matches, Record};
use crate::openings::{self, Candidate, Naming, OwnLine};
use crate::ui::icons::Icon;
use crate::ui::list::{Cell, Selection, allocate_line, paint_line, paint_text};
use crate::ui::scene::{Action, Scene};
use crate::ui::theme::bold;
use crate::ui::toolbar::{Tool, show_toolbar};
use crate::ui::widgets::{caption, chip, show_menu, small, target, title_row, with_height};
use crate::words::{Grouped, Phrase, message};

const ROW_HEIGHT: f32 = 44.0;
/// The least height for the moves and the games below them.
const LISTS_HEIGHT: f32 = 330.0;
/// Where the columns of the book and of the chance end, as shares of a line. The games take the rest.
const BOOK_EDGE: f32 = 0.36;
const LIKELY_EDGE: f32 = 0.55;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    ui.spacing_mut().item_spacing = vec2(5.0, 6.0);
    ui.spacing_mut().button_padding = vec2(8.0, 3.0);
    title(ui, scene);
    if let Some(found) = &scene.app.feature::<Explorer>().found {
        ui.push_id(found.position, |ui| {
            with_height(ui, LISTS_HEIGHT, |ui| {
                moves(ui, scene, found);
                games(ui, scene, found);
            })
        });
    }
}

fn title(ui: &mut Ui, scene: &mut Scene) {
    let game = &scene.open().game;
    let name = match openings::name(game, game.cursor()) {
        Some(name) => openings::called(name),
        None if game.position() == Position::START => message!("explorer-start"),
        None => message!("explorer-unnamed"),
    };
    let line = game.so_far().moves().collect::<Vec<_>>();
    title_row(ui, RichText::new(name).font(bold(17.0)), |ui| {
        scene.on(ui.button(small(message!("explorer-find"))), Action::open::<OpeningList>());
        if let Some(moves) = openings::from_f5(game.start(), &line) {
            show_menu(&ui.button(small(message!("explorer-mine"))), |ui| own_lines(ui, scene, &moves));
        }
    });
}

fn own_lines(ui: &mut Ui, scene: &mut Scene, moves: &[Square]) {
    for side in Color::BOTH {
        let line = OwnLine::new(side, Position::START, moves);
        let is_kept = line.as_ref().is_some_and(|line| scene.app.shared().progress.has_line(line));
        let name = if is_kept { message!("explorer-kept", side) } else { message!("explorer-keep", side) };
        if ui.add_enabled(!is_kept && line.is_some(), egui::Button::new(name)).clicked() {
            line.into_iter().for_each(|line| scene.send(TrainerRequest::Keep(line)));
        }
        let suggest =
            ui.button(message!("explorer-suggest", side)).on_hover_text(message!("explorer-suggest-tip"));
        scene.on(suggest, TrainerRequest::Suggest(side, moves.to_vec()));
        let spar = ui.button(message!("explorer-spar", side)).on_hover_text(message!("spar-tip"));
        scene.on(spar, TrainerRequest::Spar(side, moves.to_vec()));
        ui.separator();
    }
    scene.on(ui.button(message!("explorer-trainer")), Command::Show(Page::TRAINER));
}

fn moves(ui: &mut Ui, scene: &mut Scene, found: &Exploration) {
    let side = found.position.side_to_move();
    let matches = found.matches.as_ref().ok().filter(|matches| !matches.catalogue.collections.is_empty());
    let (rect, response) = allocate_line(ui, 18.0, Sense::hover());
    response.on_hover_text(message!("explorer-columns", side));
    let (font, faint) = (FontId::proportional(13.0), scene.theme.faint);
    ui.painter().text(
        rect.left_center() + vec2(6.0, 0.0),
        Align2::LEFT_CENTER,
        side.phrase(),
        font.clone(),
        faint,
    );
    let survey = engine_scores(found.position, scene.app.shared());
    let source = if survey.is_some() { message!("column-engine") } else { message!("column-book") };
    let games = matches.map(|_| (message!("column-games"), 0.985));
    for (name, edge) in
        [(source, BOOK_EDGE), (message!("column-likely"), LIKELY_EDGE)].into_iter().chain(games)
    {
        ui.painter().text(rect.lerp_inside(vec2(edge, 0.5)), Align2::RIGHT_CENTER, name, font.clone(), faint);
    }

    let height = match matches {
        Some(_) => (0.56 * (ui.available_height() - 40.0) / ROW_HEIGHT).round().max(2.0) * ROW_HEIGHT,
        None => ui.available_height() - 80.0 - target(ui),
    };
    let area = ScrollArea::vertical().id_salt("moves").auto_shrink(false).max_height(height);
    area.min_scrolled_height(0.0).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let record = |it: &Candidate| {
            matches.map(|matches| matches.moves.get(&it.square).copied().unwrap_or_default())
        };
        let mut candidates = found.candidates.clone();
        candidates.sort_by_key(|it| std::cmp::Reverse(record(it).map(|record| record.games)));
        for candidate in &candidates {
            row(ui, scene, found, candidate, record(candidate));
        }
        if candidates.is_empty() {
            caption(ui, message!("lines-none"));
        } else if candidates.iter().all(|it| it.book.is_none()) {
            caption(ui, message!("explorer-out-of-book"));
        }
    });
}

fn row(ui: &mut Ui, scene: &mut Scene, found: &Exploration, candidate: &Candidate, record: Option<Record>) {
    let (rect, response) = allocate_line(ui, ROW_HEIGHT, Sense::click());
    let (theme, square, side) = (scene.theme, candidate.square, found.position.side_to_move());
    let name = candidate.naming.map(|naming| match naming {
        Naming::Is(name) => openings::called(name),
        Naming::LeadsTo(name) => message!("explorer-towards", name = openings::called(name)),
    });
    let own = found
        .own
        .get(&square)
        .map(|it| message!("explorer-own", wins = it.wins, draws = it.draws, losses = it.losses));
    let known = scene.app.shared().progress.preparation();
    let prepared = [side, !side].into_iter().find(|&side| known.moves(side, found.position).contains(square));
    let prepared = prepared
        .map(|of| if of == side { message!("explorer-my-move") } else { message!("explorer-prepared") });
    let notes = [prepared.clone(), own, name.clone()]
        .into_iter()
        .flatten()
        .reduce(|first, second| message!("and", first, second));
    let survey = engine_scores(found.position, scene.app.shared());
    let score_of = |it: &Candidate| it.book.or_else(|| Some(survey?.rating(it.square)?.choice.score));
    let book = score_of(candidate).map_or("–".to_owned(), |score| score.to_string());
    let likely = match (100.0 * candidate.likely).round() as u32 {
        0 => message!("percent-under-one"),
        percent => message!("percent", percent),
    };
    let told = || {
        let results = record.filter(|it| it.games > 0).map(|it| describe_record(it, side.phrase()));
        let own = found
            .own
            .get(&square)
            .map(|it| message!("spoken-own", wins = it.wins, draws = it.draws, losses = it.losses));
        let name = name.clone().map(|text| message!("sentence", text));
        let book = score_of(candidate).map(|_| message!("spoken-book", score = &book, side));
        message!("spoken-candidate", square, likely = &likely)
            .then(book)
            .then(results)
            .then(own)
            .then(name)
            .then(prepared.clone().map(|text| message!("sentence", text)))
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, told()));
    paint_line(ui, &response, response.has_focus());

    let (painter, upper, lower) = (ui.painter(), rect.top() + 14.0, rect.top() + 32.0);
    let at = |share: f32| pos2(rect.left() + share * rect.width(), upper);
    let is_best = score_of(candidate).is_some()
        && score_of(candidate) == found.candidates.iter().filter_map(score_of).max();
    let font = FontId::proportional(14.0);
    painter.text(at(0.0) + vec2(6.0, 0.0), Align2::LEFT_CENTER, square, bold(16.0), theme.text);
    painter.text(
        at(BOOK_EDGE),
        Align2::RIGHT_CENTER,
        &book,
        if is_best { bold(14.0) } else { font.clone() },
        theme.text,
    );
    painter.text(at(LIKELY_EDGE), Align2::RIGHT_CENTER, &likely, font.clone(), theme.text);
    let mut notes_end = rect.right();
    if let Some(record) = record.filter(|record| record.games > 0) {
        let count = message!("verbatim", text = Grouped(record.games.into()));
        painter.text(at(0.985), Align2::RIGHT_CENTER, count, font, theme.text);
        let bar = Rect::from_x_y_ranges(at(LIKELY_EDGE + 0.07).x..=at(0.985).x, lower - 6.5..=lower + 6.5);
        paint_results_bar(painter, bar, record, side, theme);
        notes_end = bar.left();
    }
    if let Some(notes) = &notes {
        let (from, color) = (rect.left() + 6.0, theme.faint);
        paint_text(
            ui,
            pos2(from, lower),
            notes_end - from + 6.0,
            &notes.to_string(),
            FontId::proportional(12.5),
            color,
        );
    }
    let response = response.on_hover_ui(|ui| drop(ui.label(told())));
    scene.on(response, Input::Click(square));
}

fn games(ui: &mut Ui, scene: &mut Scene, found: &Exploration) {
    ui.separator();
    let matches = match &found.matches {
        Err(error) => return drop(caption(ui, message!("sentence", text = error))),
        Ok(matches) if matches.catalogue.collections.is_empty() => {
            caption(ui, message!("explorer-no-games"));
            return scene.on(ui.button(small(message!("explorer-import"))), Command::Show(Page::COLLECTIONS));
        }
        Ok(matches) => matches,
    };
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 26.0), Flow::right_to_left(Align::Center), |ui| {
        let list = ui.button(small(message!("explorer-list"))).on_hover_text(message!("explorer-list-tip"));
        scene.on(list, CollectionsRequest::ListReaching(found.position));
        let filter = describe_filter(&scene.app.shared().filter.for_statistics(), &matches.catalogue);
        let button = chip(ui, small(message!("explorer-filter")), filter.is_some());
        scene.on(button.on_hover_text(message!("explorer-filter-tip")), Action::open::<FilterDialog>());
        let first =
            message!("games-count", count = matches.games.len(), all = Grouped(matches.games.len() as u64));
        let text = filter.into_iter().fold(first, |first, second| message!("and", first, second));
        ui.with_layout(Flow::left_to_right(Align::Center), |ui| {
            ui.add(egui::Label::new(small(text)).truncate())
        });
    });
    let cells = |line| game_cells(matches, line);
    if let Some(line) =
        Selection::default().list(ui, ui.available_height(), matches.games.len(), false, cells)
    {
        scene.send(ChooseGame(line));
    }
}

fn game_cells(matches: &Matches, line: usize) -> Vec<Cell> {
    let heading = matches.catalogue.heading(matches.games[line]);
    vec![
        Cell::new(heading.names.black, 0.31),
        Cell::new(score_text(heading.result), 0.2),
        Cell::new(heading.names.white, 0.31),
        Cell::new(heading.year.map(|year| year.to_string()).unwrap_or_default(), 0.19),
    ]
}

pub(super) fn step_buttons(ui: &mut Ui, scene: &mut Scene) {
    let steps = [
        (Icon::Start, message!("go-start"), Go::Start),
        (Icon::Back, message!("go-back"), Go::Back),
        (Icon::Forward, message!("go-forward"), Go::Forward),
    ];
    let steps = steps.map(|(icon, name, go)| {
        Tool::new(icon, name, Input::Go(go), go.target(&scene.open().game).is_some())
    });
    let play = Tool::new(
        Icon::Play,
        message!("explorer-play-tip"),
        Input::PlayFromHere,
        scene.board.result.is_none(),
    );
    show_toolbar(
        ui,
        scene,
        steps.into_iter().chain([play.labelled(message!("play-from-here"))]).collect(),
        None,
    );
}
