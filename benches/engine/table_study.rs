//! "The cache hurt more than it helped", measured again with the classic evaluation. Prints Markdown, and
//! draws the chart of docs/experiments.md.

use std::time::{Duration, Instant};

use reversi::internal::{Engine, Evaluation, GrowingMap, Limits, Stats, TableSize, Techniques, Unwatched};

use crate::chart::{self, Series};
use crate::positions::{games, search_all, with_empties};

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

/// The depth of the searches that play whole games, and the games after which the map is reported.
const GAME_DEPTH: u32 = 4;
const GAMES_REPORTED: [usize; 4] = [2, 10, 30, 100];

const CHART: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/caches.svg");

type Cost = (Duration, Stats);

pub fn print() {
    print_single_searches();
    println!();
    print_games_in_a_row();
}

fn with_table(size: TableSize) -> Engine {
    Engine::new(size).expect("the table fits in memory").warmed_up()
}

fn with_maps() -> [Engine; 2] {
    [GrowingMap::hashed(), GrowingMap::ordered()].map(Engine::with_growing_map)
}

fn charge((time, stats): &mut Cost, search: impl FnOnce() -> Stats) {
    let started = Instant::now();
    *stats += search();
    *time += started.elapsed();
}

/// Time and nodes as multiples of those without a cache, and the hit rate.
fn cell((time, stats): Cost, (base_time, base): Cost) -> String {
    let (time, nodes) = (time.div_duration_f64(base_time), stats.nodes as f64 / base.nodes as f64);
    let hits = stats.hit_rate().map_or("-".to_owned(), |rate| format!("{:.0}%", 100.0 * rate));
    format!(" {time:.2}, {nodes:.2}, {hits} |")
}

fn print_single_searches() {
    let evaluation = Evaluation::classic();
    let mut engines: Vec<_> = SIZES.into_iter().map(with_table).chain(with_maps()).collect();
    let names = SIZES[1..]
        .iter()
        .map(|size| format!("{size} table"))
        .chain(["Hash map", "Ordered map"].map(String::from));
    let mut series: Vec<_> = names.map(|name| Series { name, points: Vec::new() }).collect();
    println!(
        "| Search | No cache |{}",
        series.iter().map(|it| format!(" {} |", it.name)).collect::<String>()
    );
    println!("|{}", "---|".repeat(engines.len() + 1));
    for (depth, empties, count) in ROWS {
        let positions = with_empties(empties, count);
        for deepening in [true, false].into_iter().filter(|&deepening| deepening || depth.is_some()) {
            let limits = Limits {
                techniques: Techniques { deepening, ..Techniques::ALL },
                ..depth.map_or(Limits::SOLVE, Limits::depth)
            };
            // The caches take turns, so that a noisy machine disturbs them alike. The solver cannot use a map.
            let mut costs = vec![Cost::default(); if depth.is_some() { engines.len() } else { SIZES.len() }];
            for chunk in positions.chunks(count.div_ceil(10)) {
                for (engine, cost) in engines.iter_mut().zip(&mut costs) {
                    charge(cost, || search_all(engine, chunk, &evaluation, &limits));
                }
            }
            let name = depth.map_or(format!("Solve {empties} empties"), |depth| {
                format!("Depth {depth}{}", if deepening { ", deepening" } else { "" })
            });
            let cells = (1..engines.len())
                .map(|cache| costs.get(cache).map_or(" - |".to_owned(), |&cost| cell(cost, costs[0])));
            let (time, nodes) = (costs[0].0 / count as u32, costs[0].1.nodes / count as u64);
            println!("| {name} | {time:.1?}, {nodes} |{}", cells.collect::<String>());
            for (series, (time, _)) in series.iter_mut().zip(&costs[1..]).filter(|_| deepening) {
                series.points.extend(depth.map(|depth| (depth, time.div_duration_f64(costs[0].0))));
            }
        }
    }
    // The middle table's line would hide behind the smallest's.
    series.remove(1);
    std::fs::write(CHART, chart::svg(&series)).expect("the chart can be written");
    eprintln!("The chart is in {CHART}");
}

/// No cache is ever cleared, so the maps grow from game to game.
fn print_games_in_a_row() {
    let (evaluation, limits) = (Evaluation::classic(), Limits::depth(GAME_DEPTH));
    let mut engines: Vec<_> = SIZES[..2].iter().copied().map(with_table).chain(with_maps()).collect();
    println!("| Games | {} table | Hash map | Ordered map | Entries in each map |", SIZES[1]);
    println!("|---|---|---|---|---|");
    let (mut games, mut played) = (games(), 0);
    for last in GAMES_REPORTED {
        let mut costs = [Cost::default(); 4];
        for game in games.by_ref().take(last - played) {
            for (engine, cost) in engines.iter_mut().zip(&mut costs) {
                for &position in &game {
                    charge(cost, || engine.search(position, &evaluation, &limits, &mut Unwatched).stats);
                }
            }
        }
        let cells: String = costs[1..].iter().map(|&cost| cell(cost, costs[0])).collect();
        println!("| {} to {last} |{cells} {} |", played + 1, engines[2].remembered().unwrap_or(0));
        played = last;
    }
}
