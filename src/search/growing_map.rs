//! Our reading of the original program's cache, kept to be measured beside the table: every position that is
//! searched goes into a map, and nothing ever makes way. Its description does not say which kind of map.
//!
//! It is the one part of a search that allocates. No player uses it, and only a search by depth with the classic
//! evaluation can.

use std::collections::{BTreeMap, HashMap};

/// The map stops growing here, at about 300 MiB, so that a long search cannot use up the memory.
const MOST_POSITIONS: usize = 5_000_000;

/// A board and a depth, and the bounds found for them.
type Key = (u64, u64, u32);
type Bounds = (i32, i32);

/// Each is the standard library's, as a programmer who wants a cache would first take it.
pub enum GrowingMap {
    /// A B-tree, where C++ has `std::map`.
    Ordered(BTreeMap<Key, Bounds>),
    /// A hash map with the default hash function, where C++ has `std::unordered_map`.
    Hashed(HashMap<Key, Bounds>),
}

impl GrowingMap {
    pub fn ordered() -> GrowingMap {
        GrowingMap::Ordered(BTreeMap::new())
    }

    pub fn hashed() -> GrowingMap {
        GrowingMap::Hashed(HashMap::new())
    }

    pub(super) fn len(&self) -> usize {
        match self {
            GrowingMap::Ordered(map) => map.len(),
            GrowingMap::Hashed(map) => map.len(),
        }
    }

    /// It gives its memory back too, and so has to grow again.
    pub(super) fn clear(&mut self) {
        *self = match self {
            GrowingMap::Ordered(_) => GrowingMap::ordered(),
            GrowingMap::Hashed(_) => GrowingMap::hashed(),
        };
    }

    #[cold]
    pub(super) fn get(&self, key: Key) -> Option<Bounds> {
        match self {
            GrowingMap::Ordered(map) => map.get(&key).copied(),
            GrowingMap::Hashed(map) => map.get(&key).copied(),
        }
    }

    #[cold]
    pub(super) fn insert(&mut self, key: Key, bounds: Bounds) {
        match self {
            _ if self.len() >= MOST_POSITIONS => None,
            GrowingMap::Ordered(map) => map.insert(key, bounds),
            GrowingMap::Hashed(map) => map.insert(key, bounds),
        };
    }
}
