//! The application with its real threads and a real folder, but no window.

use std::{fs, thread};

use tempfile::TempDir;

use super::data_folder::Problem;
use super::*;
use crate::app::{Go, Job, JobResult, Lane, Page, Place, Worker};
use crate::board::oracle::squares;
use crate::features::games::state::{Found, Games, GamesCommand};
use crate::features::settings::user_data::DataCommand;
use crate::game::Game;
use crate::platform::store::tests::{folder_of_release, played, transcripts};
use crate::platform::store::{AUTOSAVE, Store, read_save};
use crate::settings::Settings;
use crate::words::Phrase;

mod games;
mod learn;
mod notes;
mod openings;
#[cfg(unix)]
mod outside;

const WIPE_OUT: &str = "d3c3b3d2e1d6d7e3f4";

fn start(folder: &Path) -> Runtime {
    launch(Launch::default(), folder)
}

fn launch(launch: Launch, folder: &Path) -> Runtime {
    let (features, launch) =
        (crate::features::registry().features, Launch { unique_seed: rand::random(), ..launch });
    let threads = |data, events| crate::platform::desktop::threads::start_threads(folder, data, events);
    Runtime::start(features, launch, folder, WindowState::read(folder), || {}, threads).unwrap()
}

fn between_friends(folder: &Path, moves: &str) -> Runtime {
    let mut runtime = start(folder);
    runtime.new_game(moves);
    runtime
}

impl Runtime {
    /// Only a test that is failing waits long.
    fn wait_until(&mut self, is_done: impl Fn(&Runtime) -> bool) {
        let started = Instant::now();
        while !is_done(self) {
            assert!(started.elapsed() < Duration::from_secs(60), "gave up, with {:?}", self.app.notice());
            thread::sleep(Duration::from_millis(2));
            self.poll(started);
        }
    }

    fn click(&mut self, moves: &str) {
        squares(moves).into_iter().for_each(|square| self.command(Input::Click(square)));
        self.wait_until(Runtime::is_written);
    }

    fn new_game(&mut self, moves: &str) {
        self.command(PlayRequest::Practise(ByColor::from_fn(|_| Seat::Human), Opening::Standard));
        self.click(moves);
    }

    fn wait_for_notice(&mut self, text: &str) {
        self.wait_until(|runtime| {
            runtime.app.notice().is_some_and(|it| it.message.to_string().contains(text))
        });
    }

    fn wait_for_list(&mut self, length: usize) {
        self.command(Command::Visit(Place::GAMES));
        self.wait_until(
            |runtime| matches!(runtime.app.feature::<Games>().found, Found::Stored { total, .. } if total == length),
        );
    }

    fn save_file(&mut self, path: PathBuf) {
        self.command(FileRequest::Save(path, Box::new(self.app.game_on_board().to_save())));
    }

    fn transcript(&self) -> String {
        self.app.shared().game().game.transcript()
    }
}

fn stored(folder: &Path) -> Vec<String> {
    let mut all = transcripts(&Store::open(folder).unwrap());
    all.sort();
    all
}

fn autosaved(folder: &Path) -> String {
    read_save(&folder.join(AUTOSAVE)).unwrap().game.transcript()
}

#[test]
fn a_folder_of_the_first_release_opens_whole() {
    let folder = folder_of_release("1.0");
    let mut runtime = start(folder.path());
    assert_eq!(runtime.app.settings(), Settings { valid_moves: false, ..Settings::default() });
    let open = runtime.app.shared().game();
    assert_eq!((open.game.transcript().as_str(), open.game.nodes().len()), ("f5f6e6", 5));
    assert_eq!(open.to_save().players, ByColor::from_fn(|_| "human".to_owned()));
    runtime.click("f4");
    runtime.wait_for_list(5);
    assert_eq!(runtime.app.notice(), None);
    drop(runtime);
    assert_eq!(stored(folder.path()), ["c4e3", WIPE_OUT, "e6f4", "f5d6c3d3c4", "f5f6e6f4"]);
}

#[test]
fn a_folder_of_release_1_1_opens_whole_and_so_does_its_backup_in_a_running_window() {
    let (old, new) = (folder_of_release("1.1"), TempDir::new().unwrap());
    let has_everything = |runtime: &Runtime| {
        let (shared, first_steps) =
            (runtime.app.shared(), &crate::tutor::course()[crate::tutor::FIRST_STEPS]);
        shared.ratings().games() == 1
            && shared.ratings().rating() > shared.ratings().all()[0]
            && shared.progress.lesson(first_steps).step == 1
            && shared.progress.lines(crate::board::Color::Black).len() == 10
            && !runtime.app.settings().valid_moves
            && runtime.transcript() == "d3c5"
            && runtime.app.shared().games.in_play().is_at_stake()
    };
    let mut runtime = start(old.path());
    runtime.wait_until(has_everything);
    runtime.command(DataCommand::BackUp(new.path().join("backup.zip")));
    runtime.wait_for_notice("backup.zip");

    let mut runtime = start(&new.path().join("home"));
    runtime.command(DataCommand::Restore(new.path().join("backup.zip")));
    runtime.wait_until(has_everything);
    runtime.wait_for_list(5);
}

#[test]
fn a_game_that_is_too_large_to_keep_holds_up_no_other() {
    let folder = TempDir::new().unwrap();
    let (mut home, mut huge) = (DataFolder::open(folder.path()).0, played(1, Game::of(squares("f5"))));
    huge.game.add_comment(huge.game.cursor(), &"x".repeat(crate::format::MAX_FILE_BYTES));
    home.queue(Write::Game(Box::new(huge)));
    home.queue(Write::Game(Box::new(played(2, Game::of(squares("d3"))))));
    assert!(home.flush().is_err() && home.flush().is_ok());
    Store::open(folder.path()).unwrap().take_in_inbox().unwrap();
    assert_eq!(stored(folder.path()), ["d3"]);
}

#[test]
fn the_game_the_settings_and_the_size_come_back() {
    let folder = TempDir::new().unwrap();
    let (home, settings) = (folder.path().join("new"), Settings { coach: true, ..Settings::default() });
    let mut runtime = between_friends(&home, "f5d6");
    runtime.command(Command::Configure(settings));
    runtime.remember_size(Some([900, 700]));
    runtime.remember_size(None);
    drop(runtime);
    let runtime = start(&home);
    assert_eq!((runtime.transcript().as_str(), runtime.app.settings()), ("f5d6", settings));
    assert_eq!((runtime.window.size, runtime.window.maximised), (Some([900, 700]), true));
    drop(runtime);
    assert_eq!(stored(&home), ["f5d6"]);
}

#[test]
fn browsing_a_listed_game_makes_no_copy() {
    for (moves, page) in [("f5d6c3", Page::PLAY), (WIPE_OUT, Page::REVIEW)] {
        let folder = TempDir::new().unwrap();
        let mut runtime = between_friends(folder.path(), moves);
        runtime.new_game("");
        runtime.wait_for_list(1);
        runtime.command(GamesCommand::Choose(0));
        runtime.wait_until(|runtime| runtime.app.page() == page);
        assert_eq!(runtime.transcript(), moves);
        runtime.command(Input::Go(Go::Back));
        runtime.new_game("");
        drop(runtime);
        assert_eq!(stored(folder.path()), [moves]);
    }
}

#[test]
fn a_reviewed_game_opens_reviewed() {
    let folder = TempDir::new().unwrap();
    let is_reviewed = |runtime: &Runtime| {
        let game = &runtime.app.shared().game().game;
        game.line().skip(1).all(|node| runtime.app.shared().verdicts.of(game, node).is_some())
    };
    let mut runtime = between_friends(folder.path(), "f5d6");
    runtime.command(Command::Show(Page::REVIEW));
    runtime.wait_until(is_reviewed);
    runtime.command(Command::Show(Page::PLAY));
    drop(runtime);

    let mut runtime = start(folder.path());
    // Only the store's jobs are run, so nothing that an engine finds gets through.
    for effect in runtime.app.update(Command::Show(Page::REVIEW), &Now::default()) {
        match effect {
            Effect::Start(id, job) if job.in_lane() == Lane::Store => runtime.background.start(id, job),
            _ => {}
        }
    }
    assert!(!is_reviewed(&runtime));
    runtime.wait_until(is_reviewed);
}

#[derive(Clone, Debug, PartialEq)]
struct Panic;

impl Job for Panic {
    type Reply = ();

    fn lane(&self) -> Lane {
        Lane::Worker("opponent")
    }

    fn run(self, _: Worker<Self>) -> JobResult<Self> {
        panic!("index {} is out of bounds", 64)
    }
}

#[test]
fn a_panic_in_a_worker_is_shown_and_the_game_can_go_on() {
    let folder = TempDir::new().unwrap();
    let mut runtime = start(folder.path());
    let effects = runtime.app.update(Input::Click(squares("f5")[0]).into(), &Now::default());
    let Some(&Effect::Start(id, _)) = effects.last() else { panic!("{effects:?}") };
    runtime.background.start(id, Box::new(Panic));
    runtime.wait_for_notice("index 64 is out of bounds");
    assert!(runtime.app.board().is_paused);
    runtime.command(Input::MoveNow);
    runtime.wait_until(|runtime| runtime.transcript().len() == 4);
}

#[test]
fn a_second_window_leaves_the_autosave_to_the_first_and_both_games_are_kept() {
    let folder = TempDir::new().unwrap();
    let mut first = between_friends(folder.path(), "f5");
    let mut second = between_friends(folder.path(), "c4");
    second.wait_for_notice("another window");
    first.click("d6");
    drop(first);
    second.click("e3");
    drop(second);
    assert_eq!(
        (autosaved(folder.path()).as_str(), stored(folder.path())),
        ("f5d6", vec!["c4e3".into(), "f5d6".into()])
    );
}

#[cfg(unix)]
#[test]
fn a_folder_that_vanishes_is_put_back_with_its_games_its_settings_and_its_lock() {
    let folder = TempDir::new().unwrap();
    let mut runtime = between_friends(folder.path(), "c4");
    runtime.command(Command::Configure(Settings { high_contrast: true, ..Settings::default() }));
    runtime.new_game("f5d6");
    runtime.wait_for_list(2);
    // The store's thread may still be tidying up.
    let gone = TempDir::new().unwrap();
    fs::rename(folder.path(), gone.path().join("home")).unwrap();
    drop(gone);
    assert_eq!(runtime.save_games_now(), Ok(()));
    assert!(DataFolder::open(folder.path()).0.is_second_window());
    drop(runtime);
    assert_eq!(
        (autosaved(folder.path()).as_str(), stored(folder.path())),
        ("f5d6", vec!["c4".into(), "f5d6".into()])
    );
    assert!(start(folder.path()).app.settings().high_contrast);
}

#[test]
fn play_goes_on_while_the_store_is_held_or_newer_or_damaged() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("games.sqlite");
    drop(between_friends(folder.path(), "c4"));

    let other = rusqlite::Connection::open(&path).unwrap();
    other.execute_batch("BEGIN IMMEDIATE; PRAGMA user_version = 99").unwrap();
    let mut runtime = between_friends(folder.path(), "d3");
    runtime.new_game("e6");
    assert_eq!(autosaved(folder.path()), "e6");
    other.execute_batch("COMMIT").unwrap();
    runtime.wait_for_notice("newer Reversi");
    assert_eq!(runtime.save_games_now(), Ok(()));
    drop((runtime, other));

    fs::write(&path, "not a database, but long enough to be taken for one").unwrap();
    let mut runtime = start(folder.path());
    runtime.wait_for_notice("games.sqlite.damaged-1");
    drop(runtime);
    assert_eq!(stored(folder.path()), ["c4", "d3", "e6"]);
}

#[test]
fn a_game_that_cannot_be_kept_stays_in_the_autosave_until_it_can() {
    let folder = TempDir::new().unwrap();
    drop(between_friends(folder.path(), "f5"));
    let inbox = folder.path().join("inbox");
    fs::remove_dir(&inbox).and_then(|()| fs::write(&inbox, "in the way")).unwrap();
    let mut runtime = between_friends(folder.path(), "d3");
    runtime.wait_for_notice("not being autosaved");
    assert!(runtime.save_games_now().is_err() && autosaved(folder.path()) == "f5");

    fs::remove_file(inbox).unwrap();
    assert_eq!(runtime.save_games_now(), Ok(()));
    runtime.wait_for_notice("works again");
    runtime.command(Command::DismissNotice);
    assert_eq!(runtime.app.notice(), None);
    drop(runtime);
    assert_eq!(stored(folder.path()), ["d3", "f5"]);
}

#[test]
fn damaged_files_are_set_aside_each_time_and_a_bad_setting_is_named_with_its_line() {
    let folder = TempDir::new().unwrap();
    let save = played(1, Game::of(squares("f5")));
    let cut = &crate::format::save::encode(&save.game, &save.players).unwrap()[..30];
    for (round, value) in [(1, "maybe"), (2, "\"yes\""), (3, "1")] {
        let settings = format!("\u{feff}table = true\r\n\r\ncoach = {value}\r\n");
        fs::write(folder.path().join(AUTOSAVE), cut).unwrap();
        fs::write(folder.path().join("settings.toml"), &settings).unwrap();
        let (home, found) = DataFolder::open(folder.path());
        let problems: Vec<_> = home.problems.iter().map(Problem::phrase).map(String::from).collect();
        assert!(problems[0].contains(&format!("line 3, “coach = {value}”")), "{problems:?}");
        assert!(found.autosave.is_none() && problems[1].contains("truncated"));
        let aside = |name| fs::read(folder.path().join(format!("{name}.damaged-{round}"))).unwrap();
        assert_eq!((aside(AUTOSAVE), aside("settings.toml")), (cut.to_vec(), settings.into_bytes()));
    }
}

#[test]
fn a_game_is_saved_and_opened_again_as_the_same_game_and_all_are_exported() {
    let folder = TempDir::new().unwrap();
    let (home, path) = (folder.path().join("home"), |name| folder.path().join(name));
    let mut runtime = between_friends(&home, "f5d6");
    runtime.save_file(path("mine.reversi"));
    runtime.wait_for_notice("Saved as mine.reversi.");
    runtime.new_game("c4");
    runtime.command(FileRequest::Open(path("mine.reversi")));
    runtime.wait_until(|runtime| !runtime.app.is_loading());
    runtime.click("c3");
    runtime.wait_for_list(2);
    runtime.command(GamesCommand::Export(path("all.sgf")));
    runtime.wait_for_notice("It holds 2 games.");
    assert_eq!(crate::platform::game_files::read_games(&path("all.sgf")).unwrap().game_count(), 2);
    drop(runtime);
    assert_eq!(stored(&home), ["c4", "f5d6c3"]);
}

#[test]
fn a_winner_that_contradicts_the_board_is_told() {
    let folder = TempDir::new().unwrap();
    let mut runtime = start(folder.path());
    runtime.command(FileRequest::Paste(format!("[Result \"0-1\"]\n{WIPE_OUT}")));
    runtime.wait_for_notice("(White wins) contradicts the board (Black wins by 64)");
    assert_eq!(runtime.transcript(), WIPE_OUT);
}

#[test]
fn one_game_is_not_saved_over_many_nor_over_text_whose_encoding_is_a_guess() {
    let folder = TempDir::new().unwrap();
    let (path, mut runtime) = (folder.path().join("club.txt"), between_friends(folder.path(), "c4e3"));
    fs::write(&path, "c4e3f6\nd3c5f6\n").unwrap();
    runtime.save_file(path.clone());
    runtime.wait_for_notice("it holds 2 games");
    assert_eq!(fs::read_to_string(&path).unwrap(), "c4e3f6\nd3c5f6\n");
    fs::write(&path, b"Black: Zo\xe9\nd3c5f6\n").unwrap();
    runtime.save_file(path.clone());
    runtime.wait_for_notice("encoding");
    fs::write(&path, "d3c5f6\n").unwrap();
    runtime.save_file(path.clone());
    runtime.wait_for_notice("Saved as club.txt");
    assert_eq!(fs::read_to_string(&path).unwrap(), "c4e3\n");
}
