//! The part of a save that every version has: moves, players, names, result and comments.

use bincode::{Decode, Encode};

use super::codes::{by_color, choice, code, number, pair};
use crate::board::{ByColor, Color, Position, Square, Squares};
use crate::game::{Ending, Game, GameInfo, GameResult, Step};

/// Steps below this are squares. This one is Black's resignation, and the next is White's.
const RESIGNATION: u8 = 64;
const ENDINGS: [Ending; 3] = [Ending::Score, Ending::Resignation, Ending::Time];
const WINNERS: [Option<Color>; 3] = [None, Some(Color::Black), Some(Color::White)];

/// It is flat, because decoding a recursive type can overflow the stack.
#[derive(Encode, Decode)]
pub(super) struct Tree {
    discs: [u64; 2],
    white_starts: bool,
    /// Nodes 1 and up: the parent's number, the step, and whether redo goes here from the parent.
    nodes: Vec<(u32, u8, bool)>,
    cursor: u32,
    players: [String; 2],
    names: [String; 2],
    event: String,
    date: String,
    /// The node that it is about, the winner, the ending and the margin.
    stated: Option<(u32, u8, u8, Option<f64>)>,
    comments: Vec<(u32, String)>,
}

impl Tree {
    pub fn of(game: &Game, players: &ByColor<String>) -> Tree {
        let nodes = game.nodes().filter_map(|node| {
            let step = match game.step(node)? {
                Step::Place(square) => square.index() as u8,
                Step::Resign(loser) => RESIGNATION + code(&Color::BOTH, loser),
            };
            let parent = game.parent(node)?;
            Some((number(parent), step, game.chosen_child(parent) == Some(node)))
        });
        Tree {
            discs: Color::BOTH.map(|side| game.start().discs(side).0),
            white_starts: game.start().side_to_move() == Color::White,
            nodes: nodes.collect(),
            cursor: number(game.cursor()),
            players: pair(players, String::clone),
            names: pair(&game.info().names, String::clone),
            event: game.info().event.clone(),
            date: game.info().date.clone(),
            stated: game.stated().map(|(node, result)| {
                (number(node), code(&WINNERS, result.winner), code(&ENDINGS, result.ending), result.margin)
            }),
            comments: game
                .comments()
                .iter()
                .map(|(&node, comment)| (number(node), comment.clone()))
                .collect(),
        }
    }

    /// The game and its players. Every move is replayed, so a save can hold nothing that play could not have
    /// made.
    pub fn replay(self) -> Option<(Game, ByColor<String>)> {
        let [black, white] = self.discs.map(Squares);
        let mut game = Game::new(Position::new(black, white, Color::BOTH[usize::from(self.white_starts)])?);
        for ((parent, step, chosen), expected) in self.nodes.into_iter().zip(1..) {
            let step = match step.checked_sub(RESIGNATION) {
                None => Step::Place(Square::from_index(step)?),
                Some(loser) => Step::Resign(choice(&Color::BOTH, loser)?),
            };
            let node = game.add(game.node(parent)?, step).ok().filter(|&node| number(node) == expected)?;
            if chosen {
                game.choose(node);
            }
        }
        game.go_to(game.node(self.cursor)?);
        *game.info_mut() = GameInfo { names: by_color(self.names), event: self.event, date: self.date };
        if let Some((node, winner, ending, margin)) = self.stated {
            let result = GameResult {
                winner: choice(&WINNERS, winner)?,
                ending: choice(&ENDINGS, ending)?,
                margin: margin.filter(|margin| (0.0..1000.0).contains(margin)),
            };
            game.state_result(game.node(node)?, result);
        }
        for (node, comment) in self.comments {
            game.add_comment(game.node(node)?, &comment);
        }
        Some((game, by_color(self.players)))
    }
}
