//! The bar across the top.

use egui::{Align, Layout as Flow, Rect, Ui, UiBuilder, vec2};

use super::Scene;
use super::widgets::{Icon, chip, icon_button};
use crate::app::{Command, Tab};
use crate::window::action::{Action, Dialog};
use crate::window::dialogs::{GameList, NewGame};

const TABS: [(Tab, &str); 3] = [(Tab::Play, "Play"), (Tab::Review, "Review"), (Tab::Lab, "Lab")];
const TABS_WIDTH: f32 = 200.0;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene, rect: Rect) {
    let app = scene.app;
    let mut bar = ui
        .new_child(UiBuilder::new().id_salt("bar").max_rect(rect).layout(Flow::left_to_right(Align::Center)));
    let ui = &mut bar;
    ui.spacing_mut().item_spacing.x = 5.0;
    ui.spacing_mut().button_padding = vec2(if rect.width() < 800.0 { 9.0 } else { 13.0 }, 7.0);

    scene.on(
        ui.button("New").on_hover_text("Ctrl+N starts again with the same players"),
        Action::Show(Dialog::NewGame(NewGame::like(app.seats()))),
    );
    scene.on(
        ui.button("Open").on_hover_text("Ctrl+O. You can also drop a file here, or paste a game"),
        Action::Open,
    );
    scene.on(
        ui.button("Save").on_hover_text("Ctrl+S. Also exports to .sgf, .ggf, .pgn and .txt"),
        Action::Save,
    );
    scene.on(ui.button("Recent"), Action::ShowRecent);
    if let Some(library) = app.library()
        && ui.button("Games").on_hover_text(&library.name).clicked()
    {
        scene.send(Action::Show(Dialog::Games(GameList::new(library.clone()))));
    }

    ui.add_space((rect.center().x - TABS_WIDTH / 2.0 - ui.cursor().left()).max(14.0));
    for (tab, name) in TABS {
        scene.on(chip(ui, name, app.tab() == tab), Command::Show(tab));
    }

    ui.with_layout(Flow::right_to_left(Align::Center), |ui| {
        scene.on(
            icon_button(ui, Icon::Word("?"), "Rules and keys (F1)", 36.0, true),
            Action::Show(Dialog::Help),
        );
        scene.on(ui.button("Settings"), Action::Show(Dialog::Settings));
    });
}
