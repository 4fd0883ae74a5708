//! What there is to work through.

use serde::{Deserialize, Serialize};

use crate::review::Concept;

/// A lesson ends with this many puzzles.
pub(crate) const LESSON_PUZZLES: usize = 3;
pub(crate) const PUZZLES_A_ROUND: usize = 5;
pub(crate) const MISTAKES_AT_ONCE: usize = 4;
pub(crate) const LINES_AT_ONCE: usize = 8;

/// A round's puzzles are rated this far below the user, who then solves seven in ten.
pub(crate) const ROUND_EASE: u32 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Programme {
    /// The lesson at this index in the course.
    Lesson(usize),
    Daily,
    /// The puzzle at this index, which a link has named.
    Linked(usize),
    Mistakes,
    /// The opening lines that are due. They have a page of their own.
    Lines,
    /// A round of puzzles.
    Puzzles,
    Theme(Concept),
    Counting,
    /// The positions of the user's file.
    File,
}

/// Finishing earns one star, getting half right at the first try two, and getting all right three.
pub(crate) fn stars(misses: usize, items: usize) -> u8 {
    1 + u8::from(2 * misses <= items) + u8::from(misses == 0)
}
