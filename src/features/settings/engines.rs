//! The part of Settings that lists the outside engines, and adds one.

use egui::{Align, DragValue, Layout as Flow, RichText, TextEdit, Ui};

use crate::app::Command;
use crate::player::{OutsideEngine, RemoteSpec};
use crate::ui::scene::Scene;
use crate::ui::theme::bold;
use crate::ui::widgets::{caption, chip, field_margin};
use crate::words::{Phrase, message};

/// The engine that is being typed in.
#[derive(Clone)]
struct Form {
    command: String,
    speaks_gtp: bool,
    depth: u32,
    seconds: u32,
}

pub(super) fn show_engines(ui: &mut Ui, scene: &mut Scene) {
    let listed = &scene.app.shared().engines;
    let mut engines = listed.clone();
    ui.separator();
    ui.label(RichText::new(message!("engines")).font(bold(16.0)));
    for engine in listed.all() {
        ui.horizontal(|ui| {
            ui.with_layout(Flow::right_to_left(Align::Center), |ui| {
                if ui.button(RichText::new(message!("engine-remove")).size(14.0)).clicked() {
                    engines.remove(&engine.name);
                }
                ui.with_layout(Flow::left_to_right(Align::Center), |ui| {
                    ui.label(engine.seat().phrase());
                    ui.add(
                        egui::Label::new(RichText::new(engine.spec.to_string()).small().weak()).truncate(),
                    );
                });
            });
        });
    }
    caption(ui, message!("engines-help"));

    let id = ui.make_persistent_id("new engine");
    let blank =
        Form { command: String::new(), speaks_gtp: true, depth: 12, seconds: OutsideEngine::USUAL_SECONDS };
    let mut form = ui.data(|data| data.get_temp(id)).unwrap_or(blank);
    if let Some(spec) = form.show(ui) {
        engines.add(spec, Some(form.seconds));
    }
    ui.data_mut(|data| data.insert_temp(id, form));
    if engines != *listed {
        scene.send(Command::SetEngines(engines));
    }
}

impl Form {
    /// Returns the engine once it is added.
    fn show(&mut self, ui: &mut Ui) -> Option<RemoteSpec> {
        let name = message!("engine-command");
        let field =
            TextEdit::singleline(&mut self.command).hint_text(name.clone()).desired_width(f32::INFINITY);
        let field = ui.add(field.margin(field_margin(ui)));
        field.widget_info(|| egui::WidgetInfo::labeled(egui::Role::TextInput, true, &name));
        let mut is_added = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            ui.spacing_mut().button_padding = egui::vec2(8.0, 3.0);
            for (name, speaks_gtp) in [(message!("engine-gtp"), true), (message!("engine-nboard"), false)] {
                if chip(ui, name, self.speaks_gtp == speaks_gtp).clicked() {
                    self.speaks_gtp = speaks_gtp;
                }
            }
            let mut number = |name, value, most| {
                let label = caption(ui, name);
                ui.add(DragValue::new(value).range(1..=most)).labelled_by(label.id);
            };
            if !self.speaks_gtp {
                number(message!("engine-depth"), &mut self.depth, 60_u32);
            }
            number(message!("engine-seconds"), &mut self.seconds, 3600);
            let add = egui::Button::new(message!("engine-add"));
            is_added |= ui.add_enabled(!self.command.trim().is_empty(), add).clicked();
        });
        let command =
            Some(self.command.trim().to_owned()).filter(|command| is_added && !command.is_empty())?;
        self.command.clear();
        Some(if self.speaks_gtp {
            RemoteSpec::Gtp { command }
        } else {
            RemoteSpec::NBoard { depth: self.depth, command }
        })
    }
}
