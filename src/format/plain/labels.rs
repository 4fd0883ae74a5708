//! Lines such as `Black: Ann`, which Othello Sensei writes under a game's moves and people often write above.

use std::cell::OnceCell;

use super::listing::{Labelled, Listing};
use crate::board::Color;
use crate::format::fields::Field;
use crate::format::lexer::parse_move;
use crate::format::runs::{CONVINCING, Line, Run, has_two_squares};
use crate::format::text::narrowed;

const LONGEST_LABEL: usize = 24;
const COLONS: [char; 2] = [':', '：'];

fn split(line: &str) -> Option<(Field, &str)> {
    let head = &line[..line.floor_char_boundary(LONGEST_LABEL)];
    let label = head.split_once(COLONS)?.0;
    let field = Field::labelled(label).filter(|_| !label.contains(['#', '%', '/', '{']))?;
    Some((field, line[label.len()..].strip_prefix(COLONS)?.trim()))
}

/// Parts `Ann, White: Bo` into one side's name and the other's.
fn both_names(side: Color, value: &str) -> Option<(&str, &str)> {
    let (before, other) = value.split_once(COLONS)?;
    let (name, label) = before.trim_end().rsplit_once(char::is_whitespace)?;
    (Field::labelled(label)? == Field::Name(!side))
        .then_some((name.trim_end().trim_end_matches([',', ';']), other))
}

fn runs_in(value: &str) -> Vec<Run> {
    Line::split(&narrowed(value)).runs
}

/// Whether `Black: VALUE` could as well be Black's move, or Black's count.
fn may_be_play(value: &str) -> bool {
    let word = value.split_whitespace().next().unwrap_or_default();
    let is_move = runs_in(word).first().is_some_and(|run| run.label.is_none() && run.misspelt.is_none());
    is_move || parse_move(value).is_some() || narrowed(word).parse::<u8>().is_ok()
}

/// Gives each labelled line to its game.
pub(super) struct Labels<'a> {
    text: &'a str,
    evidence: OnceCell<Evidence>,
    /// Whether they stand above their games, as the first one shows.
    above: Option<bool>,
    /// Whether `Black:` or `White:` has been followed by a move.
    has_marked_moves: bool,
    /// The labels of a game that has yet to begin.
    waiting: Option<Labelled>,
}

/// What the whole text says about whether `White: c2` names a player.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    None,
    /// It has labels such as `Year:`.
    OtherLabels,
    /// Some line surely names a player, or is one that only Othello Sensei writes.
    Names,
}

impl<'a> Labels<'a> {
    pub fn new(text: &'a str) -> Labels<'a> {
        Labels { text, evidence: OnceCell::new(), above: None, has_marked_moves: false, waiting: None }
    }

    /// Whether the sides' lines hold names. `is_below` says that they follow the moves of a game.
    fn has_names(&self, is_below: bool) -> bool {
        let weigh = |(field, value)| match field {
            Field::Name(_) if may_be_play(value) => Evidence::None,
            Field::Name(_) | Field::Discs(_) => Evidence::Names,
            _ => Evidence::OtherLabels,
        };
        let evidence = self
            .evidence
            .get_or_init(|| self.text.lines().filter_map(split).map(weigh).max().unwrap_or(Evidence::None));
        *evidence >= if is_below && !self.has_marked_moves { Evidence::OtherLabels } else { Evidence::Names }
    }

    /// Whether what follows the label is moves after all, as in `Black: f5` or `Round: 2 f5d6c3`.
    fn is_play(&self, field: Field, value: &str, is_repeated: bool, is_below: bool) -> bool {
        let has_run = |wanted: fn(&Run) -> bool| has_two_squares(value) && runs_in(value).iter().any(wanted);
        match field {
            Field::Name(_) if may_be_play(value) => is_repeated || !self.has_names(is_below),
            Field::Name(_) => has_run(|run| run.legal_from_the_start() >= CONVINCING),
            // Notes under a game may well quote moves.
            Field::Notes if is_below => false,
            _ => has_run(|run| run.len() >= CONVINCING),
        }
    }

    /// Takes the line if it is a labelled one. `latest` is the game before it, and `after_gap` says that an
    /// empty line has come since that game's moves.
    pub fn take(&mut self, line: &str, latest: Option<&mut Listing>, after_gap: bool) -> bool {
        let Some((field, value)) = split(line) else { return false };
        let is_waiting_twice = self.waiting.as_ref().is_some_and(|waiting| waiting.has(field));
        let is_repeated = is_waiting_twice || latest.as_ref().is_some_and(|game| game.has_label(field));
        if self.is_play(field, value, is_repeated, latest.is_some()) {
            self.has_marked_moves |= matches!(field, Field::Name(_));
            return false;
        }
        let above = *self.above.get_or_insert(latest.is_none());
        let is_for_the_next = self.waiting.is_some() || is_repeated || (above && after_gap);
        let owner = match latest {
            Some(game) if !is_for_the_next => &mut game.rare().labelled,
            // The lines before were about a game without moves.
            _ if is_waiting_twice => self.waiting.insert(Labelled::default()),
            _ => self.waiting.get_or_insert_default(),
        };
        if let Field::Name(side) = field
            && let Some((name, other)) = both_names(side, value)
        {
            owner.add(field, name);
            owner.add(Field::Name(!side), other);
        } else {
            owner.add(field, value);
        }
        true
    }

    /// Hands the lines that were above a game to it.
    pub fn give_waiting(&mut self, game: &mut Listing) {
        for (field, value) in self.waiting.take().iter().flat_map(Labelled::iter) {
            game.rare().labelled.add(field, value);
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }
}
