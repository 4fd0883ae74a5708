//! Where the board and the panels go.

use egui::{Pos2, Rect, pos2, vec2};
use glam::{IVec2, Vec2};

use crate::board::Square;

/// The smallest window in which nothing has to be shrunk, in logical pixels.
pub(super) const SMALLEST: Vec2 = Vec2::new(720.0, 560.0);
/// From this width, in points, the rail has names and the margins are wider.
const ROOMY_WIDTH: f32 = 900.0;
const PANEL_WIDTHS: std::ops::RangeInclusive<f32> = 286.0..=420.0;
/// The panel's share of the window's width, before the board gets the rest.
const PANEL_SHARE: f32 = 0.29;
/// Lines longer than this are hard to follow.
const WIDEST_PAGE: f32 = 1100.0;
/// The frame's share of the board's side.
const FRAME_SHARE: f32 = 0.042;

/// Beyond this size in logical pixels everything grows, so that text keeps its proportion to the board.
const LARGEST_UNZOOMED: Vec2 = Vec2::new(1400.0, 900.0);

/// The board in physical pixels. Cells are whole pixels wide, which keeps the grid sharp at any scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct BoardGeometry {
    /// The frame's top left.
    pub corner: IVec2,
    pub frame: i32,
    pub cell: i32,
    /// Whether h8 is at the top left.
    pub is_turned: bool,
}

impl BoardGeometry {
    pub fn side(self) -> i32 {
        8 * self.cell + 2 * self.frame
    }

    pub fn square_at(self, pixel: Vec2) -> Option<Square> {
        let cell = ((pixel - (self.corner + self.frame).as_vec2()) / self.cell as f32).floor().as_ivec2();
        Square::new(cell.x.try_into().ok()?, cell.y.try_into().ok()?).map(|square| self.place_of(square))
    }

    /// The square that is where this one is, on a board that is not turned. The reverse is the same.
    pub fn place_of(self, square: Square) -> Square {
        if self.is_turned { Square::first_of(square.bit().reverse_bits()) } else { square }
    }
}

/// Rectangles are in egui's points.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub pixels_per_point: f32,
    pub rail: Rect,
    pub rail_has_names: bool,
    /// For a page without a board.
    pub page: Rect,
    pub panel: Rect,
    pub board: BoardGeometry,
}

/// It grows in steps of a quarter, so that text is not rendered anew at each step of a resize. It shrinks only
/// for a screen that cannot hold the smallest window.
pub(super) fn zoom_for(logical_size: Vec2) -> f32 {
    let grown = ((logical_size / LARGEST_UNZOOMED).min_element() * 4.0).floor().max(4.0) / 4.0;
    grown * (logical_size / SMALLEST).min_element().clamp(0.5, 1.0)
}

impl Layout {
    pub fn new(window_pixels: Vec2, pixels_per_point: f32, is_turned: bool) -> Layout {
        let size = window_pixels / pixels_per_point;
        let is_roomy = size.x >= ROOMY_WIDTH;
        let (rail_width, margin) = if is_roomy { (76.0, 16.0) } else { (48.0, 8.0) };
        let area = Rect::from_min_max(pos2(rail_width, 0.0), pos2(size.x, size.y)).shrink(margin);
        let clamped = |width: f32| width.clamp(*PANEL_WIDTHS.start(), *PANEL_WIDTHS.end());

        let beside_panel = area.width() - margin - clamped(PANEL_SHARE * size.x);
        let room = (area.height().min(beside_panel) * pixels_per_point).max(64.0);
        let cell = (room * (1.0 - 2.0 * FRAME_SHARE) / 8.0) as i32;
        let frame = (room as i32 - 8 * cell) / 2;
        let side = (8 * cell + 2 * frame) as f32 / pixels_per_point;

        let panel_width = clamped(area.width() - side - margin);
        let left = (area.center().x - (side + margin + panel_width) / 2.0).max(area.left()).round();
        let corner = Vec2::new(left, area.center().y - side / 2.0) * pixels_per_point;
        Layout {
            pixels_per_point,
            rail: Rect::from_min_size(Pos2::ZERO, vec2(rail_width, size.y)),
            rail_has_names: is_roomy,
            page: area.shrink2(vec2(((area.width() - WIDEST_PAGE) / 2.0).max(4.0), 0.0)),
            panel: Rect::from_min_size(
                pos2((left + side + margin).round(), area.top()),
                vec2(panel_width, area.height()),
            ),
            board: BoardGeometry { corner: corner.round().as_ivec2(), frame, cell, is_turned },
        }
    }

    pub fn cell_size(&self) -> f32 {
        self.board.cell as f32 / self.pixels_per_point
    }

    /// The point that lies so many cells right of and below the top left of the felt.
    pub fn on_board(&self, columns: f32, rows: f32) -> Pos2 {
        let point = (self.board.corner + self.board.frame).as_vec2() / self.pixels_per_point
            + Vec2::new(columns, rows) * self.cell_size();
        pos2(point.x, point.y)
    }

    pub fn cell_rect(&self, square: Square) -> Rect {
        let square = self.board.place_of(square);
        Rect::from_min_size(
            self.on_board(square.column().into(), square.row().into()),
            egui::Vec2::splat(self.cell_size()),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clicks_land_on_the_drawn_cell_and_nothing_overlaps_at_any_size_and_scale() {
        for size in [
            [640.0, 420.0],
            [720.0, 560.0],
            [1200.0, 800.0],
            [721.0, 1403.0],
            [2560.0, 600.0],
            [3840.0, 2160.0],
        ]
        .map(Vec2::from)
        {
            for (scale, is_turned) in [(1.0, false), (1.25, true), (1.5, false), (2.0, true)] {
                let layout = Layout::new(size * scale, scale * zoom_for(size), is_turned);
                let top_left =
                    layout.cell_rect(crate::board::oracle::square(if is_turned { "h8" } else { "a1" }));
                assert_eq!(top_left.min, layout.on_board(0.0, 0.0));
                let pixel = |point: Pos2| Vec2::new(point.x, point.y) * layout.pixels_per_point;
                for square in Square::all() {
                    let cell = layout.cell_rect(square).shrink(0.5);
                    assert_eq!(
                        [cell.min, cell.max].map(|point| layout.board.square_at(pixel(point))),
                        [Some(square); 2]
                    );
                }
                assert_eq!(layout.board.square_at(pixel(layout.on_board(-0.05, 3.0))), None);
                let far_corner = (layout.board.corner + layout.board.side()).as_vec2();
                assert!(far_corner.x < pixel(layout.panel.min).x && far_corner.y <= size.y * scale);
                assert!(pixel(layout.rail.max).x < layout.board.corner.x as f32);
                assert!(pixel(layout.panel.max).cmple(size * scale).all());
            }
        }
    }
}
