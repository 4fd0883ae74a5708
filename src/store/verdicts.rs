//! The table of verdicts.

use rusqlite::{OptionalExtension, Row, params};

use super::database::Store;
use super::error::StoreError;
use crate::board::{Position, Square};
use crate::eval::Score;
use crate::review::{Choice, Judgement};
use crate::search::{Certainty, Stage};
use crate::words::line;

const CERTAINTIES: [Certainty; 4] =
    [Certainty::Rough, Certainty::Likely, Certainty::VeryLikely, Certainty::Full];

impl Store {
    /// `engine` is the [version](crate::review::Reviewer::version) of the reviewer that made it.
    pub fn keep_verdict(&mut self, engine: &str, judgement: &Judgement) -> Result<(), StoreError> {
        let Judgement { position, played, best, stage, .. } = judgement;
        let (depth, certainty) = match *stage {
            Stage::Depth(depth) => (Some(depth), None),
            Stage::End(certainty) => (None, Some(certainty.percent())),
        };
        self.write(|database| {
            database
                .prepare_cached("INSERT OR REPLACE INTO verdicts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")?
                .execute(params![
                    position.to_string(),
                    played.square.to_string(),
                    engine,
                    depth,
                    certainty,
                    played.score.hundredths(),
                    line(played.line.iter().copied()),
                    best.score.hundredths(),
                    line(best.line.iter().copied()),
                ])?;
            Ok(())
        })
    }

    /// Those of the moves that this version of the engine has judged.
    pub fn verdicts(&self, engine: &str, moves: &[(Position, Square)]) -> Result<Vec<Judgement>, StoreError> {
        self.read(|database| {
            let mut select = database
                .prepare_cached("SELECT * FROM verdicts WHERE position = ? AND played = ? AND engine = ?")?;
            let mut found = Vec::new();
            for &(position, played) in moves {
                let key = params![position.to_string(), played.to_string(), engine];
                let judgement = select.query_row(key, |row| Ok(judgement(position, row))).optional()?;
                found.extend(judgement.flatten());
            }
            Ok(found)
        })
    }
}

/// A row that makes no sense is as good as none: the move is judged again.
fn judgement(position: Position, row: &Row) -> Option<Judgement> {
    let choice = |score: &str, line: &str| {
        let squares = row.get::<_, String>(line).ok()?;
        let line: Vec<Square> = squares.split(' ').map(str::parse).collect::<Result<_, _>>().ok()?;
        let hundredths: i16 = row.get(score).ok()?;
        Some(Choice { square: *line.first()?, score: Score::new(hundredths.into()), line })
    };
    let percent: Option<u32> = row.get("certainty").ok()?;
    let stage = match row.get("depth").ok()? {
        Some(depth) => Stage::Depth(depth),
        None => Stage::End(CERTAINTIES.into_iter().find(|certainty| Some(certainty.percent()) == percent)?),
    };
    Judgement::restore(
        position,
        choice("played_score", "played_line")?,
        choice("best_score", "best_line")?,
        stage,
    )
}
