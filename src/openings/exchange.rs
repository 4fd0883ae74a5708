//! The user's lines as a game with variations, for other programs and other people.

use super::own_line::{OwnLine, moves_to};
use crate::board::Color;
use crate::game::{Game, NodeId};

/// What a file has for one colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FileLines {
    pub side: Color,
    pub lines: Vec<OwnLine>,
    /// The number of lines that are too short, or from another start.
    pub unfit: usize,
    pub has_comments: bool,
}

/// An exported game's event. It is read back, and so is the same in every language.
fn label(side: Color) -> String {
    format!("Repertoire for {side}")
}

pub(crate) fn as_game<'a>(side: Color, lines: impl IntoIterator<Item = &'a OwnLine>) -> Game {
    let mut game = Game::default();
    game.info_mut().event = label(side);
    for line in lines {
        game.go_to(NodeId::ROOT);
        let _ = line.moves().iter().try_for_each(|&square| game.play(square));
    }
    game.go_to(NodeId::ROOT);
    game
}

impl FileLines {
    pub fn new(side: Color) -> FileLines {
        FileLines { side, lines: Vec::new(), unfit: 0, has_comments: false }
    }

    /// The colour that a game was exported for.
    pub fn side_of(game: &Game) -> Option<Color> {
        Color::BOTH.into_iter().find(|&side| game.info().event.eq_ignore_ascii_case(&label(side)))
    }

    /// The main line and every variation.
    pub fn add(&mut self, game: &Game) {
        self.has_comments |= !game.comments().is_empty();
        for end in game.nodes().filter(|&node| game.children(node).next().is_none()) {
            match OwnLine::new(self.side, game.start(), &moves_to(game, end)) {
                Some(line) => self.lines.push(line),
                None => self.unfit += 1,
            }
        }
    }
}
