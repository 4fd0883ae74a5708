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
#![cfg_attr(
    target_arch = "wasm32",
    allow(
        dead_code,
        unused_imports,
        reason = "parts of the core serve only the command line and the desktop"
    )
)]

// docs/architecture.md says which of these may use which.
#[cfg(feature = "window")]
mod app;
mod board;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod envelope;
mod eval;
#[cfg(feature = "window")]
mod features;
pub mod format;
mod game;
mod human;
mod library;
mod openings;
mod picture;
mod platform;
mod player;
mod portable;
mod print;
mod random;
mod repair;
mod review;
mod search;
mod settings;
#[cfg(not(target_arch = "wasm32"))]
mod tools;
mod trial;
mod tutor;
#[cfg(feature = "window")]
mod ui;
mod words;

pub use board::{
    ByColor, Color, IllegalMove, Move, ParsePositionError, ParseSquareError, Position, Square, Squares,
};
pub use game::{Ending, Game, GameInfo, GameResult, PlayError};
pub use player::{ParsePlayerError, Player, PlayerError, PlayerSpec};

/// What this package's own binary, benchmarks and tests need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::board::kernel::Cpu;
    #[cfg(not(target_arch = "wasm32"))]
    pub use crate::cli::main;
    pub use crate::eval::Evaluation;
    pub use crate::search::{Engine, GrowingMap, Limits, Monitor, Stats, TableSize, Techniques, Unwatched};
}
