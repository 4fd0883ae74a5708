//! The rules of Reversi (Othello), game trees, file formats and computer players, behind the `reversi` program.
//!
//! Read a game, let the engine finish it, and write it as PGN:
//!
//! ```
//! use reversi::format::{self, Format};
//! use reversi::{Move, Player};
//!
//! let mut game = format::read(b"f5 d6 c3 d3 c4")?.game(0)?;
//! let mut player = Player::new(&"master,depth=3".parse()?, 1)?;
//! while let Some(Move::Place(square)) = player.choose(game.position()) {
//!     game.play(square)?;
//! }
//! let pgn = format::write(Format::Pgn, &[game])?;
//! assert!(String::from_utf8(pgn.bytes)?.contains("1. f5 d6 2. c3 d3 3. c4"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Everything documented here stays compatible in later releases. Turn off the default `window` feature to
//! leave out the graphics.

#![cfg_attr(
    not(feature = "window"),
    allow(dead_code, unused_imports, reason = "parts of the core serve only the window")
)]

// A module uses only those listed above it.
mod words;

mod fonts;

mod storage;

mod board;

mod game;

mod eval;

mod search;

pub mod format;

mod picture;

mod human;

mod openings;

mod player;

mod review;

mod protocol;

mod tutor;

mod lab;

mod store;

#[cfg(feature = "window")]
mod app;

#[cfg(feature = "window")]
mod runtime;

#[cfg(feature = "window")]
mod window;

mod cli;

pub use board::{
    ByColor, Color, IllegalMove, Move, ParsePositionError, ParseSquareError, Position, Square, Squares,
};
pub use game::{Ending, Game, GameInfo, GameResult, PlayError};
pub use player::{ParsePlayerError, Player, PlayerError, PlayerSpec};

/// What this package's own binary, benchmarks and tests need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::board::kernel::Cpu;
    pub use crate::cli::main;
    pub use crate::eval::Evaluation;
    pub use crate::search::{Engine, Limits, Monitor, Stats, TableSize, Techniques, Unwatched};
}
