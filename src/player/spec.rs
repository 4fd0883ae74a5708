use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use bincode::{Decode, Encode};

use super::{Level, Style, scale};
use crate::eval::Classic;
use crate::search::TableSize;

/// A computer player's name and options, as written on the command line: `hard`, `hard,table=off`,
/// `master,depth=4,exact=12`, `rival,rating=900`.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct PlayerSpec {
    pub(crate) level: Level,
    pub(crate) depth: Option<u32>,
    pub(super) exact: Option<u32>,
    pub(super) time: Option<Duration>,
    pub(super) clock: Option<Duration>,
    /// With `None` the level's own default applies.
    pub(crate) table: Option<TableSetting>,
    pub(super) order: bool,
    pub(super) vary: bool,
    pub(super) book: bool,
    pub(super) weights: Option<PathBuf>,
    /// Parameters of the classic evaluation, written out, so that a save can hold them.
    pub(crate) classic: Option<Box<Classic>>,
    pub(super) rating: Option<u32>,
    pub(crate) style: Option<Style>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) enum TableSetting {
    On,
    Sized(TableSize),
}

impl TableSetting {
    pub fn size_or(self, when_on: TableSize) -> TableSize {
        match self {
            TableSetting::On => when_on,
            TableSetting::Sized(size) => size,
        }
    }
}

/// Why text names no player. The message lists what is allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParsePlayerError(pub(super) String);

/// The rating of a rival that is given none.
const USUAL_RATING: u32 = 1000;

impl From<Level> for PlayerSpec {
    fn from(level: Level) -> PlayerSpec {
        PlayerSpec {
            level,
            depth: None,
            exact: None,
            time: None,
            clock: None,
            table: None,
            order: true,
            vary: true,
            book: level.has_book(),
            weights: None,
            classic: None,
            rating: None,
            style: None,
        }
    }
}

impl PlayerSpec {
    pub(crate) fn without_table(self) -> PlayerSpec {
        PlayerSpec { table: self.level.strength().map(|_| TableSetting::Sized(TableSize::OFF)), ..self }
    }

    pub(crate) fn with_classic(self, classic: Classic) -> PlayerSpec {
        PlayerSpec { classic: Some(Box::new(classic)), ..self }
    }

    pub(crate) fn rival(rating: u32, style: Option<Style>) -> PlayerSpec {
        PlayerSpec { rating: Some(rating), style, ..Level::Rival.into() }
    }

    pub(super) fn character(&self) -> (u32, Option<Style>) {
        (self.rating.unwrap_or(USUAL_RATING), self.style)
    }

    /// The name of the player's style, or else of its level.
    pub(crate) fn character_name(&self) -> &'static str {
        self.style.map_or(self.level.name(), Style::name)
    }

    /// The player's rating on our scale, unless options have made it one that nobody has measured.
    pub(crate) fn rating(&self) -> Option<u32> {
        match self.level {
            Level::Rival => Some(self.character().0),
            level => scale::level_rating(level).filter(|_| *self == level.into()),
        }
    }
}

/// Who plays one side in the window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    Human,
    Computer(PlayerSpec),
    /// One of the user's outside engines, by its name. A seat never holds a command, so no file can bring one.
    Outside(String),
}

const OUTSIDE: &str = "engine:";

impl Seat {
    pub fn is_plain_rival(&self) -> bool {
        matches!(self, Seat::Computer(PlayerSpec { level: Level::Rival, style: None, .. }))
    }

    pub fn rating(&self) -> Option<u32> {
        if let Seat::Computer(spec) = self { spec.rating() } else { None }
    }
}

impl From<Level> for Seat {
    fn from(level: Level) -> Seat {
        Seat::Computer(level.into())
    }
}

impl FromStr for Seat {
    type Err = ParsePlayerError;

    fn from_str(text: &str) -> Result<Seat, ParsePlayerError> {
        if text.trim().eq_ignore_ascii_case("human") {
            Ok(Seat::Human)
        } else if let Some(name) = text.strip_prefix(OUTSIDE) {
            Ok(Seat::Outside(name.to_owned()))
        } else {
            text.parse().map(Seat::Computer)
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Seat::Human => f.write_str("human"),
            Seat::Computer(spec) => spec.fmt(f),
            Seat::Outside(name) => write!(f, "{OUTSIDE}{name}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_prints_as_it_was_written() {
        for text in [
            "human",
            "random",
            "rival,rating=900,style=central",
            "hard,table=off",
            "medium,classic=50/0/0/-900/1/2/3/4/5/6/7/8/9",
            "hard,book=on",
            "master,book=off",
            "master,depth=4,exact=12",
            "easy,time=1.5,clock=0.3,table=0.25,order=off,vary=off,weights=a b.toml",
        ] {
            assert_eq!(text.parse::<Seat>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn a_bad_player_lists_what_is_allowed() {
        for (text, allowed) in [
            ("grandmaster", "beginner, easy, medium, hard, expert, master, random, priority, lookahead"),
            ("hard,speed=3", "depth=N, exact=N, time=SECONDS, clock=SECONDS, table=on|off|MiB, order=on|off"),
            ("rival,rating=99", "from 100 to 2600"),
            ("rival,style=odd", "greedy, edges"),
            ("rival,depth=3", "rating, style and table"),
            ("hard,rating=900", "only rival"),
            ("hard,depth=0", "from 1 to 64"),
            ("hard,time=nan", "seconds, from"),
            ("hard,clock=-1", "seconds, from"),
            ("hard,table=big", "on, off, or a size"),
            ("hard,classic=1/2", "13 whole numbers"),
            ("hard,vary", "on or off"),
            ("random,depth=2", "These take all: easy, medium"),
        ] {
            let error = text.parse::<PlayerSpec>().unwrap_err().to_string();
            assert!(error.contains(allowed), "{text}: {error}");
        }
    }
}
