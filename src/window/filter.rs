//! The fields of the filter, which the list of collections has above it and the explorer in a dialog.

use egui::{ComboBox, Response, RichText, Ui, vec2};

use super::list::field;
use super::scene::Scene;
use super::widgets::choices;
use crate::app::{Command, FilterForm};
use crate::board::Color;
use crate::format::one_line;
use crate::store::Catalogue;
use crate::words::{Message, message};

const YEARS_WIDTH: f32 = 150.0;
const COLOURS_WIDTH: f32 = 262.0;

fn sized_field(ui: &mut Ui, width: f32, text: &mut String, hint: Message) -> Response {
    let (id, edit) = (egui::Id::unique(hint.id), egui::TextEdit::singleline(text).hint_text(hint.clone()));
    let response = ui.add_sized([width, 30.0], edit.id(id).return_key(None).margin(vec2(8.0, 6.0)));
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::TextInput, true, &hint));
    response
}

/// With `has_keyboard`, what is typed goes to the player's name, whose field is returned.
pub(super) fn show(ui: &mut Ui, scene: &mut Scene, catalogue: &Catalogue, has_keyboard: bool) -> Response {
    let mut form = scene.app.shared().filter.clone();
    let player = ui.horizontal(|ui| {
        let (id, size) = (ui.make_persistent_id("player"), vec2(ui.available_width() - COLOURS_WIDTH, 30.0));
        let player = ui
            .allocate_ui(size, |ui| field(ui, id, &mut form.player, message!("filter-player"), has_keyboard));
        let sides = Color::BOTH.map(|side| (message!("progress-as", side), Some(side)));
        ui.add_enabled_ui(!form.player.trim().is_empty(), |ui| {
            choices(ui, &mut form.colour, [(message!("filter-either"), None)].into_iter().chain(sides))
        });
        player.inner
    });
    ui.horizontal(|ui| {
        let rest = ui.available_width() - YEARS_WIDTH - 16.0;
        sized_field(ui, 0.5 * rest, &mut form.event, message!("column-event"));
        sized_field(ui, YEARS_WIDTH, &mut form.years, message!("filter-years"));
        collection(ui, &mut form, catalogue, 0.5 * rest);
    });
    if let Err(cause) = form.parsed_years() {
        ui.label(RichText::new(message!("sentence", text = cause)).small().color(scene.theme.error()));
    }
    if form != scene.app.shared().filter {
        scene.send(Command::Filter(Box::new(form)));
    }
    player.inner
}

fn collection(ui: &mut Ui, form: &mut FilterForm, catalogue: &Catalogue, width: f32) {
    let all = String::from(message!("filter-all-collections"));
    let chosen = catalogue.collections.iter().find(|it| Some(it.id) == form.collection);
    let menu = ComboBox::from_id_salt("collection").width(width).truncate();
    menu.selected_text(chosen.map_or(all.clone(), |it| one_line(&it.name))).show_ui(ui, |ui| {
        ui.selectable_value(&mut form.collection, None, all);
        for collection in &catalogue.collections {
            ui.selectable_value(&mut form.collection, Some(collection.id), one_line(&collection.name));
        }
    });
}
