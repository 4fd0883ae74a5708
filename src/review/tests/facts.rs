//! Replays each reason with the naive rules alone.

use std::collections::HashSet;

use super::*;
use crate::board::{Board, Squares};
use crate::review::reason::{Fact, Merit, Reason, Route, Trick};

/// One disc of a line, with the boards before and after it as the reviewed side sees them.
struct Ply {
    own: bool,
    square: Square,
    flips: Squares,
    board: Board,
}

fn replay(start: Position, line: &[Square]) -> Vec<Ply> {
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
    line.iter().map(play).collect()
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

/// Whether a reason's fact is so, is absent after the best move, and has happened by the end of the line that is shown.
fn holds(judgement: &Judgement, reason: &Reason) -> bool {
    let start = judgement.position;
    let lines = [&judgement.played.line, &judgement.best.line].map(|line| replay(start, line));
    let ([played, best], [shown, shown_best]) =
        (&lines, [&reason.line, &reason.best_line].map(|line| replay(start, line)));
    let (last, last_best) = (shown.last().unwrap(), shown_best.last().unwrap());
    let takes =
        |line: &[Ply], own: bool, square| line.iter().any(|ply| ply.own == own && ply.square == square);
    let can_reply = |line: &[Ply], square| oracle::moves(line[0].board.passed()).contains(square);
    let was_open = |square| oracle::moves(start.board().passed()).contains(square);
    let last_is_own =
        |line: &[Ply], region: Squares| line.iter().rfind(|ply| region.contains(ply.square)).unwrap().own;
    let ends_with = |square, merit: Option<Merit>| {
        !last.own && last.square == square && merit.is_none_or(|it| has_merit(played, shown.len() - 1, it))
    };
    let outer =
        |ply: &Ply| (ply.flips - Squares::EDGES).filter(|&disc| touches(disc, ply.board.empty())).count();
    // Whether the opponent could not play a square if one disc had stayed theirs.
    let needs_flip = |disc: Square, square| {
        let Board { mover, opponent } = played[0].board;
        played[0].flips.contains(disc)
            && !oracle::moves(Board { mover: opponent | disc.bit(), opponent: mover ^ disc.bit() })
                .contains(square)
    };
    let best_has = |merit: Option<Merit>| merit.is_none_or(|it| has_merit(best, 0, it));
    let (best_square, index_of) =
        (best[0].square, |line: &[Ply], square| line.iter().position(|ply| ply.square == square).unwrap());
    match reason.fact {
        Fact::WipeOut => last.board.mover == 0,
        Fact::MissesWipeOut => last_best.board.opponent == 0,
        Fact::ContestedCorner { corner } => {
            was_open(corner) && best_square == corner && ends_with(corner, None)
        }
        Fact::GivesCorner { corner, route } => {
            let is_caused = match route {
                Route::Flipped(disc) if can_reply(played, corner) => needs_flip(disc, corner),
                Route::Flipped(disc) => played[0].flips.contains(disc) && last.flips.contains(disc),
                Route::Undefended => was_open(corner) && !can_reply(best, corner),
                Route::Attack(square) => takes(&shown, false, square),
                Route::Placed => true,
            };
            ends_with(corner, None) && is_caused && !takes(&best[..best.len().min(8)], false, corner)
        }
        Fact::MissesCorner { corner } => {
            takes(&shown_best, true, corner) && !takes(&played[..played.len().min(7)], true, corner)
        }
        Fact::BesideCorner { disc, corner } => {
            touches(disc, corner.bit() & played[0].board.empty())
                && played[0].board.mover & !best[0].board.mover & disc.bit() != 0
                && !can_reply(played, corner)
        }
        Fact::Allows { tactic } => {
            takes(&shown, false, tactic.square)
                && has_merit(played, index_of(played, tactic.square), Merit::Tactic(tactic))
        }
        Fact::Misses { tactic } => {
            takes(&shown_best, true, tactic.square)
                && has_merit(best, index_of(best, tactic.square), Merit::Tactic(tactic))
        }
        Fact::UnbalancedEdge { edge } => (edge.0 & played[0].board.mover).count_ones() == 5,
        Fact::KeySquare { square, merit } => best_square == square && ends_with(square, merit),
        Fact::OpensSquare { square, through, merit } => {
            ends_with(square, merit)
                && can_reply(played, square)
                && !was_open(square)
                && !can_reply(best, square)
                && through.is_none_or(|disc| needs_flip(disc, square))
        }
        Fact::LeavesSquare { square, merit } => {
            ends_with(square, merit) && was_open(square) && !can_reply(best, square)
        }
        Fact::SpoilsReply { square, disc, merit } => {
            ends_with(square, merit)
                && last_best.square == square
                && (last_best.flips - last.flips).contains(disc)
        }
        Fact::LosesAnswer { reply, answer } => {
            ends_with(reply, None)
                && !oracle::moves(last.board).contains(answer)
                && takes(&shown_best, true, answer)
        }
        Fact::StrongReply { square, merit, .. } => ends_with(square, merit) && can_reply(best, square),
        Fact::LosesBest { by, merit } => {
            let is_legal = |ply: &Ply| oracle::moves(ply.board).contains(best_square);
            best_has(merit) && !is_legal(last) && is_legal(&played[0]) == by.is_some()
        }
        Fact::BestSpoilt { reply, disc, merit } => {
            let flips = |ply: &Ply| oracle::flips(ply.board, best_square) & disc.bit() != 0;
            ends_with(reply, None) && best_has(Some(merit)) && flips(last) && !flips(&played[0])
        }
        Fact::LosesAccess { square, .. } => {
            oracle::moves(start.board()).contains(square)
                && !oracle::moves(last.board).contains(square)
                && takes(&shown_best, true, square)
        }
        Fact::SpoilsOwnMove { square, disc } => {
            let flips = |board| oracle::flips(board, square) & disc.bit() != 0;
            flips(played[0].board) && !flips(start.board()) && takes(&shown_best, true, square)
        }
        Fact::SpendsSpareMove => {
            last_best.own && last_best.square == played[0].square && !can_reply(best, played[0].square)
        }
        Fact::OpensMany { counts } => {
            let opened =
                |line: &[Ply]| safe_moves(line[0].board.passed()).filter(|&it| !was_open(it)).count();
            counts == [opened(played), opened(best)] && counts[0] > counts[1]
        }
        Fact::PassesUp { merit } | Fact::CanWait { merit } => best_has(Some(merit)),
        Fact::BreaksWall { square } => {
            ends_with(square, None) && can_reply(played, square) && !was_open(square)
        }
        Fact::BuildsWall { flipped } => flipped == outer(&played[0]) && flipped > outer(&best[0]),
        Fact::Loud { exposed } => exposed == [outer(&played[0]), outer(&best[0])] && exposed[0] > exposed[1],
        Fact::Greedy { flipped, cramps } => {
            let own = [last, last_best].map(|ply| safe_moves(ply.board).len());
            let theirs = [last, last_best].map(|ply| safe_moves(ply.board.passed()).len());
            flipped == [last, last_best].map(|ply| ply.flips.len())
                && flipped[0] > flipped[1]
                && if cramps { own[0] < own[1] } else { theirs[0] > theirs[1] }
        }
        Fact::EarlyEdge { corner } => {
            Squares::EDGES.contains(last.square)
                && !Squares::EDGES.contains(best_square)
                && corner.is_none_or(|corner| touches(last.square, corner.bit() & last.board.empty()))
        }
        Fact::Outside { gaps } => {
            let count =
                |ply: &Ply| Squares(ply.board.empty()).filter(|&it| touches(it, ply.square.bit())).count();
            gaps == [count(last), count(last_best)] && gaps[0] > gaps[1]
        }
        Fact::MoreReplies { counts } => {
            counts == [last, last_best].map(|ply| safe_moves(ply.board.passed()).len())
                && counts[0] > counts[1]
        }
        Fact::FewerMoves { counts, .. } => {
            counts == [last, last_best].map(|ply| safe_moves(ply.board).len()) && counts[0] < counts[1]
        }
        Fact::RunsOut { corner: None } => oracle::moves(last.board).is_empty(),
        Fact::RunsOut { corner: Some(corner) } => {
            ends_with(corner, None) && shown.iter().any(|ply| !ply.own && safe_moves(ply.board).is_empty())
        }
        Fact::EdgeTempo { edge } => !last.own && edge.contains(last.square),
        Fact::WrongOrder => takes(&shown_best, true, played[0].square) && !takes(played, true, best_square),
        Fact::LastInRegion { region, entered } => {
            let best_enters_too = region.contains(best_square) && region.len().is_multiple_of(2);
            !last_is_own(&shown, region) && last_is_own(&shown_best, region) && !(entered && best_enters_too)
        }
        Fact::LastOfGame => !last.own && last_best.own,
        Fact::StableEdge { discs, missed, .. } => {
            discs.0 & !if missed { last_best.board.mover } else { last.board.opponent } == 0
        }
        Fact::Counting { totals } => {
            totals == [last, last_best].map(|ply| ply.board.mover.count_ones() as usize)
                && (start.empties() > 8 || last_best.board.final_margin() == oracle::solve(start.board()))
        }
    }
}

/// Whether it is one sentence of at most 25 words, with no string of moves, that calls nobody "you".
fn is_short(reason: &str) -> bool {
    let words: Vec<_> = reason.split(' ').collect();
    let is_square = |word: &str| word.trim_end_matches('.').parse::<Square>().is_ok();
    words.len() <= 25
        && reason.matches('.').count() == 1
        && !words.array_windows().any(|[one, next]| is_square(one) && is_square(next))
        && !words.iter().any(|word| word.to_lowercase().starts_with("you"))
}

#[test]
fn thousands_of_reasons_hold_by_the_rules_and_are_short() {
    let (mut reviewer, mut concepts, mut count, mut faults) =
        (Reviewer::hasty(), HashSet::new(), 0, Vec::new());
    for seed in 0..100 {
        let players =
            [["beginner", "beginner"], ["easy", "easy"], ["medium", "medium"], ["random", "beginner"]];
        let game = game_between(players[seed as usize % players.len()], seed);
        for (position, square) in game.line().filter_map(|node| game.placement(node)) {
            let judgement = reviewer.judge(position, square, &|| false).unwrap();
            let text = judgement.explanation(KnownConcepts::ALL).map(|text| text.in_english());
            assert!(judgement.loss() >= Score::ZERO && text.is_some() == judgement.is_fault());
            assert!(judgement.mark.is_none() || judgement.best.square != square);
            let Some((reason, text)) = judgement.reason.as_ref().zip(text) else { continue };
            if !holds(&judgement, reason)
                || !is_short(&text)
                || !judgement.played.line.starts_with(&reason.line)
            {
                faults.push(format!("{position} {square}: {text} {reason:?}"));
            }
            concepts.insert(reason.concept);
            count += 1;
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(count >= 2000 && concepts.len() >= 15, "{count} {concepts:?}");
}

#[test]
fn every_hint_has_a_reason_that_holds() {
    let (mut reviewer, mut kinds, mut unexplained) = (Reviewer::hasty(), HashSet::new(), Vec::new());
    let positions =
        (0..4).flat_map(oracle::random_game).filter(|position| !position.legal_moves().is_empty());
    let players = [KnownConcepts::ALL, KnownConcepts::with([].into_iter())];
    for (position, known) in positions.flat_map(|position| players.map(|known| (position, known))) {
        let first = position.legal_moves().next().unwrap();
        let hint = reviewer.judge(position, first, &|| false).unwrap().best;
        let (praise, line) = (reviewer.praise(position, hint.square, known), replay(position, &hint.line));
        let is_true = match praise {
            Praise::OnlyMove => oracle::moves(position.board()).len() == 1,
            Praise::GuardsCorners { .. } => {
                (oracle::moves(line[0].board.passed()) & Squares::CORNERS).is_empty()
            }
            Praise::Merit { merit, .. } if !known.contains(merit.concept()) => false,
            Praise::Close { .. } if !known.contains(Concept::Mobility) => false,
            // These rest on a line of their own.
            Praise::Merit {
                merit: Merit::WinsCorner(_) | Merit::OddRegion(_) | Merit::Tactic(_), ..
            } => true,
            Praise::Merit { merit, .. } => has_merit(&line, 0, merit),
            Praise::Avoids { tempting, reply, .. } => {
                let answers = oracle::moves(replay(position, &[tempting])[0].board.passed());
                tempting != hint.square && reply.is_none_or(|reply| answers.contains(reply))
            }
            Praise::Strongest => known != KnownConcepts::ALL,
            Praise::CornerCanWait(corner) => {
                oracle::moves(position.board()).contains(corner)
                    && !oracle::moves(line[0].board.passed()).contains(corner)
            }
            Praise::KeepsSafe => safe_moves(position.board()).contains(hint.square),
            Praise::Counts => position.empties() <= 20,
            Praise::Close { safe_replies, .. } => safe_moves(line[0].board.passed()).len() == safe_replies,
        };
        assert!(is_true, "{position} {}: {praise:?}", hint.square);
        kinds.insert(std::mem::discriminant(&praise));
        unexplained.extend((known != KnownConcepts::ALL).then_some(praise == Praise::Strongest));
    }
    assert!(kinds.len() >= 4);
    let count = unexplained.iter().filter(|&&is_unexplained| is_unexplained).count();
    assert!(
        4 * count < unexplained.len(),
        "{count} of a beginner's {} hints have no reason",
        unexplained.len()
    );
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
    assert!(!reason_of(&game[..42]).explanation(KnownConcepts::ALL).unwrap().to_string().contains("wedge"));
    assert!(reason_of("f5d6c3d3c4f4f6f3e6e7f7c5e8").concept().is_some());
    // The best move is an X-square too, and gives up the a1 corner at once.
    let position: Position =
        "-X-OOOO---XOXO-XOOOXOOXXOOXOXXOXOXXOXXOXXXOOOOOXXOXXXOO-OOOOOOO- X".parse().unwrap();
    let judgement = Reviewer::new(true).unwrap().judge(position, oracle::square("g2"), &|| false).unwrap();
    assert!(judgement.is_fault() && !judgement.gives_corner());
}

#[test]
fn a_reply_is_not_credited_with_what_it_would_do_after_the_best_move_too() {
    for (moves, shared) in [
        (
            "f5d6c5f4e3c6d3g5e6f6d7f3e7c8g4e2d2h3h5h4h2g6d8b5g3c3c4b4d1c2b3e8a4f2e1g1a6a5c7b1b6b8c1",
            "odd region",
        ),
        (
            "d3c3e6d6c4c5b5c6d7e2c2a6a4d8b3b4d2e1c8b2a2f5g5b7b1f4f6g6h7a1e7g7e8f8c7b8g8c1a8b6a3a5e3f3g3h2f7h6d1f2g2",
            "secures",
        ),
    ] {
        let text = reason_of(moves).explanation(KnownConcepts::ALL).unwrap().in_english();
        assert!(!text.contains(shared), "{text}");
    }
}

#[test]
fn a_reason_is_about_the_reply_that_punishes_the_move() {
    for (moves, reply, words) in [
        (
            "f5f4d3c4e3d2d1e6g4h4d6c5b5c3c2b3a4c6c7b6d7c8g5g3b7a6b8c1h2g6f6a7b1e7g7",
            "a8",
            "Both sides could take the a8",
        ),
        ("f5f6d3f4e6d6g5", "e3", "e7 would have made illegal"),
        // The engine would leave this corner for later, as nothing can take it away.
        ("c4e3f3c5c6b6d3e2a7b7", "a8", "next to the empty a8 corner, and lets Black take"),
        (
            "d3c5e6f3e3f2b5b6e2c3c4a5g3f1b3e7g1c2a7d6e8",
            "h1",
            "take the h1 corner, which e1 would have shut off",
        ),
        (
            "f5d6c3d3c4f4c5b3c2b4c6d2e6b5a5a6a3b6a4a2g3g4g5d7c8f6e3f3g6e2f7h4c7h3e7d1f2h5h6g1h2g7f1",
            "g8",
            "play g8",
        ),
    ] {
        let judgement = reason_of(moves);
        let text = judgement.explanation(KnownConcepts::ALL).unwrap().in_english();
        assert!(judgement.reply() == Some(oracle::square(reply)) && text.contains(words), "{text}");
    }
}

#[test]
fn a_beginner_is_told_the_reply_and_not_an_idea_that_they_have_not_met() {
    let text = reason_of("f5f6d3f4e6d6g5").explanation(KnownConcepts::with(std::iter::empty()));
    assert_eq!(text.unwrap().in_english(), "It lets White answer strongly with e3.");
}
