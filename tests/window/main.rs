//! End-to-end tests of the real window. They need Xvfb and xdotool, so they run only when asked:
//! `cargo test --test window -- --ignored`.

#![cfg(all(feature = "window", target_os = "linux"))]

mod desktop;

use std::fs;

use desktop::{Desktop, Rgb, eventually, is_felt};
use reversi::{Color, Game, Position};

const FRIENDS: [&str; 4] = ["--black", "human", "--white", "human"];

fn is_black(color: Rgb) -> bool {
    color.iter().all(|&channel| channel < 60)
}

fn is_white(color: Rgb) -> bool {
    color.iter().all(|&channel| channel > 210)
}

fn is_page(color: Rgb) -> bool {
    color == [0x14, 0x17, 0x1a]
}

fn state(position: Position) -> String {
    format!(
        "Black {}, White {} - {} to move",
        position.discs(Color::Black).len(),
        position.discs(Color::White).len(),
        position.side_to_move()
    )
}

fn after(moves: &str) -> String {
    state(reversi::format::read(moves.as_bytes()).unwrap().game(0).unwrap().position())
}

fn read_game(desktop: &Desktop, name: &str) -> Game {
    eventually(|| {
        let bytes = fs::read(desktop.path(name)).map_err(|cause| format!("{name}: {cause}"))?;
        Ok(reversi::format::read(&bytes).unwrap().game(0).unwrap())
    })
}

/// Newest first, by a command that runs beside the window.
fn stored_games(desktop: &Desktop) -> Vec<String> {
    let output = desktop.reversi().args(["games", "--json"]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let moves =
        |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["moves"].as_str().unwrap().to_owned();
    String::from_utf8(output.stdout).unwrap().lines().map(moves).collect()
}

fn play_undo_swap_save_kill_and_resume(scale: usize) {
    let mut desktop = Desktop::new(scale);
    desktop.launch(&FRIENDS, &[]);
    assert_eq!(desktop.size(), [1200, 704], "it leaves room for a title bar");
    desktop.expect_title("Black 2, White 2 - Black to move");
    desktop.expect_pixel("d4", 20, "a white disc", is_white);

    desktop.expect_pixel("d3", 0, "a valid move", |color| !is_felt(color));
    desktop.keys("v");
    desktop.expect_pixel("d3", 0, "plain felt", is_felt);

    desktop.click("d3");
    desktop.expect_title("Black 4, White 1 - White to move");
    desktop.expect_pixel("d4", 20, "a flipped disc", is_black);
    desktop.expect_pixel("d3", 0, "the last move", |color| color == [0xd9, 0x59, 0x0f]);

    // Typed faster than the discs turn. After c1 Black must pass.
    desktop.type_moves("c3b3b2f5a3a1c1");
    desktop.expect_title("Black 8, White 4 - White to move");
    desktop.keys("ctrl+z");
    desktop.expect_title(&after("d3c3b3b2f5a3a1"));
    desktop.expect_pixel("c1", 20, "plain felt", is_felt);
    desktop.keys("ctrl+y");
    desktop.expect_pixel("c1", 20, "a white disc", is_white);

    desktop.keys("ctrl+s");
    desktop.expect_pixel("a8", 0, "the shade of a dialog", |color| !is_felt(color));
    desktop.type_line("kept");
    assert_eq!(read_game(&desktop, "kept.reversi").transcript(), "d3c3b3b2f5a3a1c1");

    desktop.kill();
    desktop.launch(&[], &[]);
    desktop.expect_title("Black 8, White 4 - White to move");
    desktop.expect_pixel("e3", 0, "plain felt, as the overlay was left off", is_felt);
    desktop.resize(720, 560);
    desktop.click("e3");
    desktop.expect_title(&after("d3c3b3b2f5a3a1c1e3"));

    // After a swap the computer has Black, and opens. Undo then returns to the human's turn, with its move intact.
    desktop.kill();
    desktop.launch(&["--white", "priority"], &[]);
    assert_eq!(desktop.size(), [720, 560]);
    assert_eq!(stored_games(&desktop), ["d3c3b3b2f5a3a1c1e3"]);
    desktop.keys("s");
    desktop.expect_title("Black 4, White 1 - White to move");
    desktop.expect_pixel("d3", 20, "the computer's disc", is_black);
    desktop.click("c3");
    desktop.expect_title(&after("d3c3c4"));
    desktop.keys("ctrl+z");
    desktop.expect_title("Black 4, White 1 - White to move");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_game_at_scale_1() {
    play_undo_swap_save_kill_and_resume(1);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_game_at_scale_2() {
    play_undo_swap_save_kill_and_resume(2);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_finished_game_is_reviewed_and_retried_by_keyboard() {
    let mut desktop = Desktop::new(1);
    let mut game = Game::default();
    let last_move = |game: &Game| game.position().legal_moves().last();
    while game.position().empty_squares().len() > 14 {
        game.play(last_move(&game).unwrap()).unwrap();
    }
    let mut ending = Game::new(game.position());
    let mut positions = Vec::new();
    while let Some(square) = last_move(&ending) {
        positions.push(ending.position());
        ending.play(square).unwrap();
    }
    fs::write(desktop.path("ending.txt"), format!("{};{}", ending.start(), ending.transcript())).unwrap();
    let review = String::from_utf8(
        desktop.reversi().args(["review", "ending.txt", "--json"]).output().unwrap().stdout,
    )
    .unwrap();
    let moves: Vec<serde_json::Value> =
        review.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let mistake = moves.iter().rposition(|each| !each["mark"].is_null()).unwrap();
    let [played, best] = ["move", "best"].map(|field| moves[mistake][field].as_str().unwrap());
    let state_after = |square: &str| after(&format!("{};{square}", positions[mistake]));
    let is_ring = |color| color == [0xa8, 0xe4, 0xff];

    desktop.launch(&["ending.txt"], &[]);
    assert!(desktop.title().ends_with("wins"));
    desktop.keys("r");
    eventually(|| {
        desktop.keys("End bracketleft");
        std::thread::sleep(std::time::Duration::from_millis(200));
        if desktop.title().ends_with(&state_after(played)) {
            Ok(())
        } else {
            Err("the mistake has not been found".to_owned())
        }
    });
    desktop.expect_pixel(best, 38, "the ring of the best move", is_ring);

    desktop.keys("m");
    desktop.expect_title(&state(positions[mistake]));
    desktop.expect_pixel(best, 38, "no ring, as the answer is hidden", is_felt);
    desktop.type_moves(played);
    desktop.expect_title(&state_after(played));
    desktop.keys("Return");
    desktop.expect_title(&state(positions[mistake]));
    desktop.type_moves(best);
    desktop.expect_title(&state_after(best));
    assert_eq!(read_game(&desktop, "home/autosave.reversi").transcript(), ending.transcript());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_line_is_copied_and_pasted_and_a_file_of_games_is_searched() {
    let mut desktop = Desktop::new(1);
    let games: String = [("First", "f5f6"), ("Second", "f5f4e3")]
        .map(|(name, moves)| format!("[Black \"{name}\"]\n{moves}\n"))
        .concat();
    fs::write(desktop.path("games.pgn"), games).unwrap();
    desktop.launch(&FRIENDS, &[]);
    desktop.type_moves("f5d6c3");
    desktop.keys("ctrl+c ctrl+n");
    desktop.expect_title("Black 2, White 2 - Black to move");
    desktop.keys("ctrl+v");
    desktop.expect_title(&after("f5d6c3"));

    desktop.keys("ctrl+n ctrl+o");
    desktop.expect_pixel("a8", 0, "the shade of a dialog", |color| !is_felt(color));
    desktop.type_line("games.pgn");
    desktop.expect_pixel("c7", 0, "the page of games", is_page);
    desktop.type_line("second");
    desktop.expect_title(&after("f5f4e3"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn gles_and_x11_stand_in_when_opengl_is_old_and_wayland_is_stale() {
    let mut desktop = Desktop::new(1);
    let old_gl = ("MESA_GL_VERSION_OVERRIDE", "2.1");
    desktop.launch(&FRIENDS, &[old_gl, ("MESA_GLES_VERSION_OVERRIDE", "3.0"), ("WAYLAND_DISPLAY", "gone")]);
    desktop.click("f5");
    desktop.expect_pixel("e5", 20, "a flipped disc", is_black);
    desktop.kill();

    let output = desktop.reversi().envs([old_gl, ("MESA_GLES_VERSION_OVERRIDE", "2.0")]).output().unwrap();
    assert!(
        output.status.code() == Some(1)
            && String::from_utf8_lossy(&output.stderr).contains("OpenGL is too old"),
        "{output:?}"
    );
    assert_eq!(read_game(&desktop, "home/autosave.reversi").transcript(), "f5");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_game_is_fetched_from_games_browsed_and_still_listed_once() {
    let mut desktop = Desktop::new(1);
    desktop.launch(&FRIENDS, &[]);
    desktop.type_moves("f5d6c3");

    // A column that was typed for one game is not left lit on the next.
    desktop.keys("a");
    desktop.expect_pixel("a4", 0, "a lit column", |color| !is_felt(color));
    desktop.keys("ctrl+n");
    desktop.expect_pixel("a4", 0, "plain felt", is_felt);
    eventually(|| {
        Some(()).filter(|()| stored_games(&desktop).len() == 1).ok_or("it is not listed".to_owned())
    });

    desktop.keys("ctrl+g");
    desktop.expect_pixel("c7", 0, "the page of games", is_page);
    desktop.keys("h u m a n Return Left");
    desktop.expect_title(&after("f5d6"));
    desktop.keys("ctrl+n");
    desktop.expect_title("Black 2, White 2 - Black to move");
    assert_eq!(stored_games(&desktop), ["f5d6c3"]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_game_is_played_reviewed_backed_up_and_restored_on_a_new_computer() {
    const WIPE_OUT: &str = "d3c3b3d2e1d6d7e3f4";
    let mut desktop = Desktop::new(1);
    // Back up… is the third stop of Tab from the end of Settings, and Restore… the second.
    let press_in_settings = |desktop: &Desktop, keys: &str| {
        desktop.keys("ctrl+comma");
        desktop.expect_pixel("a8", 0, "the shade of a dialog", |color| !is_felt(color));
        // The focus moves one step a frame.
        for key in keys.split(' ').chain(["Return"]) {
            desktop.keys(key);
            std::thread::sleep(std::time::Duration::from_millis(500));
        }
    };
    desktop.launch(&FRIENDS, &[]);
    desktop.type_moves(WIPE_OUT);
    desktop.expect_title("Black 13, White 0 - Black wins");
    desktop.keys("r");
    press_in_settings(&desktop, "shift+Tab shift+Tab shift+Tab");
    desktop.keys("Return");
    eventually(|| fs::metadata(desktop.path("reversi-backup.zip")).map_err(|cause| cause.to_string()));

    desktop.kill();
    fs::remove_dir_all(desktop.path("home")).unwrap();
    desktop.launch(&[], &[]);
    press_in_settings(&desktop, "shift+Tab shift+Tab");
    desktop.type_line("reversi-backup.zip");
    eventually(|| {
        Some(()).filter(|()| stored_games(&desktop) == [WIPE_OUT]).ok_or("it is not listed".to_owned())
    });
}
