//! Plain lists of moves, with whatever people put around them.
//!
//! Nothing in the text says whether a line is a game of its own or the rest of the one before. So the text
//! is cut into runs of moves, and the rules decide where each run belongs.

use super::board_text;
use super::document::MAX_GAMES;
use super::error::Fault;
use super::lexer::{Token, lex};
use super::record::{Record, legal_prefix, start_for};
use super::text::narrow;
use crate::board::{Move, Position, Square};
use crate::game::Game;

/// Fewer squares than this can be a mention in prose, or look like the start of a game by chance.
const CONVINCING: usize = 3;
/// More plies than any game has, so that the rest of an endless line need not be kept.
const LONGEST_RUN: usize = 200;

/// Moves with nothing but separators and numbers between them, on one line.
#[derive(Default)]
struct Run<'a> {
    moves: Vec<Move>,
    /// Text in the place of the move after `moves`.
    misspelt: Option<&'a str>,
    /// The move number before its first move.
    number: Option<u32>,
    /// Whether prose stands before and after it on its line.
    prose: [bool; 2],
}

impl Run<'_> {
    fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        self.moves.iter().filter_map(|action| action.square())
    }

    fn len(&self) -> usize {
        self.squares().count()
    }

    fn legal_from_the_start(&self) -> usize {
        legal_prefix(start_for(self.squares().next()), self.squares()).0
    }
}

#[derive(Default)]
struct Line<'a> {
    runs: Vec<Run<'a>>,
    /// Comments, links and brackets. A game in one counts only if the text has no other.
    asides: Vec<&'a str>,
    chess: bool,
}

fn split_runs(text: &str) -> Line<'_> {
    let (mut line, mut run) = (Line::default(), Run::default());
    let (mut dashes, mut depth) = (false, 0_usize);
    // Brackets mark an aside only if they are closed, and not around the whole line.
    let brackets = text.contains(')') && !text.trim_start().starts_with('(');
    lex(text, &["#", "%", "//"], &mut |token| match token {
        Token::Open if brackets => depth += 1,
        Token::Close => depth = depth.saturating_sub(1),
        Token::Comment(aside) | Token::Link(aside) => line.asides.push(aside),
        Token::Move(_) if depth > 0 && line.asides.is_empty() => line.asides.push(text),
        _ if depth > 0 => {}
        Token::Move(action) if run.misspelt.is_none() && run.moves.len() < LONGEST_RUN => {
            // A pass may always be left out, so one that might be punctuation or "PS" is dropped.
            if std::mem::take(&mut dashes) && !run.moves.is_empty() {
                run.moves.push(Move::Pass);
            }
            if action != Move::Pass || !run.moves.is_empty() {
                run.moves.push(action);
            }
        }
        Token::Dashes => dashes = true,
        Token::Number(1) if run.len() >= CONVINCING => {
            line.runs.push(std::mem::replace(&mut run, Run { number: Some(1), ..Run::default() }))
        }
        Token::Number(number) if run.moves.is_empty() => run.number = Some(number),
        Token::Misspelt(word) => run.misspelt = run.misspelt.or(Some(word)),
        Token::Word(word)
            if ["black", "white", "move", "b", "w"]
                .iter()
                .any(|filler| word.eq_ignore_ascii_case(filler)) => {}
        Token::Word(_) | Token::Chess => {
            line.chess |= token == Token::Chess;
            run.prose[1] = true;
            let ended = std::mem::replace(&mut run, Run { prose: [true, false], ..Run::default() });
            line.runs.extend(Some(ended).filter(|ended| !ended.moves.is_empty()));
            dashes = false;
        }
        _ => {}
    });
    line.runs
        .extend(Some(run).filter(|run| !run.moves.is_empty() || (run.misspelt.is_some() && !run.prose[0])));
    line
}

/// The game being put together.
struct Draft {
    record: Record,
    /// Where it has got to, unless it has gone wrong.
    position: Option<Position>,
    discs: usize,
    runs: usize,
    /// Each of its runs would also be a game by itself.
    separable: bool,
}

#[derive(Default)]
struct Assembler {
    records: Vec<Record>,
    draft: Option<Draft>,
    /// Some earlier game stood on one line, which suggests that all do.
    one_a_line: bool,
    after_gap: bool,
    /// A few moves at the end of a line of prose: a mention, or the start of a wrapped game.
    mention: Vec<Move>,
}

impl Assembler {
    fn finish_game(&mut self) {
        if let Some(mut draft) = self.draft.take() {
            if draft.separable && draft.runs > 1 {
                draft.record.refuse(Fault::Ambiguous);
            }
            self.one_a_line = draft.runs == 1;
            self.records.push(draft.record);
        }
    }

    fn begin(&mut self, record: Record, position: Option<Position>) {
        self.finish_game();
        self.draft = Some(Draft { separable: record.start.is_none(), record, position, discs: 0, runs: 0 });
    }

    fn add(&mut self, mut run: Run, line: usize) {
        let mention = std::mem::take(&mut self.mention);
        let continued = |run: &Run| {
            self.draft
                .as_ref()
                .and_then(|draft| draft.position)
                .map_or(0, |end| legal_prefix(end, run.squares()).0)
        };
        if !mention.is_empty() && continued(&run).max(run.legal_from_the_start()) < run.len() {
            let joined =
                Run { moves: [&mention[..], &run.moves].concat(), misspelt: run.misspelt, ..Run::default() };
            if joined.legal_from_the_start().max(continued(&joined)) == joined.len() {
                run = joined;
            }
        }
        let (length, continued, started) = (run.len(), continued(&run), run.legal_from_the_start());
        let in_prose = run.prose != [false; 2] && run.number.is_none();
        let ends_wrapped_game = !run.prose[0] && continued == length && !self.after_gap;
        let is_mention =
            length < CONVINCING || (length < 2 * CONVINCING && continued == 0 && started < CONVINCING);
        if (in_prose && is_mention && !ends_wrapped_game)
            || (length == 0 && (self.draft.is_none() || self.after_gap))
        {
            self.mention = if run.prose[1] { Vec::new() } else { run.moves };
            return;
        }

        let is_new = self.draft.as_ref().is_none_or(|draft| match run.number {
            _ if length == 0 => false,
            Some(1) => draft.discs > 0,
            _ if continued == length => {
                self.after_gap && run.number.is_none() && started == length && length >= CONVINCING
            }
            _ if started > continued && started >= CONVINCING => true,
            None if length >= CONVINCING && run.squares().next() == draft.record.squares().next() => true,
            // A short line after a fault, or with a later move number, is more of the same game.
            Some(_) => false,
            None if started == length && draft.position.is_some() => {
                draft.runs <= 1
                    && (draft.discs >= CONVINCING || length > 1 || self.after_gap || draft.discs == length)
            }
            None => {
                length >= CONVINCING
                    && continued < CONVINCING
                    && (self.after_gap || draft.discs + length > 64 || (self.one_a_line && draft.runs == 1))
            }
        });
        if is_new {
            self.begin(Record::at_line(line), Some(start_for(run.squares().next())));
        }
        self.after_gap = false;
        let Some(draft) = &mut self.draft else { return };
        let played = draft.position.map(|end| legal_prefix(end, run.squares()));
        draft.position =
            played.filter(|&(count, _)| count == length && run.misspelt.is_none()).map(|(_, end)| end);
        draft.separable &= started == length && length >= CONVINCING && run.number.is_none();
        (draft.discs, draft.runs) = (draft.discs + length, draft.runs + 1);
        if draft.record.plies.len() < LONGEST_RUN {
            run.moves.iter().for_each(|&action| draft.record.push(action, None));
        }
        if let Some(text) = run.misspelt {
            draft.record.refuse_move(text);
        }
    }
}

pub(super) fn parse(text: &str) -> Vec<Record> {
    let text = normalise(text);
    let (mut assembler, mut longest_aside, mut chess) = (Assembler::default(), Run::default(), false);
    let (mut lines, mut number) = (text.lines(), 0);
    while assembler.records.len() <= MAX_GAMES {
        let board = board_text::find(lines.clone(), number + 1);
        let taken = board.as_ref().map_or(1, |board| board.lines);
        let Some(mut content) = lines.nth(taken - 1) else { break };
        number += taken;
        assembler.after_gap |= content.trim().is_empty();
        if let Some(board) = board {
            let start = board.record.start;
            assembler.begin(board.record, start);
            (content, assembler.after_gap) = (board.rest, false);
        }
        let line = split_runs(content);
        chess |= line.chess;
        if assembler.records.is_empty() && assembler.draft.is_none() {
            let words =
                line.asides.iter().map(|aside| aside.replace(['/', '#', '%', '(', ')', '{', ':', '.'], " "));
            let hidden: Vec<_> = words
                .flat_map(|words| {
                    split_runs(&words).runs.into_iter().map(|run| run.moves).collect::<Vec<_>>()
                })
                .collect();
            for moves in hidden.into_iter().chain(line.runs.iter().map(|run| run.moves.clone())) {
                let run = Run { moves, ..Run::default() };
                if run.legal_from_the_start() > longest_aside.legal_from_the_start().max(1) {
                    longest_aside = run;
                }
            }
        }
        line.runs.into_iter().for_each(|run| assembler.add(run, number));
    }
    if assembler.draft.is_none() {
        assembler.add(longest_aside, 1);
    }
    assembler.finish_game();
    if chess && assembler.records.iter().all(|record| record.replay().is_err()) {
        return vec![Record { fault: Some(Box::new(Fault::chess())), ..Record::default() }];
    }
    assembler.records
}

/// Narrows full-width text, and mends what line breaks cut in two: squares, and comments in braces.
fn normalise(text: &str) -> String {
    let mut clean = String::with_capacity(text.len());
    let last_brace = text.rfind(['}', '｝']).unwrap_or(0);
    let mut in_braces = false;
    for (offset, letter) in text.char_indices().map(|(offset, letter)| (offset, narrow(letter))) {
        in_braces = (in_braces || (letter == '{' && offset < last_brace)) && letter != '}';
        if letter != '\n' {
            clean.push(letter);
        } else if in_braces {
            clean.push_str("}\n{");
        } else {
            let next = text[offset + 1..].chars().next().map_or(' ', narrow);
            let splits_square = matches!(
                clean.as_bytes(),
                [.., b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', b'a'..=b'h' | b'A'..=b'H']
            );
            if !(splits_square && ('1'..='8').contains(&next)) {
                clean.push('\n');
            }
        }
    }
    clean
}

/// One game a line. A set-up game is written as Edax does: the board, a semicolon, the moves.
pub(super) fn write(games: &[Game]) -> String {
    let mut text = String::new();
    let mut previous_end: Option<Position> = None;
    for game in games {
        let length = game.moves().count();
        if game.start() != Position::START || length == 0 || (length < CONVINCING && previous_end.is_some()) {
            text += &format!("{};", game.start());
        } else if previous_end.is_some_and(|end| legal_prefix(end, game.moves()).0 == length) {
            // Without a gap this line could be read as more of the game before it.
            text.push('\n');
        }
        text += &game.transcript();
        text.push('\n');
        previous_end = Some(game.final_position());
    }
    text
}

/// One game's current line, as it is pasted into a message.
pub(crate) fn transcript_of(game: &Game) -> String {
    write(std::slice::from_ref(game)).trim_end().to_owned()
}
