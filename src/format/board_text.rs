//! Board strings within text: on one line or eight, alone, with OBF answers, or followed by moves.

use super::error::{Fault, excerpt};
use super::lexer::parse_move;
use super::record::Record;
use crate::board::{ParsePositionError, Position};

/// What OBF files put where they have no more moves to list.
const FILLER_SCORE: i32 = -127;

pub(super) struct FoundBoard<'a> {
    pub record: Record,
    /// How many lines it takes up.
    pub lines: usize,
    /// The moves that follow on its last line.
    pub rest: &'a str,
}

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

/// The board that begins on the first of the lines, if one does.
pub(super) fn find<'a>(
    mut lines: impl Iterator<Item = &'a str>,
    line_number: usize,
) -> Option<FoundBoard<'a>> {
    let (mut board, mut rest) = split_line(lines.next()?);
    let is_rows =
        |text: &str| cells(text).take(80).all(is_cell) && (1..80).contains(&cells(text).take(80).count());
    let mut text: String = cells(board).take(200).collect();
    let mut taken = 1;
    if is_rows(board) && text.len().is_multiple_of(8) && text.len() <= 64 {
        while let Some((next, next_rest)) =
            lines.next().map(split_line).filter(|_| text.len() <= 64 && rest.is_empty())
        {
            let count = cells(next).count();
            let fits = if text.len() == 64 {
                count == 1 || side_word(next).is_some()
            } else {
                count >= 8 && count % 8 <= 1 && text.len() + count <= 65
            };
            if !fits || !(is_rows(next) || text.len() == 64) {
                break;
            }
            text.extend(side_word(next).map_or_else(|| cells(next).collect(), |side| vec![side]));
            (board, rest, taken) = (next, next_rest, taken + 1);
        }
    }

    // Rulers and rows of figures are made of the same signs as boards. A near miss is a board with a slip in it.
    let head: Vec<char> = text.chars().take(64).collect();
    let strays = head.iter().filter(|&&letter| !is_cell(letter)).count();
    let has_discs = head.iter().any(|letter| "XxOoBbWw".contains(*letter))
        || (text.contains(['0', '1']) && text.contains(['.', '-', '*']));
    let is_cleared = taken == 1 && text.len() == 65 && matches!(text.trim_start_matches('-'), "X" | "O");
    let least_cells = if taken > 1 { 48 } else { 30 };
    if head.len() < least_cells || strays > 2 || !(has_discs || is_cleared) {
        return None;
    }
    let mut record = Record::at_line(line_number);
    let (position, moves) = parse_board(&text, board);
    match position {
        Ok(position) => record.start = Some(position),
        Err(ParsePositionError::Length(37)) => record.refuse(Fault::BoardSize("6".to_owned())),
        Err(ParsePositionError::Length(101)) => record.refuse(Fault::BoardSize("10".to_owned())),
        Err(cause) => record.refuse(cause.into()),
    }
    if rest.contains(':') {
        read_answers(rest, &mut record);
        rest = "";
    }
    Some(FoundBoard { record, lines: taken, rest: if rest.trim().is_empty() { moves } else { rest } })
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
fn read_answers(items: &str, record: &mut Record) {
    for item in items.split(';').map(str::trim).filter(|item| item.contains(':')) {
        let answer = item
            .split_once(':')
            .and_then(|(action, score)| Some((parse_move(action)?, score.trim().parse().ok()?)));
        match answer {
            Some((_, FILLER_SCORE)) => {}
            Some((action, score @ -64..=64)) => record.answers.push((action, score)),
            _ => record.refuse(Fault::Malformed(format!(
                "{:?} is not a move and a score, such as G8:+18",
                excerpt(item)
            ))),
        }
    }
}
