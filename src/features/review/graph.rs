//! The graph of the advantage. Black's lead is above the line, and White's below.

use egui::{
    Align2, Color32, FontId, Mesh, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2,
};

use crate::app::{Go, Input};
use crate::board::Color;
use crate::review::Judgement;
use crate::ui::scene::Scene;
use crate::words::{Message, message};

/// The lead that fills half of the height. Small leads decide games, so they get the most room.
const HALF_HEIGHT_DISCS: f32 = 9.0;
/// From this height there is room for a scale.
const RULED_HEIGHT: f32 = 130.0;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene, height: f32) {
    let (verdicts, theme) = (scene.verdicts(), scene.theme);
    let (game, line) = (&scene.open().game, scene.open().main_line());
    let (frame, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, message!("graph")));
    let (painter, rect) = (ui.painter(), frame.shrink2(vec2(7.0, 3.0)));
    painter.rect_filled(frame, 8, theme.discs.black.lerp_to_gamma(theme.discs.white, 0.27));

    let x = |index: usize| rect.left() + rect.width() * index as f32 / (line.len() - 1).max(1) as f32;
    let y = |lead: f32| rect.center().y - lead / (lead.abs() + HALF_HEIGHT_DISCS) * rect.height() * 0.56;
    let point = |index: usize, judgement: &Judgement, score| {
        pos2(x(index), y(judgement.for_black(score).discs() as f32))
    };
    let judged = |index: usize| verdicts.of(game, *line.get(index)?);
    let after = |index: usize| judged(index).map(|judgement| point(index, judgement, judgement.played.score));
    let segments: Vec<_> = (1..line.len())
        .filter_map(|index| {
            let judgement = judged(index)?;
            Some((
                after(index - 1).unwrap_or(point(index - 1, judgement, judgement.best.score)),
                after(index)?,
                judgement,
            ))
        })
        .collect();

    let mut areas = Mesh::default();
    for &(from, to, _) in &segments {
        fill_to_axis(&mut areas, from, to, rect.center().y, |side| theme.discs[side]);
    }
    painter.add(areas);
    painter.hline(frame.x_range(), rect.center().y, Stroke::new(1.0, theme.faint.gamma_multiply(0.6)));
    for &(from, to, judgement) in &segments {
        // A solid line is proven. A thin one is an estimate.
        painter.line_segment(
            [from, to],
            if judgement.is_exact() { Stroke::new(2.5, theme.accent) } else { Stroke::new(1.0, theme.faint) },
        );
    }
    let fork = game.ancestry(game.cursor()).find_map(|node| line.binary_search(&node).ok()).unwrap_or(0);
    painter.vline(x(fork), frame.y_range(), Stroke::new(2.0, theme.last_move));
    for (to, mark) in segments.iter().filter_map(|&(_, to, judgement)| Some((to, judgement.mark?))) {
        painter.circle(to, 2.5 + mark as u8 as f32, theme.mark(mark), Stroke::new(1.0, theme.window));
    }

    // A label has a ground of its own, as it may lie on Black's area or on White's, and nothing crosses it.
    let label = |at: Pos2, align: Align2, text: Message| {
        let text = painter.layout_no_wrap(text.into(), FontId::proportional(12.0), theme.text);
        let ground = align.anchor_size(at, text.size() + vec2(8.0, 0.0));
        painter.rect_filled(ground, 4, theme.panel);
        painter.galley(ground.min + vec2(4.0, 0.0), text, theme.text);
    };
    if height >= RULED_HEIGHT {
        for lead in [-10.0, 10.0] {
            let ends = [pos2(frame.left(), y(lead)), pos2(frame.right(), y(lead))];
            painter.add(Shape::dashed_line(
                &ends,
                Stroke::new(1.0, theme.faint.gamma_multiply(0.5)),
                2.0,
                4.0,
            ));
            label(
                pos2(rect.left() - 3.0, y(lead)),
                Align2::LEFT_CENTER,
                message!("graph-discs", count = 10_u32),
            );
        }
    }
    if let Some(&(from, to, _)) = segments.iter().find(|(.., judgement)| judgement.is_exact()) {
        let ends = [pos2(from.x, frame.top()), pos2(from.x, frame.bottom())];
        painter.add(Shape::dashed_line(&ends, Stroke::new(1.0, theme.accent), 3.0, 3.0));
        let (y, align) = if to.y < rect.center().y {
            (rect.bottom(), Align2::LEFT_BOTTOM)
        } else {
            (rect.top(), Align2::LEFT_TOP)
        };
        label(
            pos2((from.x + 3.0).min(rect.right() - 40.0).max(rect.left() + 84.0), y),
            align,
            message!("stage-exact"),
        );
    }
    label(rect.left_top() - vec2(3.0, 0.0), Align2::LEFT_TOP, message!("graph-leads", side = Color::Black));
    label(
        rect.left_bottom() - vec2(3.0, 0.0),
        Align2::LEFT_BOTTOM,
        message!("graph-leads", side = Color::White),
    );

    if let Some(pointer) = response.interact_pointer_pos() {
        let node = line[nearest(pointer, rect, line.len())];
        if node != game.cursor() {
            scene.send(Input::Go(Go::To(node)));
        }
    }
    response.on_hover_cursor(egui::CursorIcon::ResizeHorizontal);
}

fn nearest(pointer: Pos2, rect: Rect, points: usize) -> usize {
    (((pointer.x - rect.left()) / rect.width()).clamp(0.0, 1.0) * (points - 1) as f32).round() as usize
}

/// Fills the area between a segment and the axis, in the colour of the side that leads there.
fn fill_to_axis(mesh: &mut Mesh, from: Pos2, to: Pos2, axis: f32, color: impl Fn(Color) -> Color32) {
    let crosses = (from.y - axis) * (to.y - axis) < 0.0;
    let middle = from.lerp(to, if crosses { (axis - from.y) / (to.y - from.y) } else { 0.5 });
    for (a, b) in [(from, middle), (middle, to)] {
        let (first, color) = (
            mesh.vertices.len() as u32,
            color(if a.y + b.y < 2.0 * axis { Color::Black } else { Color::White }),
        );
        [a, b, pos2(b.x, axis), pos2(a.x, axis)]
            .into_iter()
            .for_each(|corner| mesh.colored_vertex(corner, color));
        mesh.add_triangle(first, first + 1, first + 2);
        mesh.add_triangle(first, first + 2, first + 3);
    }
}
