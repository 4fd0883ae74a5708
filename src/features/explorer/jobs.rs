//! Looking up what is known of a position.

use std::collections::BTreeMap;

use bincode::{Decode, Encode};

use crate::app::{Job, JobError, JobResult, Lane, Worker};
use crate::board::{Position, Square};
use crate::features::common::imported_game::COLLECTIONS_LANE;
use crate::library::{Filter, Matches, Record, Sorting, StoreError};
use crate::openings::Candidate;

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(super) struct Explore {
    pub position: Position,
    pub filter: Filter,
    pub store_revision: u64,
}

#[derive(Clone, Debug, Encode, Decode)]
pub(crate) struct Exploration {
    pub position: Position,
    pub candidates: Vec<Candidate>,
    /// The user's results after each move.
    pub own: BTreeMap<Square, Record>,
    pub matches: Result<Matches, StoreError>,
}

impl Job for Explore {
    type Reply = Exploration;

    fn lane(&self) -> Lane {
        COLLECTIONS_LANE
    }

    fn run(self, Worker { platform, stop, .. }: Worker<Self>) -> JobResult<Self> {
        let Explore { position, filter, store_revision } = self;
        if stop() {
            return Err(JobError::Stopped);
        }
        let mut matches = platform.find_imported(&filter, Some(position));
        matches.iter_mut().for_each(|matches| matches.sort(Sorting::default()));
        // If the store fails, `matches` says so.
        let own = platform.own_results(position, store_revision).unwrap_or_default();
        Ok(Exploration { position, candidates: crate::openings::candidates(position), own, matches })
    }
}
