//! A row of marks, one for each item of a lesson or a round.

use egui::{Rect, Stroke, Ui, vec2};

use crate::ui::theme::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pip {
    Right,
    /// It is done, and was not right at the first try or is not scored.
    Done,
    Current,
    Ahead,
}

/// Each kind has a shape of its own: a full bar, a thin one, an outline, and a faint line.
pub(crate) fn paint_pips(ui: &Ui, area: Rect, pips: &[Pip], theme: Theme) {
    let step = area.width() / pips.len().max(1) as f32;
    for (index, pip) in pips.iter().enumerate() {
        let bar = Rect::from_min_size(
            area.min + vec2(index as f32 * step, 0.0),
            vec2(step - (step / 8.0).min(4.0), area.height()),
        );
        match pip {
            Pip::Right => ui.painter().rect_filled(bar, 3, theme.accent),
            Pip::Done => ui.painter().rect_filled(bar.shrink2(vec2(0.0, 1.5)), 2, theme.faint),
            Pip::Current => {
                ui.painter().rect_stroke(bar, 3, Stroke::new(1.2, theme.text), egui::StrokeKind::Inside)
            }
            Pip::Ahead => ui.painter().rect_filled(bar.shrink2(vec2(0.0, 2.0)), 1, theme.hovered),
        };
    }
}
