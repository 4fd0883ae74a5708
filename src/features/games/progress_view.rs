//! The rating over time, and the results by colour and by opponent.

use egui::{Align2, FontId, Rect, RichText, Role, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::entries::{Results, Tally};
use crate::board::Color;
use crate::game::Outcome;
use crate::player::RatingHistory;
use crate::ui::list::paint_text;
use crate::ui::theme::{Theme, bold};
use crate::ui::widgets::caption;
use crate::words::message;

const GRAPH_HEIGHT: f32 = 120.0;
/// The room for the graph's labels.
const AXIS_WIDTH: f32 = 38.0;
const TALLY_HEIGHT: f32 = 22.0;
const BEST_FIRST: [Outcome; 3] = [Outcome::Win, Outcome::Draw, Outcome::Loss];

pub(super) fn show_progress(ui: &mut Ui, theme: Theme, ratings: &RatingHistory, results: &Results) {
    let games = ratings.games();
    if games == 0 {
        ui.label(RichText::new(message!("progress-no-rating")).font(bold(18.0)));
        caption(ui, message!("progress-how"));
    } else {
        ui.label(RichText::new(message!("progress-rating", rating = ratings.shown())).font(bold(18.0)));
        ui.add_space(-6.0);
        let settling = ratings.is_provisional().then(|| message!("progress-settling"));
        caption(ui, message!("progress-games", games).then(settling));
        graph(ui, theme, ratings.all());
    }
    if results.by_opponent.is_empty() {
        return;
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.add_space(4.0);
    heading(ui, theme);
    for side in Color::BOTH {
        tally(ui, theme, &message!("progress-as", side).to_string(), results.by_colour[side]);
    }
    ui.add_space(10.0);
    let list = egui::ScrollArea::vertical().id_salt("opponents").auto_shrink(false).min_scrolled_height(0.0);
    list.show_rows(ui, TALLY_HEIGHT, results.by_opponent.len(), |ui, visible| {
        results.by_opponent[visible].iter().for_each(|(name, counts)| tally(ui, theme, name, *counts))
    });
}

fn graph(ui: &mut Ui, theme: Theme, history: &[u32]) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), GRAPH_HEIGHT), Sense::hover());
    let (lowest, highest) =
        history.iter().fold((u32::MAX, 0), |(low, high), &at| (low.min(at), high.max(at)));
    response
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, message!("spoken-ratings", lowest, highest)));
    let (bottom, top) = (lowest / 100 * 100, (highest / 100 + 1) * 100);
    let (plot, painter, last) =
        (rect.with_min_x(rect.left() + AXIS_WIDTH).shrink2(vec2(5.0, 8.0)), ui.painter(), history.len() - 1);
    let height =
        |rating: u32| plot.bottom() - plot.height() * (rating - bottom) as f32 / (top - bottom) as f32;
    let point =
        |game: usize| pos2(plot.left() + plot.width() * game as f32 / last as f32, height(history[game]));
    for rating in [bottom, (bottom + top) / 2, top] {
        painter.hline(plot.x_range(), height(rating), Stroke::new(1.0, theme.hovered));
        let at = pos2(plot.left() - 6.0, height(rating));
        painter.text(at, Align2::RIGHT_CENTER, rating, FontId::proportional(12.0), theme.faint);
    }
    // A point to every few pixels is all that can be seen of thousands.
    let shown = (0..last).step_by((3 * last).div_ceil(plot.width().max(1.0) as usize)).chain([last]);
    painter.add(Shape::line(shown.map(point).collect(), Stroke::new(2.0, theme.accent)));
    let pointed =
        response.hover_pos().map(|at| ((at.x - plot.left()) / plot.width() * last as f32).round() as usize);
    let game = pointed.unwrap_or(last).min(last);
    painter.circle_filled(point(game), 4.0, theme.accent);
    response.on_hover_text_at_pointer(message!("progress-point", game, rating = history[game]));
}

/// Where the count of the first, second or third outcome ends.
fn count_edge(line: Rect, index: usize) -> f32 {
    line.right() - 8.0 - 44.0 * (2 - index) as f32
}

fn heading(ui: &mut Ui, theme: Theme) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), TALLY_HEIGHT), Sense::hover());
    let names = [message!("progress-won"), message!("progress-drawn"), message!("progress-lost")];
    for (index, (name, outcome)) in names.into_iter().zip(BEST_FIRST).enumerate() {
        let at = pos2(count_edge(rect, index), rect.center().y);
        ui.painter().text(at, Align2::RIGHT_CENTER, name, FontId::proportional(12.0), theme.outcome(outcome));
    }
}

fn tally(ui: &mut Ui, theme: Theme, name: &str, tally: Tally) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), TALLY_HEIGHT), Sense::hover());
    let [won, drawn, lost] = BEST_FIRST.map(|outcome| tally.of(outcome));
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Label, true, message!("spoken-tally", name, won, drawn, lost))
    });
    let (room, font) = (count_edge(rect, 0) - 40.0 - rect.left(), FontId::proportional(14.0));
    paint_text(ui, rect.left_center(), 0.6 * room, name, font.clone(), theme.text);
    let mut left = rect.left() + 0.6 * room;
    for (index, outcome) in BEST_FIRST.into_iter().enumerate() {
        let width = 0.4 * room * tally.of(outcome) as f32 / tally.games().max(1) as f32;
        let part = Rect::from_min_size(pos2(left, rect.center().y - 4.0), vec2(width, 8.0));
        ui.painter().rect_filled(part, 0, theme.outcome(outcome));
        left += width;
        let at = pos2(count_edge(rect, index), rect.center().y);
        ui.painter().text(at, Align2::RIGHT_CENTER, tally.of(outcome), font.clone(), theme.text);
    }
}
