//! The fields of the filter, which the list of collections has above it and the explorer in a dialog.

use egui::{ComboBox, Response, RichText, Ui, vec2};

use crate::app::Command;
use crate::board::Color;
use crate::format::one_line;
use crate::library::{Catalogue, Filter, FilterForm};
use crate::ui::list::field;
use crate::ui::scene::Scene;
use crate::ui::widgets::{choices, field_margin, name_control, target};
use crate::words::{Message, message};

/// Below this width the fields take more rows.
const WIDE_FORM: f32 = 500.0;
const YEARS_WIDTH: f32 = 150.0;
const COLOURS_WIDTH: f32 = 280.0;

fn sized_field(ui: &mut Ui, width: f32, text: &mut String, hint: Message) -> Response {
    let (id, edit) = (egui::Id::unique(hint.id), egui::TextEdit::singleline(text).hint_text(hint.clone()));
    let response = ui.add_sized([width, target(ui)], edit.id(id).return_key(None).margin(field_margin(ui)));
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::TextInput, true, &hint));
    response
}

/// Draws the filter, and returns the field of the player's name. With `has_keyboard`, typing goes to that field.
pub(crate) fn show_filter_fields(
    ui: &mut Ui,
    scene: &mut Scene,
    catalogue: &Catalogue,
    in_force: &Filter,
    has_keyboard: bool,
) -> Response {
    let mut form = scene.app.shared().filter.clone();
    let (width, id) = (ui.available_width(), ui.make_persistent_id("player"));
    let is_wide = width >= WIDE_FORM;
    let player = ui.horizontal_wrapped(|ui| {
        let size = vec2(if is_wide { width - COLOURS_WIDTH } else { width }, target(ui));
        let player = ui
            .allocate_ui(size, |ui| field(ui, id, &mut form.player, message!("filter-player"), has_keyboard));
        if !form.player.trim().is_empty() {
            let sides = Color::BOTH.map(|side| (message!("progress-as", side), Some(side)));
            choices(ui, &mut form.colour, [(message!("filter-either"), None)].into_iter().chain(sides));
        }
        player.inner
    });
    ui.horizontal(|ui| {
        let years = if is_wide { YEARS_WIDTH } else { width / 3.0 };
        let half = (width - years) / 2.0 - ui.spacing().item_spacing.x;
        sized_field(ui, half, &mut form.event, message!("column-event"));
        sized_field(ui, years, &mut form.years, message!("filter-years"));
        ui.allocate_ui(vec2(half, target(ui)), |ui| collection(ui, &mut form, catalogue, half));
    });
    let mut people_only = in_force.people_only;
    if ui
        .checkbox(&mut people_only, message!("filter-people"))
        .on_hover_text(message!("filter-people-tip"))
        .changed()
    {
        form.people_only = Some(people_only);
    }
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
    let shown = menu.selected_text(chosen.map_or(all.clone(), |it| one_line(&it.name))).show_ui(ui, |ui| {
        ui.selectable_value(&mut form.collection, None, all);
        for collection in &catalogue.collections {
            ui.selectable_value(&mut form.collection, Some(collection.id), one_line(&collection.name));
        }
    });
    name_control(&shown.response, message!("collections"));
}
