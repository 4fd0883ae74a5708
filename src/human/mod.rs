//! The model of human moves: the chance that a tournament player chooses each legal move.
//!
//! One network judges a move at a *glance*, with no search. A second weighs that against a *reading* of the
//! position, by a few shallow searches, and against the *repertoire* of openings that people play. It is fitted
//! to the WTHOR games of the Fédération Française d'Othello.

pub(crate) mod glance;
pub(crate) mod network;
pub(crate) mod reading;
pub(crate) mod repertoire;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::sync::LazyLock;

use bincode::{Decode, Encode};
use network::{Activations, Network, softmax};
use reading::Reader;
use repertoire::Repertoire;

use crate::board::kernel::{Cpu, Kernel, with_kernel};
use crate::board::{Position, Square, Symmetry};
use crate::envelope::{Envelope, EnvelopeError};
use crate::platform::system::assets;

const FILE: Envelope = Envelope { magic: *b"\x89RVHUMN\n", version: 1 };

/// This share of moves is put down to a glance alone. Without that, the model is too sure of itself in years that it
/// has not seen.
const HASTY_SHARE: f32 = 0.12;

static SHIPPED: LazyLock<Model> =
    LazyLock::new(|| Model::from_bytes(&assets::human_model()).expect("the embedded model is valid"));

/// How likely a tournament player is to choose each legal move. It takes about a millisecond.
pub(crate) fn chances(position: Position) -> Chances {
    thread_local!(static READER: RefCell<Reader> = RefCell::new(Reader::new()));
    READER.with_borrow_mut(|reader| SHIPPED.chances(position, reader))
}

/// Works like [`chances`], from a glance alone. That takes some microseconds and does not depend on the engine.
pub(crate) fn first_impressions(position: Position) -> Chances {
    Chances::of_outputs(position, |turned| {
        glances(&SHIPPED.glance, turned).iter().map(|it| it.output).collect()
    })
}

/// Every legal move with its chance, the likeliest first. They sum to 1, unless there is no move.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(crate) struct Chances(Vec<(Square, f32)>);

impl Chances {
    /// `outputs` always sees the same one of the position's eight images, so turning the board changes nothing.
    fn of_outputs(position: Position, outputs: impl FnOnce(Position) -> Vec<f32>) -> Chances {
        let turned = position.canonical();
        if turned.legal_moves().is_empty() {
            return Chances(Vec::new());
        }
        let mut chances = outputs(turned);
        softmax(&mut chances);
        let mut by_square = [0.0; 64];
        turned.legal_moves().zip(chances).for_each(|(square, chance)| by_square[square.index()] = chance);
        // A symmetrical position is reached by several turns, and its mirrored moves get their mean.
        let turns: Vec<_> = Symmetry::all().filter(|&turn| position.transformed(turn) == turned).collect();
        let chance = |square| {
            let sum: f64 = turns.iter().map(|turn| f64::from(by_square[turn.square(square).index()])).sum();
            (sum / turns.len() as f64) as f32
        };
        let mut moves: Vec<_> = position.legal_moves().map(|square| (square, chance(square))).collect();
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        Chances(moves)
    }

    /// 0 for a move that is not legal.
    pub fn of(&self, square: Square) -> f32 {
        self.iter().find(|&(at, _)| at == square).map_or(0.0, |(_, chance)| chance)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Square, f32)> + '_ {
        self.0.iter().copied()
    }
}

/// What the first network makes of each legal move, in the order of the squares.
pub(crate) fn glances(network: &Network, position: Position) -> Vec<Activations> {
    with_kernel!(Cpu::chosen(), |kernel| kernel.enter(
        #[inline(always)]
        || {
            let (mut inputs, mut all) = (Vec::with_capacity(128), Vec::with_capacity(16));
            for square in position.legal_moves() {
                inputs.clear();
                glance::describe(kernel, position.board(), square, &mut inputs);
                all.push(network.run(&inputs));
            }
            all
        }
    ))
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Model {
    pub glance: Network,
    pub choice: Network,
    pub repertoire: Repertoire,
}

impl Model {
    pub fn shipped() -> &'static Model {
        &SHIPPED
    }

    pub fn chances(&self, position: Position, reader: &mut Reader) -> Chances {
        Chances::of_outputs(position, |turned| {
            let glances = glances(&self.glance, turned);
            let moves = reader.describe(turned, &glances, &self.repertoire);
            let mut considered: Vec<_> = moves.iter().map(|inputs| self.choice.run(inputs).output).collect();
            let mut glanced: Vec<_> = glances.iter().map(|it| it.output).collect();
            softmax(&mut considered);
            softmax(&mut glanced);
            let mixed = |(considered, glanced): (f32, f32)| considered + HASTY_SHARE * (glanced - considered);
            considered.into_iter().zip(glanced).map(|pair| mixed(pair).ln()).collect()
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        FILE.seal(&[self.glance.to_bytes(), self.choice.to_bytes(), self.repertoire.to_bytes()].concat())
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Model, EnvelopeError> {
        let mut rest = FILE.open(bytes)?;
        let mut read = || {
            let glance = Network::take_from(&mut rest, glance::INPUTS)?;
            let choice = Network::take_from(&mut rest, reading::INPUTS)?;
            Some(Model { glance, choice, repertoire: Repertoire::from_bytes(rest)? })
        };
        read().ok_or_else(|| EnvelopeError::damaged("it was fitted for another size of network"))
    }
}
