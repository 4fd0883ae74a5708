//! What to draw on the board. It is derived from the state, and never stored.

use super::open_game::OpenGame;
use crate::board::{Color, Position, Square, Squares};
use crate::eval::Score;
use crate::game::{Drawing, GameResult};
use crate::picture::Signs;
use crate::review::{Arrow, Judgement, PlainScore, Survey};
use crate::words::{Message, Phrase, message};

/// More ghost discs than this are no longer a line that the eye can follow.
pub(crate) const GHOSTS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BoardView {
    pub position: Position,
    /// The result, if the game has ended in this position.
    pub result: Option<GameResult>,
    /// The side that the user alone plays.
    pub own_side: Option<Color>,
    /// Whether the game waits for the player to let it go on.
    pub is_paused: bool,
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
    /// How the move that a reason is about gets its access.
    pub arrow: Option<Arrow>,
    /// The side whose discs celebrate.
    pub celebrates: Option<Color>,
    /// Whether a person's clock is running, and nearly out.
    pub is_short_of_time: bool,
    /// A line of play, in order.
    pub ghosts: Vec<(Square, Color)>,
    /// The scores of legal moves, for the side to move.
    pub scores: Vec<(Square, PlainScore)>,
    pub best_score: Option<Score>,
    /// The move that the game went on with.
    pub next_move: Option<Square>,
    /// The player's own arrows and letters.
    pub drawing: Drawing,
    pub move_numbers: Vec<(Square, u32)>,
    /// What the classic evaluation gives for a disc on each square.
    pub heat: Option<[i32; 64]>,
}

impl BoardView {
    /// A board with the discs and nothing else.
    pub fn of_position(position: Position) -> BoardView {
        BoardView {
            position,
            result: None,
            own_side: None,
            is_paused: false,
            last_move: None,
            pass: None,
            playable: Squares::NONE,
            dots: Squares::NONE,
            ring: None,
            blamed: None,
            lit: Squares::NONE,
            stable: Squares::NONE,
            arrow: None,
            celebrates: None,
            is_short_of_time: false,
            ghosts: Vec::new(),
            scores: Vec::new(),
            best_score: None,
            next_move: None,
            drawing: Drawing::default(),
            move_numbers: Vec::new(),
            heat: None,
        }
    }

    pub fn of_game(open: &OpenGame, accepts_moves: bool) -> BoardView {
        let (position, result) = (open.game.position(), open.game.result());
        let playable = if accepts_moves && result.is_none() { position.legal_moves() } else { Squares::NONE };
        BoardView {
            result,
            own_side: open.own_side(),
            last_move: open.last_move(),
            playable,
            ..BoardView::of_position(position)
        }
    }

    pub fn show_line(&mut self, line: impl IntoIterator<Item = Square>) {
        let mut position = self.position;
        let place = |square| {
            let side = position.side_to_move();
            position = position.advance(square);
            (square, side)
        };
        self.ghosts = line.into_iter().map(place).collect();
    }

    /// Shows a survey's scores, or only that of the move whose line is followed.
    pub fn show_scores(&mut self, survey: &Survey, only: Option<Square>) {
        let shown = survey.ratings().iter().filter(|it| only.is_none_or(|only| only == it.choice.square));
        self.scores = shown.map(|it| (it.choice.square, it.score())).collect();
        self.best_score = survey.ratings().first().map(|best| best.choice.score);
    }

    /// All that a picture of this board has besides the discs.
    pub fn signs(&self) -> Signs {
        let mut signs = Signs {
            framed: self.lit,
            ring: self.ring,
            line: self.ghosts.clone(),
            ..self.drawing.clone().into()
        };
        signs.arrows.extend(self.arrow.map(|arrow| [arrow.from, arrow.to]));
        let scores = self.scores.iter().map(|&(square, score)| (square, score.to_string()));
        for (square, text) in
            scores.chain(self.move_numbers.iter().map(|&(square, number)| (square, number.to_string())))
        {
            if signs.labels.iter().all(|&(at, _)| at != square)
                && self.ghosts.iter().all(|&(at, _)| at != square)
            {
                signs.labels.push((square, text));
            }
        }
        signs
    }

    /// Shows why the move that has just been played is bad, and not what was better.
    pub fn explain(&mut self, judgement: &Judgement) {
        self.lit = judgement.squares_without_answer();
        let line = judgement.shown_line();
        self.arrow = judgement.arrow().filter(|arrow| line.get(1) == Some(&arrow.to));
        // The beginning of a longer line would seem to be about something else.
        self.show_line(line.iter().copied().skip(1).filter(|_| line.len() <= GHOSTS + 1));
    }

    /// Tells a screen reader of the last disc on a board that has no game behind it.
    pub fn describe_last_move(&self) -> Option<Message> {
        let square = self.last_move?;
        Some(message!("spoken-placed", side = self.position.disc_at(square)?, square))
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
