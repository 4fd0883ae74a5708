//! What Play knows besides the game itself, which the shell owns.

use std::iter::successors;
use std::time::Duration;

use super::clock::{ClockFace, Stopwatch, has_clock};
use crate::app::{Go, OpenGame, Shared};
use crate::board::{Color, Position, Square};
use crate::game::NodeId;
use crate::player::{PlayerSpec, Seat};
use crate::review::{Judgement, Praise};

/// Whether the game goes on, or what it waits for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum GameFlow {
    #[default]
    Running,
    /// A random opening is being drawn.
    Dealing,
    /// The coach is to check the person's move at the cursor, and holds the game if it is a blunder.
    Coaching,
    /// The player is looking through the game.
    Paused,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum HintState {
    Wanted,
    Found(Square, Praise),
}

/// A computer's move that waits for the discs of the last move to stop turning.
pub(super) struct HeldMove {
    pub position: Position,
    pub seat: Seat,
    pub square: Square,
    pub thinking_time: Duration,
}

#[derive(Default)]
pub(crate) struct Play {
    /// The [number](crate::app::Shared::games) of the game in play that the other fields are about.
    pub(super) game_number: u64,
    pub(super) flow: GameFlow,
    /// The hint for the position at the cursor.
    pub(super) hint: Option<HintState>,
    pub(super) held_move: Option<HeldMove>,
    /// Whether the player has told the computer to move now.
    pub(super) is_hurried: bool,
    pub(super) stopwatch: Stopwatch,
}

impl Play {
    /// Whose turn it is, unless the game waits.
    pub(super) fn seat_to_move<'a>(&self, shared: &'a Shared) -> Option<&'a Seat> {
        let open = shared.games.in_play();
        let waits = matches!(self.flow, GameFlow::Paused | GameFlow::Dealing) || self.coach_holds(shared);
        (!waits && open.game.result().is_none()).then(|| &open.seats[open.game.position().side_to_move()])
    }

    /// The computer player of our own that is to move now.
    pub fn computer_to_move<'a>(&self, shared: &'a Shared) -> Option<&'a PlayerSpec> {
        if let Seat::Computer(spec) = self.seat_to_move(shared)? { Some(spec) } else { None }
    }

    /// Whether a click on the board makes a move. While the computer is paused, a person may move for it.
    pub(super) fn accepts_moves(&self, open: &OpenGame) -> bool {
        let may_move = self.flow == GameFlow::Paused || open.is_human(open.game.position().side_to_move());
        may_move && self.flow != GameFlow::Dealing && open.game.result().is_none()
    }

    /// Whether the computer or a clock is waiting for "Play from here".
    pub fn is_paused(&self, open: &OpenGame) -> bool {
        self.flow == GameFlow::Paused
            && open.game.result().is_none()
            && (open.has_computer() || has_clock(open))
    }

    pub fn clock(&self, side: Color, shared: &Shared) -> Option<ClockFace> {
        self.stopwatch.face(side, shared.games.in_play())
    }

    fn coached_move(&self, shared: &Shared) -> Option<(Position, Square)> {
        let game = &shared.games.in_play().game;
        game.placement(game.cursor()).filter(|_| self.flow == GameFlow::Coaching && shared.settings.coach)
    }

    /// The move that the coach has yet to judge.
    pub(super) fn unchecked_move(&self, shared: &Shared) -> Option<(Position, Square)> {
        self.coached_move(shared).filter(|&placement| shared.verdicts.get(placement).is_none())
    }

    pub(super) fn coach_holds(&self, shared: &Shared) -> bool {
        self.unchecked_move(shared).is_some() || self.coach_offer(shared).is_some()
    }

    /// What the coach likes about the user's latest move.
    pub(super) fn coach_praise(&self, shared: &Shared) -> Option<(Square, Praise)> {
        let open = Some(shared.games.in_play()).filter(|_| shared.settings.coach)?;
        let mut latest = open
            .game
            .ancestry(open.game.cursor())
            .take(2)
            .filter_map(|node| open.game.chosen_placement(node));
        let judgement =
            shared.verdicts.get(latest.find(|(before, _)| open.is_human(before.side_to_move()))?)?;
        Some((judgement.played.square, judgement.praise(shared.known_concepts())?))
    }

    /// The blunder that the coach offers to take back.
    pub fn coach_offer<'a>(&self, shared: &'a Shared) -> Option<&'a Judgement> {
        shared.verdicts.get(self.coached_move(shared)?).filter(|judgement| judgement.calls_for_coach())
    }
}

/// The side that Resign is for: the person who plays a computer, or else the person to move.
pub(super) fn resigning_side(open: &OpenGame) -> Option<Color> {
    let side = open.sole_human().unwrap_or(open.game.position().side_to_move());
    (open.is_human(side) && open.game.result().is_none()).then_some(side)
}

/// The node that a step leads to. Against a computer, undo and redo go from one of the person's turns to the next.
pub(super) fn step_target(open: &OpenGame, go: Go) -> Option<NodeId> {
    let (game, cursor) = (&open.game, open.game.cursor());
    let is_decision = |node: &NodeId| {
        open.is_human(game.position_at(*node).side_to_move()) && game.result_at(*node).is_none()
    };
    match (go, open.sole_human()) {
        // Undoing a resignation is one step, whoever is to move.
        (Go::Undo, Some(_)) if game.square(cursor).is_some() => {
            game.ancestry(cursor).skip(1).find(is_decision)
        }
        (Go::Redo, Some(_)) => {
            let mut ahead = successors(game.chosen_child(cursor), |&node| game.chosen_child(node));
            ahead.find(is_decision).or(Go::End.target(game))
        }
        _ => go.target(game),
    }
}
