//! The row of buttons above a page.

use egui::{Align, Layout as Flow, RichText, Ui};

use crate::app::{Command, Page, Place, Settings};
use crate::window::action::{Action, DialogKind, Purpose};
use crate::window::icons::Icon;
use crate::window::scene::Scene;
use crate::window::widgets::chip;
use crate::words::{Message, message};

fn small(text: Message) -> RichText {
    RichText::new(text).size(14.0)
}

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        ui.spacing_mut().button_padding =
            egui::vec2(if ui.available_width() < 300.0 { 6.5 } else { 11.0 }, 5.0);
        if scene.app.page().place() == Place::Analyse {
            return for_analysis(ui, scene);
        }
        let new = ui.button(small(message!("new-game-button"))).on_hover_text(message!("new-game-tip"));
        scene.on(new, Action::Show(DialogKind::NewGame));
        ui.with_layout(Flow::right_to_left(Align::Center), |ui| {
            picture_button(ui, scene);
            let save = ui.button(small(message!("save"))).on_hover_text(message!("save-tip"));
            scene.on(save, Action::Choose(Purpose::Save));
            open_button(ui, scene);
        });
    });
}

/// Review and Details are one page, without and with its numbers.
fn for_analysis(ui: &mut Ui, scene: &mut Scene) {
    let (page, settings) = (scene.app.page(), scene.app.settings());
    let has_details = scene.app.activities().review.shows_details(settings);
    // Five buttons share the row, at any width.
    let spare = ((ui.available_width() - 262.0) / 100.0).clamp(0.0, 1.0);
    ui.spacing_mut().item_spacing.x = 2.0 + 2.0 * spare;
    ui.spacing_mut().button_padding.x = 4.0 + 5.0 * spare;
    let small = |text: Message| RichText::new(text).size(if spare < 0.3 { 13.0 } else { 14.0 });
    for (name, tip, details) in [
        (message!("page-review"), message!("page-review-tip"), false),
        (message!("page-details"), message!("page-details-tip"), true),
    ] {
        if chip(ui, small(name), page == Page::Review && has_details == details).on_hover_text(tip).clicked()
        {
            scene.send(Command::Configure(Settings { details, ..settings }));
            scene.send(Command::Show(Page::Review));
        }
    }
    let openings = chip(ui, small(message!("page-openings")), page == Page::Openings);
    scene.on(openings.on_hover_text(message!("page-openings-tip")), Command::Show(Page::Openings));
    scene.on(
        chip(ui, small(message!("page-lab")), page == Page::Lab).on_hover_text("L"),
        Command::Show(Page::Lab),
    );
    ui.with_layout(Flow::right_to_left(Align::Center), |ui| {
        ui.menu_button(small(message!("file-menu")), |ui| {
            let files = [
                (message!("open"), Action::Choose(Purpose::Open)),
                (message!("save"), Action::Choose(Purpose::Save)),
                (message!("picture-menu"), Action::Show(DialogKind::Picture)),
            ];
            let notes =
                (page == Page::Review).then(|| (message!("notes-menu"), Action::Show(DialogKind::Notes)));
            for (name, action) in files.into_iter().chain(super::notes::clipboard()).chain(notes) {
                scene.on(ui.button(name), action);
            }
        })
    });
}

fn picture_button(ui: &mut Ui, scene: &mut Scene) {
    let (button, name) = (
        ui.add(egui::Button::new(small(message!("verbatim", text = " "))).min_size(egui::vec2(32.0, 0.0))),
        message!("picture-tip"),
    );
    button.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &name));
    Icon::Picture.paint(ui.painter(), button.rect.center(), scene.theme.text);
    scene.on(button.on_hover_text(name), Action::Show(DialogKind::Picture));
}

pub(super) fn open_button(ui: &mut Ui, scene: &mut Scene) {
    let tip = if scene.takes_drops { message!("open-tip") } else { message!("open-tip-without-drops") };
    scene.on(ui.button(small(message!("open"))).on_hover_text(tip), Action::Choose(Purpose::Open));
}
