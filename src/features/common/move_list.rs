//! The clickable move list.

use egui::{Align2, FontId, Rect, Role, ScrollArea, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::move_rows::{ListItem, ListRow, move_rows};
use crate::app::{Go, Input, Revision};
use crate::board::Color;
use crate::game::{Ending, NodeId};
use crate::review::Verdicts;
use crate::ui::scene::Scene;
use crate::ui::theme::bold;
use crate::ui::widgets::{paint_disc, target};
use crate::words::message;

const VARIATION_ITEM_WIDTH: f32 = 72.0;
const INDENT: f32 = 10.0;
/// Deeper variations are not indented further.
const DEEPEST_INDENT: usize = 4;

#[derive(Default)]
pub(crate) struct MoveList {
    rows: Vec<ListRow>,
    /// What the rows were made from.
    source: Option<(Revision, usize)>,
    /// The cursor, row count and height when the list last scrolled to the cursor.
    followed: Option<(NodeId, usize, u32)>,
    offset: f32,
}

impl MoveList {
    /// Draws the moves. With `verdicts`, they have their marks and scores.
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene, verdicts: Option<&Verdicts>) {
        let (open, cursor) = (scene.open(), scene.open().game.cursor());
        let per_row = (((ui.available_width() - INDENT * DEEPEST_INDENT as f32) / VARIATION_ITEM_WIDTH)
            as usize)
            .max(1);
        let source = Some((open.revision(), per_row));
        if self.source != source {
            (self.source, self.rows) = (source, move_rows(&open.game, open.main, per_row));
        }

        let height = ui.available_height().max(0.0);
        let mut area = ScrollArea::vertical().id_salt("moves").auto_shrink(false).min_scrolled_height(0.0);
        let following = Some((cursor, self.rows.len(), height as u32));
        if std::mem::replace(&mut self.followed, following) != following {
            area = area.vertical_scroll_offset(self.offset_showing(cursor, height, target(ui)));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let output = area.show_rows(ui, target(ui), self.rows.len(), |ui, visible| {
            self.rows[visible].iter().for_each(|row| show_row(ui, scene, verdicts, row))
        });
        self.offset = output.state.clamped_offset().y;
    }

    /// The nearest offset at which a node's row and its neighbours are in view.
    fn offset_showing(&self, node: NodeId, height: f32, row_height: f32) -> f32 {
        let holds_node = |row: &ListRow| row.items.iter().any(|(_, item)| item.node() == node);
        let top = self.rows.iter().rposition(holds_node).unwrap_or(0) as f32 * row_height;
        let farthest = (self.rows.len() as f32 * row_height - height).max(0.0);
        self.offset.min(top - row_height).max(top + 2.0 * row_height - height).min(top).clamp(0.0, farthest)
    }
}

fn show_row(ui: &mut Ui, scene: &mut Scene, verdicts: Option<&Verdicts>, row: &ListRow) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width() - 8.0, target(ui)), Sense::hover());
    let indent = INDENT * row.depth.min(DEEPEST_INDENT) as f32;
    if row.depth > 0 {
        let top = rect.top() + if row.opens { 5.0 } else { 0.0 };
        ui.painter().vline(
            rect.left() + indent - 4.0,
            top..=rect.bottom(),
            Stroke::new(2.0, scene.theme.hovered),
        );
    }
    for (place, &(side, item)) in row.items.iter().enumerate() {
        let (left, width) = match row.depth {
            0 => (if side == Color::Black { 0.0 } else { rect.width() / 2.0 }, rect.width() / 2.0),
            _ => (indent + place as f32 * VARIATION_ITEM_WIDTH, VARIATION_ITEM_WIDTH),
        };
        show_item(
            ui,
            scene,
            verdicts,
            Rect::from_min_size(pos2(rect.left() + left, rect.top()), vec2(width, rect.height())),
            side,
            item,
            row.depth == 0,
        );
    }
}

fn show_item(
    ui: &mut Ui,
    scene: &mut Scene,
    verdicts: Option<&Verdicts>,
    rect: Rect,
    side: Color,
    item: ListItem,
    roomy: bool,
) {
    let (game, theme, node) = (&scene.open().game, scene.theme, item.node());
    let is_step = item == ListItem::Step(node);
    let square = game.square(node).filter(|_| is_step);
    let name = match square {
        Some(square) => square.to_string(),
        None if is_step && game.result_at(node).is_some_and(|result| result.ending == Ending::Time) => {
            message!("list-out-of-time").into()
        }
        None if is_step => message!("list-resigns").into(),
        None => message!("pass").into(),
    };
    let judgement = verdicts.filter(|_| is_step).and_then(|verdicts| verdicts.of(game, node));
    let mark = judgement.and_then(|judgement| judgement.mark);

    // The arrow keys walk the list, so Tab need not.
    let response = ui.interact(rect, ui.make_persistent_id((node, is_step)), Sense::CLICK);
    let label = || {
        let first = message!("spoken-list-move", number = game.move_number(node), side, name = &name);
        mark.into_iter().fold(first, |first, second| message!("and", first, second))
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label()));
    let (painter, current) = (ui.painter(), is_step && node == game.cursor());
    if current || response.hovered() {
        painter.rect(
            rect,
            6,
            theme.hovered,
            if current { Stroke::new(1.0, theme.accent) } else { Stroke::NONE },
            egui::StrokeKind::Inside,
        );
    }
    let at = |x: f32| pos2(rect.left() + x, rect.center().y);
    let (number_right, text_left) = if roomy { (24.0, 48.0) } else { (19.0, 35.0) };
    if square.is_some() {
        painter.text(
            at(number_right),
            Align2::RIGHT_CENTER,
            game.move_number(node),
            FontId::proportional(12.0),
            theme.faint,
        );
    }
    let shift = if square.is_none() && !roomy { -16.0 } else { 0.0 };
    paint_disc(
        painter,
        at((number_right + text_left) / 2.0 + shift),
        if roomy { 5.5 } else { 4.0 },
        side,
        theme,
    );
    let size = if roomy { 15.0 } else { 14.0 };
    let font = if current { bold(size) } else { FontId::proportional(size) };
    let text = painter.text(
        at(text_left + shift),
        Align2::LEFT_CENTER,
        &name,
        font,
        if square.is_some() && game.move_number(node) <= game.move_number(game.cursor()) {
            theme.text
        } else {
            theme.faint
        },
    );
    if let Some(mark) = mark {
        painter.text(
            text.right_center() + vec2(2.0, 0.0),
            Align2::LEFT_CENTER,
            mark.symbol(),
            bold(size),
            theme.mark(mark),
        );
    }
    if let Some(judgement) = judgement.filter(|_| rect.width() > 150.0) {
        let lead = judgement.score_text(judgement.played.score);
        painter.text(
            at(rect.width() - 10.0),
            Align2::RIGHT_CENTER,
            lead,
            FontId::proportional(12.0),
            theme.faint,
        );
    }
    scene.on(response, Input::Go(Go::To(node)));
}
