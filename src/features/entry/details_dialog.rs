//! The names, the round and the user's side of a game that is being entered. What is typed is kept however it closes.

use egui::{TextEdit, Ui};

use super::state::{Details, Entry, EntryCommand};
use crate::app::{App, Command};
use crate::board::Color;
use crate::ui::dialog::scroll_within;
use crate::ui::list::enter_pressed;
use crate::ui::scene::{Action, Dialog, Scene};
use crate::ui::widgets::{MAIN_HEIGHT, choices, field_margin, primary};
use crate::words::{Message, Phrase, message};

const LONGEST_FIELD: usize = 200;

pub(super) struct DetailsDialog(Details);

impl From<&App> for DetailsDialog {
    fn from(app: &App) -> DetailsDialog {
        DetailsDialog(app.feature::<Entry>().details.clone())
    }
}

impl Dialog for DetailsDialog {
    fn title(&self) -> Message {
        message!("entry-details-title")
    }

    fn width(&self) -> f32 {
        480.0
    }

    fn show(&mut self, ui: &mut Ui, scene: &mut Scene, height: f32) {
        let entry = scene.app.feature::<Entry>();
        let (is_new, is_typing) = (entry.corrected.is_none(), ui.ctx().text_edit_focused());
        scroll_within(ui, height - 2.0 * MAIN_HEIGHT - 16.0, |ui| fields(ui, &mut self.0, is_new));
        let (main, command) = match (entry.can_save(), is_new) {
            (true, true) => (message!("entry-save-next"), Some(EntryCommand::SaveAndGoOn)),
            (true, false) => (message!("entry-save-review"), Some(EntryCommand::SaveAndReview)),
            (false, _) => (message!("retry-done"), None),
        };
        ui.horizontal_wrapped(|ui| {
            let is_entered = is_typing && enter_pressed(ui);
            let mut pressed = (primary(ui, scene.theme, main).clicked() || is_entered).then_some(command);
            if entry.can_save() && is_new && ui.button(message!("entry-save-review")).clicked() {
                pressed = Some(Some(EntryCommand::SaveAndReview));
            }
            if let Some(command) = pressed {
                scene.send(Action::CloseDialog);
                command.into_iter().for_each(|command| scene.send(command));
            }
        });
    }

    fn on_close(&self) -> Option<Command> {
        Some(EntryCommand::Describe(Box::new(self.0.clone())).into())
    }
}

/// The side and the round of a game that is only being corrected stay as they are.
fn fields(ui: &mut Ui, Details { info, round, own_side }: &mut Details, is_new: bool) {
    let before = *own_side;
    if is_new {
        let sides = Color::BOTH.map(|side| (message!("games-claim", side), Some(side)));
        ui.horizontal_wrapped(|ui| {
            choices(ui, own_side, sides.into_iter().chain([(message!("games-claim-none"), None)]))
        });
    }
    // The user's name goes with them to the other side.
    if before.is_some_and(|side| *own_side == Some(!side)) {
        info.names.swap();
    }
    let rows = [
        Some((Color::Black.phrase(), &mut info.names.black)),
        Some((Color::White.phrase(), &mut info.names.white)),
        Some((message!("column-event"), &mut info.event)),
        is_new.then_some((message!("column-round"), round)),
        Some((message!("column-date"), &mut info.date)),
    ];
    let mut wants_focus =
        ui.memory(|memory| memory.focused().is_none()) && !ui.input(|input| input.pointer.any_down());
    egui::Grid::new("details").num_columns(2).spacing([12.0, 6.0]).show(ui, |ui| {
        for (name, text) in rows.into_iter().flatten() {
            let (label, is_blank, limit) =
                (ui.label(name), text.is_empty(), LONGEST_FIELD.max(text.chars().count()));
            let edit = TextEdit::singleline(text)
                .char_limit(limit)
                .margin(field_margin(ui))
                .desired_width(f32::INFINITY);
            let field = ui.add(edit).labelled_by(label.id);
            if is_blank && std::mem::take(&mut wants_focus) {
                field.request_focus();
            }
            ui.end_row();
        }
    });
}
