//! What is said of one move.

use bincode::{Decode, Encode};

use super::choice::Choice;
use super::concept::Concept;
use super::evidence::Evidence;
use super::mark::{Mark, prospects};
use super::reason::{Arrow, Reason, reason};
use crate::board::{Color, Position, Square, Squares};
use crate::eval::Score;
use crate::search::Stage;

/// A loss of this many discs gets a reason, even if it earns no mark.
const EXPLAINED_LOSS: Score = Score::from_discs(6);
/// A move that offers a corner is explained from this loss. In a lost position a corner costs few discs, and is still
/// the lesson.
const CORNER_LOSS: Score = Score::from_discs(2);
/// If this many players out of a hundred go wrong, a mistake is a common one and a good move is a rare one.
const COMMON_ERROR: u8 = 60;
const RARE_FIND: u8 = 85;

/// A retry accepts a move that gives away less than both of these.
const ACCEPTED_DAMAGE: f64 = 0.05;
const ACCEPTED_LOSS: Score = Score::from_discs(3);

/// This many discs are shown of a fault that has no simple reason.
const PLIES_WITHOUT_REASON: usize = 4;

/// A played move beside the best one.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Judgement {
    /// The position before the move.
    pub position: Position,
    pub played: Choice,
    pub best: Choice,
    pub stage: Stage,
    pub basis: Basis,
    pub evidence: Evidence,
    pub mark: Option<Mark>,
    /// Only a [fault](Judgement::is_fault) has one.
    pub reason: Option<Reason>,
}

/// Where a judgement's scores come from. The store keeps its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
pub(crate) enum Basis {
    /// The search that every move of a review gets.
    Usual,
    /// The played move's score comes from the rest of its game.
    Hindsight,
    /// A longer search, which the user asked or waited for.
    Deeper,
}

impl Basis {
    pub const ALL: [Basis; 3] = [Basis::Usual, Basis::Hindsight, Basis::Deeper];
}

/// How a move compares with what other players do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Company {
    CommonError,
    RareFind,
}

impl Judgement {
    pub(super) fn new(position: Position, played: Choice, best: Choice, stage: Stage) -> Judgement {
        let evidence = Evidence::default();
        let judgement = Judgement {
            position,
            played,
            best,
            stage,
            basis: Basis::Usual,
            evidence,
            mark: None,
            reason: None,
        };
        let is_beyond_doubt = judgement.loss() >= Score::from_discs(judgement.doubt() as i32);
        let mark = Mark::earned(judgement.damage(), judgement.loss()).filter(|_| is_beyond_doubt);
        Judgement { mark, ..judgement }
    }

    pub(super) fn with_evidence(self, evidence: Evidence) -> Judgement {
        let reason = reason(self.position, &evidence.after_played, &evidence.after_best, self.is_exact());
        // The main lines may have been played on, and a reason may reach into that.
        let main = |lines: &[Choice], choice: Choice| lines.first().cloned().unwrap_or(choice);
        let (mut played, best) =
            (main(&evidence.after_played, self.played), main(&evidence.after_best, self.best));
        // The line that is shown has to be the one that the reason speaks of.
        let mut lines = evidence.after_played.iter().map(|choice| &choice.line);
        if let Some(line) =
            reason.as_ref().and_then(|reason| lines.find(|line| line.starts_with(&reason.line)))
        {
            played.line.clone_from(line);
        }
        Judgement { played, best, evidence, reason, ..self }
    }

    /// A judgement from what an earlier search found, unless its lines cannot be played. Marks and reasons are
    /// worked out anew, so they can improve without another search.
    pub fn restore(
        position: Position,
        played: Choice,
        best: Choice,
        stage: Stage,
        evidence: Evidence,
    ) -> Option<Judgement> {
        let is_legal = |choice: &Choice| {
            let play = |position: Position, &square| position.settled().play(square).ok();
            choice.line.first() == Some(&choice.square)
                && choice.line.iter().try_fold(position, play).is_some()
        };
        let are_legal = [&played, &best]
            .into_iter()
            .chain(&evidence.after_played)
            .chain(&evidence.after_best)
            .all(is_legal);
        are_legal.then(|| Judgement::new(position, played, best, stage).with_evidence(evidence))
    }

    /// Turns this into the judgement of a move that was dealt and not chosen. It keeps its score, and nothing is held
    /// against it.
    pub fn into_given(self) -> Judgement {
        Judgement::new(self.position, self.played.clone(), self.played, self.stage)
    }

    pub fn side(&self) -> Color {
        self.position.side_to_move()
    }

    pub fn is_exact(&self) -> bool {
        self.stage == Stage::EXACT
    }

    /// How many discs the best move's score may be off.
    pub fn doubt(&self) -> u32 {
        self.stage.doubt(self.position.empties(), self.best.score)
    }

    pub fn is_forced(&self) -> bool {
        self.position.legal_moves().len() == 1
    }

    pub fn loss(&self) -> Score {
        self.best.score - self.played.score
    }

    /// How much of the mover's chances the move gave away, from 0 to 1.
    pub fn damage(&self) -> f64 {
        let prospects = |choice: &Choice| prospects(choice.score, self.is_exact(), self.position.empties());
        prospects(&self.best) - prospects(&self.played)
    }

    /// Whether the move is a mistake or a blunder.
    pub fn is_serious(&self) -> bool {
        self.mark >= Some(Mark::Mistake)
    }

    /// Whether a coach would step in: for a blunder, or a costly corner given away whatever the score.
    pub fn calls_for_coach(&self) -> bool {
        self.mark == Some(Mark::Blunder) || (self.gives_corner() && self.loss() >= EXPLAINED_LOSS)
    }

    /// Whether it is good enough for someone who looks for a better move than their mistake.
    pub fn passes_a_retry(&self) -> bool {
        self.damage() < ACCEPTED_DAMAGE && self.loss() < ACCEPTED_LOSS && !self.is_fault()
    }

    /// Whether it is bad enough to be given a reason.
    pub fn is_fault(&self) -> bool {
        self.is_costly() || self.concept().is_some()
    }

    pub(super) fn is_costly(&self) -> bool {
        self.mark.is_some() || self.loss() >= EXPLAINED_LOSS.max(Score::from_discs(self.doubt() as i32))
    }

    /// Whether it opens a corner that the best move keeps shut, and is the worse for it.
    pub(super) fn offers_corner(&self) -> bool {
        let open = |choice: &Choice| {
            self.position
                .play(choice.square)
                .map_or(Squares::NONE, |after| after.legal_moves() & Squares::CORNERS)
        };
        self.loss() >= CORNER_LOSS && !(open(&self.played) - open(&self.best)).is_empty()
    }

    pub fn concept(&self) -> Option<Concept> {
        self.reason.as_ref().map(|reason| reason.concept)
    }

    /// Whether its fault is that the opponent gets a corner, now or later.
    pub(super) fn gives_corner(&self) -> bool {
        self.reason.as_ref().is_some_and(|reason| {
            reason.concept.is_about_corners()
                && (!reason.fact.is_about_best() || self.reply() == Some(self.best.square))
        })
    }

    /// The opponent's move that punishes a fault, unless they have to pass.
    pub fn reply(&self) -> Option<Square> {
        let can_reply = self.position.play(self.played.square).is_ok_and(|after| !after.must_pass());
        self.played.line.get(1).copied().filter(|_| can_reply && self.is_fault())
    }

    /// The played move with the best play of both sides. `played.line` may have another reply, which shows the reason.
    pub fn main_line(&self) -> &[Square] {
        &self.evidence.after_played.first().unwrap_or(&self.played).line
    }

    /// The played move and what follows it, until its point has happened.
    pub fn shown_line(&self) -> &[Square] {
        let plies = self.reason.as_ref().map_or(PLIES_WITHOUT_REASON, |reason| {
            // A reply that has nothing to do with the corner would only distract.
            reason.line.len().max(if reason.concept.is_about_corners() { 1 } else { 2 })
        });
        &self.played.line[..plies.min(self.played.line.len())]
    }

    /// The best move and what follows it, until the difference shows.
    pub fn shown_best_line(&self) -> &[Square] {
        self.reason.as_ref().map_or(&self.best.line[..1], |reason| &reason.best_line)
    }

    /// How the move that the reason is about gets its access.
    pub fn arrow(&self) -> Option<Arrow> {
        Arrow::of_line(
            self.position,
            self.shown_line(),
            self.squares_without_answer() - self.played.square.into(),
        )
    }

    /// The arrow for the best line.
    pub fn best_arrow(&self) -> Option<Arrow> {
        Arrow::of_line(self.position, self.shown_best_line(), self.best_squares())
    }

    /// The squares of the reason that matter in the best line too.
    pub fn best_squares(&self) -> Squares {
        self.reason
            .as_ref()
            .filter(|reason| !reason.fact.is_about_played_discs())
            .map_or(Squares::NONE, |reason| reason.squares)
    }

    /// What the reason is about.
    pub fn squares(&self) -> Squares {
        self.reason.as_ref().map_or(Squares::NONE, |reason| reason.squares)
    }

    /// Works like [`Judgement::squares`], for a player who is still to find the best move.
    pub fn squares_without_answer(&self) -> Squares {
        self.reason
            .as_ref()
            .filter(|reason| !reason.fact.is_about_best())
            .map_or(Squares::NONE, |reason| reason.squares)
    }

    pub fn company(&self) -> Option<Company> {
        match (self.is_fault(), self.evidence.would_err?) {
            (true, COMMON_ERROR..) => Some(Company::CommonError),
            (false, RARE_FIND..) => Some(Company::RareFind),
            _ => None,
        }
    }

    /// A score of the mover's, as Black's lead.
    pub fn for_black(&self, score: Score) -> Score {
        if self.side() == Color::Black { score } else { -score }
    }
}
