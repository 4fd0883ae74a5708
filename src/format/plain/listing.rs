//! A game found in free text. Millions of them are kept at once, so it is far smaller than a record.

use crate::board::{Move, Position, Square};
use crate::format::error::{Fault, excerpt};
use crate::format::fields::Field;
use crate::format::record::Record;

#[derive(Clone, Debug, Default)]
pub(in crate::format) struct Listing {
    pub line: usize,
    /// The start, if it is given. Otherwise the first move tells the standard start from the mirrored one.
    pub(super) start: Option<Position>,
    pub(super) moves: Vec<Move>,
    rare: Option<Box<Rare>>,
}

/// What most games do without.
#[derive(Clone, Debug, Default)]
pub(super) struct Rare {
    pub fault: Option<Fault>,
    pub answers: Vec<(Move, i32)>,
    pub labelled: Labelled,
}

/// The values of labelled lines, one for each field at the most.
#[derive(Clone, Debug, Default)]
pub(super) struct Labelled {
    fields: Vec<Field>,
    /// A line for each field.
    values: String,
}

impl Labelled {
    pub fn has(&self, field: Field) -> bool {
        self.fields.contains(&field)
    }

    pub fn add(&mut self, field: Field, value: &str) {
        if !self.has(field) {
            self.fields.push(field);
            self.values.extend([value, "\n"]);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Field, &str)> {
        self.fields.iter().copied().zip(self.values.lines())
    }
}

impl Listing {
    pub(super) fn at_line(line: usize) -> Listing {
        Listing { line, ..Listing::default() }
    }

    /// A game that begins on a board, or is refused for it.
    pub(super) fn on_board(line: usize, board: Result<Position, Fault>) -> Listing {
        let mut listing = Listing::at_line(line);
        match board {
            Ok(start) => listing.start = Some(start),
            Err(fault) => listing.refuse(fault),
        }
        listing
    }

    pub(super) fn rare(&mut self) -> &mut Rare {
        self.rare.get_or_insert_default()
    }

    pub(super) fn has_label(&self, field: Field) -> bool {
        self.rare.as_ref().is_some_and(|rare| rare.labelled.has(field))
    }

    pub(super) fn refuse(&mut self, fault: Fault) {
        self.rare().fault.get_or_insert(fault);
    }

    /// Refuses the game for text that stands where its next move should.
    pub(super) fn refuse_move(&mut self, text: &str) {
        self.refuse(Fault::NotAMove { number: self.squares().count() + 1, text: excerpt(text) });
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        self.moves.iter().filter_map(|action| action.square())
    }

    pub fn record(&self) -> Record {
        let mut record = Record { start: self.start, ..Record::default() };
        record.plies.reserve_exact(self.moves.len());
        self.moves.iter().for_each(|&action| record.push(action, None));
        if let Some(rare) = &self.rare {
            record.fault = rare.fault.clone().map(Box::new);
            record.answers = rare.answers.clone();
            rare.labelled.iter().for_each(|(field, value)| field.fill(&mut record, value));
        }
        record
    }
}
