//! The opening book: positions with a score for every legal move. docs/openings.md gives the file's bytes.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::board::{Position, Square, Symmetry};
use crate::envelope::{Envelope, EnvelopeError};
use crate::eval::Score;
use crate::platform::system::assets;
use crate::search::{Analysis, Rated, Stage, Stats};

const FILE: Envelope = Envelope { magic: *b"\x89RVBOOK\n", version: 1 };
/// A file holds depths in four bits, as halves.
pub(crate) const MOST_DEPTH: u32 = 30;
/// It holds scores in tenths of a disc, counted from a wipe-out.
const LOWEST_TENTHS: i32 = -640;

/// The keys are [canonical](Position::canonical), and their entries are in the order of their legal moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Book(pub HashMap<Position, Vec<Entry>>);

/// A move that leads to another position of the book has the score of that one's best move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Entry {
    /// The score for the side that moves, in whole tenths of a disc.
    pub score: Score,
    /// How far the position after the move was searched. It is even, and 0 if that is still to be done.
    pub depth: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BookMove {
    pub square: Square,
    pub score: Score,
    depth: u32,
}

impl Book {
    /// In a browser it is empty until it has been fetched.
    pub fn shipped() -> &'static Book {
        static BOOK: LazyLock<Book> =
            LazyLock::new(|| Book::from_bytes(&assets::book()).expect("the embedded book is valid"));
        static EMPTY: LazyLock<Book> = LazyLock::new(Book::default);
        if assets::have_arrived() { &BOOK } else { &EMPTY }
    }

    /// Tells the shipped book from any other.
    pub fn signature() -> u32 {
        crc32fast::hash(&assets::book())
    }

    pub fn contains(&self, position: Position) -> bool {
        self.0.contains_key(&position.canonical())
    }

    /// Every legal move, the best first, or none if the position is not in the book.
    pub fn moves(&self, position: Position) -> Vec<BookMove> {
        let turned = position.canonical();
        let turn = Symmetry::all().find(|&turn| position.transformed(turn) == turned);
        let (Some(entries), Some(turn)) = (self.0.get(&turned), turn) else { return Vec::new() };
        let rank = |square| turned.legal_moves().position(|image| image == turn.square(square));
        let mut ranked: Vec<_> = position.legal_moves().filter_map(|at| Some((rank(at)?, at))).collect();
        // Equal moves are in the same order in every orientation.
        ranked.sort_by_key(|&(rank, _)| (-entries[rank].score, rank));
        let book_move = |(rank, square): (usize, Square)| {
            let Entry { score, depth } = entries[rank];
            BookMove { square, score, depth }
        };
        ranked.into_iter().map(book_move).collect()
    }

    /// A move with the book's best play after it, and how many discs ahead its score has seen.
    pub fn line(&self, position: Position, first: BookMove) -> (Vec<Square>, u32) {
        let (mut line, mut last, mut position) = (vec![first.square], first, position.advance(first.square));
        while let Some(&best) = self.moves(position).first() {
            line.push(best.square);
            (last, position) = (best, position.advance(best.square));
        }
        let reach = line.len() as u32 + last.depth;
        (line, reach)
    }

    /// The moves that pass a test, as a search would give them, unless there are none.
    pub fn analysis(&self, position: Position, is_wanted: impl Fn(&BookMove) -> bool) -> Option<Analysis> {
        let moves: Vec<_> = self.moves(position).into_iter().filter(is_wanted).collect();
        let rated = |&book_move: &BookMove| Rated {
            action: book_move.square.into(),
            score: book_move.score,
            replies: self.line(position, book_move).0.into_iter().skip(1).collect(),
        };
        let first = *moves.first()?;
        Some(Analysis {
            stage: Stage::Depth(self.line(position, first).1),
            score: first.score,
            moves: moves.iter().map(rated).collect(),
            stats: Stats::default(),
        })
    }

    /// Positions are not written: a walk from the start reaches each by one marked move.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (mut unwritten, mut payload) = (self.0.clone(), Vec::new());
        let start = Position::START.canonical();
        let mut due: Vec<_> = unwritten.remove_entry(&start).into_iter().collect();
        while let Some((position, entries)) = due.pop() {
            for (square, Entry { score, depth }) in position.legal_moves().zip(entries) {
                let next = unwritten.remove_entry(&position.advance(square).canonical());
                let tenths = (score.hundredths() / 10 - LOWEST_TENTHS) as u16;
                payload.extend(
                    (tenths << 5 | (depth as u16 / 2) << 1 | u16::from(next.is_some())).to_le_bytes(),
                );
                due.extend(next);
            }
        }
        FILE.seal(&payload)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Book, EnvelopeError> {
        let damaged = || EnvelopeError::damaged("its moves do not fit its positions");
        let (words, []) = FILE.open(bytes)?.as_chunks() else { return Err(damaged()) };
        let mut words = words.iter().map(|&word| u16::from_le_bytes(word));
        let mut book = HashMap::with_capacity(words.len() / 8);
        let mut due = Vec::from_iter((words.len() > 0).then_some(Position::START.canonical()));
        while let Some(position) = due.pop() {
            let mut entries = Vec::with_capacity(position.legal_moves().len());
            for square in position.legal_moves() {
                let word = words.next().ok_or_else(damaged)?;
                let score = Score::new(10 * (i32::from(word >> 5) + LOWEST_TENTHS));
                entries.push(Entry { score, depth: 2 * u32::from(word >> 1 & 15) });
                if word & 1 == 1 {
                    due.push(position.advance(square).canonical());
                }
            }
            if entries.is_empty() || book.insert(position, entries).is_some() {
                return Err(damaged());
            }
        }
        if words.len() == 0 { Ok(Book(book)) } else { Err(damaged()) }
    }
}

impl Entry {
    pub fn searched(score: Score, depth: u32) -> Entry {
        let tenths = ((10.0 * score.discs()).round() as i32).clamp(LOWEST_TENTHS, -LOWEST_TENTHS);
        Entry { score: Score::new(10 * tenths), depth }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::oracle::after;

    #[test]
    fn the_shipped_book_is_small_searched_throughout_and_backed_up() {
        let book = Book::shipped();
        assert!(
            assets::book().len() <= 1_500_000 && book.0.len() >= 17_000 && book.to_bytes() == *assets::book()
        );
        for &position in book.0.keys() {
            for BookMove { square, score, depth } in book.moves(position) {
                let next = position.advance(square);
                match book.moves(next).first() {
                    Some(best) if next.side_to_move() == position.side_to_move() => {
                        assert_eq!(score, best.score)
                    }
                    Some(best) => assert_eq!(score, -best.score),
                    None => assert!(depth > 0, "{position} {square}"),
                }
            }
        }
    }

    #[test]
    fn scores_and_lines_turn_with_the_board() {
        let (book, tiger) = (Book::shipped(), after("f5d6c3d3c4"));
        assert_eq!(book.moves(tiger).len(), tiger.legal_moves().len());
        for turn in Symmetry::all() {
            let turned = tiger.transformed(turn);
            for (plain, image) in book.moves(tiger).into_iter().zip(book.moves(turned)) {
                let line: Vec<_> = book.line(tiger, plain).0.into_iter().map(|at| turn.square(at)).collect();
                assert_eq!((plain.score, line), (image.score, book.line(turned, image).0));
            }
        }
    }

    #[test]
    fn well_known_draws_are_close_to_zero() {
        let draws = [
            "f5d6c3d3c4f4f6f3e6e7d7c5b6d8c6c7",
            "f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6",
            "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3h5h7",
        ];
        let positions =
            draws.into_iter().flat_map(|line| (1..line.len() / 2).map(move |n| after(&line[..2 * n])));
        let errors: Vec<_> = positions.map(|it| Book::shipped().moves(it)[0].score.discs().abs()).collect();
        assert!(errors.iter().sum::<f64>() <= 1.5 * errors.len() as f64, "{errors:?}");
    }

    #[test]
    fn a_file_whose_moves_do_not_fit_is_refused() {
        for payload in [&[0; 6][..], &[0; 7], &[0; 10], &[1, 0, 0, 0, 0, 0, 0, 0]] {
            assert!(Book::from_bytes(&FILE.seal(payload)).is_err());
        }
        assert_eq!(Book::from_bytes(&FILE.seal(&[0; 8])).unwrap().0.len(), 1);
    }
}
