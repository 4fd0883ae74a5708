//! The lines of the user's own games.

use egui::{
    Align, Color32, FontId, Layout as Flow, Painter, Rect, Response, Role, Sense, Ui, UiBuilder, WidgetInfo,
    pos2, vec2,
};

use super::entries::{Column, Entry, Order};
use super::state::{Games, GamesCommand, resumes};
use crate::board::{Color, Position};
use crate::features::common::records::rating_change;
use crate::game::{Origin, Outcome};
use crate::ui::icons::Icon;
use crate::ui::list::{allocate_line, paint_line, paint_text, sorting_title};
use crate::ui::scene::Scene;
use crate::ui::theme::{Theme, bold};
use crate::ui::widgets::target;
use crate::words::{Message, Phrase, message};

pub(super) const ROW_HEIGHT: f32 = 50.0;
const THUMBNAIL_CELL: f32 = 5.0;

/// A narrow list has no dates, and keeps its order.
pub(super) fn is_narrow(width: f32) -> bool {
    width < 500.0
}

/// Where the columns begin in a line, and where the last one ends.
fn edges(line: Rect) -> [f32; 4] {
    let end = line.right() - 46.0;
    if is_narrow(line.width()) {
        return [line.left() + 58.0, end - 116.0, end, end];
    }
    [line.left() + 58.0, end - 250.0, end - 90.0, end]
}

/// A click on a column's name sorts by it, and another turns the order round.
pub(super) fn heading(ui: &mut Ui, scene: &mut Scene, order: Order) {
    let (rect, _) = allocate_line(ui, target(ui), Sense::hover());
    let (edges, theme) = (edges(rect), scene.theme);
    let columns = [
        (Column::Opponent, message!("column-opponent")),
        (Column::Result, message!("column-result")),
        (Column::Date, message!("column-date")),
    ];
    for ((column, name), edges) in columns.into_iter().zip(edges.windows(2)) {
        let (area, is_sorted) =
            (Rect::from_x_y_ranges(edges[0] - 6.0..=edges[1] - 8.0, rect.y_range()), order.column == column);
        let title = sorting_title(ui, theme, area, name, is_sorted.then_some(order.is_reversed));
        scene.on(title, GamesCommand::Sort(Order { column, is_reversed: is_sorted && !order.is_reversed }));
    }
    ui.painter().hline(rect.x_range(), rect.bottom() + 3.0, ui.visuals().widgets.noninteractive.bg_stroke);
}

pub(super) fn line(ui: &mut Ui, scene: &mut Scene, entry: &Entry, is_marked: bool) -> Response {
    let (rect, response) = allocate_line(ui, ROW_HEIGHT, Sense::CLICK);
    let (theme, game) = (scene.theme, &entry.game);
    let verb = if resumes(game) { message!("games-continue") } else { message!("page-review") };
    let change = scene.app.shared().ratings().before_and_after(game.identity.id);
    let rating = change.map(|(before, after)| message!("games-rated", change = rating_change(before, after)));
    let result_color = entry.outcome().map_or(theme.text, |outcome| theme.outcome(outcome));
    let texts: [(String, Color32, String, Color32); 3] = [
        (players(entry), theme.text, circumstances(entry).into(), theme.faint),
        (result(entry).into(), result_color, rating.map(String::from).unwrap_or_default(), theme.faint),
        (game.day(), theme.text, verb.into(), theme.accent),
    ];
    response.widget_info(|| {
        let all = texts
            .iter()
            .flat_map(|(upper, _, lower, _)| [upper.as_str(), lower])
            .filter(|text| !text.is_empty());
        WidgetInfo::selected(Role::Button, true, is_marked, all.collect::<Vec<_>>().join(", "))
    });

    paint_line(ui, &response, is_marked);
    thumbnail(ui.painter(), rect.min + vec2(6.0, 4.0), game.position, theme);
    for (index, ((upper, upper_color, lower, lower_color), edges)) in
        texts.iter().zip(edges(rect).windows(2)).filter(|(_, edges)| edges[0] < edges[1]).enumerate()
    {
        let font = if index == 0 { bold(14.0) } else { FontId::proportional(14.0) };
        for (text, font, color, down) in
            [(upper, font, upper_color, -9.0), (lower, FontId::proportional(12.5), lower_color, 10.0)]
        {
            let at = pos2(edges[0], rect.center().y + down);
            paint_text(ui, at, edges[1] - edges[0], text, font, *color);
        }
    }
    menu(ui, scene, entry, rect.with_min_x(rect.right() - 44.0).shrink2(vec2(0.0, 3.0)));
    response
}

fn players(entry: &Entry) -> String {
    match entry.game.side {
        Some(_) => entry.opponent().to_owned(),
        None => message!("games-pair", black = &entry.names.black, white = &entry.names.white).into(),
    }
}

fn circumstances(Entry { game, .. }: &Entry) -> Message {
    let source = match game.info.event.as_str() {
        "" => game.identity.origin.phrase(),
        text => message!("verbatim", text),
    };
    match game.side.map(|side| message!("games-your-side", side)) {
        Some(side) if game.identity.origin == Origin::Played => side,
        Some(first) => message!("and", first, second = source),
        None => source,
    }
}

fn result(entry: &Entry) -> Message {
    let Some((side, outcome)) = entry.game.side.zip(entry.outcome()) else { return entry.game.state() };
    let outcome = match outcome {
        Outcome::Win => message!("games-you-won"),
        Outcome::Draw => message!("result-draw"),
        Outcome::Loss => message!("games-you-lost"),
    };
    let counts = entry.game.score();
    match entry.game.position.is_over() {
        true => message!("games-own-score", outcome, own = counts[side], other = counts[!side]),
        false => outcome,
    }
}

fn thumbnail(painter: &Painter, corner: egui::Pos2, position: Position, theme: Theme) {
    let corner = corner.round();
    painter.rect_filled(
        Rect::from_min_size(corner, egui::Vec2::splat(8.0 * THUMBNAIL_CELL + 2.0)),
        2,
        theme.felt,
    );
    for side in Color::BOTH {
        for square in position.discs(side) {
            let cells = vec2(square.column().into(), square.row().into()) + egui::Vec2::splat(0.7);
            painter.circle_filled(corner + THUMBNAIL_CELL * cells, 0.42 * THUMBNAIL_CELL, theme.discs[side]);
        }
    }
}

fn menu(ui: &mut Ui, scene: &mut Scene, entry: &Entry, rect: Rect) {
    let id = entry.game.identity.id;
    let place = UiBuilder::new().id_salt(id).max_rect(rect).layout(Flow::top_down(Align::Center));
    let ui = &mut ui.new_child(place);
    let button = ui.interact(rect, ui.make_persistent_id(id), Sense::click());
    // In a game against the computer it is known which side was the user's.
    let can_claim = entry.game.players.against_computer().is_none();
    let tip = if can_claim { message!("games-more-foreign") } else { message!("games-more") };
    button.widget_info(|| WidgetInfo::labeled(Role::Button, true, &tip));
    if button.hovered() || button.has_focus() {
        ui.painter().rect_filled(rect, 6, scene.theme.hovered);
    }
    Icon::More.paint(ui.painter(), rect.center(), scene.theme.faint);
    egui::Popup::menu(&button.on_hover_text(tip)).show(|ui| {
        ui.spacing_mut().button_padding = vec2(10.0, 5.0);
        if let Some(request) = scene.app.feature::<Games>().review_event(&entry.game) {
            scene.on(ui.button(message!("review-event")), request);
            ui.separator();
        }
        for side in [Some(Color::Black), Some(Color::White), None].into_iter().filter(|_| can_claim) {
            let text = side.map_or(message!("games-claim-none"), |side| message!("games-claim", side));
            scene.on(ui.selectable_label(entry.game.side == side, text), GamesCommand::Claim(id, side));
        }
        if can_claim {
            ui.separator();
        }
        scene.on(ui.button(message!("games-delete")), GamesCommand::Delete(id));
    });
}
