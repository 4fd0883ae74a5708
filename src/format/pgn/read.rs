use super::fen;
use super::syntax::{Piece, next_tag, pieces};
use super::values::{GLYPH, is_glyph, objection, parse_ending, parse_time_control, score, termination};
use crate::board::{ByColor, Move};
use crate::format::dates;
use crate::format::error::{Fault, OtherGame};
use crate::format::lexer::{Token, lex};
use crate::format::limits::MAX_NESTING;
use crate::format::record::Record;
use crate::format::result::{parse_result, parse_score};
use crate::format::text::{is_unknown, known, narrowed};
use crate::game::{Dialect, Ending, GameResult};

/// The length of the openings that XOT deals.
const XOT_MOVES: u32 = 8;

/// Reads one game: its tags, if it has any, and its moves.
pub(in crate::format) fn parse(mut text: &str) -> Record {
    let mut reader = Reader::default();
    let moves = loop {
        match next_tag(text) {
            Ok((tag, rest)) => {
                reader.tag(tag.name, &tag.value());
                text = rest;
            }
            Err(moves) => break moves,
        }
    };
    for (_, piece) in pieces(moves) {
        match piece {
            Piece::Moves(text) => lex(&narrowed(text), &[], &mut |token| reader.token(token)),
            Piece::Comment(comment) => reader.token(Token::Comment(comment)),
            Piece::Unclosed(comment) => reader.record.refuse_move(comment),
            Piece::Ignored => {}
        }
    }
    reader.finish()
}

#[derive(Default)]
struct Reader {
    record: Record,
    ending: Option<Ending>,
    /// The places before and after the last move of the line being read.
    places: (usize, usize),
    /// The place in each outer line that an open variation has interrupted.
    interrupted: Vec<(usize, usize)>,
    /// A word among the moves. It is an error if more moves follow, and a signature if not.
    stray: Option<String>,
    /// Whether the result after the moves has been read.
    ended: bool,
}

impl Reader {
    fn tag(&mut self, name: &str, value: &str) {
        let (record, lower) = (&mut self.record, name.to_ascii_lowercase());
        if let Some(fault) = objection(&lower, value) {
            return record.refuse(fault);
        }
        match lower.as_str() {
            "black" => record.info.names.black = known(value),
            "white" => record.info.names.white = known(value),
            "event" if !is_unknown(value) => record.info.event = value.to_owned(),
            "site" => record.keep_site(Dialect::Pgn, name, value),
            "date" if record.info.date.is_empty() && value != "0.0.0" => record.info.date = known(value),
            "event" | "date" => {}
            "round" if is_unknown(value) => {}
            "fen" => match fen::parse(value) {
                Ok(start) => record.start = Some(start),
                Err(fault) => record.refuse(fault),
            },
            "variant" if value.eq_ignore_ascii_case("xot") => {
                record.given_moves = XOT_MOVES;
                record.keep_tag(0, Dialect::Pgn, name, value);
            }
            "result" => self.result(value.trim()),
            "termination" => {
                let ending = *self.ending.insert(parse_ending(value));
                if Some(value) != termination(ending) {
                    record.keep_tag(0, Dialect::Pgn, name, value);
                }
            }
            "timecontrol" if parse_time_control(value).is_some() => {
                record.time_controls = ByColor::from_fn(|_| parse_time_control(value));
                if value.ends_with("+0") {
                    record.keep_tag(0, Dialect::Pgn, name, value);
                }
            }
            _ => record.keep_tag(0, Dialect::Pgn, name, value),
        }
    }

    fn result(&mut self, value: &str) {
        self.record.stated = parse_result(value).filter(|_| value != "0");
        // PlayOK leaves the empty squares out of its count, which the margin alone would not tell.
        if value != score(self.record.stated) && !is_unknown(value) {
            self.record.keep_tag(0, Dialect::Pgn, "Result", value);
        }
    }

    fn token(&mut self, token: Token) {
        match token {
            Token::Comment(comment) => self.record.comment(self.places.1, comment.trim()),
            Token::Number(1) if self.ended => self.record.refuse(Fault::SecondGame),
            Token::Number(_) if self.ended => (self.ended, self.stray) = (false, None),
            _ if self.ended => {}
            Token::Move(action) => self.play(action),
            Token::Dashes if self.stray.is_none() => self.play(Move::Pass),
            Token::Glyph(glyph) if self.stray.is_none() && self.places.1 > 0 && is_glyph(glyph) => {
                self.record.keep_tag(self.places.1, Dialect::Pgn, GLYPH, glyph)
            }
            Token::Score(result) if self.interrupted.is_empty() => {
                self.record.stated = self.record.stated.or(parse_score(result));
                self.ended = true;
            }
            Token::Misspelt(text) if self.stray.is_none() => self.record.refuse_move(text),
            Token::Chess => self.record.fault = Some(Box::new(Fault::OtherGame(OtherGame::Chess))),
            Token::Word(word) if self.interrupted.is_empty() && !self.record.plies.is_empty() => {
                self.stray.get_or_insert_with(|| word.to_owned());
            }
            Token::Open if self.interrupted.len() >= MAX_NESTING => self.record.refuse(Fault::TooDeep),
            Token::Open => {
                self.interrupted.push(self.places);
                self.places.1 = self.places.0;
            }
            Token::Close => self.places = self.interrupted.pop().unwrap_or(self.places),
            _ => {}
        }
    }

    fn play(&mut self, action: Move) {
        if let Some(word) = &self.stray {
            self.record.refuse_move(word);
        }
        self.places = (self.places.1, self.record.push_after(self.places.1, action, None));
    }

    fn finish(mut self) -> Record {
        if !self.interrupted.is_empty() {
            self.record.refuse(Fault::Unclosed);
        }
        dates::restore_original(&mut self.record);
        self.record.main_line = Some(self.places.1);
        self.record.stated = self
            .record
            .stated
            .map(|result| GameResult { ending: self.ending.unwrap_or(result.ending), ..result });
        self.record
    }
}
