//! The trainer's jobs: the opponent's likely moves, suggested lines, and reading lines from a file.

use std::path::PathBuf;
use std::sync::Arc;

use bincode::{Decode, Encode};

use super::opponent::Dossier;
use crate::app::{Job, JobResult, Lane, Notice, Source, Worker};
use crate::board::{Color, Position, Square};
use crate::features::common::jobs::ADVICE_LANE;
use crate::format::Document;
use crate::human::Chances;
use crate::openings::{FileLines, OwnLine, Preparation};
use crate::tutor::MOST_LINES;
use crate::words::{Message, Phrase, message};

/// Asks how likely a tournament player is to choose each move.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(super) struct LikelyMoves(pub Position);

impl Job for LikelyMoves {
    type Reply = Chances;

    fn lane(&self) -> Lane {
        ADVICE_LANE
    }

    fn run(self, _: Worker<Self>) -> JobResult<Self> {
        Ok(crate::human::chances(self.0))
    }
}

/// Finds new lines for the user that begin with the moves of `stem`.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(super) struct SuggestLines {
    pub side: Color,
    pub stem: Vec<Square>,
    pub known: Preparation,
    /// The person whom the lines are against. Without one it has no games.
    pub dossier: Arc<Dossier>,
}

impl Job for SuggestLines {
    type Reply = Vec<OwnLine>;

    fn lane(&self) -> Lane {
        Lane::Worker("suggestions")
    }

    fn run(self, Worker { engines, stop, .. }: Worker<Self>) -> JobResult<Self> {
        let reviewer = engines.reviewer(true)?;
        let best_move = &mut |position| reviewer.best_move(position, stop);
        Ok(crate::openings::suggest(self.side, &self.stem, &self.known, &self.dossier.opponent, best_move))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct ReadLines {
    pub path: PathBuf,
    /// The lines are for this side, unless the file was exported for one.
    pub side: Color,
}

#[derive(Debug)]
pub(super) struct LinesRead {
    pub file: FileLines,
    /// Tells of the games in the file that could not be read.
    pub loss: Option<Message>,
}

impl Job for ReadLines {
    type Reply = Result<LinesRead, Notice>;

    fn lane(&self) -> Lane {
        Lane::ReadFile
    }

    fn run(self, worker: Worker<Self>) -> JobResult<Self> {
        let document = worker
            .platform
            .read_games(&self.path)
            .map_err(|error| Source::of_file(&self.path).refusal(error.cause));
        Ok(document.and_then(|document| lines_of(&document, self.side)))
    }
}

fn lines_of(document: &Document, side: Color) -> Result<LinesRead, Notice> {
    let mut file =
        FileLines::new(document.game(0).ok().as_ref().and_then(FileLines::side_of).unwrap_or(side));
    let mut losses: Vec<_> =
        document.unread().iter().filter(|line| line.is_loss()).map(Phrase::phrase).collect();
    for game in document.games() {
        match game {
            Ok(game) => file.add(&game),
            Err(cause) => losses.push(cause.phrase()),
        }
        if file.lines.len() > MOST_LINES {
            return Err(Notice::error(message!("lines-too-many", most = MOST_LINES)));
        }
    }
    Ok(LinesRead {
        file,
        loss: losses.first().map(|cause| message!("lines-unread", count = losses.len(), cause)),
    })
}
