//! What is said of one move.

use super::choice::Choice;
use super::concept::Concept;
use super::evidence::Evidence;
use super::mark::{Mark, prospects};
use super::reason::{Reason, reasons};
use crate::board::{Color, Position, Squares};
use crate::eval::Score;
use crate::search::Stage;

/// A loss of so many discs gets a reason, even if it earns no mark.
const EXPLAINED_LOSS: Score = Score::from_discs(6);
/// So does this much, if the move offers a corner. In a lost position a corner costs few discs, and is still the lesson.
const CORNER_LOSS: Score = Score::from_discs(2);
/// Out of a hundred players, so many going wrong make a mistake a common one, and a good move a rare one.
const COMMON_ERROR: u8 = 60;
const RARE_FIND: u8 = 75;

/// A retry accepts a move that gives away less than both of these.
const ACCEPTED_DAMAGE: f64 = 0.05;
const ACCEPTED_LOSS: Score = Score::from_discs(3);

/// A played move beside the best one, both from the same iteration of one search.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Judgement {
    /// Before the move.
    pub position: Position,
    pub played: Choice,
    pub best: Choice,
    pub stage: Stage,
    pub evidence: Evidence,
    pub mark: Option<Mark>,
    /// The cause, and perhaps what it leads to. Only a [fault](Judgement::is_fault) has any.
    pub reasons: Vec<Reason>,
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
        let judgement =
            Judgement { position, played, best, stage, evidence, mark: None, reasons: Vec::new() };
        Judgement { mark: Mark::earned(judgement.damage(), judgement.loss()), ..judgement }
    }

    pub(super) fn with_evidence(self, evidence: Evidence) -> Judgement {
        let reasons = reasons(self.position, &evidence.after_played, &evidence.after_best, self.is_exact());
        // The main lines may have been played on, and a reason may reach into that.
        let main = |lines: &[Choice], choice: Choice| lines.first().cloned().unwrap_or(choice);
        let (played, best) =
            (main(&evidence.after_played, self.played), main(&evidence.after_best, self.best));
        Judgement { played, best, evidence, reasons, ..self }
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

    /// For a move that was dealt and not chosen: it keeps its score, and nothing is held against it.
    pub fn into_given(self) -> Judgement {
        Judgement::new(self.position, self.played.clone(), self.played, self.stage)
    }

    pub fn side(&self) -> Color {
        self.position.side_to_move()
    }

    pub fn is_exact(&self) -> bool {
        self.stage == Stage::EXACT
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
        self.mark.is_some() || self.loss() >= EXPLAINED_LOSS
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
        self.reasons.first().map(|reason| reason.concept)
    }

    /// Whether its fault is that the opponent gets a corner, now or later.
    pub(super) fn gives_corner(&self) -> bool {
        self.reasons
            .first()
            .is_some_and(|reason| reason.concept.is_about_corners() && !reason.fact.is_about_best())
    }

    /// What the reason is about.
    pub fn squares(&self) -> Squares {
        self.reasons.first().map_or(Squares::NONE, |reason| reason.squares)
    }

    /// The same for a player who is still to find the best move.
    pub fn squares_without_answer(&self) -> Squares {
        self.reasons
            .first()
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
