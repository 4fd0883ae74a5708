//! Wipe-outs in novices' games, which a selective search must see as a plain one does.

use rand::prelude::*;

use super::*;
use crate::board::{Color, Square};

/// Whether `winner` can force a win by 64 within this many discs, by plain minimax.
pub(crate) fn can_wipe_out(position: Position, winner: Color, discs: u32) -> bool {
    let position = position.settled();
    if position.is_over() || discs == 0 {
        return position.is_over() && position.final_margin(winner) == 64;
    }
    let mut outcomes = position.legal_moves().map(|it| can_wipe_out(position.advance(it), winner, discs - 1));
    if position.side_to_move() == winner { outcomes.any(|wins| wins) } else { outcomes.all(|wins| wins) }
}

/// Games that Black, who mostly flips as many discs as possible, wins by a wipe-out before move 36.
pub(crate) fn wipe_outs() -> impl Iterator<Item = Vec<(Position, Square)>> {
    (0..).filter_map(|seed| {
        let (mut rng, mut position, mut moves) = (StdRng::seed_from_u64(seed), Position::START, Vec::new());
        while moves.len() < 36 && !position.is_over() {
            let is_greedy = position.side_to_move() == Color::Black && rng.random_bool(0.8);
            let square = match is_greedy {
                true => position.legal_moves().max_by_key(|&square| position.flips(square).len())?,
                false => position.legal_moves().choose(&mut rng)?,
            };
            moves.push((position, square));
            position = position.advance(square);
        }
        position.discs(Color::White).is_empty().then_some(moves)
    })
}

struct StopAtOnce;

impl Monitor for StopAtOnce {
    fn must_stop(&mut self, _: u64) -> bool {
        true
    }
}

#[test]
fn every_wipe_out_within_six_discs_is_seen_by_both_sides_however_soon_the_search_is_stopped() {
    let (mut engine, mut wins, mut threats) = (engine(TableSize::mib(1)), 0, 0);
    let positions = wipe_outs().take(200).flat_map(|game| game.into_iter().rev().take(7));
    for (position, _) in positions {
        let side = position.side_to_move();
        let [winning, losing] = [side, !side].map(|winner| -> Squares {
            position.legal_moves().filter(|&it| can_wipe_out(position.advance(it), winner, 5)).collect()
        });
        for (rate, monitor) in
            [(Squares::NONE, &mut StopAtOnce as &mut dyn Monitor), (Squares::ALL, &mut Unwatched)]
        {
            engine.forget();
            let analysis = engine.search(
                position,
                &Evaluation::learned(),
                &Limits { rate, ..Limits::depth(8) },
                monitor,
            );
            let best = analysis.best_square().unwrap();
            assert!(winning.is_empty() || winning.contains(best), "{position}");
            assert!(losing == position.legal_moves() || !losing.contains(best), "{position}");
            for rated in &analysis.moves {
                for (moves, margin) in [(winning, 64), (losing, -64)] {
                    let is_forced = moves.contains(rated.action.square().unwrap());
                    assert!(!is_forced || rated.score == Score::from_discs(margin), "{position} {rated:?}");
                }
            }
        }
        wins += u32::from(!winning.is_empty() && !can_wipe_out(position, side, 1));
        threats += u32::from(!losing.is_empty() && losing != position.legal_moves());
    }
    assert!(wins >= 5 && threats >= 30, "{wins} {threats}");
}
