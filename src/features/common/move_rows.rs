//! The tree as rows of equal height, so that a long list can be drawn only where it is visible.

use std::collections::HashSet;

use crate::board::Color;
use crate::game::{Game, NodeId, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ListItem {
    Step(NodeId),
    /// The pass that the node's move forced.
    Pass(NodeId),
}

impl ListItem {
    pub fn node(self) -> NodeId {
        let (ListItem::Step(node) | ListItem::Pass(node)) = self;
        node
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ListRow {
    /// 0 for the game proper, 1 for its variations, and so on.
    pub depth: usize,
    pub items: Vec<(Color, ListItem)>,
    /// Whether a variation begins with this row.
    pub opens: bool,
}

/// The game up to `main` has a row for each move of Black and White. Each variation follows the move that it
/// replaces, with at most `per_row` moves to a row.
pub(crate) fn move_rows(game: &Game, main: NodeId, per_row: usize) -> Vec<ListRow> {
    let mut lister =
        Lister { game, trunk: game.ancestry(main).collect(), per_row, rows: Vec::new(), open: false };
    lister.add(NodeId::ROOT, 0);
    lister.continue_from(NodeId::ROOT, 0);
    lister.rows
}

struct Lister<'a> {
    game: &'a Game,
    trunk: HashSet<NodeId>,
    per_row: usize,
    rows: Vec<ListRow>,
    /// Whether the last row belongs to the line being listed.
    open: bool,
}

impl Lister<'_> {
    fn continue_from(&mut self, mut node: NodeId, depth: usize) {
        let game = self.game;
        loop {
            let next = game.children(node).find(|child| depth > 0 || self.trunk.contains(child));
            next.into_iter().for_each(|next| self.add(next, depth));
            for other in game.children(node).filter(|&child| Some(child) != next) {
                let first_row = self.rows.len();
                self.open = false;
                self.add(other, depth + 1);
                self.rows[first_row].opens = true;
                self.continue_from(other, depth + 1);
                self.open = false;
            }
            let Some(next) = next else { return };
            node = next;
        }
    }

    fn add(&mut self, node: NodeId, depth: usize) {
        let side = match self.game.step(node) {
            Some(Step::Resign(loser)) => Some(loser),
            _ => self.game.placement(node).map(|(before, _)| before.side_to_move()),
        };
        let pass = self.game.passer(node).map(|side| (side, ListItem::Pass(node)));
        for (side, item) in side.map(|side| (side, ListItem::Step(node))).into_iter().chain(pass) {
            let fits = |row: &ListRow| {
                if depth == 0 {
                    side == Color::White && matches!(row.items[..], [(Color::Black, _)])
                } else {
                    row.items.len() < self.per_row
                }
            };
            match self.rows.last_mut().filter(|row| self.open && fits(row)) {
                Some(row) => row.items.push((side, item)),
                None => self.rows.push(ListRow { depth, items: vec![(side, item)], opens: false }),
            }
            self.open = true;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::oracle::squares;

    #[test]
    fn variations_are_indented_under_their_move_and_passes_stay() {
        let mut game = Game::of(squares("d3c3b3b2f5a3a1c1e3"));
        let main = game.cursor();
        game.go_to(game.nodes().nth(2).unwrap());
        squares("c4e3f5").into_iter().for_each(|square| game.play(square).unwrap());
        let name = |&(_, item): &(Color, ListItem)| match item {
            ListItem::Step(node) => game.square(node).unwrap().to_string(),
            ListItem::Pass(_) => "pass".to_owned(),
        };
        let rows = move_rows(&game, main, 2);
        let text: Vec<_> = rows
            .iter()
            .map(|row| ">".repeat(row.depth) + &row.items.iter().map(name).collect::<Vec<_>>().join(" "))
            .collect();
        assert_eq!(text, ["d3 c3", "b3", ">c4 e3", ">f5", "b2", "f5 a3", "a1 c1", "pass e3"]);
    }
}
