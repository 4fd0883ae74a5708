mod edits;

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

use bincode::{Decode, Encode};
pub(crate) use edits::{Part, Route};

use super::conditions::Conditions;
use super::identity::Identity;
use super::info::{Contradiction, Ending, GameInfo, GameResult};
use super::notes::{Tag, Turn};
use crate::board::{Color, IllegalMove, Position, Square};

/// The most moves in one game, with all its variations. The start is a node but no move.
pub(crate) const MAX_MOVES: usize = 500_000;

/// A place in one game's tree. A parent's number is below its children's. Only [`edits`] change the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Encode, Decode)]
pub(crate) struct NodeId(u32);

impl NodeId {
    pub const ROOT: NodeId = NodeId(0);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What leads from a node to its child. A pass is forced, so it follows from the positions and is no step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Place(Square),
    Resign(Color),
}

#[derive(Clone, Debug, PartialEq)]
struct Node {
    /// After the step, and after the pass that it may force.
    position: Position,
    origin: Option<(NodeId, Step)>,
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    /// The child that redo goes to.
    chosen_child: Option<NodeId>,
}

/// Why a game cannot take a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The rules forbid it.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The tree has reached its limit.
    #[error("the game and its variations have reached the limit of {MAX_MOVES} moves")]
    TooLarge,
}

/// A tree of moves with a cursor. Forced passes are made automatically.
///
/// The *current line* runs from the start through the cursor, and on by the moves last visited. Playing
/// another move after an undo starts a variation, and no line is ever lost.
///
/// ```
/// let mut game = reversi::Game::default();
/// game.play("f5".parse()?)?;
/// game.play("d6".parse()?)?;
/// game.undo();
/// game.play("f6".parse()?)?;
/// assert_eq!(game.transcript(), "f5f6");
/// game.undo();
/// assert_eq!(game.continuations().count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    start: Position,
    nodes: Vec<Node>,
    cursor: NodeId,
    info: GameInfo,
    identity: Option<Identity>,
    conditions: Conditions,
    comments: BTreeMap<NodeId, String>,
    turns: BTreeMap<NodeId, Turn>,
    /// The tags of each node. The whole game's are at the root.
    tags: BTreeMap<NodeId, Vec<Tag>>,
    /// The result that a file gave, and the end of the line that it is about.
    stated: Option<(NodeId, GameResult)>,
    /// The fingerprints of what the player has removed.
    erased: BTreeSet<u64>,
}

impl Default for Game {
    fn default() -> Game {
        Game::new(Position::START)
    }
}

impl Game {
    /// A game with no moves yet.
    pub fn new(start: Position) -> Game {
        let root = Node {
            position: start.settled(),
            origin: None,
            first_child: None,
            next_sibling: None,
            chosen_child: None,
        };
        let mut nodes = Vec::with_capacity(start.empties() as usize + 1);
        nodes.push(root);
        Game {
            start,
            nodes,
            cursor: NodeId::ROOT,
            info: GameInfo::default(),
            identity: None,
            conditions: Conditions::default(),
            comments: BTreeMap::new(),
            turns: BTreeMap::new(),
            tags: BTreeMap::new(),
            stated: None,
            erased: BTreeSet::new(),
        }
    }

    /// The position that the game began with.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The position at the cursor. Its side to move has a move, unless neither has.
    pub fn position(&self) -> Position {
        self.position_at(self.cursor)
    }

    /// The position at the end of the current line.
    pub fn final_position(&self) -> Position {
        self.position_at(self.end())
    }

    /// Names, event and date.
    pub fn info(&self) -> &GameInfo {
        &self.info
    }

    /// Names, event and date, to change.
    pub fn info_mut(&mut self) -> &mut GameInfo {
        &mut self.info
    }

    /// Places a disc at the cursor, and moves the cursor past it.
    pub fn play(&mut self, square: Square) -> Result<(), PlayError> {
        self.take(Step::Place(square))
    }

    /// Ends this line at the cursor with a resignation, which can be undone like a move.
    pub fn resign(&mut self, loser: Color) -> Result<(), PlayError> {
        self.take(Step::Resign(loser))
    }

    /// Moves the cursor one move back, if there is one.
    pub fn undo(&mut self) -> bool {
        self.parent(self.cursor).map(|parent| self.cursor = parent).is_some()
    }

    /// Moves the cursor one move along the current line, if there is one.
    pub fn redo(&mut self) -> bool {
        self.chosen_child(self.cursor).map(|child| self.cursor = child).is_some()
    }

    /// The squares that have been played from the cursor, oldest first.
    pub fn continuations(&self) -> impl Iterator<Item = Square> + '_ {
        self.children(self.cursor).filter_map(|child| self.square(child))
    }

    /// The squares of the current line, from the start to its end.
    pub fn moves(&self) -> impl Iterator<Item = Square> + '_ {
        self.line().filter_map(|node| self.square(node))
    }

    /// The current line as text, such as `f5d6c3`.
    pub fn transcript(&self) -> String {
        let mut text = String::with_capacity(120);
        self.moves().for_each(|square| text.extend(square.letters().map(char::from)));
        text
    }

    /// The result, if the game is over at the cursor. Empty squares count for the winner.
    pub fn result(&self) -> Option<GameResult> {
        self.result_at(self.cursor)
    }

    /// The result that the game's file gave for the current line. A resignation, the clock, a komi or a
    /// shortened record can make it differ from the board.
    pub fn stated_result(&self) -> Option<GameResult> {
        self.stated.filter(|&(node, _)| node == self.end()).map(|(_, result)| result)
    }

    pub(crate) fn take(&mut self, step: Step) -> Result<(), PlayError> {
        let parent = self.cursor;
        self.cursor = self.add(parent, step)?;
        self.nodes[parent.index()].chosen_child = Some(self.cursor);
        Ok(())
    }

    /// Finds or adds a child, without leaving the current line.
    pub(crate) fn add(&mut self, parent: NodeId, step: Step) -> Result<NodeId, PlayError> {
        if let Some(known) = self.children(parent).find(|&child| self.step(child) == Some(step)) {
            return Ok(known);
        }
        let position = match step {
            _ if matches!(self.step(parent), Some(Step::Resign(_))) => Err(IllegalMove::GameOver),
            Step::Place(square) => self.position_at(parent).play(square).map(Position::settled),
            Step::Resign(_) => Some(self.position_at(parent))
                .filter(|position| !position.is_over())
                .ok_or(IllegalMove::GameOver),
        }?;
        if self.nodes.len() > MAX_MOVES {
            return Err(PlayError::TooLarge);
        }
        let child = NodeId(self.nodes.len() as u32);
        match self.children(parent).last() {
            Some(youngest) => self.nodes[youngest.index()].next_sibling = Some(child),
            None => {
                let parent = &mut self.nodes[parent.index()];
                (parent.first_child, parent.chosen_child) = (Some(child), Some(child));
            }
        }
        self.nodes.push(Node {
            position,
            origin: Some((parent, step)),
            first_child: None,
            next_sibling: None,
            chosen_child: None,
        });
        Ok(child)
    }

    pub(crate) fn cursor(&self) -> NodeId {
        self.cursor
    }

    /// Moves the cursor, and makes the current line run through it. A node of another game may be ignored.
    pub(crate) fn go_to(&mut self, target: NodeId) {
        if target.index() < self.nodes.len() {
            self.cursor = target;
            let mut node = target;
            while let Some(parent) = self.parent(node) {
                self.choose(node);
                node = parent;
            }
        }
    }

    /// Makes a node the one that redo goes to from its parent.
    pub(crate) fn choose(&mut self, node: NodeId) {
        if let Some(parent) = self.parent(node) {
            self.nodes[parent.index()].chosen_child = Some(node);
        }
    }

    /// Every node, parents before their children.
    pub(crate) fn nodes(&self) -> impl ExactSizeIterator<Item = NodeId> + Clone + use<> {
        (0..self.nodes.len() as u32).map(NodeId)
    }

    /// The node with an index, if there is one.
    pub(crate) fn node(&self, index: u32) -> Option<NodeId> {
        Some(NodeId(index)).filter(|node| node.index() < self.nodes.len())
    }

    pub(crate) fn position_at(&self, node: NodeId) -> Position {
        self.nodes[node.index()].position
    }

    pub(crate) fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.index()].origin.map(|(parent, _)| parent)
    }

    pub(crate) fn step(&self, node: NodeId) -> Option<Step> {
        self.nodes[node.index()].origin.map(|(_, step)| step)
    }

    pub(crate) fn square(&self, node: NodeId) -> Option<Square> {
        match self.step(node)? {
            Step::Place(square) => Some(square),
            Step::Resign(_) => None,
        }
    }

    /// The position in which a node's disc was placed, and its square.
    pub(crate) fn placement(&self, node: NodeId) -> Option<(Position, Square)> {
        Some((self.position_at(self.parent(node)?), self.square(node)?))
    }

    /// Works like [`Game::placement`], but gives nothing for a move that was dealt as part of the opening.
    pub(crate) fn chosen_placement(&self, node: NodeId) -> Option<(Position, Square)> {
        self.placement(node).filter(|_| !self.is_given(node))
    }

    /// Given moves are the oldest line of the tree. Another that is tried among them is the player's own.
    pub(crate) fn is_given(&self, node: NodeId) -> bool {
        let is_eldest =
            |node| self.parent(node).is_none_or(|parent| self.children(parent).next() == Some(node));
        self.move_number(node) <= self.conditions.given_moves && self.ancestry(node).all(is_eldest)
    }

    /// The side that had to pass on the way to this node's position.
    pub(crate) fn passer(&self, node: NodeId) -> Option<Color> {
        let due = match self.placement(node) {
            Some((before, _)) => !before.side_to_move(),
            None if node == NodeId::ROOT => self.start.side_to_move(),
            None => return None,
        };
        (self.position_at(node).side_to_move() != due).then_some(due)
    }

    /// How many discs have been placed up to a node.
    pub(crate) fn move_number(&self, node: NodeId) -> u32 {
        self.start.empties() - self.position_at(node).empties()
    }

    pub(crate) fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        successors(self.nodes[node.index()].first_child, |child| self.nodes[child.index()].next_sibling)
    }

    pub(crate) fn chosen_child(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.index()].chosen_child
    }

    /// The current line, the root included.
    pub(crate) fn line(&self) -> impl Iterator<Item = NodeId> + '_ {
        successors(Some(NodeId::ROOT), |&node| self.chosen_child(node))
    }

    /// A node, its parent, and so on to the root.
    pub(crate) fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        successors(Some(node), |&node| self.parent(node))
    }

    pub(crate) fn end(&self) -> NodeId {
        self.line().last().unwrap_or(NodeId::ROOT)
    }

    pub(crate) fn has_variations(&self) -> bool {
        self.line().count() < self.nodes.len()
    }

    pub(crate) fn result_at(&self, node: NodeId) -> Option<GameResult> {
        let position = self.position_at(node);
        match self.step(node) {
            // A loss on time ends a line as a resignation does, and is told apart by the stated result.
            Some(Step::Resign(loser)) => {
                let is_on_time = self.stated == Some((node, GameResult::won_by(!loser, Ending::Time)));
                Some(GameResult::won_by(!loser, if is_on_time { Ending::Time } else { Ending::Resignation }))
            }
            _ => position
                .is_over()
                .then(|| GameResult::by_margin(position.final_margin(Color::Black).into(), Ending::Score)),
        }
    }

    /// The result to write down for the current line.
    pub(crate) fn recorded_result(&self) -> Option<GameResult> {
        self.stated_result().or_else(|| self.result_at(self.end()))
    }

    /// The stated result and the count, if the current line is played out and they name different winners
    /// for no reason that the record gives: no resignation, no clock and no komi.
    pub(crate) fn contradiction(&self) -> Option<Contradiction> {
        let (stated, counted) = (self.stated_result()?, self.result_at(self.end())?);
        let has_komi = self.tags(NodeId::ROOT).iter().any(Tag::is_komi);
        (stated.ending == Ending::Score && stated.winner != counted.winner && !has_komi)
            .then_some(Contradiction { stated, counted })
    }

    pub(crate) fn stated(&self) -> Option<(NodeId, GameResult)> {
        self.stated
    }

    pub(crate) fn state_result(&mut self, node: NodeId, result: GameResult) {
        self.stated = Some((node, result));
    }

    pub(crate) fn comments(&self) -> &BTreeMap<NodeId, String> {
        &self.comments
    }

    /// Adds a paragraph to a node's comment, unless it is there already.
    pub(crate) fn add_comment(&mut self, node: NodeId, text: &str) {
        match self.comments.get_mut(&node) {
            _ if text.is_empty() => {}
            Some(comment) if comment.ends_with(text) => {}
            Some(comment) => comment.extend(["\n", text]),
            None => drop(self.comments.insert(node, text.to_owned())),
        }
    }

    /// An empty text removes the comment.
    pub(crate) fn set_comment(&mut self, node: NodeId, text: &str) {
        self.comments.remove(&node);
        self.add_comment(node, text);
    }

    /// A game has one from when it is first on a board.
    pub(crate) fn identity(&self) -> Option<&Identity> {
        self.identity.as_ref()
    }

    pub(crate) fn set_identity(&mut self, identity: Identity) {
        self.identity = Some(identity);
    }

    pub(crate) fn conditions(&self) -> &Conditions {
        &self.conditions
    }

    pub(crate) fn conditions_mut(&mut self) -> &mut Conditions {
        &mut self.conditions
    }

    /// How the step to a node was made, if that was recorded.
    pub(crate) fn turn(&self, node: NodeId) -> Option<&Turn> {
        self.turns.get(&node)
    }

    /// Records how the step to a node was made. The first record stands, so that repeating a move after an
    /// undo does not take the credit for it.
    pub(crate) fn record_turn(&mut self, node: NodeId, turn: Turn) {
        self.turns.entry(node).or_insert(turn);
    }

    pub(crate) fn tags(&self, node: NodeId) -> &[Tag] {
        self.tags.get(&node).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn all_tags(&self) -> impl Iterator<Item = (NodeId, &Tag)> {
        self.tags.iter().flat_map(|(&node, tags)| tags.iter().map(move |tag| (node, tag)))
    }

    pub(crate) fn add_tag(&mut self, node: NodeId, tag: Tag) {
        self.tags.entry(node).or_default().push(tag);
    }
}

#[cfg(test)]
impl Game {
    pub(crate) fn of(squares: impl IntoIterator<Item = Square>) -> Game {
        let mut game = Game::default();
        squares.into_iter().for_each(|square| game.play(square).unwrap());
        game
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::oracle::{square, squares};

    #[test]
    fn a_forced_pass_is_made_and_undone_with_its_move() {
        let mut game = Game::of(squares("d3c3b3b2f5a3a1c1"));
        assert_eq!(game.passer(game.cursor()), Some(Color::Black));
        assert_eq!(game.position().side_to_move(), Color::White);
        assert!(game.undo());
        assert_eq!((game.passer(game.cursor()), game.move_number(game.cursor())), (None, 7));
    }

    #[test]
    fn replaying_a_known_move_returns_to_its_line() {
        let mut game = Game::of(squares("f5d6c3"));
        game.undo();
        game.undo();
        game.play(square("f6")).unwrap();
        game.undo();
        game.play(square("d6")).unwrap();
        assert_eq!((game.transcript().as_str(), game.nodes().len()), ("f5d6c3", 5));
    }

    #[test]
    fn a_resignation_ends_only_its_own_line() {
        let mut game = Game::of(squares("f5"));
        game.resign(Color::White).unwrap();
        assert_eq!(game.result().unwrap().to_string(), "Black wins by resignation");
        assert_eq!(game.play(square("d6")), Err(IllegalMove::GameOver.into()));
        game.undo();
        game.play(square("d6")).unwrap();
        assert_eq!(game.result(), None);
    }
}
