//! The table of verdicts.

use rusqlite::{OptionalExtension, Row, params};

use super::database::Store;
use super::error::StoreError;
use crate::board::{Position, Square};
use crate::eval::Score;
use crate::review::{Choice, Evidence, Judgement};
use crate::search::{Certainty, Stage};
use crate::words::line;

const CERTAINTIES: [Certainty; 4] =
    [Certainty::Rough, Certainty::Likely, Certainty::VeryLikely, Certainty::Full];

impl Store {
    /// `engine` is the [version](crate::review::Reviewer::version) of the reviewer that made it.
    pub fn keep_verdict(&mut self, engine: &str, judgement: &Judgement) -> Result<(), StoreError> {
        let Judgement { position, played, best, stage, evidence, .. } = judgement;
        let (depth, certainty) = match *stage {
            Stage::Depth(depth) => (Some(depth), None),
            Stage::End(certainty) => (None, Some(certainty.percent())),
        };
        self.write(|database| {
            database
                .prepare_cached(
                    "INSERT OR REPLACE INTO verdicts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                )?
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
                    lines_text(&evidence.after_played),
                    lines_text(&evidence.after_best),
                    evidence.would_err,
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

fn lines_text(choices: &[Choice]) -> String {
    let text = |choice: &Choice| format!("{} {}\n", choice.score.hundredths(), line(&choice.line));
    choices.iter().map(text).collect()
}

fn choice(hundredths: i16, squares: &str) -> Option<Choice> {
    let line: Vec<Square> = squares.split(' ').map(str::parse).collect::<Result<_, _>>().ok()?;
    Some(Choice { square: *line.first()?, score: Score::new(hundredths.into()), line })
}

/// A row that makes no sense is as good as none: the move is judged again.
fn judgement(position: Position, row: &Row) -> Option<Judgement> {
    let text = |column: &str| row.get::<_, String>(column).ok();
    let main = |score: &str, line: &str| choice(row.get(score).ok()?, &text(line)?);
    let lines = |column: &str| -> Option<Vec<Choice>> {
        let parse = |line: &str| {
            line.split_once(' ').and_then(|(score, squares)| choice(score.parse().ok()?, squares))
        };
        text(column)?.lines().map(parse).collect()
    };
    let evidence = Evidence {
        after_played: lines("after_played")?,
        after_best: lines("after_best")?,
        would_err: row.get("would_err").ok()?,
    };
    let percent: Option<u32> = row.get("certainty").ok()?;
    let stage = match row.get("depth").ok()? {
        Some(depth) => Stage::Depth(depth),
        None => Stage::End(CERTAINTIES.into_iter().find(|certainty| Some(certainty.percent()) == percent)?),
    };
    Judgement::restore(
        position,
        main("played_score", "played_line")?,
        main("best_score", "best_line")?,
        stage,
        evidence,
    )
}
