//! The user's own mistakes as puzzles, and when each comes back.

use serde::{Deserialize, Serialize};

use super::day::Day;
use crate::board::{Position, Square, Symmetry};
use crate::review::{Judgement, KnownConcepts};

/// More from one game would mostly be the same mistake again.
const MOST_OF_A_GAME: usize = 3;

/// The days until it comes back, after being solved no, one, two or more times in a row.
const INTERVALS: [i32; 7] = [1, 3, 7, 16, 35, 80, 180];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub position: Position,
    pub played: Square,
    /// The best move, and what follows it.
    pub line: Vec<Square>,
}

/// A mistake as it is kept, under its position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct KeptMistake {
    /// The Unix time of its game.
    pub made: i64,
    pub played: String,
    pub line: String,
}

/// How a mistake or an opening line has gone when it was asked. One that has none is due.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Recall {
    pub due: Day,
    pub times: u32,
    streak: u32,
}

impl Mistake {
    /// The worst among the user's moves of one game that have a reason which the user can be told.
    pub fn worst_of(moves: &[&Judgement], known: KnownConcepts) -> Vec<Mistake> {
        let mut faults = moves.to_vec();
        faults.retain(|judged| judged.is_serious() || judged.calls_for_coach());
        faults.retain(|judged| judged.concept().is_some_and(|concept| known.contains(concept)));
        faults.sort_by(|a, b| b.damage().total_cmp(&a.damage()));
        let mistake = |judged: &Judgement| Mistake {
            position: judged.position,
            played: judged.played.square,
            line: judged.best.line.clone(),
        };
        faults.into_iter().take(MOST_OF_A_GAME).map(mistake).collect()
    }

    /// Rebuilds a stored mistake, unless its moves cannot be played.
    pub(super) fn restore(position: &str, kept: &KeptMistake) -> Option<Mistake> {
        let (position, played): (Position, Square) = (position.parse().ok()?, kept.played.parse().ok()?);
        let line = super::puzzle::read_squares(&kept.line).filter(|line| !line.is_empty())?;
        line.iter().try_fold(position, |position, &square| Some(position.play(square).ok()?.settled()))?;
        position.legal_moves().contains(played).then_some(Mistake { position, played, line })
    }

    /// The mistake as it is shown after this many times. It is never turned as in the game, nor as the time before.
    pub(super) fn turned(&self, times: u32) -> Mistake {
        let turns: Vec<_> =
            Symmetry::all().filter(|turn| Square::all().any(|it| turn.square(it) != it)).collect();
        let turn = turns[(self.played.index() + 3 * (times as usize % turns.len())) % turns.len()];
        Mistake {
            position: self.position.transformed(turn),
            played: turn.square(self.played),
            line: self.line.iter().map(|&square| turn.square(square)).collect(),
        }
    }
}

impl Recall {
    pub fn after(self, is_solved: bool, today: Day) -> Recall {
        let streak = if is_solved { self.streak.saturating_add(1) } else { 0 };
        let interval = INTERVALS[(streak as usize).min(INTERVALS.len() - 1)];
        Recall { due: Day(today.0 + interval), times: self.times.saturating_add(1), streak }
    }
}
