pub(crate) mod forced_ends;
mod strength;

use super::*;
use crate::board::kernel::Portable;
use crate::board::{Move, Squares, oracle};
use crate::eval::{Classic, DISC, Evaluate, Network, Score};

/// `expert` against itself, as far as 18 empty squares.
const EVEN_GAME: &str =
    "c4e3f4c5d6f3e6c3d3e2b6f5g5g6g3g4h4f6b4h3h2e7e8d7f7d8c8f8c7b8h5b5h6c6a5a3a4b3a2a7f2f1";

fn engine(table: TableSize) -> Engine {
    Engine::new(table).unwrap()
}

fn afresh(engine: &mut Engine, position: Position, evaluation: &Evaluation, limits: &Limits) -> Analysis {
    engine.forget();
    engine.search(position, evaluation, limits, &mut Unwatched)
}

/// Playing the best line out must end the game with the score that was promised.
fn assert_line_holds(position: Position, analysis: &Analysis) {
    let line = analysis.best().into_iter().flat_map(Rated::line);
    let end = line.fold(position, |position, square| position.settled().play(square).unwrap());
    assert!(end.is_over(), "{position}");
    assert_eq!(Score::from_discs(end.final_margin(position.side_to_move())), analysis.score, "{position}");
}

#[test]
fn the_solver_agrees_with_plain_minimax_through_passes_wipe_outs_and_early_ends() {
    let mut engines: Vec<_> = Cpu::available()
        .flat_map(|cpu| [TableSize::OFF, TableSize::kib(16)].map(|table| engine(table).with_cpu(cpu)))
        .collect();
    let (mut passes, mut finished, mut wipe_outs) = (0, 0, 0);
    for seed in 0..700 {
        let empties = seed as usize % 10;
        let position = if seed % 3 == 0 {
            oracle::random_position(seed, empties)
        } else {
            oracle::scattered(seed, empties)
        };
        let expected = oracle::solve(position.board());
        for engine in &mut engines {
            let analysis = afresh(engine, position, &Evaluation::learned(), &Limits::SOLVE);
            assert_eq!(
                (analysis.score, analysis.stage),
                (Score::from_discs(expected), Stage::EXACT),
                "{position}"
            );
            assert_eq!(analysis.best().is_some_and(|best| best.action == Move::Pass), position.must_pass());
            assert_line_holds(position, &analysis);
        }
        passes += u32::from(position.must_pass());
        finished += u32::from(position.is_over() && empties > 0);
        wipe_outs += u32::from(expected.abs() == 64);
    }
    assert!(passes > 10 && finished > 10 && wipe_outs > 10, "{passes} {finished} {wipe_outs}");
}

/// Textbook alpha-beta with none of the solver's ideas, for positions that plain minimax would take too long on.
fn textbook(board: crate::board::Board, mut alpha: i32, beta: i32) -> i32 {
    use crate::board::kernel::Kernel;
    let moves = Squares(Portable.moves(board));
    if moves.is_empty() {
        return if Portable.moves(board.passed()) == 0 {
            board.final_margin()
        } else {
            -textbook(board.passed(), -beta, -alpha)
        };
    }
    for square in moves {
        if alpha < beta {
            alpha = alpha.max(-textbook(board.play(Portable, square), -beta, -alpha));
        }
    }
    alpha
}

#[test]
fn the_upper_tiers_agree_with_textbook_alpha_beta_on_every_move() {
    let mut engine = engine(TableSize::kib(64));
    for seed in 0..24 {
        let position =
            if seed % 2 == 0 { oracle::random_position(seed, 13) } else { oracle::scattered(seed, 12) }
                .settled();
        let analysis = afresh(
            &mut engine,
            position,
            &Evaluation::learned(),
            &Limits { rate: Squares::ALL, ..Limits::SOLVE },
        );
        assert_eq!(analysis.moves.len(), position.legal_moves().len());
        for rated in &analysis.moves {
            assert_eq!(
                rated.score,
                Score::from_discs(-textbook(position.play(rated.action).unwrap().board(), -65, 65)),
                "{position}"
            );
        }
    }
}

#[test]
fn no_table_evaluation_or_selective_pass_changes_an_exact_score() {
    let (mut plain, mut tiny, mut roomy) =
        (engine(TableSize::OFF), engine(TableSize::kib(2)), engine(TableSize::mib(4)));
    let random = (0..8).map(|seed| oracle::random_position(seed, 14 + seed as usize % 4));
    for (position, seed) in
        random.chain([80, 82, 84].map(|length| oracle::after(&EVEN_GAME[..length]))).zip(0..)
    {
        let expected = afresh(&mut plain, position, &Evaluation::classic(), &Limits::SOLVE);
        assert_eq!(expected.stats.probes, 0);
        for engine in [&mut tiny, &mut roomy] {
            // The table is kept, and with it what the selective passes guessed.
            let analysis = engine.search(
                position,
                &Evaluation::learned(),
                &Limits { variety: Some(seed), ..Limits::SOLVE },
                &mut Unwatched,
            );
            assert_eq!(analysis.score, expected.score, "{position}");
            assert_line_holds(position, &analysis);
        }
    }
}

#[test]
fn every_mix_of_techniques_gives_the_minimax_score() {
    let network = Network::embedded();
    for seed in 0..16 {
        let (position, depth) = (oracle::random_position(seed, 8 + 3 * seed as usize), 1 + seed as u32 % 4);
        let classic = oracle::minimax(position.board(), depth, DISC, &|board| {
            Classic::tuned().evaluate(Portable, board)
        });
        let learned =
            oracle::minimax(position.board(), depth, DISC, &|board| network.view().evaluate(Portable, board));
        for switches in 0..16 {
            let on = |bit: u32| switches >> bit & 1 == 1;
            let limits = Limits {
                techniques: Techniques {
                    pruning: on(0),
                    ordering: on(1),
                    deepening: on(2),
                    probcut: false,
                    forced_ends: true,
                },
                ..Limits::depth(depth)
            };
            let mut engine = engine(if on(3) { TableSize::kib(64) } else { TableSize::OFF });
            for (evaluation, expected) in [(Evaluation::classic(), classic), (Evaluation::learned(), learned)]
            {
                assert_eq!(
                    afresh(&mut engine, position, &evaluation, &limits).score,
                    Score::new(expected),
                    "{position} {limits:?}"
                );
            }
        }
    }
}

#[test]
fn a_growing_map_changes_no_score_and_forgets_nothing_until_it_is_told_to() {
    [GrowingMap::ordered(), GrowingMap::hashed()].into_iter().for_each(check_growing_map);
}

fn check_growing_map(map: GrowingMap) {
    let (mut plain, mut mapped) = (engine(TableSize::OFF), Engine::with_growing_map(map));
    let mut hits = 0;
    for seed in 0..24 {
        let position = oracle::random_position(seed, 10 + 2 * seed as usize).settled();
        let techniques = Techniques { pruning: seed % 4 > 0, ..Techniques::ALL };
        let limits = Limits { techniques, ..Limits::depth(4) };
        let before = mapped.remembered();
        let analysis = mapped.search(position, &Evaluation::classic(), &limits, &mut Unwatched);
        assert_eq!(analysis.score, afresh(&mut plain, position, &Evaluation::classic(), &limits).score);
        assert!(mapped.remembered() > before);
        hits += analysis.stats.hits;
    }
    assert!(hits > 0);
    mapped.forget();
    assert_eq!(mapped.remembered(), Some(0));
}

#[test]
fn variety_costs_less_than_a_third_of_a_disc() {
    let mut engine = engine(TableSize::OFF);
    let mut varied = 0;
    for seed in 0..150 {
        let position = oracle::random_position(seed, 20 + seed as usize % 30).settled();
        let all = afresh(
            &mut engine,
            position,
            &Evaluation::classic(),
            &Limits { rate: Squares::ALL, ..Limits::depth(3) },
        );
        let chosen = afresh(
            &mut engine,
            position,
            &Evaluation::classic(),
            &Limits { variety: Some(seed), ..Limits::depth(3) },
        );
        let Some(best) = chosen.best() else { continue };
        let loss = (all.score - all.rating(best.action).unwrap().score).hundredths();
        assert!((0..DISC / 3).contains(&loss), "{position}");
        varied += u32::from(loss > 0);
    }
    assert!(varied > 0);
}

struct StopAt(u64);

impl Monitor for StopAt {
    fn must_stop(&mut self, nodes: u64) -> bool {
        nodes >= self.0
    }
}

#[test]
fn a_stopped_search_has_a_move_stops_soon_and_leaves_the_table_sound() {
    let position = oracle::random_position(5, 17).settled();
    let expected =
        afresh(&mut engine(TableSize::OFF), position, &Evaluation::learned(), &Limits::SOLVE).score;
    let mut engine = engine(TableSize::mib(1));
    for nodes in (0..20).map(|step| 3000 * step) {
        let analysis = engine.search(position, &Evaluation::learned(), &Limits::SOLVE, &mut StopAt(nodes));
        assert!(position.legal_moves().contains(analysis.best_square().unwrap()));
        assert!(analysis.stats.nodes < nodes + 100_000);
    }
    assert_eq!(
        engine.search(position, &Evaluation::learned(), &Limits::SOLVE, &mut Unwatched).score,
        expected
    );
}

#[test]
fn a_set_up_position_with_more_moves_than_any_game_fits_the_stack() {
    let position: Position =
        "-------- -OOOOOO- -OXXXXO- -OX--XO- -OX--XO- -OXXXXO- -OOOOOO- -------- X".parse().unwrap();
    assert_eq!(position.legal_moves().len(), 28);
    let sparse: Position = format!("XO{} X", "-".repeat(62)).parse().unwrap();
    let mut engine = engine(TableSize::mib(1));
    assert_eq!(
        afresh(
            &mut engine,
            position,
            &Evaluation::learned(),
            &Limits { rate: Squares::ALL, ..Limits::depth(4) }
        )
        .moves
        .len(),
        28
    );
    assert_eq!(
        afresh(&mut engine, sparse, &Evaluation::learned(), &Limits::SOLVE).score,
        Score::from_discs(64)
    );
}

/// A refactoring keeps these numbers. A change to the search or the weights updates them, and its commit
/// quotes the match or the solve that supports it.
#[test]
fn the_node_count_signature_is_the_same_for_every_kernel() {
    let (midgame, endgame) = (oracle::after(&EVEN_GAME[..44]), oracle::after(EVEN_GAME));
    for cpu in Cpu::available() {
        let mut engine = engine(TableSize::mib(4)).with_cpu(cpu);
        let searches = [
            (midgame, Evaluation::classic(), Limits::depth(7)),
            (midgame, Evaluation::learned(), Limits::depth(11)),
            (endgame, Evaluation::classic(), Limits::SOLVE),
            (endgame, Evaluation::learned(), Limits::SOLVE),
        ];
        let nodes = searches.map(|(position, evaluation, limits)| {
            afresh(&mut engine, position, &evaluation, &limits).stats.nodes
        });
        assert_eq!(nodes, [51_019, 6_180, 383_046, 321_668], "{cpu:?}");
    }
}
