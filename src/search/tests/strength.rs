//! Guards for what plain minimax cannot reach: the selective passes, and the weights.

use super::*;
use crate::board::Color;
use crate::tools::openings::balanced;

/// The endings come from the engine's games against itself, and have 20 to 24 empty squares. Black's and White's
/// discs after best play are those that Zebra finds.
const ENDINGS: [(&str, i32, i32); 10] = [
    ("---X-----XX-XO---XXXOOOOOOXXXOOOOOOXOOOOOXXXXXOOO-XXXXX-------OX X", 34, 30),
    ("--OXO---X-XXXO-OXXXXXXOOXXXOOOXOXXXXOOOOXXXXXX----OOX----OX----- X", 37, 27),
    ("--X-OO-----XXX----OXX-O-OOOXXXX--OOXOXX--OOXXXXXO-OOOOOO--OOOOXO O", 31, 33),
    ("---XX-----XXXX--OOOXXXXOOOOOXXO-OOOXXOO-OXXXOOO-OXXOOO-----XO--- O", 36, 28),
    ("X----O---XXXXX-X-XXXOOXXXXXXXOOX--OOXXOX--OOOOXX---OOO-X---OOO-- X", 31, 33),
    ("--XXXO-O--XXXO-O-OOOOOOOXXOOXXO-XXOOOOO-XXXXOOO----XOO------O--- X", 28, 36),
    ("--OOOO----XXXX-X--OXOXXX-OOOXOXX--OXOXXX-O-OXOXX--OXXX-X--X-X--- O", 31, 33),
    ("---O-------OOXXO--OOOXO--OOOXOO-XXXXXXOO-XXOXX-O--XXXXX---XXX-XX O", 31, 33),
    ("-OOOOO--OOOOOX---OOOXXX-XXOXXOO-XOXXOO--XXXXOO--X-XX-------X---- X", 35, 29),
    ("--------X---XO---XXXXXO-OOOOOOOOOOOOOX--OOOOXO--O-XOOX---XXXXXX- X", 31, 33),
];

#[test]
fn long_endings_have_the_scores_that_zebra_finds() {
    let mut engine = engine(TableSize::mib(32));
    for (text, black, white) in ENDINGS {
        let position: Position = text.parse().unwrap();
        let analysis = afresh(&mut engine, position, &Evaluation::learned(), &Limits::SOLVE);
        let margin = (black - white) * position.side_to_move().sign();
        assert_eq!((analysis.score, analysis.stage), (Score::from_discs(margin), Stage::EXACT), "{text}");
        assert_line_holds(position, &analysis);
    }
}

/// The first side's mean margin in discs, and its nodes as a share of the second's.
fn seeded_match(sides: [(Evaluation, Limits); 2], pairs: usize) -> (f64, f64) {
    let mut engines = [(); 2].map(|()| engine(TableSize::mib(1)));
    let (mut margins, mut nodes) = (0, [0; 2]);
    for opening in balanced(1).take(pairs) {
        for first_plays in Color::BOTH {
            let mut position = opening.position();
            engines.iter_mut().for_each(Engine::forget);
            while !position.is_over() {
                let side = usize::from(position.side_to_move() != first_plays);
                let (evaluation, limits) = &sides[side];
                let limits = Limits { exact: 10, ..*limits };
                let analysis = engines[side].search(position, evaluation, &limits, &mut Unwatched);
                nodes[side] += analysis.stats.nodes;
                position = position.advance(analysis.best_square().unwrap());
            }
            margins += position.final_margin(first_plays);
        }
    }
    (f64::from(margins) / (2 * pairs) as f64, nodes[0] as f64 / nodes[1] as f64)
}

// Any change deals these matches anew, so each bound is about three standard errors from today's result.

#[test]
fn the_network_beats_a_deeper_classic_search_by_a_wide_margin() {
    let sides = [(Evaluation::learned(), Limits::depth(2)), (Evaluation::classic(), Limits::depth(4))];
    let (margin, _) = seeded_match(sides, 300);
    assert!(margin > 27.0, "{margin}");
}

#[test]
fn a_selective_search_beats_a_full_one_that_takes_more_nodes() {
    let full = Limits { techniques: Techniques { probcut: false, ..Techniques::ALL }, ..Limits::depth(6) };
    let sides = [(Evaluation::learned(), Limits::depth(8)), (Evaluation::learned(), full)];
    let (margin, nodes) = seeded_match(sides, 100);
    assert!(margin > 0.5 && nodes < 0.6, "{margin} {nodes}");
}

/// Remembers the longest run of nodes for which it was not asked.
#[derive(Default)]
struct Gaps {
    last: u64,
    longest: u64,
}

impl Monitor for Gaps {
    fn must_stop(&mut self, nodes: u64) -> bool {
        (self.last, self.longest) = (nodes, self.longest.max(nodes - self.last));
        nodes > 2_000_000
    }
}

#[test]
fn a_search_to_the_end_from_the_middle_of_a_game_can_be_stopped() {
    let position = oracle::after("f5d6c5f6e6f4e7c7c6b5c4b4a5a6a7f7a4f8");
    let techniques = Techniques { deepening: false, ..Limits::SOLVE.techniques };
    let (limits, mut gaps) = (Limits { techniques, ..Limits::SOLVE }, Gaps::default());
    engine(TableSize::mib(4)).search(position, &Evaluation::learned(), &limits, &mut gaps);
    assert!(gaps.last > 2_000_000 && gaps.longest < 200_000, "{} {}", gaps.last, gaps.longest);
}
