//! Training games on disk, a few thousand to a file, and the labelled positions read back from them.

use std::fs;
use std::path::{Path, PathBuf};

use crate::board::{Board, Color, Position, Square, Squares};
use crate::envelope::{Envelope, EnvelopeError};
use crate::platform::system::{FileError, read_limited, write_atomically};

const FILE: Envelope = Envelope { magic: *b"\x89RVGAME\n", version: 1 };
const EXTENSION: &str = "games";
const UNLABELLED: i16 = i16::MIN;

/// One game in this many is kept from training, to measure the error on.
const HELD_OUT_EVERY: usize = 100;

/// A move, and what the position before it is worth to its mover, in hundredths of a disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ply {
    pub square: Square,
    pub label: Option<i16>,
}

/// Packed, because there are a hundred million of them.
#[derive(Clone, Copy)]
#[repr(C, packed(2))]
pub(crate) struct Sample {
    pub board: Board,
    pub label: i16,
}

impl Sample {
    /// Lopsided positions behave otherwise, but no game is decided in them.
    pub fn is_close(self) -> bool {
        i32::from(self.label).abs() < 20 * crate::eval::DISC
    }

    /// The sample's position with Black to move, since a sample has no colours.
    pub fn position(self) -> Option<Position> {
        Position::new(Squares(self.board.mover), Squares(self.board.opponent), Color::Black)
    }
}

#[derive(Default)]
pub(crate) struct Dataset {
    pub training: Vec<Sample>,
    pub held_out: Vec<Sample>,
}

pub(crate) fn shard_path(folder: &Path, seed: u64, index: u64) -> PathBuf {
    folder.join(format!("seed{seed}-{index:06}.{EXTENSION}"))
}

/// Each game is its number of plies, then a square and a 16-bit label for each.
pub(crate) fn write_shard(path: &Path, games: &[Vec<Ply>]) -> Result<(), FileError> {
    let mut payload = Vec::new();
    for game in games {
        payload.push(game.len() as u8);
        for ply in game {
            payload.push(ply.square.index() as u8);
            payload.extend(ply.label.unwrap_or(UNLABELLED).to_le_bytes());
        }
    }
    write_atomically(path, &FILE.seal(&payload))
}

impl Dataset {
    pub fn load(folders: &[PathBuf]) -> Result<Dataset, FileError> {
        let mut dataset = Dataset::default();
        for folder in folders {
            let entries = fs::read_dir(folder).map_err(|cause| FileError::new(folder, cause))?;
            let mut shards: Vec<_> = entries
                .flatten()
                .map(|entry| entry.path())
                .filter(|path| path.extension().is_some_and(|e| e == EXTENSION))
                .collect();
            if shards.is_empty() {
                return Err(FileError::new(
                    folder,
                    "holds no .games files: make some with `reversi selfplay`",
                ));
            }
            shards.sort();
            for path in shards {
                let added = dataset.add_shard(&read_limited(&path, 64 << 20)?);
                added.map_err(|cause| {
                    FileError::new(&path, format_args!("these games cannot be used: {cause}"))
                })?;
            }
        }
        Ok(dataset)
    }

    fn add_shard(&mut self, bytes: &[u8]) -> Result<(), EnvelopeError> {
        let damaged = || EnvelopeError::damaged("a game breaks the rules");
        let mut rest = FILE.open(bytes)?;
        let mut games = 0;
        while let Some(&length) = rest.split_off_first() {
            games += 1;
            let samples = if games % HELD_OUT_EVERY == 0 { &mut self.held_out } else { &mut self.training };
            let mut position = Position::START;
            for &[square, low, high] in
                rest.split_off(..3 * usize::from(length)).ok_or_else(damaged)?.as_chunks().0
            {
                let square = Square::from_index(square).ok_or_else(damaged)?;
                let next = position.play(square).or_else(|_| {
                    position = position.settled();
                    position.play(square)
                });
                let label = i16::from_le_bytes([low, high]);
                if label != UNLABELLED {
                    samples.push(Sample { board: position.board(), label });
                }
                position = next.map_err(|_| damaged())?;
            }
        }
        Ok(())
    }
}
