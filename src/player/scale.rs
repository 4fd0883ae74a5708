//! Our own rating scale, and who stands where on it. `random` is 200, and 200 points mean a score of about 76%.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::Deserialize;

use super::rival::Way;
use super::{Level, PlayerSpec, Style};

/// Those that a rival can have.
pub(crate) const RATINGS: RangeInclusive<u32> = 100..=2600;

#[derive(Deserialize)]
struct Scale {
    ways: Vec<Way>,
    ladder: Vec<Rung>,
    levels: HashMap<String, u32>,
}

#[derive(Deserialize)]
struct Rung {
    style: Style,
    rating: u32,
    cost: i32,
}

static SCALE: LazyLock<Scale> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/rivals.toml")).expect("the embedded scale is valid")
});

/// The opponents to beat one after another: a rival of each style, and then `master`.
pub(crate) fn ladder() -> impl Iterator<Item = PlayerSpec> {
    let rivals = SCALE.ladder.iter().map(|rung| PlayerSpec::rival(rung.rating, Some(rung.style)));
    rivals.chain([Level::Master.into()])
}

/// The rival that gives someone of this rating an even game.
pub(crate) fn close_game(rating: u32) -> PlayerSpec {
    PlayerSpec::rival(((rating + 5) / 10 * 10).clamp(*RATINGS.start(), *RATINGS.end()), None)
}

pub(super) fn level_rating(level: Level) -> Option<u32> {
    SCALE.levels.get(level.name()).copied()
}

/// How a rival has to think to have this rating in this style.
pub(super) fn way(rating: u32, style: Option<Style>) -> Way {
    let cost = SCALE.ladder.iter().find(|rung| Some(rung.style) == style).map_or(0, |rung| rung.cost);
    let (rating, ways) = (rating.saturating_add_signed(cost) as f32, &SCALE.ways);
    let above = ways.partition_point(|way| way.rating < rating).clamp(1, ways.len() - 1);
    ways[above - 1].towards(ways[above], rating)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ladder_climbs_through_every_style_and_every_level_has_its_place() {
        let ratings: Vec<_> = ladder().map(|rung| rung.rating().unwrap()).collect();
        assert!(ratings.is_sorted_by(|a, b| a < b) && ratings[0] == *RATINGS.start());
        assert_eq!(ladder().filter_map(|rung| rung.style).collect::<Vec<_>>(), Style::ALL);
        assert!(Level::ALL.into_iter().all(|level| PlayerSpec::from(level).rating().is_some()));
        assert!(SCALE.ways.is_sorted_by(|a, b| a.rating < b.rating));
    }
}
