//! Goes through free text line by line, and hands each line to the reader that knows it.

use super::assembler::Assembler;
use super::block::Block;
use super::lines::{Lines, TextLine};
use super::listing::Listing;
use super::opening_list::{NameSide, entry_shape, list_shape};
use super::{board_string, census, diagram, ggs_board, numbered};
use crate::format::error::{Fault, FileFault, OtherGame};
use crate::format::index::Index;
use crate::format::limits::MAX_GAMES;
use crate::format::record::Record;
use crate::format::runs::Line;

/// How many lines above a diagram may hold its column letters, its frame and its caption.
const LINES_ABOVE: usize = 4;

pub(in crate::format) fn index(text: &str) -> Result<Index<Listing>, FileFault> {
    if text.len() > MAX_GAMES && census::sure_games(text).nth(MAX_GAMES).is_some() {
        return Err(FileFault::TooManyGames);
    }
    let lines = Lines::new(text);
    let mut scanner = Scanner {
        assembler: Assembler::new(text),
        list: list_shape(lines.clone()),
        lines,
        above: Vec::new(),
        chess: false,
    };
    while let Some(line) = scanner.lines.next() {
        scanner.assembler.check_size()?;
        scanner.read(line);
    }
    let index = scanner.assembler.finish()?;
    if scanner.chess && index.games.iter().all(|game| game.record().replay().is_err()) {
        let game = Listing::on_board(1, Err(Fault::OtherGame(OtherGame::Chess)));
        return Ok(Index { games: vec![game], unread: Vec::new() });
    }
    Ok(index)
}

/// The game in a text that must hold exactly one, such as a cell of a table.
pub(in crate::format) fn one_game(text: &str) -> Record {
    let Index { games, unread } = index(text).unwrap_or_default();
    let mut record = games.first().map(Listing::record).unwrap_or_default();
    if games.is_empty() {
        record.refuse_move(text);
    } else if games.len() > 1 {
        record.refuse(Fault::SecondGame);
    } else if let Some(lost) = unread.iter().find(|unread| unread.is_loss()) {
        record.refuse_move(&lost.text);
    }
    record
}

struct Scanner<'a> {
    assembler: Assembler<'a>,
    /// The lines that are still to come.
    lines: Lines<'a>,
    /// The last few that were neither empty nor part of a block.
    above: Vec<TextLine<'a>>,
    /// The shape of the lines, if the text is a list of named openings.
    list: Option<NameSide>,
    chess: bool,
}

impl<'a> Scanner<'a> {
    fn read(&mut self, line: TextLine<'a>) {
        // A line of tabs may be the first row of a diagram, so blocks come first.
        if let Some(Block { listing, lines, rest }) = self.find_block(&line) {
            let last = self.lines.by_ref().take(lines - 1).last().unwrap_or(line);
            listing.into_iter().for_each(|listing| self.assembler.add_listing(listing));
            self.above.clear();
            self.read_moves(&rest, last.number);
        } else if line.text.trim().is_empty() {
            self.assembler.add_gap();
        } else {
            if !self.assembler.add_label(line.raw) {
                self.read_moves(&line.text, line.number);
            }
            if self.above.len() == LINES_ABOVE {
                self.above.remove(0);
            }
            self.above.push(line);
        }
    }

    fn find_block(&self, line: &TextLine) -> Option<Block> {
        let Scanner { lines, above, .. } = self;
        if line.text.is_empty() {
            return None;
        }
        numbered::find(line, lines, above)
            .or_else(|| diagram::find(line, lines, above, self.assembler.position()))
            .or_else(|| ggs_board::find(line, lines))
            .or_else(|| board_string::find(line, lines))
    }

    fn read_moves(&mut self, text: &str, line: usize) {
        let Line { runs, asides, chess } = Line::split(text);
        self.chess |= chess;
        asides.into_iter().for_each(|run| self.assembler.add_aside(run, line));
        if self.list.is_some() && entry_shape(&runs) == self.list {
            runs.into_iter().take(1).for_each(|run| self.assembler.add_game(run, line));
        } else {
            runs.into_iter().for_each(|run| self.assembler.add_run(run, line));
        }
    }
}
