//! Typing a comment, the names, the event and the date. What is typed is kept however the dialog is closed.

use egui::{TextEdit, Ui};

use super::commands::ReviewCommand;
use super::notes::Notes;
use crate::app::{App, Command};
use crate::board::Color;
use crate::ui::dialog::scroll_within;
use crate::ui::scene::{Action, Dialog, Scene};
use crate::ui::widgets::{MAIN_HEIGHT, caption, field_margin, primary};
use crate::words::{Message, Phrase, message};

const LONGEST_FIELD: usize = 200;

pub(super) struct NotesDialog(Notes);

impl From<&App> for NotesDialog {
    fn from(app: &App) -> NotesDialog {
        let game = &app.shared().game().game;
        NotesDialog(Notes::of(game, game.cursor()))
    }
}

impl Dialog for NotesDialog {
    fn title(&self) -> Message {
        message!("tab-notes")
    }

    fn width(&self) -> f32 {
        480.0
    }

    fn show(&mut self, ui: &mut Ui, scene: &mut Scene, height: f32) {
        scroll_within(ui, height - MAIN_HEIGHT - 10.0, |ui| fields(ui, scene, &mut self.0));
        scene.on(primary(ui, scene.theme, message!("retry-done")), Action::CloseDialog);
    }

    fn on_close(&self) -> Option<Command> {
        Some(ReviewCommand::Write(Box::new(self.0.clone())).into())
    }
}

fn fields(ui: &mut Ui, scene: &mut Scene, notes: &mut Notes) {
    let (open, game) = (scene.open(), &scene.open().game);
    let title = ui.label(match game.square(notes.node) {
        Some(square) => message!("notes-on-move", square),
        None => message!("notes-on-game"),
    });
    let comment =
        ui.add(TextEdit::multiline(&mut notes.comment).desired_rows(4).desired_width(f32::INFINITY));
    if ui.memory(|memory| memory.focused().is_none()) && !ui.input(|input| input.pointer.any_down()) {
        comment.request_focus();
    }
    comment.labelled_by(title.id);

    let info = &mut notes.info;
    egui::Grid::new("notes").num_columns(2).spacing([12.0, 6.0]).show(ui, |ui| {
        for (name, text) in [
            (Color::Black.phrase(), &mut info.names.black),
            (Color::White.phrase(), &mut info.names.white),
            (message!("column-event"), &mut info.event),
            (message!("column-date"), &mut info.date),
        ] {
            let (label, limit) = (ui.label(name), LONGEST_FIELD.max(text.chars().count()));
            ui.add(
                TextEdit::singleline(text)
                    .char_limit(limit)
                    .margin(field_margin(ui))
                    .desired_width(f32::INFINITY),
            )
            .labelled_by(label.id);
            ui.end_row();
        }
        if !open.was_played_here() {
            let label = ui.label(message!("notes-given"));
            ui.horizontal_wrapped(|ui| {
                let most = game.move_number(open.main).max(notes.given_moves);
                ui.add(egui::DragValue::new(&mut notes.given_moves).range(0..=most)).labelled_by(label.id);
                caption(ui, message!("notes-given-help"));
            });
            ui.end_row();
        }
    });
}
