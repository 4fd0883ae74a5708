//! Reasons as sentences, addressed to the side that moved.

use std::cmp::Ordering;

use super::Judgement;
use super::reason::Reason;
use crate::board::{Square, Squares};
use crate::eval::Score;

/// Squares with spaces between them.
pub(crate) fn list(squares: impl IntoIterator<Item = Square>) -> String {
    squares.into_iter().map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
}

fn number_of(squares: Squares) -> String {
    let words =
        "none one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen";
    words.split(' ').nth(squares.len()).map_or_else(|| squares.len().to_string(), str::to_owned)
}

/// "no moves", "one safe move", "16 moves".
pub(super) fn count_of(squares: Squares, noun: &str) -> String {
    match squares.len() {
        0 => format!("no {noun}s"),
        1 => format!("one {noun}"),
        _ => format!("{} {noun}s", number_of(squares)),
    }
}

impl Judgement {
    /// The reasons in words, if there are any.
    pub fn explanation(&self) -> Option<String> {
        self.sentences(Some(self.best.square))
    }

    /// The same for a player who is still to find the best move.
    pub fn reasons_without_answer(&self) -> Option<String> {
        self.sentences(None)
    }

    fn sentences(&self, answer: Option<Square>) -> Option<String> {
        let sentences: Vec<_> = self.reasons.iter().map(|reason| self.sentence(reason, answer)).collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    fn sentence(&self, reason: &Reason, answer: Option<Square>) -> String {
        let (opponent, best) =
            (!self.side(), answer.map_or("a better move".to_owned(), |square| square.to_string()));
        let replies = |plies: usize| list(self.played.line[1..plies].iter().copied());
        let before = |plies: usize| {
            if plies > 2 { format!("after {}", replies(plies - 1)) } else { "at once".to_owned() }
        };
        let noun = |safe: bool| if safe { "safe move" } else { "move" };
        let meaning = |safe: bool| if safe { " A move beside an empty corner is not safe." } else { "" };
        match *reason {
            Reason::GivesCorner { corner, plies } => {
                format!("It gives up the {corner} corner: {opponent} takes it {}.", before(plies))
            }
            Reason::MissesCorner { .. } if answer.is_none() => "It misses the chance of a corner.".to_owned(),
            Reason::MissesCorner { corner, plies: 1 } => format!("It passes up the {corner} corner."),
            Reason::MissesCorner { corner, plies } => format!(
                "It misses the {corner} corner, which {} wins.",
                list(self.best.line[..plies].iter().copied())
            ),
            Reason::XSquare { corner } => format!(
                "It puts a disc diagonally next to the empty {corner} corner. {opponent} can use that disc to reach the corner later."
            ),
            Reason::ForcesPass { plies } => {
                format!("It runs you out of moves: after {} you have to pass.", replies(plies))
            }
            Reason::Wedge { square, plies } => {
                format!("It lets {opponent} wedge in between your edge discs at {square}, {}.", before(plies))
            }
            Reason::StableDiscs { discs, plies } => {
                format!(
                    "After {}, {opponent} has gained {} that can never be flipped.",
                    replies(plies),
                    count_of(discs, "disc")
                )
            }
            Reason::LastInRegion { region, .. } => {
                format!(
                    "It gives {opponent} the last move in the region {}. After {best} that move is yours.",
                    list(region)
                )
            }
            Reason::FewMoves { moves: [left, kept], safe, plies } => {
                let (left, kept) = (count_of(left, noun(safe)), number_of(kept));
                let reply = answer
                    .map(|_| format!(" {}", list(self.best.line[1..plies].iter().copied())))
                    .unwrap_or_default();
                format!(
                    "After {} you have {left}, where {best}{reply} left you {kept}.{}",
                    replies(plies),
                    meaning(safe)
                )
            }
            Reason::ManyReplies { moves: [many, few], safe } => {
                format!(
                    "It gives {opponent} {}, where {best} left {}.{}",
                    count_of(many, noun(safe)),
                    number_of(few),
                    meaning(safe)
                )
            }
            Reason::LosesKeySquare { square } if answer.is_none() => {
                format!("{opponent} answers at {square}.")
            }
            Reason::LosesKeySquare { square } => {
                format!("Both sides want {square}, and it lets {opponent} get there first.")
            }
            Reason::OpensSquare { square } => {
                format!(
                    "It opens {square} for {opponent}, who wants that move. After {best}, {opponent} cannot play there."
                )
            }
            Reason::Frontier { discs: [played, kept] } => {
                format!(
                    "It leaves you {} next to empty squares for {opponent} to play against, where {best} left {}.",
                    count_of(played, "disc"),
                    number_of(kept)
                )
            }
            Reason::Outcome { signs } => {
                let [after, before] = signs.map(|sign| match sign {
                    Ordering::Greater => "win",
                    Ordering::Equal => "draw",
                    Ordering::Less => "loss",
                });
                format!("It turns a proven {before} into a {after}.")
            }
        }
    }

    /// A score with the precision that it deserves.
    pub fn score_text(&self, score: Score) -> String {
        if self.is_exact() { format!("{score:.0}") } else { format!("{score:.1}") }
    }

    /// What the move cost and what was better, such as "Loses 6 discs. Best was d7 (+4)."
    pub fn verdict(&self) -> String {
        let (loss, best) =
            (self.loss().discs(), format!("{} ({})", self.best.square, self.score_text(self.best.score)));
        match () {
            () if self.position.legal_moves().len() == 1 => "The only move.".to_owned(),
            () if self.best.square == self.played.square => "The best move.".to_owned(),
            () if self.is_exact() => format!("Loses {loss} discs. Best was {best}."),
            () if loss < 0.5 => format!("As good as {best}."),
            () => format!("Loses about {loss:.1} discs. Best was {best}."),
        }
    }
}
