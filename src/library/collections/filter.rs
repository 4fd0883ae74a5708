//! Which games are wanted.

use std::fmt;
use std::str::FromStr;

use bincode::{Decode, Encode};

use super::catalogue::CollectionId;
use super::list::{List, Row};
use crate::board::{ByColor, Color, Position};
use crate::game::{Game, GameDate};
use crate::library::search::Search;
use crate::openings::names_xot;
use crate::words::{Message, message};

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(crate) struct Filter {
    /// Words that one player's name must all hold.
    pub player: String,
    /// The colour that the chosen player had.
    pub colour: Option<Color>,
    pub event: String,
    pub years: Option<Years>,
    /// Leaves out the games of programs, and those from a dealt opening.
    pub people_only: bool,
    pub collection: Option<CollectionId>,
}

/// The filter as it has been typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct FilterForm {
    pub player: String,
    pub colour: Option<Color>,
    pub event: String,
    pub years: String,
    /// This is `None` until the user has chosen. Statistics then count people's games, and lists have all.
    pub people_only: Option<bool>,
    pub collection: Option<CollectionId>,
}

impl FilterForm {
    pub fn parsed_years(&self) -> Result<Option<Years>, Message> {
        Some(self.years.trim()).filter(|text| !text.is_empty()).map(str::parse).transpose()
    }

    /// The filter for counting moves and results.
    pub fn for_statistics(&self) -> Filter {
        Filter { people_only: self.people_only.unwrap_or(true), ..self.for_list() }
    }

    /// The filter for finding games. Years that cannot be read yet are left out.
    pub fn for_list(&self) -> Filter {
        let (player, event) = (self.player.trim().to_owned(), self.event.trim().to_owned());
        let (colour, years) =
            (self.colour.filter(|_| !player.is_empty()), self.parsed_years().ok().flatten());
        Filter {
            player,
            colour,
            event,
            years,
            people_only: self.people_only.unwrap_or(false),
            collection: self.collection,
        }
    }
}

/// A range of years that includes both its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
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

/// WTHOR gives a program its author in lower case, as in `Edax (delorme)`, and our own files say `Computer (hard)`.
/// A country or a rating after a person's name is written otherwise.
fn is_program(name: &str) -> bool {
    let author = name.trim_end().strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    author.is_some_and(|(_, author)| author.chars().next().is_none_or(|first| first.is_ascii_lowercase()))
}

/// Whether a game's first moves, or its start, were not of the players' choosing.
pub(crate) fn is_dealt(game: &Game) -> bool {
    game.conditions().given_moves > 0
        || game.start().empties() < Position::START.empties()
        || names_xot(&game.info().event)
}

impl Filter {
    fn has_player(&self, is_named: ByColor<bool>) -> bool {
        Color::BOTH.into_iter().any(|side| is_named[side] && self.colour.is_none_or(|colour| colour == side))
    }

    fn has_year(&self, year: u16) -> bool {
        self.years.is_none_or(|Years(first, last)| (first..=last).contains(&year))
    }

    /// Whether a game passes as one between people, if that is asked for.
    pub fn admits_players_of(&self, game: &Game) -> bool {
        !self.people_only
            || !(is_dealt(game) || Color::BOTH.into_iter().any(|side| is_program(&game.info().names[side])))
    }

    /// Whether the names, the event and the date of a game that is in no collection pass the filter.
    pub fn passes(&self, names: &ByColor<String>, event: &str, date: &str) -> bool {
        let player = Search::new(&self.player);
        self.collection.is_none()
            && self.has_player(ByColor::from_fn(|side| player.finds_in(&[&names[side]])))
            && Search::new(&self.event).finds_in(&[event])
            && self.has_year(GameDate::of(date).map_or(0, |date| date.year))
    }

    /// A test of one volume's rows. For one that passes, it gives the side of the player who was asked for.
    pub(crate) fn for_rows(&self, list: &List) -> impl Fn(&Row) -> Option<Color> {
        let found = |query: &str| {
            let search = Search::new(query);
            list.texts.iter().map(|text| search.finds_in(&[text])).collect::<Vec<_>>()
        };
        let (players, events) = (found(&self.player), found(&self.event));
        let programs: Vec<_> = list.texts.iter().map(|text| is_program(text)).collect();
        move |row| {
            let [black, white, event, _] = row.texts.map(usize::from);
            let is_named = ByColor { black: players[black], white: players[white] };
            let side = self.colour.unwrap_or(if is_named.black { Color::Black } else { Color::White });
            let is_left_out = self.people_only && (row.is_dealt || programs[black] || programs[white]);
            (!is_left_out && self.has_player(is_named) && events[event] && self.has_year(row.year))
                .then_some(side)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_is_told_from_a_person_with_a_country_or_a_rating() {
        assert!(["Edax (delorme)", "Ozon ()", "Computer (hard)"].into_iter().all(is_program));
        assert!(!["Tastet Marc", "Ann (FRA)", "Bob (1850)", ""].into_iter().any(is_program));
    }
}
