//! Free text, as people type and paste it: moves, boards and diagrams, with whatever stands around them.
//!
//! Each kind of block has a reader that is asked whether one begins on the next line. Any other line is cut
//! into runs of moves, and the assembler decides which game each run belongs to.

mod assembler;
mod block;
mod board_string;
mod census;
mod diagram;
mod ggs_board;
mod grid;
mod labels;
mod leftovers;
mod lines;
mod listing;
mod numbered;
mod opening_list;
mod scan;

pub(super) use listing::Listing;
pub(super) use scan::{index, one_game};
