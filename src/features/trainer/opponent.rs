//! The person whom the filter names: what they play, and where they go wrong.

use std::sync::Arc;

use bincode::{Decode, Encode};

use crate::app::{Job, JobError, JobResult, Lane, Platform, Shared, Worker};
use crate::board::{Color, Square};
use crate::eval::Score;
use crate::game::Game;
use crate::library::{Filter, Sorting, StoreError};
use crate::openings::{Opponent, OpponentsMove};
use crate::review::Budget;

/// Older games say little about what someone plays now.
pub(super) const LATEST_GAMES: usize = 600;
/// So many of their moves are judged, the commonest first, and so many mistakes are listed.
const JUDGED_MOVES: usize = 160;
const MOST_SLIPS: usize = 12;
const LEAST_LOSS: Score = Score::new(250);
/// One blunder does not outweigh a mistake that is made again and again.
const LARGEST_LOSS: f64 = 8.0;

#[derive(Debug, Default, PartialEq, Encode, Decode)]
pub(crate) struct Dossier {
    pub opponent: Opponent,
    /// Their mistakes, by how often they are made and how much they lose.
    pub slips: Vec<Slip>,
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Slip {
    pub made: OpponentsMove,
    /// In how many games they were in that position.
    pub out_of: u32,
    pub loss: Score,
    pub better: Square,
    /// The best reply to it.
    pub answer: Option<Square>,
}

/// Reads a person's games, from the collections and from the user's own.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct StudyOpponent {
    /// Its colour is the opponent's.
    pub filter: Filter,
    side: Color,
    store_revision: u64,
}

impl StudyOpponent {
    /// The job for a user who has this side, if the filter names a player.
    pub fn against(own_side: Color, shared: &Shared) -> Option<StudyOpponent> {
        let filter = Filter { colour: Some(!own_side), ..shared.filter.for_statistics() };
        (!filter.player.is_empty()).then_some(StudyOpponent {
            filter,
            side: !own_side,
            store_revision: shared.store_revision,
        })
    }

    fn games(&self, platform: &mut dyn Platform) -> Result<Vec<Game>, StoreError> {
        let mut own = platform.list_games()?;
        own.retain(|listed| self.filter.passes(&listed.info.names, &listed.info.event, &listed.info.date));
        let own = own.iter().take(LATEST_GAMES).filter_map(|listed| platform.game(listed.identity.id).ok());
        let mut games: Vec<_> =
            own.map(|save| save.game).filter(|game| self.filter.admits_players_of(game)).collect();
        let mut found = platform.find_imported(&self.filter, None)?;
        found.without(games.iter().cloned());
        found.sort(Sorting::default());
        found.games.truncate(LATEST_GAMES - games.len());
        found.games.sort_by_key(|game| (game.volume, game.row));
        games.extend(platform.imported_games(&found.catalogue, &found.games)?);
        Ok(games)
    }
}

impl Job for StudyOpponent {
    type Reply = Arc<Dossier>;

    fn lane(&self) -> Lane {
        Lane::Worker("opponent")
    }

    fn run(self, Worker { platform, engines, stop, .. }: Worker<Self>) -> JobResult<Self> {
        let (mut opponent, reviewer, mut slips) = (Opponent::default(), engines.reviewer(true)?, Vec::new());
        self.games(platform)?.iter().for_each(|game| opponent.add(game, self.side));
        for made in opponent.commonest_moves().into_iter().take(JUDGED_MOVES) {
            let played = made.line[made.line.len() - 1];
            let judged =
                reviewer.judge_within(Budget::QUICK, made.position, played, stop).ok_or(JobError::Stopped)?;
            if judged.loss() >= LEAST_LOSS {
                let out_of = opponent.visits(made.position);
                slips.push(Slip {
                    made: made.clone(),
                    out_of,
                    loss: judged.loss(),
                    better: judged.best.square,
                    answer: judged.main_line().get(1).copied(),
                });
            }
        }
        let weight = |slip: &Slip| f64::from(slip.made.games) * slip.loss.discs().min(LARGEST_LOSS);
        slips.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        slips.truncate(MOST_SLIPS);
        Ok(Arc::new(Dossier { opponent, slips }))
    }
}
