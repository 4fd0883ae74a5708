//! The guided review, and what Details puts on the board.

use super::*;

fn show_details(harness: &mut Harness) {
    harness.send(Command::Configure(Settings { details: true, ..Settings::default() }));
    harness.settle();
}

#[test]
fn there_is_no_story_until_every_move_is_judged() {
    let mut harness = Harness::new("human", "human");
    harness.send(open(&Game::of(oracle::random_moves(4)).transcript()));
    harness.send(Command::Show(Page::Review));
    assert!(harness.app.activities.review.story(&harness.app.shared.verdicts).is_none());
    harness.settle();
    assert!(harness.app.activities.review.story(&harness.app.shared.verdicts).is_some());
}

#[test]
fn a_moment_is_played_out_then_tried_and_the_tour_ends_at_the_summary() {
    let mut harness = reviewed();
    let (nodes, end) = (harness.game().nodes().len(), harness.game().cursor());
    harness.send(ReviewCommand::Tour(None));
    let moments = harness.retry_targets();
    let mistake = harness.app.shared.verdicts.of(harness.game(), moments[0]).unwrap().clone();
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
    assert!(matches!(harness.attempt(), Some(Attempt::Right(_))));
    moments.iter().for_each(|_| drop(harness.send(ReviewCommand::NextRetry)));
    assert!(harness.attempt().is_none());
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
    while harness.app.activities.review.target(Go::Forward, &harness.app.shared.verdicts).is_some() {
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
    assert!(seen[0] > 10 && seen[1] > 10, "{seen:?}");
}

#[test]
fn a_solve_runs_until_it_is_stopped_and_keeps_what_was_found() {
    let mut harness = reviewed();
    harness.send(Input::Go(Go::Start));
    show_details(&mut harness);
    harness.send(ReviewCommand::Solve);
    assert!(matches!(harness.jobs[..], [(_, Task::Survey { goal: Goal::Solve, .. })]));
    assert_eq!(harness.send(Input::Cancel), [Effect::Stop(Lane::Advice)]);
    assert_eq!(harness.app.board_view(None).scores.len(), 4);
}
