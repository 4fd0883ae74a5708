//! Reading the games of a tournament.

use bincode::{Decode, Encode};
use jiff::ZonedDateTime;

use crate::app::{Job, JobResult, Lane, Worker};
use crate::features::common::imported_game::{as_stored, read_imported};
use crate::features::links::ReviewAll;
use crate::format::save::Save;
use crate::game::{Game, GameId};
use crate::library::{Catalogue, GameRef, round_order};
use crate::openings::DealtStarts;

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(super) enum ReadGames {
    /// Games of a file, each `None` if it is not legal. The user may have added to them in the store.
    Opened(Vec<Option<Game>>),
    Stored(Vec<GameId>),
    Imported(Catalogue, Vec<GameRef>),
}

impl ReadGames {
    pub fn new(games: ReviewAll, now: &ZonedDateTime) -> ReadGames {
        match games {
            ReviewAll::InFile(file, indices) => {
                let open = |index| Some(file.open(index, now, drop)?.for_store().game);
                ReadGames::Opened(indices.into_iter().map(open).collect())
            }
            ReviewAll::Stored(ids) => ReadGames::Stored(ids),
            ReviewAll::Imported(catalogue, games) => ReadGames::Imported(catalogue, games),
        }
    }
}

#[derive(Debug, Encode, Decode)]
pub(super) struct GamesRead {
    /// Each has its cursor at the end of the game proper.
    pub games: Vec<Save>,
    pub unreadable: usize,
}

impl GamesRead {
    pub fn in_round_order(mut self, starts: &DealtStarts) -> Vec<Save> {
        self.games.iter_mut().for_each(|save| starts.mark(&mut save.game));
        self.games.sort_by_cached_key(|save| round_order(&save.game));
        self.games
    }
}

impl Job for ReadGames {
    type Reply = GamesRead;

    fn lane(&self) -> Lane {
        Lane::Store
    }

    fn run(self, Worker { platform, .. }: Worker<Self>) -> JobResult<Self> {
        let (count, games): (_, Vec<_>) = match self {
            ReadGames::Opened(games) => {
                (games.len(), games.into_iter().flatten().map(|game| as_stored(platform, game)).collect())
            }
            // The list has the newest first.
            ReadGames::Stored(ids) => {
                (ids.len(), ids.iter().rev().filter_map(|&id| platform.game(id).ok()).collect())
            }
            ReadGames::Imported(catalogue, mut games) => {
                games.sort_by_key(|game| (game.volume, game.row));
                (games.len(), read_imported(platform, &catalogue, &games)?)
            }
        };
        Ok(GamesRead { unreadable: count - games.len(), games })
    }
}
