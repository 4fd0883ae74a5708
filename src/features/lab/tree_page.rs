//! The Lab's page for the tree of a search.

use egui::{RichText, Ui};

use crate::app::{
    Arrival, BoardView, Command, Context, Feature, FeatureCommand, Go, Input, Notice, Page, Shared,
};
use crate::board::Position;
use crate::eval::Classic;
use crate::features::common::tree_view::{TREE_HEIGHT, show_tree};
use crate::features::common::tree_walk::{TREE_DEPTHS, TreeCommand, TreeWalk};
use crate::trial::Trial;
use crate::ui::icons::Icon;
use crate::ui::scene::Scene;
use crate::ui::theme::bold;
use crate::ui::widgets::{icon_button, with_height};
use crate::words::message;

/// It has a tree from the time that it is first shown.
#[derive(Default)]
pub(crate) struct TreePage(pub Option<TreeWalk>);

/// Shows the tree of a search with these switches, as deep as the last tree was.
#[derive(Clone, Copy, Debug)]
pub(super) struct DrawTree {
    pub position: Position,
    pub trial: Trial,
    pub weights: Classic,
}

impl FeatureCommand for DrawTree {}
impl FeatureCommand for TreeCommand {}

impl TreePage {
    pub(super) fn draw(&mut self, DrawTree { position, trial, weights }: DrawTree, cx: &mut Context) {
        let depth = self.0.as_ref().map_or(*TREE_DEPTHS.start(), |walk| walk.trial.depth);
        match TreeWalk::new(position, Trial { depth, ..trial }, weights) {
            Some(walk) => {
                self.0 = Some(walk);
                cx.send(Command::Show(Page::TREE));
            }
            None => cx.notify(Notice::info(message!("tree-too-late"))),
        }
    }

    pub(super) fn apply(&mut self, command: TreeCommand, _: &mut Context) {
        self.0.iter_mut().for_each(|walk| walk.apply(command));
    }
}

impl Feature for TreePage {
    fn has_lists(&self, _: &Shared) -> bool {
        true
    }

    /// A tree is not kept between runs, so a restart goes to the Lab.
    fn enter(&mut self, _: Arrival, cx: &mut Context) -> bool {
        if self.0.is_none() {
            cx.send(Command::Show(Page::LAB));
        }
        self.0.is_some()
    }

    fn main_action(&self, _: &Shared) -> Option<Command> {
        Some(Input::Go(Go::Forward).into())
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        match &mut self.0 {
            Some(walk) if input != Input::Cancel => walk.input(input),
            _ => cx.send(Command::Back),
        }
    }

    fn board(&self, _: &Shared) -> Option<BoardView> {
        self.0.as_ref().map(TreeWalk::view)
    }

    fn awaits_tick(&self) -> bool {
        self.0.as_ref().is_some_and(|walk| walk.is_running)
    }
}

pub(super) fn header(ui: &mut Ui, scene: &mut Scene) {
    scene.on(icon_button(ui, Icon::Back, message!("tree-leave"), 34.0, true), Input::Cancel);
    ui.label(RichText::new(message!("tree-title")).font(bold(17.0)));
}

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    ui.spacing_mut().item_spacing.y = 6.0;
    if let Some(walk) = &scene.app.feature::<TreePage>().0 {
        with_height(ui, TREE_HEIGHT, |ui| show_tree(ui, scene, walk, Command::from));
    }
}
