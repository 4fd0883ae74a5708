//! What a parser found, before the rules have been applied, and the one replay that applies them.

use super::error::{Fault, excerpt};
use crate::board::{Color, IllegalMove, Move, Position, Square, Symmetry};
use crate::game::{Ending, Game, GameInfo, GameResult, NodeId, Step};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ply {
    pub action: Move,
    /// Who the file says made it.
    pub side: Option<Color>,
}

/// A place in a record is the number of plies written before it, so the start is 0.
#[derive(Clone, Debug, Default)]
pub(crate) struct Record {
    pub info: GameInfo,
    /// `None` leaves it to the first move to tell the standard start from the mirrored one.
    pub start: Option<Position>,
    /// In the order written.
    pub plies: Vec<Ply>,
    /// Where a variation begins, and the place that it branches from.
    pub forks: Vec<(usize, usize)>,
    /// The place where the main line ends, if there are other lines too.
    pub main_line: Option<usize>,
    pub comments: Vec<(usize, String)>,
    pub stated: Option<GameResult>,
    /// The scores that an OBF line gives for its moves.
    pub answers: Vec<(Move, i32)>,
    /// The line of the file on which it begins.
    pub line: Option<usize>,
    /// The first thing that the parser found wrong.
    pub fault: Option<Box<Fault>>,
}

/// The start that a game's first move implies.
pub(super) fn start_for(first: Option<Square>) -> Position {
    let mirrored = Position::START.transformed(Symmetry::MIRROR_COLUMNS);
    if first.is_some_and(|square| mirrored.legal_moves().contains(square)) {
        mirrored
    } else {
        Position::START
    }
}

/// How many of the squares can be played in a row, and the position after those.
pub(super) fn legal_prefix(
    mut position: Position,
    squares: impl IntoIterator<Item = Square>,
) -> (usize, Position) {
    let mut count = 0;
    for square in squares {
        let Ok(next) = position.settled().play(square) else { break };
        (count, position) = (count + 1, next);
    }
    (count, position)
}

impl Record {
    pub fn at_line(line: usize) -> Record {
        Record { line: Some(line), ..Record::default() }
    }

    pub fn push(&mut self, action: Move, side: Option<Color>) {
        self.plies.push(Ply { action, side });
    }

    pub fn refuse(&mut self, fault: Fault) {
        self.fault.get_or_insert_with(|| Box::new(fault));
    }

    /// Refuses the record for text that stands where its next move should.
    pub fn refuse_move(&mut self, text: &str) {
        if self.fault.is_none() {
            self.refuse(Fault::NotAMove { number: self.squares().count() + 1, text: excerpt(text) });
        }
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone + '_ {
        self.plies.iter().filter_map(|ply| ply.action.square())
    }

    /// The game, with its cursor at the end of the main line.
    pub fn replay(&self) -> Result<Game, Fault> {
        if let Some(fault) = &self.fault {
            return Err(Fault::clone(fault));
        }
        let mut game = Game::new(self.start.unwrap_or_else(|| start_for(self.squares().next())));
        *game.info_mut() = self.info.clone();
        // For each place, its node and whether a pass has been written since that node.
        let mut places = Vec::with_capacity(self.plies.len() + 1);
        places.push((NodeId::ROOT, false));
        let mut forks = self.forks.iter().peekable();
        for (place, ply) in self.plies.iter().enumerate() {
            let mut from = place;
            while let Some(&(_, branch)) = forks.next_if(|(at, _)| *at == place) {
                from = branch;
            }
            let (node, passed) = places[from];
            places.push((self.replay_ply(&mut game, node, passed, *ply)?, ply.action == Move::Pass));
        }
        for (place, comment) in &self.comments {
            game.add_comment(places[*place].0, comment);
        }
        game.go_to(places[self.main_line.unwrap_or(self.plies.len())].0);
        if let Some(result) = self.stated {
            // A main line that stops where variations go on needs a node of its own to end in.
            if let (Ending::Resignation, Some(winner), Some(_)) =
                (result.ending, result.winner, game.chosen_child(game.cursor()))
            {
                game.resign(!winner).map_err(|cause| Fault::Malformed(cause.to_string()))?;
            }
            game.state_result(game.cursor(), result);
        }
        Ok(game)
    }

    fn replay_ply(
        &self,
        game: &mut Game,
        node: NodeId,
        passed: bool,
        Ply { action, side }: Ply,
    ) -> Result<NodeId, Fault> {
        let position = game.position_at(node);
        let number = |game: &Game| game.move_number(node) + 1;
        let mover = position.side_to_move();
        let played = match action {
            // Some programs end a finished game with a pass or two.
            Move::Pass if position.is_over() => Ok(node),
            Move::Pass if !passed && game.passer(node).is_some() && side != Some(mover) => Ok(node),
            Move::Pass => Err(IllegalMove::MustMove(mover).into()),
            Move::Place(_) if side == Some(!mover) && !position.is_over() => {
                return Err(Fault::OutOfTurn { number: number(game), action, side: !mover });
            }
            Move::Place(square) => game.add(node, Step::Place(square)),
        };
        played.map_err(|cause| Fault::Illegal {
            number: number(game),
            action,
            cause,
            advice: self.advice(number(game)),
        })
    }

    /// Some collections leave out the first move. Guessing it could hide a typing error, so it is only offered.
    fn advice(&self, failed_move: u32) -> String {
        let count = self.squares().count();
        let completes =
            |first: &Square| legal_prefix(Position::START.advance(*first), self.squares()).0 == count;
        match Position::START.legal_moves().find(completes) {
            Some(first) if self.start.is_none() && failed_move <= 4 && count >= 4 => {
                format!(". The first move seems to be left out: the game is legal with {first} in front")
            }
            _ if self.start.is_none()
                && failed_move == 1
                && self.squares().next().is_some_and(|square| square.class() == 9) =>
            {
                ". If this is a game of chess, Reversi cannot open it".to_owned()
            }
            _ => String::new(),
        }
    }
}
