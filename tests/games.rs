//! `reversi games`, on a data folder that the first release wrote.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

fn old_folder() -> TempDir {
    let (folder, fixture) = (TempDir::new().unwrap(), Path::new("tests/fixtures/data-folder-1.0"));
    fs::create_dir(folder.path().join("recent")).unwrap();
    let recent = fs::read_dir(fixture.join("recent")).unwrap().map(|entry| entry.unwrap().path());
    for file in recent.chain([fixture.join("autosave.reversi")]) {
        fs::copy(&file, folder.path().join(file.strip_prefix(fixture).unwrap())).unwrap();
    }
    folder
}

fn run(folder: &TempDir, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_reversi"));
    command
        .args(arguments.split(' '))
        .current_dir(folder)
        .env("REVERSI_HOME", folder.path())
        .output()
        .unwrap()
}

fn objects(folder: &TempDir, arguments: &str) -> Vec<Value> {
    let output = run(folder, arguments);
    assert!(output.status.success(), "{output:?}");
    let lines = String::from_utf8(output.stdout).unwrap();
    let mut objects: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    objects.sort_by_key(|object| object["moves"].to_string());
    objects
}

#[test]
fn the_games_are_listed_filtered_and_exported() {
    let folder = old_folder();
    let games = objects(&folder, "games --json");
    let moves: Vec<_> = games.iter().map(|game| game["moves"].as_str().unwrap()).collect();
    assert_eq!(moves, ["c4e3", "d3c3b3d2e1d6d7e3f4", "e6f4", "f5d6c3d3c4", "f5f6e6"]);
    assert_eq!(
        json!([games[2]["white_name"], games[2]["origin"]]),
        json!(["Computer (hard,table=off)", "played"])
    );
    assert_eq!(objects(&folder, "games --json"), games);
    assert_eq!(objects(&folder, "games --json --player ZOÉ"), games[3..4]);
    assert_eq!(objects(&folder, "games --json --mine").len(), 4);
    let text = String::from_utf8(run(&folder, "games --player ken").stdout).unwrap();
    assert!(text.starts_with("2026.05.01  Zoé against Ken. After move 5."), "{text}");

    assert!(run(&folder, "games --out all.sgf").status.success());
    let exported = objects(&folder, "show all.sgf --json");
    assert_eq!(exported.len(), games.len());
    for (shown, listed) in exported.iter().zip(&games) {
        assert!(shown.as_object().unwrap().iter().all(|(field, value)| listed[field] == *value), "{shown}");
    }
}

#[test]
fn a_damaged_store_is_reported_and_left_as_it_is() {
    let (folder, garbage) = (old_folder(), "not a database, but long enough to be taken for one");
    fs::write(folder.path().join("games.sqlite"), garbage).unwrap();
    let output = run(&folder, "games");
    assert!(
        output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("is damaged")
    );
    assert_eq!(fs::read_to_string(folder.path().join("games.sqlite")).unwrap(), garbage);
}

#[test]
fn imported_games_are_counted_once_and_found_by_position() {
    let folder = TempDir::new().unwrap();
    let table = "black;white;date;moves\nAnn;Bob;2020;d3c3b3d2e1d6d7e3f4\nBob;Ann;2021;c4e3f6e6f5\nCy;Bob;2022;f5d6c4d3c3\n";
    fs::write(folder.path().join("club.csv"), table).unwrap();
    let counts = |arguments| {
        let done = objects(&folder, arguments).remove(0);
        json!([done["added"], done["duplicates"], done["refused"]])
    };
    assert_eq!(counts("import club.csv --json"), json!([3, 0, 0]));
    assert_eq!(counts("import club.csv --mine ann --json"), json!([0, 3, 0]));
    assert_eq!(run(&folder, "import missing.pgn").status.code(), Some(1));

    let found = |filter: &str| objects(&folder, &format!("games --json{filter}")).len();
    let filters =
        ["", " --mine", " --years 2021-2030", " --player bob --colour white", " --moves f5d6c3d3c4"];
    assert_eq!(filters.map(found), [3, 2, 2, 2, 2]);

    fs::write(folder.path().join("line.txt"), "d3c3b3").unwrap();
    let explored = objects(&folder, "explore line.txt --json").remove(0);
    let reply = explored["moves"].as_array().unwrap().iter().find(|it| it["move"] == "d2").unwrap();
    assert_eq!(json!([reply["games"], reply["wins"], reply["draws"], reply["losses"]]), json!([1, 0, 0, 1]));

    assert!(objects(&folder, "collections --json --remove club.csv").is_empty());
    assert_eq!(found(""), 2);
}
