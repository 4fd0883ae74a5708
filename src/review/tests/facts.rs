//! Replays each reason with the naive rules alone.

use std::collections::HashSet;

use super::*;
use crate::board::{Board, Squares};
use crate::review::reason::{Merit, Reason, Route, TestedFact as Fact, Trick};

/// One disc of a line, with the boards before and after it as the reviewed side sees them.
struct Ply {
    own: bool,
    square: Square,
    flips: Squares,
    board: Board,
}

fn replay(start: Position, choice: &Choice) -> Vec<Ply> {
    let (mut board, mut own) = (start.board(), true);
    let play = |&square: &Square| {
        if oracle::moves(board).is_empty() {
            (board, own) = (board.passed(), !own);
        }
        let flips = oracle::flips(board, square);
        assert_ne!(flips, 0, "the line is illegal");
        (board, own) = (board.after(square, flips), !own);
        Ply { own: !own, square, flips: Squares(flips), board: if own { board } else { board.passed() } }
    };
    choice.line.iter().map(play).collect()
}

fn touches(square: Square, squares: u64) -> bool {
    Square::all().any(|other| square.distance(other) == 1 && squares & other.bit() != 0)
}

fn safe_moves(board: Board) -> Squares {
    let is_safe = |&square: &Square| {
        let opened =
            oracle::moves(board.after(square, oracle::flips(board, square))) - oracle::moves(board.passed());
        let is_x = Squares::X_SQUARES.contains(square) && touches(square, board.empty() & Squares::CORNERS.0);
        !is_x && (opened & Squares::CORNERS).is_empty()
    };
    oracle::moves(board).filter(is_safe).collect()
}

/// Whether a merit holds for the move at an index of a line.
fn has_merit(line: &[Ply], index: usize, merit: Merit) -> bool {
    let ply = &line[index];
    let (empty, others) = (ply.board.empty(), if ply.own { ply.board.passed() } else { ply.board });
    let outer = (ply.flips - Squares::EDGES).filter(|&disc| touches(disc, empty)).count();
    let takes = |square| line[index..].iter().any(|later| later.own == ply.own && later.square == square);
    match merit {
        Merit::Corner => Squares::CORNERS.contains(ply.square),
        Merit::ForcesPass => oracle::moves(others).is_empty(),
        Merit::WinsCorner(corner) => takes(corner),
        Merit::LastInRegion => !touches(ply.square, empty),
        Merit::OddRegion(region) => {
            line.iter().rfind(|last| region.contains(last.square)).unwrap().own == ply.own
        }
        Merit::StableDiscs(discs) => line[index + 1..].iter().all(|later| (later.flips & discs).is_empty()),
        Merit::Quiet => outer == 0,
        Merit::NearlyQuiet(disc) => outer == 1 && ply.flips.contains(disc) && touches(disc, empty),
        Merit::Prepares(square) => oracle::moves(others.passed()).contains(square),
        Merit::FillsGap => Squares(empty).filter(|&other| other.distance(ply.square) == 1).count() <= 2,
        Merit::Central(inner) => { inner }.all(|disc| ply.flips.contains(disc) && !touches(disc, empty)),
        Merit::Free { .. } => {
            let before = Board {
                mover: others.mover | ply.flips.0,
                opponent: (Squares(others.opponent) - ply.flips).0 & !ply.square.bit(),
            };
            (safe_moves(others) - oracle::moves(before)).is_empty()
        }
        Merit::Squeeze(left) => safe_moves(others) == left,
        Merit::Denies(denied) => (oracle::moves(others) & denied).is_empty(),
        Merit::Tactic(tactic) => match tactic.trick {
            Trick::Wedge { .. } => {
                let along = |other: &Square| {
                    (other.row() == ply.square.row() && other.row().is_multiple_of(7))
                        || (other.column() == ply.square.column() && other.column().is_multiple_of(7))
                };
                Squares(others.mover).filter(along).filter(|&other| other.distance(ply.square) == 1).count()
                    == 2
            }
            Trick::EdgeAttack { corner } => touches(ply.square, corner.bit()) && tactic.area.len() == 6,
            Trick::StonerTrap { corner, x_square } => !touches(x_square, corner.bit()),
            Trick::Swindle { second } => !oracle::moves(others).contains(second) && takes(second),
            Trick::HoldsDiagonal { corner } => !oracle::moves(others).contains(corner),
            Trick::CutsDiagonal { corner } => oracle::moves(others.passed()).contains(corner),
        },
    }
}

fn holds(judgement: &Judgement, reason: &Reason) -> bool {
    let start = judgement.position;
    let lines = [&judgement.played, &judgement.best].map(|choice| replay(start, choice));
    let [played, best] = &lines;
    let takes =
        |line: &[Ply], own: bool, square| line.iter().any(|ply| ply.own == own && ply.square == square);
    let can_reply = |line: &[Ply], square| oracle::moves(line[0].board.passed()).contains(square);
    let was_open = |square| oracle::moves(start.board().passed()).contains(square);
    let last_is_own =
        |line: &[Ply], region: Squares| line.iter().rfind(|ply| region.contains(ply.square)).unwrap().own;
    let answers = |square, after: &[Square], merit: Option<Merit>| {
        let index = after.len() + 1;
        takes(&played[index..=index], false, square) && merit.is_none_or(|it| has_merit(played, index, it))
    };
    let is_spoilt = |board: Board, square, spoilers: Squares| match spoilers {
        Squares::NONE => !oracle::moves(board).contains(square),
        discs => discs.0 & !oracle::flips(board, square) == 0,
    };
    let outer = |discs: u64, board: Board| -> Squares {
        (Squares(discs) - Squares::EDGES).filter(|&disc| touches(disc, board.empty())).collect()
    };
    match reason.fact {
        Fact::GivesCorner { corner, route, ref after } => {
            let falls = after.as_ref().map_or(can_reply(played, corner), |after| {
                takes(&played[after.len() + 1..][..1], false, corner)
            });
            let is_caused = match route {
                Route::Flipped(disc) => played[0].flips.contains(disc),
                Route::Undefended => was_open(corner),
                Route::Attack(square) => takes(played, false, square),
                Route::Placed => true,
            };
            falls && is_caused && !takes(&best[..best.len().min(8)], false, corner)
        }
        Fact::MissesCorner { corner, ref line } => {
            takes(&best[..line.len()], true, corner) && !takes(&played[..played.len().min(7)], true, corner)
        }
        Fact::BesideCorner { disc, corner } => {
            touches(disc, corner.bit() & played[0].board.empty())
                && played[0].board.mover & !best[0].board.mover & disc.bit() != 0
        }
        Fact::CanWait { merit } => {
            (Squares::CORNERS.contains(played[0].square) || takes(best, true, played[0].square))
                && has_merit(best, 0, merit)
        }
        Fact::Allows { tactic, ref after } => {
            !played[after.len() + 1].own && has_merit(played, after.len() + 1, Merit::Tactic(tactic))
        }
        Fact::Misses { tactic, ref after } => {
            best[after.len()].own && has_merit(best, after.len(), Merit::Tactic(tactic))
        }
        Fact::UnbalancedEdge { edge } => (edge.0 & played[0].board.mover).count_ones() == 5,
        Fact::KeySquare { square, ref after, own, theirs } => {
            best[0].square == square
                && answers(square, after, theirs)
                && own.is_none_or(|it| has_merit(best, 0, it))
        }
        Fact::OpensSquare { square, ref after, merit, .. } => {
            answers(square, after, merit)
                && can_reply(played, square)
                && !was_open(square)
                && !can_reply(best, square)
        }
        Fact::LeavesSquare { square, ref after, merit, spoilers } => {
            answers(square, after, merit) && is_spoilt(best[0].board.passed(), square, spoilers)
        }
        Fact::LosesAccess { merit, spoilers, .. } => {
            is_spoilt(played[1].board, best[0].square, spoilers) && has_merit(best, 0, merit)
        }
        Fact::StrongReply { square, merit } => played[1].square == square && has_merit(played, 1, merit),
        Fact::PassesUp { merit } => has_merit(best, 0, merit),
        Fact::BreaksWall { opened } => {
            { opened }.all(|square| can_reply(played, square) && !was_open(square))
        }
        Fact::BuildsWall { flipped, frontier, .. } => {
            flipped == outer(played[0].flips.0, played[0].board)
                && frontier == lines.each_ref().map(|line| outer(line[0].board.mover, line[0].board).len())
        }
        Fact::Surrounds { own, theirs, .. } => {
            let boards = lines.each_ref().map(|line| line[reason.plies - 1].board);
            own == boards.map(|board| outer(board.mover, board))
                && theirs == boards.map(|board| outer(board.opponent, board))
        }
        Fact::Loud { exposed, opened } => {
            exposed == lines.each_ref().map(|line| outer(line[0].flips.0, line[0].board)) && { opened[0] }
                .all(|square| can_reply(played, square) && !was_open(square))
        }
        Fact::WrongOrder { ref line } => {
            takes(&best[line.len()..=line.len()], true, played[0].square)
                && !takes(&played[..played.len().min(line.len() + 3)], true, best[0].square)
        }
        Fact::BadExchange { reply } => played[1].square == reply && takes(&played[..3], true, best[0].square),
        Fact::EdgeTempo { edge, ref replies } => {
            !played[replies.len()].own && replies.iter().all(|&square| edge.contains(square))
        }
        Fact::SpendsTempo => {
            takes(best, true, played[0].square)
                && !safe_moves(start.board().passed()).contains(played[0].square)
        }
        Fact::Squeezed { own, theirs, .. } => {
            let boards = lines.each_ref().map(|line| line[reason.plies - 1].board);
            own == boards.map(safe_moves) && theirs == boards.map(|board| safe_moves(board.passed()))
        }
        Fact::RunsOut { ref replies, corner: None } => oracle::moves(played[replies.len()].board).is_empty(),
        Fact::RunsOut { ref replies, corner: Some(corner) } => {
            safe_moves(played[replies.len()].board).is_empty() && takes(played, false, corner)
        }
        Fact::LastInRegion { region, .. } => !last_is_own(played, region) && last_is_own(best, region),
        Fact::LastOfGame => !last_is_own(played, Squares::ALL) && last_is_own(best, Squares::ALL),
        Fact::StableEdge { discs, missed, .. } => {
            let end = lines[usize::from(missed)].last().unwrap().board;
            discs.0 & !if missed { end.mover } else { end.opponent } == 0
        }
        Fact::Counting { totals, .. } => {
            let ends = lines.each_ref().map(|line| line.last().unwrap().board);
            totals == ends.map(|end| end.mover.count_ones() as usize)
                && (start.empties() > 8 || ends[1].final_margin() == oracle::solve(start.board()))
        }
    }
}

#[test]
fn every_reason_holds_by_the_rules_and_nearly_every_concept_occurs() {
    let (mut reviewer, mut concepts) = (Reviewer::hasty(), HashSet::new());
    for seed in 0..30 {
        let game = game_between(
            [["beginner", "beginner"], ["easy", "easy"], ["medium", "medium"]][seed as usize % 3],
            seed,
        );
        for (position, square) in game.line().filter_map(|node| game.placement(node)) {
            let judgement = reviewer.judge(position, square, &|| false).unwrap();
            assert!(judgement.loss() >= Score::ZERO);
            assert!(judgement.mark.is_none() || judgement.best.square != square);
            assert_eq!(judgement.explanation().is_some(), judgement.is_fault());
            for reason in &judgement.reasons {
                assert!(holds(&judgement, reason), "{position} {square}: {reason:?}");
                assert!(!reason.squares.is_empty() && reason.plies > 0, "{position} {square}: {reason:?}");
                concepts.insert(reason.concept);
            }
        }
    }
    assert!(concepts.len() >= 15, "{concepts:?}");
}

#[test]
fn every_hint_has_a_reason_that_holds() {
    let (mut reviewer, mut kinds) = (Reviewer::hasty(), HashSet::new());
    for position in (0..4).flat_map(oracle::random_game).filter(|position| !position.legal_moves().is_empty())
    {
        let first = position.legal_moves().next().unwrap();
        let hint = reviewer.judge(position, first, &|| false).unwrap().best;
        let (praise, line) = (reviewer.praise(position, hint.square, &|| false), replay(position, &hint));
        let is_true = match praise {
            Praise::OnlyMove => oracle::moves(position.board()).len() == 1,
            Praise::GuardsCorners { .. } => {
                (oracle::moves(line[0].board.passed()) & Squares::CORNERS).is_empty()
            }
            // These rest on a line of their own.
            Praise::Merit {
                merit: Merit::WinsCorner(_) | Merit::OddRegion(_) | Merit::Tactic(_), ..
            } => true,
            Praise::Merit { merit, .. } => has_merit(&line, 0, merit),
            Praise::Avoids(ref other) => holds(other, &other.reasons[0]),
            Praise::Counts => position.empties() <= 20,
            Praise::Close { safe_replies, .. } => safe_moves(line[0].board.passed()).len() == safe_replies,
        };
        assert!(is_true, "{position} {}: {praise:?}", hint.square);
        kinds.insert(std::mem::discriminant(&praise));
    }
    assert!(kinds.len() >= 4);
}

fn reason_of(moves: &str) -> Judgement {
    let game = Game::of(oracle::squares(moves));
    let (position, square) = game.placement(game.cursor()).unwrap();
    Reviewer::new(true).unwrap().judge(position, square, &|| false).unwrap()
}

#[test]
fn a_fact_of_one_line_is_not_taken_for_the_cause() {
    let game = "f5d6c4d3c5f4e2c6e6d2e3f3d7b4c7g6g5g4g3f1h3h5h6h7b3f6a4e7f8e8d8c8";
    // The best line offers the h1 corner too, a little later.
    assert!(!reason_of(game).gives_corner());
    // An equally good reply does without the wedge.
    assert!(!reason_of(&game[..42]).explanation().unwrap().to_string().contains("wedge"));
    assert!(reason_of("f5d6c3d3c4f4f6f3e6e7f7c5e8").concept().is_some());
}
