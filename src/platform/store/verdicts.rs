//! What searches have found: the tables of verdicts and of scores.

use rusqlite::{Row, params};

use super::database::Store;
use crate::board::{Position, Square};
use crate::eval::Score;
use crate::format::legal_prefix;
use crate::library::StoreError;
use crate::review::{Basis, Choice, Evidence, Judgement, Rating};
use crate::search::{Certainty, Stage};
use crate::words::line;

const CERTAINTIES: [Certainty; 4] =
    [Certainty::Rough, Certainty::Likely, Certainty::VeryLikely, Certainty::Full];

impl Store {
    /// `engine` is the [version](crate::review::Reviewer::version) of the reviewer that made it.
    pub fn keep_verdict(&mut self, engine: &str, judgement: &Judgement) -> Result<(), StoreError> {
        let Judgement { position, played, best, stage, basis, evidence, .. } = judgement;
        let (depth, certainty) = stage_columns(*stage);
        self.write(|database| {
            database
                .prepare_cached(
                    "INSERT OR REPLACE INTO verdicts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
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
                    *basis as u8,
                ])?;
            Ok(())
        })
    }

    /// The judgements that this version of the engine has made of these moves, with all their revisions.
    pub fn verdicts(&self, engine: &str, moves: &[(Position, Square)]) -> Result<Vec<Judgement>, StoreError> {
        self.read(|database| {
            let mut select = database
                .prepare_cached("SELECT * FROM verdicts WHERE position = ? AND played = ? AND engine = ?")?;
            let mut found = Vec::new();
            for &(position, played) in moves {
                let key = params![position.to_string(), played.to_string(), engine];
                for judgement in select.query_map(key, |row| Ok(judgement(position, row)))? {
                    found.extend(judgement?);
                }
            }
            Ok(found)
        })
    }

    /// Keeps each score unless its move has a deeper one already.
    pub fn keep_scores(
        &mut self,
        engine: &str,
        position: Position,
        ratings: &[Rating],
    ) -> Result<(), StoreError> {
        self.write(|database| {
            let mut insert = database.prepare_cached(
                "INSERT INTO scores VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
                 ON CONFLICT DO UPDATE SET depth = ?4, certainty = ?5, score = ?6, line = ?7
                 WHERE (ifnull(?5, 0), ifnull(?4, 0)) > (ifnull(certainty, 0), ifnull(depth, 0))",
            )?;
            for Rating { choice, stage } in ratings {
                let ((depth, certainty), square) = (stage_columns(*stage), choice.square.to_string());
                let (score, line) = (choice.score.hundredths(), line(&choice.line));
                insert.execute(params![
                    position.to_string(),
                    square,
                    engine,
                    depth,
                    certainty,
                    score,
                    line
                ])?;
            }
            Ok(())
        })
    }

    /// The stored scores of a position's moves. A row that makes no sense is left out.
    pub fn scores(&self, engine: &str, position: Position) -> Result<Vec<Rating>, StoreError> {
        let rating = |row: &Row| {
            let choice = choice(row.get("score").ok()?, &row.get::<_, String>("line").ok()?)?;
            let is_legal = legal_prefix(position, choice.line.iter().copied()).0 == choice.line.len();
            is_legal.then_some(Rating { choice, stage: stage_of(row)? })
        };
        self.read(|database| {
            let mut select =
                database.prepare_cached("SELECT * FROM scores WHERE position = ? AND engine = ?")?;
            let rows = select.query_map(params![position.to_string(), engine], |row| Ok(rating(row)))?;
            Ok(rows.filter_map(Result::transpose).collect::<Result<_, _>>()?)
        })
    }
}

/// The columns `depth` and `certainty`.
fn stage_columns(stage: Stage) -> (Option<u32>, Option<u32>) {
    match stage {
        Stage::Depth(depth) => (Some(depth), None),
        Stage::End(certainty) => (None, Some(certainty.percent())),
    }
}

fn stage_of(row: &Row) -> Option<Stage> {
    let percent: Option<u32> = row.get("certainty").ok()?;
    Some(match row.get("depth").ok()? {
        Some(depth) => Stage::Depth(depth),
        None => Stage::End(CERTAINTIES.into_iter().find(|certainty| Some(certainty.percent()) == percent)?),
    })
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
    let restored = Judgement::restore(
        position,
        main("played_score", "played_line")?,
        main("best_score", "best_line")?,
        stage_of(row)?,
        evidence,
    );
    Some(Judgement { basis: *Basis::ALL.get(usize::from(row.get::<_, u8>("basis").ok()?))?, ..restored? })
}
