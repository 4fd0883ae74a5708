//! Squares, positions and the rules.

mod color;
mod discs;
pub(crate) mod kernel;
#[cfg(test)]
pub(crate) mod oracle;
mod position;
mod square;
mod squares;
pub(crate) mod stability;
mod symmetry;

pub use color::{ByColor, Color};
pub use discs::Board;
pub use position::{IllegalMove, Move, ParsePositionError, Position};
pub use square::{ParseSquareError, Square};
pub use squares::Squares;
pub(crate) use symmetry::Symmetry;
