//! How well a model foretells games that it has not seen.

use std::time::{Duration, Instant};

use super::Record;
use crate::human::Model;
use crate::human::reading::Reader;

/// Earlier moves are mostly recited, and would flatter any model.
const FIRST_MOVE: usize = 11;
pub(crate) const BANDS: usize = 10;

/// The moves whose chance lay in one tenth of the range.
#[derive(Clone, Copy, Default)]
pub(crate) struct Band {
    pub moves: u64,
    /// The sum of their chances.
    pub expected: f64,
    pub played: u64,
}

#[derive(Default)]
pub(crate) struct Measurement {
    /// The number of positions in which the likeliest move was the one played.
    pub named: usize,
    /// The sum of -ln of the played move's chance.
    pub surprise: f64,
    pub bands: [Band; BANDS],
    /// The time for each position, shortest first.
    pub times: Vec<Duration>,
}

/// Tests the model from move 11 on, wherever there was a choice.
pub(crate) fn measure(model: &Model, games: &[Record], tick: &dyn Fn()) -> Measurement {
    let (mut reader, mut total) = (Reader::new(), Measurement::default());
    for game in games {
        for (position, played) in game.turns().skip(FIRST_MOVE - 1).filter(super::is_choice) {
            let started = Instant::now();
            let chances = model.chances(position, &mut reader);
            total.times.push(started.elapsed());
            total.named += usize::from(chances.iter().next().is_some_and(|(square, _)| square == played));
            total.surprise -= f64::from(chances.of(played)).ln();
            for (square, chance) in chances.iter() {
                let band = &mut total.bands[((chance * BANDS as f32) as usize).min(BANDS - 1)];
                band.moves += 1;
                band.expected += f64::from(chance);
                band.played += u64::from(square == played);
            }
        }
        tick();
    }
    total.times.sort();
    total
}
