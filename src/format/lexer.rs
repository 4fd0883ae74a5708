//! Splits free-form move text, as in transcripts and PGN, into moves and what surrounds them.

use crate::board::{Move, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Move(Move),
    /// `--`: a pass among moves, and punctuation elsewhere.
    Dashes,
    /// A move number, such as `12.`.
    Number(u32),
    /// A result, such as `47-17`, `1-0` or `*`.
    Score(&'a str),
    /// Something shaped like a move that is none, such as `j9`.
    Misspelt(&'a str),
    /// A judgement of the move before it, such as `!?` or PGN's `$2`.
    Glyph(&'a str),
    /// A move that only chess has.
    Chess,
    Word(&'a str),
    Link(&'a str),
    /// What stands in braces, or after a comment sign to the end of the line.
    Comment(&'a str),
    Open,
    Close,
}

const PASS_WORDS: [&str; 4] = ["pass", "pas", "pa", "ps"];
/// Passes that need no space around them.
const PASS_SIGNS: [&str; 4] = ["@@@@", "パス", "ﾊﾟｽ", "ぱす"];

/// Reads one square, or a pass in any spelling.
pub(crate) fn parse_move(text: &str) -> Option<Move> {
    let text = text.trim();
    let mut passes = PASS_WORDS.iter().chain(&PASS_SIGNS).chain(&["--", "p"]);
    let mut is_pass = || passes.any(|pass| text.eq_ignore_ascii_case(pass));
    text.parse().ok().map(Move::Place).or_else(|| is_pass().then_some(Move::Pass))
}

fn length_while(text: &str, wanted: impl Fn(char) -> bool) -> usize {
    text.find(|letter| !wanted(letter)).unwrap_or(text.len())
}

fn starts_with(text: &str, prefix: &str) -> bool {
    text.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix))
}

/// Lexes text whose full-width characters have been narrowed. `comment_signs` each start a line comment.
pub(super) fn lex<'a>(mut text: &'a str, comment_signs: &[&str], emit: &mut impl FnMut(Token<'a>)) {
    let mut after_space = true;
    while let Some(first) = text.chars().next() {
        if first == ' ' {
            (text, after_space) = (&text[1..], true);
            continue;
        }
        let mut length = first.len_utf8();
        let mut take = |taken: usize, token: Token<'a>| {
            length = taken;
            emit(token);
        };
        // `50%`, `,#N/A` and `#12` are no comments, and a game may follow them.
        let opens_comment = |sign: &&&str| {
            after_space
                && text
                    .strip_prefix(**sign)
                    .is_some_and(|rest| !rest.starts_with(|next: char| next.is_ascii_digit()))
        };
        if let Some(sign) = comment_signs.iter().find(opens_comment) {
            let end = length_while(text, |letter| letter != '\n');
            take(end, Token::Comment(&text[sign.len()..end]));
        } else if ["http://", "https://", "www."].iter().any(|scheme| starts_with(text, scheme)) {
            let end = length_while(text, |letter| !letter.is_whitespace());
            take(end, Token::Link(&text[..end]));
        } else if let Some(pass) = PASS_SIGNS.iter().find(|pass| text.starts_with(**pass)) {
            take(pass.len(), Token::Move(Move::Pass));
        } else if let Some(end) = score_length(text) {
            take(end, Token::Score(&text[..end]));
        } else {
            match first {
                '{' => match text.find('}') {
                    Some(end) => take(end + 1, Token::Comment(&text[1..end])),
                    None => take(text.len(), Token::Misspelt(text)),
                },
                '(' => emit(Token::Open),
                ')' => emit(Token::Close),
                '*' => emit(Token::Score("*")),
                '!' | '?' | '$' => {
                    let sign =
                        |next: char| if first == '$' { next.is_ascii_digit() } else { "!?".contains(next) };
                    let end = 1 + length_while(&text[1..], sign);
                    take(end, Token::Glyph(&text[..end]));
                }
                '-' => match length_while(text, |letter| letter == '-') {
                    2 => take(2, Token::Dashes),
                    dashes => length = dashes,
                },
                'O' if text.starts_with("O-O") => take(3, Token::Chess),
                _ if first.is_ascii_alphanumeric() => length = lex_word(text, emit),
                _ if first.is_alphabetic() => emit(Token::Word(&text[..first.len_utf8()])),
                _ => {}
            }
        }
        (text, after_space) = (&text[length..], first.is_whitespace());
    }
}

/// The length of a result at the start of the text. Dates and `1-f5` are none.
fn score_length(text: &str) -> Option<usize> {
    let digits = |text: &str| text.bytes().take(3).take_while(u8::is_ascii_digit).count();
    if text.starts_with("1/2-1/2") {
        return Some(7);
    }
    let left = Some(digits(text)).filter(|count| (1..=2).contains(count))?;
    let right = Some(digits(text[left..].strip_prefix('-')?)).filter(|count| (1..=2).contains(count))?;
    Some(left + 1 + right)
        .filter(|&end| !text[end..].starts_with(|next: char| next.is_ascii_alphanumeric() || next == '-'))
}

/// Lexes the letters and digits at the start of the text, and returns their length.
fn lex_word<'a>(text: &'a str, emit: &mut impl FnMut(Token<'a>)) -> usize {
    let length = length_while(text, |letter| letter.is_ascii_alphanumeric());
    let (word, numbered) = (&text[..length], text[length..].starts_with(['.', ')', ':']));
    let mut squares = 0;
    let unread = read_moves(word, numbered, &mut |token| {
        squares += usize::from(matches!(token, Token::Move(Move::Place(_))))
    });
    let bytes = word.as_bytes();
    let square_at =
        |at: usize| bytes.get(at..at + 2).is_some_and(|name| Square::from_ascii(name[0], name[1]).is_some());
    // A word that is mostly squares is moves with a slip in them, and must not pass for prose.
    let mostly_squares =
        || squares >= 2 || (length >= 5 && (0..length).filter(|&at| square_at(at)).count() * 3 >= length);
    if unread.is_empty() || mostly_squares() {
        read_moves(word, numbered, emit);
        if !unread.is_empty() {
            emit(Token::Misspelt(&unread[..unread.len().min(2)]));
        }
        // A slip at the very beginning must not hide that the rest is a game.
        if let Some(first) = (0..length).find(|&at| square_at(at)).filter(|_| squares == 0) {
            read_moves(&word[first..], numbered, emit);
        }
    } else if (3..=5).contains(&length)
        && square_at(length - 2)
        && (b"NBRQK".contains(&bytes[0]) || bytes[1] == b'x')
    {
        emit(Token::Chess);
    } else if (2..=4).contains(&length)
        && bytes[0].is_ascii_alphabetic()
        && (squares == 1 || (length < 4 && bytes[1..].iter().all(u8::is_ascii_digit)))
    {
        emit(Token::Misspelt(word));
    } else {
        emit(Token::Word(word));
    }
    length
}

/// Reads moves written without separators, and returns what is left. `numbered` says that a full stop or
/// the like follows the word, so that digits at its end are the next move's number.
fn read_moves<'a>(mut word: &'a str, numbered: bool, emit: &mut impl FnMut(Token<'a>)) -> &'a str {
    let whole = word.len();
    loop {
        let digits = length_while(word, |letter| letter.is_ascii_digit());
        let (length, token) = if let Some(square) = word.get(..2).and_then(|name| name.parse().ok()) {
            (2, Some(Token::Move(Move::Place(square))))
        } else if let Some(pass) = PASS_WORDS.iter().find(|pass| starts_with(word, pass)) {
            (pass.len(), Some(Token::Move(Move::Pass)))
        } else if digits == word.len() && (1..=2).contains(&digits) && numbered {
            (digits, word.parse().ok().map(Token::Number))
        } else if digits > 0 && word.len() == whole && (digits <= 2 || digits == whole) {
            (digits, None)
        } else {
            return word;
        };
        token.into_iter().for_each(&mut *emit);
        word = &word[length..];
    }
}
