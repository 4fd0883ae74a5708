//! The board's text, for the eye and for screen readers.

use egui::accesskit::Action as Request;
use egui::{
    Align2, Color32, FontId, Painter, Pos2, Rect, Role, Sense, Stroke, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::legend::paint_arrow;
use super::pointing::Pointing;
use crate::app::{BoardView, Input};
use crate::board::{Color, Square};
use crate::eval::Score;
use crate::ui::layout::Layout;
use crate::ui::scene::Scene;
use crate::ui::theme::{Theme, bold};
use crate::ui::widgets::{announce, fitted};
use crate::words::message;

pub(crate) fn show_board_text(ui: &mut Ui, scene: &mut Scene, layout: &Layout, pointing: &Pointing) {
    let view = scene.board;
    coordinates(ui.painter(), layout, pointing);
    overlays(ui.painter(), scene.theme, layout, view);
    if let Some(square) = scene.refused {
        no_entry(ui.painter(), layout.cell_rect(square));
    }

    let felt = Rect::from_min_max(layout.on_board(0.0, 0.0), layout.on_board(8.0, 8.0));
    let board = ui.new_child(UiBuilder::new().id_salt("board").max_rect(felt));
    ui.ctx().accesskit_node_builder(board.unique_id(), |node| {
        node.set_role(Role::Group);
        node.set_label(message!("spoken-board").to_string());
    });
    for square in Square::all() {
        // Not focusable: Tab would take 64 presses to cross the board, which has its own cursor.
        let response =
            board.interact(layout.cell_rect(square), board.make_persistent_id(square), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, describe(view, square)));
        // The mouse's clicks have been handled already.
        if ui.input(|input| input.has_accesskit_action_request(response.id, Request::Click)) {
            scene.send(Input::Click(square));
        }
    }
    if pointing.hovered.is_some_and(|square| view.playable.contains(square)) {
        ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
    }
    let corner = Rect::from_min_size(felt.min, egui::Vec2::ZERO);
    announce(ui, "game", corner, &scene.app.announcement().map(String::from).unwrap_or_default());
    announce(ui, "cursor", corner, &pointing.cursor.map(|square| describe(view, square)).unwrap_or_default());
}

/// Tells of a pass where that hides no disc, and returns the height that this takes from the page's body.
pub(crate) fn show_pass(painter: &Painter, scene: &Scene, layout: &Layout) -> f32 {
    let Some(pass) = &scene.board.pass else { return 0.0 };
    let (size, edge) = ((0.2 * layout.cell_size()).max(14.0).round(), layout.on_board(4.0, 8.0));
    let centre = edge + vec2(0.0, if layout.is_upright { 1.1 } else { 0.8 } * size);
    let (text, font) = (pass.to_string(), bold(size));
    let font = fitted(painter, &text, font, 7.5 * layout.cell_size());
    pill(painter, centre, text, font, Color32::BLACK, scene.theme.lit);
    if layout.is_upright { (centre.y + 0.9 * size - layout.body.top()).max(0.0) } else { 0.0 }
}

fn describe(view: &BoardView, square: Square) -> String {
    let content = match view.position.disc_at(square) {
        Some(Color::Black) => message!("spoken-black", square),
        Some(Color::White) => message!("spoken-white", square),
        None => message!("spoken-empty", square),
    };
    let score = view.scores.iter().find(|(at, _)| *at == square);
    let notes = [
        view.playable.contains(square).then(|| message!("spoken-valid")),
        (view.last_move == Some(square)).then(|| message!("spoken-last")),
        (view.next_move == Some(square)).then(|| message!("played-next")),
        view.drawing
            .letters
            .iter()
            .find(|(at, _)| *at == square)
            .map(|(_, letter)| message!("verbatim", text = letter.to_string())),
        view.stable.contains(square).then(|| message!("spoken-stable")),
        (view.ring == Some(square)).then(|| message!("legend-best")),
        view.lit.contains(square).then(|| message!("spoken-marked")),
        score.map(|(_, score)| message!("spoken-score", score = score.to_string())),
    ];
    notes.into_iter().flatten().fold(content, |first, second| message!("and", first, second)).into()
}

/// A ring with a bar across it.
fn no_entry(painter: &Painter, cell: Rect) {
    let (radius, red) = (0.24 * cell.width(), Color32::from_rgb(0xe0, 0x30, 0x28));
    let bar = egui::Vec2::splat(radius * std::f32::consts::FRAC_1_SQRT_2);
    for stroke in [Stroke::new(0.1 * cell.width(), Color32::WHITE), Stroke::new(0.06 * cell.width(), red)] {
        painter.circle_stroke(cell.center(), radius - stroke.width / 2.0, stroke);
        painter.line_segment([cell.center() - bar, cell.center() + bar], stroke);
    }
}

fn coordinates(painter: &Painter, layout: &Layout, pointing: &Pointing) {
    let theme = Theme::STANDARD;
    let frame = layout.board.frame as f32 / layout.board.cell as f32;
    let size = if layout.has_frame() { (0.19 * layout.cell_size()).max(11.0).round() } else { 11.0 };
    let (column, row) = (
        pointing.typed_column.or(pointing.pointed().map(Square::column)),
        pointing.pointed().map(Square::row),
    );
    for line in 0..8 {
        let middle = f32::from(if layout.board.is_turned { 7 - line } else { line }) + 0.5;
        // Without a frame they are in the corners of the outer squares, which no disc covers.
        let [letter, digit] = match layout.has_frame() {
            true => [layout.on_board(middle, -frame / 2.0 - 0.02), layout.on_board(-frame / 2.0, middle)],
            false => [
                layout.on_board(middle + 0.5, 0.0) + vec2(-4.5, 4.5),
                layout.on_board(0.0, middle + 0.5) + vec2(4.0, -6.0),
            ],
        };
        for (point, sign, pointed) in [(letter, b'a', column), (digit, b'1', row)] {
            let (font, color) = if pointed == Some(line) {
                (bold(size), theme.text)
            } else {
                (FontId::proportional(size), if layout.has_frame() { theme.faint } else { theme.text })
            };
            painter.text(point, Align2::CENTER_CENTER, char::from(sign + line), font, color);
        }
    }
}

fn overlays(painter: &Painter, theme: Theme, layout: &Layout, view: &BoardView) {
    let cell = layout.cell_size();
    let font = |share: f32| bold((share * cell).max(11.0).round());
    let centre = |square| layout.cell_rect(square).center();
    let ink = |square| view.position.disc_at(square).map_or(Color32::WHITE, |color| theme.discs[!color]);
    let scores = &view.scores;
    let is_scored = |square| scores.iter().any(|&(at, _)| at == square);
    let is_ghost = |square| view.ghosts.iter().any(|&(at, _)| at == square);

    if let Some(square) = view.next_move {
        let frame = layout.cell_rect(square).shrink(0.1 * cell);
        painter.rect_stroke(
            frame,
            0.12 * cell,
            Stroke::new(0.04 * cell, Color32::WHITE),
            egui::StrokeKind::Middle,
        );
    }
    for [from, to] in
        view.arrow.map(|arrow| [arrow.from, arrow.to]).into_iter().chain(view.drawing.arrows.iter().copied())
    {
        let way = (centre(to) - centre(from)).normalized();
        paint_arrow(painter, centre(from), centre(to) - 0.2 * cell * way, 0.085 * cell, theme);
    }
    for (&(square, color), number) in view.ghosts.iter().zip(1..) {
        let lifted = centre(square) - vec2(0.0, if is_scored(square) { 0.04 * cell } else { 0.0 });
        painter.text(lifted, Align2::CENTER_CENTER, number, font(0.28), theme.discs[!color]);
    }
    for &(square, score) in scores {
        let text = score.to_string();
        let (at, share) = if is_ghost(square) {
            (centre(square) + vec2(0.0, 0.31 * cell), 0.17)
        } else {
            (centre(square), 0.21)
        };
        let (color, fill) = if Some(score.score) == view.best_score {
            (theme.discs.black, theme.discs.white)
        } else {
            (Color32::WHITE, theme.grid)
        };
        pill(painter, at, text, font(share), color, fill);
    }
    if let Some(square) = view.blamed {
        super::legend::paint_cross(painter, centre(square), 0.17 * cell, theme);
    }
    for &(square, number) in &view.move_numbers {
        painter.text(centre(square), Align2::CENTER_CENTER, number, font(0.27), ink(square));
    }
    for &(square, letter) in &view.drawing.letters {
        let at = centre(square) - vec2(0.0, if is_scored(square) { 0.3 * cell } else { 0.0 });
        pill(
            painter,
            at,
            letter.to_string(),
            font(if is_scored(square) { 0.22 } else { 0.34 }),
            Color32::BLACK,
            theme.lit,
        );
    }
    for (square, worth) in Square::all().zip(view.heat.into_iter().flatten()) {
        let discs = Score::new(worth);
        painter.text(centre(square), Align2::CENTER_CENTER, discs, font(0.2), ink(square));
    }
}

fn pill(painter: &Painter, centre: Pos2, text: String, font: FontId, color: Color32, fill: Color32) {
    let text = painter.layout_no_wrap(text, font, color);
    let rect = Rect::from_center_size(centre, text.size());
    painter.rect_filled(rect.expand2(vec2(0.25 * rect.height(), 0.0)), rect.height() / 2.0, fill);
    painter.galley(rect.min, text, color);
}
