//! Tells a table from other text by its first rows, and finds what each column holds.

use csv::{ReaderBuilder, StringRecord};

use crate::board::Position;
use crate::format::fields::{Field, plain_label};
use crate::format::record::{legal_prefix, start_for};
use crate::format::runs::{Line, Run};
use crate::format::text::narrowed;

const SEPARATORS: [u8; 4] = [b'\t', b';', b',', b'|'];
const SAMPLE_ROWS: usize = 200;
const SAMPLE_BYTES: usize = 1 << 20;

/// What the column of the moves is usually called, in the form of `plain_label`.
const MOVES_LABELS: [&str; 14] = [
    "moves",
    "gamemoves",
    "movelist",
    "transcript",
    "game",
    "record",
    "gamerecord",
    "sequence",
    "line",
    "kifu",
    "棋譜",
    "coups",
    "partie",
    "züge",
];
const START_LABELS: [&str; 5] = ["start", "board", "position", "startposition", "setup"];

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
pub(super) struct Layout {
    pub separator: u8,
    /// How many rows come before the first game: titles and the header.
    pub preamble: usize,
    pub header: Option<StringRecord>,
    pub columns: Vec<Column>,
    /// The index of `Column::Moves`.
    pub moves: usize,
}

pub(super) fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

/// A cell without the spaces around it. A space after the separator hides its quotes from the parser.
pub(super) fn trimmed(cell: &str) -> &str {
    let quoted = cell.strip_prefix(' ').and_then(|cell| cell.trim().strip_prefix('"')?.strip_suffix('"'));
    quoted.unwrap_or(cell).trim()
}

/// The moves of a cell that holds nothing else, or nothing but a link with the moves in it.
fn moves_in(cell: &str) -> Option<Run> {
    let Line { mut runs, mut asides, .. } = Line::split(&narrowed(cell));
    match runs.len() {
        0 => asides.pop(),
        1 => runs.pop().filter(|run| !run.in_prose() && run.len() > 0),
        _ => None,
    }
}

/// How strongly a heading says that its column holds the moves.
fn moves_rank(heading: &str) -> u8 {
    let label = plain_label(heading);
    let hints = label.contains("moves") || label.contains("transcript");
    if MOVES_LABELS.contains(&label.as_str()) { 2 } else { u8::from(hints) }
}

fn column_for(heading: &str) -> Column {
    match Field::labelled(heading) {
        Some(field) => Column::Field(field),
        None if START_LABELS.contains(&plain_label(heading).as_str()) => Column::Start,
        None => Column::Other(heading.to_owned()),
    }
}

/// One column of the sample, taken for that of the moves.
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

    /// Whether the column holds games at all, and not single moves or the pieces of one game.
    fn holds_games(&self) -> bool {
        let goes_on = |pair: &[(usize, Run)]| {
            let (before, run) = (&pair[0].1, &pair[1].1);
            let (played, end) = legal_prefix(start_for(before.squares().next()), before.squares());
            let continues = played == before.len() && legal_prefix(end, run.squares()).0 == run.len();
            continues && run.legal_from_the_start() < run.len()
        };
        let has_start = self.header.is_some_and(|header| {
            self.rows[header].iter().any(|heading| matches!(column_for(heading), Column::Start))
        });
        let has_lines = self.games.iter().any(|(_, run)| run.len() >= 2);
        // Among many rows, one with a slip in it may continue the one before by chance.
        let is_wrapped = self.games.windows(2).take(2).any(goes_on);
        (has_start && self.rank() > 0) || (has_lines && !is_wrapped)
    }

    /// Without a heading to say so, only rows of one shape with a game in each make a table.
    fn is_regular(&self) -> bool {
        let first = &self.rows[self.games[0].0];
        let body = || self.rows[self.games[0].0..].iter().filter(|row| !is_blank(row));
        let is_row = |row: &StringRecord| {
            let goes_on = row.get(self.column + 1).and_then(moves_in).is_some_and(|_| self.header.is_none());
            row.len() == first.len() && !goes_on && !row.iter().any(|cell| cell.parse::<Position>().is_ok())
        };
        let has_other_cells = body().any(|row| row.iter().filter(|cell| !cell.trim().is_empty()).count() > 1);
        has_other_cells && body().all(is_row) && 2 * self.openings() > body().count()
    }

    fn is_table(&self) -> bool {
        self.holds_games() && (self.rank() > 0 || self.is_regular())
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
    /// `None` if the text is no table of games.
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
