use std::path::{Path, PathBuf};

use super::input::{InputArgs, refuse};
use super::{Failure, Outcome};
use crate::board::ByColor;
use crate::format::Format;
use crate::game::Game;
use crate::player::Seat;
use crate::storage::{FileError, write_atomically};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// The file to write: .reversi, .txt, .ggf, .sgf or .pgn
    #[arg(value_parser = game_file)]
    out: GameFile,
}

/// A file to write, in the format of its extension.
#[derive(Clone)]
pub(super) struct GameFile {
    path: PathBuf,
    format: Format,
}

pub(super) fn game_file(name: &str) -> Result<GameFile, String> {
    Format::for_path(Path::new(name))
        .map(|format| GameFile { path: name.into(), format })
        .ok_or_else(Format::unknown_extension)
}

impl GameFile {
    pub fn write(&self, games: &[Game], players: Option<&ByColor<String>>) -> Outcome {
        let humans = ByColor::from_fn(|_| Seat::Human.to_string());
        let written = self.format.write_with_players(games, players.unwrap_or(&humans));
        let advice = if games.len() > 1 { ": choose one with --game N" } else { "" };
        let written = written.map_err(|cause| FileError::new(&self.path, format_args!("{cause}{advice}")))?;
        write_atomically(&self.path, &written.bytes)?;
        written.warning.inspect(|warning| note!("{warning}"));
        Ok(())
    }
}

pub(super) fn run(args: Args) -> Outcome {
    let input = args.input.open()?;
    let mut games = Vec::new();
    for index in input.selected.clone() {
        input.game(index).map(|game| games.push(game)).or_else(|error| refuse(&error, false))?;
    }
    let refused = input.selected.len() - games.len();
    // The good games of a partly bad file may fill a new file, but not replace one that may have had them all.
    if refused > 0 && (games.is_empty() || args.out.path.exists()) {
        let advice = if games.is_empty() { "" } else { ". Give a new file's name to convert the others" };
        let (from, to) = (input.name.display(), args.out.path.display());
        return Err(Failure::new(format_args!(
            "{from}: {refused} of {} games could not be read, so {to} was not written{advice}",
            input.selected.len()
        )));
    }
    args.out.write(&games, input.document.players())?;
    input.conclude(refused)
}
