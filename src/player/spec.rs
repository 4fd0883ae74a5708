use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use super::Level;
use crate::search::TableSize;

/// A computer player's name and options, as written on the command line: `hard`, `hard,table=off`,
/// `master,depth=4,exact=12`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerSpec {
    pub(crate) level: Level,
    pub(crate) depth: Option<u32>,
    pub(super) exact: Option<u32>,
    pub(super) time: Option<Duration>,
    pub(super) clock: Option<Duration>,
    /// `None` is the level's own default.
    pub(crate) table: Option<TableSetting>,
    pub(super) order: bool,
    pub(super) vary: bool,
    pub(super) weights: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
pub struct ParsePlayerError(String);

const OPTIONS: &str = "depth=N, exact=N, time=SECONDS, clock=SECONDS, table=on|off|MiB, order=on|off, vary=on|off, weights=FILE";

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
            weights: None,
        }
    }
}

impl PlayerSpec {
    pub(crate) fn without_table(self) -> PlayerSpec {
        PlayerSpec { table: self.level.strength().map(|_| TableSetting::Sized(TableSize::OFF)), ..self }
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let number = |least: u32| {
            value
                .parse()
                .ok()
                .filter(|number| (least..=64).contains(number))
                .ok_or(format!("a whole number from {least} to 64"))
        };
        let seconds = || {
            let seconds = value.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
            seconds.map(Duration::from_secs_f64).ok_or("seconds, from 0.001 to 1000000")
        };
        let switch = || {
            ["off", "on"]
                .iter()
                .position(|word| value.eq_ignore_ascii_case(word))
                .map(|on| on == 1)
                .ok_or("on or off")
        };
        match name {
            "depth" => self.depth = Some(number(1)?),
            "exact" => self.exact = Some(number(0)?),
            "time" => self.time = Some(seconds()?),
            "clock" => self.clock = Some(seconds()?),
            "table" => self.table = Some(parse_table(value)?),
            "order" => self.order = switch()?,
            "vary" => self.vary = switch()?,
            _ if value.is_empty() => return Err("the name of a file".to_owned()),
            _ => self.weights = Some(value.into()),
        }
        Ok(())
    }
}

pub(crate) fn parse_table(text: &str) -> Result<TableSetting, String> {
    match (text.to_ascii_lowercase().as_str(), text.parse::<f64>()) {
        ("on", _) => Ok(TableSetting::On),
        ("off", _) => Ok(TableSetting::Sized(TableSize::OFF)),
        (_, Ok(mib)) if (0.0..=TableSize::MAX.in_mib()).contains(&mib) => {
            Ok(TableSetting::Sized(TableSize::kib((mib * 1024.0).ceil() as u32)))
        }
        _ => Err(format!("on, off, or a size in MiB up to {}", TableSize::MAX.in_mib())),
    }
}

impl FromStr for PlayerSpec {
    type Err = ParsePlayerError;

    fn from_str(text: &str) -> Result<PlayerSpec, ParsePlayerError> {
        let mut parts = text.split(',').map(str::trim);
        let name = parts.next().unwrap_or_default();
        let level = Level::ALL.into_iter().find(|level| name.eq_ignore_ascii_case(level.name())).ok_or_else(
            || {
                let names = Level::ALL.map(Level::name).join(", ");
                ParsePlayerError(format!(
                    "{name:?} is not a computer player. The players are {names}, and in the window human"
                ))
            },
        )?;
        let mut spec = PlayerSpec::from(level);
        for option in parts {
            let (name, value) =
                option.split_once('=').map_or((option, ""), |(name, value)| (name.trim(), value.trim()));
            if !OPTIONS.split(", ").any(|known| known.split('=').next() == Some(name)) {
                return Err(ParsePlayerError(format!(
                    "{name:?} is not an option. The options are {OPTIONS}"
                )));
            }
            spec.set(name, value).map_err(|allowed| {
                ParsePlayerError(format!("{name}={value:?} is not allowed: {name} takes {allowed}"))
            })?;
            if level.strength().is_none() && name != "exact" {
                let searching: Vec<_> = Level::ALL
                    .into_iter()
                    .filter(|level| level.strength().is_some())
                    .map(Level::name)
                    .collect();
                return Err(ParsePlayerError(format!(
                    "{} does not search, so its only option is exact=N. These take all: {}",
                    level.name(),
                    searching.join(", ")
                )));
            }
        }
        Ok(spec)
    }
}

impl fmt::Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = |time: Duration| time.as_secs_f64().to_string();
        let table = |table| match table {
            TableSetting::On => "on".to_owned(),
            TableSetting::Sized(TableSize::OFF) => "off".to_owned(),
            TableSetting::Sized(size) => size.in_mib().to_string(),
        };
        let options = [
            ("depth", self.depth.map(|depth| depth.to_string())),
            ("exact", self.exact.map(|exact| exact.to_string())),
            ("time", self.time.map(seconds)),
            ("clock", self.clock.map(seconds)),
            ("table", self.table.map(table)),
            ("order", (!self.order).then(|| "off".to_owned())),
            ("vary", (!self.vary).then(|| "off".to_owned())),
            ("weights", self.weights.as_ref().map(|path| path.display().to_string())),
        ];
        f.write_str(self.level.name())?;
        options
            .into_iter()
            .try_for_each(|(name, value)| value.map_or(Ok(()), |value| write!(f, ",{name}={value}")))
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
            "hard,table=off",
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
            ("hard,speed=3", OPTIONS),
            ("hard,depth=0", "from 1 to 64"),
            ("hard,time=nan", "seconds, from"),
            ("hard,clock=-1", "seconds, from"),
            ("hard,table=big", "on, off, or a size"),
            ("hard,vary", "on or off"),
            ("random,depth=2", "These take all: easy, medium"),
        ] {
            let error = text.parse::<PlayerSpec>().unwrap_err().to_string();
            assert!(error.contains(allowed), "{text}: {error}");
        }
    }
}
