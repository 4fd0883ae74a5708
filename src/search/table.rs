//! The transposition table, and the two small caches that are switched on and off with it.

use std::fmt;

use bincode::{Decode, Encode};
use bytemuck::{Pod, Zeroable};

use super::Certainty;
use crate::board::{Board, Square, high_half_of_product};
use crate::eval::DISC;
use crate::platform::system::Block;

/// The memory for the table and the caches together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
pub struct TableSize {
    kib: u32,
}

impl TableSize {
    pub const OFF: TableSize = TableSize::kib(0);
    pub(crate) const MAX: TableSize = TableSize::mib(1 << 20);

    pub const fn kib(kib: u32) -> TableSize {
        TableSize { kib }
    }

    pub const fn mib(mib: u32) -> TableSize {
        TableSize { kib: mib << 10 }
    }

    pub(crate) fn in_mib(self) -> f64 {
        f64::from(self.kib) / 1024.0
    }
}

impl fmt::Display for TableSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == TableSize::OFF { f.pad("off") } else { f.pad(&format!("{} MiB", self.in_mib())) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Encode, Decode)]
#[error("there is not enough memory for a table of {0}: choose a smaller table, or switch it off")]
pub struct OutOfMemory(TableSize);

/// The depth recorded for a search to the end of the game.
pub(super) const TO_THE_END: u32 = 64;
const NO_MOVE: u8 = 64;
const UNBOUNDED: i16 = i16::MAX;

/// What a search found out about one position. It holds the whole position, so it cannot be mistaken.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(32))]
pub(super) struct Entry {
    board: Board,
    /// Entries of another epoch count as empty.
    epoch: u32,
    /// Which search last wrote it.
    age: u32,
    lower: i16,
    upper: i16,
    depth: u8,
    certainty: u8,
    best: u8,
    /// How much work it saves, roughly as a logarithm.
    worth: u8,
}

impl Entry {
    #[inline(always)]
    pub fn best(&self) -> Option<Square> {
        Square::from_index(self.best)
    }

    #[inline(always)]
    pub fn reaches_the_end(&self) -> bool {
        u32::from(self.depth) == TO_THE_END
    }

    #[inline(always)]
    pub fn is_proof(&self) -> bool {
        self.certainty == Certainty::Full as u8
    }

    /// A score that settles a search of this thoroughness in the window from `alpha` to `beta`.
    #[inline(always)]
    pub fn verdict(&self, depth: u32, certainty: Certainty, alpha: i32, beta: i32) -> Option<i32> {
        let (lower, upper) = (i32::from(self.lower), i32::from(self.upper));
        if u32::from(self.depth) < depth || self.certainty < certainty as u8 {
            None
        } else if upper <= alpha {
            Some(upper)
        } else {
            (lower >= beta || lower == upper).then_some(lower)
        }
    }
}

/// The result of searching one position in the window from `alpha` to `beta`.
#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub depth: u32,
    pub certainty: Certainty,
    pub alpha: i32,
    pub beta: i32,
    pub score: i32,
    pub best: Square,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Bucket([Entry; 2]);

/// A proven bound, in discs, on a position near the end. These are too many and too cheap for the table.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct LeafEntry {
    pub board: Board,
    pub epoch: u32,
    pub lower: i16,
    pub upper: i16,
}

pub(super) struct Table {
    buckets: Block<Bucket>,
    leaves: Block<LeafEntry>,
    /// An estimate in the low 16 bits, under a hash of its position and epoch. No proof rests on these.
    estimates: Block<u64>,
    epoch: u32,
    age: u32,
}

/// Both are asked so often that larger ones lose more to misses in the processor's own cache than they save.
const LEAF_CACHE_BYTES: usize = 512 << 10;
const ESTIMATE_CACHE_BYTES: usize = 1 << 20;

/// Positions with this few empty squares, which are most of a solve's, keep to the table's start so that they stay in
/// the cache.
const LATE_EMPTIES: u32 = 14;
const LATE_BUCKETS: usize = (2 << 20) / size_of::<Bucket>();

impl Table {
    pub fn new(size: TableSize) -> Result<Table, OutOfMemory> {
        fn block<T: Pod>(bytes: usize, size: TableSize) -> Result<Block<T>, OutOfMemory> {
            Block::zeroed(bytes / size_of::<T>()).map_err(|_| OutOfMemory(size))
        }
        let bytes = (size.kib as usize).saturating_mul(1024);
        let (leaves, estimates) = ((bytes / 8).min(LEAF_CACHE_BYTES), (bytes / 8).min(ESTIMATE_CACHE_BYTES));
        Ok(Table {
            buckets: block(bytes - leaves - estimates, size)?,
            leaves: block(leaves, size)?,
            estimates: block(estimates, size)?,
            epoch: 1,
            age: 0,
        })
    }

    pub fn forget(&mut self) {
        self.epoch = self.epoch.wrapping_add(1).max(1);
    }

    pub fn clear(&mut self) {
        bytemuck::fill_zeroes(self.buckets.items_mut());
        bytemuck::fill_zeroes(self.leaves.items_mut());
        bytemuck::fill_zeroes(self.estimates.items_mut());
    }

    /// The positions whose margin is proven to reach some number, with that number.
    pub fn proven_lower_bounds(&self) -> impl Iterator<Item = (Board, i32)> {
        let entries = self.buckets.items().iter().flat_map(|bucket| &bucket.0);
        let proofs =
            entries.filter(|entry| entry.epoch == self.epoch && entry.reaches_the_end() && entry.is_proof());
        proofs.map(|entry| (entry.board, i32::from(entry.lower) / DISC))
    }

    pub fn begin_search(&mut self) -> Caches<'_> {
        self.age = self.age.wrapping_add(1);
        Caches {
            buckets: self.buckets.items_mut(),
            leaves: self.leaves.items_mut(),
            estimates: self.estimates.items_mut(),
            epoch: self.epoch,
            age: self.age,
        }
    }
}

/// The table as one search uses it. When it is off the slices are empty, and every look-up misses.
pub(super) struct Caches<'a> {
    buckets: &'a mut [Bucket],
    leaves: &'a mut [LeafEntry],
    estimates: &'a mut [u64],
    pub epoch: u32,
    age: u32,
}

#[inline(always)]
fn slot(key: u64, length: usize) -> usize {
    high_half_of_product(key, length as u64) as usize
}

impl Caches<'_> {
    #[inline(always)]
    fn bucket_number(&self, board: Board) -> usize {
        let most = if board.empties() <= LATE_EMPTIES { LATE_BUCKETS } else { usize::MAX };
        slot(board.key(), self.buckets.len().min(most))
    }

    #[inline(always)]
    pub fn bucket(&self, board: Board) -> Option<&Bucket> {
        self.buckets.get(self.bucket_number(board))
    }

    #[inline(always)]
    pub fn find(&self, bucket: &Bucket, board: Board) -> Option<Entry> {
        bucket.0.iter().find(|entry| entry.board == board && entry.epoch == self.epoch).copied()
    }

    #[inline(always)]
    pub fn store(&mut self, board: Board, found: Finding) {
        let (epoch, age) = (self.epoch, self.age);
        let Some(Bucket(entries)) = self.buckets.get_mut(self.bucket_number(board)) else {
            return;
        };
        let mut new = Entry {
            board,
            epoch,
            age,
            lower: if found.score > found.alpha { found.score as i16 } else { -UNBOUNDED },
            upper: if found.score < found.beta { found.score as i16 } else { UNBOUNDED },
            depth: found.depth as u8,
            certainty: found.certainty as u8,
            // When every move fails low, none is known to be best.
            best: if found.score > found.alpha { found.best.index() as u8 } else { NO_MOVE },
            worth: found.depth.min(board.empties()) as u8,
        };
        if let Some(old) = entries.iter_mut().find(|entry| entry.board == board && entry.epoch == epoch) {
            let (old_effort, new_effort) = ((old.depth, old.certainty), (new.depth, new.certainty));
            if new.best == NO_MOVE {
                new.best = old.best;
            }
            if new_effort == old_effort && old.lower <= new.upper && new.lower <= old.upper {
                (new.lower, new.upper) = (new.lower.max(old.lower), new.upper.min(old.upper));
            }
            *old = if new_effort >= old_effort { new } else { Entry { age, ..*old } };
        } else {
            let value = |entry: &Entry| (entry.epoch == epoch).then_some((entry.age == age, entry.worth));
            entries[usize::from(value(&entries[1]) < value(&entries[0]))] = new;
        }
    }

    #[inline(always)]
    pub fn leaf(&mut self, board: Board) -> Option<&mut LeafEntry> {
        self.leaves.get_mut(slot(board.key(), self.leaves.len()))
    }

    /// The slot for a position's estimate, and the upper 48 bits that it holds if the estimate is there.
    #[inline(always)]
    pub fn estimate(&mut self, board: Board) -> Option<(&mut u64, u64)> {
        let key = board.key();
        let check = (key << 16) ^ (u64::from(self.epoch) << 16);
        Some((self.estimates.get_mut(slot(key, self.estimates.len()))?, check))
    }
}
