//! The services of a browser.

pub(crate) mod assets;
pub(crate) mod disk;
mod draft;
mod letters;
mod memory;

pub(crate) use disk::open_lock_file;
pub(crate) use draft::{DRAFT_PREFIX, Draft};
use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
pub(crate) use letters::draw_letter;
pub(crate) use memory::Block;
use web_sys::js_sys::Date;

pub(crate) fn timestamp() -> Timestamp {
    Timestamp::from_millisecond(Date::now() as i64).unwrap_or_default()
}

/// The present offset stands for the zone, which spares the download of every zone's rules.
pub(crate) fn time_zone() -> TimeZone {
    TimeZone::fixed(
        Offset::from_seconds(-60 * Date::new_0().get_timezone_offset() as i32).unwrap_or(Offset::UTC),
    )
}
