//! What the opening book adds to a review: its scores, and where a game left it.

use super::choice::Choice;
use super::judgement::Judgement;
use super::reviewer::Reviewer;
use crate::board::{Position, Square, Squares};
use crate::openings::{Book, BookMove};
use crate::search::Stage;

/// A book score that has seen fewer discs ahead is no better than a review's own search.
const TRUSTED_REACH: u32 = 12;
/// A shorter line of the book is searched on, so that it has a reply to show.
const SHOWN_LINE: usize = 5;

impl Reviewer {
    /// Returns `None` if the book has nothing better to say than a search.
    pub(super) fn judge_by_book(
        &mut self,
        position: Position,
        played: Square,
        stop: &dyn Fn() -> bool,
    ) -> Option<Judgement> {
        let (mut choices, reach) = self.book_choices(position, Squares::NONE, played.into(), stop)?;
        let played = choices.iter().find(|choice| choice.square == played)?.clone();
        let best = Some(choices.swap_remove(0)).filter(|best| best.score > played.score);
        Some(Judgement::new(position, played.clone(), best.unwrap_or(played), Stage::Depth(reach)))
    }

    /// The book's best move and then the wanted ones, and how far the best has seen.
    pub(super) fn book_choices(
        &mut self,
        position: Position,
        leave_out: Squares,
        wanted: Squares,
        stop: &dyn Fn() -> bool,
    ) -> Option<(Vec<Choice>, u32)> {
        let mut moves = Book::shipped().moves(position);
        moves.retain(|it| !leave_out.contains(it.square));
        let best = *moves.first()?;
        let reach = Some(Book::shipped().line(position, best).1).filter(|&reach| reach >= TRUSTED_REACH)?;
        let wanted = moves.into_iter().filter(|it| *it == best || wanted.contains(it.square));
        let choices = wanted.map(|it| self.book_choice(position, it, stop));
        Some((
            choices.map(|choice| Choice { score: choice.score.min(best.score), ..choice }).collect(),
            reach,
        ))
    }

    fn book_choice(&mut self, position: Position, first: BookMove, stop: &dyn Fn() -> bool) -> Choice {
        let ((mut line, reach), mut score) = (Book::shipped().line(position, first), first.score);
        if line.len() < SHOWN_LINE {
            let end = line.iter().fold(position, |position, &square| position.advance(square));
            let budget =
                if reach < TRUSTED_REACH { self.budget.for_reply() } else { self.budget.for_evidence() };
            self.engine.forget();
            let analysis = self.search(end, Squares::NONE, budget, stop);
            line.extend(analysis.best().into_iter().flat_map(|best| best.line()));
            if reach < TRUSTED_REACH {
                score = if end.side_to_move() == position.side_to_move() {
                    analysis.score
                } else {
                    -analysis.score
                };
            }
        }
        Choice { square: first.square, score, line }
    }
}

impl Judgement {
    pub fn is_from_book_position(&self) -> bool {
        Book::shipped().contains(self.position)
    }

    /// Whether the move leads from a position of the book to one that it lacks.
    pub fn leaves_book(&self) -> bool {
        self.is_from_book_position() && !Book::shipped().contains(self.position.advance(self.played.square))
    }
}
