//! The Lab page: what each idea of the search is worth here, and the classic evaluation term by term.

use egui::{Align, Layout as Flow, RichText, ScrollArea, Ui};
use indicatif::HumanCount;

use super::{header, players};
use crate::app::{Input, Lab, LabCommand, Page, TrialState};
use crate::eval::{Classic, DISC};
use crate::lab::trial::Trial;
use crate::window::scene::Scene;
use crate::window::theme::bold;
use crate::window::widgets::{caption, primary};
use crate::words::{Message, message};

pub(super) fn show(ui: &mut Ui, scene: &mut Scene) {
    let activities = scene.app.activities();
    header::show(ui, scene);
    players::strip(ui, scene);
    if activities.board_page() == Page::Play && activities.play.is_paused() {
        let resume = primary(ui, scene.theme, message!("lab-paused")).on_hover_text(message!("key-space"));
        scene.on(resume, Input::PlayFromHere);
    }
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        ui.set_width(ui.available_width() - 6.0);
        ui.spacing_mut().item_spacing.y = 6.0;
        controls(ui, scene);
        results(ui, scene, &activities.lab);
        ui.separator();
        evaluation(ui, scene);
    });
}

fn controls(ui: &mut Ui, scene: &mut Scene) {
    let lab = &scene.app.activities().lab;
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
        ui.checkbox(&mut trial.table, message!("lab-table")).on_hover_text(message!("lab-table-tip"));
    });
    if trial != lab.chosen {
        scene.send(LabCommand::Choose(trial));
    }
    ui.horizontal_wrapped(|ui| {
        scene.on(primary(ui, scene.theme, message!("lab-compare")), LabCommand::CompareAll);
        scene.on(ui.button(message!("lab-run")).on_hover_text(message!("lab-run-tip")), LabCommand::Run);
        scene.on(
            ui.add_enabled(lab.running().is_some(), egui::Button::new(message!("cancel"))),
            LabCommand::Cancel,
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

fn describe(trial: Trial) -> Message {
    let ideas = [
        (trial.pruning, message!("lab-with-pruning")),
        (trial.ordering, message!("lab-with-ordering")),
        (trial.table, message!("lab-with-table")),
    ];
    let used = ideas.into_iter().filter_map(|(on, name)| on.then_some(name));
    let ideas = used.reduce(|first, second| message!("and", first, second));
    message!("lab-trial", depth = trial.depth, ideas = ideas.unwrap_or(message!("lab-minimax")))
}

fn results(ui: &mut Ui, scene: &Scene, lab: &Lab) {
    const WIDTHS: [f32; 3] = [84.0, 72.0, 48.0];
    if lab.rows.is_empty() {
        return;
    } else if lab.position != scene.board.position {
        caption(ui, message!("lab-other-position"));
    }
    row(
        ui,
        RichText::new(message!("lab-best")).weak(),
        [message!("lab-nodes"), message!("lab-time"), message!("lab-hits")]
            .map(|name| RichText::new(name).weak())
            .into_iter()
            .zip(WIDTHS),
    );
    for &(trial, state) in &lab.rows {
        ui.label(RichText::new(describe(trial)).font(bold(13.0)));
        ui.add_space(-6.0);
        match state {
            TrialState::Pending => row(ui, RichText::new(message!("lab-searching")).weak(), []),
            TrialState::Cancelled => row(ui, RichText::new(message!("lab-cancelled")).weak(), []),
            TrialState::Done(found) => {
                let best = found.best.map_or(message!("lab-no-move").into(), |action| {
                    format!("{action} {:+}", found.score.hundredths())
                });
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
    let position = scene.board.position;
    ui.label(RichText::new(message!("lab-evaluation", side = position.side_to_move())).font(bold(16.0)));
    let terms = Classic::tuned().terms(position.board());
    // The disc count replaces the other three when the game is over.
    let (estimate, discs) =
        if position.is_over() { (0, DISC * position.final_margin(position.side_to_move())) } else { (1, 0) };
    let lines = [
        (message!("lab-mobility"), estimate * terms.mobility),
        (message!("lab-squares"), estimate * terms.squares),
        (message!("lab-corner-neighbours"), estimate * terms.corner_neighbours),
        (message!("lab-discs"), discs),
    ];
    let total: i32 = lines.iter().map(|(_, value)| value).sum();
    for (name, value) in lines {
        row(ui, name.into(), [(format!("{value:+}").into(), 60.0)]);
    }
    row(
        ui,
        RichText::new(message!("lab-total")).font(bold(13.0)),
        [(RichText::new(format!("{total:+}")).font(bold(13.0)), 60.0)],
    );
    caption(ui, message!("lab-heat"));
}
