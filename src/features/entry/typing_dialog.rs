//! Typing or pasting a game's moves, or the numbered grid of its scoresheet.

use egui::{FontId, TextEdit, Ui};

use super::state::{Draft, Entry, EntryCommand};
use crate::app::{App, Command};
use crate::format::{self, Transcription};
use crate::ui::dialog::scroll_within;
use crate::ui::scene::{Action, Dialog, Scene};
use crate::ui::widgets::{MAIN_HEIGHT, caption, name_control, primary, tabs};
use crate::words::{Message, Phrase, line, message};

const LONGEST_TEXT: usize = 20_000;
const EXAMPLE_MOVES: &str = "f5 d6 c3 d3 c4 …";
const EXAMPLE_GRID: &str =
    "57 20 19 14 25 26 56 55\n30 58  9 11 23 21 52 51\n27  8  3  4 10 22 38 37\n17 12  5        6 33 36\n…";

pub(super) struct TypingDialog {
    draft: Draft,
    /// The moves that it opened with.
    untouched: String,
}

impl From<&App> for TypingDialog {
    fn from(app: &App) -> TypingDialog {
        let entry = app.feature::<Entry>();
        let untouched = line(entry.sheet.squares());
        let draft = entry.draft.clone().unwrap_or(Draft { moves: untouched.clone(), ..Draft::default() });
        TypingDialog { draft, untouched }
    }
}

impl TypingDialog {
    fn read(&self) -> Result<Transcription, Message> {
        let unread = || {
            if self.draft.is_grid { message!("entry-grid-unread") } else { message!("entry-moves-unread") }
        };
        let document =
            format::read(if self.draft.is_grid { &self.draft.grid } else { &self.draft.moves }.as_bytes())
                .map_err(|_| unread())?;
        let as_moves = || {
            document.transcription(0).filter(|_| document.game_count() == 1 && document.unread().is_empty())
        };
        // Lines of one record that has a slip look like several games.
        let on_one_line = || {
            format::read(self.draft.moves.replace('\n', " ").as_bytes())
                .ok()
                .filter(|it| it.game_count() == 1)?
                .transcription(0)
        };
        as_moves().or_else(|| on_one_line().filter(|_| !self.draft.is_grid)).ok_or_else(|| {
            document.game(0).err().map_or_else(unread, |cause| message!("sentence", text = cause.phrase()))
        })
    }
}

impl Dialog for TypingDialog {
    fn title(&self) -> Message {
        message!("entry-type-title")
    }

    fn width(&self) -> f32 {
        480.0
    }

    fn show(&mut self, ui: &mut Ui, scene: &mut Scene, height: f32) {
        scroll_within(ui, height - MAIN_HEIGHT - 10.0, |ui| {
            let kinds = vec![(message!("tab-moves"), false), (message!("entry-grid"), true)];
            self.draft.is_grid =
                tabs(ui, ui.available_width(), Some(self.draft.is_grid), kinds).unwrap_or(self.draft.is_grid);
            let (text, help, example) = match self.draft.is_grid {
                true => (&mut self.draft.grid, message!("entry-grid-help"), EXAMPLE_GRID),
                false => (&mut self.draft.moves, message!("entry-moves-help"), EXAMPLE_MOVES),
            };
            caption(ui, help);
            let is_blank = text.trim().is_empty();
            let edit = TextEdit::multiline(text)
                .hint_text(example)
                .font(FontId::proportional(16.0))
                .char_limit(LONGEST_TEXT);
            let field = ui.add(edit.desired_rows(8).desired_width(f32::INFINITY));
            name_control(&field, self.title());
            if ui.memory(|memory| memory.focused().is_none()) && !ui.input(|input| input.pointer.any_down()) {
                field.request_focus();
            }
            caption(
                ui,
                match self.read() {
                    _ if is_blank => message!("entry-read", count = 0_usize),
                    Ok(written) => message!("entry-read", count = written.squares.len()),
                    Err(cause) => cause,
                },
            );
        });
        let done =
            ui.add_enabled_ui(self.read().is_ok(), |ui| primary(ui, scene.theme, message!("retry-done")));
        scene.on(done.inner, Action::CloseDialog);
    }

    fn on_close(&self) -> Option<Command> {
        let command = match self.read() {
            _ if !self.draft.is_grid && self.draft.moves == self.untouched => return None,
            Ok(written) => EntryCommand::Take(Box::new(written)),
            Err(_) => EntryCommand::KeepDraft(self.draft.clone()),
        };
        Some(command.into())
    }
}
