//! A game from one side's point of view: how it was won or lost, and what there is to learn from it.

use super::concept::{Concept, KnownConcepts};
use super::habits::costliest;
use super::judgement::{Company, Judgement};
use super::phase::Phase;
use super::reason::safe_moves;
use super::report::Report;
use crate::board::{Color, Squares};
use crate::eval::Score;
use crate::game::{Ending, Game, NodeId};
use crate::words::{Message, Phrase, message};

const MOMENTS: usize = 3;
/// An estimate within this of zero, or within its doubt, is a level game.
const LEVEL: Score = Score::from_discs(3);
/// A move that loses less than this, and earns no mark, decides nothing by itself.
const DECISIVE_LOSS: Score = Score::from_discs(4);
/// A game with a loss as large as this was not lost "little by little".
const LARGE_LOSS: Score = Score::from_discs(10);
/// A side "had a good chance to win" if it was ahead at this many of its moves in a row.
const LASTING_LEAD: usize = 3;
/// Corners are what lost a game only if the first was given away within this many discs of the turning move.
const CORNER_DELAY: u32 = 4;
/// With fewer empty squares left, a wipe-out is only the end of a rout that has another cause.
const EARLY_WIPE_OUT: u32 = 10;
/// With fewer empty squares, a corner counts only for what it costs.
const LAST_TELLING_CORNER: u32 = 10;
/// Below each accuracy, a player is still learning the ideas of the first and of the second difficulty.
const STAGES_OF_LEARNING: [u32; 2] = [55, 72];

pub(crate) struct Story<'a> {
    pub side: Color,
    pub plot: Plot<'a>,
    known: KnownConcepts,
    /// The side's most instructive mistakes, in the order of the game.
    pub moments: Vec<(NodeId, &'a Judgement)>,
    /// What the side did best: a move that few would have found, the one that punished the deciding mistake, or else
    /// the first that earns praise.
    pub find: Option<(NodeId, &'a Judgement)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Plot<'a> {
    NoMoves,
    /// The game is not over, and this side is ahead.
    Unfinished(Option<Color>),
    /// The game was drawn. This is the last move by which the side let a proven win go.
    Drawn(Option<&'a Judgement>),
    Decided {
        winner: Color,
        cause: Cause<'a>,
    },
}

/// What the loser did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cause<'a> {
    /// It lost every disc.
    WipeOut,
    /// It gave corners away, and the winner has so many.
    Corners(usize),
    /// It ran out of safe moves and so had to give corners away, and the winner has so many.
    Squeezed(usize),
    /// After this move the game was never level again.
    Move { turn: &'a Judgement, before: Standing },
    /// It fell behind by small losses, and this large one came later.
    Slide(&'a Judgement),
    /// Small losses, and most of them of this kind.
    Drift(Option<Concept>),
    /// It was behind from its first move on, and never had a chance.
    Start,
    /// It was not behind on the board.
    OffTheBoard(Ending),
}

/// How the loser stood at its last few moves before the game turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Ahead,
    Level,
    Changing,
}

fn is_behind(judgement: &Judgement, score: Score) -> bool {
    score
        < if judgement.is_exact() {
            Score::ZERO
        } else {
            -LEVEL.max(Score::from_discs(judgement.doubt() as i32))
        }
}

fn is_ahead(judgement: &Judgement, score: Score) -> bool {
    is_behind(judgement, -score)
}

/// Whether every move offered a corner, while much of the game was still to come.
fn was_squeezed(judgement: &Judgement) -> bool {
    Phase::of(judgement.position) != Phase::Ending
        && safe_moves(judgement.position, judgement.side()).is_empty()
}

impl<'a> Report<'a> {
    /// `end` is the last node of the line, every move of which must have been judged.
    pub fn story(&self, game: &Game, end: NodeId, side: Color, known: KnownConcepts) -> Story<'a> {
        let plot = self.plot(game, end, side);
        let finds =
            self.moves_of(side).filter(|(_, judgement)| judgement.company() == Some(Company::RareFind));
        let find = finds.max_by_key(|(_, judgement)| judgement.evidence.would_err);
        let find = find.or_else(|| {
            let Plot::Decided { winner, .. } = plot else { return None };
            let chance = self.turning_move(!winner).filter(|turn| winner == side && turn.is_fault())?;
            let mut later =
                self.moves_of(side).filter(|(_, it)| it.position.empties() < chance.position.empties());
            later.next().filter(|(_, reply)| reply.played == reply.best && !reply.is_forced())
        });
        let find = find.or_else(|| self.moves_of(side).find(|(_, it)| it.praise(known).is_some()));
        Story { side, plot, moments: self.moments(side, plot, known), find, known }
    }

    fn plot(&self, game: &Game, end: NodeId, side: Color) -> Plot<'a> {
        let Some(&(_, last)) = self.moves.last() else { return Plot::NoMoves };
        let score_of = |side| if last.side() == side { last.played.score } else { -last.played.score };
        let leader = Color::BOTH.into_iter().find(|&side| is_ahead(last, score_of(side)));
        let stated = game.stated().filter(|&(node, _)| node == end).map(|(_, result)| result);
        let Some(result) = stated.or(game.result_at(end)) else { return Plot::Unfinished(leader) };
        let Some(winner) = result.winner else {
            let spoils = |it: &&Judgement| {
                it.is_exact() && is_ahead(it, it.best.score) && !is_ahead(it, it.played.score)
            };
            return Plot::Drawn(self.moves_of(side).map(|(_, judgement)| judgement).rfind(spoils));
        };
        let is_wiped_out = game.position_at(end).discs(!winner).is_empty()
            && game.position_at(end).empties() >= EARLY_WIPE_OUT;
        let cause = if is_wiped_out {
            Cause::WipeOut
        } else if leader == Some(winner) {
            self.cause(!winner, (game.position_at(end).discs(winner) & Squares::CORNERS).len())
        } else {
            Cause::OffTheBoard(result.ending)
        };
        Plot::Decided { winner, cause }
    }

    /// The last move at which a side was not behind.
    fn turning_move(&self, loser: Color) -> Option<&'a Judgement> {
        self.moves_of(loser).map(|(_, judgement)| judgement).rfind(|it| !is_behind(it, it.best.score))
    }

    fn cause(&self, loser: Color, corners_lost: usize) -> Cause<'a> {
        let (own, turn) = (|| self.moves_of(loser).map(|(_, judgement)| judgement), self.turning_move(loser));
        let turned_at = turn.map_or(u32::MAX, |turn| turn.position.empties());
        let near_turn = turned_at.saturating_sub(CORNER_DELAY)..=turned_at;
        let is_gift = |it: &&Judgement| it.gives_corner() || it.offers_corner();
        if corners_lost >= 3 && own().filter(is_gift).any(|gift| near_turn.contains(&gift.position.empties()))
        {
            return Cause::Corners(corners_lost);
        }
        let recent = || own().rev().skip_while(|it| it.position.empties() < turned_at).take(LASTING_LEAD);
        let before = if recent().filter(|it| is_ahead(it, it.best.score)).count() == LASTING_LEAD {
            Standing::Ahead
        } else if recent().any(|it| is_ahead(it, it.best.score) || is_behind(it, it.best.score)) {
            Standing::Changing
        } else {
            Standing::Level
        };
        let worst = own().max_by_key(|it| it.loss()).filter(|it| it.loss() >= LARGE_LOSS);
        match (turn, worst) {
            (Some(turn), _) if turn.mark.is_some() || turn.loss() >= DECISIVE_LOSS => {
                Cause::Move { turn, before }
            }
            (None, _) if own().all(|judgement| !judgement.is_fault()) => Cause::Start,
            _ if corners_lost >= 3 && own().any(was_squeezed) => Cause::Squeezed(corners_lost),
            (_, Some(worst)) => Cause::Slide(worst),
            (_, None) => {
                // One idea is named only if it cost more than all the others together.
                let costs = costliest(own());
                let total: f64 = own().map(|judgement| judgement.loss().discs()).sum();
                Cause::Drift(
                    costs.first().filter(|&&(_, lost)| 2.0 * lost > total).map(|&(concept, _)| concept),
                )
            }
        }
    }

    /// How advanced a side's player seems, from 1 to 3 like [`Concept::difficulty`].
    fn stage_of_learning(&self, side: Color) -> u8 {
        let accuracy = self.summary(side).accuracy;
        1 + STAGES_OF_LEARNING.into_iter().filter(|&least| accuracy >= least).count() as u8
    }

    fn moments(&self, side: Color, plot: Plot, known: KnownConcepts) -> Vec<(NodeId, &'a Judgement)> {
        let stage = self.stage_of_learning(side);
        let lost_by_corners =
            matches!(plot, Plot::Decided { winner, cause: Cause::Corners(_) } if winner != side);
        let is_decisive = |judgement: &Judgement| matches!(plot, Plot::Decided { cause: Cause::Move { turn, .. } | Cause::Slide(turn), .. } if turn == judgement);
        let worth = |judgement: &Judgement| {
            let mut worth = 40.0 * judgement.damage() + judgement.loss().discs().min(20.0);
            // A beginner's corners count even in a lost position, where they cost few discs and no chances.
            let is_early = judgement.position.empties() >= LAST_TELLING_CORNER;
            if is_early
                && (stage == 1 || lost_by_corners)
                && (judgement.gives_corner() || judgement.offers_corner())
            {
                worth = 30.0 + 2.0 * worth;
            }
            let too_hard =
                judgement.concept().map_or(2, |concept| concept.difficulty().saturating_sub(stage));
            let is_common = judgement.company() == Some(Company::CommonError);
            worth * 0.55_f64.powi(i32::from(too_hard) + i32::from(is_common))
                + if is_decisive(judgement) { 100.0 } else { 0.0 }
        };
        // Someone who is still learning the ideas is shown only mistakes that they can be told the reason for.
        // But the move that the headline names is always shown.
        let is_fit = |it: &Judgement| {
            let can_be_told =
                known == KnownConcepts::ALL || it.concept().is_some_and(|it| known.contains(it));
            it.is_fault() && (can_be_told || is_decisive(it))
        };
        let mut faults: Vec<_> = self.moves_of(side).filter(|(_, judgement)| is_fit(judgement)).collect();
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
    pub fn is_won(&self) -> bool {
        matches!(self.plot, Plot::Decided { winner, .. } if winner == self.side)
    }

    /// Tells the story in one sentence without a numeral. With `is_reader` the side is addressed as "you".
    pub fn headline(&self, is_reader: bool) -> Message {
        let (who, opponent) =
            (if is_reader { message!("player-you") } else { self.side.phrase() }, !self.side);
        let known = self.known;
        let (winner, cause) = match self.plot {
            Plot::NoMoves => return message!("story-no-moves"),
            Plot::Unfinished(None) => return message!("story-level-so-far"),
            Plot::Unfinished(Some(leader)) => return message!("story-ahead-so-far", leader),
            Plot::Drawn(None) => return message!("story-drawn"),
            Plot::Drawn(Some(slip)) => return message!("story-win-let-go", who, slip = told(slip, known)),
            Plot::Decided { winner, cause } => (winner, cause),
        };
        let fault = |concept: Concept| message!("fault", concept = concept.name());
        match (winner == self.side, cause) {
            (false, Cause::WipeOut) => message!("story-lost-wipe-out", who, opponent),
            (true, Cause::WipeOut) => message!("story-won-wipe-out", who, opponent),
            (false, Cause::Corners(count)) => message!("story-lost-corners", who, opponent, count),
            (false, Cause::Squeezed(count)) => message!("story-lost-squeezed", who, opponent, count),
            (false, Cause::Move { turn, before: Standing::Ahead }) => {
                message!("story-lost-lead", who, slip = told(turn, known))
            }
            (false, Cause::Move { turn, before: Standing::Level }) => {
                message!("story-lost-level", who, slip = told(turn, known))
            }
            (false, Cause::Move { turn, before: Standing::Changing }) => {
                message!("story-lost-changing", who, slip = told(turn, known))
            }
            (false, Cause::Slide(worst)) => message!("story-lost-most", who, slip = told(worst, known)),
            (false, Cause::Drift(Some(concept))) if known.contains(concept) => {
                message!("story-lost-slowly-by", who, fault = fault(concept))
            }
            (false, Cause::Drift(_)) => message!("story-lost-slowly", who),
            (false, Cause::Start) => message!("story-lost-from-start", who),
            (true, Cause::Corners(count)) => message!("story-won-corners", who, opponent, count),
            (true, Cause::Squeezed(count)) => message!("story-won-squeezing", who, opponent, count),
            (true, Cause::Move { turn, before: Standing::Ahead }) => {
                message!("story-won-from-behind", who, opponent, slip = told(turn, known))
            }
            (true, Cause::Move { turn, before: Standing::Level }) => {
                message!("story-won-level", who, opponent, slip = told(turn, known))
            }
            (true, Cause::Move { turn, before: Standing::Changing }) => {
                message!("story-won-changing", who, opponent, slip = told(turn, known))
            }
            (true, Cause::Drift(_) | Cause::Slide(_) | Cause::Start) => message!("story-won-slowly", who),
            (_, Cause::OffTheBoard(Ending::Resignation)) => message!("story-resigned-early", loser = !winner),
            (_, Cause::OffTheBoard(Ending::Time)) => message!("story-lost-on-time", loser = !winner),
            (_, Cause::OffTheBoard(_)) => message!("story-awarded", winner),
        }
    }
}

/// When a move was made, and what was wrong with it. A reason that needs the board to be understood is left out.
fn told(judgement: &Judgement, known: KnownConcepts) -> Message {
    use Concept::*;
    let (phase, square) = (Phase::of(judgement.position).name(), judgement.played.square);
    let is_plain = |concept| {
        known.contains(concept) && ![Access, Tempo, QuietMove, Mobility, Counting, WipeOut].contains(&concept)
    };
    let Some(reason) = judgement.reason.as_ref().filter(|reason| is_plain(reason.concept)) else {
        return message!("slip", phase, square);
    };
    let concept = reason.concept.name();
    let fault =
        if reason.fact.is_about_best() { message!("oversight", concept) } else { message!("fault", concept) };
    message!("slip-by", phase, square, fault)
}
