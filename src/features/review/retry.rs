//! Watching what a mistake leads to, and a second chance at it.

use crate::app::OpenGame;
use crate::board::Square;
use crate::features::common::demonstration::{Demonstration, Shown};
use crate::game::{Game, NodeId, PlayError};
use crate::review::{Judgement, Verdicts};

/// Why a move is being looked at, which decides what comes after it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Occasion {
    /// It is a moment of the guided review, which is first watched.
    Tour,
    /// It is one of the mistakes that are tried again in turn.
    Retries,
    /// The player has asked to see this one played out.
    Look,
}

/// The cursor is just before the move, and neither attempts nor demonstrations go into the tree.
pub(super) struct Retry {
    pub mistake: NodeId,
    pub occasion: Occasion,
    /// Whether the player has found or been shown the better move.
    is_answered: bool,
    answer: Answer,
}

#[derive(Clone, Copy)]
enum Answer {
    Watching(Demonstration),
    Awaited,
    Tried(Square),
}

#[derive(Clone, Copy)]
pub(crate) enum Attempt<'a> {
    Watching { judgement: &'a Judgement, demonstration: Demonstration, is_answered: bool },
    Open,
    Checking(Square),
    Right(&'a Judgement),
    Wrong(&'a Judgement),
}

impl Attempt<'_> {
    /// Whether there is nothing left to find.
    pub fn is_done(self) -> bool {
        matches!(self, Attempt::Right(_) | Attempt::Watching { is_answered: true, .. })
    }
}

impl Retry {
    pub fn new(mistake: NodeId, judgement: &Judgement, occasion: Occasion) -> Retry {
        let answer = match occasion {
            Occasion::Retries => Answer::Awaited,
            Occasion::Tour | Occasion::Look => Answer::Watching(Demonstration::new(judgement, Shown::Played)),
        };
        Retry { mistake, occasion, is_answered: occasion == Occasion::Look || !judgement.is_fault(), answer }
    }

    pub fn try_again(&mut self) {
        self.answer = Answer::Awaited;
    }

    pub fn awaits_tick(&self) -> bool {
        matches!(self.answer, Answer::Watching(demonstration) if demonstration.awaits_tick())
    }

    pub fn demonstration(&mut self) -> Option<&mut Demonstration> {
        if let Answer::Watching(demonstration) = &mut self.answer { Some(demonstration) } else { None }
    }

    /// Plays out the mistake or the better move, from the start.
    pub fn watch(&mut self, which: Shown, game: &Game, verdicts: &Verdicts) {
        let Some(original) = verdicts.of(game, self.mistake) else { return };
        self.is_answered |=
            which == Shown::Better || self.attempt(game, verdicts).is_some_and(Attempt::is_done);
        self.answer = Answer::Watching(Demonstration::new(original, which));
    }

    pub fn tried(&self) -> Option<Square> {
        if let Answer::Tried(square) = self.answer { Some(square) } else { None }
    }

    /// An attempt, or after a wrong one the way back to the position.
    pub fn click(&mut self, square: Square, game: &Game, verdicts: &Verdicts) -> Result<(), PlayError> {
        match self.attempt(game, verdicts) {
            Some(Attempt::Wrong(_) | Attempt::Watching { is_answered: false, .. }) => {
                self.answer = Answer::Awaited
            }
            Some(Attempt::Open) => {
                game.position().play(square)?;
                self.answer = Answer::Tried(square);
            }
            _ => {}
        }
        Ok(())
    }

    pub fn attempt<'a>(&self, game: &Game, verdicts: &'a Verdicts) -> Option<Attempt<'a>> {
        let original = verdicts.of(game, self.mistake)?;
        let is_accepted =
            |tried: &Judgement| tried.played.square == original.best.square || tried.passes_a_retry();
        Some(match self.answer {
            Answer::Watching(demonstration) => {
                Attempt::Watching { judgement: original, demonstration, is_answered: self.is_answered }
            }
            Answer::Awaited => Attempt::Open,
            Answer::Tried(square) => match verdicts.get((game.position(), square)) {
                None => Attempt::Checking(square),
                Some(tried) if is_accepted(tried) => Attempt::Right(tried),
                Some(tried) => Attempt::Wrong(tried),
            },
        })
    }
}

fn marked<'a>(open: &OpenGame, verdicts: &'a Verdicts) -> Vec<(NodeId, &'a Judgement)> {
    let judged = open.main_line().into_iter().filter_map(|node| Some((node, verdicts.of(&open.game, node)?)));
    judged.filter(|(_, judgement)| judgement.mark.is_some()).collect()
}

/// The marked moves of the game proper, in order.
pub(super) fn mistakes(open: &OpenGame, verdicts: &Verdicts) -> Vec<NodeId> {
    marked(open, verdicts).into_iter().map(|(node, _)| node).collect()
}

/// The human's mistakes and blunders, or both sides' if there was no sole human. With none, the inaccuracies.
pub(super) fn targets(open: &OpenGame, verdicts: &Verdicts) -> Vec<NodeId> {
    let mut own = marked(open, verdicts);
    own.retain(|(_, judgement)| open.sole_human().is_none_or(|human| judgement.side() == human));
    if own.iter().any(|(_, judgement)| judgement.is_serious()) {
        own.retain(|(_, judgement)| judgement.is_serious());
    }
    own.into_iter().map(|(node, _)| node).collect()
}
