//! The usual paper record: a board with the number of each move on its square.

use super::block::Block;
use super::diagram::disc;
use super::grid::{Grid, is_bar};
use super::lines::{Lines, TextLine};
use super::listing::Listing;
use crate::board::{Color, Move, Position, Square};
use crate::format::error::Fault;
use crate::format::record::legal_prefix;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Empty,
    /// The square has a disc before the first move.
    Disc(Color),
    Move(u8),
}

fn read_cell(text: &str) -> Option<Cell> {
    let text = text.trim().trim_matches('"');
    let digits = text.trim_matches(|sign: char| !sign.is_ascii() || "()[]".contains(sign));
    match (text, digits.parse::<u8>()) {
        ("", _) | (_, Ok(0)) => Some(Cell::Empty),
        ("()" | "( )", _) => Some(Cell::Disc(Color::White)),
        (_, Ok(number)) => Some(Cell::Move(number)),
        _ => {
            let sign = text.chars().next()?;
            let is_repeated = text.chars().all(|other| other == sign || other == '\u{fe0f}');
            disc(sign).filter(|_| is_repeated).map(|disc| disc.map_or(Cell::Empty, Cell::Disc))
        }
    }
}

fn read_row(text: &str, row: u8) -> Option<([Cell; 8], &str)> {
    let is_separator = |sign| is_bar(sign) || matches!(sign, '\t' | ',' | ';');
    // Only a separator that can be seen allows blank cells.
    let is_boxed = text.matches(is_separator).nth(6).is_some();
    // Any sign at all may stand for the four discs of the start.
    let read_cell = |(column, text): (usize, &str)| {
        let is_centre = matches!((row, column), (3 | 4, 3 | 4)) && !text.contains(char::is_numeric);
        read_cell(text).or(is_centre.then_some(Cell::Empty))
    };
    let read: Option<Vec<Cell>> = if is_boxed {
        let inside = text.trim_matches(' ');
        inside
            .strip_prefix(is_bar)
            .unwrap_or(inside)
            .split(is_separator)
            .take(11)
            .enumerate()
            .map(read_cell)
            .collect()
    } else {
        let words = text.split(|sign: char| sign.is_whitespace() || is_bar(sign));
        words.filter(|word| !word.is_empty()).take(11).enumerate().map(read_cell).collect()
    };
    let mut cells = read?;
    // The four discs of the start may be left blank.
    if cells.len() == 6 && matches!(row, 3 | 4) && cells.iter().all(|cell| !matches!(cell, Cell::Disc(_))) {
        cells.splice(3..3, [Cell::Empty; 2]);
    }
    let (&cells, margin) = cells.split_first_chunk()?;
    let is_frame = |cell: &Cell| *cell == Cell::Move(row + 1) || (is_boxed && *cell == Cell::Empty);
    margin.iter().all(is_frame).then_some((cells, ""))
}

pub(super) fn find(first: &TextLine, following: &Lines, above: &[TextLine]) -> Option<Block> {
    let grid = Grid::find(first, following, above, read_row)?;
    let numbered = |(square, cell)| if let Cell::Move(number) = cell { Some((number, square)) } else { None };
    let mut moves: Vec<(u8, Square)> = grid.cells().filter_map(numbered).collect();
    moves.sort_unstable();
    // Egaroucid's boards are made of 0 and 1, and other tables of figures fill the centre too.
    let in_centre = |&(_, square): &(u8, Square)| !Position::START.empty_squares().contains(square);
    if moves.last()?.0 < 2 || moves.iter().any(in_centre) {
        return None;
    }
    let mut listing = Listing::at_line(first.number);
    listing.moves = moves.iter().map(|&(_, square)| Move::Place(square)).collect();
    listing.start = set_up(&grid, &listing);
    let first_number = if listing.start.is_some() { moves[0].0 } else { 1 };
    if let Err(fault) = grid.check().and_then(|()| check_numbers(&moves, first_number)) {
        listing.refuse(fault);
    }
    Some(Block { listing: Some(listing), lines: grid.lines, rest: String::new() })
}

/// The start of a diagram that takes up a game part of the way through. With only the four discs in the
/// centre, the first move tells their colours more surely than their signs do.
fn set_up(grid: &Grid<Cell>, listing: &Listing) -> Option<Position> {
    let color = |cell| if let Cell::Disc(color) = cell { Some(color) } else { None };
    let board =
        grid.cells().fold(Position::START, |board, (square, cell)| board.with_disc(square, color(cell)));
    let sides = [Color::White, Color::Black].map(|side| board.with_side(side));
    let start = sides.into_iter().max_by_key(|&start| legal_prefix(start, listing.squares()).0);
    start.filter(|_| board.empties() < Position::START.empties())
}

/// The moves are in the order of their numbers.
fn check_numbers(moves: &[(u8, Square)], first: u8) -> Result<(), Fault> {
    if let Some(pair) = moves.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        return Err(Fault::NumberTwice(pair[0].0));
    }
    let gap = moves.iter().zip(first..=u8::MAX).find(|&(&(number, _), expected)| number != expected);
    gap.map_or(Ok(()), |(_, expected)| Err(Fault::NumberMissing(expected)))
}
