//! Our own `.reversi` files. docs/formats.md gives the bytes, and they must not change within a version.
//!
//! Version 1 holds the [`Tree`]. Version 2 holds the same, and then the [`Details`].

mod codes;
mod details;
mod tree;

use bincode::config::{self, Config};
use bincode::{Decode, Encode};
use details::Details;
use tree::Tree;

use super::error::{FileFault, ReadError, WriteError};
use super::limits::MAX_SAVE_BYTES;
use crate::board::ByColor;
use crate::envelope::Envelope;
use crate::game::Game;
use crate::portable::portable_as;

pub(super) const FILE: Envelope = Envelope { magic: *b"\x89REVERSI", version: 2 };

/// A game with its players, each written as on the command line.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Save {
    pub game: Game,
    pub players: ByColor<String>,
}

/// The encoding has a limit, or a bad length would be allocated. The limit counts decoded sizes, which exceed the
/// encoded ones.
fn encoding() -> impl Config {
    config::standard().with_fixed_int_encoding().with_limit::<{ 8 * MAX_SAVE_BYTES }>()
}

pub(crate) fn encode(game: &Game, players: &ByColor<String>) -> Result<Vec<u8>, WriteError> {
    let parts = (Tree::of(game, players), Details::of(game));
    let bytes = FILE.seal(&bincode::encode_to_vec(parts, encoding()).map_err(|_| WriteError::TooLarge)?);
    if bytes.len() > MAX_SAVE_BYTES { Err(WriteError::TooLarge) } else { Ok(bytes) }
}

/// Refuses the other formats, which [`read`](super::read) would take.
pub(crate) fn read(bytes: &[u8]) -> Result<Save, ReadError> {
    Ok(decode(bytes)?)
}

pub(super) fn decode(bytes: &[u8]) -> Result<Save, FileFault> {
    if bytes.len() > MAX_SAVE_BYTES {
        return Err(FileFault::SaveTooLarge);
    }
    let parts = match FILE.open_any_version(bytes)? {
        (1, payload) => decode_whole(payload).map(|tree| (tree, Details::default())),
        (_, payload) => decode_whole(payload),
    };
    parts.and_then(|(tree, details)| rebuild(tree, details)).ok_or(FileFault::IllegalSave)
}

/// bincode itself accepts bytes after the end.
fn decode_whole<T: Decode<()>>(payload: &[u8]) -> Option<T> {
    let (value, length) = bincode::decode_from_slice(payload, encoding()).ok()?;
    (length == payload.len()).then_some(value)
}

fn rebuild(tree: Tree, details: Details) -> Option<Save> {
    let (mut game, players) = tree.replay()?;
    details.add_to(&mut game)?;
    Some(Save { game, players })
}

portable_as!(Game, |game| (Tree::of(game, &ByColor::default()), Details::of(game)), |decoder| {
    let (tree, details) = Decode::decode(decoder)?;
    rebuild(tree, details).map(|save| save.game)
});
