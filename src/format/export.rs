use std::path::Path;

use super::error::WriteError;
use super::text::one_line;
use super::{ggf, pgn, save, sgf, transcript};
use crate::board::{ByColor, Color, Move};
use crate::game::{Game, GameInfo};

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Our own: one game with everything in it.
    Save,
    /// The moves alone, one game a line.
    Transcript,
    /// The format of GGS and NBoard.
    Ggf,
    /// The only exchange format that keeps variations and comments.
    Sgf,
    /// Othello PGN.
    Pgn,
}

impl Format {
    pub(crate) const ALL: [Format; 5] =
        [Format::Save, Format::Transcript, Format::Ggf, Format::Sgf, Format::Pgn];

    /// The format that a file name's extension stands for, in any letter case.
    pub fn for_path(path: &Path) -> Option<Format> {
        Format::ALL.into_iter().find(|format| {
            path.extension().is_some_and(|found| found.eq_ignore_ascii_case(format.extension()))
        })
    }

    /// `reversi`, `txt`, `ggf`, `sgf` or `pgn`.
    pub fn extension(self) -> &'static str {
        match self {
            Format::Save => "reversi",
            Format::Transcript => "txt",
            Format::Ggf => "ggf",
            Format::Sgf => "sgf",
            Format::Pgn => "pgn",
        }
    }

    /// Why a file name tells no format.
    pub(crate) fn unknown_extension() -> String {
        format!(
            "the name must end in one of {}",
            Format::ALL.map(|format| format!(".{}", format.extension())).join(", ")
        )
    }

    /// What this format cannot hold of these games.
    fn losses(self, games: &[Game]) -> Vec<&'static str> {
        let any = |has: &dyn Fn(&Game) -> bool| games.iter().any(has);
        let altered = |clean: fn(&str) -> String| {
            any(&|game| {
                let GameInfo { names, event, date } = game.info();
                [&names.black, &names.white, event, date].into_iter().any(|text| clean(text) != *text)
            })
        };
        let (flat, bare) = (!matches!(self, Format::Save | Format::Sgf), self == Format::Transcript);
        let off_the_board = |game: &Game| {
            game.recorded_result().is_some_and(|result| {
                !game.final_position().is_over() || Some(result) != game.result_at(game.end())
            })
        };
        [
            ("variations", flat && any(&Game::has_variations)),
            ("comments", flat && any(&|game| !game.comments().is_empty())),
            ("names, events and dates", bare && any(&|game| *game.info() != GameInfo::default())),
            ("results that differ from the board", bare && any(&off_the_board)),
            ("brackets, semicolons and line breaks in names", self == Format::Ggf && altered(ggf::clean)),
            ("line breaks in names", self == Format::Pgn && altered(one_line)),
        ]
        .into_iter()
        .filter_map(|(what, lost)| lost.then_some(what))
        .collect()
    }
}

/// A file's bytes, and what the format could not hold.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Written {
    /// The whole file. Text is UTF-8.
    pub bytes: Vec<u8>,
    /// A sentence for the user, if something was left out.
    pub warning: Option<String>,
}

/// Writes games in a format.
pub fn write(format: Format, games: &[Game]) -> Result<Written, WriteError> {
    format.write_with_players(games, &ByColor::from_fn(|_| "human".to_owned()))
}

impl Format {
    /// Only a save records the players.
    pub(crate) fn write_with_players(
        self,
        games: &[Game],
        players: &ByColor<String>,
    ) -> Result<Written, WriteError> {
        let each = |write: fn(&Game) -> String| {
            games.iter().flat_map(|game| (write(game) + "\n").into_bytes()).collect()
        };
        let bytes = match (self, games) {
            (Format::Save, [game]) => save::encode(game, players)?,
            (Format::Save, _) => return Err(WriteError::NotOneGame(games.len())),
            (Format::Transcript, _) => transcript::write(games).into_bytes(),
            (Format::Ggf, _) => each(ggf::write),
            (Format::Sgf, _) => each(sgf::write),
            (Format::Pgn, _) => each(pgn::write),
        };
        let lost = self.losses(games);
        let warning = format!(
            "A .{} file cannot hold {}. A .sgf or .reversi file can.",
            self.extension(),
            lost.join(", or ")
        );
        Ok(Written { bytes, warning: (!lost.is_empty()).then_some(warning) })
    }
}

/// The current line with each move's side, and with its forced passes written out.
pub(super) fn plies_with_passes(game: &Game) -> impl Iterator<Item = (Color, Move)> {
    game.line().flat_map(|node| {
        let placed =
            game.placement(node).map(|(before, square)| (before.side_to_move(), Move::Place(square)));
        placed.into_iter().chain(game.passer(node).map(|side| (side, Move::Pass)))
    })
}
