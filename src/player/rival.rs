//! An opponent of any strength that errs as people do: by likely moves, short sight and a novice's greed.
//!
//! Each move has an *appeal*, and one with 1 more is e times as likely to be played. No move is ever made at
//! random: a bad one is played because it looked good.

use rand::prelude::*;
use serde::Deserialize;

use super::Style;
use super::style::beside_empty_corners;
use crate::board::{Position, Square, Squares};
use crate::human;
use crate::search::{Analysis, Limits};

/// However odd a move looks, enough discs can make up for it.
const LEAST_CHANCE: f32 = 1e-4;

/// How a rival of one rating thinks.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(super) struct Way {
    pub rating: f32,
    /// The appeal of each disc flipped.
    pub greed: f32,
    /// The appeal of a square beside an empty corner. A novice goes there to get near it.
    pub lure: f32,
    /// The appeal of a corner. A novice overlooks it, out at the end of a long line.
    pub corners: f32,
    /// The weight of what a tournament player would think of first: 1 plays those moves just as often.
    pub sense: f32,
    /// The appeal of each disc that looking ahead promises.
    pub care: f32,
    /// How far it looks. A fraction is the chance of one more, here and below.
    pub depth: f32,
    /// The empty squares from which it counts to the end.
    pub counting: f32,
    /// For how many moves it knows what tournament players do.
    pub study: f32,
}

impl Way {
    /// The way at a rating between this one's and the other's.
    pub fn towards(self, other: Way, rating: f32) -> Way {
        let share = ((rating - self.rating) / (other.rating - self.rating)).clamp(0.0, 1.0);
        let between = |part: fn(&Way) -> f32| part(&self) + share * (part(&other) - part(&self));
        Way {
            rating,
            greed: between(|way| way.greed),
            lure: between(|way| way.lure),
            corners: between(|way| way.corners),
            sense: between(|way| way.sense),
            care: between(|way| way.care),
            depth: between(|way| way.depth),
            counting: between(|way| way.counting),
            study: between(|way| way.study),
        }
    }
}

pub(super) fn choose(
    position: Position,
    (rating, style): (u32, Option<Style>),
    rng: &mut impl Rng,
    search: impl FnOnce(&Limits) -> Analysis,
) -> Option<Square> {
    let (legal, way) = (position.legal_moves(), super::scale::way(rating, style));
    if legal.len() < 2 {
        return legal.into_iter().next();
    }
    let way = style.map_or(way, |style| style.adapt(way));
    let [depth, exact, study] =
        [way.depth, way.counting, way.study].map(|it| (it + rng.random::<f32>()) as u32);
    let is_studied = position.empties() + study > Position::START.empties();
    let chances = if is_studied { human::chances(position) } else { human::first_impressions(position) };
    let analysis = (way.care > 0.0).then(|| search(&Limits { exact, rate: legal, ..Limits::depth(depth) }));
    // Whoever has counted to the end trusts the count.
    let care = if analysis.as_ref().is_some_and(Analysis::is_exact) { 2.0 * way.care } else { way.care };

    let appeal = |square: Square| {
        let promise = analysis.as_ref().and_then(|analysis| analysis.rating(square));
        way.greed * position.flips(square).len() as f32
            + way.lure * f32::from(beside_empty_corners(position).contains(square))
            + way.corners * f32::from(Squares::CORNERS.contains(square))
            + way.sense * chances.of(square).max(LEAST_CHANCE).ln()
            + care * promise.map_or(0.0, |rated| rated.score.discs() as f32)
            + style.map_or(0.0, |style| style.liking(position, square))
    };
    let moves: Vec<_> = legal.map(|square| (square, appeal(square))).collect();
    let highest = moves.iter().map(|&(_, appeal)| appeal).fold(f32::MIN, f32::max);
    moves.choose_weighted(rng, |&(_, appeal)| (appeal - highest).exp()).ok().map(|&(square, _)| square)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Color, oracle};
    use crate::player::{Player, PlayerSpec, ladder};

    fn player(spec: &PlayerSpec) -> impl FnMut(Position, u64) -> Square + use<> {
        let mut player = Player::new(spec, 0).unwrap();
        move |position, seed| {
            player.reseed(seed);
            player.choose(position).unwrap().square().unwrap()
        }
    }

    fn rival(rating: u32) -> impl FnMut(Position, u64) -> Square {
        player(&PlayerSpec::rival(rating, None))
    }

    /// The first player's share of the points.
    fn score(
        games: u64,
        mut first: impl FnMut(Position, u64) -> Square,
        mut second: impl FnMut(Position, u64) -> Square,
    ) -> f64 {
        let points = |game: u64| {
            let (mut position, side) = (Position::START, Color::BOTH[game as usize % 2]);
            while !position.is_over() {
                let is_firsts = position.side_to_move() == side;
                position =
                    position.advance(if is_firsts { first(position, game) } else { second(position, game) });
            }
            f64::from(position.final_margin(side).signum() + 1) / 2.0
        };
        (0..games).map(points).sum::<f64>() / games as f64
    }

    #[test]
    fn a_novice_who_takes_the_most_discs_usually_beats_the_weakest() {
        let novice = |position: Position, seed: u64| {
            let mut rng = StdRng::seed_from_u64(seed ^ !position.board().key());
            let flips =
                |&square: &Square| (oracle::flips(position.board(), square).count_ones(), rng.random::<u8>());
            position.legal_moves().max_by_key(flips).unwrap()
        };
        for weakest in [PlayerSpec::rival(100, None), ladder().next().unwrap()] {
            let score = score(200, novice, player(&weakest));
            assert!((0.6..0.85).contains(&score), "{score} against {weakest}");
        }
    }

    /// assets/rivals.sh measures the whole scale, with enough games to be exact.
    #[test]
    fn two_hundred_points_more_win_about_three_games_in_four() {
        let scores = [100, 500, 900].map(|rating| score(100, rival(rating + 200), rival(rating)));
        assert!(scores.iter().all(|score| (0.62..0.89).contains(score)), "{scores:?}");
    }

    #[test]
    fn every_style_shows_beside_a_rival_of_the_same_rating() {
        let mut teacher = rival(1000);
        let mut games = |seed| {
            let next = |at: &Position| (!at.is_over()).then(|| at.advance(teacher(*at, seed)));
            std::iter::successors(Some(Position::START), next).collect::<Vec<_>>()
        };
        let positions: Vec<_> = (0..6).flat_map(&mut games).filter(|at| at.legal_moves().len() > 3).collect();
        for (rung, style) in ladder().filter_map(|rung| Some((rung.rating()?, rung.style?))) {
            let (plain, styled) = (
                super::super::scale::way(rung, None),
                style.adapt(super::super::scale::way(rung, Some(style))),
            );
            let mean_liking = |style_played| {
                let mut player = player(&PlayerSpec::rival(rung, style_played));
                let middle = positions.iter().filter(|at| (20..46).contains(&at.empties()));
                let likings: Vec<_> = middle.map(|&at| style.liking(at, player(at, 7))).collect();
                likings.iter().sum::<f32>() / likings.len() as f32
            };
            match style {
                Style::Counting => assert!(styled.counting >= plain.counting + 3.0),
                Style::Bookish => assert!(styled.study >= plain.study + 8.0),
                _ => {
                    let gain = mean_liking(Some(style)) - mean_liking(None);
                    assert!(gain > 0.1, "{style:?} gains {gain}");
                }
            }
        }
    }
}
