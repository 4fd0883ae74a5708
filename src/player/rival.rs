//! An opponent of any strength that errs as people do: by likely moves, short sight and a novice's greed.
//!
//! Each move has an *appeal*, and one with 1 more is e times as likely to be played. No move is ever made at
//! random: a bad one is played because it looked good.

use rand::prelude::*;

use super::Style;
use super::style::beside_empty_corners;
use crate::board::{Position, Square, Squares};
use crate::human;
use crate::search::{Analysis, Limits};

/// However odd a move looks, enough discs can make up for it.
const LEAST_CHANCE: f32 = 1e-4;

/// Someone who is set a puzzle looks at the corners first. A beginner then takes one whatever else there is, and
/// this appeal fades to nothing at the rating from which players weigh a corner like any move.
const CORNER_APPEAL_IN_A_PUZZLE: f32 = 10.0;
const WEIGHS_CORNERS_FROM: f32 = 1900.0;
/// However few tournament players would take it, a corner in a puzzle is considered as much as a move with this chance.
const CORNER_CHANCE_IN_A_PUZZLE: f32 = 0.5;

pub(super) fn choose(
    position: Position,
    (rating, style): (u32, Option<Style>),
    is_puzzle: bool,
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

    let (corners, least_for_corner) = match is_puzzle {
        true => (
            way.corners.max(CORNER_APPEAL_IN_A_PUZZLE * (1.0 - way.rating / WEIGHS_CORNERS_FROM)),
            CORNER_CHANCE_IN_A_PUZZLE,
        ),
        false => (way.corners, LEAST_CHANCE),
    };

    let appeal = |square: Square| {
        let is_corner = Squares::CORNERS.contains(square);
        let promise = analysis.as_ref().and_then(|analysis| analysis.rating(square));
        way.greed * position.flips(square).len() as f32
            + way.lure * f32::from(beside_empty_corners(position).contains(square))
            + corners * f32::from(is_corner)
            + way.sense * chances.of(square).max(if is_corner { least_for_corner } else { LEAST_CHANCE }).ln()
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
