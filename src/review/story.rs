//! A game from one side's point of view: how it was won or lost, and what there is to learn from it.

use super::concept::Concept;
use super::habits::costliest;
use super::judgement::{Company, Judgement};
use super::phase::Phase;
use super::reason::safe_move_count;
use super::report::Report;
use crate::board::{Color, Squares};
use crate::eval::Score;
use crate::game::{Ending, Game, NodeId};
use crate::words::{Message, Phrase, message};

const MOMENTS: usize = 3;
/// An estimate within this of zero is a level game.
const LEVEL: Score = Score::from_discs(3);
/// A move that loses less than this, and earns no mark, decides nothing by itself.
const DECISIVE_LOSS: Score = Score::from_discs(4);
/// Below each accuracy, a player is still learning the ideas of the first and of the second difficulty.
const STAGES_OF_LEARNING: [u32; 2] = [55, 72];

pub(crate) struct Story<'a> {
    pub side: Color,
    pub plot: Plot<'a>,
    /// The side's most instructive mistakes, in the order of the game.
    pub moments: Vec<(NodeId, &'a Judgement)>,
    /// Its best move that few would have found.
    pub find: Option<(NodeId, &'a Judgement)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Plot<'a> {
    NoMoves,
    /// With the side that is ahead.
    Unfinished(Option<Color>),
    /// With the last move by which this side let a win go.
    Drawn(Option<&'a Judgement>),
    Decided {
        winner: Color,
        cause: Cause<'a>,
    },
}

/// What the loser did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cause<'a> {
    /// It gave corners away, and the winner has so many.
    Corners(usize),
    /// It ran out of safe moves and so had to give corners away, and the winner has so many.
    Squeezed(usize),
    /// After this move it was never level again.
    Move(&'a Judgement),
    /// Small losses, and most of them of this kind.
    Drift(Option<Concept>),
    /// It was behind from its first move on, and never had a chance.
    Start,
    /// It was not behind on the board.
    OffTheBoard(Ending),
}

fn is_behind(judgement: &Judgement, score: Score) -> bool {
    score < if judgement.is_exact() { Score::ZERO } else { -LEVEL }
}

fn is_ahead(judgement: &Judgement, score: Score) -> bool {
    is_behind(judgement, -score)
}

/// Whether every move offered a corner, while much of the game was still to come.
fn was_squeezed(judgement: &Judgement) -> bool {
    Phase::of(judgement.position) != Phase::Ending
        && safe_move_count(judgement.position, judgement.side()) == 0
}

impl<'a> Report<'a> {
    /// `end` is the last node of the line, every move of which must have been judged.
    pub fn story(&self, game: &Game, end: NodeId, side: Color) -> Story<'a> {
        let plot = self.plot(game, end, side);
        let finds =
            self.moves_of(side).filter(|(_, judgement)| judgement.company() == Some(Company::RareFind));
        let find = finds.max_by_key(|(_, judgement)| judgement.evidence.would_err);
        Story { side, plot, moments: self.moments(side, plot), find }
    }

    fn plot(&self, game: &Game, end: NodeId, side: Color) -> Plot<'a> {
        let Some(&(_, last)) = self.moves.last() else { return Plot::NoMoves };
        let score_of = |side| if last.side() == side { last.played.score } else { -last.played.score };
        let leader = Color::BOTH.into_iter().find(|&side| is_ahead(last, score_of(side)));
        let stated = game.stated().filter(|&(node, _)| node == end).map(|(_, result)| result);
        let Some(result) = stated.or(game.result_at(end)) else { return Plot::Unfinished(leader) };
        let Some(winner) = result.winner else {
            let spoils = |it: &&Judgement| {
                is_ahead(it, it.best.score) && !is_ahead(it, it.played.score) && it.is_fault()
            };
            return Plot::Drawn(self.moves_of(side).map(|(_, judgement)| judgement).rfind(spoils));
        };
        let cause = if leader == Some(winner) {
            self.cause(!winner, (game.position_at(end).discs(winner) & Squares::CORNERS).len())
        } else {
            Cause::OffTheBoard(result.ending)
        };
        Plot::Decided { winner, cause }
    }

    fn cause(&self, loser: Color, corners_lost: usize) -> Cause<'a> {
        let own = || self.moves_of(loser).map(|(_, judgement)| judgement);
        let gifts = own().filter(|judgement| judgement.gives_corner() || judgement.offers_corner()).count();
        let is_rout = corners_lost == 4 && self.stage_of_learning(loser) < 3;
        if corners_lost >= 3 && gifts >= 1 && (gifts >= 3 || is_rout || self.stage_of_learning(loser) == 1) {
            return Cause::Corners(corners_lost);
        }
        match own().rfind(|judgement| !is_behind(judgement, judgement.best.score)) {
            Some(turn) if turn.mark.is_some() || turn.loss() >= DECISIVE_LOSS => Cause::Move(turn),
            None if own().all(|judgement| !judgement.is_fault()) => Cause::Start,
            _ if corners_lost >= 3 && own().any(was_squeezed) => Cause::Squeezed(corners_lost),
            _ => Cause::Drift(costliest(own()).first().map(|&(concept, _)| concept)),
        }
    }

    /// From 1 to 3, as [`Concept::difficulty`].
    fn stage_of_learning(&self, side: Color) -> u8 {
        let accuracy = self.summary(side).accuracy;
        1 + STAGES_OF_LEARNING.into_iter().filter(|&least| accuracy >= least).count() as u8
    }

    fn moments(&self, side: Color, plot: Plot) -> Vec<(NodeId, &'a Judgement)> {
        let stage = self.stage_of_learning(side);
        let lost_by_corners =
            matches!(plot, Plot::Decided { winner, cause: Cause::Corners(_) } if winner != side);
        let worth = |judgement: &Judgement| {
            let mut worth = 40.0 * judgement.damage() + judgement.loss().discs().min(20.0);
            // A beginner's corners count even in a lost position, where they cost few discs and no chances.
            if (stage == 1 || lost_by_corners) && (judgement.gives_corner() || judgement.offers_corner()) {
                worth = 30.0 + 2.0 * worth;
            }
            let too_hard =
                judgement.concept().map_or(2, |concept| concept.difficulty().saturating_sub(stage));
            let is_decisive =
                matches!(plot, Plot::Decided { cause: Cause::Move(turn), .. } if turn == judgement);
            let is_common = judgement.company() == Some(Company::CommonError);
            worth * 0.55_f64.powi(i32::from(too_hard) + i32::from(is_common))
                + if is_decisive { 100.0 } else { 0.0 }
        };
        let mut faults: Vec<_> = self.moves_of(side).filter(|(_, judgement)| judgement.is_fault()).collect();
        let mut chosen: Vec<(NodeId, &Judgement)> = Vec::new();
        while chosen.len() < MOMENTS {
            // The same better move, missed again, teaches nothing new, and the same idea less than another.
            faults
                .retain(|(_, fault)| chosen.iter().all(|(_, taken)| taken.best.square != fault.best.square));
            let fresh = |fault: &Judgement| {
                let repeats = chosen.iter().filter(|(_, taken)| taken.concept() == fault.concept()).count();
                worth(fault) * 0.7_f64.powi(repeats as i32)
            };
            let Some(&next) = faults.iter().max_by(|(_, a), (_, b)| fresh(a).total_cmp(&fresh(b))) else {
                break;
            };
            chosen.push(next);
        }
        chosen.sort_by_key(|&(node, _)| node);
        chosen
    }
}

impl Story<'_> {
    /// One sentence without a numeral. With `is_reader` the side is addressed as "you".
    pub fn headline(&self, is_reader: bool) -> Message {
        let (who, opponent) =
            (if is_reader { message!("player-you") } else { self.side.phrase() }, !self.side);
        let (winner, cause) = match self.plot {
            Plot::NoMoves => return message!("story-no-moves"),
            Plot::Unfinished(None) => return message!("story-level-so-far"),
            Plot::Unfinished(Some(leader)) => return message!("story-ahead-so-far", leader),
            Plot::Drawn(None) => return message!("story-drawn"),
            Plot::Drawn(Some(slip)) => return message!("story-win-let-go", who, slip = told(slip)),
            Plot::Decided { winner, cause } => (winner, cause),
        };
        let fault = |concept: Concept| message!("fault", concept = concept.name());
        let had_lead = |turn: &Judgement| is_ahead(turn, turn.best.score);
        match (winner == self.side, cause) {
            (false, Cause::Corners(count)) => message!("story-lost-corners", who, opponent, count),
            (false, Cause::Squeezed(count)) => message!("story-lost-squeezed", who, opponent, count),
            (false, Cause::Move(turn)) if had_lead(turn) => {
                message!("story-lost-lead", who, slip = told(turn))
            }
            (false, Cause::Move(turn)) => message!("story-lost-level", who, slip = told(turn)),
            (false, Cause::Drift(Some(concept))) => {
                message!("story-lost-slowly-by", who, fault = fault(concept))
            }
            (false, Cause::Drift(None)) => message!("story-lost-slowly", who),
            (false, Cause::Start) => message!("story-lost-from-start", who),
            (true, Cause::Corners(count)) => message!("story-won-corners", who, opponent, count),
            (true, Cause::Squeezed(count)) => message!("story-won-squeezing", who, opponent, count),
            (true, Cause::Move(turn)) if had_lead(turn) => {
                message!("story-won-from-behind", who, opponent, slip = told(turn))
            }
            (true, Cause::Move(turn)) => message!("story-won-level", who, opponent, slip = told(turn)),
            (true, Cause::Drift(_) | Cause::Start) => message!("story-won-slowly", who),
            (_, Cause::OffTheBoard(Ending::Resignation)) => message!("story-resigned-early", loser = !winner),
            (_, Cause::OffTheBoard(Ending::Time)) => message!("story-lost-on-time", loser = !winner),
            (_, Cause::OffTheBoard(_)) => message!("story-awarded", winner),
        }
    }
}

/// When a move was made, and what was wrong with it.
fn told(judgement: &Judgement) -> Message {
    let (phase, square) = (Phase::of(judgement.position).name(), judgement.played.square);
    let Some(reason) = judgement.reasons.first() else { return message!("slip", phase, square) };
    let concept = reason.concept.name();
    let fault =
        if reason.fact.is_about_best() { message!("oversight", concept) } else { message!("fault", concept) };
    message!("slip-by", phase, square, fault)
}
