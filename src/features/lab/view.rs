//! The Lab page: what each idea of the search is worth here, and the way to its tree and to the weights.

use std::time::Duration;

use egui::{Align, Layout as Flow, RichText, ScrollArea, Ui};

use super::state::{Lab, LabCommand, TrialState};
use super::weights_view::show_weights;
use crate::app::Input;
use crate::features::common::turn::show_turn_strip;
use crate::review::Mark;
use crate::trial::{Cache, Measurement, Trial};
use crate::ui::scene::Scene;
use crate::ui::theme::bold;
use crate::ui::widgets::{caption, primary};
use crate::words::{Grouped, Message, message};

/// The room beside the longest bar.
const TIME_WIDTH: f32 = 96.0;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    if !scene.is_upright {
        show_turn_strip(ui, scene);
    }
    if scene.board.is_paused {
        let resume = ui.button(message!("lab-paused")).on_hover_text(message!("key-space"));
        scene.on(resume, Input::PlayFromHere);
    }
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        ui.set_width(ui.available_width() - 6.0);
        ui.spacing_mut().item_spacing.y = 6.0;
        controls(ui, scene);
        results(ui, scene, scene.app.feature());
        ui.separator();
        show_weights(ui, scene);
    });
}

fn controls(ui: &mut Ui, scene: &mut Scene) {
    let lab = scene.app.feature::<Lab>();
    let mut trial = lab.chosen;
    ui.label(RichText::new(message!("lab-title")).font(bold(16.0)));
    ui.horizontal(|ui| {
        let label = ui.label(message!("lab-depth", depth = trial.depth));
        ui.spacing_mut().slider_width = ui.available_width() - if trial.depth < 10 { 12.0 } else { 4.0 };
        ui.add(egui::Slider::new(&mut trial.depth, 1..=14).show_value(false).step_by(1.0))
            .labelled_by(label.id);
    });
    ui.horizontal_wrapped(|ui| {
        ui.checkbox(&mut trial.pruning, message!("lab-pruning")).on_hover_text(message!("lab-pruning-tip"));
        ui.checkbox(&mut trial.ordering, message!("lab-ordering"))
            .on_hover_text(message!("lab-ordering-tip"));
        for (cache, name, tip) in [
            (Cache::Table, message!("lab-table"), message!("lab-table-tip")),
            (Cache::GrowingMap, message!("lab-growing-map"), message!("lab-growing-map-tip")),
        ] {
            let mut on = trial.cache == Some(cache);
            if ui.checkbox(&mut on, name).on_hover_text(tip).changed() {
                trial.cache = on.then_some(cache);
            }
        }
    });
    if trial != lab.chosen {
        scene.send(LabCommand::Choose(trial));
    }
    ui.horizontal_wrapped(|ui| {
        scene.on(primary(ui, scene.theme, message!("lab-compare")), LabCommand::CompareAll);
        scene.on(ui.button(message!("lab-run")).on_hover_text(message!("lab-run-tip")), LabCommand::Run);
        if lab.running().is_some() {
            scene.on(ui.button(message!("cancel")), LabCommand::Cancel);
        } else {
            scene.on(
                ui.button(message!("lab-tree")).on_hover_text(message!("lab-tree-tip")),
                LabCommand::DrawTree,
            );
        }
    });
}

fn describe(trial: Trial) -> Message {
    let ideas = [
        (trial.pruning, message!("lab-with-pruning")),
        (trial.ordering, message!("lab-with-ordering")),
        (trial.cache == Some(Cache::Table), message!("lab-with-table")),
        (trial.cache == Some(Cache::GrowingMap), message!("lab-with-growing-map")),
    ];
    let used = ideas.into_iter().filter_map(|(on, name)| on.then_some(name));
    let ideas = used.reduce(|first, second| message!("and", first, second));
    message!("lab-trial", depth = trial.depth, ideas = ideas.unwrap_or(message!("lab-minimax")))
}

/// A bar for each trial, as long as its time.
fn results(ui: &mut Ui, scene: &mut Scene, lab: &Lab) {
    if !lab.rows.is_empty() && lab.position != scene.board.position {
        caption(ui, message!("lab-other-position"));
    }
    let time = |(_, state): &(Trial, TrialState)| {
        if let TrialState::Done(found) = state { Some(found.time) } else { None }
    };
    let (longest, mut has_asked) = (lab.rows.iter().filter_map(time).max().unwrap_or_default(), false);
    for &(trial, state) in &lab.rows {
        ui.label(RichText::new(describe(trial)).font(bold(13.0)));
        ui.add_space(-4.0);
        match state {
            TrialState::Pending => drop(caption(ui, message!("lab-searching"))),
            TrialState::Cancelled => drop(caption(ui, message!("lab-cancelled"))),
            TrialState::Held(minutes) => {
                ui.label(RichText::new(warning(minutes)).size(13.0).color(scene.theme.mark(Mark::Mistake)));
                if !std::mem::replace(&mut has_asked, true) {
                    scene.on(
                        ui.button(RichText::new(message!("lab-run-anyway")).size(13.0)),
                        LabCommand::RunAnyway,
                    );
                }
            }
            TrialState::Done(found) => measurement(ui, scene, found, longest),
        }
    }
}

fn warning(minutes: u64) -> Message {
    match minutes {
        ..120 => message!("lab-takes-minutes", count = minutes),
        120..2880 => message!("lab-takes-hours", count = minutes / 60),
        _ => message!("lab-takes-days"),
    }
}

fn measurement(ui: &mut Ui, scene: &Scene, found: Measurement, longest: Duration) {
    let time = message!("lab-milliseconds", time = format!("{:.2}", 1000.0 * found.time.as_secs_f64()));
    ui.allocate_ui_with_layout(
        egui::vec2(ui.available_width(), 14.0),
        Flow::left_to_right(Align::Center),
        |ui| {
            let share = found.time.div_duration_f32(longest.max(Duration::from_nanos(1)));
            let size = egui::vec2((share * (ui.available_width() - TIME_WIDTH)).max(2.0), 10.0);
            let (bar, _) = ui.allocate_exact_size(size, egui::Sense::hover());
            ui.painter().rect_filled(bar, 2, scene.theme.accent);
            ui.label(RichText::new(time).size(13.0));
        },
    );
    ui.add_space(-4.0);
    let (nodes, score) = (Grouped(found.stats.nodes), format!("{:.2}", found.score));
    let best = found
        .best
        .map_or(message!("lab-no-move"), |action| message!("lab-best", square = action.to_string(), score));
    let hits =
        found.stats.hit_rate().map(|rate| message!("lab-hits", percent = (100.0 * rate).round() as u32));
    let figures = [message!("lab-nodes", nodes)].into_iter().chain(hits);
    caption(ui, figures.fold(best, |first, second| message!("and", first, second)));
}
