//! A picture of the board or the game, to save or to copy.

use egui::{Color32, ColorImage, TextureHandle, TextureOptions, Ui, vec2};

use crate::app::{App, Page};
use crate::game::Game;
use crate::picture::{Kind, Look, Picture, SIZE};
use crate::window::action::Action;
use crate::window::scene::Scene;
use crate::window::widgets::{caption, chip, primary};
use crate::words::{Message, Phrase, message};

/// It shows the game as it was when it opened, though the computer may move meanwhile.
pub(in crate::window) struct PictureDialog {
    game: Game,
    /// How many of the game's moves lead to the board that is shown.
    shown: usize,
    kind: Kind,
    preview: Option<(Picture, TextureHandle)>,
}

pub(in crate::window) fn image_of(picture: &Picture) -> ColorImage {
    ColorImage::from_rgb(SIZE.map(usize::from), picture.pixels().as_flattened())
}

impl PictureDialog {
    pub(super) fn new(app: &App) -> PictureDialog {
        let (game, position) = (app.activities().game().to_save().game, app.board().position);
        // A puzzle or a line that is being tried is no part of the game.
        let is_of_game = game.position() == position && app.page() != Page::Exercise;
        let game = if is_of_game { game } else { Game::new(position) };
        let shown = game.move_number(game.cursor()) as usize;
        PictureDialog { game, shown, kind: Kind::Position, preview: None }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, scene: &mut Scene, height: f32) {
        if self.game.moves().next().is_some() {
            ui.horizontal(|ui| {
                for kind in Kind::ALL {
                    if chip(ui, kind.phrase(), kind == self.kind).clicked() {
                        self.kind = kind;
                    }
                }
            });
        }
        let rgb = |color: Color32| [color.r(), color.g(), color.b()];
        let (theme, is_turned) = (scene.theme, scene.app.settings().turned);
        let look = Look { frame: rgb(theme.frame), felt: rgb(theme.felt), grid: rgb(theme.grid), is_turned };
        let until = (self.kind == Kind::Position).then_some(self.shown);
        let wanted = Picture::new(self.kind, &self.game, until, look);
        self.preview.take_if(|(drawn, _)| *drawn != wanted);
        let (picture, texture) = self.preview.get_or_insert_with(|| {
            let texture = ui.ctx().load_texture("picture", image_of(&wanted), TextureOptions::LINEAR);
            (wanted, texture)
        });

        let about = match self.kind {
            Kind::Position => message!("picture-position-about"),
            Kind::Diagram => message!("picture-diagram-about"),
            Kind::Animation => message!("picture-animation-about"),
        };
        let room = vec2(ui.available_width(), height - 120.0);
        let image = egui::Image::new(&*texture).fit_to_exact_size(room).alt_text(self.kind.phrase());
        ui.vertical_centered(|ui| ui.add(image));
        caption(ui, about);
        ui.horizontal(|ui| {
            scene.on(primary(ui, theme, message!("picture-save")), Action::SavePicture(picture.clone()));
            if self.kind != Kind::Animation {
                scene.on(ui.button(message!("picture-copy")), Action::CopyPicture(picture.clone()));
            }
        });
    }
}

impl Phrase for Kind {
    fn phrase(&self) -> Message {
        match self {
            Kind::Position => message!("picture-position"),
            Kind::Diagram => message!("picture-diagram"),
            Kind::Animation => message!("picture-animation"),
        }
    }
}
