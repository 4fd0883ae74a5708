//! Changes that take something out of a game.
//!
//! Two states of a game are merged by keeping all that either has. So a game remembers a fingerprint of whatever
//! was removed on purpose, or the merge would bring it back.

use std::collections::BTreeSet;
use std::hash::Hasher;

use super::{Game, GameInfo, NodeId, Step};

/// Something that a game can have, and lose.
#[derive(Clone, Copy)]
pub(crate) enum Part<'a> {
    /// A move with all that follows it.
    Line(NodeId),
    Paragraph(NodeId, &'a str),
    /// The names, event and date.
    Info,
}

impl Game {
    /// It is the same in every state of the game, and must not change between releases.
    pub(crate) fn fingerprint(&self, part: Part) -> u64 {
        let GameInfo { names, event, date } = &self.info;
        let (node, texts) = match part {
            Part::Line(node) => (node, vec![]),
            Part::Paragraph(node, text) => (node, vec![text]),
            Part::Info => {
                (NodeId::ROOT, [&names.black, &names.white, event, date].map(String::as_str).to_vec())
            }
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
        hasher.finish()
    }

    pub(crate) fn erased(&self) -> &BTreeSet<u64> {
        &self.erased
    }

    pub(crate) fn erased_mut(&mut self) -> &mut BTreeSet<u64> {
        &mut self.erased
    }

    /// Whether a part of another state of this game was removed from this one.
    pub(crate) fn has_erased(&self, other: &Game, part: Part) -> bool {
        !self.erased.is_empty() && self.erased.contains(&other.fingerprint(part))
    }

    pub(crate) fn rewrite_comment(&mut self, node: NodeId, text: &str) {
        let old = self.comments.get(&node).into_iter().flat_map(|comment| comment.lines());
        let gone = old.filter(|paragraph| !text.lines().any(|kept| kept == *paragraph));
        let gone: Vec<_> = gone.map(|paragraph| self.fingerprint(Part::Paragraph(node, paragraph))).collect();
        self.erased.extend(gone);
        self.set_comment(node, text);
    }

    pub(crate) fn rewrite_info(&mut self, info: GameInfo) {
        if info != self.info {
            self.erased.insert(self.fingerprint(Part::Info));
            self.info = info;
            self.erased.remove(&self.fingerprint(Part::Info));
        }
    }

    /// The game without a move and all that follows it.
    pub(crate) fn without(&self, first: NodeId) -> Game {
        let mut game = self.rebuilt(self.nodes().filter(|&node| node != first));
        game.erased.insert(self.fingerprint(Part::Line(first)));
        game
    }

    /// Nothing but the start and the moves up to the cursor.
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
        let steps: Vec<_> = other.ancestry(node).filter_map(|node| other.step(node)).collect();
        let follow =
            |at: NodeId, step| self.children(at).find(|&child| self.step(child) == Some(step)).ok_or(at);
        let (Ok(twin) | Err(twin)) = steps.into_iter().rev().try_fold(NodeId::ROOT, follow);
        twin
    }

    /// With these nodes in this order, but for those whose parent is left out. They get new numbers.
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
