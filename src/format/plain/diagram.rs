//! A board drawn on eight lines with its coordinates, as Edax, NBoard, gtp-rhino and `reversi show` print it.

use super::block::Block;
use super::grid::{Grid, is_bar, is_header, is_rule};
use super::lines::{Lines, TextLine};
use super::listing::Listing;
use crate::board::{Color, Position};
use crate::format::error::Fault;

/// How many lines of frame may stand between the last row and a caption.
const MOST_FRAME_LINES: usize = 3;

/// What a sign on a square stands for, if it is one that boards are drawn with.
pub(super) fn disc(sign: char) -> Option<Option<Color>> {
    match sign {
        'X' | 'x' | '*' | 'B' | 'b' | '#' | '@' | '●' | '⚫' | '⬤' | '×' | '黒' => {
            Some(Some(Color::Black))
        }
        'O' | 'o' | 'W' | 'w' | '○' | '◯' | '〇' | '⚪' | '白' => Some(Some(Color::White)),
        '-' | '.' | '_' | '+' | '·' | '・' | '･' | '□' | '–' | '—' | '🟩' => Some(None),
        _ => None,
    }
}

fn read_row(row: &str, _: u8) -> Option<([Option<Color>; 8], &str)> {
    let (mut cells, mut rest) = ([None; 8], row);
    let is_boxed = row.trim_start().starts_with(is_bar) && row.matches(is_bar).count() == 9;
    for cell in &mut cells {
        if is_boxed {
            // Between bars an empty square may be blank.
            let inside = rest.split_once(is_bar)?.1;
            let (content, after) = inside.split_at(inside.find(is_bar)?);
            *cell = content.trim().chars().next().map_or(Some(None), disc)?;
            rest = after;
        } else {
            let mut signs = rest.trim_start_matches(is_filling).chars();
            *cell = disc(signs.next()?)?;
            rest = signs.as_str();
        }
    }
    // A ninth cell makes it another size of board, or a slip.
    let goes_on = rest
        .split(is_filling)
        .find(|word| !word.is_empty())
        .is_some_and(|word| word.chars().all(|sign| disc(sign).is_some()));
    (!goes_on || side_named(rest).is_some()).then_some((cells, rest))
}

/// What may stand between cells. The last is the mark that asks for a sign to be drawn as an emoji.
fn is_filling(sign: char) -> bool {
    sign.is_whitespace() || is_bar(sign) || matches!(sign, ',' | ';' | '\u{fe0f}')
}

fn side_called(word: &str) -> Option<Color> {
    match word {
        "black" => Some(Color::Black),
        "white" => Some(Color::White),
        _ => disc(word.parse().ok()?)?,
    }
}

/// The side that a caption such as "White to move", "Black's turn", "Next move: X" or "黒番" names.
fn side_named(caption: &str) -> Option<Color> {
    let caption = caption.to_lowercase().replace("の手番", " turn").replace('番', " turn");
    let caption = caption.replace('’', "'").replace("'s move", " turn").replace("'s", "");
    let words: Vec<_> = caption
        .split(|sign: char| sign.is_whitespace() || ":,.!()=".contains(sign))
        .filter(|word| !word.is_empty())
        .collect();
    let named_first = (0..words.len()).find_map(|at| match words[at..] {
        [side, "to", "move" | "play", ..]
        | [side, "turn" | "plays", ..]
        | [side, "moves", "next" | "first", ..]
        | [side, "moves" | "next"] => side_called(side),
        _ => None,
    });
    named_first.or_else(|| {
        (0..words.len()).find_map(|at| match words[at..] {
            ["next" | "to", "move" | "play" | "player", side, ..] | ["turn" | "next", side, ..] => {
                side_called(side)
            }
            _ => None,
        })
    })
}

/// The caption under a diagram: the side that it names, how many lines on it ends, and its text.
fn caption_below<'a>(below: impl Iterator<Item = TextLine<'a>>) -> Option<(Color, usize, String)> {
    let is_frame = |line: &str| line.trim().is_empty() || is_rule(line) || is_header(line);
    let (line, lines) = below.zip(1..).take(MOST_FRAME_LINES + 1).find(|(line, _)| !is_frame(&line.text))?;
    let side = side_named(&line.text).or_else(|| side_called(&line.text.trim().to_lowercase()))?;
    Some((side, lines, line.text.into_owned()))
}

/// The side to move of a board on which only one makes sense.
fn only_side(discs: Position) -> Option<Color> {
    let can_move = |side| !discs.with_side(side).legal_moves().is_empty();
    match (can_move(Color::Black), can_move(Color::White)) {
        (true, true) => (discs == Position::START).then_some(Color::Black),
        (false, true) => Some(Color::White),
        (_, false) => Some(Color::Black),
    }
}

/// `reached` is where the game before the diagram has got to.
pub(super) fn find(
    first: &TextLine,
    following: &Lines,
    above: &[TextLine],
    reached: Option<Position>,
) -> Option<Block> {
    let grid = Grid::find(first, following, above, read_row)?;
    let beside = grid.margin.iter().find_map(|margin| side_named(margin));
    // Bare rows with more after them may be a board string, which has other ways to give the side.
    let is_board_string = !grid.has_row_numbers && !grid.margin.is_empty() && beside.is_none();
    if is_board_string || grid.cells().all(|(_, disc)| disc.is_none()) {
        return None;
    }
    let mut block = Block { listing: None, lines: grid.lines, rest: String::new() };
    let mut side = beside.or_else(|| above.iter().rev().find_map(|line| side_named(&line.text)));
    if side.is_none()
        && let Some((named, lines, caption)) = caption_below(following.clone().skip(grid.lines - 1))
    {
        side = Some(named);
        block.lines += lines;
        block.rest = caption;
    }
    let discs = grid.cells().fold(Position::START, |board, (square, disc)| board.with_disc(square, disc));
    let is_shown = |reached: Position| {
        let has_that_side = side.is_none_or(|side| discs.with_side(side).settled() == reached.settled());
        reached.with_side(Color::Black) == discs && (has_that_side || discs.is_over())
    };
    if grid.check().is_err() || !reached.is_some_and(is_shown) {
        let side = grid.check().and(side.or_else(|| only_side(discs)).ok_or(Fault::DiagramSide));
        block.listing = Some(Listing::on_board(first.number, side.map(|side| discs.with_side(side))));
    }
    Some(block)
}
