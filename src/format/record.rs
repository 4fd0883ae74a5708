//! What a parser found, before the rules have been applied, and the one replay that applies them.

use std::time::Duration;

use super::error::{Advice, Fault, excerpt};
use super::limits::MAX_RECORD_ITEMS;
use super::text::is_unknown;
use crate::board::{ByColor, Color, IllegalMove, Move, Position, Square, Symmetry};
use crate::game::{Dialect, Ending, Game, GameInfo, GameResult, NodeId, Step, Tag, TimeControl, Turn};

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
    /// The start, if it is given. Otherwise the first move tells the standard start from the mirrored one.
    pub start: Option<Position>,
    /// The moves in the order in which they are written.
    pub plies: Vec<Ply>,
    /// Where a variation begins, and the place that it branches from.
    pub forks: Vec<(usize, usize)>,
    /// The place where the main line ends, if there are other lines too.
    pub main_line: Option<usize>,
    pub comments: Vec<(usize, String)>,
    pub tags: Vec<(usize, Tag)>,
    pub time_controls: ByColor<Option<TimeControl>>,
    /// How long the ply before each of these places took.
    pub times: Vec<(usize, Duration)>,
    pub given_moves: u32,
    pub stated: Option<GameResult>,
    /// A result that gives way to the count on the board if that has the same winner.
    pub hinted: Option<GameResult>,
    /// The scores that an OBF line gives for its moves.
    pub answers: Vec<(Move, i32)>,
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
pub(crate) fn legal_prefix(
    mut position: Position,
    squares: impl IntoIterator<Item = Square>,
) -> (usize, Position) {
    let mut count = 0;
    for square in squares {
        // Only a move that cannot be played as things stand can come after a pass.
        let Ok(next) = position.play(square).or_else(|_| position.settled().play(square)) else { break };
        (count, position) = (count + 1, next);
    }
    (count, position)
}

impl Record {
    pub fn refused(fault: Fault) -> Record {
        Record { fault: Some(Box::new(fault)), ..Record::default() }
    }

    pub fn push(&mut self, action: Move, side: Option<Color>) {
        if self.has_room() {
            self.plies.push(Ply { action, side });
        }
    }

    /// Adds a ply that follows a place, and returns the place after it.
    pub fn push_after(&mut self, place: usize, action: Move, side: Option<Color>) -> usize {
        if place != self.plies.len() && self.has_room() {
            self.forks.push((self.plies.len(), place));
        }
        self.push(action, side);
        self.plies.len()
    }

    pub fn comment(&mut self, place: usize, text: &str) {
        if self.has_room() {
            self.comments.push((place, text.to_owned()));
        }
    }

    pub fn keep_tag(&mut self, place: usize, dialect: Dialect, name: &str, value: &str) {
        if self.has_room() {
            self.tags.push((place, Tag { dialect, name: name.to_owned(), value: value.to_owned() }));
        }
    }

    /// Keeps where the game was played, which also stands in for an event that is not named.
    pub fn keep_site(&mut self, dialect: Dialect, name: &str, site: &str) {
        if !is_unknown(site) {
            self.keep_tag(0, dialect, name, site);
            if self.info.event.is_empty() {
                self.info.event = site.to_owned();
            }
        }
    }

    /// Refuses a record that has grown beyond any game, so that it takes no more memory.
    fn has_room(&mut self) -> bool {
        let has_room = self.plies.len() + self.comments.len() + self.tags.len() < MAX_RECORD_ITEMS;
        if !has_room {
            self.refuse(Fault::TooLong);
        }
        has_room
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

    fn start(&self) -> Position {
        self.start.unwrap_or_else(|| start_for(self.squares().next()))
    }

    /// The position after the legal moves of a record without variations.
    pub fn final_position(&self) -> Position {
        legal_prefix(self.start(), self.squares()).1
    }

    /// The game, with its cursor at the end of the main line.
    pub fn replay(mut self) -> Result<Game, Fault> {
        if let Some(fault) = self.fault.take() {
            return Err(*fault);
        }
        let mut game = Game::new(self.start());
        let nodes = self.replay_plies(&mut game)?;
        game.go_to(nodes[self.main_line.unwrap_or(self.plies.len())]);
        self.state_result(&mut game);
        for (place, comment) in &self.comments {
            game.add_comment(nodes[*place], comment);
        }
        for (place, tag) in self.tags {
            game.add_tag(nodes[place], tag);
        }
        for (place, time) in self.times {
            if self.plies[place - 1].action != Move::Pass {
                game.record_turn(nodes[place], Turn { time: Some(time), controllers: None });
            }
        }
        *game.info_mut() = self.info;
        game.conditions_mut().time_controls = self.time_controls;
        game.conditions_mut().given_moves = self.given_moves;
        Ok(game)
    }

    /// The node of each place.
    fn replay_plies(&self, game: &mut Game) -> Result<Vec<NodeId>, Fault> {
        let mut nodes = Vec::with_capacity(self.plies.len() + 1);
        nodes.push(NodeId::ROOT);
        let mut forks = self.forks.iter().peekable();
        for (place, ply) in self.plies.iter().enumerate() {
            let from = forks.next_if(|(at, _)| *at == place).map_or(place, |&(_, branch)| branch);
            let passed = from > 0 && self.plies[from - 1].action == Move::Pass;
            nodes.push(self.replay_ply(game, nodes[from], passed, *ply)?);
        }
        Ok(nodes)
    }

    fn state_result(&self, game: &mut Game) {
        let adds_to_the_board = |hint: &GameResult| {
            hint.ending != Ending::Score || game.result().is_none_or(|counted| counted.winner != hint.winner)
        };
        let Some(result) = self.stated.or(self.hinted.filter(adds_to_the_board)) else { return };
        // A main line that stops where variations go on needs a node of its own to end in.
        if let (Ending::Resignation, Some(winner), Some(_)) =
            (result.ending, result.winner, game.chosen_child(game.cursor()))
        {
            // This fails only in a tree that is full, which then keeps the result without the node.
            let _ = game.resign(!winner);
        }
        game.state_result(game.cursor(), result);
    }

    /// `passed` says that the ply before was a written pass.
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
    fn advice(&self, failed_move: u32) -> Option<Advice> {
        if self.start.is_some() || failed_move > 4 {
            return None;
        }
        let count = self.squares().count();
        let completes =
            |first: &Square| legal_prefix(Position::START.advance(*first), self.squares()).0 == count;
        match Position::START.legal_moves().find(completes) {
            Some(first) if count >= 4 => Some(Advice::FirstMoveLeftOut(first)),
            _ => (failed_move == 1 && self.squares().next()?.class() == 9).then_some(Advice::PerhapsChess),
        }
    }
}
