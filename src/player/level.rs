use std::time::Duration;

use bincode::{Decode, Encode};

use crate::search::TableSize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) enum Level {
    Beginner,
    Easy,
    Medium,
    Hard,
    Expert,
    Master,
    Random,
    Priority,
    Lookahead,
    Rival,
}

/// How a level searches unless options say otherwise.
#[derive(Clone, Copy)]
pub(super) struct Strength {
    pub learned: bool,
    pub depth: u32,
    pub exact: u32,
    pub table: TableSize,
}

impl Level {
    /// The levels from weak to strong, then the study opponents and the rival.
    pub const ALL: [Level; 10] = [
        Level::Beginner,
        Level::Easy,
        Level::Medium,
        Level::Hard,
        Level::Expert,
        Level::Master,
        Level::Random,
        Level::Priority,
        Level::Lookahead,
        Level::Rival,
    ];

    /// No level thinks longer than this about a move.
    pub(super) const TIME_LIMIT: Duration = Duration::from_secs(2);

    pub fn off_the_ladder() -> impl Iterator<Item = Level> {
        Level::ALL.into_iter().filter(|level| !matches!(level, Level::Master | Level::Rival))
    }

    /// Whether the level plays from the book, unless an option says otherwise.
    pub(super) fn has_book(self) -> bool {
        self == Level::Master
    }

    pub fn name(self) -> &'static str {
        match self {
            Level::Beginner => "beginner",
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Expert => "expert",
            Level::Master => "master",
            Level::Random => "random",
            Level::Priority => "priority",
            Level::Lookahead => "lookahead",
            Level::Rival => "rival",
        }
    }

    /// Returns `None` for the levels that choose by a rule. docs/experiments.md has the measurements behind the
    /// tables.
    pub(super) fn strength(self) -> Option<Strength> {
        let (learned, depth, exact, table) = match self {
            Level::Easy => (false, 1, 4, TableSize::OFF),
            Level::Medium => (false, 4, 10, TableSize::kib(256)),
            Level::Hard => (false, 10, 18, TableSize::mib(4)),
            Level::Expert => (true, 4, 16, TableSize::mib(4)),
            Level::Master => (true, 64, 64, TableSize::mib(64)),
            // For when it is asked for scores. Its rating decides how it plays.
            Level::Rival => (true, 4, 12, TableSize::mib(1)),
            Level::Beginner | Level::Random | Level::Priority | Level::Lookahead => return None,
        };
        Some(Strength { learned, depth, exact, table })
    }
}
