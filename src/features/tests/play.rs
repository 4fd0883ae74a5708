//! Playing, and the first steps of a review.

use std::sync::Arc;

use super::harness::{Harness, THOUGHT, TO_A_PASS, open, reply, reviewed, seats};
use crate::app::{Command, Event, Go, Input, JobError, Notice, OpenedFile, Page, Source};
use crate::board::{ByColor, Color, oracle};
use crate::features::common::demonstration::Shown;
use crate::features::games::state::GamesCommand;
use crate::features::lab::state::{Lab, LabCommand, TrialState};
use crate::features::links::{FileRequest, SetUpRequest};
use crate::features::play::commands::PlayCommand;
use crate::features::play::jobs::{ComputerMove, FindHint};
use crate::features::play::status::{Detail, Headline};
use crate::features::review::commands::ReviewCommand;
use crate::features::review::retry::Attempt;
use crate::features::set_up::state::SetUpCommand;
use crate::format;
use crate::game::NodeId;
use crate::player::Level;
use crate::review::Mark;
use crate::settings::Settings;

#[test]
fn undo_goes_back_across_a_pass_to_the_last_human_decision() {
    let mut harness = Harness::new("human", "human");
    harness.click(TO_A_PASS);
    assert_eq!(harness.play().status(harness.app.shared()).detail, Some(Detail::Passes(Color::Black)));
    harness.send(PlayCommand::Seat(Color::White, Level::Easy.into()));
    harness.settle();
    let resumed = harness.moves_played();
    assert!(resumed >= 9);
    harness.send(Input::Go(Go::Undo));
    assert_eq!((harness.moves_played(), harness.headline()), (6, Headline::YourMove));
    harness.send(Input::Go(Go::Redo));
    assert_eq!(harness.moves_played(), resumed);
}

#[test]
fn a_reply_that_comes_after_an_undo_is_dropped_even_in_the_same_position() {
    let mut harness = Harness::new("human", "easy");
    harness.click("f5");
    let (stale, _) = harness.jobs.pop().unwrap();
    harness.send(Input::Go(Go::Undo));
    harness.click("f5");
    harness.send(reply::<ComputerMove>(stale, (oracle::square("d6"), THOUGHT)));
    harness.send(Input::Tick);
    assert_eq!(harness.title(), "Reversi - Black 4, White 1 - White to move");
    harness.settle();
    assert_eq!(harness.game().transcript(), "f5f4");
}

#[test]
fn stepping_back_pauses_the_computer_until_play_from_here() {
    let mut harness = Harness::new("human", "easy");
    harness.click("f5");
    harness.settle();
    harness.send(Input::Go(Go::Back));
    assert!(harness.jobs.is_empty() && harness.headline() == Headline::Paused(Color::White));
    harness.send(Input::PlayFromHere);
    harness.settle();
    assert_eq!(harness.moves_played(), 2);
}

#[test]
fn a_hint_is_at_full_strength_and_the_table_switch_reaches_every_search() {
    let mut harness = Harness::new("human", "hard");
    harness.send(Command::Configure(Settings { table: false, ..Settings::default() }));
    harness.send(Input::Hint);
    harness.click("f5");
    let players = harness
        .waiting::<FindHint>()
        .map(|job| &job.player)
        .chain(harness.waiting::<ComputerMove>().map(|job| &job.player));
    let players: Vec<_> = players.map(ToString::to_string).collect();
    assert_eq!(players, ["master,table=off", "hard,table=off"]);
}

#[test]
fn a_failed_engine_is_reported_and_not_started_again() {
    let mut harness = Harness::new("easy", "human");
    let (id, _) = harness.jobs.pop().unwrap();
    harness.send(Event::JobEnded(id, Err(JobError::Panicked("no memory".to_owned()))));
    assert!(
        harness.jobs.is_empty()
            && harness.app.board().is_paused
            && harness.app.notice() == Some(&Notice::error(JobError::Panicked("no memory".to_owned())))
    );
}

#[test]
fn a_bad_game_leaves_the_open_one_untouched() {
    let mut harness = Harness::new("human", "human");
    harness.click("f5");
    assert_eq!(harness.send(open("f5a1")), None);
    assert!(
        harness.app.notice().unwrap().message.to_string().contains("move 2 (a1)")
            && harness.game().transcript() == "f5"
    );
}

#[test]
fn a_retry_hides_the_answer_refutes_a_wrong_move_and_accepts_the_best() {
    let mut harness = reviewed();
    let (nodes, mistake) = (harness.game().nodes().len(), harness.review().retry_targets()[0]);
    let original = harness.app.shared().verdicts.of(harness.game(), mistake).unwrap().clone();
    harness.send(ReviewCommand::Retry(None));
    let view = harness.app.board_view(None);
    assert!(
        view.position == original.position
            && view.ring.is_none()
            && view.ghosts.is_empty()
            && view.scores.is_empty()
    );

    harness.send(Input::Click(original.played.square));
    assert!(matches!(harness.review().attempt(), Some(Attempt::Wrong(_))));
    harness.send(ReviewCommand::TryAgain);
    harness.send(Input::Click(original.best.square));
    harness.settle();
    assert!(matches!(harness.review().attempt(), Some(Attempt::Right(_))));
    assert_eq!(harness.game().nodes().len(), nodes);
}

#[test]
fn either_move_is_played_out_until_its_point_and_the_game_stays_as_it_was() {
    let mut harness = reviewed();
    let nodes = harness.game().nodes().len();
    harness.send(Input::Go(Go::Start));
    while harness.review().target(Go::NextMistake).is_some() {
        harness.send(Input::Go(Go::NextMistake));
        let (node, mistake) = (harness.game().cursor(), harness.review().fault().unwrap().clone());
        harness.send(ReviewCommand::Look);
        for (which, line) in
            [(Shown::Played, mistake.shown_line()), (Shown::Better, mistake.shown_best_line())]
        {
            harness.send(ReviewCommand::Watch(which));
            while harness.app.awaits_tick() {
                harness.send(Input::Tick);
            }
            assert_eq!(
                harness.app.board().position,
                line.iter().fold(mistake.position, |at, &square| at.advance(square))
            );
        }
        harness.send(Input::Cancel);
        assert_eq!((harness.game().cursor(), harness.game().nodes().len()), (node, nodes));
    }
}

#[test]
fn the_coach_holds_the_computer_after_a_blunder() {
    let harness = reviewed();
    let is_blunder = |node: &NodeId| {
        harness.app.shared().verdicts.of(harness.game(), *node).unwrap().mark == Some(Mark::Blunder)
    };
    let (position, square) =
        harness.game().placement(harness.game().line().skip(1).find(is_blunder).unwrap()).unwrap();
    let mut harness = Harness::new("human", "human");
    harness.send(open(&position.to_string()));
    harness.send(PlayCommand::Seat(!position.side_to_move(), Level::Easy.into()));
    harness.send(Command::Configure(Settings { coach: true, ..Settings::default() }));
    harness.send(Input::Click(square));
    harness.settle();
    assert!(harness.play().coach_offer(harness.app.shared()).is_some() && harness.moves_played() == 1);
    harness.send(PlayCommand::KeepMove);
    harness.settle();
    assert!(harness.moves_played() > 1);
}

#[test]
fn the_editor_starts_a_game_from_its_position() {
    let mut harness = Harness::new("human", "human");
    harness.send(SetUpRequest(seats("human", "human")));
    harness.send(SetUpCommand::Clear);
    harness.click("a1");
    harness.send(SetUpCommand::Play);
    assert!(harness.app.page() == Page::SET_UP, "nobody can move yet");
    harness.send(SetUpCommand::Brush(Some(Color::White)));
    harness.click("b1");
    harness.send(SetUpCommand::Play);
    harness.click("c1");
    assert_eq!(harness.title(), "Reversi - Black 3, White 0 - Black wins");
}

#[test]
fn the_lab_measures_while_play_goes_on() {
    let mut harness = Harness::new("human", "easy");
    harness.send(Command::Show(Page::LAB));
    harness.send(LabCommand::CompareAll);
    harness.click("f5");
    harness.settle();
    let found: Vec<_> = harness
        .app
        .feature::<Lab>()
        .rows
        .iter()
        .filter_map(|(_, state)| if let TrialState::Done(found) = state { Some(found) } else { None })
        .collect();
    assert!(
        found.len() == 5
            && found.iter().all(|each| each.score == found[0].score)
            && found[0].stats.nodes < found[4].stats.nodes
    );
    assert_eq!(harness.moves_played(), 2);
}

#[test]
fn players_named_with_a_file_of_many_games_play_the_one_that_is_chosen() {
    let mut harness = Harness::new("human", "human");
    harness.click("d3");
    let document = format::read(b"f5d6c3\n\nf5f6e6\n").unwrap();
    let named = ByColor { black: None, white: Some("hard".parse().unwrap()) };
    harness.send(FileRequest::Show(Arc::new(OpenedFile {
        seats: named,
        ..OpenedFile::new(Source::Clipboard, document)
    })));
    assert_eq!(&harness.in_play().seats, &seats("human", "human"));
    harness.settle();
    harness.send(GamesCommand::Choose(1));
    assert_eq!(harness.game().transcript(), "f5f6e6");
    assert_eq!(&harness.in_play().seats, &seats("human", "hard"));
    assert!(harness.waiting::<ComputerMove>().count() == 1);
}
