//! What the signs on the board mean, for just those that are there.

use egui::{
    Align2, FontId, Painter, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use crate::ui::scene::Scene;
use crate::ui::theme::{Theme, bold};
use crate::words::message;

#[derive(Clone, Copy)]
enum Sign {
    Score,
    Cross,
    Ring,
    Brackets,
    Arrow,
    Ghost,
    Diamond,
}

pub(crate) fn show_legend(ui: &mut Ui, scene: &Scene) {
    let (view, theme) = (scene.board, scene.theme);
    let entries = [
        (!view.scores.is_empty())
            .then(|| (Sign::Score, message!("legend-scores", side = view.position.side_to_move()))),
        view.blamed.map(|_| (Sign::Cross, message!("legend-played"))),
        view.ring.map(|_| (Sign::Ring, message!("legend-best"))),
        (!view.lit.is_empty()).then(|| (Sign::Brackets, message!("legend-reason"))),
        view.arrow.map(|_| (Sign::Arrow, message!("legend-arrow"))),
        (!view.ghosts.is_empty()).then(|| (Sign::Ghost, message!("legend-line"))),
        (!view.stable.is_empty()).then(|| (Sign::Diamond, message!("legend-stable"))),
    ];
    let row = egui::Layout::left_to_right(egui::Align::Min).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), row, |ui| {
        ui.spacing_mut().item_spacing = vec2(10.0, 0.0);
        for (sign, name) in entries.into_iter().flatten() {
            let text = ui.painter().layout(
                name.to_string(),
                FontId::proportional(13.0),
                theme.faint,
                ui.max_rect().width() - 22.0,
            );
            let (rect, response) = ui.allocate_exact_size(text.size() + vec2(22.0, 2.0), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
            sign.paint(ui.painter(), rect.min + vec2(8.0, 10.0), theme);
            ui.painter().galley(rect.min + vec2(21.0, 1.0), text, theme.faint);
        }
    });
}

/// Marks the move that is being explained.
pub(crate) fn paint_cross(painter: &Painter, centre: Pos2, radius: f32, theme: Theme) {
    painter.circle(centre, radius, theme.last_move, Stroke::new(1.0, egui::Color32::WHITE));
    for arm in [vec2(1.0, 1.0), vec2(1.0, -1.0)].map(|arm| 0.42 * radius * arm) {
        painter.line_segment([centre - arm, centre + arm], Stroke::new(0.24 * radius, egui::Color32::WHITE));
    }
}

/// It has a dark outline, so that it shows on either colour of disc.
pub(crate) fn paint_arrow(painter: &Painter, from: Pos2, tip: Pos2, width: f32, theme: Theme) {
    let way = (tip - from).normalized() * width;
    let (neck, outline) = (tip - 3.0 * way, theme.discs.black);
    painter.line_segment([from, neck], Stroke::new(width + 2.0, outline));
    painter.circle(from, 0.9 * width, theme.lit, Stroke::new(1.0, outline));
    painter.add(egui::Shape::convex_polygon(
        vec![tip, neck + 1.9 * way.rot90(), neck - 1.9 * way.rot90()],
        theme.lit,
        Stroke::new(1.0, outline),
    ));
    painter.line_segment([from, neck + way], Stroke::new(width, theme.lit));
}

impl Sign {
    fn paint(self, painter: &Painter, centre: Pos2, theme: Theme) {
        let cell = Rect::from_center_size(centre, Vec2::splat(17.0));
        painter.rect_filled(cell, 3, theme.felt);
        let letter = |text: &str, color| painter.text(centre, Align2::CENTER_CENTER, text, bold(11.0), color);
        match self {
            Sign::Score => drop(letter("+2", egui::Color32::WHITE)),
            Sign::Cross => paint_cross(painter, centre, 6.5, theme),
            Sign::Ring => drop(painter.circle_stroke(centre, 5.5, Stroke::new(1.8, theme.hint))),
            Sign::Brackets => drop(painter.rect_stroke(
                cell.shrink(2.0),
                0,
                Stroke::new(1.8, theme.lit),
                StrokeKind::Inside,
            )),
            Sign::Arrow => paint_arrow(painter, centre - vec2(6.0, 0.0), centre + vec2(7.0, 0.0), 2.2, theme),
            Sign::Ghost => {
                painter.circle_filled(centre, 7.0, theme.discs.white.gamma_multiply(0.7));
                letter("1", theme.discs.black);
            }
            Sign::Diamond => {
                let corners =
                    [(0.0, -6.0), (6.0, 0.0), (0.0, 6.0), (-6.0, 0.0)].map(|(x, y)| centre + vec2(x, y));
                painter.add(egui::Shape::closed_line(corners.to_vec(), Stroke::new(1.8, theme.stable)));
            }
        }
    }
}
