//! A small board with some squares marked.

use egui::{Color32, Painter, Rect, Stroke, StrokeKind, vec2};

use crate::board::{Position, Square, Squares};
use crate::ui::theme::Theme;

pub(crate) fn paint_thumbnail(
    painter: &Painter,
    rect: Rect,
    position: Position,
    marked: Squares,
    color: Color32,
    theme: Theme,
) {
    let side = rect.width() / 8.0;
    let cell = |square: Square| {
        Rect::from_min_size(
            rect.min + side * vec2(square.column().into(), square.row().into()),
            vec2(side, side),
        )
    };
    painter.rect_filled(rect, 3, theme.felt);
    for square in Square::all() {
        if let Some(disc) = position.disc_at(square) {
            painter.circle_filled(cell(square).center(), 0.42 * side, theme.discs[disc]);
        }
    }
    for square in marked {
        painter.rect_stroke(cell(square), 1, Stroke::new(1.5, color), StrokeKind::Outside);
    }
}
