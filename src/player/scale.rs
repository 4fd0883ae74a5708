//! Our own rating scale, and who stands where on it. `random` is 200, and 200 points mean a score of about 76%.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::Deserialize;

use super::thinking::Thinking;
use super::{Level, Style};

/// The ratings that a rival can have.
pub(crate) const RATINGS: RangeInclusive<u32> = 100..=2600;

#[derive(Deserialize)]
pub(super) struct Scale {
    pub ways: Vec<Thinking>,
    pub ladder: Vec<Rung>,
    levels: HashMap<String, u32>,
}

#[derive(Deserialize)]
pub(super) struct Rung {
    pub style: Style,
    pub rating: u32,
    cost: i32,
}

pub(super) static SCALE: LazyLock<Scale> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/rivals.toml")).expect("the embedded scale is valid")
});

pub(super) fn level_rating(level: Level) -> Option<u32> {
    SCALE.levels.get(level.name()).copied()
}

/// How a rival has to think to have this rating in this style.
pub(super) fn way(rating: u32, style: Option<Style>) -> Thinking {
    let cost = SCALE.ladder.iter().find(|rung| Some(rung.style) == style).map_or(0, |rung| rung.cost);
    let (rating, ways) = (rating.saturating_add_signed(cost) as f32, &SCALE.ways);
    let above = ways.partition_point(|way| way.rating < rating).clamp(1, ways.len() - 1);
    ways[above - 1].towards(ways[above], rating)
}
