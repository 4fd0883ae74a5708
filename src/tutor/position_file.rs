//! The positions of a file, to be worked through as puzzles.

use crate::board::{Position, Squares};
use crate::format::Document;
use crate::words::{Message, Phrase, message};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct PositionFile {
    pub name: String,
    /// Each position, with its best moves if the file gives scores.
    pub positions: Vec<(Position, Squares)>,
    /// What is to be said of games that could not be read.
    pub loss: Option<Message>,
}

impl PositionFile {
    /// A game that was set up gives its start, since its moves may be the solution. Any other gives its end.
    pub fn new(name: String, document: &Document) -> Result<PositionFile, Message> {
        let (mut positions, mut refusals) = (Vec::new(), Vec::new());
        for index in 0..document.game_count() {
            match document.game(index) {
                Ok(game) if game.start().empties() < Position::START.empties() => {
                    positions.push((game.start().settled(), best_moves(document, index)))
                }
                Ok(game) => positions.push((game.final_position().settled(), Squares::NONE)),
                Err(cause) => refusals.push(cause.phrase()),
            }
        }
        positions.retain(|(position, _)| !position.is_over());
        positions.iter_mut().for_each(|(position, best)| *best = *best & position.legal_moves());
        let lost = document.unread().iter().filter(|line| line.is_loss());
        refusals.extend(lost.map(Phrase::phrase));
        let loss =
            refusals.first().map(|cause| message!("file-puzzles-skipped", count = refusals.len(), cause));
        match positions.is_empty() {
            true => Err(message!("file-puzzles-none", name).then(loss)),
            false => Ok(PositionFile { name, positions, loss }),
        }
    }
}

fn best_moves(document: &Document, index: usize) -> Squares {
    let answers = document.answers(index);
    let best = answers.iter().map(|&(_, score)| score).max();
    answers
        .iter()
        .filter(|&&(_, score)| Some(score) == best)
        .filter_map(|(action, _)| action.square())
        .collect()
}
