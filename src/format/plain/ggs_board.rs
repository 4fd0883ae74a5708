//! A board as the Generic Game Server and GGF write it: `[8 ` or `BO[8 `, the rows, the side to move and `]`.

use super::block::Block;
use super::lines::{Lines, TextLine};
use super::listing::Listing;
use crate::format::ggf::parse_board;

/// The size, ten rows and the side to move, each on a line.
const MOST_LINES: usize = 13;

pub(super) fn find(first: &TextLine, following: &Lines) -> Option<Block> {
    bracketed(first, following).or_else(|| bare(first))
}

/// What is inside the brackets, copied without them.
fn bare(line: &TextLine) -> Option<Block> {
    let start = parse_board(line.text.trim_start().strip_prefix("8 ")?).ok()?;
    Some(Block { listing: Some(Listing::on_board(line.number, Ok(start))), lines: 1, rest: String::new() })
}

fn bracketed(first: &TextLine, following: &Lines) -> Option<Block> {
    let mut text = first.text.split_once('[')?.1.to_owned();
    let (mut following, mut lines) = (following.clone(), 1);
    let is_board =
        |text: &str| text.chars().all(|sign| sign.is_whitespace() || "-*.XxOo0123456789".contains(sign));
    while !text.contains(']') && is_board(&text) && lines < MOST_LINES {
        text.extend([" ", &following.next()?.text]);
        lines += 1;
    }
    let (board, rest) = text.split_once(']')?;
    let cells = board.chars().filter(|sign| "-*.XxOo".contains(*sign)).count();
    (is_board(board) && cells >= 16 && board.contains(['O', 'o', '*', 'X', 'x'])).then(|| Block {
        listing: Some(Listing::on_board(first.number, parse_board(board))),
        lines,
        rest: rest.to_owned(),
    })
}
