//! Asks which format a file is to have. A browser's download has no dialog of its own for that.

use std::path::{Path, PathBuf};

use egui::Ui;

use super::folders::DOWNLOADS;
use crate::ui::scene::{Dialog, Scene};
use crate::ui::system::{FileChoice, SystemRequest};
use crate::ui::widgets::{caption, primary};
use crate::words::{Message, message};

pub(super) struct FormatDialog(pub FileChoice);

pub(super) fn download_path(choice: &FileChoice) -> PathBuf {
    Path::new(DOWNLOADS).join(choice.suggestion())
}

impl Dialog for FormatDialog {
    fn title(&self) -> Message {
        self.0.title.clone()
    }

    fn width(&self) -> f32 {
        420.0
    }

    fn show(&mut self, ui: &mut Ui, scene: &mut Scene, _: f32) {
        let usual = download_path(&self.0);
        let save = |path| SystemRequest::UseFile(self.0.clone(), path);
        scene.on(
            primary(ui, scene.theme, message!("web-download", name = self.0.suggestion())),
            save(usual.clone()),
        );
        caption(ui, message!("web-other-formats"));
        ui.horizontal_wrapped(|ui| {
            for extension in self.0.extensions().iter().filter(|&&it| usual.extension() != Some(it.as_ref()))
            {
                scene.on(ui.button(format!(".{extension}")), save(usual.with_extension(extension)));
            }
        });
    }
}
