//! The options that can follow a player's name: how each is read and written, and who takes it.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use super::spec::TableSetting;
use super::{Level, ParsePlayerError, PlayerSpec, RATINGS, Style};
use crate::eval::Classic;
use crate::search::TableSize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PlayerOption {
    Rating,
    Style,
    Depth,
    Exact,
    Time,
    Clock,
    Table,
    Order,
    Vary,
    Book,
    Weights,
    Classic,
}

impl PlayerOption {
    pub const ALL: [PlayerOption; 12] = {
        use PlayerOption::*;
        [Rating, Style, Depth, Exact, Time, Clock, Table, Order, Vary, Book, Weights, Classic]
    };

    /// The name, and what stands for its value in a message.
    fn spelling(self) -> (&'static str, &'static str) {
        match self {
            PlayerOption::Rating => ("rating", "N"),
            PlayerOption::Style => ("style", "NAME"),
            PlayerOption::Depth => ("depth", "N"),
            PlayerOption::Exact => ("exact", "N"),
            PlayerOption::Time => ("time", "SECONDS"),
            PlayerOption::Clock => ("clock", "SECONDS"),
            PlayerOption::Table => ("table", "on|off|MiB"),
            PlayerOption::Order => ("order", "on|off"),
            PlayerOption::Vary => ("vary", "on|off"),
            PlayerOption::Book => ("book", "on|off"),
            PlayerOption::Weights => ("weights", "FILE"),
            PlayerOption::Classic => ("classic", "N/N/..."),
        }
    }

    pub fn name(self) -> &'static str {
        self.spelling().0
    }

    pub fn named(name: &str) -> Result<PlayerOption, String> {
        PlayerOption::ALL.into_iter().find(|option| option.name() == name).ok_or_else(|| {
            let all =
                PlayerOption::ALL.map(PlayerOption::spelling).map(|(name, value)| format!("{name}={value}"));
            format!("{name:?} is not an option. The options are {}", all.join(", "))
        })
    }

    pub fn apply(self, spec: &mut PlayerSpec, value: &str) -> Result<(), String> {
        let name = self.name();
        self.set(spec, value)
            .map_err(|allowed| format!("{name}={value:?} is not allowed: {name} takes {allowed}"))?;
        self.check_level(spec.level)
    }

    fn check_level(self, level: Level) -> Result<(), String> {
        let searches = |level: &Level| level.strength().is_some() && *level != Level::Rival;
        match (self, level) {
            (PlayerOption::Rating | PlayerOption::Style | PlayerOption::Table, Level::Rival) => Ok(()),
            (_, Level::Rival) => {
                Err("rival's rating decides how it thinks, so its only options are rating, style and table"
                    .to_owned())
            }
            (PlayerOption::Rating | PlayerOption::Style, _) => {
                Err(format!("only rival takes {}", self.name()))
            }
            _ if self == PlayerOption::Exact || searches(&level) => Ok(()),
            _ => Err(format!(
                "{} does not search, so its only option is exact=N. These take all: {}",
                level.name(),
                Level::ALL.into_iter().filter(searches).map(Level::name).collect::<Vec<_>>().join(", ")
            )),
        }
    }

    /// Fails with what is allowed.
    fn set(self, spec: &mut PlayerSpec, value: &str) -> Result<(), String> {
        match self {
            PlayerOption::Rating => spec.rating = Some(number(value, RATINGS)?),
            PlayerOption::Style => spec.style = Some(style(value)?),
            PlayerOption::Depth => spec.depth = Some(number(value, 1..=64)?),
            PlayerOption::Exact => spec.exact = Some(number(value, 0..=64)?),
            PlayerOption::Time => spec.time = Some(seconds(value)?),
            PlayerOption::Clock => spec.clock = Some(seconds(value)?),
            PlayerOption::Table => spec.table = Some(parse_table(value)?),
            PlayerOption::Order => spec.order = switch(value)?,
            PlayerOption::Vary => spec.vary = switch(value)?,
            PlayerOption::Book => spec.book = switch(value)?,
            PlayerOption::Weights if value.is_empty() => return Err("the name of a file".to_owned()),
            PlayerOption::Weights => spec.weights = Some(value.into()),
            PlayerOption::Classic => spec.classic = Some(Box::new(classic(value)?)),
        }
        Ok(())
    }

    /// The option's value as it is written, unless it has its default.
    pub fn value_in(self, spec: &PlayerSpec) -> Option<String> {
        let seconds = |time: Duration| time.as_secs_f64().to_string();
        match self {
            PlayerOption::Rating => spec.rating.map(|rating| rating.to_string()),
            PlayerOption::Style => spec.style.map(|style| style.name().to_owned()),
            PlayerOption::Depth => spec.depth.map(|depth| depth.to_string()),
            PlayerOption::Exact => spec.exact.map(|exact| exact.to_string()),
            PlayerOption::Time => spec.time.map(seconds),
            PlayerOption::Clock => spec.clock.map(seconds),
            PlayerOption::Table => spec.table.map(|table| match table {
                TableSetting::On => "on".to_owned(),
                TableSetting::Sized(TableSize::OFF) => "off".to_owned(),
                TableSetting::Sized(size) => size.in_mib().to_string(),
            }),
            PlayerOption::Order => (!spec.order).then(|| "off".to_owned()),
            PlayerOption::Vary => (!spec.vary).then(|| "off".to_owned()),
            PlayerOption::Book => {
                (spec.book != spec.level.has_book()).then(|| if spec.book { "on" } else { "off" }.to_owned())
            }
            PlayerOption::Weights => spec.weights.as_ref().map(|path| path.display().to_string()),
            PlayerOption::Classic => spec.classic.clone().map(|mut classic| {
                classic.parameters().map(|value| value.to_string()).collect::<Vec<_>>().join("/")
            }),
        }
    }
}

fn number(text: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or(format!("a whole number from {} to {}", range.start(), range.end()))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("seconds, from 0.001 to 1000000")
}

fn switch(text: &str) -> Result<bool, &'static str> {
    ["off", "on"].iter().position(|word| text.eq_ignore_ascii_case(word)).map(|on| on == 1).ok_or("on or off")
}

fn classic(text: &str) -> Result<Classic, String> {
    let (count, limit) = (Classic::PARAMETER_COUNT, Classic::LIMIT);
    let number = |part: &str| part.trim().parse().ok().filter(|value| (-limit..=limit).contains(value));
    let values: Option<Vec<i32>> = text.split('/').map(number).collect();
    let allowed = || format!("{count} whole numbers from -{limit} to {limit}, with / between them");
    let (values, mut classic) =
        (values.filter(|all| all.len() == count).ok_or_else(allowed)?, Classic::tuned());
    classic.parameters().zip(values).for_each(|(parameter, value)| *parameter = value);
    Ok(classic)
}

fn style(text: &str) -> Result<Style, String> {
    let style = Style::ALL.into_iter().find(|style| text.eq_ignore_ascii_case(style.name()));
    style.ok_or_else(|| format!("one of {}", Style::ALL.map(Style::name).join(", ")))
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
            PlayerOption::named(name)
                .and_then(|option| option.apply(&mut spec, value))
                .map_err(ParsePlayerError)?;
        }
        Ok(spec)
    }
}

impl fmt::Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.level.name())?;
        PlayerOption::ALL.into_iter().try_for_each(|option| {
            option.value_in(self).map_or(Ok(()), |value| write!(f, ",{}={value}", option.name()))
        })
    }
}
