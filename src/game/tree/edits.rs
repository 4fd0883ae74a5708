//! Changes that take something out of a game.
//!
//! Two states of a game are merged by keeping all that either has. So a game remembers a fingerprint of each
//! removal that was made on purpose, or the merge would bring the part back. Removals are counted, which lets a
//! part be put back and removed again: the state that knows of more of them is the later one.

use std::collections::BTreeSet;
use std::hash::Hasher;

use super::{Game, GameInfo, NodeId, Step};

/// Something that a game can have, and lose.
#[derive(Clone, Copy)]
pub(crate) enum Part<'a> {
    /// A move with all that follows it.
    Line(NodeId),
    Paragraph(NodeId, &'a str),
    /// One of [`GameInfo::fields`], by its index, with this text.
    Field(usize, &'a str),
    /// The number of moves that were dealt.
    GivenMoves,
    /// The names, event and date together. Only saves of release 1.1 remember a removal of these.
    Info,
}

/// Names a part of a game, and is equal in every state of that game. It is stored, and so must not change between
/// releases.
#[derive(Clone, Copy)]
pub(crate) struct PartKey(u64);

impl PartKey {
    /// The fingerprints of the part's first removal, its second, and so on.
    fn removals(self) -> impl Iterator<Item = u64> {
        (0_u64..).map(move |nth| self.0.wrapping_add(nth.wrapping_mul(0x9e37_79b9_7f4a_7c15)))
    }
}

/// The steps from the start to a node. Unlike a [`NodeId`], it still names that node after an edit of the tree.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Route(Vec<Step>);

impl Game {
    pub(crate) fn key_of(&self, part: Part) -> PartKey {
        let given;
        let (node, texts) = match part {
            Part::GivenMoves => {
                given = self.conditions.given_moves.to_string();
                (NodeId::ROOT, vec!["given", &given])
            }
            Part::Line(node) => (node, vec![]),
            Part::Paragraph(node, text) => (node, vec![text]),
            Part::Field(index, text) => {
                (NodeId::ROOT, vec![["black", "white", "event", "date"][index], text])
            }
            Part::Info => (NodeId::ROOT, self.info.fields().to_vec()),
        };
        let mut hasher = fnv::FnvHasher::default();
        for step in self.ancestry(node).filter_map(|node| self.step(node)) {
            hasher.write_u8(match step {
                Step::Place(square) => square.index() as u8,
                Step::Resign(loser) => loser.initial() as u8,
            });
        }
        for text in texts {
            hasher.write_u8(u8::MAX);
            hasher.write(text.as_bytes());
        }
        PartKey(hasher.finish())
    }

    pub(crate) fn erased(&self) -> &BTreeSet<u64> {
        &self.erased
    }

    pub(crate) fn erased_mut(&mut self) -> &mut BTreeSet<u64> {
        &mut self.erased
    }

    /// How often this state of the game knows a part to have been removed.
    fn removals(&self, key: PartKey) -> usize {
        key.removals().take_while(|removal| self.erased.contains(removal)).count()
    }

    fn note_removal(&mut self, key: PartKey) {
        self.erased.extend(key.removals().nth(self.removals(key)));
    }

    /// Whether this state has removed a part that another state has, since that one got it.
    pub(crate) fn has_erased(&self, other: &Game, part: Part) -> bool {
        !self.erased.is_empty() && self.removals(other.key_of(part)) > other.removals(other.key_of(part))
    }

    pub(crate) fn rewrite_comment(&mut self, node: NodeId, text: &str) {
        let old = self.comments.get(&node).cloned().unwrap_or_default();
        for gone in old.lines().filter(|paragraph| !text.lines().any(|kept| kept == *paragraph)) {
            self.note_removal(self.key_of(Part::Paragraph(node, gone)));
        }
        self.set_comment(node, text);
    }

    pub(crate) fn rewrite_info(&mut self, info: GameInfo) {
        let old = std::mem::replace(&mut self.info, info.clone());
        for (index, (old, new)) in old.fields().into_iter().zip(info.fields()).enumerate() {
            if old != new {
                self.note_removal(self.key_of(Part::Field(index, old)));
            }
        }
    }

    pub(crate) fn rewrite_given_moves(&mut self, count: u32) {
        if count != self.conditions.given_moves {
            self.note_removal(self.key_of(Part::GivenMoves));
            self.conditions.given_moves = count;
        }
    }

    /// Sets the number of dealt moves, unless the user has taken that number out before.
    pub(crate) fn infer_given_moves(&mut self, count: u32) {
        let old = std::mem::replace(&mut self.conditions.given_moves, count);
        if self.removals(self.key_of(Part::GivenMoves)) > 0 {
            self.conditions.given_moves = old;
        }
    }

    /// The game without a move and all that follows it.
    pub(crate) fn without(&self, first: NodeId) -> Game {
        let mut game = self.rebuilt(self.nodes().filter(|&node| node != first));
        // Each move is noted, so that a merge can tell them from moves that another window adds after them.
        let mut gone = vec![first];
        while let Some(node) = gone.pop() {
            game.note_removal(self.key_of(Part::Line(node)));
            gone.extend(self.children(node));
        }
        game
    }

    /// The game with only the nodes that pass a test. It must pass the parent of each that it passes.
    pub(crate) fn retaining(&self, is_kept: impl Fn(NodeId) -> bool) -> Game {
        self.rebuilt(self.nodes().filter(|&node| is_kept(node)))
    }

    /// Copies only the start and the moves up to the cursor.
    pub(crate) fn so_far(&self) -> Game {
        let (mut game, count) = (Game::new(self.start), self.move_number(self.cursor) as usize);
        self.moves().take(count).try_for_each(|square| game.play(square)).expect("they have been played");
        game
    }

    /// The game with a move ahead of its alternatives.
    pub(crate) fn with_first(&self, promoted: NodeId) -> Game {
        let eldest = self.parent(promoted).and_then(|parent| self.children(parent).next());
        let order = self
            .nodes()
            .flat_map(|node| Some(promoted).filter(|_| Some(node) == eldest).into_iter().chain([node]));
        self.rebuilt(order)
    }

    /// The node that the same moves lead to here as in another state of the game, or the last on the way there.
    pub(crate) fn twin_of(&self, other: &Game, node: NodeId) -> NodeId {
        self.follow(&other.route_to(node))
    }

    pub(crate) fn route_to(&self, node: NodeId) -> Route {
        let mut steps: Vec<_> = self.ancestry(node).filter_map(|node| self.step(node)).collect();
        steps.reverse();
        Route(steps)
    }

    /// The node at the end of a route, or the last one on the way there that this game has.
    pub(crate) fn follow(&self, route: &Route) -> NodeId {
        let follow =
            |at: NodeId, &step| self.children(at).find(|&child| self.step(child) == Some(step)).ok_or(at);
        let (Ok(node) | Err(node)) = route.0.iter().try_fold(NodeId::ROOT, follow);
        node
    }

    /// Copies the game with these nodes in this order, except for those whose parent is left out. They get new
    /// numbers.
    fn rebuilt(&self, order: impl Iterator<Item = NodeId>) -> Game {
        let mut game = Game { nodes: Game::new(self.start).nodes, ..self.clone() };
        let mut twins = vec![None; self.nodes.len()];
        twins[0] = Some(NodeId::ROOT);
        for (node, (parent, step)) in order.filter_map(|node| Some((node, self.nodes[node.index()].origin?)))
        {
            twins[node.index()] = twins[parent.index()].and_then(|parent| game.add(parent, step).ok());
        }
        let twin = |node: NodeId| twins[node.index()];
        self.nodes().filter_map(|node| twin(self.chosen_child(node)?)).for_each(|chosen| game.choose(chosen));
        fn renumbered<T, All: IntoIterator<Item = (NodeId, T)>, New: FromIterator<(NodeId, T)>>(
            all: All,
            twin: impl Fn(NodeId) -> Option<NodeId>,
        ) -> New {
            all.into_iter().filter_map(|(node, value)| Some((twin(node)?, value))).collect()
        }
        Game {
            cursor: self.ancestry(self.cursor).find_map(twin).unwrap_or(NodeId::ROOT),
            comments: renumbered(game.comments, twin),
            turns: renumbered(game.turns, twin),
            tags: renumbered(game.tags, twin),
            stated: self.stated.and_then(|(node, result)| Some((twin(node)?, result))),
            ..game
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::{self, Format};

    fn read(tree: &str) -> Game {
        format::read(format!("(;GM[2]{tree})").as_bytes()).unwrap().game(0).unwrap()
    }

    fn moves(game: &Game) -> String {
        let text =
            String::from_utf8(format::write(Format::Sgf, std::slice::from_ref(game)).unwrap().bytes).unwrap();
        text[text.find(";B[").unwrap()..].split_whitespace().collect()
    }

    #[test]
    fn deleting_and_promoting_keep_every_other_move_with_its_comment() {
        let game = read(";B[f5](;W[d6];B[c3]C[a])(;W[f6]C[b];B[e6])(;W[f4](;B[e3]C[c])(;B[d3]C[d]))");
        let node = |name: &str| game.nodes().find(|&node| game.square(node) == name.parse().ok()).unwrap();
        assert_eq!(
            moves(&game.without(node("f6"))),
            ";B[f5](;W[d6];B[c3]C[a])(;W[f4](;B[e3]C[c])(;B[d3]C[d])))"
        );
        let promoted = game.with_first(node("d3"));
        let f4 = promoted.twin_of(&game, node("f4"));
        let first = promoted.children(f4).next().unwrap();
        assert_eq!((promoted.comments()[&first].as_str(), promoted.nodes().len()), ("d", game.nodes().len()));
        let without = game.without(node("f4"));
        assert_eq!(without.square(without.twin_of(&game, node("d3"))), "f5".parse().ok());
    }
}
