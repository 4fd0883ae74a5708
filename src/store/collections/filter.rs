//! Which games are wanted.

use std::fmt;
use std::str::FromStr;

use super::catalogue::CollectionId;
use super::volume::{List, Row};
use crate::board::{ByColor, Color};
use crate::store::search::Search;
use crate::words::{Message, message};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Filter {
    /// Words that one player's name must all hold.
    pub player: String,
    /// That player's.
    pub colour: Option<Color>,
    pub event: String,
    pub years: Option<Years>,
    pub collection: Option<CollectionId>,
}

/// From the first to the last, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Years(u16, u16);

const ALL_YEARS: Years = Years(1000, 9999);

impl FromStr for Years {
    type Err = Message;

    /// `2001-2005`, `2001`, `2001-` or `-2005`, with any kind of dash.
    fn from_str(text: &str) -> Result<Years, Message> {
        let year = |part: &str, open: u16| match part.trim() {
            "" => Some(open),
            digits => digits.parse().ok().filter(|year| (ALL_YEARS.0..=ALL_YEARS.1).contains(year)),
        };
        let (first, last) =
            text.split_once("..").or(text.split_once(['-', '–', '—'])).unwrap_or((text, text));
        match year(first, ALL_YEARS.0).zip(year(last, ALL_YEARS.1)).map(|(first, last)| Years(first, last)) {
            Some(years) if years.0 > years.1 => Err(message!("years-backwards")),
            Some(years) if years != ALL_YEARS => Ok(years),
            _ => Err(message!("years-unreadable")),
        }
    }
}

impl fmt::Display for Years {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Years(first, last) if first == last => write!(f, "{first}"),
            Years(first, last) if last == ALL_YEARS.1 => write!(f, "{first}-"),
            Years(first, last) if first == ALL_YEARS.0 => write!(f, "-{last}"),
            Years(first, last) => write!(f, "{first}-{last}"),
        }
    }
}

/// The year of a date as any source writes it: its first four digits in a row, or the start of eight.
pub(super) fn year_of(date: &str) -> Option<u16> {
    let numbers = date.split(|letter: char| !letter.is_ascii_digit());
    let mut years =
        numbers.filter(|digits| matches!(digits.len(), 4 | 8)).filter_map(|it| it[..4].parse().ok());
    years.find(|year| (1800..3000).contains(year))
}

impl Filter {
    fn has_player(&self, is_named: ByColor<bool>) -> bool {
        Color::BOTH.into_iter().any(|side| is_named[side] && self.colour.is_none_or(|colour| colour == side))
    }

    fn has_year(&self, year: u16) -> bool {
        self.years.is_none_or(|Years(first, last)| (first..=last).contains(&year))
    }

    /// For a game that is in no collection.
    pub fn passes(&self, names: &ByColor<String>, event: &str, date: &str) -> bool {
        let player = Search::new(&self.player);
        self.collection.is_none()
            && self.has_player(ByColor::from_fn(|side| player.finds_in(&[&names[side]])))
            && Search::new(&self.event).finds_in(&[event])
            && self.has_year(year_of(date).unwrap_or(0))
    }

    /// A test of one volume's rows. For one that passes, it gives the side of the player who was asked for.
    pub(super) fn for_rows(&self, list: &List) -> impl Fn(&Row) -> Option<Color> {
        let found = |query: &str| {
            let search = Search::new(query);
            list.texts.iter().map(|text| search.finds_in(&[text])).collect::<Vec<_>>()
        };
        let (players, events) = (found(&self.player), found(&self.event));
        move |row| {
            let [black, white, event, _] = row.texts.map(usize::from);
            let is_named = ByColor { black: players[black], white: players[white] };
            let side = self.colour.unwrap_or(if is_named.black { Color::Black } else { Color::White });
            (self.has_player(is_named) && events[event] && self.has_year(row.year)).then_some(side)
        }
    }
}
