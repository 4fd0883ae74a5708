//! A picture of the board or the game, to save or to copy.

use egui::{Color32, ColorImage, TextureHandle, TextureOptions, Ui, vec2};

use crate::app::App;
use crate::board::Color;
use crate::features::links::FileRequest;
use crate::game::Game;
use crate::picture::{Kind, Look, Picture, Print, SIZE, Signs};
use crate::ui::scene::{Action, Dialog, Scene};
use crate::ui::system::{FileChoice, FileKind, SystemRequest};
use crate::ui::widgets::{caption, chip, primary};
use crate::words::{Message, Phrase, message};

/// It shows the game as it was when it opened, though the computer may move meanwhile.
pub(crate) struct PictureDialog {
    game: Game,
    /// How many of the game's moves lead to the board that is shown.
    shown: usize,
    /// What that board has on it besides the discs.
    signs: Signs,
    shows_signs: bool,
    kind: Kind,
    preview: Option<(Picture, TextureHandle)>,
}

fn image_of(picture: &Picture) -> ColorImage {
    ColorImage::from_rgb(SIZE.map(usize::from), picture.pixels().as_flattened())
}

impl From<&App> for PictureDialog {
    fn from(app: &App) -> PictureDialog {
        let (open, position) = (app.game_on_board(), app.board().position);
        let mut game = open.game.clone();
        // "You" would mean the wrong person to whoever gets the picture.
        for side in Color::BOTH.into_iter().filter(|&side| !open.is_human(side)) {
            game.info_mut().names[side] = open.player_name(side).phrase().to_string();
        }
        // A line that is being tried is no part of the game.
        let game = if game.position() == position { game } else { Game::new(position) };
        let shown = game.move_number(game.cursor()) as usize;
        PictureDialog {
            game,
            shown,
            signs: app.board_view(None).signs(),
            shows_signs: true,
            kind: Kind::Position,
            preview: None,
        }
    }
}

fn choose_file(picture: Picture) -> FileChoice {
    let suggestion = match picture.kind() {
        Kind::Position => "position.png",
        Kind::Diagram => "game.png",
        Kind::Animation => "game.gif",
    };
    let kind = FileKind::ToWrite { suggestion, extensions: vec![picture.kind().extension()] };
    FileChoice::new(message!("picture-save-title"), kind, move |path| {
        FileRequest::SavePicture(path, Box::new(picture.clone()))
    })
}

fn choose_svg_file(svg: String) -> FileChoice {
    let kind = FileKind::ToWrite { suggestion: "diagram.svg", extensions: vec!["svg"] };
    FileChoice::new(message!("picture-save-title"), kind, move |path| {
        FileRequest::SaveText(path, "svg", svg.clone())
    })
}

impl Dialog for PictureDialog {
    fn title(&self) -> Message {
        message!("picture-title")
    }

    fn width(&self) -> f32 {
        440.0
    }

    fn show(&mut self, ui: &mut Ui, scene: &mut Scene, height: f32) {
        if self.game.moves().next().is_some() {
            ui.horizontal_wrapped(|ui| {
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
        let has_signs = self.kind == Kind::Position && self.signs != Signs::default();
        let signs = if has_signs && self.shows_signs { self.signs.clone() } else { Signs::default() };
        let wanted = Picture::new(self.kind, &self.game, until, look).with_signs(signs);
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
        let room = vec2(ui.available_width(), height - if scene.is_upright { 310.0 } else { 200.0 });
        let image = egui::Image::new(&*texture).fit_to_exact_size(room).alt_text(self.kind.phrase());
        ui.vertical_centered(|ui| ui.add(image));
        match has_signs {
            true => drop(ui.checkbox(&mut self.shows_signs, message!("picture-marks"))),
            false => drop(caption(ui, about)),
        }
        ui.horizontal_wrapped(|ui| {
            if primary(ui, theme, message!("picture-save")).clicked() {
                scene.send(Action::CloseDialog);
                scene.send(choose_file(picture.clone()));
            }
            if self.kind != Kind::Animation && ui.button(message!("picture-copy")).clicked() {
                scene.send(Action::CloseDialog);
                scene.send(SystemRequest::CopyImage(image_of(picture)));
            }
            let prints = [(message!("picture-svg"), false), (message!("picture-svg-mono"), true)];
            for (name, is_mono) in prints.into_iter().filter(|_| self.kind != Kind::Animation) {
                if ui.button(name).clicked() {
                    scene.send(Action::CloseDialog);
                    scene.send(choose_svg_file(picture.svg(Print { is_mono, has_caption: true })));
                }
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
