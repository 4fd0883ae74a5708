//! One game of practice: the user plays their side, and the computer the other as people do.

use rand::prelude::*;

use crate::app::BoardView;
use crate::board::{Color, Position, Square, Squares};
use crate::game::{Game, PlayError};
use crate::human::Chances;
use crate::openings::{OwnLine, Preparation, TOLERATED_LOSS};
use crate::review::Judgement;

/// Sparring goes on to this move, and for at least so many.
const SPARRING_END: u32 = 20;
const SPARRING_MOVES: u32 = 10;
/// A line is played even if the model would never choose its move.
const LEAST_CHANCE: f32 = 0.001;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Phase {
    Asking,
    /// The computer's move, once it has been drawn. It is played when the board has rested.
    Replying(Option<Square>),
    /// The user's move is on the board, and not yet in the game.
    Checking(Square),
    Stopped(Box<Judgement>),
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Course {
    /// The lines that are asked for and fit the moves so far. There is always one.
    Lines(Vec<OwnLine>),
    /// The computer plays anything that people do, up to this move.
    Sparring(u32),
}

pub(super) enum Refusal {
    Illegal(PlayError),
    /// It is in the user's lines, but in none that is asked for.
    OtherLine,
}

pub(crate) struct Rehearsal {
    pub side: Color,
    pub game: Game,
    pub phase: Phase,
    pub(super) course: Course,
    pub(super) is_flawless: bool,
    /// The move that is shown to a user who has asked for it.
    pub(super) revealed: Option<Square>,
}

impl Rehearsal {
    pub(super) fn of_lines(side: Color, lines: Vec<OwnLine>) -> Rehearsal {
        Rehearsal::new(side, Game::default(), Course::Lines(lines))
    }

    /// Begins to spar from the game's cursor.
    pub(super) fn sparring(side: Color, game: Game) -> Rehearsal {
        let end = SPARRING_END.max(game.move_number(game.cursor()) + SPARRING_MOVES);
        Rehearsal::new(side, game, Course::Sparring(end))
    }

    fn new(side: Color, game: Game, course: Course) -> Rehearsal {
        let mut new =
            Rehearsal { side, game, phase: Phase::Asking, course, is_flawless: true, revealed: None };
        new.phase = new.next_phase();
        new
    }

    pub(super) fn played(&self) -> usize {
        self.game.move_number(self.game.cursor()) as usize
    }

    /// The line that has been played to its end.
    pub(super) fn completed(&self) -> Option<&OwnLine> {
        let Course::Lines(lines) = &self.course else { return None };
        lines.iter().find(|line| line.moves().len() == self.played())
    }

    fn next_phase(&self) -> Phase {
        let is_own_turn = self.game.position().side_to_move() == self.side;
        let is_over = match self.course {
            Course::Lines(_) => self.completed().is_some(),
            Course::Sparring(end) => self.played() >= end as usize && !is_own_turn,
        };
        match is_own_turn {
            _ if is_over || self.game.result().is_some() => Phase::Done,
            true => Phase::Asking,
            false => Phase::Replying(None),
        }
    }

    /// Where each line that is asked for goes next.
    fn sequels(&self, lines: &[OwnLine]) -> Vec<Option<Position>> {
        lines
            .iter()
            .map(|line| line.positions().get(self.played() + 1).map(|next| next.canonical()))
            .collect()
    }

    /// The moves that the lines have here. While sparring there may be none.
    pub(super) fn expected(&self, known: &Preparation) -> Squares {
        let position = self.game.position();
        let Course::Lines(lines) = &self.course else { return known.moves(self.side, position) };
        let sequels = self.sequels(lines);
        position
            .legal_moves()
            .filter(|&at| sequels.contains(&Some(position.advance(at).canonical())))
            .collect()
    }

    fn play(&mut self, square: Square) {
        if let Course::Lines(lines) = &self.course {
            let reached = Some(self.game.position().advance(square).canonical());
            let fitting = lines.iter().zip(self.sequels(lines)).filter(|(_, next)| *next == reached);
            self.course = Course::Lines(fitting.map(|(line, _)| line.clone()).collect());
        }
        self.game.play(square).expect("only legal moves get here");
        (self.phase, self.revealed) = (self.next_phase(), None);
    }

    pub(super) fn click(&mut self, square: Square, known: &Preparation) -> Result<(), Refusal> {
        // Input never waits for the board to rest.
        self.tick();
        let position = self.game.position();
        match self.phase {
            Phase::Asking => {}
            Phase::Stopped(_) => {
                self.try_again();
                return Ok(());
            }
            _ => return Ok(()),
        }
        position.play(square).map_err(|refusal| Refusal::Illegal(refusal.into()))?;
        if self.expected(known).contains(square) || self.revealed == Some(square) {
            self.play(square);
        } else if known.moves(self.side, position).contains(square) {
            return Err(Refusal::OtherLine);
        } else {
            self.phase = Phase::Checking(square);
        }
        Ok(())
    }

    pub(super) fn tick(&mut self) {
        if let Phase::Replying(Some(square)) = self.phase {
            self.play(square);
        }
    }

    pub(super) fn try_again(&mut self) {
        if matches!(self.phase, Phase::Checking(_) | Phase::Stopped(_)) {
            self.phase = Phase::Asking;
        }
    }

    /// The move of the line, or beyond the lines the best one, which is known only after a stop.
    pub(super) fn answer(&self, known: &Preparation) -> Option<Square> {
        match &self.phase {
            Phase::Asking => self.expected(known).next(),
            Phase::Stopped(judged) => self.expected(known).next().or(Some(judged.best.square)),
            _ => None,
        }
    }

    pub(super) fn reveal(&mut self, known: &Preparation) {
        if let Some(answer) = self.answer(known) {
            (self.phase, self.revealed, self.is_flawless) = (Phase::Asking, Some(answer), false);
        }
    }

    /// The four first moves are equally likely, and that is what turns the board. Sparring keeps to `theirs`, the moves
    /// that the chosen opponent has played here, if there are any.
    pub(super) fn draw_reply(
        &mut self,
        chances: &Chances,
        theirs: Vec<(Square, f32)>,
        known: &Preparation,
        rng: &mut StdRng,
    ) {
        let (expected, is_free) = (self.expected(known), matches!(self.course, Course::Sparring(_)));
        let usual = || chances.iter().filter(|&(square, _)| is_free || expected.contains(square)).collect();
        let moves = if is_free && !theirs.is_empty() { theirs } else { usual() };
        let drawn = moves.choose_weighted(rng, |&(_, chance)| chance.max(LEAST_CHANCE));
        self.phase = drawn.map_or(Phase::Done, |&(square, _)| Phase::Replying(Some(square)));
    }

    pub(super) fn receive(&mut self, judged: Box<Judgement>, known: &Preparation) {
        if self.expected(known).is_empty() && judged.loss() <= TOLERATED_LOSS {
            self.play(judged.played.square);
        } else {
            (self.phase, self.is_flawless) = (Phase::Stopped(judged), false);
        }
    }

    pub(super) fn view(&self) -> BoardView {
        let position = self.game.position();
        let tried = |square| BoardView {
            last_move: Some(square),
            ..BoardView::of_position(position.advance(square))
        };
        match &self.phase {
            Phase::Checking(square) => tried(*square),
            Phase::Stopped(judged) => {
                let mut view =
                    BoardView { blamed: Some(judged.played.square), ..tried(judged.played.square) };
                if judged.concept().is_some() {
                    view.explain(judged);
                }
                view
            }
            phase => BoardView {
                result: self.game.result(),
                last_move: self.game.square(self.game.cursor()),
                playable: if *phase == Phase::Asking { position.legal_moves() } else { Squares::NONE },
                ring: self.revealed,
                ..BoardView::of_position(position)
            },
        }
    }
}
