//! `convert` to a picture.

use std::path::Path;

use super::input::Input;
use super::output::{Failure, Outcome};
use crate::format::has_extension;
use crate::picture::{Kind, Look, Picture, Print};
use crate::platform::system::{FileError, write_atomically};

#[derive(clap::Args, Default, PartialEq)]
pub(super) struct PictureArgs {
    /// For .png and .svg: the board at the end, in place of a numbered diagram
    #[arg(long)]
    position: bool,
    /// For a picture: only the first N moves
    #[arg(long, value_name = "N")]
    until: Option<usize>,
    /// For .svg: in black and white
    #[arg(long)]
    mono: bool,
}

pub(super) fn is_svg(path: &Path) -> bool {
    has_extension(path, "svg")
}

impl PictureArgs {
    pub fn draw(&self, input: &Input, kind: Kind, out: &Path) -> Outcome {
        let refuse = |cause: &str| Err(FileError::new(out, cause).into());
        let kind = match kind {
            _ if self.mono && !is_svg(out) => return refuse("--mono is for a .svg file"),
            Kind::Animation if self.position => {
                return refuse("a position is a .png or .svg file, not a .gif");
            }
            _ if self.position => Kind::Position,
            kind => kind,
        };
        if input.selected.len() != 1 {
            let count = input.selected.len();
            return refuse(&format!("a picture shows one game, not {count}: choose one with --game N"));
        }
        if input.is_from(out) {
            return refuse("was not replaced, as a picture cannot be read back. Give another file's name");
        }
        let game = input.game(input.selected.start)?;
        let moves = game.moves().count();
        if let Some(until) = self.until.filter(|&until| until > moves) {
            return Err(Failure::new(format_args!("--until {until} is past the game's last move, {moves}")));
        }
        let picture = Picture::new(kind, &game, self.until, Look::FELT);
        let print = Print { is_mono: self.mono, has_caption: true };
        write_atomically(out, &if is_svg(out) { picture.svg(print).into_bytes() } else { picture.encode() })?;
        input.conclude(0)
    }
}
