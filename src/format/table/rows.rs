//! The rows of a table, and the game in each.

use csv::StringRecord;

use super::layout::{Column, Layout, is_blank, reader, trimmed};
use crate::board::Position;
use crate::format::error::{Fault, FileFault};
use crate::format::fields::Field;
use crate::format::index::{Index, Span};
use crate::format::record::Record;
use crate::format::runs::{CONVINCING, LONGEST_QUOTATION, Line, Run, has_two_squares};
use crate::format::text::{LineCounter, narrowed};
use crate::format::unread::{Place, Unread};
use crate::format::{plain, strays};
use crate::game::Dialect;

/// Ends a cell in `Table::cells`. Decoded text never has one.
const CELL_END: char = '\0';

#[derive(Debug)]
pub(in crate::format) struct Table {
    layout: Layout,
    /// The cells of all games, without their quotes. The index's spans refer to this.
    cells: String,
}

impl Table {
    pub fn read(text: &str, layout: Layout) -> Result<(Table, Index), FileFault> {
        let mut rows = reader(text, layout.separator);
        let mut table = Table { layout, cells: String::with_capacity(text.len() + 1) };
        let (mut index, mut lines, mut row) = (Index::default(), LineCounter::new(text), StringRecord::new());
        for number in 0.. {
            let start = rows.position().byte() as usize;
            // Text in memory, read with any number of cells in a row, cannot fail.
            if !rows.read_record(&mut row).unwrap_or(false) {
                break;
            }
            let written = text[start..rows.position().byte() as usize].trim_start_matches('\n');
            let line = lines.line_at(rows.position().byte() as usize - written.len());
            if number < table.layout.preamble {
                index.report(strays::find(written, line))?;
            } else if !is_blank(&row) && Some(&row) != table.layout.header.as_ref() {
                table.add_row(&row, written, line, &mut index)?;
            }
        }
        Ok((table, index))
    }

    fn add_row(
        &mut self,
        row: &StringRecord,
        written: &str,
        line: usize,
        index: &mut Index,
    ) -> Result<(), FileFault> {
        let cell = |wanted: fn(&Column) -> bool| {
            self.layout
                .columns
                .iter()
                .zip(row)
                .find(|(column, _)| wanted(column))
                .map_or("", |(_, cell)| cell)
        };
        let (moves, start) =
            (cell(|column| matches!(column, Column::Moves)), cell(|column| matches!(column, Column::Start)));
        let has_moves = has_two_squares(moves) || !Line::split(&narrowed(moves)).runs.is_empty();
        let is_shifted = row.len() > self.layout.columns.len() && has_two_squares(written);
        if !has_moves && !is_shifted && start.parse::<Position>().is_err() {
            let mut unread: Vec<_> = strays::find(written, line).collect();
            // A shorter line is a footer, and no row of the table.
            if unread.is_empty() && row.len() > self.layout.moves && row.len() > 1 {
                unread.push(Unread::text(line, written, Place::EmptyRow));
            }
            return index.report(unread);
        }
        index.report(self.other_games(row, moves, line))?;
        let first = self.cells.len();
        for cell in row {
            self.cells.push_str(trimmed(cell));
            self.cells.push(CELL_END);
        }
        index.add(Span { bytes: first..self.cells.len(), line })
    }

    /// Games in a row's other cells, unless they only repeat how its own game begins.
    fn other_games(&self, row: &StringRecord, moves: &str, line: usize) -> Vec<Unread> {
        let runs_in = |cell: &str| {
            let Line { runs, asides, .. } = Line::split(&narrowed(cell));
            runs.into_iter().chain(asides)
        };
        let cells = row.iter().take(self.layout.columns.len()).enumerate();
        let others = cells.filter(|&(column, cell)| column != self.layout.moves && has_two_squares(cell));
        let mut unread = Vec::new();
        for (_, cell) in others {
            // A quote that is not closed where it should be swallows the rows that follow.
            if cell.contains('\n') {
                unread.extend(strays::find(cell, line));
                continue;
            }
            let games = runs_in(cell).filter(|run| run.legal_from_the_start() >= CONVINCING);
            let new = games.filter(|run| !runs_in(moves).any(|own| own.moves.starts_with(&run.moves)));
            let place =
                |run: &Run| if run.len() < LONGEST_QUOTATION { Place::OtherColumn } else { Place::Outside };
            unread.extend(new.map(|run| Unread::squares(line, run.squares(), place(&run))));
        }
        unread
    }

    pub fn record(&self, span: &Span) -> Record {
        let cells: Vec<_> = self.cells[span.bytes.clone()].split_terminator(CELL_END).collect();
        let columns = &self.layout.columns;
        let found = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        let moves = cells.get(self.layout.moves).copied().unwrap_or_default();
        // More cells than headings mean that a separator in a name or among the moves has moved the rest.
        let spilt = cells.iter().skip(columns.len()).any(|cell| !Line::split(cell).runs.is_empty());
        if spilt || (found > columns.len() && Line::split(&narrowed(moves)).runs.is_empty()) {
            return Record::refused(Fault::RowLength { found, expected: columns.len() });
        }
        let filled = || columns.iter().zip(cells.iter().copied()).filter(|(_, cell)| !cell.is_empty());
        let start = filled().find(|(column, cell)| matches!(column, Column::Start) && cell.len() >= 64);
        let mut record = match start {
            Some((_, board)) => plain::one_game(&format!("{board};{moves}")),
            None => plain::one_game(moves),
        };
        let is_result = |column: &Column| matches!(column, Column::Field(Field::Result));
        // A result may name a player, so it comes last.
        let in_order = filled()
            .filter(|(column, _)| !is_result(column))
            .chain(filled().filter(|(column, _)| is_result(column)));
        for (column, cell) in in_order {
            match column {
                Column::Field(field) => field.fill(&mut record, cell),
                Column::Other(heading) if !heading.is_empty() => {
                    record.keep_tag(0, Dialect::Pgn, &heading.replace(' ', "_"), cell)
                }
                _ => {}
            }
        }
        record
    }
}
