//! Icons are painted, since the fonts have none that fit.

use egui::{Align2, Color32, Painter, Pos2, Shape, Stroke, vec2};

use super::theme::bold;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Icon {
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
    Picture,
    Up,
    Down,
}

impl Icon {
    pub fn paint(self, painter: &Painter, centre: Pos2, color: Color32) {
        let stroke = Stroke::new(1.8, color);
        let facing =
            if matches!(self, Icon::Start | Icon::Back | Icon::PreviousMistake) { -1.0 } else { 1.0 };
        let at = |x: f32, y: f32| centre + vec2(x * facing, y);
        let line = |points: &[(f32, f32)]| {
            painter.add(Shape::line(points.iter().map(|&(x, y)| at(x, y)).collect(), stroke));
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
                painter.add(Shape::convex_polygon(bowl.map(|(x, y)| at(x, y)).to_vec(), color, Stroke::NONE));
                for side in [-1.0, 1.0] {
                    line(&[(7.0 * side, -8.0), (11.0 * side, -8.0), (10.0 * side, -3.0), (5.0 * side, -1.0)]);
                    line(&[(0.0, 2.0), (0.0, 9.0), (6.0 * side, 10.0)]);
                }
            }
            Icon::Picture => {
                line(&[(0.0, -7.0), (8.0, -7.0), (8.0, 7.0), (-8.0, 7.0), (-8.0, -7.0), (0.0, -7.0)]);
                line(&[(-8.0, 4.0), (-3.0, -1.0), (2.0, 4.0), (4.0, 2.0), (8.0, 5.0)]);
                painter.circle_filled(at(3.5, -2.5), 1.6, color);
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
