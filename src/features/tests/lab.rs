//! The Lab's tree, its warning and its weights.

use super::harness::Harness;
use crate::app::{Command, Go, Input, Page};
use crate::board::oracle;
use crate::eval::Classic;
use crate::features::common::tree_walk::TreeCommand;
use crate::features::lab::state::{Lab, LabCommand, TrialState};
use crate::trial::Trial;

#[test]
fn the_tree_shows_each_nodes_board_and_leaves_the_game_alone() {
    let mut harness = Harness::new("human", "human");
    harness.click("f5");
    harness.send(Command::Show(Page::LAB));
    harness.send(LabCommand::DrawTree);
    harness.send(TreeCommand::Choose(Trial::plain(2)));
    let boards = [Go::Forward, Go::Forward, Go::Back, Go::End].map(|go| {
        harness.send(Input::Go(go));
        harness.app.board().position
    });
    assert_eq!(boards, ["f5f4", "f5f4c3", "f5f4", "f5"].map(oracle::after));
    harness.send(Input::MoveNow);
    while harness.app.awaits_tick() {
        harness.send(Input::Tick);
    }
    assert!(harness.app.board().ring.is_some());
    harness.send(Input::Cancel);
    assert_eq!((harness.app.page(), harness.game().transcript().as_str()), (Page::LAB, "f5"));
}

#[test]
fn a_search_of_minutes_waits_for_a_yes_and_holds_up_no_other() {
    let mut harness = Harness::new("human", "human");
    harness.send(Command::Show(Page::LAB));
    harness.send(LabCommand::Choose(Trial::plain(14)));
    harness.send(LabCommand::CompareAll);
    let lab = harness.app.feature::<Lab>();
    assert!(lab.running().is_some() && matches!(lab.rows.last(), Some((_, TrialState::Held(2..)))));
    harness.send(LabCommand::RunAnyway);
    assert!(harness.app.feature::<Lab>().rows.iter().all(|(_, state)| *state == TrialState::Pending));
}

#[test]
fn changed_weights_are_on_the_board_and_in_the_trials() {
    let mut harness = Harness::new("human", "human");
    harness.send(Command::Show(Page::LAB));
    harness.send(LabCommand::SetWeights(Classic { mobility: 0, squares: [100; 10], ..Classic::tuned() }));
    harness.send(LabCommand::Choose(Trial::plain(1)));
    harness.send(LabCommand::Run);
    harness.settle();
    let TrialState::Done(found) = harness.app.feature::<Lab>().rows[0].1 else { panic!("it has not run") };
    assert_eq!((found.score.discs(), harness.app.board_view(None).heat.unwrap()[0]), (3.0, 100));
}
