//! Our own `.reversi` files. docs/formats.md gives the bytes, and they must not change within a version.

use bincode::config::{self, Config};
use bincode::{Decode, Encode};

use super::error::{FileFault, WriteError};
use crate::board::{ByColor, Color, Position, Square, Squares};
use crate::game::{Ending, Game, GameInfo, GameResult, NodeId, Step};
use crate::storage::{Envelope, EnvelopeError};

pub(super) const FILE: Envelope = Envelope { magic: *b"\x89REVERSI", version: 1 };
pub(super) const MAX_BYTES: usize = 16 << 20;

/// Steps below this are squares. This one is Black's resignation, and the next is White's.
const RESIGNATION: u8 = 64;
const ENDINGS: [Ending; 3] = [Ending::Score, Ending::Resignation, Ending::Time];
const WINNERS: [Option<Color>; 3] = [None, Some(Color::Black), Some(Color::White)];

/// A game with its players, each written as on the command line.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Save {
    pub game: Game,
    pub players: ByColor<String>,
}

/// The tree is flat, because decoding a recursive type can overflow the stack.
#[derive(Encode, Decode)]
struct Stored {
    discs: [u64; 2],
    white_starts: bool,
    /// Nodes 1 and up: the parent's number, the step, and whether redo goes here from the parent.
    nodes: Vec<(u32, u8, bool)>,
    cursor: u32,
    players: [String; 2],
    names: [String; 2],
    event: String,
    date: String,
    /// The node that it is about, the winner, the ending and the margin.
    stated: Option<(u32, u8, u8, Option<f64>)>,
    comments: Vec<(u32, String)>,
}

/// Without a limit a bad length would be allocated. It counts decoded sizes, which exceed the encoded ones.
fn encoding() -> impl Config {
    config::standard().with_fixed_int_encoding().with_limit::<{ 4 * MAX_BYTES }>()
}

pub(crate) fn encode(game: &Game, players: &ByColor<String>) -> Result<Vec<u8>, WriteError> {
    let number = |node: NodeId| node.index() as u32;
    let pair = |texts: &ByColor<String>| Color::BOTH.map(|side| texts[side].clone());
    let nodes = game.nodes().filter_map(|node| {
        let step = match game.step(node)? {
            Step::Place(square) => square.index() as u8,
            Step::Resign(loser) => RESIGNATION + u8::from(loser == Color::White),
        };
        let parent = game.parent(node)?;
        Some((number(parent), step, game.chosen_child(parent) == Some(node)))
    });
    let stored = Stored {
        discs: Color::BOTH.map(|side| game.start().discs(side).0),
        white_starts: game.start().side_to_move() == Color::White,
        nodes: nodes.collect(),
        cursor: number(game.cursor()),
        players: pair(players),
        names: pair(&game.info().names),
        event: game.info().event.clone(),
        date: game.info().date.clone(),
        stated: game.stated().map(|(node, result)| {
            (number(node), code(&WINNERS, result.winner), code(&ENDINGS, result.ending), result.margin)
        }),
        comments: game.comments().iter().map(|(&node, comment)| (number(node), comment.clone())).collect(),
    };
    let bytes = FILE.seal(&bincode::encode_to_vec(stored, encoding()).map_err(|_| WriteError::TooLarge)?);
    if bytes.len() > MAX_BYTES { Err(WriteError::TooLarge) } else { Ok(bytes) }
}

fn code<T: PartialEq>(choices: &[T], chosen: T) -> u8 {
    choices.iter().take_while(|choice| **choice != chosen).count() as u8
}

pub(super) fn decode(bytes: &[u8]) -> Result<Save, FileFault> {
    if bytes.len() > MAX_BYTES {
        return Err(FileFault::TooLarge(format!("{} MiB for a save", MAX_BYTES >> 20)));
    }
    let payload = FILE.open(bytes)?;
    match bincode::decode_from_slice(payload, encoding()) {
        Ok((stored, length)) if length == payload.len() => rebuild(stored),
        _ => None,
    }
    .ok_or_else(|| EnvelopeError::damaged("it does not hold a legal game").into())
}

/// Replays every move, so that a save can hold nothing that play could not have made.
fn rebuild(stored: Stored) -> Option<Save> {
    let side = |white: bool| Color::BOTH[usize::from(white)];
    let by_color = |[black, white]: [String; 2]| ByColor { black, white };
    let mut game = Game::new(Position::new(
        Squares(stored.discs[0]),
        Squares(stored.discs[1]),
        side(stored.white_starts),
    )?);
    let mut nodes = vec![NodeId::ROOT];
    for (parent, step, chosen) in stored.nodes {
        let step = match step.checked_sub(RESIGNATION) {
            None => Step::Place(Square::from_index(step)?),
            Some(loser) => Step::Resign(*Color::BOTH.get(usize::from(loser))?),
        };
        let node =
            game.add(*nodes.get(parent as usize)?, step).ok().filter(|node| node.index() == nodes.len())?;
        if chosen {
            game.choose(node);
        }
        nodes.push(node);
    }
    let node = |number: u32| nodes.get(number as usize).copied();
    game.go_to(node(stored.cursor)?);
    *game.info_mut() = GameInfo { names: by_color(stored.names), event: stored.event, date: stored.date };
    if let Some((number, winner, ending, margin)) = stored.stated {
        let (winner, ending) = (*WINNERS.get(usize::from(winner))?, *ENDINGS.get(usize::from(ending))?);
        game.state_result(
            node(number)?,
            GameResult { winner, ending, margin: margin.filter(|margin| (0.0..1000.0).contains(margin)) },
        );
    }
    for (number, comment) in stored.comments {
        game.add_comment(node(number)?, &comment);
    }
    Some(Save { game, players: by_color(stored.players) })
}
