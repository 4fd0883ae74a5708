//! Which language `review` speaks, and what stays English for other programs.

use std::fs;
use std::process::{Command, Output};

/// White is wiped out.
const GAME: &str = "d3c3b3d2e1d6d7e3f4";

fn review(setting: &str, environment: &[(&str, &str)], options: &[&str]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.txt"), GAME).unwrap();
    fs::write(folder.path().join("settings.toml"), setting).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_reversi"));
    command.args(["review", "game.txt", "--given", "7"]).args(options).current_dir(folder.path());
    command.env("REVERSI_HOME", folder.path()).env_remove("REVERSI_LANG");
    command.envs(environment.iter().copied()).output().unwrap()
}

fn text(output: Output) -> String {
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_variable_comes_before_the_setting() {
    assert!(text(review("language = 'fr'", &[], &[])).contains("Noir gagne"));
    assert!(text(review("language = 'fr'", &[("REVERSI_LANG", "ja")], &[])).contains("黒の64石勝ち"));
}

/// Elsewhere the system's language is not in the environment.
#[cfg(target_os = "linux")]
#[test]
fn without_a_setting_it_follows_the_system() {
    assert!(text(review("", &[("LANGUAGE", "fr_CA")], &[])).contains("Noir gagne"));
    assert!(text(review("language = 'en'", &[("LANGUAGE", "fr_CA")], &[])).contains("Black wins"));
    assert!(text(review("", &[("LANGUAGE", "de_DE")], &[])).contains("Black wins"));
    assert!(text(review("", &[("LANGUAGE", "br:fr_FR")], &[])).contains("Noir gagne"));
}

#[test]
fn json_is_the_same_in_every_language() {
    for options in [&["--json"][..], &["--json", "--summary"]] {
        let [english, japanese] = ["en", "ja"].map(|tag| text(review("", &[("REVERSI_LANG", tag)], options)));
        assert!(english.contains("\"side\":\"white\""));
        assert_eq!(english, japanese);
    }
}

#[test]
fn an_unknown_language_is_refused_with_the_known_ones() {
    let output = review("", &[("REVERSI_LANG", "klingon")], &[]);
    assert_eq!(output.status.code(), Some(1));
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .contains("REVERSI_LANG: there is no language \"klingon\": expected one of en, fr, ja")
    );
}
