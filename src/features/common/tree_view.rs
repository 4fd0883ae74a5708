//! The drawing of a search's tree, from left to right, with its switches and the buttons that step through it.

use egui::{
    Align, Align2, FontId, Layout as Flow, Rect, RichText, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui,
    UiBuilder, WidgetInfo, pos2, vec2,
};

use super::tree_walk::{TREE_DEPTHS, TreeCommand, TreeWalk};
use crate::app::{Command, Go, Input};
use crate::trial::tree::{Knowledge, ROOT, Value};
use crate::ui::icons::Icon;
use crate::ui::scene::Scene;
use crate::ui::theme::bold;
use crate::ui::toolbar::{TOOLBAR_HEIGHT, Tool, show_toolbar};
use crate::ui::widgets::{announce, chip, paint_disc, target};
use crate::words::{Phrase, message};

/// The least height that the tree needs with its switches and buttons.
pub(crate) const TREE_HEIGHT: f32 = 340.0;

/// The room for the lines between two columns.
const GAP: f32 = 9.0;
const WIDEST_COLUMN: f32 = 130.0;

/// Kept for the sentence whatever it says, so that the tree does not jump.
const SENTENCE_HEIGHT: f32 = 54.0;

/// Makes a tree's command into a command of the feature that shows the tree.
type Wrap = fn(TreeCommand) -> Command;

/// The tree takes all of the height that is left.
pub(crate) fn show_tree(ui: &mut Ui, scene: &mut Scene, walk: &TreeWalk, wrap: Wrap) {
    switches(ui, scene, walk, wrap);
    let (top, sentence) = (ui.cursor().top(), walk.phrase().to_string());
    let label = ui.label(RichText::new(&sentence).size(13.0).color(scene.theme.accent));
    announce(ui, "tree", label.rect, &sentence);
    ui.add_space((top + SENTENCE_HEIGHT + ui.spacing().item_spacing.y - ui.cursor().top()).max(0.0));

    let room = ui.available_rect_before_wrap();
    let foot = room.with_min_y(room.bottom() - TOOLBAR_HEIGHT);
    let area = room.with_max_y(foot.top() - 6.0);
    ui.painter().rect_filled(area, 6, scene.theme.window);
    let inside = &mut ui.new_child(UiBuilder::new().id_salt("tree").max_rect(area.shrink(4.0)));
    ScrollArea::vertical()
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .show_viewport(inside, |ui, viewport| drawing(ui, scene, walk, viewport, wrap));
    let row =
        UiBuilder::new().id_salt("tree-steps").max_rect(foot).layout(Flow::left_to_right(Align::Center));
    steps(&mut ui.new_child(row), scene, walk);
}

fn switches(ui: &mut Ui, scene: &mut Scene, walk: &TreeWalk, wrap: Wrap) {
    let mut trial = walk.trial;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        ui.spacing_mut().button_padding = vec2(4.0, 3.0);
        let small = |text| RichText::new(text).size(13.0);
        let depth = egui::Button::new(small(message!("lab-depth", depth = trial.depth)));
        let depth = ui.add(depth.min_size(egui::Vec2::splat(crate::ui::widgets::target(ui))));
        if depth.on_hover_text(message!("tree-depth-tip")).clicked() {
            let deepest = (*TREE_DEPTHS.end()).min(walk.tree.nodes[ROOT].position.empties() - 1);
            trial.depth = if trial.depth < deepest { trial.depth + 1 } else { *TREE_DEPTHS.start() };
        }
        let (mut pruning, mut ordering, mut table) = (trial.pruning, trial.ordering, trial.has_table());
        for (is_on, name, tip) in [
            (&mut pruning, message!("lab-pruning"), message!("lab-pruning-tip")),
            (&mut ordering, message!("lab-ordering"), message!("lab-ordering-tip")),
            (&mut table, message!("lab-table"), message!("tree-table-tip")),
        ] {
            *is_on ^= chip(ui, small(name), *is_on).on_hover_text(tip).clicked();
        }
        trial = trial.with(pruning, ordering, table);
    });
    if trial != walk.trial {
        scene.send(wrap(TreeCommand::Choose(trial)));
    }
}

fn steps(ui: &mut Ui, scene: &mut Scene, walk: &TreeWalk) {
    let (has_begun, goes_on) = (walk.moments > 0, !walk.is_finished());
    let (icon, run) =
        if walk.is_running { (Icon::Pause, message!("pause")) } else { (Icon::Play, message!("tree-run")) };
    let tools = vec![
        Tool::new(Icon::Start, message!("go-start"), Input::Go(Go::Start), has_begun),
        Tool::new(Icon::Back, message!("tree-back"), Input::Go(Go::Back), has_begun),
        Tool::new(Icon::Forward, message!("tree-step-tip"), Input::Go(Go::Forward), goes_on)
            .labelled(message!("tree-step")),
        Tool::new(icon, message!("tree-run-tip"), Input::MoveNow, true).labelled(run),
        Tool::new(Icon::End, message!("go-end"), Input::Go(Go::End), goes_on),
    ];
    show_toolbar(ui, scene, tools, None);
}

/// Draws the rows that are in view. A node stays in view for as long as any of its descendants does.
fn drawing(ui: &mut Ui, scene: &mut Scene, walk: &TreeWalk, viewport: Rect, wrap: Wrap) {
    let (nodes, theme) = (&walk.tree.nodes, scene.theme);
    let row_height = if scene.is_upright { target(ui) + 3.0 } else { 21.0 };
    let (whole, _) = ui.allocate_exact_size(
        vec2(ui.available_width() - 6.0, (nodes[ROOT].last_row + 1) as f32 * row_height),
        Sense::hover(),
    );
    let columns = nodes.iter().map(|node| node.ply).max().unwrap_or(1);
    let width = (whole.width() / columns as f32).min(WIDEST_COLUMN);
    let line_top = |row: usize| row as f32 * row_height;
    let place = |index: usize| {
        let node = &nodes[index];
        let top = viewport.top().clamp(line_top(node.row), line_top(node.last_row));
        let left = (node.ply as f32 - 1.0) * width + GAP;
        Rect::from_min_size(whole.min + vec2(left, top), vec2(width - GAP, row_height - 3.0))
    };

    let (shown, memory) = (walk.shown(), ui.make_persistent_id("shown"));
    let now = (shown, walk.moments, walk.tree.moments.len());
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(memory), now)) != now {
        // A node is finished with its last line, and the one that has been picked is wherever it is drawn.
        let is_left =
            walk.tree.moments[..walk.moments].last().is_some_and(|&(node, _)| node == shown) && shown != ROOT;
        let is_valued = matches!(walk.knowledge[shown], Knowledge::Valued(_));
        let is_best = |&&child: &&usize| nodes[child].parent.map(|(_, action)| action) == walk.tree.best;
        let row = match nodes[ROOT].children.iter().find(is_best) {
            Some(&best) if shown == ROOT && walk.is_finished() => nodes[best].row,
            _ if is_left && is_valued => nodes[shown].last_row,
            _ => nodes[shown].row,
        };
        ui.scroll_to_rect(
            Rect::from_min_size(whole.min + vec2(0.0, line_top(row)), vec2(1.0, row_height)),
            None,
        );
    }

    for (index, node) in nodes.iter().enumerate() {
        let Some((parent, action)) = node.parent else { continue };
        let (rect, knowledge) = (place(index), walk.knowledge[index]);
        let stem = rect.left() - GAP / 2.0;
        let color = match knowledge {
            Knowledge::Pruned => theme.faint.gamma_multiply(0.45),
            Knowledge::Nothing => theme.faint,
            Knowledge::Open(_) | Knowledge::Valued(_) => theme.text,
        };
        if nodes[parent].children.last() == Some(&index) && line_top(node.last_row + 1) > viewport.top() {
            let from = place(parent).center().y;
            let points = vec![pos2(rect.left() - GAP, from), pos2(stem, from), pos2(stem, rect.center().y)];
            ui.painter().line(points, Stroke::new(1.0, theme.faint.gamma_multiply(0.5)));
        }
        if line_top(node.last_row + 1) < viewport.top() || line_top(node.row) > viewport.bottom() {
            continue;
        }
        // Not focusable: Up and Down go from node to node.
        let response = ui.interact(rect, ui.make_persistent_id(index), Sense::CLICK);
        response
            .widget_info(|| WidgetInfo::selected(Role::Button, true, index == shown, walk.describe(index)));
        let painter = ui.painter();
        painter.hline(stem..=rect.left(), rect.center().y, Stroke::new(1.0, theme.faint.gamma_multiply(0.5)));
        let fill = match knowledge {
            _ if response.hovered() => theme.hovered,
            Knowledge::Open(_) | Knowledge::Valued(_) => theme.raised,
            Knowledge::Nothing | Knowledge::Pruned => theme.window,
        };
        let edge = match knowledge {
            _ if index == shown => Stroke::new(2.0, theme.accent),
            Knowledge::Open(_) => Stroke::new(1.0, theme.accent),
            _ => Stroke::new(1.0, theme.raised),
        };
        painter.rect(rect, 4, fill, edge, StrokeKind::Inside);
        let (has_disc, size) = (width > 80.0, if width > 70.0 { 12.0 } else { 10.0 });
        if has_disc && knowledge != Knowledge::Pruned {
            paint_disc(
                painter,
                rect.left_center() + vec2(8.0, 0.0),
                4.0,
                !node.position.side_to_move(),
                theme,
            );
        }
        let name_at = rect.left_center() + vec2(if has_disc { 15.0 } else { 3.0 }, 0.0);
        painter.text(name_at, Align2::LEFT_CENTER, action, bold(size), color);
        let value = match knowledge {
            Knowledge::Nothing | Knowledge::Open(None) => String::new(),
            Knowledge::Open(Some(score)) | Knowledge::Valued(Value::Exact(score)) => score.to_string(),
            Knowledge::Valued(Value::AtLeast(score)) => format!("≥{score}"),
            Knowledge::Valued(Value::AtMost(score)) => format!("≤{score}"),
            Knowledge::Pruned => {
                // Colour is never the only signal.
                painter.hline(rect.x_range().shrink(3.0), rect.center().y, Stroke::new(1.0, color));
                String::new()
            }
        };
        painter.text(
            rect.right_center() - vec2(3.0, 0.0),
            Align2::RIGHT_CENTER,
            value,
            FontId::proportional(size),
            color,
        );
        scene.on(response, wrap(TreeCommand::Select(index)));
    }
}
