//! The application as lists of commands, with the tests standing in for the engine's threads.

use rand::prelude::*;

use super::*;
use crate::board::{Color, oracle};
use crate::eval::Evaluation;
use crate::format;
use crate::review::Reviewer;
use crate::search::{Engine, Limits, TableSize, Unwatched};

mod random;

/// After these Black must pass.
const TO_A_PASS: &str = "d3c3b3b2f5a3a1c1";

struct Harness {
    app: App,
    /// Every job that was started and has not been answered, stopped or not.
    jobs: Vec<(JobId, Task)>,
    reviewer: Reviewer,
}

fn seats(black: &str, white: &str) -> ByColor<Seat> {
    ByColor { black: black.parse().unwrap(), white: white.parse().unwrap() }
}

fn open(text: &str) -> Command {
    Command::Open(Arc::new(Library::new("test".to_owned(), format::read(text.as_bytes()).unwrap())))
}

impl Harness {
    fn new(black: &str, white: &str) -> Harness {
        let mut harness =
            Harness { app: App::new(Settings::default(), 1), jobs: Vec::new(), reviewer: Reviewer::hasty() };
        harness.send(Command::NewGame(seats(black, white), Opening::Standard));
        harness
    }

    fn send(&mut self, command: Command) -> Vec<Effect> {
        let effects = self.app.update(command);
        self.jobs.extend(effects.iter().filter_map(|effect| {
            if let Effect::Start(id, task) = effect { Some((*id, task.clone())) } else { None }
        }));
        effects
    }

    fn click(&mut self, squares: &str) {
        oracle::squares(squares).into_iter().for_each(|square| drop(self.send(Command::Click(square))));
    }

    /// The computer always takes its first legal move.
    fn replies(&mut self, task: &Task) -> Vec<Reply> {
        match *task {
            Task::Move { position, .. } | Task::Hint { position, .. } => {
                vec![Reply::Square(position.legal_moves().next().unwrap())]
            }
            Task::Survey { position, .. } => {
                let analysis = Engine::new(TableSize::OFF).unwrap().search(
                    position,
                    &Evaluation::classic(),
                    &Limits::depth(1),
                    &mut Unwatched,
                );
                vec![Reply::Scores(Box::new(analysis)), Reply::Finished]
            }
            Task::Judge { position, played, .. } => {
                vec![Reply::Judged(Box::new(self.reviewer.judge(position, played, &|| false).unwrap()))]
            }
            Task::Trial { position, trial } => {
                vec![Reply::Measured(trial.run(position, &|| false).unwrap().unwrap())]
            }
        }
    }

    /// Answers jobs until there are none.
    fn settle(&mut self) {
        while let Some((id, task)) = self.jobs.pop() {
            self.replies(&task).into_iter().for_each(|reply| drop(self.send(Command::Reply(id, reply))));
        }
    }

    fn moves_played(&self) -> u32 {
        self.app.game.move_number(self.app.game.cursor())
    }
}

#[test]
fn undo_goes_back_across_a_pass_to_the_last_human_decision() {
    let mut harness = Harness::new("human", "human");
    harness.click(TO_A_PASS);
    assert_eq!(harness.app.status().detail, "Black has no move and passes.");
    harness.send(Command::Seat(Color::White, Level::Easy.into()));
    harness.settle();
    let resumed = harness.moves_played();
    assert!(resumed >= 9);
    harness.send(Command::Go(Go::Undo));
    assert_eq!((harness.moves_played(), harness.app.status().headline.as_str()), (6, "Your move"));
    harness.send(Command::Go(Go::Redo));
    assert_eq!(harness.moves_played(), resumed);
}

#[test]
fn a_reply_that_comes_after_an_undo_is_dropped_even_in_the_same_position() {
    let mut harness = Harness::new("human", "easy");
    harness.click("f5");
    let (stale, _) = harness.jobs.pop().unwrap();
    harness.send(Command::Go(Go::Undo));
    harness.click("f5");
    harness.send(Command::Reply(stale, Reply::Square(oracle::square("d6"))));
    assert_eq!(harness.app.title(), "Reversi - Black 4, White 1 - White to move");
    harness.settle();
    assert_eq!(harness.app.game.transcript(), "f5f4");
}

#[test]
fn stepping_back_pauses_the_computer_until_play_from_here() {
    let mut harness = Harness::new("human", "easy");
    harness.click("f5");
    harness.settle();
    harness.send(Command::Go(Go::Back));
    assert!(harness.jobs.is_empty() && harness.app.status().headline.starts_with("Paused"));
    harness.send(Command::PlayFromHere);
    harness.settle();
    assert_eq!(harness.moves_played(), 2);
}

#[test]
fn a_hint_is_at_full_strength_and_the_table_switch_reaches_every_search() {
    let mut harness = Harness::new("human", "hard");
    harness.send(Command::Configure(Settings { table: false, ..Settings::default() }));
    harness.send(Command::Hint);
    harness.click("f5");
    let players: Vec<_> = harness
        .jobs
        .iter()
        .map(|(_, task)| match task {
            Task::Hint { player, .. } | Task::Move { player, .. } => player.to_string(),
            other => panic!("{other:?}"),
        })
        .collect();
    assert_eq!(players, ["master,table=off", "hard,table=off"]);
}

#[test]
fn a_failed_engine_is_reported_and_not_started_again() {
    let mut harness = Harness::new("easy", "human");
    let (id, _) = harness.jobs.pop().unwrap();
    harness.send(Command::Reply(id, Reply::Failed("no memory".to_owned())));
    assert!(
        harness.jobs.is_empty()
            && harness.app.is_paused()
            && harness.app.notice() == Some(&Notice::error("no memory"))
    );
}

#[test]
fn a_bad_game_leaves_the_open_one_untouched() {
    let mut harness = Harness::new("human", "human");
    harness.click("f5");
    assert_eq!(harness.send(open("f5a1")), []);
    assert!(
        harness.app.notice().unwrap().text.contains("move 2 (a1)") && harness.app.game.transcript() == "f5"
    );
}

fn reviewed() -> Harness {
    let mut harness = Harness::new("human", "human");
    harness.send(open(&Game::of(oracle::random_moves(4)).transcript()));
    harness.send(Command::Show(Tab::Review));
    assert!(
        harness
            .jobs
            .iter()
            .any(|(_, task)| matches!(task, Task::Judge { position, .. } if position.empties() == 1))
    );
    harness.settle();
    harness
}

#[test]
fn a_retry_hides_the_answer_refutes_a_wrong_move_and_accepts_the_best() {
    let mut harness = reviewed();
    let (nodes, mistake) = (harness.app.game.nodes().len(), harness.app.retry_targets()[0]);
    let original = harness.app.verdicts.of(&harness.app.game, mistake).unwrap().clone();
    harness.send(Command::Review(ReviewCommand::Retry(None)));
    let view = harness.app.board_view(None);
    assert!(
        view.position == original.position
            && view.ring.is_none()
            && view.ghosts.is_empty()
            && view.scores.0.is_empty()
    );

    harness.send(Command::Click(original.played.square));
    assert!(matches!(harness.app.current_attempt(), Some(Attempt::Wrong(_))));
    harness.send(Command::Review(ReviewCommand::TryAgain));
    harness.send(Command::Click(original.best.square));
    harness.settle();
    assert!(matches!(harness.app.current_attempt(), Some(Attempt::Right(_))));
    assert_eq!(harness.app.game.nodes().len(), nodes);
}

#[test]
fn a_line_played_out_is_a_variation_and_play_returns_to_the_game() {
    let mut harness = reviewed();
    let game = harness.app.game.transcript();
    harness.send(Command::Go(Go::Start));
    harness.send(Command::Go(Go::NextMistake));
    let mistake = harness.app.game.cursor();
    harness.send(Command::Review(ReviewCommand::ShowBest));
    while harness.app.is_demonstrating() {
        harness.send(Command::Tick);
    }
    assert!(harness.app.discussed() == mistake && harness.app.game.transcript() != game);
    harness.send(Command::Show(Tab::Play));
    assert!(harness.app.game.transcript() == game && harness.app.game.has_variations());
}

#[test]
fn the_coach_holds_the_computer_after_a_blunder() {
    let harness = reviewed();
    let is_blunder = |node: &NodeId| {
        harness.app.verdicts.of(&harness.app.game, *node).unwrap().mark == Some(crate::review::Mark::Blunder)
    };
    let (position, square) =
        harness.app.game.placement(harness.app.mistakes().find(is_blunder).unwrap()).unwrap();
    let mut harness = Harness::new("human", "human");
    harness.send(open(&position.to_string()));
    harness.send(Command::Seat(!position.side_to_move(), Level::Easy.into()));
    harness.send(Command::Configure(Settings { coach: true, ..Settings::default() }));
    harness.send(Command::Click(square));
    harness.settle();
    assert!(harness.app.coach_offer().is_some() && harness.moves_played() == 1);
    harness.send(Command::KeepMove);
    harness.settle();
    assert!(harness.moves_played() > 1);
}

#[test]
fn the_editor_starts_a_game_from_its_position() {
    let mut harness = Harness::new("human", "human");
    harness.send(Command::Edit(Edit::Begin(seats("human", "human"))));
    harness.send(Command::Edit(Edit::Clear));
    harness.click("a1");
    harness.send(Command::Edit(Edit::Finish(Tab::Play)));
    assert!(harness.app.editor().is_some(), "nobody can move yet");
    harness.send(Command::Edit(Edit::Brush(Some(Color::White))));
    harness.click("b1");
    harness.send(Command::Edit(Edit::Finish(Tab::Play)));
    harness.click("c1");
    assert_eq!(harness.app.title(), "Reversi - Black 3, White 0 - Black wins");
}

#[test]
fn the_lab_measures_while_play_goes_on() {
    let mut harness = Harness::new("human", "easy");
    harness.send(Command::Show(Tab::Lab));
    harness.send(Command::Lab(LabCommand::CompareAll));
    harness.click("f5");
    harness.settle();
    let found: Vec<_> = harness
        .app
        .lab
        .rows
        .iter()
        .filter_map(|(_, state)| if let TrialState::Done(found) = state { Some(found) } else { None })
        .collect();
    assert!(
        found.len() == 4
            && found.iter().all(|each| each.score == found[0].score)
            && found[0].stats.nodes < found[3].stats.nodes
    );
    assert_eq!(harness.moves_played(), 2);
}

#[test]
fn players_named_with_a_file_of_many_games_play_the_one_that_is_chosen() {
    let mut harness = Harness::new("human", "human");
    harness.click("d3");
    let document = format::read(b"f5d6c3\n\nf5f6e6\n").unwrap();
    let named = ByColor { black: None, white: Some("hard".parse().unwrap()) };
    harness.send(Command::Open(Arc::new(Library::new("test".to_owned(), document).played_by(named))));
    assert_eq!(harness.app.seats(), &seats("human", "human"));
    harness.send(Command::OpenListed(1));
    assert_eq!(harness.app.game().transcript(), "f5f6e6");
    assert_eq!(harness.app.seats(), &seats("human", "hard"));
    assert!(harness.jobs.iter().any(|(_, task)| matches!(task, Task::Move { .. })));
}
