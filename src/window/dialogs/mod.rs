//! The dialogs. Esc or a click outside closes any of them.

mod browser;
mod confirmation;
mod engines;
mod filter;
mod help;
mod new_game;
mod notes;
mod openings;
mod opponents;
mod picture;
mod settings;

use egui::{Align, Layout as Flow, Ui};

pub(super) use browser::Browser;
use new_game::NewGame;
use openings::OpeningList;
use picture::PictureDialog;
pub(super) use picture::image_of;

use super::action::{Action, DialogKind, Purpose};
use super::icons::Icon;
use super::scene::Scene;
use super::widgets::{icon_button, primary};
use crate::app::{App, Cost, Notes};
use crate::words::{Message, Phrase, message};

pub(super) enum Dialog {
    Help,
    Picture(Box<PictureDialog>),
    Settings,
    NewGame(NewGame),
    Notes(Notes),
    Openings(OpeningList),
    Filter,
    Browser(Browser),
    Confirmation(Cost),
    /// The window is to close, but the game has not been saved, for this reason.
    Unsaved(Message),
}

impl Dialog {
    pub fn new(kind: DialogKind, app: &App) -> Dialog {
        match kind {
            DialogKind::Help => Dialog::Help,
            DialogKind::Picture => Dialog::Picture(Box::new(PictureDialog::new(app))),
            DialogKind::Notes => {
                let game = &app.activities().review.open().game;
                Dialog::Notes(Notes::of(game, game.cursor()))
            }
            DialogKind::Openings => Dialog::Openings(OpeningList::default()),
            DialogKind::Filter => Dialog::Filter,
            DialogKind::Settings => Dialog::Settings,
            DialogKind::NewGame => Dialog::NewGame(NewGame::as_last_time(app)),
        }
    }

    pub fn kind(&self) -> Option<DialogKind> {
        match self {
            Dialog::Help => Some(DialogKind::Help),
            Dialog::Picture(_) => Some(DialogKind::Picture),
            Dialog::Settings => Some(DialogKind::Settings),
            Dialog::NewGame(_) => Some(DialogKind::NewGame),
            Dialog::Openings(_) => Some(DialogKind::Openings),
            Dialog::Filter => Some(DialogKind::Filter),
            Dialog::Notes(_) => Some(DialogKind::Notes),
            Dialog::Browser(_) | Dialog::Confirmation(_) | Dialog::Unsaved(_) => None,
        }
    }
}

pub(super) fn show(context: &egui::Context, scene: &mut Scene, dialog: &mut Dialog) {
    let (title, width) = match dialog {
        Dialog::Help => (message!("help-title"), 780.0),
        Dialog::Picture(_) => (message!("picture-title"), 440.0),
        Dialog::Settings => (message!("settings"), 440.0),
        Dialog::NewGame(_) => (message!("new-game"), 780.0),
        Dialog::Confirmation(cost) => (confirmation::title(*cost), 400.0),
        Dialog::Openings(_) => (message!("openings-title"), 620.0),
        Dialog::Filter => (message!("filter-title"), 560.0),
        Dialog::Notes(_) => (message!("tab-notes"), 480.0),
        Dialog::Browser(browser) => (browser.purpose.phrase(), 620.0),
        Dialog::Unsaved(_) => (message!("unsaved-title"), 460.0),
    };
    let room = context.content_rect().size() - egui::Vec2::splat(76.0);
    let frame = egui::Frame::window(&context.global_style()).inner_margin(20).shadow(egui::Shadow::NONE);
    let modal = egui::Modal::new(egui::Id::unique(title.id))
        .frame(frame)
        .backdrop_color(egui::Color32::from_black_alpha(150))
        .show(context, |ui| {
            ui.set_width(room.x.min(width));
            ui.horizontal(|ui| {
                ui.heading(title);
                ui.with_layout(Flow::right_to_left(Align::Center), |ui| {
                    scene.on(icon_button(ui, Icon::Close, message!("close"), 34.0, true), Action::CloseDialog)
                });
            });
            let height = (room.y - 44.0).clamp(120.0, 560.0);
            match dialog {
                Dialog::Help => scrolling(ui, height, help::show),
                Dialog::Picture(picture) => picture.show(ui, scene, height),
                Dialog::Settings => scrolling(ui, height, |ui| settings::show(ui, scene)),
                Dialog::NewGame(choices) => choices.show(ui, scene, height),
                Dialog::Confirmation(cost) => confirmation::show(ui, scene, *cost),
                Dialog::Notes(notes) => scrolling(ui, height, |ui| notes::show(ui, scene, notes)),
                Dialog::Openings(list) => list.show(ui, scene, height.min(460.0)),
                Dialog::Filter => filter::show(ui, scene),
                Dialog::Browser(browser) => browser.show(ui, scene, height.min(460.0)),
                Dialog::Unsaved(cause) => unsaved(ui, scene, cause),
            }
        });
    if modal.backdrop_response.clicked() {
        scene.send(Action::CloseDialog);
    }
}

fn scrolling(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    egui::ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true])
        .show(ui, contents);
}

fn unsaved(ui: &mut Ui, scene: &mut Scene, cause: &Message) {
    ui.label(cause.clone());
    ui.horizontal(|ui| {
        scene.on(primary(ui, scene.theme, message!("unsaved-save")), Action::Choose(Purpose::Save));
        scene.on(ui.button(message!("unsaved-quit")), Action::QuitAnyway);
    });
}
