//! Times, and clocks written as `main/increment/grace`.

use std::time::Duration;

use crate::game::TimeControl;

/// What NBoard and GGS take when a clock leaves the grace period out.
const USUAL_GRACE: Duration = Duration::from_secs(120);

/// This time stands for no clock. NBoard would take `0`, or no `TI` at all, for no time left.
pub(super) const UNTIMED: &str = "24:00:00";

/// Reads `20.9`, `5:00` or `1:05:00`, with a decimal point or comma.
pub(super) fn parse_time(text: &str) -> Option<Duration> {
    let total = text
        .split(':')
        .try_fold(0.0, |total, part| Some(total * 60.0 + part.trim().replace(',', ".").parse::<f64>().ok()?));
    total.filter(|total| (0.0..1e9).contains(total)).map(Duration::from_secs_f64)
}

/// Returns `None` for a game without a clock.
pub(super) fn parse_clock(text: &str) -> Option<TimeControl> {
    // GGS may put a number of moves after a comma.
    let mut parts = text.split('/').map(|part| parse_time(part.split(',').next()?));
    let main = parts.next().flatten().unwrap_or_default();
    let increment = parts.next().flatten().unwrap_or_default();
    let grace = parts.next().map_or(USUAL_GRACE, Option::unwrap_or_default);
    (text != UNTIMED && !(main + increment).is_zero()).then_some(TimeControl { main, increment, grace })
}

/// Writes whole seconds, because NBoard reads a full stop in a clock as the end of a number of days.
pub(super) fn clock_text(control: Option<TimeControl>) -> String {
    let Some(TimeControl { main, increment, grace }) = control else { return UNTIMED.to_owned() };
    let minutes = |time: Duration| {
        let seconds = time.as_secs_f64().ceil() as u64;
        format!("{:02}:{:02}", seconds / 60, seconds % 60)
    };
    let increment = if increment.is_zero() { String::new() } else { minutes(increment) };
    format!("{}/{increment}/{}", minutes(main), minutes(grace))
}
