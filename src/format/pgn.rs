//! Othello PGN: `[Name "value"]` tags, then numbered moves. There is no standard, so this reads what the
//! known writers write.

use super::document::MAX_GAMES;
use super::error::{Fault, excerpt};
use super::export::plies_with_passes;
use super::lexer::{Token, lex};
use super::record::Record;
use super::sgf::MAX_NESTING;
use super::text::{known, narrow, one_line};
use crate::board::{ByColor, Color, Move, Position, Square};
use crate::game::{Ending, Game, GameResult};

const LINE_WIDTH: usize = 79;

/// Where the first line that begins with a tag is.
pub(super) fn find_tag(text: &str) -> Option<usize> {
    let mut offset = 0;
    text.split_inclusive('\n').find_map(|line| {
        offset += line.len();
        read_tag(line).map(|_| offset - line.len())
    })
}

/// The name and value of the tag at the start of a line, and the rest of the line.
fn read_tag(line: &str) -> Option<(&str, String, &str)> {
    let (name, quoted) =
        line.trim_start_matches([' ', '\t', '\u{feff}']).strip_prefix('[')?.split_once(['"', '“'])?;
    let name = Some(name.trim()).filter(|name| {
        !name.is_empty() && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
    })?;
    let (mut value, mut letters) = (String::new(), quoted.chars());
    loop {
        match letters.next()? {
            '\\' if letters.as_str().starts_with(['"', '\\']) => value.extend(letters.next()),
            // Some writers do not escape quotes, so only one before the bracket ends the value.
            '"' | '”' if letters.as_str().trim_start().starts_with(']') => {
                return Some((name, value, &letters.as_str().trim_start()[1..]));
            }
            letter => value.push(letter),
        }
    }
}

pub(super) fn parse(text: &str) -> Vec<Record> {
    let (mut records, mut draft) = (Vec::new(), None::<Draft>);
    for (mut line, number) in text.lines().zip(1..) {
        while let Some((name, value, rest)) = read_tag(line) {
            let name = name.to_ascii_lowercase();
            if let Some(finished) = draft.take_if(|draft| draft.is_past(&name)) {
                finished.finish(&mut records);
            }
            draft.get_or_insert_with(|| Draft::new(number)).tag(name, &value);
            line = rest;
        }
        if let Some(draft) = draft.as_mut().filter(|_| !line.trim().is_empty() && !line.starts_with('%')) {
            // A tag that is broken must not be taken for moves, nor end the block of tags.
            if !(draft.moves.is_empty() && line.trim_start().starts_with('[')) {
                draft.moves.extend(line.chars().chain(['\n']));
            }
        }
        if records.len() > MAX_GAMES {
            break;
        }
    }
    draft.into_iter().for_each(|draft| draft.finish(&mut records));
    records
}

struct Draft {
    record: Record,
    /// The tags seen so far that no game has twice.
    seen: Vec<String>,
    ending: Ending,
    moves: String,
}

impl Draft {
    fn new(line: usize) -> Draft {
        Draft { record: Record::at_line(line), seen: Vec::new(), ending: Ending::Score, moves: String::new() }
    }

    /// Whether this tag belongs to the next game.
    fn is_past(&self, name: &String) -> bool {
        !self.moves.is_empty() || self.seen.contains(name)
    }

    fn tag(&mut self, name: String, value: &str) {
        let (info, lower) = (&mut self.record.info, value.to_lowercase());
        match name.as_str() {
            "black" => info.names.black = known(value),
            "white" => info.names.white = known(value),
            "event" if !known(value).is_empty() => info.event = value.to_owned(),
            "site" if info.event.is_empty() => info.event = known(value),
            "date" if info.date.is_empty() && value != "0.0.0" => info.date = known(value),
            "result" => self.record.stated = parse_result(value.trim()),
            "termination" if lower.contains("resign") => self.ending = Ending::Resignation,
            "termination" if lower.contains("time") => self.ending = Ending::Time,
            "variant" if lower.contains("anti") => self.record.refuse(Fault::Anti),
            "variant" if lower.contains("chess") => self.record.refuse(Fault::chess()),
            "size" | "boardsize" if !matches!(lower.trim(), "8" | "8x8") => {
                self.record.refuse(Fault::BoardSize(excerpt(value)))
            }
            "fen" => match parse_fen(value) {
                Ok(start) => self.record.start = Some(start),
                Err(fault) => self.record.refuse(fault),
            },
            _ => {}
        }
        if matches!(name.as_str(), "event" | "black" | "white" | "result") {
            self.seen.push(name);
        }
    }

    fn finish(self, records: &mut Vec<Record>) {
        let mut reader = MoveReader { record: self.record, ..MoveReader::default() };
        let moves: String = self.moves.chars().map(narrow).collect();
        lex(&moves, &[";"], &mut |token| {
            // Moves numbered from 1 after a result are another game, which has no tags.
            if reader.ended && token == Token::Number(1) && records.len() <= MAX_GAMES {
                records.push(std::mem::take(&mut reader).finish(self.ending));
            }
            reader.read(token);
        });
        records.push(reader.finish(self.ending));
    }
}

#[derive(Default)]
struct MoveReader<'a> {
    record: Record,
    /// The places before and after the last move of the line being read.
    places: (usize, usize),
    /// Those of the lines that open variations have interrupted.
    interrupted: Vec<(usize, usize)>,
    /// A word among the moves. It is an error if more moves follow, and a signature if not.
    stray: Option<&'a str>,
    ended: bool,
}

impl<'a> MoveReader<'a> {
    fn read(&mut self, token: Token<'a>) {
        match token {
            Token::Number(_) if self.ended => (self.ended, self.stray) = (false, None),
            _ if self.ended => {}
            Token::Move(action) => self.play(action),
            Token::Dashes if self.stray.is_none() => self.play(Move::Pass),
            Token::Score(result) if self.interrupted.is_empty() => {
                self.record.stated = self.record.stated.or(parse_result(result));
                self.ended = true;
            }
            Token::Misspelt(text) if self.stray.is_none() => self.record.refuse_move(text),
            Token::Chess => self.record.fault = Some(Box::new(Fault::chess())),
            Token::Word(word) if self.interrupted.is_empty() && !self.record.plies.is_empty() => {
                self.stray = self.stray.or(Some(word))
            }
            Token::Comment(comment) => self.record.comments.push((self.places.1, comment.trim().to_owned())),
            Token::Open if self.interrupted.len() >= MAX_NESTING => {
                self.record.refuse(Fault::TooDeep(MAX_NESTING))
            }
            Token::Open => {
                self.interrupted.push(self.places);
                self.places.1 = self.places.0;
            }
            Token::Close => self.places = self.interrupted.pop().unwrap_or(self.places),
            _ => {}
        }
    }

    fn play(&mut self, action: Move) {
        if let Some(word) = self.stray {
            self.record.refuse_move(word);
        }
        let next = self.record.plies.len();
        if self.places.1 != next {
            self.record.forks.push((next, self.places.1));
        }
        self.record.push(action, None);
        self.places = (self.places.1, next + 1);
    }

    fn finish(mut self, ending: Ending) -> Record {
        if !self.interrupted.is_empty() {
            self.record.refuse(Fault::Unclosed);
        }
        self.record.main_line = Some(self.places.1);
        self.record.stated = self.record.stated.map(|result| GameResult { ending, ..result });
        self.record
    }
}

/// `1-0` is a win for Black, unlike in chess. Other numbers are discs, Black's first.
fn parse_result(text: &str) -> Option<GameResult> {
    match text {
        "1-0" => Some(GameResult::won_by(Color::Black, Ending::Score)),
        "0-1" => Some(GameResult::won_by(Color::White, Ending::Score)),
        "1/2-1/2" => Some(GameResult::by_margin(0.0, Ending::Score)),
        _ => {
            let (black, white) = text.split_once('-')?;
            Some(GameResult::by_margin(
                f64::from(black.parse::<u8>().ok()?) - f64::from(white.parse::<u8>().ok()?),
                Ending::Score,
            ))
        }
    }
}

/// Edax's FEN: row 8 first, `p` for Black, `P` for White, digits for empty squares, then `b` or `w`.
fn parse_fen(fen: &str) -> Result<Position, Fault> {
    let mut fields = fen.split_whitespace();
    let mut cells = String::new();
    for letter in fields.next().unwrap_or_default().rsplit('/').flat_map(str::chars).take(200) {
        match letter {
            'p' => cells.push('X'),
            'P' => cells.push('O'),
            '1'..='8' => cells += &"-".repeat(letter as usize - '0' as usize),
            _ if "kqrbn".contains(letter.to_ascii_lowercase()) => return Err(Fault::chess()),
            _ => cells.push(letter),
        }
    }
    Ok(format!("{cells} {}", fields.next().unwrap_or_default()).parse()?)
}

fn fen(position: Position) -> String {
    let rows = (0..8).rev().map(|row| {
        let discs = Square::all().filter(|square| square.row() == row).map(|square| position.disc_at(square));
        let cells: String =
            discs.map(|disc| disc.map_or('-', |color| ByColor { black: 'p', white: 'P' }[color])).collect();
        (1..=8).rev().fold(cells, |cells, run| cells.replace(&"-".repeat(run), &run.to_string()))
    });
    format!(
        "{} {} - - 0 1",
        rows.collect::<Vec<_>>().join("/"),
        position.side_to_move().initial().to_ascii_lowercase()
    )
}

/// The current line. Passes are written as `--`, so that each number has a move of each side.
pub(super) fn write(game: &Game) -> String {
    let (info, result) = (game.info(), game.recorded_result());
    let score = result.map_or("*".to_owned(), |result| match (result.margin_for_black(), result.winner) {
        (Some(margin), _) if margin % 2.0 == 0.0 && margin.abs() <= 64.0 => {
            format!("{}-{}", 32.0 + margin / 2.0, 32.0 - margin / 2.0)
        }
        (_, winner) => {
            winner.map_or("1/2-1/2", |winner| ByColor { black: "1-0", white: "0-1" }[winner]).to_owned()
        }
    });
    let termination = result.and_then(|result| match result.ending {
        Ending::Score => None,
        Ending::Resignation => Some("resignation"),
        Ending::Time => Some("time forfeit"),
    });
    let start = (game.start() != Position::START).then(|| fen(game.start()));
    let date = if info.date.is_empty() { "????.??.??" } else { &info.date };
    let roster = [
        ("Event", info.event.as_str()),
        ("Site", ""),
        ("Date", date),
        ("Round", ""),
        ("Black", &info.names.black),
        ("White", &info.names.white),
        ("Result", &score),
    ];
    let mut text = String::new();
    for (name, value) in roster
        .into_iter()
        .chain(termination.map(|how| ("Termination", how)))
        .chain(start.as_deref().map(|fen| ("FEN", fen)))
    {
        let value = one_line(if value.is_empty() { "?" } else { value })
            .replace('\\', r"\\")
            .replace(['"', '”'], "\\\"");
        text += &format!("[{name} \"{value}\"]\n");
    }

    let names: Vec<_> = plies_with_passes(game)
        .map(|(_, action)| action.square().map_or("--".to_owned(), |square| square.to_string()))
        .collect();
    let mut width = LINE_WIDTH;
    for item in
        names.chunks(2).zip(1..).map(|(pair, number)| format!("{number}. {}", pair.join(" "))).chain([score])
    {
        let fits = width + 1 + item.len() <= LINE_WIDTH;
        width = if fits { width + 1 + item.len() } else { item.len() };
        text.push(if fits { ' ' } else { '\n' });
        text += &item;
    }
    text + "\n"
}
