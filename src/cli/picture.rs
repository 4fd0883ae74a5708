//! `convert` to a picture.

use std::path::Path;

use super::input::Input;
use super::{Failure, Outcome};
use crate::picture::{Kind, Look, Picture};
use crate::storage::{FileError, write_atomically};

#[derive(clap::Args, Default, PartialEq)]
pub(super) struct PictureArgs {
    /// For .png: the board at the end, in place of a numbered diagram
    #[arg(long)]
    position: bool,
    /// For .png and .gif: only the first N moves
    #[arg(long, value_name = "N")]
    until: Option<usize>,
}

impl PictureArgs {
    pub fn draw(&self, input: &Input, kind: Kind, out: &Path) -> Outcome {
        let refuse = |cause: &str| Err(FileError::new(out, cause).into());
        let kind = match kind {
            Kind::Animation if self.position => return refuse("a position is a .png file, not a .gif"),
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
        write_atomically(out, &Picture::new(kind, &game, self.until, Look::FELT).encode())?;
        input.conclude(0)
    }
}
