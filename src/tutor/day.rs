use jiff::civil::{Date, date};
use serde::{Deserialize, Serialize};

/// A date of the user's own calendar, counted from the start of 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Day(pub(super) i32);

impl From<Date> for Day {
    fn from(day: Date) -> Day {
        Day((day.duration_since(date(1970, 1, 1)).as_hours() / 24) as i32)
    }
}
