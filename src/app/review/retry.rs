//! A second chance at a mistake.

use crate::app::open_game::OpenGame;
use crate::board::Square;
use crate::eval::Score;
use crate::game::{Game, NodeId, PlayError};
use crate::review::{Judgement, Verdicts};

/// A retry accepts a move that gives away less than both of these.
const ACCEPTED_DAMAGE: f64 = 0.05;
const ACCEPTED_LOSS: Score = Score::from_discs(3);

/// The cursor is just before the mistake, and attempts stay out of the tree.
pub(super) struct Retry {
    pub mistake: NodeId,
    answer: Answer,
}

#[derive(Clone, Copy)]
enum Answer {
    Awaited,
    Tried(Square),
    Revealed,
}

#[derive(Clone, Copy)]
pub(crate) enum Attempt<'a> {
    Open,
    Checking(Square),
    Right(&'a Judgement),
    Wrong(&'a Judgement),
    /// With the judgement of the mistake itself.
    Revealed(&'a Judgement),
}

impl Retry {
    pub fn new(mistake: NodeId) -> Retry {
        Retry { mistake, answer: Answer::Awaited }
    }

    pub fn tried(&self) -> Option<Square> {
        if let Answer::Tried(square) = self.answer { Some(square) } else { None }
    }

    pub fn reveal(&mut self) {
        self.answer = Answer::Revealed;
    }

    /// An attempt, or after a wrong one the way back to the position.
    pub fn click(&mut self, square: Square, game: &Game, verdicts: &Verdicts) -> Result<(), PlayError> {
        match self.attempt(game, verdicts) {
            Some(Attempt::Wrong(_)) => self.answer = Answer::Awaited,
            Some(Attempt::Open | Attempt::Revealed(_)) => {
                game.position().play(square)?;
                self.answer = Answer::Tried(square);
            }
            _ => {}
        }
        Ok(())
    }

    pub fn attempt<'a>(&self, game: &Game, verdicts: &'a Verdicts) -> Option<Attempt<'a>> {
        let original = verdicts.of(game, self.mistake)?;
        let is_accepted = |tried: &Judgement| {
            tried.played.square == original.best.square
                || (tried.damage() < ACCEPTED_DAMAGE && tried.loss() < ACCEPTED_LOSS)
        };
        Some(match self.answer {
            Answer::Awaited => Attempt::Open,
            Answer::Revealed => Attempt::Revealed(original),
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
