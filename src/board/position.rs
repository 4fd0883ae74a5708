use std::fmt;
use std::str::FromStr;

use bincode::{Decode, Encode};

use super::kernel::stability::EDGES;
use super::kernel::{Kernel, Portable};
use super::{Board, ByColor, Color, Square, Squares, Symmetry};
use crate::portable::portable_as;

/// What a side does on its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Encode, Decode)]
pub enum Move {
    /// Puts a disc on the square.
    Place(Square),
    /// Gives up the turn, which is allowed only when no disc can be placed.
    Pass,
}

impl Move {
    /// The square, unless this is a pass.
    pub fn square(self) -> Option<Square> {
        match self {
            Move::Place(square) => Some(square),
            Move::Pass => None,
        }
    }
}

impl From<Square> for Move {
    fn from(square: Square) -> Move {
        Move::Place(square)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Place(square) => square.fmt(f),
            Move::Pass => f.pad("pass"),
        }
    }
}

/// Why the rules forbid a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The square holds a disc.
    #[error("{0} is already taken")]
    Occupied(Square),
    /// The move encloses no disc of the other side.
    #[error("{0} flips nothing for {1}")]
    NoFlips(Square, Color),
    /// A side that can move must.
    #[error("{0} has a move and may not pass")]
    MustMove(Color),
    /// The game is over, so nothing can be played.
    #[error("the game is already over")]
    GameOver,
}

/// The discs on the board and the side to move.
///
/// It prints and parses as a board string: 64 cells from a1 to h8 (`X` black, `O` white, `-` empty), a
/// space, and the side to move.
///
/// ```
/// use reversi::{Color, Position, Square};
///
/// let next = Position::START.play("f5".parse::<Square>()?)?;
/// assert_eq!(next.side_to_move(), Color::White);
/// assert_eq!(next.discs(Color::Black).len(), 4);
/// assert_eq!(next.to_string().parse::<Position>()?, next);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    side: Color,
}

impl Position {
    /// White on d4 and e5, Black on e4 and d5, Black to move.
    pub const START: Position = Position {
        board: Board { mover: 1 << 28 | 1 << 35, opponent: 1 << 27 | 1 << 36 },
        side: Color::Black,
    };

    /// Any arrangement of discs, or `None` if a square is in both sets.
    pub fn new(black: Squares, white: Squares, side_to_move: Color) -> Option<Position> {
        let position = Position { board: Board { mover: black.0, opponent: white.0 }, side: Color::Black };
        (black & white).is_empty().then(|| position.with_side(side_to_move))
    }

    /// Whose turn it is. That side may have to pass.
    pub fn side_to_move(self) -> Color {
        self.side
    }

    /// The squares that hold discs of one colour.
    pub fn discs(self, color: Color) -> Squares {
        Squares(if color == self.side { self.board.mover } else { self.board.opponent })
    }

    /// The colour of the disc on a square.
    pub fn disc_at(self, square: Square) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.discs(color).contains(square))
    }

    /// The squares without a disc.
    pub fn empty_squares(self) -> Squares {
        Squares(self.board.empty())
    }

    /// Where the side to move can place a disc.
    pub fn legal_moves(self) -> Squares {
        Squares(Portable.moves(self.board))
    }

    /// The discs that a move would turn over: none if it is illegal.
    pub fn flips(self, square: Square) -> Squares {
        if self.empty_squares().contains(square) {
            Squares(Portable.flips(self.board, square))
        } else {
            Squares::NONE
        }
    }

    /// Whether the side to move has no move, while the other side has one.
    pub fn must_pass(self) -> bool {
        self.legal_moves().is_empty() && !self.passed().legal_moves().is_empty()
    }

    /// Whether neither side can move.
    pub fn is_over(self) -> bool {
        self.legal_moves().is_empty() && self.passed().legal_moves().is_empty()
    }

    /// The position after a move or a pass.
    pub fn play(self, action: impl Into<Move>) -> Result<Position, IllegalMove> {
        let action = action.into();
        match action {
            Move::Place(square) => {
                let flips = self.flips(square);
                if !flips.is_empty() {
                    return Ok(Position { board: self.board.after(square, flips.0), side: !self.side });
                }
            }
            Move::Pass if self.must_pass() => return Ok(self.passed()),
            Move::Pass => {}
        }
        Err(match action {
            _ if self.is_over() => IllegalMove::GameOver,
            Move::Pass => IllegalMove::MustMove(self.side),
            Move::Place(square) if self.disc_at(square).is_some() => IllegalMove::Occupied(square),
            Move::Place(square) => IllegalMove::NoFlips(square, self.side),
        })
    }

    /// A side's margin if the game ends here, with the empty squares going to the winner.
    pub fn final_margin(self, color: Color) -> i32 {
        self.with_side(color).board.final_margin()
    }

    pub(crate) fn board(self) -> Board {
        self.board
    }

    pub(crate) fn empties(self) -> u32 {
        self.board.empties()
    }

    pub(crate) fn counts(self) -> ByColor<usize> {
        ByColor::from_fn(|color| self.discs(color).len())
    }

    /// Hands over the turn whether or not the rules allow it.
    pub(crate) fn passed(self) -> Position {
        Position { board: self.board.passed(), side: !self.side }
    }

    /// This position, or the one after its forced pass.
    pub(crate) fn settled(self) -> Position {
        if self.must_pass() { self.passed() } else { self }
    }

    /// Plays a move known to be legal, and the pass that it may force.
    pub(crate) fn advance(self, square: Square) -> Position {
        Position { board: self.board.play(Portable, square), side: !self.side }.settled()
    }

    pub(crate) fn with_side(self, side: Color) -> Position {
        if side == self.side { self } else { self.passed() }
    }

    pub(crate) fn with_disc(self, square: Square, disc: Option<Color>) -> Position {
        let edit =
            |bits: u64, color| bits & !square.bit() | if disc == Some(color) { square.bit() } else { 0 };
        let board = Board {
            mover: edit(self.board.mover, self.side),
            opponent: edit(self.board.opponent, !self.side),
        };
        Position { board, ..self }
    }

    /// The board on nine lines, with coordinates.
    pub(crate) fn diagram(self) -> String {
        let cells: Vec<String> = self.to_string().chars().take(64).map(String::from).collect();
        let rows = cells.chunks(8).zip(1..).map(|(row, number)| format!("\n{number} {}", row.join(" ")));
        format!("  a b c d e f g h{}", rows.collect::<String>())
    }

    pub(crate) fn transformed(self, symmetry: Symmetry) -> Position {
        Position { board: symmetry.board(self.board), ..self }
    }

    pub(crate) fn stable_discs(self, color: Color) -> Squares {
        Squares(EDGES.stable(self.discs(color).0, self.discs(!color).0))
    }

    /// Returns one fixed orientation, which is equal for all eight rotations and reflections of a position.
    pub(crate) fn canonical(self) -> Position {
        let images = Symmetry::all().map(|symmetry| self.transformed(symmetry));
        images.min_by_key(|image| (image.board.mover, image.board.opponent)).unwrap_or(self)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = ByColor { black: 'X', white: 'O' };
        let cells: String =
            Square::all().map(|square| self.disc_at(square).map_or('-', |c| letters[c])).collect();
        write!(f, "{cells} {}", letters[self.side])
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why text is not a board string.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// The text has this many cells, which is too few or too many.
    #[error("a board has 64 cells and then the side to move, but this has {0} characters in all")]
    Length(usize),
    /// The cells are there, but not the side to move.
    #[error("the board does not say whose move it is: add X or O after the 64 cells")]
    NoSide,
    /// A character that is no disc and no empty square.
    #[error("{0:?} is not a board cell: use X, O and -")]
    Cell(char),
    /// Zeros with nothing to tell their colour by.
    #[error("the digit 0 is White in NBoard and Black in Egaroucid: write the discs as X and O")]
    AmbiguousZero,
}

impl FromStr for Position {
    type Err = ParsePositionError;

    /// Reads our own spelling and those of Edax, NBoard and Egaroucid, with any white space between the cells.
    fn from_str(text: &str) -> Result<Position, ParsePositionError> {
        let cells = || text.chars().filter(|cell| !cell.is_whitespace());
        let has = |letters: &str| cells().any(|cell| letters.contains(cell));
        let disc = |cell: char| match cell {
            'X' | 'x' | '*' | 'B' | 'b' => Ok(Some(Color::Black)),
            'O' | 'o' | 'W' | 'w' | '1' => Ok(Some(Color::White)),
            '-' | '.' | '_' => Ok(None),
            // A zero stands for the colour that nothing else stands for.
            '0' => match (has("Xx*Bb"), has("OoWw1")) {
                (true, false) => Ok(Some(Color::White)),
                (false, true) => Ok(Some(Color::Black)),
                _ => Err(ParsePositionError::AmbiguousZero),
            },
            other => Err(ParsePositionError::Cell(other)),
        };
        let length = cells().count();
        if !(64..=65).contains(&length) {
            return Err(ParsePositionError::Length(length));
        }
        let mut position = Position { board: Board::default(), side: Color::Black };
        for (square, cell) in Square::all().zip(cells()) {
            position = position.with_disc(square, disc(cell)?);
        }
        let side = cells().nth(64).map(disc).transpose()?.flatten();
        side.map(|side| position.with_side(side)).ok_or(ParsePositionError::NoSide)
    }
}

portable_as!(Position, |position| (Color::BOTH.map(|side| position.discs(side)), position.side), |decoder| {
    let ([black, white], side) = Decode::decode(decoder)?;
    Position::new(black, white, side)
});

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::oracle;

    #[test]
    fn the_start_offers_black_four_moves() {
        assert_eq!(format!("{:?}", Position::START.legal_moves()), "{d3, c4, f5, e6}");
        assert_eq!(format!("{:?}", Position::START.discs(Color::White)), "{d4, e5}");
    }

    #[test]
    fn illegal_moves_say_why() {
        let why = |name: &str| Position::START.play(oracle::square(name)).unwrap_err().to_string();
        assert_eq!(why("d4"), "d4 is already taken");
        assert_eq!(why("a1"), "a1 flips nothing for Black");
        assert_eq!(Position::START.play(Move::Pass), Err(IllegalMove::MustMove(Color::Black)));
    }

    #[test]
    fn empty_squares_go_to_the_winner() {
        let wiped_out = oracle::after("d3c3b3d2e1d6d7e3f4");
        assert!(wiped_out.is_over());
        assert_eq!(wiped_out.counts(), ByColor { black: 13, white: 0 });
        assert_eq!((wiped_out.final_margin(Color::Black), wiped_out.final_margin(Color::White)), (64, -64));
        assert_eq!(wiped_out.play(Move::Pass), Err(IllegalMove::GameOver));
    }

    #[test]
    fn a_zero_takes_the_colour_that_is_left() {
        let text = Position::START.to_string();
        assert_eq!(text.replace('O', "0").parse(), Ok(Position::START));
        assert_eq!(text.replace('X', "0").replace('O', "1").parse(), Ok(Position::START));
        assert_eq!(text.replacen('-', "0", 1).parse::<Position>(), Err(ParsePositionError::AmbiguousZero));
        assert_eq!(text[..64].parse::<Position>(), Err(ParsePositionError::NoSide));
    }
}
