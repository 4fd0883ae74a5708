//! What to draw on the board. It is derived from the state, and never stored.

use super::open_game::OpenGame;
use crate::board::{Color, Position, Square, Squares};
use crate::eval::Score;
use crate::game::GameResult;
use crate::review::{Judgement, PlainScore};
use crate::words::{Message, Phrase, message};

/// More ghost discs than this are no longer a line that the eye can follow.
pub(super) const GHOSTS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BoardView {
    pub position: Position,
    /// If the game has ended there.
    pub result: Option<GameResult>,
    pub last_move: Option<Square>,
    /// A pass that is to be told at the board.
    pub pass: Option<Message>,
    /// Where a click places a disc.
    pub playable: Squares,
    /// The valid-move overlay.
    pub dots: Squares,
    /// A hint, or the move that would have been best.
    pub ring: Option<Square>,
    /// The mistake whose consequences are being played out.
    pub blamed: Option<Square>,
    /// The squares that a reason is about.
    pub lit: Squares,
    pub stable: Squares,
    /// A line of play, in order.
    pub ghosts: Vec<(Square, Color)>,
    /// The scores of legal moves, for the side to move.
    pub scores: Vec<(Square, PlainScore)>,
    pub best_score: Option<Score>,
    pub move_numbers: Vec<(Square, u32)>,
    /// What the classic evaluation gives for a disc on each square.
    pub heat: Option<[i32; 64]>,
}

impl BoardView {
    /// The discs, and nothing else.
    pub(super) fn of_position(position: Position) -> BoardView {
        BoardView {
            position,
            result: None,
            last_move: None,
            pass: None,
            playable: Squares::NONE,
            dots: Squares::NONE,
            ring: None,
            blamed: None,
            lit: Squares::NONE,
            stable: Squares::NONE,
            ghosts: Vec::new(),
            scores: Vec::new(),
            best_score: None,
            move_numbers: Vec::new(),
            heat: None,
        }
    }

    pub(super) fn of_game(open: &OpenGame, accepts_moves: bool) -> BoardView {
        let (position, result) = (open.game.position(), open.game.result());
        let playable = if accepts_moves && result.is_none() { position.legal_moves() } else { Squares::NONE };
        BoardView { result, last_move: open.last_move(), playable, ..BoardView::of_position(position) }
    }

    pub(super) fn show_line(&mut self, line: impl IntoIterator<Item = Square>) {
        let mut position = self.position;
        let place = |square| {
            let side = position.side_to_move();
            position = position.advance(square);
            (square, side)
        };
        self.ghosts = line.into_iter().map(place).collect();
    }

    /// Shows why the move that has just been played is bad, and not what was better.
    pub(super) fn explain(&mut self, judgement: &Judgement) {
        self.lit = judgement.squares_without_answer();
        let plies = judgement.reasons.first().map_or(GHOSTS, |reason| reason.plies);
        self.show_line(judgement.played.line.iter().copied().take(plies).skip(1));
    }

    pub fn title(&self) -> Message {
        let state = match self.result.map(|result| result.winner) {
            Some(Some(winner)) => message!("result-win", winner),
            Some(None) => message!("result-draw"),
            None => message!("to-move", side = self.position.side_to_move()),
        };
        message!("title", counts = Counts(self.position), state)
    }
}

/// How many discs each side has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Counts(pub Position);

impl Phrase for Counts {
    fn phrase(&self) -> Message {
        message!("counts", black = self.0.counts().black, white = self.0.counts().white)
    }
}
