//! Which opponent to play next.

use super::scale::{RATINGS, SCALE};
use super::{Level, PlayerSpec};

/// The opponents to beat one after another: a rival of each style, and then `master`.
pub(crate) fn ladder() -> impl Iterator<Item = PlayerSpec> {
    let rivals = SCALE.ladder.iter().map(|rung| PlayerSpec::rival(rung.rating, Some(rung.style)));
    rivals.chain([Level::Master.into()])
}

/// The rival that gives someone of this rating an even game.
pub(crate) fn close_game(rating: u32) -> PlayerSpec {
    PlayerSpec::rival(((rating + 5) / 10 * 10).clamp(*RATINGS.start(), *RATINGS.end()), None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::player::Style;

    #[test]
    fn the_ladder_climbs_through_every_style_and_every_level_has_its_place() {
        let ratings: Vec<_> = ladder().map(|rung| rung.rating().unwrap()).collect();
        assert!(ratings.is_sorted_by(|a, b| a < b) && ratings[0] == *RATINGS.start());
        assert_eq!(ladder().filter_map(|rung| rung.style).collect::<Vec<_>>(), Style::ALL);
        assert!(Level::ALL.into_iter().all(|level| PlayerSpec::from(level).rating().is_some()));
        assert!(SCALE.ways.is_sorted_by(|a, b| a.rating < b.rating));
    }
}
