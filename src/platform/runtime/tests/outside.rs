//! Outside engines, played by shell scripts.

use super::*;
use crate::app::{Go, Page};
use crate::board::Color;
use crate::features::review::commands::ReviewCommand;
use crate::features::review::state::ReviewedGame;
use crate::format::save;
use crate::settings::Settings;

/// A GTP engine that writes down what it is told, and does this when it is asked for a move.
fn engine(folder: &Path, on_genmove: &str) -> RemoteSpec {
    let script = format!(
        "cd '{}'; echo $$ > pid; while read line; do echo $line >> heard; case $line in genmove*) {on_genmove};; *) echo =;; esac; echo; done",
        folder.display()
    );
    RemoteSpec::Gtp { command: script }
}

fn against(folder: &Path, white: RemoteSpec) -> Runtime {
    let launch = Launch { engines: ByColor { black: None, white: Some(white) }, ..Launch::default() };
    super::launch(launch, folder)
}

#[test]
fn an_engine_follows_an_undo_and_is_still_the_opponent_after_a_restart() {
    let folder = TempDir::new().unwrap();
    let mut runtime = against(folder.path(), engine(folder.path(), "echo = F6"));
    runtime.click("f5");
    runtime.wait_until(|runtime| runtime.transcript() == "f5f6");
    runtime.command(Input::Go(Go::Undo));
    runtime.click("e6");
    runtime.wait_until(|runtime| runtime.transcript() == "e6f6");
    let heard = fs::read_to_string(folder.path().join("heard")).unwrap();
    assert!(heard.ends_with("clear_board\nplay black e6\ngenmove white\n"), "{heard}");
    drop(runtime);

    let mut runtime = start(folder.path());
    runtime.command(Input::Go(Go::Undo));
    runtime.click("f5");
    runtime.wait_until(|runtime| runtime.transcript() == "f5f6");
    assert!(!String::from_utf8_lossy(&fs::read(folder.path().join(AUTOSAVE)).unwrap()).contains("genmove"));
}

#[test]
fn an_engine_that_dies_cheats_or_hangs_is_an_error_and_the_game_is_kept() {
    for (fault, told) in [("exit", "it exited"), ("echo = A1", "illegal move"), ("sleep 100", "no answer")] {
        let folder = TempDir::new().unwrap();
        let mut runtime = against(folder.path(), engine(folder.path(), fault));
        let mut engines = runtime.app.shared().engines.clone();
        engines.add(engine(folder.path(), fault), (told == "no answer").then_some(1));
        runtime.command(Command::SetEngines(engines));
        runtime.click("f5");
        runtime.wait_for_notice(told);
        assert!(runtime.app.board().is_paused && autosaved(folder.path()) == "f5");
    }
}

#[test]
fn an_engine_that_hangs_does_not_outlive_the_window() {
    let folder = TempDir::new().unwrap();
    let mut runtime = against(folder.path(), engine(folder.path(), "touch asked; sleep 100"));
    runtime.click("f5");
    runtime.wait_until(|_| folder.path().join("asked").exists());
    drop(runtime);
    let pid = fs::read_to_string(folder.path().join("pid")).unwrap().trim().parse().unwrap();
    assert!(rustix::process::test_kill_process(rustix::process::Pid::from_raw(pid).unwrap()).is_err());
}

#[test]
fn an_engine_gives_a_second_opinion() {
    let folder = TempDir::new().unwrap();
    let script =
        "while read line; do case $line in ping*) echo pong 1;; go) echo === D6/-1.50/0.1;; esac; done";
    let mut runtime = against(folder.path(), RemoteSpec::NBoard { depth: 4, command: script.to_owned() });
    let name = runtime.app.shared().engines.all()[0].name.clone();
    runtime.new_game("f5");
    runtime.command(Command::Configure(Settings { details: true, ..Settings::default() }));
    runtime.command(Command::Show(Page::REVIEW));
    runtime.command(ReviewCommand::Consult(Some(name)));
    let opinion = |runtime: &Runtime| ReviewedGame::of(&runtime.app).opinion();
    runtime.wait_until(|runtime| opinion(runtime).is_some());
    let opinion = opinion(&runtime).unwrap();
    assert_eq!((opinion.square, opinion.score.unwrap().discs()), (squares("d6")[0], -1.5));
}

#[test]
fn a_command_in_a_file_is_never_run() {
    let folder = TempDir::new().unwrap();
    let (trace, path) = (folder.path().join("ran"), folder.path().join("gift.reversi"));
    for (prefix, told) in
        [("gtp:", "has no player"), ("nboard:1:", "has no player"), ("engine:", "no engine")]
    {
        let mut players = ByColor::from_fn(|_| "human".to_owned());
        players[Color::White] = format!("{prefix}touch {}", trace.display());
        fs::write(&path, save::encode(&Game::of(squares("f5")), &players).unwrap()).unwrap();
        let mut runtime = start(&folder.path().join(prefix));
        runtime.command(FileRequest::Open(path.clone()));
        runtime.wait_for_notice(told);
        assert_eq!(runtime.transcript(), "f5");
        drop(runtime);
        assert!(!trace.exists());
    }
}
