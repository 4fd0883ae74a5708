//! The ladder of opponents, drawn as stairs to climb.

use egui::accesskit::Role;
use egui::{Align2, FontId, Rect, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use crate::player::{Seat, ladder};
use crate::ui::emblem::paint_emblem;
use crate::ui::icons::Icon;
use crate::ui::scene::Scene;
use crate::ui::widgets::fitted;
use crate::words::{Phrase, message};

const NARROWEST_STEP: f32 = 44.0;
/// The room on a step for its opponent, and above the highest for the flag.
const HEADROOM: f32 = 44.0;
const FLAG_ROOM: f32 = 14.0;
const TREAD: f32 = 20.0;

/// Returns the opponent that was pressed. Where there is no room for one flight, the stairs turn back on a landing.
pub(super) fn show_ladder(ui: &mut Ui, scene: &Scene, chosen: &Seat) -> Option<Seat> {
    let (shared, theme, count) = (scene.app.shared(), scene.theme, ladder().count());
    let flights = if ui.available_width() >= NARROWEST_STEP * count as f32 { 1 } else { 2 };
    let (per_flight, rise) = (count.div_ceil(flights), if flights == 1 { 11.0 } else { 7.0 });
    let flight_height = rise * (per_flight - 1) as f32 + TREAD + HEADROOM;
    let size = vec2(ui.available_width(), flights as f32 * flight_height + FLAG_ROOM);
    let (area, width, next) =
        (ui.allocate_exact_size(size, Sense::hover()).0, size.x / per_flight as f32, shared.next_rung());
    let mut pressed = None;
    for (index, rung) in ladder().enumerate() {
        let (flight, step) = (index / per_flight, index % per_flight);
        let column = if flight == 0 { step } else { per_flight - 1 - step };
        let floor = area.bottom() - flight as f32 * flight_height;
        let corner = pos2(area.left() + column as f32 * width, floor - TREAD - rise * step as f32);
        let tread = Rect::from_min_size(corner, vec2(width, TREAD));
        let (is_beaten, is_next) = (shared.first_win_against(&rung).is_some(), rung == next);
        let (seat, rect) = (Seat::Computer(rung), tread.with_min_y(tread.top() - HEADROOM));
        let response = ui.interact(rect, ui.make_persistent_id(index), Sense::click());
        let notes = [is_beaten.then(|| message!("card-beaten")), is_next.then(|| message!("card-next"))];
        let name =
            notes.into_iter().flatten().fold(seat.phrase(), |first, second| message!("and", first, second));
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, seat == *chosen, &name));

        let painter = ui.painter();
        let stone = if is_beaten { theme.hovered.lerp_to_gamma(theme.accent, 0.3) } else { theme.hovered };
        let base = if flight == 0 { tread.with_max_y(floor) } else { tread };
        painter.rect_filled(base.shrink2(vec2(1.0, 0.0)), 3, stone.lerp_to_gamma(theme.panel, 0.35));
        painter.hline(
            tread.x_range().shrink(1.0),
            tread.top(),
            Stroke::new(2.0, if is_beaten { theme.accent } else { theme.faint }),
        );
        if seat == *chosen || response.hovered() || response.has_focus() {
            let color = if response.has_focus() || seat != *chosen { theme.text } else { theme.accent };
            painter.rect_stroke(
                rect,
                8,
                Stroke::new(if seat == *chosen { 2.5 } else { 1.0 }, color),
                egui::StrokeKind::Inside,
            );
        }
        paint_emblem(painter, tread.center_top() - vec2(0.0, 19.0), &seat, theme);
        let text = seat.phrase().to_string();
        painter.text(
            tread.center() - vec2(0.0, 1.0),
            Align2::CENTER_CENTER,
            &text,
            fitted(painter, &text, FontId::proportional(11.5), width - 6.0),
            theme.text,
        );
        if is_beaten {
            let badge = rect.right_top() + vec2(-8.0, 9.0);
            painter.circle_filled(badge, 7.0, theme.accent);
            Icon::Tick.paint_scaled(painter, badge, theme.panel, 0.7);
        } else if is_next {
            Icon::Flag.paint_scaled(painter, rect.center_top() - vec2(-2.0, 7.0), theme.gold, 0.75);
        }
        pressed = response.on_hover_text(name).clicked().then_some(seat).or(pressed);
    }
    pressed
}
