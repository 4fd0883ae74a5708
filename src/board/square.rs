use std::fmt;
use std::str::FromStr;

use crate::portable::portable_as;

/// A square of the board. Columns run a to h from the left and rows 1 to 8 from the top.
///
/// ```
/// let square: reversi::Square = "F5".parse()?;
/// assert_eq!((square.column(), square.row()), (5, 4));
/// assert_eq!(square.to_string(), "f5");
/// # Ok::<(), reversi::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    pub(crate) const A1: Square = Square(0);

    /// The square in a column and a row, both counted from 0, if that is on the board.
    pub const fn new(column: u8, row: u8) -> Option<Square> {
        if column < 8 && row < 8 { Some(Square(row * 8 + column)) } else { None }
    }

    /// 0 for column a, up to 7 for column h.
    pub const fn column(self) -> u8 {
        self.0 & 7
    }

    /// 0 for the top row, up to 7 for the bottom one.
    pub const fn row(self) -> u8 {
        (self.0 >> 3) & 7
    }

    pub(crate) const fn from_index(index: u8) -> Option<Square> {
        if index < 64 { Some(Square(index)) } else { None }
    }

    /// The first square of a bitboard that is not empty.
    #[inline(always)]
    pub(crate) const fn first_of(bits: u64) -> Square {
        Square(bits.trailing_zeros() as u8)
    }

    /// 0 for a1, 7 for h1, 63 for h8. The mask lets the compiler drop bounds checks.
    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        (self.0 & 63) as usize
    }

    #[inline(always)]
    pub(crate) const fn bit(self) -> u64 {
        1 << self.index()
    }

    /// The sixteen squares that share its corner.
    #[inline(always)]
    pub(crate) const fn quadrant(self) -> u64 {
        0x0f0f_0f0f << (self.index() & 0b100_100)
    }

    pub(crate) fn all() -> impl Iterator<Item = Square> {
        (0..64).map(Square)
    }

    pub(crate) fn letters(self) -> [u8; 2] {
        [b'a' + self.column(), b'1' + self.row()]
    }

    /// Reads a letter and a digit, in either case.
    pub(crate) const fn from_ascii(letter: u8, digit: u8) -> Option<Square> {
        Square::new(letter.to_ascii_lowercase().wrapping_sub(b'a'), digit.wrapping_sub(b'1'))
    }

    pub(crate) const fn offset(self, columns: i8, rows: i8) -> Option<Square> {
        Square::new(self.column().wrapping_add_signed(columns), self.row().wrapping_add_signed(rows))
    }

    /// King moves from here to `other`.
    pub(crate) fn distance(self, other: Square) -> u8 {
        self.column().abs_diff(other.column()).max(self.row().abs_diff(other.row()))
    }

    /// Which of the ten squares a1, b1, c1, d1, b2, c2, d2, c3, d3, d4 this one is the image of.
    #[inline(always)]
    pub(crate) const fn class(self) -> usize {
        const fn folded(line: u8) -> usize {
            (if line < 4 { line } else { 7 - line }) as usize
        }
        [[0, 1, 2, 3], [1, 4, 5, 6], [2, 5, 7, 8], [3, 6, 8, 9]][folded(self.row())][folded(self.column())]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(&self.letters()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that does not name a square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a square from a1 to h8")]
pub struct ParseSquareError(String);

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Square, ParseSquareError> {
        match text.as_bytes() {
            &[letter, digit] => Square::from_ascii(letter, digit),
            _ => None,
        }
        .ok_or_else(|| ParseSquareError(text.chars().take(20).collect()))
    }
}

portable_as!(Square, |square| square.0, |decoder| Square::from_index(u8::decode(decoder)?));
