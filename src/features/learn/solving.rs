//! One position with a move to find: a step of a lesson, a puzzle, a mistake or a position from a file.

use super::playback::Playback;
use crate::app::{BoardView, Go};
use crate::board::{Color, IllegalMove, Position, Square, Squares};
use crate::eval::Score;
use crate::features::common::jobs::CheckMove;
use crate::review::{Budget, Judgement, Merit};
use crate::tutor::{Aim, Mistake, Puzzle, Step, StepKind};
use crate::words::Message;

/// An estimate is not sure enough to refuse a move that loses no more than this.
const AS_GOOD: Score = Score::from_discs(1);

/// What a move has to do, besides being one of the known answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Demand {
    /// The move must be a known answer, or be proven just as good.
    Listed,
    Best,
    /// Give nothing away that matters.
    Sound,
    /// Keep the outcome, move after move to the end.
    Win,
    Draw,
}

#[derive(Clone, Debug)]
pub(crate) enum Stage {
    Asking,
    Checking(Square),
    /// The defence is being played, and then it is the user's turn again.
    Replying,
    /// The move was wrong, and the lesson has this answer to it.
    Corrected(Message),
    Refuted(Box<Judgement>),
    Solved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Clue {
    None,
    Idea,
    Answer,
}

pub(crate) struct Solving {
    pub start: Position,
    pub demand: Demand,
    pub stage: Stage,
    pub clue: Clue,
    /// Whether no move has been wrong and no answer shown.
    pub is_flawless: bool,
    /// The line that the first right move begins.
    pub found: Vec<Square>,
    /// The wrong move that was to be kept away from, once it has been judged.
    pub avoided: Option<Box<Judgement>>,
    tempting: Option<Square>,
    step: Option<&'static Step>,
    budget: Budget,
    /// The right moves and the best line for the move that is asked for now. Both are empty until the engine has
    /// found them.
    answers: Squares,
    solution: Vec<Square>,
    board: Playback,
}

impl Solving {
    fn new(start: Position, last_move: Option<Square>, demand: Demand, solution: &[Square]) -> Solving {
        Solving {
            start,
            demand,
            stage: Stage::Asking,
            clue: Clue::None,
            is_flawless: true,
            found: Vec::new(),
            avoided: None,
            tempting: None,
            step: None,
            budget: Budget::USUAL,
            answers: solution.iter().copied().take(1).collect(),
            solution: solution.to_vec(),
            board: Playback::still(start, last_move),
        }
    }

    pub(super) fn of_step(step: &'static Step) -> Solving {
        let demand = if step.kind == StepKind::Win { Demand::Win } else { Demand::Listed };
        let plain = Solving::new(step.position, step.last_move, demand, &step.line);
        Solving { step: Some(step), answers: step.right, ..plain }
    }

    pub(super) fn of_puzzle(puzzle: &Puzzle) -> Solving {
        let demand = match puzzle.aim {
            Aim::Best => Demand::Best,
            Aim::Win => Demand::Win,
            Aim::Draw => Demand::Draw,
        };
        let plain = Solving::new(puzzle.position, Some(puzzle.last_move), demand, &puzzle.line);
        Solving { answers: puzzle.answers, tempting: Some(puzzle.tempting), ..plain }
    }

    pub(super) fn of_mistake(mistake: &Mistake) -> Solving {
        let plain = Solving::new(mistake.position, None, Demand::Sound, &mistake.line);
        Solving { tempting: Some(mistake.played), ..plain }
    }

    /// `answers` are those that its file gives, if any.
    pub(super) fn of_position(position: Position, answers: Squares) -> Solving {
        let first: Vec<_> = answers.take(1).collect();
        let demand = if answers.is_empty() { Demand::Best } else { Demand::Listed };
        let budget = if answers.is_empty() { Budget::THOROUGH } else { Budget::USUAL };
        Solving { answers, budget, ..Solving::new(position, None, demand, &first) }
    }

    pub fn side(&self) -> Color {
        self.start.side_to_move()
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.stage, Stage::Solved)
    }

    /// Whether the first move is still to be found.
    pub fn is_at_start(&self) -> bool {
        self.board.start == self.start
    }

    pub fn is_played_out(&self) -> bool {
        matches!(self.demand, Demand::Win | Demand::Draw)
    }

    /// Whether it counts as solved, as soon as that is decided.
    pub(super) fn outcome(&self) -> Option<bool> {
        (self.is_solved() || !self.is_flawless).then_some(self.is_flawless)
    }

    pub fn has_line_to_replay(&self) -> bool {
        self.board.length() > 1
    }

    pub fn revealed(&self) -> Option<Square> {
        self.solution.first().copied().filter(|_| self.clue == Clue::Answer)
    }

    pub fn merit(&self) -> Option<Merit> {
        Merit::of(self.start, &self.found)
    }

    pub(super) fn click(&mut self, square: Square) -> Result<(), IllegalMove> {
        if matches!(self.stage, Stage::Replying) {
            self.ask_next();
        }
        match self.stage {
            Stage::Asking => self.attempt(square)?,
            Stage::Corrected(_) | Stage::Refuted(_) => self.try_again(),
            Stage::Checking(_) | Stage::Replying | Stage::Solved => {}
        }
        Ok(())
    }

    fn attempt(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.board.start.play(square)?;
        let corrections = self.step.iter().filter(|_| self.is_at_start()).flat_map(|step| &step.wrong);
        if let Some((line, answer)) = corrections.into_iter().find(|(line, _)| line[0] == square) {
            self.board.play(line);
            (self.stage, self.is_flawless) = (Stage::Corrected(answer.clone()), false);
        } else if self.solution.first() == Some(&square) {
            self.accept(self.solution.clone());
        } else if self.demand == Demand::Listed && self.answers.contains(square) {
            self.accept(vec![square]);
        } else {
            self.board.play(&[square]);
            self.stage = Stage::Checking(square);
        }
        Ok(())
    }

    /// `line` is the move and the best play after it.
    fn accept(&mut self, line: Vec<Square>) {
        if self.is_at_start() {
            self.found.clone_from(&line);
        }
        self.clue = self.clue.min(Clue::Idea);
        if !self.is_played_out() {
            // A move that wins a corner is played out until the corner is taken.
            let prize = Merit::of(self.board.start, &line).and_then(Merit::prize);
            let length = line.iter().position(|&square| Some(square) == prize).map_or(1, |index| index + 1);
            self.board.play(if self.step.is_some() { &line } else { &line[..length] });
            return self.stage = Stage::Solved;
        }
        // The user's move, and the opponent's for as long as the user has to pass.
        let (mut position, mut length) = (self.board.start.advance(line[0]), 1);
        while let Some(&reply) = line.get(length).filter(|_| position.side_to_move() != self.side()) {
            (position, length) = (position.advance(reply), length + 1);
        }
        self.board.play(&line[..length]);
        self.solution = line[length..].to_vec();
        self.answers = self.solution.iter().copied().take(1).collect();
        self.stage = Stage::Replying;
        if length == 1 {
            self.ask_next();
        }
    }

    fn ask_next(&mut self) {
        self.board.commit();
        self.stage = if self.board.start.is_over() { Stage::Solved } else { Stage::Asking };
    }

    pub(super) fn try_again(&mut self) {
        if matches!(self.stage, Stage::Checking(_) | Stage::Corrected(_) | Stage::Refuted(_)) {
            self.board.play(&[]);
            self.stage = Stage::Asking;
        }
    }

    pub(super) fn give(&mut self, clue: Clue) {
        self.try_again();
        if matches!(self.stage, Stage::Asking) {
            self.clue = self.clue.max(clue);
            self.is_flawless &= clue != Clue::Answer;
        }
    }

    fn is_watching(&self) -> bool {
        matches!(self.stage, Stage::Corrected(_) | Stage::Refuted(_) | Stage::Solved)
    }

    pub(super) fn go(&mut self, go: Go) {
        if self.is_watching() {
            self.board.go(go);
        }
    }

    pub(super) fn replay(&mut self) {
        if self.is_watching() {
            self.board.replay();
        }
    }

    pub(super) fn awaits_tick(&self) -> bool {
        self.board.is_playing()
    }

    pub(super) fn tick(&mut self) {
        self.board.tick();
        if matches!(self.stage, Stage::Replying) && self.board.is_at_end() {
            self.ask_next();
        }
    }

    pub(super) fn job(&self, table: bool) -> Option<CheckMove> {
        let (position, played) = match self.stage {
            Stage::Checking(square) => (self.board.start, square),
            // Judging any move finds the best one.
            Stage::Asking if self.solution.is_empty() => {
                (self.board.start, self.board.start.legal_moves().next()?)
            }
            _ => (self.start, self.tempting?),
        };
        Some(CheckMove { position, played, budget: self.budget, table })
    }

    pub(super) fn receive(&mut self, judged: Box<Judgement>) {
        let is_current = judged.position == self.board.start;
        if is_current && self.solution.is_empty() {
            self.solution.clone_from(&judged.best.line);
        }
        if (judged.position, Some(judged.played.square)) == (self.start, self.tempting) {
            (self.tempting, self.avoided) = (None, Some(judged.clone()).filter(|judged| judged.is_fault()));
        }
        if !is_current || !matches!(self.stage, Stage::Checking(square) if square == judged.played.square) {
            return;
        }
        if self.meets_demand(&judged) {
            self.avoided.take_if(|avoided| avoided.played.square == judged.played.square);
            return self.accept(judged.main_line().to_vec());
        }
        let line = judged.main_line();
        self.board.play(if self.is_played_out() { line } else { judged.shown_line() });
        (self.stage, self.is_flawless) = (Stage::Refuted(judged), false);
    }

    /// The engine has failed, which is not held against the user.
    pub(super) fn give_up_checking(&mut self) {
        self.tempting = None;
        if matches!(self.stage, Stage::Checking(_)) {
            self.try_again();
        }
    }

    fn meets_demand(&self, judged: &Judgement) -> bool {
        self.answers.contains(judged.played.square)
            || match self.demand {
                Demand::Listed => judged.is_exact() && judged.loss() == Score::ZERO,
                Demand::Best => judged.loss() <= AS_GOOD,
                Demand::Sound => judged.passes_a_retry(),
                Demand::Win => judged.played.score > Score::ZERO,
                Demand::Draw => judged.played.score >= Score::ZERO,
            }
    }

    pub(super) fn view(&self) -> BoardView {
        let mut view = self.board.view();
        match &self.stage {
            Stage::Asking => {
                (view.playable, view.ring) = (view.position.legal_moves(), self.revealed());
                view.lit = self.step.filter(|_| self.is_at_start()).map_or(Squares::NONE, |step| step.lit);
            }
            Stage::Corrected(_) => view.blamed = self.board.first_shown(),
            Stage::Refuted(judged) => {
                view.blamed = self.board.first_shown();
                if self.board.is_at_end() && !self.is_played_out() {
                    (view.lit, view.arrow) = (judged.squares_without_answer(), judged.arrow());
                }
            }
            Stage::Checking(_) | Stage::Replying | Stage::Solved => {}
        }
        view
    }
}
