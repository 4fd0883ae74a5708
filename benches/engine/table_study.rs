//! "The cache hurt more than it helped", measured again with the classic evaluation. Prints Markdown.

use std::time::{Duration, Instant};

use reversi::internal::{Engine, Evaluation, Limits, Stats, TableSize, Techniques};

use crate::positions::{search_all, with_empties};

/// Off, inside the L2 cache, inside L3, and far beyond it.
const SIZES: [TableSize; 4] = [TableSize::OFF, TableSize::kib(256), TableSize::mib(4), TableSize::mib(1024)];

/// Each row: a depth or `None` to solve, the empty squares, and the number of positions. A position is timed
/// only once with each table, or its entries would wait in the processor's cache as they never do in play.
const ROWS: [(Option<u32>, usize, usize); 9] = [
    (Some(2), 38, 2000),
    (Some(4), 38, 600),
    (Some(6), 38, 100),
    (Some(8), 38, 20),
    (Some(10), 38, 6),
    (Some(12), 38, 2),
    (None, 10, 1000),
    (None, 14, 100),
    (None, 18, 10),
];

pub fn print() {
    let evaluation = Evaluation::classic();
    let mut engines = SIZES.map(|size| Engine::new(size).expect("the table fits in memory").warmed_up());
    println!(
        "| Search | Table off: time, nodes |{}",
        SIZES[1..].iter().map(|size| format!(" {size}: time, nodes, hits |")).collect::<String>()
    );
    println!("|{}", "---|".repeat(SIZES.len() + 1));
    for (depth, empties, count) in ROWS {
        let positions = with_empties(empties, count);
        for deepening in [true, false].into_iter().filter(|&deepening| deepening || depth.is_some()) {
            let limits = Limits {
                techniques: Techniques { deepening, ..Techniques::ALL },
                ..depth.map_or(Limits::SOLVE, Limits::depth)
            };
            // The sizes take turns, so that a noisy machine disturbs them alike.
            let mut totals = SIZES.map(|_| (Duration::ZERO, Stats::default()));
            for chunk in positions.chunks(count.div_ceil(10)) {
                for (engine, (time, stats)) in engines.iter_mut().zip(&mut totals) {
                    let started = Instant::now();
                    *stats += search_all(engine, chunk, &evaluation, &limits);
                    *time += started.elapsed();
                }
            }
            let [(base_time, base), tables @ ..] = totals;
            let name = depth.map_or(format!("Solve {empties} empties"), |depth| {
                format!("Depth {depth}{}", if deepening { ", deepening" } else { "" })
            });
            let cells = tables.map(|(time, stats)| {
                let (time, nodes) =
                    (time.div_duration_f64(base_time), stats.nodes as f64 / base.nodes as f64);
                format!(
                    " {time:.2}, {nodes:.2}, {} |",
                    stats.hit_rate().map_or("-".to_owned(), |rate| format!("{:.0}%", 100.0 * rate))
                )
            });
            println!(
                "| {name} | {:.1?}, {} |{}",
                base_time / count as u32,
                base.nodes / count as u64,
                cells.concat()
            );
        }
    }
}
