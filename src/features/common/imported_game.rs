//! Opening a game of a collection.

use bincode::{Decode, Encode};

use crate::app::{Context, Job, JobError, JobResult, Lane, OpenGame, Platform, Worker};
use crate::board::{ByColor, Position};
use crate::features::links::ReviewRequest;
use crate::format::save::Save;
use crate::game::{Game, Origin};
use crate::library::{Catalogue, GameRef, Matches, identify};
use crate::player::Seat;

/// Searches of the imported games have a lane of their own, so that the user's own games never wait for them.
pub(crate) const COLLECTIONS_LANE: Lane = Lane::Worker("collections");

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct FetchImportedGame {
    catalogue: Catalogue,
    game: GameRef,
    /// The position that the game was found by. It opens there.
    position: Option<Position>,
}

impl FetchImportedGame {
    /// The job for one row of a list.
    pub fn of_row(matches: &Matches, row: usize, position: Option<Position>) -> Option<FetchImportedGame> {
        Some(FetchImportedGame {
            catalogue: matches.catalogue.clone(),
            game: *matches.games.get(row)?,
            position,
        })
    }

    pub fn open_in_review(&self, save: Save, cx: &mut Context) {
        let mut open = OpenGame::from_store(save, |notice| cx.notify(notice));
        let empties = self.position.map(|position| position.empties());
        if let Some(node) =
            open.main_line().into_iter().find(|&node| empties == Some(open.game.position_at(node).empties()))
        {
            open.game.go_to(node);
        }
        cx.send(ReviewRequest::Open(Box::new(open)));
    }
}

impl Job for FetchImportedGame {
    type Reply = Save;

    fn lane(&self) -> Lane {
        COLLECTIONS_LANE
    }

    fn run(self, Worker { platform, .. }: Worker<Self>) -> JobResult<Self> {
        read_imported(platform, &self.catalogue, &[self.game])?.pop().ok_or(JobError::Stopped)
    }
}

/// Reads games of collections, each with the identity that it has among the user's games.
pub(crate) fn read_imported(
    platform: &mut dyn Platform,
    catalogue: &Catalogue,
    wanted: &[GameRef],
) -> Result<Vec<Save>, JobError> {
    let games = platform.imported_games(catalogue, wanted)?;
    let save = |(mut game, &at)| {
        identify(
            &mut game,
            None,
            Origin::Collection(catalogue.collection_of(at).name.clone()),
            &platform.now(),
        );
        as_stored(platform, game)
    };
    Ok(games.into_iter().zip(wanted).map(save).collect())
}

/// The user may have opened a game before, and added to it.
pub(crate) fn as_stored(platform: &mut dyn Platform, game: Game) -> Save {
    let stored = game.identity().and_then(|identity| platform.game(identity.id).ok());
    stored.unwrap_or(Save { game, players: ByColor::from_fn(|_| Seat::Human.to_string()) })
}
