//! The judgements that have been made, and which of them hold in one game.
//!
//! Each move is first judged by itself. Then, from the end of the game back, a move whose score is not that of the
//! position after it is judged again, with that score.

use std::collections::HashMap;

use super::hindsight::Hindsight;
use super::judgement::{Basis, Judgement};
use crate::board::{Position, Square};
use crate::eval::Score;
use crate::game::{Game, NodeId};

type Placement = (Position, Square);

#[derive(Clone, Debug, Default)]
pub(crate) struct Verdicts {
    /// The deepest judgements by position and move, so that they serve every line and variation that comes there.
    first: HashMap<Placement, Judgement>,
    /// Games that go on differently give one move different scores.
    revised: HashMap<(Placement, Score), Judgement>,
    /// The scores that moves have in the line that is followed, where those are revised ones.
    in_force: HashMap<Placement, Score>,
    due: Option<Hindsight>,
}

impl Verdicts {
    pub fn insert(&mut self, judgement: Judgement) {
        let placement = (judgement.position, judgement.played.square);
        let is_known_better = |old: &Judgement| {
            (old.is_exact(), old.basis, old.stage) > (judgement.is_exact(), judgement.basis, judgement.stage)
        };
        if judgement.basis == Basis::Hindsight {
            self.revised.insert((placement, judgement.played.score), judgement);
        } else if !self.first.get(&placement).is_some_and(is_known_better) {
            self.first.insert(placement, judgement);
        }
    }

    /// The deepest judgement of a move by itself, whatever followed it in a game.
    pub fn unrevised(&self, placement: Placement) -> Option<&Judgement> {
        self.first.get(&placement)
    }

    pub fn get(&self, placement: Placement) -> Option<&Judgement> {
        match self.in_force.get(&placement) {
            Some(&score) => self.revised.get(&(placement, score)),
            None => self.first.get(&placement),
        }
    }

    /// The judgement of the move that leads to a node, unless that was given.
    pub fn of(&self, game: &Game, node: NodeId) -> Option<&Judgement> {
        self.get(game.chosen_placement(node)?)
    }

    /// Puts in force the revisions that the line to `end` calls for, as far back as they have been made.
    pub fn follow(&mut self, game: &Game, end: NodeId) {
        self.in_force.clear();
        self.due = None;
        let mut next = None;
        for placement in game.ancestry(end).filter_map(|node| game.chosen_placement(node)) {
            let Some(mut judgement) = self.first.get(&placement) else { return };
            if let Some(hindsight) = next.and_then(|next| Hindsight::against(judgement, next)) {
                let score = hindsight.played.score;
                match self.revised.get(&(placement, score)).filter(|it| hindsight.has_led_to(it)) {
                    Some(revised) => judgement = revised,
                    None => return self.due = Some(hindsight),
                }
                self.in_force.insert(placement, score);
            }
            next = Some(judgement);
        }
    }

    /// The revision that the line which is followed needs next.
    pub fn due(&self) -> Option<&Hindsight> {
        self.due.as_ref()
    }
}
