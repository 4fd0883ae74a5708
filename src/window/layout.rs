//! Where the board and the panels go.

use egui::{Pos2, Rect, pos2, vec2};
use glam::{IVec2, Vec2};

use crate::board::Square;

const BAR_HEIGHT: f32 = 56.0;
const MARGIN: f32 = 16.0;
const PANEL_WIDTHS: std::ops::RangeInclusive<f32> = 290.0..=420.0;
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
}

impl BoardGeometry {
    pub fn side(self) -> i32 {
        8 * self.cell + 2 * self.frame
    }

    pub fn square_at(self, pixel: Vec2) -> Option<Square> {
        let cell = ((pixel - (self.corner + self.frame).as_vec2()) / self.cell as f32).floor().as_ivec2();
        Square::new(cell.x.try_into().ok()?, cell.y.try_into().ok()?)
    }
}

/// Rectangles are in egui's points.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub pixels_per_point: f32,
    pub bar: Rect,
    pub panel: Rect,
    pub board: BoardGeometry,
}

/// In steps of a quarter, so that text is not rendered anew at each step of a resize.
pub(super) fn zoom_for(logical_size: Vec2) -> f32 {
    ((logical_size / LARGEST_UNZOOMED).min_element() * 4.0).floor().max(4.0) / 4.0
}

impl Layout {
    pub fn new(window_pixels: Vec2, pixels_per_point: f32) -> Layout {
        let size = window_pixels / pixels_per_point;
        let height = size.y - BAR_HEIGHT - MARGIN;
        let room = (height.min(size.x - PANEL_WIDTHS.start() - 3.0 * MARGIN) * pixels_per_point).max(64.0);
        let cell = (room * (1.0 - 2.0 * FRAME_SHARE) / 8.0) as i32;
        let frame = (room as i32 - 8 * cell) / 2;
        let side = (8 * cell + 2 * frame) as f32 / pixels_per_point;

        let panel_width = (size.x - side - 3.0 * MARGIN).clamp(*PANEL_WIDTHS.start(), *PANEL_WIDTHS.end());
        let left = ((size.x - side - MARGIN - panel_width) / 2.0).max(0.0).round();
        let panel = Rect::from_min_size(
            pos2((left + side + MARGIN).round(), BAR_HEIGHT),
            vec2(panel_width, height.max(side)),
        );
        let corner = (Vec2::new(left, BAR_HEIGHT + (panel.height() - side) / 2.0) * pixels_per_point)
            .round()
            .as_ivec2();
        Layout {
            pixels_per_point,
            bar: Rect::from_min_max(pos2(left, 0.0), panel.right_top()),
            panel,
            board: BoardGeometry { corner, frame, cell },
        }
    }

    pub fn cell_size(&self) -> f32 {
        self.board.cell as f32 / self.pixels_per_point
    }

    /// The point that lies so many cells right of and below the corner of a1.
    pub fn on_board(&self, columns: f32, rows: f32) -> Pos2 {
        let point = (self.board.corner + self.board.frame).as_vec2() / self.pixels_per_point
            + Vec2::new(columns, rows) * self.cell_size();
        pos2(point.x, point.y)
    }

    pub fn cell_rect(&self, square: Square) -> Rect {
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
        for size in [[720.0, 560.0], [1200.0, 800.0], [721.0, 1403.0], [2560.0, 600.0], [3840.0, 2160.0]]
            .map(Vec2::from)
        {
            for scale in [1.0, 1.25, 1.5, 2.0] {
                let layout = Layout::new(size * scale, scale * zoom_for(size));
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
                assert!(pixel(layout.panel.max).cmple(size * scale).all());
            }
        }
    }
}
