//! Replays each reason with the naive rules alone.

use std::collections::HashSet;

use super::reason::Reason;
use super::*;
use crate::board::{Board, Color, Position, Square, Squares, oracle};
use crate::eval::Score;
use crate::game::Game;
use crate::player::Player;

/// One disc of a line, with the board after it as the reviewed side sees it.
struct Ply {
    own: bool,
    square: Square,
    board: Board,
}

fn replay(start: Position, choice: &Choice) -> Vec<Ply> {
    let (mut board, mut own) = (start.board(), true);
    let play = |&square: &Square| {
        if oracle::moves(board).is_empty() {
            (board, own) = (board.passed(), !own);
        }
        assert_ne!(oracle::flips(board, square), 0, "the line is illegal");
        (board, own) = (board.after(square, oracle::flips(board, square)), !own);
        Ply { own: !own, square, board: if own { board } else { board.passed() } }
    };
    choice.line.iter().map(play).collect()
}

fn neighbours(square: Square) -> impl Iterator<Item = Square> {
    Square::all().filter(move |&other| square.distance(other) == 1)
}

fn touches(square: Square, squares: u64) -> bool {
    neighbours(square).any(|other| squares & other.bit() != 0)
}

fn confirm(judgement: &Judgement, reason: &Reason) {
    let start = judgement.position;
    let lines = [&judgement.played, &judgement.best].map(|choice| replay(start, choice));
    let [played, best] = &lines;
    let takes = |line: &[Ply], own: bool, square| {
        line.iter().take(10).any(|ply| ply.own == own && ply.square == square)
    };
    let passes = |ply: &Ply| {
        !ply.own && oracle::moves(ply.board).is_empty() && !oracle::moves(ply.board.passed()).is_empty()
    };
    let counted = |board: Board, safe: bool| -> Squares {
        oracle::moves(board)
            .filter(|&square| !safe || !touches(square, board.empty() & Squares::CORNERS.0))
            .collect()
    };
    let holds = match *reason {
        Reason::GivesCorner { corner, plies } => {
            Squares::CORNERS.contains(corner)
                && takes(&played[plies - 1..plies], false, corner)
                && !takes(best, false, corner)
        }
        Reason::MissesCorner { corner, plies } => {
            Squares::CORNERS.contains(corner)
                && takes(&best[plies - 1..plies], true, corner)
                && !takes(played, true, corner)
        }
        Reason::XSquare { corner } => {
            let diagonal = |square: Square| {
                square.row().abs_diff(corner.row()) == 1 && square.column().abs_diff(corner.column()) == 1
            };
            Squares(Squares::CORNERS.0 & start.board().empty()).contains(corner)
                && diagonal(played[0].square)
                && played[1].board.mover & played[0].square.bit() != 0
                && !takes(played, true, corner)
                && !takes(best, false, corner)
                && !diagonal(best[0].square)
        }
        Reason::ForcesPass { plies } => passes(&played[plies - 1]) && !best.iter().take(10).any(passes),
        Reason::Wedge { square, plies } => {
            let along = |other: &Square| {
                (other.row() == square.row() && square.row() % 7 == 0)
                    || (other.column() == square.column() && square.column() % 7 == 0)
            };
            let ply = &played[plies - 1];
            !ply.own
                && ply.square == square
                && neighbours(square).filter(along).filter(|other| ply.board.mover & other.bit() != 0).count()
                    == 2
        }
        Reason::StableDiscs { discs, plies } => {
            // Nobody flips them, even when given any number of moves in a row.
            let survives = |seed: u64| {
                use rand::prelude::*;
                let (mut rng, mut board) = (StdRng::seed_from_u64(seed), played[plies - 1].board);
                (0..200).all(|_| {
                    board = if rng.random() { board } else { board.passed() };
                    let flips = oracle::moves(board)
                        .choose(&mut rng)
                        .map(|square| (square, oracle::flips(board, square)));
                    board = flips.map_or(board, |(square, flips)| board.after(square, flips));
                    flips.is_none_or(|(_, flips)| flips & discs.0 == 0)
                })
            };
            discs.len() >= 4 && discs.0 & !played[plies - 1].board.opponent == 0 && (0..30).all(survives)
        }
        Reason::LastInRegion { region, .. } => {
            let last_is_own =
                |line: &[Ply]| line.iter().rfind(|ply| region.contains(ply.square)).map(|ply| ply.own);
            let closed = { region }.all(|square| !touches(square, start.board().empty() & !region.0));
            closed && last_is_own(played) == Some(false) && last_is_own(best) == Some(true)
        }
        Reason::FewMoves { moves, safe, plies } => {
            moves == lines.each_ref().map(|line| counted(line[plies - 1].board, safe))
                && moves[0].len() + 2 <= moves[1].len()
                && moves[0].len() <= 5
        }
        Reason::ManyReplies { moves, safe } => {
            moves == lines.each_ref().map(|line| counted(line[0].board.passed(), safe))
                && moves[0].len() >= moves[1].len() + 2
        }
        Reason::LosesKeySquare { square } => takes(&played[1..2], false, square) && best[0].square == square,
        Reason::OpensSquare { square } => {
            let closed = |board: Board| !oracle::moves(board.passed()).contains(square);
            takes(&played[1..2], false, square) && closed(start.board()) && closed(best[0].board)
        }
        Reason::Frontier { discs } => {
            let frontier = |board: Board| {
                Squares(board.mover).filter(|&square| touches(square, board.empty())).collect()
            };
            discs == lines.each_ref().map(|line| frontier(line[0].board)) && discs[0].len() > discs[1].len()
        }
        Reason::Outcome { signs } => {
            let margin = |line: &[Ply]| -oracle::solve(line[0].board.passed());
            signs[0] < signs[1]
                && (start.empties() > 8 || signs == lines.each_ref().map(|line| margin(line).cmp(&0)))
        }
    };
    assert!(holds, "{start} {}: {reason:?}", judgement.played.square);
}

fn game_between(names: [&str; 2], seed: u64) -> Game {
    let mut players = names.map(|name| Player::new(&name.parse().unwrap(), seed).unwrap());
    let mut game = Game::of(oracle::random_moves(seed).into_iter().take(4));
    while let Some(action) =
        players[usize::from(game.position().side_to_move() == Color::White)].choose(game.position())
    {
        game.play(action.square().unwrap()).unwrap();
    }
    game
}

#[test]
fn every_reason_holds_by_the_rules_and_every_kind_occurs() {
    let (mut reviewer, mut kinds) = (Reviewer::hasty(), HashSet::new());
    for seed in 0..60 {
        let game = game_between(
            [["beginner", "beginner"], ["easy", "easy"], ["priority", "beginner"]][seed as usize % 3],
            seed,
        );
        for (position, square) in game.line().filter_map(|node| game.placement(node)) {
            let judgement = reviewer.judge(position, square, &|| false).unwrap();
            assert!(judgement.loss() >= Score::ZERO);
            assert!(judgement.mark.is_none() || judgement.best.square != square);
            assert_eq!(judgement.explanation().is_some(), !judgement.reasons.is_empty());
            for reason in &judgement.reasons {
                confirm(&judgement, reason);
                kinds.insert(std::mem::discriminant(reason));
            }
        }
    }
    assert_eq!(kinds.len(), 13);
}

#[test]
fn a_judgement_does_not_depend_on_what_was_judged_before() {
    let game = game_between(["easy", "beginner"], 1);
    let moves: Vec<_> = game.line().filter_map(|node| game.placement(node)).collect();
    let mut reviewer = Reviewer::hasty();
    let mut judge = |&(position, square): &(Position, Square)| reviewer.judge(position, square, &|| false);
    let (forwards, mut backwards): (Vec<_>, Vec<_>) =
        (moves.iter().map(&mut judge).collect(), moves.iter().rev().map(&mut judge).collect());
    backwards.reverse();
    assert_eq!(forwards, backwards);
}

#[test]
fn the_summary_counts_the_marks_and_the_export_carries_them() {
    let (game, mut verdicts, mut reviewer) =
        (game_between(["beginner", "easy"], 2), Verdicts::default(), Reviewer::hasty());
    game.line()
        .filter_map(|node| game.placement(node))
        .for_each(|(position, square)| verdicts.insert(reviewer.judge(position, square, &|| false).unwrap()));
    let review = Report::new(&game, game.line(), &verdicts);
    let marked: usize = Color::BOTH.into_iter().flat_map(|side| review.summary(side).marks).sum();
    let points = review.turning_points();
    let least = points.iter().map(|(_, judgement)| judgement.damage()).fold(1.0, f64::min);
    assert!(
        points.len() == 3
            && review.moves.iter().filter(|(_, judgement)| judgement.damage() > least).count() < 3
    );

    let annotated = verdicts.annotate(&game);
    assert_eq!(annotated.comments().len(), marked);
    assert!(annotated.comments()[&points[0].0].starts_with(points[0].1.mark.unwrap().symbol()));
    assert_eq!(verdicts.annotate(&annotated), annotated);
}

#[test]
fn the_four_first_moves_are_equally_good() {
    let judge = |square| Reviewer::hasty().judge(Position::START, square, &|| false).unwrap().loss();
    assert_eq!(Position::START.legal_moves().map(judge).collect::<Vec<_>>(), [Score::ZERO; 4]);
}
