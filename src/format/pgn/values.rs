//! What the values of tags mean, for the reader and the writer alike.

use std::time::Duration;

use crate::board::ByColor;
use crate::format::error::{Fault, OtherGame, excerpt};
use crate::game::{Ending, GameResult, TimeControl};

/// Our name for a judgement such as `!?` or `$2` after a move.
pub(super) const GLYPH: &str = "glyph";

/// Why a game with this tag cannot be played here, if it cannot. The name is in lower case.
pub(super) fn objection(name: &str, value: &str) -> Option<Fault> {
    let says = |word| value.to_lowercase().contains(word);
    match name {
        "variant" if says("anti") => Some(Fault::Anti),
        "variant" if says("chess") => Some(Fault::OtherGame(OtherGame::Chess)),
        "size" | "boardsize" if !matches!(value.trim(), "8" | "8x8" | "8X8") => {
            Some(Fault::BoardSize(excerpt(value)))
        }
        _ => None,
    }
}

/// What a `Termination` tag says.
pub(super) fn parse_ending(value: &str) -> Ending {
    match value.to_lowercase() {
        words if words.contains("resign") => Ending::Resignation,
        words if words.contains("time") => Ending::Time,
        _ => Ending::Score,
    }
}

/// Seconds, and perhaps a plus and the increment.
pub(super) fn parse_time_control(value: &str) -> Option<TimeControl> {
    let (main, increment) = value.split_once('+').unwrap_or((value, "0"));
    let seconds = |text: &str| text.parse::<u32>().ok().map(|seconds| Duration::from_secs(seconds.into()));
    let control = TimeControl { main: seconds(main)?, increment: seconds(increment)?, grace: Duration::ZERO };
    (control != TimeControl::default()).then_some(control)
}

pub(super) fn time_control(control: TimeControl) -> String {
    match (control.main.as_secs(), control.increment.as_secs()) {
        (main, 0) => main.to_string(),
        (main, increment) => format!("{main}+{increment}"),
    }
}

pub(super) fn is_glyph(text: &str) -> bool {
    let numbered =
        text.strip_prefix('$').is_some_and(|number| number.bytes().all(|digit| digit.is_ascii_digit()));
    (numbered && text.len() > 1) || (!text.is_empty() && text.bytes().all(|sign| matches!(sign, b'!' | b'?')))
}

/// A result as we write it: the discs if the margin can be a count of them, and else the winner.
pub(super) fn score(result: Option<GameResult>) -> String {
    let Some(result) = result else { return "*".to_owned() };
    match (result.margin_for_black(), result.winner) {
        (Some(margin), _) if margin % 2.0 == 0.0 && margin.abs() <= 64.0 => {
            format!("{}-{}", 32.0 + margin / 2.0, 32.0 - margin / 2.0)
        }
        (_, None) => "1/2-1/2".to_owned(),
        (_, Some(winner)) => ByColor { black: "1-0", white: "0-1" }[winner].to_owned(),
    }
}

/// An ending as we write it.
pub(super) fn termination(ending: Ending) -> Option<&'static str> {
    match ending {
        Ending::Score => None,
        Ending::Resignation => Some("resignation"),
        Ending::Time => Some("time forfeit"),
    }
}
