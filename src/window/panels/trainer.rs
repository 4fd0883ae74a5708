//! The trainer's page: the list of the user's lines, or the game of practice.

use egui::{
    Align, FontId, Layout as Flow, ProgressBar, RichText, Role, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo,
    pos2, vec2,
};

use super::explorer::small;
use crate::app::{Command, ExplorerCommand, Input, Page, Rehearsal, RehearsalPhase, TrainerCommand};
use crate::board::Color;
use crate::openings::OwnLine;
use crate::tutor::KeptLine;
use crate::window::action::{Action, Purpose};
use crate::window::icons::Icon;
use crate::window::list::{allocate_line, paint_line, paint_text};
use crate::window::scene::Scene;
use crate::window::theme::bold;
use crate::window::widgets::{caption, chip, icon_button, primary};
use crate::words::{Message, Phrase, line, message};

const ROW_HEIGHT: f32 = 42.0;
const FOOT_HEIGHT: f32 = 32.0;

#[derive(Default)]
pub(super) struct TrainerPage {
    /// The line that the list has last scrolled to.
    in_sight: Option<OwnLine>,
}

impl TrainerPage {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let trainer = &scene.app.activities().trainer;
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        ui.horizontal(|ui| {
            let back = if trainer.rehearsal.is_some() {
                message!("rehearsal-leave")
            } else {
                message!("exercise-leave")
            };
            scene.on(icon_button(ui, Icon::Back, back, 34.0, true), Input::Cancel);
            ui.label(RichText::new(message!("programme-lines")).font(bold(17.0)));
            if trainer.rehearsal.is_none() {
                ui.with_layout(Flow::right_to_left(Align::Center), |ui| menu(ui, scene));
            }
        });
        let room = ui.available_rect_before_wrap();
        let foot = room.with_min_y(room.bottom() - FOOT_HEIGHT);
        let body = &mut ui.new_child(UiBuilder::new().max_rect(room.with_max_y(foot.top() - 8.0)));
        match &trainer.rehearsal {
            Some(rehearsal) => practice(body, scene, rehearsal),
            None => self.list(body, scene),
        }
        let row = UiBuilder::new().id_salt("foot").max_rect(foot).layout(Flow::right_to_left(Align::Center));
        buttons(&mut ui.new_child(row), scene);
    }

    fn list(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let (trainer, progress) = (&scene.app.activities().trainer, &scene.app.shared().progress);
        ui.spacing_mut().button_padding = vec2(8.0, 3.0);
        ui.horizontal(|ui| {
            for side in Color::BOTH {
                let name = small(message!("lines-as", side, count = progress.lines(side).len()));
                scene.on(chip(ui, name, side == trainer.side), TrainerCommand::List(side));
            }
        });
        let lines = progress.lines(trainer.side);
        if lines.is_empty() {
            ui.label(message!("lines-help", side = trainer.side));
            scene.on(ui.button(message!("lines-find")), Command::Show(Page::Openings));
            return selection(ui, scene);
        }
        let height = ui.available_height() - 62.0;
        let mut area = ScrollArea::vertical().auto_shrink(false).max_height(height).min_scrolled_height(0.0);
        if std::mem::replace(&mut self.in_sight, trainer.selected.clone()) != trainer.selected
            && let Some(place) = lines.iter().position(|it| Some(&it.line) == trainer.selected.as_ref())
        {
            area = area.vertical_scroll_offset(((place as f32 + 0.5) * ROW_HEIGHT - height / 2.0).max(0.0));
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            area.show_rows(ui, ROW_HEIGHT, lines.len(), |ui, visible| {
                for kept in &lines[visible] {
                    if row(ui, scene, kept) {
                        self.in_sight = Some(kept.line.clone());
                        scene.send(TrainerCommand::Select(kept.line.clone()));
                    }
                }
            });
        });
        selection(ui, scene);
    }
}

fn menu(ui: &mut Ui, scene: &mut Scene) {
    let side = scene.app.activities().trainer.side;
    let has_lines = !scene.app.shared().progress.lines(side).is_empty();
    ui.menu_button(small(message!("lines-menu")), |ui| {
        let items: [(Message, Action, bool); 4] = [
            (message!("lines-suggest-more"), TrainerCommand::Suggest(side, Vec::new()).into(), true),
            (message!("lines-import"), Action::Choose(Purpose::ImportLines), true),
            (message!("lines-export"), Action::Choose(Purpose::ExportLines), has_lines),
            (message!("lines-remove-all", side), TrainerCommand::RemoveAll.into(), has_lines),
        ];
        for (name, action, is_enabled) in items {
            scene.on(ui.add_enabled(is_enabled, egui::Button::new(name)), action);
        }
    });
}

/// Whether it was clicked.
fn row(ui: &mut Ui, scene: &Scene, kept: &KeptLine) -> bool {
    let (rect, response) = allocate_line(ui, ROW_HEIGHT, Sense::CLICK);
    let is_selected = scene.app.activities().trainer.selected.as_ref() == Some(&kept.line);
    let name = kept.line.name().map_or(message!("explorer-unnamed"), crate::openings::called).to_string();
    let due = match kept.wait(scene.app.shared().today) {
        None => message!("line-new"),
        Some(days) => message!("line-due", days),
    };
    let moves = kept.line.moves();
    response.widget_info(|| {
        WidgetInfo::selected(Role::Button, true, is_selected, format!("{name}, {}, {due}", line(moves)))
    });
    let marked = paint_line(ui, &response, is_selected);
    let (text, faint) = (marked.unwrap_or(scene.theme.text), marked.unwrap_or(scene.theme.faint));
    let (left, font) = (rect.left() + 6.0, FontId::proportional(12.5));
    let corner = pos2(rect.right() - 6.0, rect.top() + 13.0);
    let due = ui.painter().text(corner, egui::Align2::RIGHT_CENTER, due, font.clone(), faint);
    paint_text(ui, pos2(left, corner.y), due.left() - left, &name, bold(14.0), text);
    let moves = super::explorer::tail(moves, rect.width() / 17.5);
    paint_text(ui, pos2(left, rect.top() + 30.0), rect.width(), &moves, font, faint);
    response.clicked()
}

/// What can be done with the selected line, and with those just removed.
fn selection(ui: &mut Ui, scene: &mut Scene) {
    let trainer = &scene.app.activities().trainer;
    ui.horizontal(|ui| {
        if trainer.selected.is_some() {
            if ui
                .button(small(message!("line-explore")))
                .on_hover_text(message!("line-explore-tip"))
                .clicked()
            {
                scene.send(Command::Show(Page::Openings));
                scene.send(ExplorerCommand::SetLine(trainer.shown_moves()));
            }
            scene.on(ui.button(small(message!("collection-remove"))), TrainerCommand::RemoveSelected);
        } else if trainer.removed() > 0 {
            scene.on(
                ui.button(small(message!("lines-put-back", count = trainer.removed()))),
                TrainerCommand::PutBack,
            );
        }
    });
    if let Some(selected) = &trainer.selected {
        let note = selected.weakness().map_or(message!("line-steps"), |weakness| weakness.phrase());
        ui.add(egui::Label::new(RichText::new(note).small().weak()).truncate());
    }
}

fn practice(ui: &mut Ui, scene: &mut Scene, rehearsal: &Rehearsal) {
    if let (known, all @ 1..) = scene.app.activities().trainer.standing() {
        caption(ui, message!("rehearsal-standing", known, all));
        ui.add(ProgressBar::new(known as f32 / all as f32).desired_height(4.0).fill(scene.theme.accent));
    }
    ScrollArea::vertical().auto_shrink([false, true]).min_scrolled_height(0.0).show(ui, |ui| {
        super::exercise::told(ui, scene, &rehearsal.card(scene.app.shared()), Some(rehearsal.side), None);
        // The ring is on the move of the line, which need not be the best.
        if matches!(rehearsal.phase, RehearsalPhase::Stopped(_)) {
            super::legend::show(ui, scene);
        }
    });
}

fn buttons(ui: &mut Ui, scene: &mut Scene) {
    let (trainer, shared) = (&scene.app.activities().trainer, scene.app.shared());
    if let Some((name, command)) = trainer.main_action(shared) {
        scene.on(primary(ui, scene.theme, name).on_hover_text(message!("key-enter")), command);
    }
    let can_play_on = trainer
        .rehearsal
        .as_ref()
        .is_some_and(|it| it.phase == RehearsalPhase::Done && it.game.result().is_none());
    let spar = || TrainerCommand::Spar(trainer.side, trainer.shown_moves()).into();
    let offers: [Option<(Message, Message, Command)>; 4] = [
        trainer.rehearsal.is_none().then(|| (message!("spar"), message!("spar-tip"), spar())),
        trainer
            .can_reveal(shared)
            .then(|| (message!("exercise-reveal"), message!("rehearsal-reveal-tip"), Input::Hint.into())),
        can_play_on
            .then(|| (message!("rehearsal-play-on"), message!("spar-tip"), TrainerCommand::PlayOn.into())),
        trainer.new_line(shared).map(|line| {
            (message!("line-keep"), message!("line-keep-tip"), TrainerCommand::Keep(line).into())
        }),
    ];
    ui.with_layout(Flow::left_to_right(Align::Center), |ui| {
        (ui.spacing_mut().button_padding.x, ui.spacing_mut().item_spacing.x) = (7.0, 4.0);
        for (name, tip, command) in offers.into_iter().flatten() {
            scene.on(ui.button(small(name)).on_hover_text(tip), command);
        }
    });
}

/// Where the game on the board left the user's lines for a side. A click explores that position.
pub(super) fn departure(ui: &mut Ui, scene: &mut Scene, side: Color) {
    let open = scene.open();
    let Some(left) = scene.app.shared().progress.preparation().departure(side, &open.game, open.main) else {
        return;
    };
    let link = ui.link(small(left.phrase())).on_hover_text(message!("preparation-tip"));
    if link.clicked() {
        scene.send(Command::Show(Page::Openings));
        scene.send(ExplorerCommand::SetLine(left.moves(&open.game)));
    }
}
