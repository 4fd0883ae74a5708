//! The application as lists of commands, with the tests standing in for the engine's threads.

use std::sync::Arc;
use std::time::Duration;

use rand::prelude::*;

use super::play::{Detail, Headline};
use super::*;
use crate::board::{ByColor, Color, oracle};
use crate::format;
use crate::game::{Game, NodeId};
use crate::player::{Level, Seat};
use crate::review::{Finding, Goal, Mark, Praise, Reviewer};
use crate::search::Stage;
use crate::tutor::ProgressRow;
use crate::words::Phrase;

mod clocks;
mod guide;
mod habits;
mod lab;
mod learn;
mod notes;
mod places;
mod random;
mod rated;
mod record;
mod trainer;

/// After these Black must pass.
const TO_A_PASS: &str = "d3c3b3b2f5a3a1c1";

const THOUGHT: Duration = Duration::from_millis(70);

struct Harness {
    app: App,
    /// Every job that was started and has not been answered, stopped or not.
    jobs: Vec<(JobId, Task)>,
    reviewer: Reviewer,
    now: Now,
    /// Every state of a game that was handed to the store.
    kept: Vec<Save>,
    progress: Vec<ProgressRow>,
}

fn seats(black: &str, white: &str) -> ByColor<Seat> {
    ByColor { black: black.parse().unwrap(), white: white.parse().unwrap() }
}

fn open(text: &str) -> Command {
    Command::Open(Arc::new(OpenedFile::new(Source::Clipboard, format::read(text.as_bytes()).unwrap())))
}

impl Harness {
    fn new(black: &str, white: &str) -> Harness {
        let now = Now { elapsed: Duration::ZERO, wall: "2026-12-25T23:30+01:00[+01:00]".parse().unwrap() };
        let app = App::new(Settings::default(), 1, 1, &now);
        let mut harness = Harness {
            app,
            jobs: Vec::new(),
            reviewer: Reviewer::hasty(),
            now,
            kept: Vec::new(),
            progress: Vec::new(),
        };
        harness.send(Event::Progress(Vec::new()));
        harness.send(Command::NewGame(seats(black, white), Opening::Standard));
        harness
    }

    fn send(&mut self, command: impl Into<Command>) -> Vec<Effect> {
        let effects = self.app.update(command.into(), &self.now);
        for effect in effects.clone() {
            match effect {
                Effect::Start(id, task) => self.jobs.push((id, task)),
                Effect::KeepProgress(rows) => self.progress.extend(rows),
                Effect::Keep(save) => self.kept.push(*save),
                _ => {}
            }
        }
        effects
    }

    fn click(&mut self, squares: &str) {
        oracle::squares(squares).into_iter().for_each(|square| drop(self.send(Input::Click(square))));
    }

    /// The computer always takes its first legal move.
    fn replies(&mut self, task: &Task) -> Vec<Reply> {
        match *task {
            Task::Move { position, .. } => {
                vec![Reply::Moved(position.legal_moves().next().unwrap(), THOUGHT)]
            }
            Task::Hint { position, .. } => {
                vec![Reply::Hint(position.legal_moves().next().unwrap(), Praise::Counts)]
            }
            Task::OutsideMove(ref asked) => {
                vec![Reply::Moved(asked.game.position().legal_moves().next().unwrap(), THOUGHT)]
            }
            Task::Opinion(ref asked) => {
                let square = asked.game.position().legal_moves().next().unwrap();
                vec![Reply::Opinion(crate::protocol::Opinion { square, score: None })]
            }
            Task::Store(Query::OwnGames { .. }) => {
                let last = self.kept.last().filter(|save| save.game.result().is_some());
                vec![Reply::OwnGames(
                    last.cloned().and_then(crate::store::OwnGame::of).into_iter().collect(),
                    Vec::new(),
                )]
            }
            Task::Archive(ArchiveTask::Explore { position, .. }) => {
                let (candidates, own, matches) = (Vec::new(), Default::default(), Ok(Default::default()));
                vec![Reply::Explored(Box::new(Exploration { position, candidates, own, matches }))]
            }
            Task::Archive(ArchiveTask::List { .. }) => vec![Reply::Matches(Box::default())],
            Task::Archive(_) => vec![Reply::Finished],
            Task::Deal { seed, .. } => vec![Reply::Dealt(oracle::random_moves(seed)[..8].to_vec())],
            Task::Filter { ref file, ref query } => vec![Reply::Filtered(file.filter(query))],
            Task::Store(Query::List { .. }) => vec![Reply::Listed { games: Vec::new(), total: 0 }],
            Task::Store(Query::Delete(_)) => vec![Reply::Deleted(None)],
            Task::Store(Query::Claim(..)) => vec![Reply::Finished],
            Task::Store(Query::Verdicts { .. }) => vec![Reply::Verdicts(Vec::new())],
            Task::Store(Query::Game(id)) => {
                let save = self.kept.iter().rfind(|save| save.game.identity().unwrap().id == id);
                vec![Reply::Game(Box::new(save.unwrap().clone()))]
            }
            Task::Survey { position, .. } => {
                let mut replies = Vec::new();
                let report = &mut |finding: Finding| replies.push(Reply::Scores(finding));
                self.reviewer.survey(position, Goal::Beyond(Stage::Depth(1)), &|| false, report);
                replies.into_iter().chain([Reply::Finished]).collect()
            }
            Task::Judge { position, played, .. } | Task::Examine { position, played, .. } => {
                vec![Reply::Judged(Box::new(self.reviewer.judge(position, played, &|| false).unwrap()))]
            }
            Task::Chances(position) => vec![Reply::Chances(crate::human::chances(position))],
            Task::Suggest { side, ref stem, ref known } => {
                vec![Reply::Suggested(crate::openings::suggest(side, stem, known))]
            }
            Task::Trial { position, trial, weights } => {
                vec![Reply::Measured(trial.run(position, weights, &|| false).unwrap().unwrap())]
            }
        }
    }

    /// Answers jobs until there are none.
    fn settle(&mut self) {
        while let Some((id, task)) = self.jobs.pop() {
            self.replies(&task).into_iter().for_each(|reply| drop(self.send(Event::Reply(id, reply))));
        }
    }

    /// The one on the board.
    fn game(&self) -> &Game {
        &self.app.activities.game().game
    }

    fn moves_played(&self) -> u32 {
        self.game().move_number(self.game().cursor())
    }

    fn title(&self) -> String {
        self.app.board().title().to_string()
    }

    fn headline(&self) -> Headline {
        self.app.activities.play.status(&self.app.shared).headline
    }

    fn attempt(&self) -> Option<Attempt<'_>> {
        self.app.activities.review.attempt(&self.app.shared.verdicts)
    }

    fn retry_targets(&self) -> Vec<NodeId> {
        self.app.activities.review.retry_targets(&self.app.shared.verdicts)
    }
}

#[test]
fn undo_goes_back_across_a_pass_to_the_last_human_decision() {
    let mut harness = Harness::new("human", "human");
    harness.click(TO_A_PASS);
    assert_eq!(
        harness.app.activities.play.status(&harness.app.shared).detail,
        Some(Detail::Passes(Color::Black))
    );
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
    harness.send(Event::Reply(stale, Reply::Moved(oracle::square("d6"), THOUGHT)));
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
    harness.send(Event::Reply(id, Reply::Failed(JobError::Panicked("no memory".to_owned()))));
    assert!(
        harness.jobs.is_empty()
            && harness.app.activities.play.is_paused()
            && harness.app.notice() == Some(&Notice::error(JobError::Panicked("no memory".to_owned())))
    );
}

#[test]
fn a_bad_game_leaves_the_open_one_untouched() {
    let mut harness = Harness::new("human", "human");
    harness.click("f5");
    assert_eq!(harness.send(open("f5a1")), []);
    assert!(
        harness.app.notice().unwrap().message.to_string().contains("move 2 (a1)")
            && harness.game().transcript() == "f5"
    );
}

fn reviewed() -> Harness {
    let mut harness = Harness::new("human", "human");
    harness.send(open(&Game::of(oracle::random_moves(4)).transcript()));
    harness.send(Command::Show(Page::Review));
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
    let (nodes, mistake) = (harness.game().nodes().len(), harness.retry_targets()[0]);
    let original = harness.app.shared.verdicts.of(harness.game(), mistake).unwrap().clone();
    harness.send(ReviewCommand::Retry(None));
    let view = harness.app.board_view(None);
    assert!(
        view.position == original.position
            && view.ring.is_none()
            && view.ghosts.is_empty()
            && view.scores.is_empty()
    );

    harness.send(Input::Click(original.played.square));
    assert!(matches!(harness.attempt(), Some(Attempt::Wrong(_))));
    harness.send(ReviewCommand::TryAgain);
    harness.send(Input::Click(original.best.square));
    harness.settle();
    assert!(matches!(harness.attempt(), Some(Attempt::Right(_))));
    assert_eq!(harness.game().nodes().len(), nodes);
}

#[test]
fn a_line_played_out_is_a_variation_and_play_returns_to_the_game() {
    let mut harness = reviewed();
    let game = harness.game().transcript();
    harness.send(Input::Go(Go::Start));
    harness.send(Input::Go(Go::NextMistake));
    let mistake = harness.game().cursor();
    harness.send(ReviewCommand::ShowBest);
    while harness.app.awaits_tick() {
        harness.send(Input::Tick);
    }
    assert!(harness.app.activities.review.discussed() == mistake && harness.game().transcript() != game);
    harness.send(Command::Show(Page::Play));
    assert!(harness.game().transcript() == game && harness.game().has_variations());
}

#[test]
fn the_coach_holds_the_computer_after_a_blunder() {
    let harness = reviewed();
    let is_blunder = |node: &NodeId| {
        harness.app.shared.verdicts.of(harness.game(), *node).unwrap().mark == Some(Mark::Blunder)
    };
    let (position, square) =
        harness.game().placement(harness.game().line().skip(1).find(is_blunder).unwrap()).unwrap();
    let mut harness = Harness::new("human", "human");
    harness.send(open(&position.to_string()));
    harness.send(PlayCommand::Seat(!position.side_to_move(), Level::Easy.into()));
    harness.send(Command::Configure(Settings { coach: true, ..Settings::default() }));
    harness.send(Input::Click(square));
    harness.settle();
    assert!(
        harness.app.activities.play.coach_offer(&harness.app.shared).is_some() && harness.moves_played() == 1
    );
    harness.send(PlayCommand::KeepMove);
    harness.settle();
    assert!(harness.moves_played() > 1);
}

#[test]
fn the_editor_starts_a_game_from_its_position() {
    let mut harness = Harness::new("human", "human");
    harness.send(Command::BeginSetUp(seats("human", "human")));
    harness.send(SetUpCommand::Clear);
    harness.click("a1");
    harness.send(SetUpCommand::Play);
    assert!(harness.app.page() == Page::SetUp, "nobody can move yet");
    harness.send(SetUpCommand::Brush(Some(Color::White)));
    harness.click("b1");
    harness.send(SetUpCommand::Play);
    harness.click("c1");
    assert_eq!(harness.title(), "Reversi - Black 3, White 0 - Black wins");
}

#[test]
fn the_lab_measures_while_play_goes_on() {
    let mut harness = Harness::new("human", "easy");
    harness.send(Command::Show(Page::Lab));
    harness.send(LabCommand::CompareAll);
    harness.click("f5");
    harness.settle();
    let found: Vec<_> = harness
        .app
        .activities
        .lab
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
    harness.send(Command::Open(Arc::new(OpenedFile {
        seats: named,
        ..OpenedFile::new(Source::Clipboard, document)
    })));
    assert_eq!(&harness.app.activities.play.open().seats, &seats("human", "human"));
    harness.settle();
    harness.send(GamesCommand::Choose(1));
    assert_eq!(harness.game().transcript(), "f5f6e6");
    assert_eq!(&harness.app.activities.play.open().seats, &seats("human", "hard"));
    assert!(harness.jobs.iter().any(|(_, task)| matches!(task, Task::Move { .. })));
}
