//! The learned evaluation: a small integer network over pattern tables.
//!
//! Each view of the board sums one row of each table. The views are pooled, and a head chosen by the stage of
//! the game turns them into a final margin.

pub(crate) mod design;
mod first;
pub(crate) mod head;
pub(crate) mod rows;
mod second;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use bytemuck::{Pod, Zeroable};
use design::Design;
use head::{HEADS, Head, head_for};
use rows::{Row, SPARE_ROWS};

use super::{Evaluate, Mobility, Spread};
use crate::board::Board;
use crate::board::kernel::{Kernel, Pair};
use crate::envelope::{Envelope, EnvelopeError};
use crate::platform::system::{Block, assets};

pub(crate) const FILE: Envelope = Envelope { magic: *b"\x89RVWGHT\n", version: Design::Second as u32 };

pub struct Network {
    rows: Rows,
    pub(crate) heads: Box<[Head; HEADS]>,
    /// All zero until it has been fitted.
    pub(crate) spread: Spread,
}

enum Rows {
    First(Block<Row>),
    Second(Block<Pair>),
}

impl Network {
    /// There must be as many rows as the design has.
    pub(crate) fn new(design: Design, rows: &[Row], heads: [Head; HEADS]) -> Network {
        fn block<T: Pod>(rows: usize) -> Block<T> {
            Block::zeroed(rows + SPARE_ROWS).expect("a few megabytes of memory are free")
        }
        // The readers are built now, so that not even the first search allocates.
        let rows = match design {
            Design::First => {
                LazyLock::force(&first::READER);
                let mut block = block(rows.len());
                block.items_mut()[..rows.len()].copy_from_slice(rows);
                Rows::First(block)
            }
            Design::Second => {
                LazyLock::force(&second::READER);
                let mut block = block(rows.len());
                second::pair_up(rows, block.items_mut());
                Rows::Second(block)
            }
        };
        Network { rows, heads: Box::new(heads), spread: Spread::default() }
    }

    /// A network that calls every position even.
    pub(crate) fn blank() -> Network {
        Network::new(Design::Second, &bytemuck::zeroed_vec(Design::Second.rows()), Zeroable::zeroed())
    }

    pub(crate) fn embedded() -> Arc<Network> {
        static EMBEDDED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            Arc::new(Network::from_bytes(&assets::network()).expect("the embedded weights are valid"))
        });
        Arc::clone(&EMBEDDED)
    }

    pub(crate) fn design(&self) -> Design {
        match self.rows {
            Rows::First(_) => Design::First,
            Rows::Second(_) => Design::Second,
        }
    }

    pub(crate) fn rows(&self) -> Vec<Row> {
        let count = self.design().rows();
        match &self.rows {
            Rows::First(rows) => rows.items()[..count].to_vec(),
            Rows::Second(pairs) => pairs.items()[..count].iter().map(|&[row, _]| row).collect(),
        }
    }

    pub(crate) fn view(&self) -> NetworkView<'_> {
        NetworkView {
            tables: match &self.rows {
                Rows::First(rows) => Tables::First(first::Tables::new(rows.items())),
                Rows::Second(pairs) => Tables::Second(second::Tables::new(pairs.items())),
            },
            heads: &self.heads,
            spread: (self.spread != Spread::default()).then_some(&self.spread),
        }
    }

    /// The arrays are stored as they lie in memory. Every supported processor is little-endian.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        const { assert!(cfg!(target_endian = "little")) };
        let (design, rows) = (self.design(), self.rows());
        let parts = [
            &design.fingerprint().to_le_bytes(),
            bytemuck::bytes_of(&self.spread),
            bytemuck::cast_slice(&self.heads[..]),
            bytemuck::cast_slice(&rows),
        ];
        Envelope { version: design as u32, ..FILE }.seal(&parts.concat())
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Network, EnvelopeError> {
        let (version, payload) = FILE.open_any_version(bytes)?;
        Network::from_payload(Design::of_version(version), payload).ok_or_else(|| {
            EnvelopeError::damaged("it was trained for other patterns or another size of network")
        })
    }

    fn from_payload(design: Design, payload: &[u8]) -> Option<Network> {
        let mut rest = payload.strip_prefix(&design.fingerprint().to_le_bytes())?;
        let spread = bytemuck::pod_read_unaligned(rest.split_off(..size_of::<Spread>())?);
        let heads = bytemuck::pod_read_unaligned(rest.split_off(..size_of::<[Head; HEADS]>())?);
        let rows: &[Row] = bytemuck::try_cast_slice(rest).ok()?;
        (rows.len() == design.rows()).then(|| Network { spread, ..Network::new(design, rows, heads) })
    }
}

/// A network with its tables resolved, as the search holds it.
#[derive(Clone, Copy)]
pub(crate) struct NetworkView<'a> {
    tables: Tables<'a>,
    heads: &'a [Head; HEADS],
    spread: Option<&'a Spread>,
}

#[derive(Clone, Copy)]
enum Tables<'a> {
    First(first::Tables<'a>),
    Second(second::Tables<'a>),
}

impl Evaluate for NetworkView<'_> {
    const PREDICTS_MARGIN: bool = true;

    #[inline(always)]
    fn estimate<K: Kernel>(&self, kernel: K, board: Board, mobility: Mobility) -> i32 {
        let head = &self.heads[head_for(board.empties())];
        match &self.tables {
            Tables::First(tables) => {
                head.margin(kernel, tables.pool(kernel, board, mobility), Design::First.input_one())
            }
            Tables::Second(tables) => {
                head.margin(kernel, tables.pool(kernel, board, mobility), Design::Second.input_one())
            }
        }
    }

    fn spread(&self) -> Option<&Spread> {
        self.spread
    }
}
