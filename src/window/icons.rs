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
    List,
    Graph,
    Sliders,
    Question,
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
            Icon::Question => {
                painter.circle_stroke(centre, 9.5, Stroke::new(1.6, color));
                painter.text(centre, Align2::CENTER_CENTER, "?", bold(14.0), color);
            }
        }
    }
}
