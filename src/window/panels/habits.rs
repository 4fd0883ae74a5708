//! The Habits page: where in a game the user loses discs, to which ideas, and whether that is changing.

use egui::{Align, Layout as Flow, ProgressBar, RichText, ScrollArea, Ui, vec2};

use crate::app::{Command, HabitsCommand, Page, Standing};
use crate::review::{Concept, Cost, Habits, Trend};
use crate::window::scene::Scene;
use crate::window::theme::{Theme, bold};
use crate::window::widgets::{caption, card, on_card};
use crate::words::{Phrase, message};

const WIDEST: f32 = 860.0;
const PICTURE_SIDE: f32 = 104.0;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    ui.set_max_width(ui.available_width().min(WIDEST));
    ui.horizontal(|ui| {
        ui.heading(message!("habits"));
        ui.with_layout(Flow::right_to_left(Align::Center), |ui| {
            scene.on(ui.button(RichText::new(message!("habits-back")).size(14.0)), Command::Show(Page::Games))
        });
    });
    match scene.app.activities().habits.standing() {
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
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| figures(ui, scene, &habits));
        }
    }
}

fn figures(ui: &mut Ui, scene: &mut Scene, habits: &Habits) {
    let theme = scene.theme;
    ui.set_width(ui.available_width() - 10.0);
    caption(ui, message!("habits-basis", count = habits.games));
    ui.label(RichText::new(message!("habits-phases")).font(bold(17.0)));
    let most = habits.phases.iter().map(|(_, cost)| cost.discs_a_game).fold(1.0, f64::max);
    ui.columns(habits.phases.len(), |columns| {
        for (ui, (phase, cost)) in columns.iter_mut().zip(habits.phases) {
            card(theme).show(ui, |ui| {
                on_card(ui, theme);
                ui.spacing_mut().item_spacing.y = 4.0;
                ui.label(RichText::new(phase.phrase()).font(bold(15.0)));
                ui.label(RichText::new(discs(cost)).size(14.0));
                ui.add(
                    ProgressBar::new((cost.discs_a_game / most) as f32).desired_height(6.0).fill(theme.lit),
                );
                trend(ui, theme, cost.trend);
            });
        }
    });
    ui.label(RichText::new(message!("habits-concepts")).font(bold(17.0)));
    if habits.concepts.is_empty() {
        caption(ui, message!("guide-no-moments"));
    }
    habits.concepts.iter().for_each(|&(concept, cost)| habit(ui, scene, concept, cost));
}

fn discs(cost: Cost) -> String {
    message!("habits-discs", discs = format!("{:.1}", cost.discs_a_game)).into()
}

fn trend(ui: &mut Ui, theme: Theme, trend: Option<Trend>) {
    let (text, color) = match trend {
        Some(Trend::Improving) => (message!("trend-improving"), theme.accent),
        Some(Trend::Steady) => (message!("trend-steady"), theme.faint),
        Some(Trend::Worsening) => (message!("trend-worsening"), theme.error()),
        None => (message!("trend-unknown"), theme.faint),
    };
    ui.label(RichText::new(text).size(14.0).color(color)).on_hover_text(message!("trend-tip"));
}

fn habit(ui: &mut Ui, scene: &mut Scene, concept: Concept, cost: Cost) {
    let (theme, example) = (scene.theme, scene.app.activities().habits.example(concept));
    card(theme).show(ui, |ui| {
        on_card(ui, theme);
        ui.horizontal_top(|ui| {
            let (_, rect) = ui.allocate_space(vec2(PICTURE_SIDE, PICTURE_SIDE));
            if let Some(example) = example {
                let position = example.position.advance(example.played.square);
                super::picture::paint(ui.painter(), rect, position, example.squares(), theme.lit, theme);
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.horizontal_wrapped(|ui| {
                    ui.label(RichText::new(concept.phrase()).font(bold(16.0)));
                    ui.label(RichText::new(discs(cost)).size(14.0));
                    trend(ui, theme, cost.trend);
                });
                caption(ui, concept.idea());
                let button = ui.button(RichText::new(message!("habits-example")).size(14.0));
                scene.on(button, HabitsCommand::ShowExample(concept));
            });
        });
    });
}
