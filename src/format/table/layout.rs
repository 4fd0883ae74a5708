//! Tells a table from other text by its first rows, and finds what each column holds.

use csv::{ReaderBuilder, StringRecord};

use crate::board::Position;
use crate::format::fields::{Field, is_start_label, moves_rank};
use crate::format::runs::{CONVINCING, Line, Run};
use crate::format::text::narrowed;

const SEPARATORS: [u8; 4] = [b'\t', b';', b',', b'|'];
const SAMPLE_ROWS: usize = 200;
const SAMPLE_BYTES: usize = 1 << 20;

#[derive(Debug)]
pub(super) enum Column {
    Moves,
    /// A board string to start from.
    Start,
    Field(Field),
    /// One that we do not interpret, and its heading if it has one.
    Other(String),
}

#[derive(Debug)]
pub(in crate::format) struct Layout {
    pub(super) separator: u8,
    /// How many rows come before the first game: titles and the header.
    pub(super) preamble: usize,
    pub(super) header: Option<StringRecord>,
    pub(super) columns: Vec<Column>,
    /// The index of `Column::Moves`.
    pub(super) moves: usize,
}

pub(super) fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

/// A cell without the spaces around it. A space after the separator hides its quotes from the parser.
pub(super) fn trimmed(cell: &str) -> &str {
    let quoted = cell.strip_prefix(' ').and_then(|cell| cell.trim().strip_prefix('"')?.strip_suffix('"'));
    quoted.unwrap_or(cell).trim()
}

/// The moves of a cell that holds nothing else, or that holds one game among words or in a link.
fn moves_in(cell: &str) -> Option<Run> {
    let Line { mut runs, mut asides, .. } = Line::split(&narrowed(cell));
    match runs.len() {
        0 => asides.pop(),
        1 => runs.pop().filter(|run| {
            if run.in_prose() { run.legal_from_the_start() >= CONVINCING } else { run.len() > 0 }
        }),
        _ => None,
    }
}

fn column_for(heading: &str) -> Column {
    match Field::labelled(heading) {
        Some(field) => Column::Field(field),
        None if is_start_label(heading) => Column::Start,
        None => Column::Other(heading.to_owned()),
    }
}

/// One column of the sample, taken to be the column of the moves.
struct Candidate<'a> {
    rows: &'a [StringRecord],
    column: usize,
    /// The rows that have moves in this column, each with its index.
    games: Vec<(usize, Run)>,
    header: Option<usize>,
}

impl<'a> Candidate<'a> {
    fn new(rows: &'a [StringRecord], column: usize) -> Option<Candidate<'a>> {
        let in_row = |(index, row): (usize, &StringRecord)| Some((index, moves_in(row.get(column)?)?));
        let games: Vec<_> = rows.iter().enumerate().filter_map(in_row).collect();
        let known_headings = |&index: &usize| {
            let is_known =
                |cell: &&str| moves_rank(cell) > 0 || !matches!(column_for(cell), Column::Other(_));
            let row = &rows[index];
            (moves_rank(row.get(column).unwrap_or_default()), row.iter().filter(is_known).count())
        };
        let could_head = |&index: &usize| rows[index].len() > column.max(1) && !is_blank(&rows[index]);
        let header = (0..games.first()?.0).filter(could_head).max_by_key(known_headings);
        Some(Candidate { rows, column, games, header })
    }

    fn rank(&self) -> u8 {
        self.header.map_or(0, |header| moves_rank(&self.rows[header][self.column]))
    }

    fn openings(&self) -> usize {
        self.games.iter().filter(|(_, run)| run.legal_from_the_start() >= 2).count()
    }

    /// Whether the column's cells are the pieces of one game, as when each row has a move of each side.
    fn is_one_game(&self, rows: usize) -> bool {
        let pieces = self.games.iter().take(rows).map(|(_, run)| run);
        let joined = Run::of(pieces.clone().flat_map(|run| &run.moves).copied().collect());
        joined.legal_from_the_start() == joined.len()
            && pieces.into_iter().any(|run| run.legal_from_the_start() < run.len())
    }

    /// Under a heading that says so, the column need only hold games and not the moves of one.
    fn fits_its_heading(&self) -> bool {
        let is_start = |heading| matches!(column_for(heading), Column::Start);
        let has_start = self.header.is_some_and(|header| self.rows[header].iter().any(is_start));
        let is_first_move =
            |(_, run): &(usize, Run)| run.squares().all(|square| Position::START.play(square).is_ok());
        let has_games =
            self.games.iter().any(|(_, run)| run.len() >= 2) || self.games.iter().all(is_first_move);
        has_start || (has_games && !self.is_one_game(SAMPLE_ROWS))
    }

    /// Without such a heading, only rows of one shape, most with a game in them, make a table.
    fn is_regular(&self) -> bool {
        let first = &self.rows[self.games[0].0];
        let body = || self.rows[self.games[0].0..].iter().filter(|row| !is_blank(row));
        let is_row = |row: &StringRecord| {
            row.len() == first.len() && !row.iter().any(|cell| cell.parse::<Position>().is_ok())
        };
        let has_other_cells = body().any(|row| row.iter().filter(|cell| !cell.trim().is_empty()).count() > 1);
        let is_plain =
            |(index, run): &(usize, Run)| !run.in_prose() && !self.goes_on_in_next_cell(*index, run);
        has_other_cells
            && body().all(is_row)
            && self.games.iter().all(is_plain)
            && 2 * self.openings() > self.games.len()
            && !self.is_one_game(2)
    }

    /// Whether the separator stands between the moves of a game. One square after each of several games is a
    /// column of its own.
    fn goes_on_in_next_cell(&self, row: usize, run: &Run) -> bool {
        let next = self.rows[row].get(self.column + 1).and_then(moves_in).filter(|_| self.header.is_none());
        next.is_some_and(|next| next.len() > 1 || run.len() < CONVINCING || self.games.len() == 1)
    }

    fn is_table(&self) -> bool {
        if self.rank() > 0 { self.fits_its_heading() } else { self.is_regular() }
    }

    fn merit(&self) -> impl Ord + use<> {
        let squares: usize = self.games.iter().map(|(_, run)| run.len()).sum();
        (self.rank(), self.openings(), squares)
    }

    fn into_layout(self, separator: u8) -> Layout {
        let header = self.header.map(|header| self.rows[header].clone());
        let mut columns: Vec<_> = match &header {
            Some(header) => header.iter().map(trimmed).map(column_for).collect(),
            None => self.rows[self.games[0].0].iter().map(|_| Column::Other(String::new())).collect(),
        };
        columns[self.column] = Column::Moves;
        let preamble = self.header.map_or(self.games[0].0, |header| header + 1);
        Layout { separator, preamble, header, columns, moves: self.column }
    }
}

/// Whether a row is empty, or only a rule.
pub(super) fn is_blank(row: &StringRecord) -> bool {
    !row.as_slice().contains(char::is_alphanumeric)
}

impl Layout {
    /// Whether a heading for the moves stands before an offset in the text.
    pub fn is_headed_before(&self, offset: usize) -> bool {
        self.header.as_ref().is_some_and(|header| {
            moves_rank(&header[self.moves]) > 0
                && header.position().is_some_and(|at| at.byte() < offset as u64)
        })
    }

    /// Finds a table's layout, or returns `None` if the text is no table of games.
    pub fn of(text: &str) -> Option<Layout> {
        let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
        let layouts = SEPARATORS
            .into_iter()
            .filter(|separator| sample.as_bytes().contains(separator))
            .filter_map(|separator| {
                let rows: Vec<_> =
                    reader(sample, separator).into_records().flatten().take(SAMPLE_ROWS).collect();
                let width = rows.iter().map(StringRecord::len).max()?.min(SAMPLE_ROWS);
                let candidates = (0..width).filter_map(|column| Candidate::new(&rows, column));
                let best = candidates.filter(Candidate::is_table).max_by_key(Candidate::merit)?;
                Some((best.merit(), best.into_layout(separator)))
            });
        layouts.max_by(|(a, _), (b, _)| a.cmp(b)).map(|(_, layout)| layout)
    }
}
