//! The Habits page: what to work on, with an example of each from the user's games.

use egui::{ProgressBar, RichText, ScrollArea, Ui, vec2};

use super::state::{HabitsCommand, HabitsPage, Standing};
use crate::app::{Command, Page};
use crate::features::links::Study;
use crate::review::{Concept, Cost, Habits, Trend};
use crate::tutor::Programme;
use crate::ui::board::thumbnail::paint_thumbnail;
use crate::ui::icons::Icon;
use crate::ui::scene::Scene;
use crate::ui::theme::{Theme, bold};
use crate::ui::widgets::{caption, icon_button, primary, small, wide_card};
use crate::words::{Phrase, message};

const WIDEST: f32 = 860.0;
const PICTURE_SIDE: f32 = 88.0;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    ui.set_max_width(ui.available_width().min(WIDEST));
    ui.horizontal(|ui| {
        scene
            .on(icon_button(ui, Icon::Back, message!("habits-back"), 34.0, true), Command::Show(Page::GAMES));
        ui.heading(message!("habits"));
    });
    match scene.app.feature::<HabitsPage>().standing(scene.app.shared()) {
        Standing::Unavailable(error) => drop(ui.label(message!("store-unusable", error))),
        Standing::NoGames => drop(ui.label(message!("habits-none"))),
        Standing::Reviewing(done, total) => {
            ui.label(message!("habits-reviewing", done, total));
            ui.add(
                ProgressBar::new(done as f32 / total.max(1) as f32)
                    .desired_height(8.0)
                    .fill(scene.theme.accent),
            );
            caption(ui, message!("habits-reviewing-help"));
        }
        Standing::Ready(habits) => {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| findings(ui, scene, &habits));
        }
    }
}

fn findings(ui: &mut Ui, scene: &mut Scene, habits: &Habits) {
    ui.set_width(ui.available_width() - 10.0);
    if let Some((phase, cost)) =
        habits.phases.iter().max_by(|(_, a), (_, b)| a.discs_a_game.total_cmp(&b.discs_a_game))
    {
        ui.label(message!("habits-phase", count = habits.games, phase = phase.name()));
        trend(ui, scene.theme, cost.trend);
    }
    for (index, &(concept, cost)) in habits.concepts.iter().enumerate() {
        wide_card(ui, scene.theme, |ui| habit(ui, scene, concept, cost, index == 0));
    }
}

/// Only a clear change is worth a word.
fn trend(ui: &mut Ui, theme: Theme, trend: Option<Trend>) {
    match trend {
        Some(Trend::Improving) => drop(ui.label(small(message!("trend-improving")).color(theme.accent))),
        Some(Trend::Worsening) => drop(ui.label(small(message!("trend-worsening")))),
        Some(Trend::Steady) | None => {}
    }
}

fn habit(ui: &mut Ui, scene: &mut Scene, concept: Concept, cost: Cost, is_first: bool) {
    let (theme, example) = (scene.theme, scene.app.feature::<HabitsPage>().example(concept));
    ui.horizontal_top(|ui| {
        let (_, rect) = ui.allocate_space(vec2(PICTURE_SIDE, PICTURE_SIDE));
        if let Some(example) = example {
            let position = example.position.advance(example.played.square);
            paint_thumbnail(ui.painter(), rect, position, example.squares(), theme.lit, theme);
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.label(RichText::new(concept.phrase()).font(bold(17.0)));
            ui.label(small(concept.idea()));
            trend(ui, theme, cost.trend);
        });
    });
    ui.horizontal_wrapped(|ui| {
        let practise = if is_first {
            primary(ui, theme, message!("habits-practise"))
        } else {
            ui.button(message!("habits-practise"))
        };
        scene.on(practise, Study(Programme::Theme(concept)));
        scene.on(ui.button(message!("habits-example")), HabitsCommand::ShowExample(concept));
    });
}
