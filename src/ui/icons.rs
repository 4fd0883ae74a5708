//! Icons are painted, since the fonts have none that fit.

use egui::{Align2, Color32, Painter, Pos2, Shape, Stroke, vec2};

use super::theme::bold;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Icon {
    Start,
    Back,
    Forward,
    End,
    PreviousMistake,
    NextMistake,
    Close,
    Discs,
    Book,
    List,
    Graph,
    Sliders,
    Question,
    Tick,
    Cup,
    More,
    Undo,
    Redo,
    Bulb,
    Dots,
    Swap,
    Plus,
    Play,
    Pause,
    Coach,
    Flame,
    Flag,
    Up,
    Down,
}

impl Icon {
    /// It fills a square of about 22 points.
    pub fn paint(self, painter: &Painter, centre: Pos2, color: Color32) {
        self.paint_scaled(painter, centre, color, 1.0);
    }

    pub fn paint_scaled(self, painter: &Painter, centre: Pos2, color: Color32, scale: f32) {
        let stroke = Stroke::new(1.8 * scale, color);
        let facing = if matches!(self, Icon::Start | Icon::Back | Icon::PreviousMistake | Icon::Undo) {
            -1.0
        } else {
            1.0
        };
        let at = |x: f32, y: f32| centre + scale * vec2(x * facing, y);
        let line = |points: &[(f32, f32)]| {
            painter.add(Shape::line(points.iter().map(|&(x, y)| at(x, y)).collect(), stroke));
        };
        let fill = |points: &[(f32, f32)]| {
            painter.add(Shape::convex_polygon(
                points.iter().map(|&(x, y)| at(x, y)).collect(),
                color,
                Stroke::NONE,
            ));
        };
        let chevron = |x: f32| line(&[(x - 3.0, -6.0), (x + 3.0, 0.0), (x - 3.0, 6.0)]);
        match self {
            Icon::Back | Icon::Forward => chevron(0.0),
            Icon::Start | Icon::End => {
                chevron(-2.0);
                line(&[(5.0, -6.0), (5.0, 6.0)]);
            }
            Icon::PreviousMistake | Icon::NextMistake => {
                chevron(5.0);
                painter.text(at(-6.0, 0.0), Align2::CENTER_CENTER, "?", bold(16.0), color);
            }
            Icon::Close => {
                line(&[(-5.0, -5.0), (5.0, 5.0)]);
                line(&[(5.0, -5.0), (-5.0, 5.0)]);
            }
            Icon::Discs => {
                for x in [-5.5, 5.5] {
                    painter.circle_filled(at(x, -x), 4.9, color);
                    painter.circle_stroke(at(x, x), 3.4, Stroke::new(1.5, color));
                }
            }
            Icon::Book => {
                for side in [-1.0, 1.0] {
                    line(&[
                        (0.0, -6.0),
                        (4.0 * side, -8.5),
                        (10.5 * side, -8.5),
                        (10.5 * side, 6.0),
                        (4.0 * side, 6.0),
                        (0.0, 8.5),
                    ]);
                }
                line(&[(0.0, -6.0), (0.0, 8.5)]);
            }
            Icon::List => {
                for y in [-7.0, 0.0, 7.0] {
                    painter.circle_filled(at(-8.0, y), 2.0, color);
                    line(&[(-3.0, y), (10.0, y)]);
                }
            }
            Icon::Graph => {
                line(&[(-10.0, -9.0), (-10.0, 9.0), (10.0, 9.0)]);
                line(&[(-6.0, 4.0), (-1.0, -3.0), (3.0, 1.0), (10.0, -8.0)]);
            }
            Icon::Sliders => {
                for (x, y) in [(-4.0, -7.0), (5.0, 0.0), (-1.0, 7.0)] {
                    line(&[(-10.0, y), (10.0, y)]);
                    painter.circle_filled(at(x, y), 3.0, color);
                }
            }
            Icon::Tick => line(&[(-6.0, 0.0), (-2.0, 4.0), (6.0, -5.0)]),
            Icon::Cup => {
                let bowl = [(-7.0, -10.0), (7.0, -10.0), (6.0, -1.0), (2.0, 3.0), (-2.0, 3.0), (-6.0, -1.0)];
                fill(&bowl);
                for side in [-1.0, 1.0] {
                    line(&[(7.0 * side, -8.0), (11.0 * side, -8.0), (10.0 * side, -3.0), (5.0 * side, -1.0)]);
                    line(&[(0.0, 2.0), (0.0, 9.0), (6.0 * side, 10.0)]);
                }
            }
            Icon::Undo | Icon::Redo => {
                line(&[
                    (3.0, 7.0),
                    (-3.0, 7.0),
                    (-6.5, 5.5),
                    (-8.0, 2.0),
                    (-6.5, -1.5),
                    (-3.0, -3.0),
                    (7.0, -3.0),
                ]);
                line(&[(3.0, -7.5), (7.5, -3.0), (3.0, 1.5)]);
            }
            Icon::Bulb => {
                painter.circle_stroke(at(0.0, -3.0), 5.2 * scale, stroke);
                line(&[(-3.0, 5.5), (3.0, 5.5)]);
                line(&[(-2.0, 8.5), (2.0, 8.5)]);
            }
            Icon::Dots => {
                for (x, y) in [(0.0, -6.5), (6.5, 0.0), (0.0, 6.5), (-6.5, 0.0)] {
                    painter.circle_filled(at(x, y), 2.4 * scale, color);
                }
            }
            Icon::Swap => {
                for way in [-1.0, 1.0] {
                    line(&[(4.0 * way, 8.0 * way), (4.0 * way, -7.0 * way)]);
                    line(&[(0.5 * way, -3.5 * way), (4.0 * way, -7.5 * way), (7.5 * way, -3.5 * way)]);
                }
            }
            Icon::Plus => {
                line(&[(-7.5, 0.0), (7.5, 0.0)]);
                line(&[(0.0, -7.5), (0.0, 7.5)]);
            }
            Icon::Play => fill(&[(-5.0, -7.0), (7.0, 0.0), (-5.0, 7.0)]),
            Icon::Pause => [-5.5, 1.5]
                .into_iter()
                .for_each(|x| fill(&[(x, -7.0), (x + 4.0, -7.0), (x + 4.0, 7.0), (x, 7.0)])),
            Icon::Coach => {
                fill(&[(0.0, -8.0), (11.0, -3.0), (0.0, 2.0), (-11.0, -3.0)]);
                line(&[(-6.0, 1.5), (-6.0, 5.5), (0.0, 8.0), (6.0, 5.5), (6.0, 1.5)]);
            }
            Icon::Flame => {
                fill(&[
                    (1.5, -11.0),
                    (6.0, -3.0),
                    (7.0, 3.0),
                    (4.5, 8.0),
                    (0.0, 9.5),
                    (-4.5, 8.0),
                    (-6.0, 3.0),
                    (-4.0, -2.0),
                ]);
                fill(&[(-6.0, -6.0), (0.0, 0.0), (-4.0, 8.0), (-7.5, 2.0)]);
            }
            Icon::Flag => {
                line(&[(-4.0, 9.0), (-4.0, -9.0)]);
                fill(&[(-4.0, -9.0), (8.0, -4.5), (-4.0, 0.0)]);
            }
            Icon::More => {
                for x in [-6.0, 0.0, 6.0] {
                    painter.circle_filled(at(x, 0.0), 1.8, color);
                }
            }
            Icon::Up => line(&[(-4.0, 2.0), (0.0, -2.0), (4.0, 2.0)]),
            Icon::Down => line(&[(-4.0, -2.0), (0.0, 2.0), (4.0, -2.0)]),
            Icon::Question => {
                painter.circle_stroke(centre, 9.5, Stroke::new(1.6, color));
                painter.text(centre, Align2::CENTER_CENTER, "?", bold(14.0), color);
            }
        }
    }
}

pub(crate) fn paint_star(painter: &Painter, centre: Pos2, radius: f32, color: Color32, is_filled: bool) {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { radius } else { 0.48 * radius };
        centre + reach * egui::Vec2::angled((f32::from(index) / 10.0 - 0.25) * std::f32::consts::TAU)
    };
    if is_filled {
        let mut mesh = egui::Mesh::default();
        (0..10).map(corner).chain([centre]).for_each(|point| mesh.colored_vertex(point, color));
        (0..10).for_each(|index| mesh.add_triangle(index, (index + 1) % 10, 10));
        painter.add(mesh);
    }
    painter.add(Shape::closed_line((0..10).map(corner).collect(), Stroke::new(1.0, color)));
}
