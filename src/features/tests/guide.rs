//! The guided review, and what Details puts on the board.

use super::harness::{Harness, open, reviewed};
use crate::app::{Command, Go, Input, Page};
use crate::board::oracle;
use crate::features::review::commands::ReviewCommand;
use crate::features::review::retry::Attempt;
use crate::game::Game;
use crate::settings::Settings;

fn show_details(harness: &mut Harness) {
    harness.send(Command::Configure(Settings { details: true, ..Settings::default() }));
    harness.settle();
}

#[test]
fn there_is_no_story_until_every_move_is_judged() {
    let mut harness = Harness::new("human", "human");
    harness.send(open(&Game::of(oracle::random_moves(4)).transcript()));
    harness.send(Command::Show(Page::REVIEW));
    assert!(harness.review().story().is_none());
    harness.settle();
    assert!(harness.review().story().is_some());
}

#[test]
fn a_moment_is_played_out_then_tried_and_the_tour_ends_at_the_summary() {
    let mut harness = reviewed();
    let (nodes, end) = (harness.game().nodes().len(), harness.game().cursor());
    harness.send(ReviewCommand::Tour(None));
    let moments = harness.review().retry_targets();
    let mistake = harness.app.shared().verdicts.of(harness.game(), moments[0]).unwrap().clone();
    assert_eq!((moments.len(), harness.app.board().position), (3, mistake.position));
    while harness.app.awaits_tick() {
        harness.send(Input::Tick);
    }
    let view = harness.app.board_view(None);
    assert!(
        view.position.empties() + 2 <= mistake.position.empties()
            && view.ring.is_none()
            && view.scores.is_empty()
    );
    assert_eq!(view.blamed, Some(mistake.played.square));

    harness.send(ReviewCommand::TryAgain);
    harness.send(Input::Click(mistake.best.square));
    harness.settle();
    assert!(matches!(harness.review().attempt(), Some(Attempt::Right(_))));
    moments.iter().for_each(|_| drop(harness.send(ReviewCommand::NextRetry)));
    assert!(harness.review().attempt().is_none());
    assert_eq!((harness.game().nodes().len(), harness.game().cursor()), (nodes, end));
}

#[test]
fn the_board_has_one_positions_facts_at_a_time_and_no_scores_without_details() {
    let mut harness = reviewed();
    harness.send(Input::Go(Go::Start));
    harness.settle();
    assert!(harness.app.board_view(None).scores.is_empty());
    show_details(&mut harness);
    let mut seen = [0, 0];
    while harness.review().target(Go::Forward).is_some() {
        for pointed in [None, harness.game().position().legal_moves().last()] {
            let view = harness.app.board_view(pointed);
            let is_ghost = |square| view.ghosts.iter().skip(1).any(|&(at, _)| at == square);
            assert!(view.scores.is_empty() || (view.ring.is_none() && view.lit.is_empty()));
            assert!(!view.scores.iter().any(|&(square, _)| is_ghost(square)));
            seen[usize::from(view.scores.is_empty())] += 1;
        }
        harness.send(Input::Go(Go::Forward));
        harness.settle();
    }
    assert!(seen[0] > 100, "the scores stay on while stepping: {seen:?}");
}

#[test]
fn the_review_of_a_win_begins_with_a_good_move() {
    let mut harness = reviewed();
    let winner = harness.game().result().unwrap().winner.unwrap();
    harness.send(ReviewCommand::Follow(winner));
    harness.send(ReviewCommand::Tour(None));
    let Some(Attempt::Watching { judgement, .. }) = harness.review().attempt() else {
        panic!("nothing is shown")
    };
    assert!(!judgement.is_fault() && judgement.side() == winner);
}
