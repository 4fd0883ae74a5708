//! Watching what a mistake leads to, and a second chance at it.

use crate::app::board_view::GHOSTS;
use crate::app::open_game::OpenGame;
use crate::board::Square;
use crate::game::{Game, NodeId, PlayError};
use crate::review::{Judgement, Verdicts};

/// The cursor is just before the mistake, and attempts stay out of the tree.
pub(super) struct Retry {
    pub mistake: NodeId,
    /// Whether it is a moment of the guided review, which is first watched.
    pub is_tour: bool,
    answer: Answer,
}

#[derive(Clone, Copy)]
enum Answer {
    /// So many discs of the mistake's line are on the board, and it is to be played out so far.
    Watching {
        shown: usize,
        until: usize,
    },
    Awaited,
    Tried(Square),
    Revealed,
}

#[derive(Clone, Copy)]
pub(crate) enum Attempt<'a> {
    /// With how many discs of its line are on the board.
    Watching(&'a Judgement, usize),
    Open,
    Checking(Square),
    Right(&'a Judgement),
    Wrong(&'a Judgement),
    /// With the judgement of the mistake itself.
    Revealed(&'a Judgement),
}

impl Retry {
    pub fn new(mistake: NodeId) -> Retry {
        Retry { mistake, is_tour: false, answer: Answer::Awaited }
    }

    pub fn watching(mistake: NodeId, judgement: &Judgement) -> Retry {
        Retry {
            mistake,
            is_tour: true,
            answer: Answer::Watching { shown: 0, until: watched_plies(judgement) },
        }
    }

    pub fn try_again(&mut self) {
        self.answer = Answer::Awaited;
    }

    pub fn is_playing_out(&self) -> bool {
        matches!(self.answer, Answer::Watching { shown, until } if shown < until)
    }

    pub fn tick(&mut self) {
        if let Answer::Watching { shown, until } = &mut self.answer {
            *shown = (*shown + 1).min(*until);
        }
    }

    /// Stops the line at so many discs.
    pub fn pause_at(&mut self, plies: usize, judgement: &Judgement) {
        let shown = plies.min(watched_plies(judgement));
        self.answer = Answer::Watching { shown, until: shown };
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
            Some(Attempt::Wrong(_) | Attempt::Watching(..)) => self.answer = Answer::Awaited,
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
        let is_accepted =
            |tried: &Judgement| tried.played.square == original.best.square || tried.passes_a_retry();
        Some(match self.answer {
            Answer::Watching { shown, .. } => Attempt::Watching(original, shown),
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

/// As far as the reason reaches, and at least to the reply.
fn watched_plies(judgement: &Judgement) -> usize {
    judgement.reasons.first().map_or(GHOSTS, |reason| reason.plies.max(2)).min(judgement.played.line.len())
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
