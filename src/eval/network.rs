//! The learned evaluation: a small integer network over pattern tables.
//!
//! Each view of the board sums one row of each table and drops the negative lanes. The four results are
//! added, and a dense layer chosen by the stage of the game turns them into a final margin.

use std::sync::{Arc, LazyLock};

use bytemuck::{Pod, Zeroable};

use super::features::{self, FEATURES, INDEXER, Indexer, OFFSETS, ROWS, VIEWS};
use super::{DISC, Evaluate, Mobility, Spread};
use crate::board::Board;
use crate::board::kernel::{Kernel, LANES};
use crate::storage::{Block, Envelope, EnvelopeError};

/// The values in a table row.
pub const WIDTH: usize = 32;
/// The units of the dense layer. The first is linear, and the others drop what is negative.
pub const UNITS: usize = LANES;
/// The number of dense layers: eight stages, each with odd and even empties apart.
pub const HEADS: usize = 16;

/// What stands for 1.0 in a table row.
pub const ROW_ONE: f32 = 128.0;
/// What stands for 1.0 among the dense weights.
pub const DENSE_ONE: f32 = 1024.0;
/// What stands for 1.0 among the output weights.
pub const OUTPUT_ONE: f32 = 512.0;
/// The discs that an output of 1.0 means.
pub const OUTPUT_DISCS: f32 = 16.0;
/// The bits dropped from each unit, so that the output fits 32 bits.
const UNIT_SHIFT: u32 = 8;

pub(crate) const FILE: Envelope = Envelope { magic: *b"\x89RVWGHT\n", version: 1 };

/// Spare rows after the last table let any 16-bit index be used without a bounds check.
const PADDED_ROWS: usize = OFFSETS[FEATURES - 1] + (1 << 16);

pub type Row = [[i8; LANES]; WIDTH / LANES];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Head {
    /// By pair of inputs, unit, and input within the pair.
    pub dense: [[[i16; 2]; UNITS]; WIDTH / 2],
    pub bias: [i32; UNITS],
    pub output: [i32; UNITS],
}

#[inline(always)]
pub fn head_for(empties: u32) -> usize {
    (empties.min(63) / 8 * 2 + empties % 2) as usize
}

pub struct Network {
    rows: Block<Row>,
    pub(crate) heads: Box<[Head; HEADS]>,
    /// All zero until it has been fitted.
    pub(crate) spread: Spread,
}

impl Network {
    /// A network that calls every position even.
    pub(crate) fn blank() -> Network {
        let rows = Block::zeroed(PADDED_ROWS).expect("a few megabytes of memory are free");
        Network { rows, heads: Box::new([Head::zeroed(); HEADS]), spread: Spread::default() }
    }

    pub(crate) fn embedded() -> Arc<Network> {
        static EMBEDDED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            Arc::new(
                Network::from_bytes(include_bytes!("../../assets/master.weights"))
                    .expect("the embedded weights are valid"),
            )
        });
        Arc::clone(&EMBEDDED)
    }

    pub(crate) fn rows(&self) -> &[Row] {
        &self.rows.items()[..ROWS]
    }

    pub(crate) fn rows_mut(&mut self) -> &mut [Row] {
        &mut self.rows.items_mut()[..ROWS]
    }

    pub(crate) fn view(&self) -> NetworkView<'_> {
        NetworkView {
            tables: std::array::from_fn(|feature| {
                self.rows.items()[OFFSETS[feature]..].first_chunk().expect("the block is padded")
            }),
            heads: &self.heads,
            indexer: &INDEXER,
            spread: (self.spread != Spread::default()).then_some(&self.spread),
        }
    }

    /// The arrays are stored as they lie in memory. Every supported processor is little-endian.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        const { assert!(cfg!(target_endian = "little")) };
        let parts = [
            &features::fingerprint().to_le_bytes(),
            bytemuck::bytes_of(&self.spread),
            bytemuck::cast_slice(&self.heads[..]),
            bytemuck::cast_slice(self.rows()),
        ];
        FILE.seal(&parts.concat())
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Network, EnvelopeError> {
        let mismatch =
            || EnvelopeError::damaged("it was trained for other patterns or another size of network");
        let mut rest =
            FILE.open(bytes)?.strip_prefix(&features::fingerprint().to_le_bytes()).ok_or_else(mismatch)?;
        let mut fill = |target: &mut [u8]| {
            rest.split_off(..target.len()).map(|part| target.copy_from_slice(part)).ok_or_else(mismatch)
        };
        let mut network = Network::blank();
        fill(bytemuck::bytes_of_mut(&mut network.spread))?;
        fill(bytemuck::cast_slice_mut(&mut network.heads[..]))?;
        fill(bytemuck::cast_slice_mut(network.rows_mut()))?;
        if rest.is_empty() { Ok(network) } else { Err(mismatch()) }
    }
}

/// A network with its tables resolved, as the search holds it.
#[derive(Clone, Copy)]
pub(crate) struct NetworkView<'a> {
    tables: [&'a [Row; 1 << 16]; FEATURES],
    heads: &'a [Head; HEADS],
    indexer: &'a Indexer,
    spread: Option<&'a Spread>,
}

impl Evaluate for NetworkView<'_> {
    const PREDICTS_MARGIN: bool = true;

    #[inline(always)]
    fn estimate<K: Kernel>(&self, kernel: K, board: Board, mobility: Mobility) -> i32 {
        let rows = self.indexer.rows(kernel, board, mobility);
        let zero = kernel.load(&[0; LANES]);
        let mut sums = [[zero; WIDTH / LANES]; VIEWS];
        for (rows, table) in rows.iter().zip(&self.tables) {
            for (sums, &row) in sums.iter_mut().zip(rows) {
                for (sum, values) in sums.iter_mut().zip(&table[usize::from(row)]) {
                    *sum = kernel.add(*sum, kernel.widen(values));
                }
            }
        }
        let mut pooled = [[0; LANES]; WIDTH / LANES];
        for (part, pooled) in pooled.iter_mut().enumerate() {
            let mut total = zero;
            for sums in &sums {
                total = kernel.add(total, kernel.max(sums[part], zero));
            }
            *pooled = kernel.store(total);
        }

        let head = &self.heads[head_for(board.empties())];
        let units = kernel.dense(pooled.as_flattened(), &head.dense, head.bias);
        let mut output = 0_i32;
        for (unit, (&sum, &weight)) in units.iter().zip(&head.output).enumerate() {
            let floor = if unit == 0 { i32::MIN } else { 0 };
            output = output.wrapping_add((sum.max(floor) >> UNIT_SHIFT).wrapping_mul(weight));
        }
        const PER_DISC: i64 = (ROW_ONE * DENSE_ONE * OUTPUT_ONE / OUTPUT_DISCS) as i64 >> UNIT_SHIFT;
        (i64::from(output) * i64::from(DISC) / PER_DISC) as i32
    }

    fn spread(&self) -> Option<&Spread> {
        self.spread
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_embedded_weights_are_small_fitted_and_written_back_unchanged() {
        let bytes = Network::embedded().to_bytes();
        assert!(bytes == include_bytes!("../../assets/master.weights"));
        assert!(bytes.len() <= 6_000_000);
        assert!(Network::embedded().view().spread().is_some());
    }

    #[test]
    fn damaged_and_mismatched_weights_are_refused() {
        let why = |bytes: &[u8]| Network::from_bytes(bytes).err().unwrap().to_string();
        let mut bytes = Network::blank().to_bytes();
        assert!(why(&bytes[..1000]).contains("truncated"));
        let payload = FILE.open(&bytes).unwrap();
        assert!(why(&FILE.seal(&payload[..payload.len() - 32])).contains("another size"));
        assert!(why(&FILE.seal(&[&[0; 4], &payload[4..]].concat())).contains("other patterns"));
        bytes[5000] ^= 1;
        assert!(why(&bytes).contains("checksum"));
    }
}
