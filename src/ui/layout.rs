//! Where the board and the panels go.

use egui::{Pos2, Rect, pos2, vec2};
use glam::{IVec2, Vec2};

use crate::app::App;
use crate::board::Square;

/// The smallest windows in which nothing has to be shrunk, in logical pixels.
pub(crate) const SMALLEST_WIDE: Vec2 = Vec2::new(720.0, 560.0);
pub(crate) const SMALLEST_UPRIGHT: Vec2 = Vec2::new(360.0, 640.0);
/// Beyond these sizes everything grows, so that text keeps its proportion to the board.
const UNZOOMED_WIDE: Vec2 = Vec2::new(1120.0, 700.0);
const UNZOOMED_UPRIGHT: Vec2 = Vec2::new(400.0, 760.0);

/// From this width, in points, the places are on a rail at the left. Below it they are on a bar at the foot.
const RAIL_FROM: f32 = 900.0;
const RAIL_WIDTH: f32 = 76.0;
const BAR_HEIGHT: f32 = 48.0;
const HEADER_HEIGHT: f32 = 46.0;
const PANEL_WIDTHS: std::ops::RangeInclusive<f32> = 300.0..=420.0;
/// The panel's share of the window's width, before the board gets the rest.
const PANEL_SHARE: f32 = 0.3;
/// What is kept below an upright board: for a card, and for a page with lists.
const ROOM_BELOW: [f32; 2] = [184.0, 290.0];
/// Lines longer than this are hard to follow.
const WIDEST_PAGE: f32 = 1100.0;
/// The frame's share of the board's side.
const FRAME_SHARE: f32 = 0.042;
/// A board smaller than this has only a rim, and its coordinates are inside the squares.
const FRAMED_FROM: f32 = 400.0;
const RIM: f32 = 4.0;

/// The board in physical pixels. Cells are whole pixels wide, which keeps the grid sharp at any scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BoardGeometry {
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

/// What the application asks of the layout.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Needs {
    pub is_turned: bool,
    /// Whether the page has lists, for which an upright board gives way.
    pub has_lists: bool,
}

impl Needs {
    pub fn of(app: &App) -> Needs {
        Needs { is_turned: app.settings().turned, has_lists: app.has_lists() }
    }
}

/// Rectangles are in egui's points.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub pixels_per_point: f32,
    /// Whether the panel is below the board, and not beside it.
    pub is_upright: bool,
    /// The buttons of the places: a rail at the left, or a bar at the foot.
    pub rail: Rect,
    /// The area of a page without a board.
    pub page: Rect,
    /// The ground that the header and the body lie on, beside a board.
    pub panel: Option<Rect>,
    pub header: Rect,
    pub body: Rect,
    pub board: BoardGeometry,
}

/// It grows in steps, so that text is not rendered anew at each pixel of a resize. It shrinks only for a window that
/// is below the smallest size.
pub(crate) fn zoom_for(logical_size: Vec2) -> f32 {
    let (smallest, unzoomed) = match logical_size.x < logical_size.y {
        true => (SMALLEST_UPRIGHT, UNZOOMED_UPRIGHT),
        false => (SMALLEST_WIDE, UNZOOMED_WIDE),
    };
    let grown = ((logical_size / unzoomed).min_element() * 8.0).floor().max(8.0) / 8.0;
    grown * (logical_size / smallest).min_element().clamp(0.5, 1.0)
}

impl Layout {
    pub fn new(window_pixels: Vec2, pixels_per_point: f32, needs: Needs) -> Layout {
        let size = window_pixels / pixels_per_point;
        let (window, is_upright) = (Rect::from_min_size(Pos2::ZERO, vec2(size.x, size.y)), size.x < size.y);
        let (rail, area, margin) = match size.x >= RAIL_FROM && !is_upright {
            true => (window.with_max_x(RAIL_WIDTH), window.with_min_x(RAIL_WIDTH), 16.0),
            false => (window.with_min_y(size.y - BAR_HEIGHT), window.with_max_y(size.y - BAR_HEIGHT), 6.0),
        };
        let inner = area.shrink(margin);
        let panel_width = |width: f32| width.clamp(*PANEL_WIDTHS.start(), *PANEL_WIDTHS.end());
        let room = match is_upright {
            true => size.x.min(area.height() - HEADER_HEIGHT - ROOM_BELOW[usize::from(needs.has_lists)]),
            false => inner.height().min(inner.width() - margin - panel_width(PANEL_SHARE * size.x)),
        };
        let frame = if is_upright && room < FRAMED_FROM { RIM } else { FRAME_SHARE * room };
        let cell = (((room - 2.0 * frame) * pixels_per_point / 8.0) as i32).max(8);
        let frame = (((room * pixels_per_point) as i32 - 8 * cell) / 2).max(1);
        let side = (8 * cell + 2 * frame) as f32 / pixels_per_point;

        let (corner, panel, header, body) = if is_upright {
            let column = area.shrink2(vec2(((size.x - side.max(*PANEL_WIDTHS.end())) / 2.0).max(8.0), 0.0));
            let body = column.with_min_y(HEADER_HEIGHT + side + 2.0).with_max_y(area.bottom() - 2.0);
            (Vec2::new((size.x - side) / 2.0, HEADER_HEIGHT), None, column.with_max_y(HEADER_HEIGHT), body)
        } else {
            let width = panel_width(inner.width() - side - margin);
            let left = (inner.center().x - (side + margin + width) / 2.0).max(inner.left()).round();
            let panel = Rect::from_min_size(
                pos2((left + side + margin).round(), inner.top()),
                vec2(width, inner.height()),
            );
            let inside = panel.shrink(margin.clamp(8.0, 12.0));
            let header = inside.with_max_y(inside.top() + HEADER_HEIGHT);
            (
                Vec2::new(left, inner.center().y - side / 2.0),
                Some(panel),
                header,
                inside.with_min_y(header.bottom() + 8.0),
            )
        };
        let corner = (corner * pixels_per_point).round().as_ivec2();
        Layout {
            pixels_per_point,
            is_upright,
            rail,
            page: inner.shrink2(vec2(((inner.width() - WIDEST_PAGE) / 2.0).max(4.0), 0.0)),
            panel,
            header,
            body,
            board: BoardGeometry { corner, frame, cell, is_turned: needs.is_turned },
        }
    }

    /// Whether the board's frame is wide enough to write on.
    pub fn has_frame(&self) -> bool {
        self.board.frame as f32 / self.pixels_per_point >= 3.0 * RIM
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
            [360.0, 640.0],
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
                let layout = Layout::new(
                    size * scale,
                    scale * zoom_for(size),
                    Needs { is_turned, has_lists: is_turned },
                );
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
                let point = |pixel: IVec2| Pos2::from((pixel.as_vec2() / layout.pixels_per_point).to_array());
                let board = Rect::from_min_max(
                    point(layout.board.corner),
                    point(layout.board.corner + layout.board.side()),
                );
                let parts = [board, layout.rail, layout.header, layout.body].map(|part| part.shrink(0.6));
                for (index, part) in parts.iter().enumerate() {
                    assert!(
                        pixel(part.min).cmpge(Vec2::ZERO).all() && pixel(part.max).cmple(size * scale).all()
                    );
                    assert!(parts[..index].iter().all(|other| !other.intersects(*part)), "{size} {parts:?}");
                }
            }
        }
    }

    #[test]
    fn the_smallest_windows_keep_a_large_board_and_a_large_window_has_large_text() {
        let layout = |size| Layout::new(size, 1.0, Needs::default());
        assert!(layout(SMALLEST_WIDE).board.side() >= 400 && layout(SMALLEST_UPRIGHT).board.cell >= 44);
        assert_eq!(zoom_for(Vec2::new(1920.0, 1080.0)), 1.5);
    }
}
