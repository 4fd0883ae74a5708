//! `cargo bench` times the kernels, the evaluations and the searches. `cargo bench -- table-study` prints
//! what the transposition table is worth at each size and depth.

mod chart;
mod positions;
mod table_study;

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput};
use reversi::Position;
use reversi::internal::{Cpu, Engine, Evaluation, Limits, TableSize, Techniques};

use positions::{search_all, with_empties};

fn evaluations() -> [(&'static str, Evaluation); 2] {
    [("classic", Evaluation::classic()), ("learned", Evaluation::learned())]
}

fn kernels(criterion: &mut Criterion) {
    let positions: Vec<_> = (10..50).step_by(5).flat_map(|empties| with_empties(empties, 32)).collect();
    for cpu in Cpu::available() {
        let mut group = criterion.benchmark_group(cpu.name());
        group.throughput(Throughput::Elements(cpu.perft(Position::START, 8)));
        group.bench_function("move generation, perft 8", |bencher| {
            bencher.iter(|| cpu.perft(black_box(Position::START), 8))
        });
        group.throughput(Throughput::Elements(positions.len() as u64));
        for (name, evaluation) in evaluations() {
            let evaluate_all =
                || positions.iter().map(|&position| evaluation.score(cpu, black_box(position))).max();
            group.bench_function(format!("evaluation, {name}"), |bencher| bencher.iter(evaluate_all));
        }
    }
}

/// Times one search of each position from an empty table. The throughput is in nodes.
fn time_search(
    criterion: &mut Criterion,
    name: &str,
    mut engine: Engine,
    positions: &[Position],
    evaluation: &Evaluation,
    limits: Limits,
) {
    let mut group = criterion.benchmark_group("search");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.throughput(Throughput::Elements(search_all(&mut engine, positions, evaluation, &limits).nodes));
    group.bench_function(name, |bencher| {
        bencher.iter(|| search_all(&mut engine, positions, evaluation, &limits))
    });
}

fn searches(criterion: &mut Criterion) {
    let engine = |table| Engine::new(table).expect("the table fits in memory");
    let (table, midgame, endgame) = (TableSize::mib(16), with_empties(38, 8), with_empties(14, 8));
    for (phase, positions, limits) in
        [("midgame depth 6", &midgame, Limits::depth(6)), ("endgame 14 empties", &endgame, Limits::SOLVE)]
    {
        for (variant, table, ordering) in
            [("", table, true), (", ordering off", table, false), (", table off", TableSize::OFF, true)]
        {
            let limits = Limits { techniques: Techniques { ordering, ..Techniques::ALL }, ..limits };
            time_search(
                criterion,
                &format!("classic, {phase}{variant}"),
                engine(table),
                positions,
                &Evaluation::classic(),
                limits,
            );
        }
    }
    let (learned, deep_endgame) = (Evaluation::learned(), with_empties(18, 8));
    for cpu in Cpu::available() {
        for (phase, positions, limits) in [
            ("midgame depth 10", &midgame, Limits::depth(10)),
            ("solver 18 empties", &deep_endgame, Limits::SOLVE),
        ] {
            time_search(
                criterion,
                &format!("learned, {phase}, {}", cpu.name()),
                engine(table).with_cpu(cpu),
                positions,
                &learned,
                limits,
            );
        }
    }
}

fn main() {
    if std::env::args().any(|argument| argument == "table-study") {
        return table_study::print();
    }
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    kernels(&mut criterion);
    searches(&mut criterion);
    criterion.final_summary();
}
