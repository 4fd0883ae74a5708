//! Eight rows of eight cells, with or without coordinates and rules around them.

use super::lines::{Lines, TextLine};
use crate::board::Square;
use crate::format::error::Fault;

/// This many good rows make a grid, and the others are slips, if they have their numbers or are all figures.
const FEWEST_GOOD_ROWS: usize = 6;

/// Reads the eight cells at the start of a row, and returns what follows them. It is told the row's index.
pub(super) type RowReader<Cell> = fn(&str, u8) -> Option<([Cell; 8], &str)>;

pub(super) struct Grid<Cell> {
    /// The rows from the top down. `Err` is the number of a row that cannot be read.
    rows: [Result<[Cell; 8], u8>; 8],
    pub has_row_numbers: bool,
    /// What stands to the right of the rows.
    pub margin: Vec<String>,
    pub lines: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Numbering {
    Down,
    Up,
    None,
}

/// The letters and digits of a line.
fn signs(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|sign| sign.is_alphanumeric()).map(|sign| sign.to_ascii_lowercase())
}

/// Whether a line begins with the letters of the columns.
pub(super) fn is_header(line: &str) -> bool {
    signs(line).take(8).eq('a'..='h') || is_reversed_header(line)
}

fn is_reversed_header(line: &str) -> bool {
    signs(line).take(8).eq(('a'..='h').rev())
}

/// Whether a line is only a part of a grid's frame. A row of empty squares is none.
pub(super) fn is_rule(line: &str) -> bool {
    let is_drawn = |sign: char| matches!(sign, '+' | '=' | '\u{2500}'..='\u{257f}');
    let line = line.trim();
    let is_solid = line.contains("---") && (line.len() > 16 || line.contains('|'));
    line.chars().all(|sign| is_drawn(sign) || "-|: ".contains(sign))
        && (is_solid || line.contains(['=', '─', '━', '═']) || line.contains("+-"))
}

pub(super) fn is_bar(sign: char) -> bool {
    matches!(sign, '|' | '│' | '┃' | '║')
}

fn without_number(line: &str, number: u8) -> Option<&str> {
    let rest = line
        .trim_start_matches(|sign| sign == ' ' || is_bar(sign))
        .strip_prefix(char::from(b'0' + number))?;
    (!rest.starts_with(|next: char| next.is_ascii_digit()))
        .then(|| rest.strip_prefix([':', ')', '\t', ',', ';']).unwrap_or(rest))
}

/// Whether a line is mostly separate numbers, as a row of a numbered diagram is.
fn is_figures(line: &str) -> bool {
    let words = line.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '.');
    line.len() < 60 && words.filter(|word| word.parse::<u8>().is_ok()).nth(4).is_some()
}

/// Between two rows there may be a rule or an empty line.
fn next_row<'a>(lines: &mut Lines<'a>) -> Option<TextLine<'a>> {
    lines.take(2).find(|line| !line.text.trim_matches(' ').is_empty() && !is_rule(&line.text))
}

impl<Cell: Copy> Grid<Cell> {
    /// The grid whose first row is `first`, if there is one. `above` are the lines before it.
    pub fn find(
        first: &TextLine,
        following: &Lines,
        above: &[TextLine],
        read_row: RowReader<Cell>,
    ) -> Option<Grid<Cell>> {
        let read = |numbering| Grid::read(first, following, numbering, read_row);
        let mut grid = [Numbering::Down, Numbering::Up, Numbering::None].into_iter().find_map(read)?;
        if above.iter().rfind(|line| !is_rule(&line.text)).is_some_and(|line| is_reversed_header(&line.text))
        {
            grid.rows.iter_mut().flatten().for_each(|row| row.reverse());
        }
        Some(grid)
    }

    fn read(
        first: &TextLine,
        following: &Lines,
        numbering: Numbering,
        read_row: RowReader<Cell>,
    ) -> Option<Grid<Cell>> {
        let has_row_numbers = numbering != Numbering::None;
        let mut grid = Grid { rows: [Err(0); 8], has_row_numbers, margin: Vec::new(), lines: 1 };
        let (mut following, mut slips) = (following.clone(), 0);
        for count in 0..8 {
            let next = if count > 0 { Some(next_row(&mut following)?) } else { None };
            let line = next.as_ref().unwrap_or(first);
            grid.lines = line.number + 1 - first.number;
            let row = if numbering == Numbering::Up { 7 - count } else { count };
            let cells = if has_row_numbers { without_number(&line.text, row + 1)? } else { &line.text };
            match read_row(cells, row) {
                Some((cells, margin)) => {
                    grid.rows[usize::from(row)] = Ok(cells);
                    grid.margin.extend((!margin.trim().is_empty()).then(|| margin.to_owned()));
                }
                None if (has_row_numbers || is_figures(cells)) && slips < 8 - FEWEST_GOOD_ROWS => {
                    grid.rows[usize::from(row)] = Err(row + 1);
                    slips += 1;
                }
                None => return None,
            }
        }
        Some(grid)
    }

    /// The cells of the rows that could be read.
    pub fn cells(&self) -> impl Iterator<Item = (Square, Cell)> + '_ {
        Square::all().filter_map(|square| {
            Some((square, self.rows[usize::from(square.row())].ok()?[usize::from(square.column())]))
        })
    }

    pub fn check(&self) -> Result<(), Fault> {
        self.rows.iter().try_for_each(|row| row.map(drop).map_err(Fault::DiagramRow))
    }
}
