//! The picture of a player: a person, or plainly a robot.

use std::collections::HashMap;
use std::sync::LazyLock;

use egui::{Color32, CornerRadius, Painter, Pos2, Rect, Stroke, vec2};

use super::theme::{Theme, hex};
use crate::player::Seat;

const SCREEN: Color32 = hex(0x15191e);

#[derive(serde::Deserialize)]
struct Robot {
    color: u32,
    /// Rows of seven lamps. `#` is lit.
    screen: [String; 5],
}

static ROBOTS: LazyLock<HashMap<String, Robot>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/emblems.toml")).expect("the embedded emblems are valid")
});

fn robot(seat: &Seat) -> &'static Robot {
    let name = if let Seat::Computer(spec) = seat { spec.character_name() } else { "" };
    ROBOTS.get(name).unwrap_or(&ROBOTS["other"])
}

/// It fills a square of 36 points.
pub(crate) fn paint_emblem(painter: &Painter, centre: Pos2, seat: &Seat, theme: Theme) {
    let centre = centre.round();
    let area = |left, top, width, height| Rect::from_min_size(centre + vec2(left, top), vec2(width, height));
    if *seat == Seat::Human {
        painter.circle_filled(centre - vec2(0.0, 7.0), 7.0, theme.faint);
        painter.rect_filled(
            area(-13.0, 2.0, 26.0, 13.0),
            CornerRadius { nw: 11, ne: 11, sw: 2, se: 2 },
            theme.faint,
        );
        return;
    }
    let Robot { color, screen } = robot(seat);
    let color = hex(*color);
    painter.vline(centre.x + 0.5, centre.y - 15.0..=centre.y - 10.0, Stroke::new(1.5, color));
    painter.circle_filled(centre + vec2(0.5, -15.0), 2.5, color);
    painter.rect_filled(area(-17.0, -1.0, 35.0, 8.0), 2, color);
    painter.rect_filled(area(-15.0, -10.0, 31.0, 26.0), 6, color);
    painter.rect_filled(area(-12.0, -7.0, 25.0, 20.0), 3, SCREEN);
    for (lamps, row) in screen.iter().zip(0_u8..) {
        for (_, column) in lamps.bytes().zip(0_u8..).filter(|&(lamp, _)| lamp == b'#') {
            painter.rect_filled(
                area(3.0 * f32::from(column) - 10.0, 3.0 * f32::from(row) - 4.0, 3.0, 3.0),
                0,
                color,
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::player::{Level, close_game, ladder};

    #[test]
    fn every_card_has_an_emblem_of_its_own() {
        let seats: Vec<_> =
            ladder().chain([close_game(500), Level::Easy.into()]).map(Seat::Computer).collect();
        assert_eq!(seats.iter().map(|seat| &robot(seat).screen).collect::<HashSet<_>>().len(), seats.len());
        assert!(ROBOTS.values().flat_map(|robot| &robot.screen).all(|row| row.len() == 7));
    }
}
