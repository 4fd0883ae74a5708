//! Squares, positions and the rules.

mod color;
mod discs;
pub(crate) mod kernel;
#[cfg(test)]
pub(crate) mod oracle;
mod perft;
mod position;
mod square;
mod squares;
mod symmetry;

pub use color::{ByColor, Color};
pub use discs::Board;
pub(crate) use discs::high_half_of_product;
pub use position::{IllegalMove, Move, ParsePositionError, Position};
pub use square::{ParseSquareError, Square};
pub use squares::Squares;
pub(crate) use symmetry::Symmetry;
