use egui::Ui;

use crate::app::{BoardTheme, Command, Interface, Settings};
use crate::window::action::{Action, Purpose};
use crate::window::scene::Scene;
use crate::window::widgets::{caption, chip, choices, labelled_row};
use crate::words::{Language, Message, message};

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    let mut settings = scene.app.settings();
    ui.spacing_mut().item_spacing.x = 6.0;
    language(ui, &mut settings);
    look_and_sound(ui, scene, &mut settings);
    ui.separator();
    switch(
        ui,
        &mut settings.valid_moves,
        message!("setting-valid-moves"),
        message!("setting-valid-moves-help"),
    );
    switch(ui, &mut settings.coach, message!("setting-coach"), message!("setting-coach-help"));
    switch(ui, &mut settings.turned, message!("setting-turned"), message!("setting-turned-help"));
    switch(ui, &mut settings.reduced_motion, message!("setting-motion"), message!("setting-motion-help"));
    switch(ui, &mut settings.high_contrast, message!("setting-contrast"), message!("setting-contrast-help"));
    ui.separator();
    let part = egui::CollapsingHeader::new(message!("settings-advanced"))
        .show_unindented(ui, |ui| advanced(ui, scene, &mut settings));
    if let Some(body) = part.body_response.filter(|_| part.header_response.clicked()) {
        body.scroll_to_me(None);
    }
    if settings != scene.app.settings() {
        scene.send(Command::Configure(settings));
    }
}

fn switch(ui: &mut Ui, setting: &mut bool, name: Message, help: Message) {
    ui.checkbox(setting, name);
    ui.add_space(-9.0);
    ui.horizontal(|ui| {
        ui.add_space(26.0);
        caption(ui, help);
    });
}

fn language(ui: &mut Ui, settings: &mut Settings) {
    let named = Language::ALL.map(|it| (message!("language", tag = it.tag()), Some(it)));
    let all = [(message!("interface-system"), None)].into_iter().chain(named);
    let forced = Language::forced().ok().flatten();
    labelled_row(ui, message!("setting-language"), |ui| match forced {
        Some(_) => drop(caption(ui, message!("language-forced"))),
        None => choices(ui, &mut settings.language, all),
    });
}

fn look_and_sound(ui: &mut Ui, scene: &mut Scene, settings: &mut Settings) {
    let boards = [
        (message!("board-felt"), BoardTheme::Felt),
        (message!("board-slate"), BoardTheme::Slate),
        (message!("board-wood"), BoardTheme::Wood),
    ];
    let interfaces = [
        (message!("interface-system"), Interface::System),
        (message!("interface-dark"), Interface::Dark),
        (message!("interface-light"), Interface::Light),
    ];
    ui.add_enabled_ui(!settings.high_contrast, |ui| {
        labelled_row(ui, message!("setting-board"), |ui| choices(ui, &mut settings.board, boards));
        labelled_row(ui, message!("setting-interface"), |ui| {
            choices(ui, &mut settings.interface, interfaces)
        });
    });
    labelled_row(ui, message!("setting-volume"), |ui| {
        ui.spacing_mut().slider_width = 200.0;
        let slider = ui.add(egui::Slider::new(&mut settings.volume, 0..=100).step_by(5.0).show_value(false));
        slider.widget_info(|| {
            egui::WidgetInfo::slider(true, settings.volume.into(), message!("setting-volume"))
        });
        caption(ui, message!("volume", percent = u32::from(settings.volume)));
        if slider.drag_stopped() || (slider.changed() && !slider.dragged()) {
            scene.send(Action::TryVolume(settings.volume));
        }
    });
}

fn advanced(ui: &mut Ui, scene: &mut Scene, settings: &mut Settings) {
    labelled_row(ui, message!("setting-starts"), |ui| {
        if chip(ui, message!("starts-ours"), !settings.own_starts).clicked() {
            settings.own_starts = false;
        }
        scene.on(chip(ui, message!("starts-own"), settings.own_starts), Action::Choose(Purpose::Starts));
    });
    caption(ui, message!("setting-starts-help"));
    switch(ui, &mut settings.table, message!("setting-table"), message!("setting-table-help"));
    switch(ui, &mut settings.system_dialogs, message!("setting-dialogs"), message!("setting-dialogs-help"));
    super::engines::show(ui, scene);
}
