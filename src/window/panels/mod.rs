//! Everything that egui draws outside a dialog: the rail, a file for each page, and the parts that they share.

mod board_text;
mod collections;
mod exercise;
mod explanation;
mod explorer;
mod finale;
mod games;
mod graph;
mod guide;
mod habits;
mod header;
mod lab;
mod learn;
mod legend;
mod lines;
mod moves;
mod notes;
mod notices;
mod picture;
mod play;
mod players;
mod rail;
mod records;
mod retry;
mod review;
mod set_up;
mod steps;
mod summary;
mod trainer;
mod tree;
mod weights;

use egui::{Align, Layout as Flow, Ui, UiBuilder};

use super::action::Purpose;
use super::layout::Layout;
use super::pointing::Pointing;
use super::scene::Scene;
use super::widgets::BUTTON_HEIGHT;
use crate::app::Page;

const PADDING: f32 = 12.0;

/// What the pages remember from frame to frame.
#[derive(Default)]
pub(super) struct Panels {
    play: play::PlayPanel,
    games: games::GamesPage,
    collections: collections::CollectionsPage,
    review: review::ReviewPanel,
    trainer: trainer::TrainerPage,
    /// What the system's file dialog was for, if it has just ended without a file.
    pub browser_offer: Option<Purpose>,
}

impl Panels {
    /// `has_keyboard` is false while a dialog is open.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene,
        layout: &Layout,
        pointing: &Pointing,
        has_keyboard: bool,
    ) {
        let (activities, theme) = (scene.app.activities(), scene.theme);
        rail::show(ui, scene, layout);
        let mut room = layout.page;
        if activities.page().has_board() {
            board_text::show(ui, scene, layout, pointing);
            ui.painter().rect(layout.panel, 12, theme.panel, theme.edge, egui::StrokeKind::Inside);
            room = layout.panel.shrink(PADDING);
        }

        // The foot is laid out first, to leave the rest to the body, but comes last for the Tab key.
        let steps: Option<fn(&mut Ui, &mut Scene)> = match activities.board_page() {
            Page::Play => Some(steps::for_play),
            Page::Review if activities.review.retried().is_none() => Some(steps::for_review),
            Page::Openings => Some(steps::for_explorer),
            _ => None,
        };
        let foot = room.with_min_y(room.bottom() - BUTTON_HEIGHT);
        if steps.is_some() {
            room.max.y = foot.top() - 8.0;
        }
        room.max.y -= notices::show(ui, scene, room, self.browser_offer);

        let body = &mut ui.new_child(UiBuilder::new().id_salt("page").max_rect(room));
        body.set_clip_rect(room.expand(3.0));
        match activities.page() {
            Page::Play => self.play.show(body, scene),
            Page::SetUp => set_up::show(body, scene),
            Page::Learn => learn::show(body, scene, has_keyboard),
            Page::Exercise => exercise::show(body, scene),
            Page::Trainer => self.trainer.show(body, scene),
            Page::Games => self.games.show(body, scene, has_keyboard),
            Page::Habits => habits::show(body, scene),
            Page::Review => self.review.show(body, scene),
            Page::Collections => self.collections.show(body, scene, has_keyboard),
            Page::Openings => explorer::show(body, scene),
            Page::Lab => lab::show(body, scene),
            Page::Tree => lab::show_tree(body, scene),
        }
        if let Some(steps) = steps {
            let row =
                UiBuilder::new().id_salt("steps").max_rect(foot).layout(Flow::left_to_right(Align::Center));
            steps(&mut ui.new_child(row), scene);
        }
    }
}
