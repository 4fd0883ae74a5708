//! The services of an operating system.

pub(crate) mod assets;
pub(crate) mod disk;
mod draft;
mod lock;
mod memory;

pub(crate) use draft::{DRAFT_PREFIX, Draft};
use jiff::Timestamp;
use jiff::tz::TimeZone;
pub(crate) use lock::open_lock_file;
pub(crate) use memory::Block;

use super::fonts::{DrawnLetter, Stroke};

pub(crate) fn timestamp() -> Timestamp {
    Timestamp::now()
}

pub(crate) fn time_zone() -> TimeZone {
    TimeZone::system()
}

/// The system draws no letter for us here, since [its fonts](super::fonts) can be read.
pub(crate) fn draw_letter(_: &str, _: f32, _: Stroke) -> Option<DrawnLetter> {
    None
}
