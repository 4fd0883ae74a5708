//! The commands for the club, as a script would use them.

use std::fs;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

const GAME: &str = "f5d6c3d3c4f4c5b3c2e3d2c6b4b5f2e2f3c1a3a4a5g4e1d1g3f6e6g5h4h3h2g6f7e7h5h6h7f1g1b6c7d7b1g2e8f8d8c8b8a6a7b7h1g7h8g8a8b2a1a2";

fn run(folder: &TempDir, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_reversi"));
    command.current_dir(folder).env("REVERSI_HOME", folder.path().join("home")).env("REVERSI_LANG", "en");
    command.args(arguments.split(' ')).output().unwrap()
}

fn objects(output: &Output) -> Vec<Value> {
    String::from_utf8_lossy(&output.stdout).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn folder_with(name: &str, text: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    folder
}

fn pgn(games: &[[&str; 4]]) -> String {
    let game = |[event, round, black, moves]: &[&str; 4]| {
        format!(
            "[Event \"{event}\"]\n[Round \"{round}\"]\n[Black \"{black}\"]\n[White \"Ann\"]\n\n{moves} *\n\n"
        )
    };
    games.iter().map(game).collect()
}

#[test]
fn repair_finds_the_true_game_and_leaves_the_file_alone() {
    let written = GAME.replace("g4", "");
    let folder = folder_with("slip.txt", &written);
    let best = &objects(&run(&folder, "repair slip.txt --json"))[0];
    assert_eq!(
        (best["moves"].as_str(), best["changes"][0].as_str()),
        (Some(GAME), Some("Move 22, g4, was left out."))
    );
    assert_eq!(fs::read_to_string(folder.path().join("slip.txt")).unwrap(), written);
    let refused = run(&folder, "show slip.txt");
    assert!(!refused.status.success() && String::from_utf8_lossy(&refused.stderr).contains("reversi repair"));
}

#[test]
fn all_games_are_reviewed_past_a_bad_one_and_printed_in_round_order() {
    let games = [
        ["Open (XOT)", "2", "Second", "f5f4g3g6f3g4e3e2h4f2"],
        ["Open (XOT)", "3", "Bad", "f5a1"],
        ["Open (XOT)", "1", "First <b>", "f5d6"],
    ];
    let folder = folder_with("open.pgn", &pgn(&games));
    let output = run(&folder, "review open.pgn --all --json --out open.html");
    let lines = objects(&output);
    let judged: Vec<_> =
        lines.iter().filter(|it| it["given"] == false).map(|it| it["game"].as_u64()).collect();
    assert_eq!((output.status.code(), judged), (Some(1), vec![Some(1); 2]));
    assert!(lines[10]["error"].is_string() && lines[11]["game"] == 3);
    let page = fs::read_to_string(folder.path().join("open.html")).unwrap();
    assert!(page.find("First &lt;b&gt;").unwrap() < page.find("Second").unwrap());
}

#[test]
fn more_effort_solves_earlier_moves() {
    let start = reversi::format::read(&GAME.as_bytes()[..78]).unwrap().game(0).unwrap().position();
    let folder = folder_with("ending.txt", &format!("{start};{}", &GAME[78..80]));
    let doubt = |arguments| objects(&run(&folder, arguments))[0]["doubt"].as_u64().unwrap();
    assert_eq!(doubt("review ending.txt --json --effort 3"), 0);
    assert_eq!(run(&folder, "review ending.txt --effort 0").status.code(), Some(2));
}

#[test]
fn people_leaves_out_programs_and_dealt_openings() {
    let games = [
        ["Open", "1", "Bob (FRA)", "f5d6"],
        ["Open", "2", "Edax (delorme)", "f5d6c3"],
        ["Oslo XOT", "3", "Cy", "f5f6"],
    ];
    let folder = folder_with("open.pgn", &pgn(&games));
    assert!(run(&folder, "import open.pgn").status.success());
    let counts =
        ["games --json", "games --people --json"].map(|arguments| objects(&run(&folder, arguments)).len());
    assert_eq!(counts, [3, 1]);
}

#[test]
fn a_sheet_and_a_diagram_are_written_and_bad_choices_are_named() {
    let folder = folder_with("game.txt", "f5d6c3");
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    for arguments in [
        "sheet a.html --theme Corner --rating -800 --count 7 --seed 1",
        "sheet b.html game.txt",
        "convert game.txt c.svg --mono",
    ] {
        assert!(run(&folder, arguments).status.success(), "{arguments}");
    }
    assert_eq!(["a.html", "b.html", "c.svg"].map(|name| read(name).matches("<svg").count()), [7, 1, 1]);
    for (arguments, cause) in [
        ("sheet game.txt", ".html"),
        ("sheet d.html --rating 900-100", "lower rating"),
        ("sheet d.html --rating 9000-", "No puzzle"),
        ("convert game.txt d.png --mono", ".svg"),
    ] {
        let output = run(&folder, arguments);
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
    }
    assert_eq!(read("game.txt"), "f5d6c3");
}
