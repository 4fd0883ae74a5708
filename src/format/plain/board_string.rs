//! Board strings within text: on one line or eight, alone, with OBF answers, or followed by moves.

use super::block::Block;
use super::lines::{Lines, TextLine};
use super::listing::Listing;
use crate::board::{ParsePositionError, Position};
use crate::format::error::{Fault, excerpt};
use crate::format::lexer::parse_move;

/// What OBF files put where they have no more moves to list.
const FILLER_SCORE: i32 = -127;

fn is_cell(letter: char) -> bool {
    "XxOo*BbWw-._01".contains(letter)
}

fn cells(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|letter| !letter.is_whitespace() && !"\",|".contains(*letter))
}

/// A line's board part, and what follows it without the comment.
fn split_line(line: &str) -> (&str, &str) {
    let line = line.split('%').next().unwrap_or(line);
    line.split_once(';').unwrap_or((line, ""))
}

/// A line without a word and a colon in front, such as the `Start:` that `reversi show` prints.
fn without_label(line: &str) -> &str {
    let after_word = line.trim_start().trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    after_word.strip_prefix(':').unwrap_or(line)
}

fn is_rows(text: &str) -> bool {
    cells(text).take(80).all(is_cell) && (1..80).contains(&cells(text).take(80).count())
}

/// Adds the rows on the following lines to the cells of the first, and returns the last line taken and how
/// many they were.
fn join_rows<'a>(text: &mut String, following: &Lines<'a>) -> Option<(TextLine<'a>, usize)> {
    let mut last = None;
    for (line, taken) in following.clone().zip(1..) {
        let (next, rest) = split_line(&line.text);
        let count = cells(next).count();
        let fits = if text.len() == 64 {
            count == 1 || side_word(next).is_some()
        } else {
            count >= 8 && count % 8 <= 1 && text.len() + count <= 65 && is_rows(next)
        };
        if !fits {
            break;
        }
        text.extend(side_word(next).map_or_else(|| cells(next).collect(), |side| vec![side]));
        let is_done = text.len() > 64 || !rest.is_empty();
        last = Some((line, taken));
        if is_done {
            break;
        }
    }
    last
}

/// Rulers and rows of figures are made of the same signs as boards. A near miss is a board with a slip in it.
fn resembles_board(text: &str, lines: usize) -> bool {
    let head = || text.chars().take(64);
    let has_discs = head().any(|letter| "XxOoBbWw".contains(letter))
        || (text.contains(['0', '1']) && text.contains(['.', '-', '*']));
    let is_cleared = lines == 1 && text.len() == 65 && matches!(text.trim_start_matches('-'), "X" | "O");
    let least_cells = if lines > 1 { 48 } else { 30 };
    head().count() >= least_cells && !has_strays(head()) && (has_discs || is_cleared)
}

fn has_strays(cells: impl Iterator<Item = char>) -> bool {
    cells.take(64).filter(|&letter| !is_cell(letter)).nth(2).is_some()
}

pub(super) fn find(first: &TextLine, following: &Lines) -> Option<Block> {
    let first_line = without_label(&first.text);
    if first_line.len() < 8 || has_strays(cells(first_line).take(8)) {
        return None;
    }
    let (board, rest) = split_line(first_line);
    let mut text: String = cells(board).take(200).collect();
    let goes_on = is_rows(board) && text.len().is_multiple_of(8) && text.len() <= 64 && rest.is_empty();
    let last = goes_on.then(|| join_rows(&mut text, following)).flatten();
    let (board, mut rest) = last.as_ref().map_or((board, rest), |(line, _)| split_line(&line.text));
    let lines = 1 + last.as_ref().map_or(0, |&(_, taken)| taken);
    if !resembles_board(&text, lines) {
        return None;
    }
    let (position, moves) = parse_board(&text, board);
    let position = position.map_err(|cause| match cause {
        ParsePositionError::Length(37) => Fault::BoardSize("6".to_owned()),
        ParsePositionError::Length(101) => Fault::BoardSize("10".to_owned()),
        cause => cause.into(),
    });
    let mut listing = Listing::on_board(first.number, position);
    if rest.contains(':') {
        read_answers(rest, &mut listing);
        rest = "";
    }
    Some(Block {
        listing: Some(listing),
        lines,
        rest: if rest.trim().is_empty() { moves } else { rest }.to_owned(),
    })
}

/// The cell for a side named in words, as in "White to move".
fn side_word(text: &str) -> Option<char> {
    let word = text.split_whitespace().next()?;
    [("black", 'X'), ("white", 'O')]
        .into_iter()
        .find(|(name, _)| word.eq_ignore_ascii_case(name))
        .map(|(_, cell)| cell)
}

/// Parses the joined cells. If the 64 stand as one word, other words may follow: the side, then moves.
fn parse_board<'a>(cells: &str, line: &'a str) -> (Result<Position, ParsePositionError>, &'a str) {
    match line.trim().split_once(char::is_whitespace) {
        Some((board, after)) if board.len() == 64 && cells.len() > 65 => {
            let (side, moves) =
                after.trim_start().split_once(char::is_whitespace).unwrap_or((after.trim_start(), ""));
            let side = side_word(side).or(side.parse().ok()).unwrap_or('-');
            (format!("{board}{side}").parse(), moves)
        }
        _ => (cells.parse(), ""),
    }
}

/// Reads the `G8:+18;` items of an OBF line.
fn read_answers(items: &str, listing: &mut Listing) {
    for item in items.split(';').map(str::trim).filter(|item| item.contains(':')) {
        let answer = item
            .split_once(':')
            .and_then(|(action, score)| Some((parse_move(action)?, score.trim().parse().ok()?)));
        match answer {
            Some((_, FILLER_SCORE)) => {}
            Some((action, score @ -64..=64)) => listing.rare().answers.push((action, score)),
            _ => listing.refuse(Fault::NotAnAnswer(excerpt(item))),
        }
    }
}
