//! The Lab's page for the tree of a search.

use crate::app::activity::{Activity, Context, Handover, Input, Shared};
use crate::app::board_view::BoardView;
use crate::app::tree_walk::TreeWalk;

/// It has a tree from the time that it is first shown.
#[derive(Default)]
pub(crate) struct TreePage(pub Option<TreeWalk>);

impl Activity for TreePage {
    fn input(&mut self, input: Input, cx: &mut Context) {
        match &mut self.0 {
            Some(walk) if input != Input::Cancel => walk.input(input),
            _ => cx.hand_over(Handover::Back),
        }
    }

    fn board(&self, _: &Shared) -> Option<BoardView> {
        self.0.as_ref().map(TreeWalk::view)
    }

    fn awaits_tick(&self) -> bool {
        self.0.as_ref().is_some_and(|walk| walk.is_running)
    }
}
