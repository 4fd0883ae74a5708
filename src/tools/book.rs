//! Makes the opening book. All that is still to do follows from the book itself, so a run can stop at any step.

use std::collections::HashMap;
use std::sync::Mutex;

use rayon::prelude::*;

use crate::board::{Position, Square};
use crate::eval::{Evaluation, Score};
use crate::openings::{Book, Entry, MOST_DEPTH};
use crate::search::{Analysis, Certainty, Engine, Limits, Monitor, OutOfMemory, Stage, TableSize};

/// No position with fewer empty squares is added, as a player can search those to the end.
const LEAST_EMPTIES: u32 = 26;
/// Every move is searched at least so far.
const LEAST_DEPTH: u32 = 6;
/// A move is searched this much less deep if it loses more than this many discs beside its position's best.
const SHALLOWER: [(f64, u32); 3] = [(7.0, 8), (4.0, 4), (2.0, 2)];
/// Each pair gives the most discs that the whole line to a position may lose, and how much deeper it is then
/// searched.
const DEEPER: [(f64, u32); 3] = [(1.5, 8), (3.0, 6), (5.0, 2)];
/// A search goes to the end from so many more empty squares than its depth, which takes about as long.
const END_BEYOND_DEPTH: u32 = 6;
/// In choosing where to grow, a disc lost on the way counts as much as this many moves.
const MOVES_FOR_A_DISC: f64 = 7.0;
/// A step makes at most so many deep searches, and adds at most this many positions.
const STEP_SEARCHES: usize = 1500;
const STEP_POSITIONS: usize = 100;

/// A move out of the book.
struct Leaf {
    position: Position,
    index: usize,
    /// Canonical, as are all positions here.
    next: Position,
    depth: u32,
    /// Beside the best move of its position.
    loss: f64,
    /// What both sides lose on the cheapest way here, this move included.
    line_loss: f64,
}

pub(crate) struct Builder {
    pub book: Book,
    /// The depth to which an ordinary position's best moves are searched.
    depth: u32,
    /// The book grows along its best lines until it has so many.
    positions: usize,
    /// There is one engine for each thread.
    engines: Vec<Mutex<Engine>>,
}

/// The positions that this many games reach, where each game goes on only while it has such company.
pub(crate) fn popular(games: &[Vec<Square>], least_games: usize) -> Vec<Position> {
    let (mut found, mut ply) = (Vec::new(), 0);
    let mut going: Vec<_> = games.iter().map(|moves| (Position::START, moves)).collect();
    while !going.is_empty() {
        let mut counts = HashMap::new();
        going.iter().for_each(|(position, _)| *counts.entry(position.canonical()).or_insert(0) += 1);
        counts.retain(|&position, count| *count >= least_games && belongs(position));
        going.retain(|(position, moves)| ply < moves.len() && counts.contains_key(&position.canonical()));
        going.iter_mut().for_each(|(position, moves)| *position = position.advance(moves[ply]));
        found.extend(counts.into_keys());
        ply += 1;
    }
    found
}

/// How many moves of a game are played from positions of the book.
pub(crate) fn stay(book: &Book, moves: &[Square]) -> usize {
    let before =
        |position: &mut Position, &square| Some(std::mem::replace(position, position.advance(square)));
    moves.iter().scan(Position::START, before).take_while(|&position| book.contains(position)).count()
}

fn belongs(position: Position) -> bool {
    position.empties() >= LEAST_EMPTIES && !position.is_over()
}

/// The score of `next`, for the side that moved there.
fn for_mover(position: Position, next: Position, score: Score) -> Score {
    if next.side_to_move() == position.side_to_move() { score } else { -score }
}

fn best(entries: &[Entry]) -> Score {
    entries.iter().map(|entry| entry.score).max().unwrap_or_default()
}

/// The exact solve would take many times as long, and seldom change the score.
struct ShortOfProof;

impl Monitor for ShortOfProof {
    fn must_stop(&mut self, _: u64) -> bool {
        false
    }

    fn go_deeper(&mut self, analysis: &Analysis) -> bool {
        analysis.stage < Stage::End(Certainty::Likely)
    }
}

impl Builder {
    pub fn new(book: Book, depth: u32, positions: usize) -> Result<Builder, OutOfMemory> {
        let engine = |_| Engine::new(TableSize::mib(8)).map(Mutex::new);
        let engines = (0..rayon::current_num_threads()).map(engine).collect::<Result<_, _>>()?;
        let mut builder = Builder { book, depth, positions, engines };
        builder.add([Position::START.canonical()]);
        Ok(builder)
    }

    /// Each must be canonical, and follow from one of the book's.
    pub fn add(&mut self, positions: impl IntoIterator<Item = Position>) {
        for position in positions {
            self.book
                .0
                .entry(position)
                .or_insert_with(|| vec![Entry::default(); position.legal_moves().len()]);
        }
    }

    /// Keeps the positions, and has every move searched again.
    pub fn forget_scores(&mut self) {
        self.book.0.values_mut().flatten().for_each(|entry| entry.depth = 0);
    }

    /// Does some seconds of work, and returns how many searches were due. With none, the book is finished.
    pub fn step(&mut self) -> usize {
        let (mut due, mut settled): (Vec<_>, Vec<_>) =
            self.back_up().into_iter().partition(|leaf| leaf.depth < self.wanted_depth(leaf));
        let room = self.positions.saturating_sub(self.book.0.len()).min(STEP_POSITIONS);
        // A few searches that are still due need not hold up the growth.
        if due.len() < STEP_POSITIONS {
            let cost = |leaf: &Leaf| MOVES_FOR_A_DISC * leaf.line_loss - f64::from(leaf.next.empties());
            settled.retain(|leaf| belongs(leaf.next));
            if room < settled.len() {
                settled.select_nth_unstable_by(room, |a, b| cost(a).total_cmp(&cost(b)));
            }
            settled.truncate(room);
            self.add(settled.iter().map(|leaf| leaf.next));
            let added = |leaf: &Leaf| self.leaves_of(leaf.next, leaf.line_loss);
            due.extend(settled.iter().flat_map(added));
        }
        // Shallow scores come first, as they decide which moves deserve deep ones.
        let count = due.len();
        due.sort_by_key(|leaf| leaf.depth);
        let unsearched = due.iter().take_while(|leaf| leaf.depth == 0).count();
        due.truncate(if count > STEP_SEARCHES && unsearched > 0 {
            unsearched.min(20 * STEP_SEARCHES)
        } else {
            STEP_SEARCHES
        });
        let entries: Vec<_> = due.par_iter().map(|leaf| self.search(leaf)).collect();
        for (leaf, entry) in due.iter().zip(entries) {
            self.book.0.entry(leaf.position).and_modify(|entries| entries[leaf.index] = entry);
        }
        count
    }

    fn wanted_depth(&self, leaf: &Leaf) -> u32 {
        let less = SHALLOWER.iter().find(|&&(loss, _)| leaf.loss > loss).map_or(0, |&(_, less)| less);
        let more = DEEPER.iter().find(|&&(loss, _)| leaf.line_loss <= loss).map_or(0, |&(_, more)| more);
        (self.depth + more).saturating_sub(less).clamp(LEAST_DEPTH.min(self.depth), MOST_DEPTH)
    }

    /// The depth rises in stages, since each score can show that a deeper one is not needed.
    fn search(&self, leaf: &Leaf) -> Entry {
        let depth = self.wanted_depth(leaf).min(leaf.depth + LEAST_DEPTH);
        let thread = rayon::current_thread_index().unwrap_or(0);
        let mut engine = self.engines[thread].lock().expect("no search panics");
        engine.forget();
        let limits = Limits { exact: depth + END_BEYOND_DEPTH, ..Limits::depth(depth) };
        let analysis = engine.search(leaf.next, &Evaluation::learned(), &limits, &mut ShortOfProof);
        Entry::searched(for_mover(leaf.position, leaf.next, analysis.score), depth)
    }

    fn leaves_of(&self, position: Position, line_loss: f64) -> Vec<Leaf> {
        self.moves_of(position, line_loss).filter(|leaf| !self.book.0.contains_key(&leaf.next)).collect()
    }

    fn moves_of(&self, position: Position, line_loss: f64) -> impl Iterator<Item = Leaf> {
        let entries = &self.book.0[&position];
        let best = best(entries);
        position.legal_moves().zip(entries).enumerate().map(move |(index, (square, entry))| {
            let (next, loss) = (position.advance(square).canonical(), (best - entry.score).discs());
            Leaf { position, index, next, depth: entry.depth, loss, line_loss: line_loss + loss }
        })
    }

    /// Carries the scores back to the start, and returns the moves that leave the book.
    fn back_up(&mut self) -> Vec<Leaf> {
        let mut order: Vec<_> = self.book.0.keys().copied().collect();
        order.sort_by_cached_key(|position| {
            (position.empties(), position.board().key(), position.side_to_move().sign())
        });
        for &position in &order {
            let mut entries = self.book.0[&position].clone();
            for (square, entry) in position.legal_moves().zip(&mut entries) {
                let next = position.advance(square).canonical();
                if let Some(replies) = self.book.0.get(&next) {
                    entry.score = for_mover(position, next, best(replies));
                }
            }
            self.book.0.insert(position, entries);
        }
        let (mut line_losses, mut leaves) = (HashMap::new(), Vec::new());
        for position in order.into_iter().rev() {
            for step in self.moves_of(position, line_losses.get(&position).copied().unwrap_or(0.0)) {
                if self.book.0.contains_key(&step.next) {
                    let least = line_losses.entry(step.next).or_insert(f64::INFINITY);
                    *least = step.line_loss.min(*least);
                } else {
                    leaves.push(step);
                }
            }
        }
        leaves
    }

    /// The book with every score carried back, as it is to be saved.
    pub fn snapshot(&mut self) -> &Book {
        self.back_up();
        &self.book
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::oracle::{after, squares};

    fn finished(book: Book, depth: u32, positions: usize) -> Book {
        let mut builder = Builder::new(book, depth, positions).unwrap();
        while builder.step() > 0 {}
        builder.snapshot().clone()
    }

    /// Plain minimax over the book's tree, which knows nothing of transpositions.
    fn minimax(book: &Book, position: Position) -> Score {
        let score = |it: &crate::openings::BookMove| match position.advance(it.square) {
            next if book.contains(next) => for_mover(position, next, minimax(book, next)),
            _ => it.score,
        };
        book.moves(position).iter().map(score).max().unwrap()
    }

    #[test]
    fn games_count_together_in_any_orientation_and_order_of_moves() {
        let games = ["f5d6c3d3c4f4", "c4e3f6e6f5c5", "f5d6c4d3c3b3", "f5f6"]
            .map(|line| squares(line).into_iter().collect());
        let found = popular(&games, 2);
        assert_eq!(found.len(), 7);
        assert!(
            found.contains(&after("f5d6c3d3c4f4").canonical()) && !found.contains(&after("f5f6").canonical())
        );

        let mut builder = Builder::new(Book::default(), 2, 0).unwrap();
        builder.add(found);
        assert_eq!(games.map(|moves| stay(&builder.book, &moves)), [6, 6, 3, 2]);
    }

    #[test]
    fn a_stopped_run_resumes_to_the_same_book_and_a_later_one_deepens_it() {
        let whole = finished(Book::default(), 2, 60);
        assert!((55..=60).contains(&whole.0.len()));
        assert_eq!(whole.moves(Position::START)[0].score, minimax(&whole, Position::START));

        let mut stopped = Builder::new(Book::default(), 2, 60).unwrap();
        (0..3).for_each(|_| assert!(stopped.step() > 0));
        assert_eq!(finished(Book::from_bytes(&stopped.snapshot().to_bytes()).unwrap(), 2, 60), whole);

        let deeper = finished(whole.clone(), 4, 60);
        let depths = |book: &Book| book.0.values().flatten().map(|entry| entry.depth).sum::<u32>();
        assert!(
            whole.0.keys().all(|&position| deeper.contains(position)) && depths(&deeper) > depths(&whole)
        );
    }
}
