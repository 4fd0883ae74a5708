//! Pages to print. Each is one HTML file with its diagrams and styles inside, and no script.

// A file uses only those listed above it.
mod page;

mod annotated;
mod puzzle_sheet;

#[cfg(test)]
mod tests;

pub(crate) use annotated::annotated_games;
pub(crate) use puzzle_sheet::{Problem, PuzzleChoice, puzzle_sheet};
