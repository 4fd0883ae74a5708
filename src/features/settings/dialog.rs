//! The Settings dialog.

use egui::{RichText, Ui};

use super::engines::show_engines;
use super::user_data::DataCommand;
use crate::app::{App, Command};
use crate::platform::system::IS_BROWSER;
use crate::settings::{BoardTheme, ColorScheme, Settings};
use crate::ui::dialog::scroll_within;
use crate::ui::scene::{Dialog, Scene};
use crate::ui::sound::Sound;
use crate::ui::system::{FileChoice, FileKind, SystemRequest};
use crate::ui::theme::language_names;
use crate::ui::widgets::{caption, chip, choices, labelled_row};
use crate::words::{Language, Message, message};

const VOLUMES: [u8; 4] = [0, 30, 60, 100];

pub(super) struct SettingsDialog;

impl From<&App> for SettingsDialog {
    fn from(_: &App) -> SettingsDialog {
        SettingsDialog
    }
}

impl Dialog for SettingsDialog {
    fn title(&self) -> Message {
        message!("settings")
    }

    fn width(&self) -> f32 {
        500.0
    }

    fn show(&mut self, ui: &mut Ui, scene: &mut Scene, height: f32) {
        scroll_within(ui, height, |ui| contents(ui, scene));
    }
}

fn contents(ui: &mut Ui, scene: &mut Scene) {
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
    labelled_row(ui, message!("backup-label"), |ui| {
        let kind = FileKind::ToWrite { suggestion: "reversi-backup.zip", extensions: vec!["zip"] };
        scene.on(
            ui.button(message!("backup")),
            FileChoice::new(message!("backup-title"), kind, DataCommand::BackUp),
        );
        scene.on(
            ui.button(message!("restore")),
            FileChoice::to_read(message!("restore-title"), DataCommand::Restore),
        );
    });
    caption(ui, message!("backup-help").then(IS_BROWSER.then(|| message!("web-keeps"))));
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
    ui.horizontal_top(|ui| {
        ui.add_space(26.0);
        ui.vertical(|ui| caption(ui, help));
    });
}

fn language(ui: &mut Ui, settings: &mut Settings) {
    labelled_row(ui, message!("setting-language"), |ui| {
        if Language::forced().ok().flatten().is_some() {
            return drop(caption(ui, message!("language-forced")));
        }
        choices(ui, &mut settings.language, [(message!("interface-system"), None)]);
        for language in Language::ALL {
            let name = RichText::new(message!("language", tag = language.tag())).font(language_names(15.0));
            if chip(ui, name, settings.language == Some(language)).clicked() {
                settings.language = Some(language);
            }
        }
    });
}

fn look_and_sound(ui: &mut Ui, scene: &mut Scene, settings: &mut Settings) {
    let boards = [
        (message!("board-felt"), BoardTheme::Felt),
        (message!("board-slate"), BoardTheme::Slate),
        (message!("board-wood"), BoardTheme::Wood),
    ];
    let interfaces = [
        (message!("interface-system"), ColorScheme::System),
        (message!("interface-dark"), ColorScheme::Dark),
        (message!("interface-light"), ColorScheme::Light),
    ];
    ui.add_enabled_ui(!settings.high_contrast, |ui| {
        labelled_row(ui, message!("setting-board"), |ui| choices(ui, &mut settings.board, boards));
        labelled_row(ui, message!("setting-interface"), |ui| {
            choices(ui, &mut settings.interface, interfaces)
        });
    });
    labelled_row(ui, message!("setting-volume"), |ui| {
        // A slider would take a finger that means to scroll.
        let nearest = VOLUMES.into_iter().min_by_key(|volume| volume.abs_diff(settings.volume));
        for volume in VOLUMES {
            if chip(ui, message!("volume", percent = u32::from(volume)), Some(volume) == nearest).clicked() {
                settings.volume = volume;
                scene.send(SystemRequest::Play(Sound::Move { flips: 3 }, volume));
            }
        }
    });
}

fn advanced(ui: &mut Ui, scene: &mut Scene, settings: &mut Settings) {
    labelled_row(ui, message!("setting-starts"), |ui| {
        if chip(ui, message!("starts-ours"), !settings.own_starts).clicked() {
            settings.own_starts = false;
        }
        scene.on(
            chip(ui, message!("starts-own"), settings.own_starts),
            FileChoice::to_read(message!("starts-title"), DataCommand::UseStarts),
        );
    });
    caption(ui, message!("setting-starts-help"));
    switch(ui, &mut settings.table, message!("setting-table"), message!("setting-table-help"));
    if !IS_BROWSER {
        switch(
            ui,
            &mut settings.system_dialogs,
            message!("setting-dialogs"),
            message!("setting-dialogs-help"),
        );
        show_engines(ui, scene);
    }
}
