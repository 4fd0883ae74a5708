//! The subcommands that use the data folder, also on those that earlier releases wrote.

use std::fs;
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

fn folder_of_release(version: &str) -> TempDir {
    let (folder, fixture) = (TempDir::new().unwrap(), format!("tests/fixtures/data-folder-{version}"));
    for entry in walkdir::WalkDir::new(&fixture).min_depth(1).into_iter().map(Result::unwrap) {
        let copy = folder.path().join(entry.path().strip_prefix(&fixture).unwrap());
        match entry.file_type().is_dir() {
            true => fs::create_dir(copy).unwrap(),
            false => drop(fs::copy(entry.path(), copy).unwrap()),
        }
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
    let folder = folder_of_release("1.0");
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
    assert!(text.starts_with("2026-05-01  Zoé against Ken. After move 5."), "{text}");

    assert!(run(&folder, "games --out all.sgf").status.success());
    let exported = objects(&folder, "show all.sgf --json");
    assert_eq!(exported.len(), games.len());
    for (shown, listed) in exported.iter().zip(&games) {
        // SGF has its own spelling of the date, so `day` stands for that.
        let mut fields = shown.as_object().unwrap().iter().filter(|(field, _)| *field != "date");
        assert!(fields.all(|(field, value)| listed[field] == *value), "{shown}");
    }
}

#[test]
fn release_1_1_and_a_restored_backup_list_the_games_as_that_release_did() {
    let (old, new) = (folder_of_release("1.1"), TempDir::new().unwrap());
    let listed_then = fs::read_to_string("tests/fixtures/games-1.1.jsonl").unwrap();
    assert!(run(&old, "backup all.zip").status.success());
    fs::copy(old.path().join("all.zip"), new.path().join("all.zip")).unwrap();
    assert!(run(&new, "restore all.zip").status.success());
    for folder in [old, new] {
        let mut games = objects(&folder, "games --json");
        games.iter_mut().for_each(|game| drop(game.as_object_mut().unwrap().remove("day")));
        assert_eq!(games.len(), listed_then.lines().count());
        for line in listed_then.lines() {
            assert!(games.contains(&serde_json::from_str(line).unwrap()), "{line}");
        }
    }
}

#[test]
fn a_damaged_store_is_reported_and_left_as_it_is() {
    let (folder, garbage) = (folder_of_release("1.0"), "not a database, but long enough to be taken for one");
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
