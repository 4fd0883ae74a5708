//! Choosing the opponent to prepare for, and the list of their mistakes.

use egui::{FontId, Role, Sense, Ui, WidgetInfo, pos2};

use super::opponent::{Dossier, LATEST_GAMES, Slip};
use super::state::{Trainer, TrainerCommand};
use crate::app::{App, Command};
use crate::features::common::opening_lines::end_of_line;
use crate::format::one_line;
use crate::library::FilterForm;
use crate::ui::list::{allocate_line, enter_pressed, field, paint_line, paint_text};
use crate::ui::scene::{Action, Dialog, Scene};
use crate::ui::theme::bold;
use crate::ui::widgets::{caption, primary, small, title_row};
use crate::words::{Message, line, message};

const ROW_HEIGHT: f32 = 44.0;

/// Says whom the lines are for. Returns their dossier, if they have games.
pub(super) fn show_opponent<'a>(ui: &mut Ui, scene: &mut Scene<'a>) -> Option<&'a Dossier> {
    let (trainer, shared) = (scene.app.feature::<Trainer>(), scene.app.shared());
    let (name, side, dossier) =
        (one_line(shared.filter.player.trim()), !trainer.side, trainer.dossier(shared));
    if name.is_empty() {
        scene.on(ui.button(small(message!("opponent-choose"))), Action::open::<OpponentDialog>());
        return None;
    }
    let text = match dossier.map(|dossier| dossier.opponent.games) {
        None => message!("opponent-reading", name),
        Some(count) if count as usize >= LATEST_GAMES => message!("opponent-latest-games", name, count, side),
        Some(count) => message!("opponent-games", name, count, side),
    };
    title_row(ui, small(text), |ui| {
        scene.on(ui.button(small(message!("opponent-change"))), Action::open::<OpponentDialog>())
    });
    dossier.map(|it| &**it).filter(|dossier| dossier.opponent.games > 0)
}

pub(super) fn show_slips(ui: &mut Ui, scene: &mut Scene, dossier: &Dossier) {
    if dossier.slips.is_empty() {
        caption(ui, message!("opponent-no-slips"));
    } else {
        caption(ui, message!("opponent-slips-help"));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    for Slip { made, out_of, loss, better, .. } in &dossier.slips {
        let (rect, response) = allocate_line(ui, ROW_HEIGHT, Sense::click());
        let (number, square) = (made.line.len(), made.line[made.line.len() - 1]);
        let title = message!(
            "opponent-slip",
            number,
            square,
            loss = format!("{:.0}", loss.discs()),
            better = *better
        )
        .to_string();
        let often = message!("opponent-how-often", count = made.games, all = *out_of).to_string();
        let is_shown = scene.app.feature::<Trainer>().shown_moves() == made.line;
        response.widget_info(|| {
            WidgetInfo::selected(
                Role::Button,
                true,
                is_shown,
                format!("{title}, {often}, {}", line(&made.line)),
            )
        });
        let marked = paint_line(ui, &response, is_shown);
        let (text, faint) = (marked.unwrap_or(scene.theme.text), marked.unwrap_or(scene.theme.faint));
        let (left, font) = (rect.left() + 6.0, FontId::proportional(12.5));
        paint_text(ui, pos2(left, rect.top() + 13.0), rect.width(), &title, bold(14.0), text);
        let corner = pos2(rect.right() - 6.0, rect.top() + 30.0);
        let room =
            ui.painter().text(corner, egui::Align2::RIGHT_CENTER, often, font.clone(), faint).left() - left;
        paint_text(ui, pos2(left, corner.y), room, &end_of_line(&made.line, room / 17.5), font, faint);
        scene.on(response, TrainerCommand::Show(made.line.clone()));
    }
}

/// Sets the player of the filter, which the explorer and the collections share.
pub(super) struct OpponentDialog(FilterForm);

impl From<&App> for OpponentDialog {
    fn from(app: &App) -> OpponentDialog {
        OpponentDialog(app.shared().filter.clone())
    }
}

impl Dialog for OpponentDialog {
    fn title(&self) -> Message {
        message!("opponent-title")
    }

    fn width(&self) -> f32 {
        440.0
    }

    fn show(&mut self, ui: &mut Ui, scene: &mut Scene, _: f32) {
        caption(ui, message!("opponent-help"));
        let name =
            field(ui, egui::Id::unique("opponent"), &mut self.0.player, message!("filter-player"), true);
        ui.horizontal_wrapped(|ui| {
            let is_done = primary(ui, scene.theme, message!("retry-done")).clicked()
                || (name.has_focus() && enter_pressed(ui));
            let is_cleared = ui.button(message!("opponent-anyone")).clicked();
            if is_cleared {
                self.0.player.clear();
            }
            if is_done || is_cleared {
                scene.send(Action::CloseDialog);
            }
        });
    }

    fn on_close(&self) -> Option<Command> {
        Some(Command::Filter(Box::new(self.0.clone())))
    }
}
