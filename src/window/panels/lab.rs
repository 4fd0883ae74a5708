//! The Lab tab: what each idea of the search is worth here, and the classic evaluation term by term.

use egui::{Align, Layout as Flow, RichText, ScrollArea, Ui};
use indicatif::HumanCount;

use super::widgets::{caption, primary};
use super::{Scene, players};
use crate::app::{Command, Lab, LabCommand, TrialState};
use crate::eval::{Classic, DISC};
use crate::lab::trial::Trial;
use crate::window::theme::bold;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    players::strip(ui, scene);
    if scene.app.is_paused() {
        scene.on(
            primary(ui, scene.theme, "Paused: play from here").on_hover_text("Space"),
            Command::PlayFromHere,
        );
    }
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        ui.set_width(ui.available_width() - 6.0);
        ui.spacing_mut().item_spacing.y = 6.0;
        controls(ui, scene);
        results(ui, scene, scene.app.lab());
        ui.separator();
        evaluation(ui, scene);
    });
}

fn controls(ui: &mut Ui, scene: &mut Scene) {
    let lab = scene.app.lab();
    let mut trial = lab.chosen;
    ui.label(RichText::new("Search this position").font(bold(16.0)));
    ui.horizontal(|ui| {
        let label = ui.label(format!("Depth {}", trial.depth));
        ui.spacing_mut().slider_width = ui.available_width() - if trial.depth < 10 { 12.0 } else { 4.0 };
        ui.add(egui::Slider::new(&mut trial.depth, 1..=14).show_value(false).step_by(1.0))
            .labelled_by(label.id);
    });
    ui.horizontal_wrapped(|ui| {
        ui.checkbox(&mut trial.pruning, "Pruning")
            .on_hover_text("Alpha-beta. Without it, this is plain minimax");
        ui.checkbox(&mut trial.ordering, "Ordering")
            .on_hover_text("Likely better moves first, found by shallower searches");
        ui.checkbox(&mut trial.table, "Table")
            .on_hover_text("Remembers positions that were already searched");
    });
    if trial != lab.chosen {
        scene.send(Command::Lab(LabCommand::Choose(trial)));
    }
    ui.horizontal_wrapped(|ui| {
        scene.on(primary(ui, scene.theme, "Compare all"), Command::Lab(LabCommand::CompareAll));
        scene.on(
            ui.button("Run").on_hover_text("Add a row with these settings"),
            Command::Lab(LabCommand::Run),
        );
        scene.on(
            ui.add_enabled(lab.running().is_some(), egui::Button::new("Cancel")),
            Command::Lab(LabCommand::Cancel),
        );
    });
}

/// One line of a table: a name, and figures set to the right in columns of the given widths.
fn row(ui: &mut Ui, name: RichText, figures: impl IntoIterator<Item = (RichText, f32)>) {
    ui.allocate_ui_with_layout(
        egui::vec2(ui.available_width(), 16.0),
        Flow::right_to_left(Align::Center),
        |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for (figure, width) in figures.into_iter().collect::<Vec<_>>().into_iter().rev() {
                let used = ui.label(figure.size(13.0)).rect.width();
                ui.add_space((width - used).max(6.0));
            }
            ui.with_layout(Flow::left_to_right(Align::Center), |ui| {
                ui.add(egui::Label::new(name.size(13.0)).truncate())
            });
        },
    );
}

fn describe(trial: Trial) -> String {
    let ideas = [(trial.pruning, "pruning"), (trial.ordering, "ordering"), (trial.table, "table")];
    let used: Vec<_> = ideas.into_iter().filter_map(|(on, name)| on.then_some(name)).collect();
    format!(
        "Depth {}, {}",
        trial.depth,
        if used.is_empty() { "plain minimax".to_owned() } else { used.join(", ") }
    )
}

fn results(ui: &mut Ui, scene: &Scene, lab: &Lab) {
    const WIDTHS: [f32; 3] = [84.0, 72.0, 48.0];
    if lab.rows.is_empty() {
        return;
    } else if lab.position != scene.app.game().position() {
        caption(ui, "Measured on another position than the one shown:");
    }
    row(
        ui,
        RichText::new("Best").weak(),
        ["Nodes", "Time", "Hits"].map(|name| RichText::new(name).weak()).into_iter().zip(WIDTHS),
    );
    for &(trial, state) in &lab.rows {
        ui.label(RichText::new(describe(trial)).font(bold(13.0)));
        ui.add_space(-6.0);
        match state {
            TrialState::Pending => row(ui, RichText::new("Searching…").weak(), []),
            TrialState::Cancelled => row(ui, RichText::new("Cancelled").weak(), []),
            TrialState::Done(found) => {
                let best = found
                    .best
                    .map_or("none".to_owned(), |action| format!("{action} {:+}", found.score.hundredths()));
                let hits =
                    found.stats.hit_rate().map_or("-".to_owned(), |rate| format!("{:.0}%", 100.0 * rate));
                let figures =
                    [HumanCount(found.stats.nodes).to_string(), format!("{:.1?}", found.time), hits];
                row(ui, best.into(), figures.map(RichText::new).into_iter().zip(WIDTHS));
            }
        }
    }
}

fn evaluation(ui: &mut Ui, scene: &Scene) {
    let position = scene.app.game().position();
    ui.label(RichText::new(format!("Classic evaluation, for {}", position.side_to_move())).font(bold(16.0)));
    let terms = Classic::tuned().terms(position.board());
    // The disc count replaces the other three when the game is over.
    let (estimate, discs) =
        if position.is_over() { (0, DISC * position.final_margin(position.side_to_move())) } else { (1, 0) };
    let lines = [
        ("Mobility", estimate * terms.mobility),
        ("Square weights", estimate * terms.squares),
        ("Beside an empty corner", estimate * terms.corner_neighbours),
        ("Disc count, at the end only", discs),
    ];
    for (name, value) in lines {
        row(ui, name.into(), [(format!("{value:+}").into(), 60.0)]);
    }
    let total: i32 = lines.iter().map(|(_, value)| value).sum();
    row(
        ui,
        RichText::new("Total").font(bold(13.0)),
        [(RichText::new(format!("{total:+}")).font(bold(13.0)), 60.0)],
    );
    caption(
        ui,
        "The board shows what a disc is worth on each square, with the penalty beside empty corners.",
    );
}
