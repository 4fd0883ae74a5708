//! Writes games in a format: all at once, or one at a time.

use super::error::WriteError;
use super::kind::Format;
use super::losses::Losses;
use super::{ggf, pgn, save, sgf, transcript};
use crate::board::{ByColor, Position};
use crate::game::Game;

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
    format.write_with_players(games, &humans())
}

fn humans() -> ByColor<String> {
    ByColor::from_fn(|_| "human".to_owned())
}

impl Format {
    /// Writes games together with their players, whom only a save records.
    pub(crate) fn write_with_players(
        self,
        games: &[Game],
        players: &ByColor<String>,
    ) -> Result<Written, WriteError> {
        let (mut exporter, mut bytes) = (Exporter::new(self, games.len(), Some(players))?, Vec::new());
        for game in games {
            bytes.extend(exporter.encode(game)?);
        }
        Ok(Written { bytes, warning: exporter.losses().map(Losses::to_string) })
    }
}

/// Gives a file's bytes game by game, so that a file of any length takes the memory of one.
pub(crate) struct Exporter {
    players: ByColor<String>,
    losses: Losses,
    /// Where the game before ended, which a transcript must not seem to continue.
    previous_end: Option<Position>,
}

impl Exporter {
    /// Prepares to write this many games. Only a save records the players, who are people unless they are given.
    pub fn new(
        format: Format,
        count: usize,
        players: Option<&ByColor<String>>,
    ) -> Result<Exporter, WriteError> {
        if format == Format::Save && count != 1 {
            return Err(WriteError::NotOneGame(count));
        }
        let players = players.cloned().unwrap_or_else(humans);
        Ok(Exporter { players, losses: Losses::none(format), previous_end: None })
    }

    /// The bytes of the next game.
    pub fn encode(&mut self, game: &Game) -> Result<Vec<u8>, WriteError> {
        self.losses.add(game);
        let text = match self.losses.format {
            Format::Save => return save::encode(game, &self.players),
            Format::Transcript => transcript::write(game, self.previous_end.replace(game.final_position())),
            Format::Ggf => ggf::write(game),
            Format::Sgf => sgf::write(game),
            Format::Pgn => pgn::write(game),
        };
        Ok((text + "\n").into_bytes())
    }

    /// What has been left out so far, if anything has.
    pub fn losses(&self) -> Option<&Losses> {
        Some(&self.losses).filter(|losses| !losses.kinds.is_empty())
    }
}
