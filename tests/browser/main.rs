//! End-to-end tests of the build for browsers, in real Chromium. They run only when asked:
//! `.ci/package web && cargo test --test browser -- --ignored`.

#![cfg(target_os = "linux")]

mod chromium;
mod phone;
mod site;

use std::fs;
use std::path::Path;
use std::process::Command;

use chromium::{Chromium, eventually};
use phone::Phone;
use reversi::internal::{Engine, Evaluation, Limits, TableSize, Unwatched};
use serde_json::json;
use site::{NEXT_BUILD, Site};

const GAME: &str = "f5d6c3d3c4f4c5b3c2e3d2c6b4b5f2e2f3c1a3a4a5g4e1d1g3f6e6g5h4h3h2g6f7e7h5h6h7f1g1b6c7d7b1g2e8f8d8c8b8a6a7b7h1g7h8g8a8b2a1a2";
/// The desktop browser of the tests has no share sheet to open.
const NO_SHARE_SHEET: &str = "delete Navigator.prototype.share";

/// Runs the desktop program with its data in this folder, and returns what it prints.
fn desktop(folder: &Path, arguments: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_reversi"));
    let output = command
        .args(arguments)
        .current_dir(folder)
        .env("REVERSI_HOME", folder.join("home"))
        .env("REVERSI_LANG", "en")
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs Chromium and the built site"]
fn a_game_is_played_by_touch_before_the_engine_has_come_then_reviewed_and_kept() {
    let (site, chromium) = (Site::start(), Chromium::start());
    site.host().failing = vec![".weights", ".book"];
    let phone = Phone::open(&chromium, &site.address);
    phone.tap("f5");
    phone.wait_for_title("Black 4, White 1 - White to move");
    let fetched = site.host().bytes_sent;
    assert!(fetched <= 4_000_000, "{fetched} bytes before the first move");
    phone.see("The download failed");
    site.host().failing.clear();
    phone.tap("Try again");

    let title =
        || eventually(|| Some(phone.title()).filter(|it| !it.contains("White to move")).ok_or(phone.title()));
    while title().contains("Black to move") {
        let before = phone.title();
        phone.tap(&phone.see("empty, valid move").chars().take(2).collect::<String>());
        eventually(|| if phone.title() == before { Err(before.clone()) } else { Ok(()) });
    }
    let result = phone.title();
    phone.tap("Review");
    phone.see("key moment");
    phone.reload();
    phone.see("key moment");
    assert_eq!(phone.title(), result);
    phone.tap("Games");
    phone.see("1 game");
    // Back closes a dialog, and then leads to Play.
    phone.tap("Settings");
    phone.see("Back up");
    phone.run("history.back()");
    phone.wait_until("!mirror.textContent.includes('Back up') && history.state !== null");
    phone.run("history.back()");
    phone.wait_until("!mirror.textContent.includes('1 game') && document.title.includes('Black')");
}

#[test]
#[ignore = "needs Chromium and the built site"]
fn a_puzzle_is_solved_and_links_carry_it_and_a_game_between_friends() {
    let (site, chromium) = (Site::start(), Chromium::start());
    let phone = Phone::open_after(&chromium, &format!("{}#f5d6c3", site.address), NO_SHARE_SHEET);
    phone.wait_for_title("Black 5, White 2 - White to move");
    phone.tap("d3");
    phone.tap("Menu");
    assert_eq!(phone.share("Share a link"), format!("{}#f5d6c3d3", site.address));
    phone.run("location.hash = 'f5d6c3d3c4'");
    phone.wait_for_title("Black 6, White 3 - White to move");
    phone.run("location.hash = '<img src=x onerror=alert(1)>'");
    phone.see("The link");
    phone.tap("Games");
    phone.see("1 game");

    phone.tap("Learn");
    phone.tap("Puzzles");
    phone.see("Puzzles, 1 of 5");
    let asked = phone.title();
    let is_solved = || {
        eventually(|| {
            let texts = phone.texts();
            let is_asking = texts.iter().any(|text| text.contains("empty, valid move"));
            if is_asking || texts.contains(&"Next".to_owned()) {
                Ok(!is_asking)
            } else {
                Err(format!("{texts:?}"))
            }
        })
    };
    while !is_solved() {
        phone.tap("Answer");
        let square = phone.see(", Best move")[..2].to_owned();
        phone.tap(&square);
        phone.wait_until(&format!("!mirror.textContent.includes('{square}, empty')"));
    }
    let link = phone.share("Share a link");
    phone.close();
    let friend = Phone::open(&chromium, &link);
    friend.see("A shared puzzle");
    friend.wait_for_title(&asked);
}

#[test]
#[ignore = "needs Chromium and the built site"]
fn it_works_offline_and_an_update_keeps_the_game() {
    let (site, chromium) = (Site::start(), Chromium::start());
    let phone = Phone::open(&chromium, &site.address);
    phone.wait_until("navigator.serviceWorker.controller !== null");
    assert_eq!(phone.call("Page.getInstallabilityErrors", json!({}))["installabilityErrors"], json!([]));
    site.host().failing = vec!["/"];
    phone.call("Network.clearBrowserCache", json!({}));
    phone.reload();
    phone.tap("f5");
    phone.wait_for_title("Black 3, White 3 - Black to move");

    (site.host().is_updated, site.host().failing) = (true, Vec::new());
    phone.wait_until(
        "navigator.serviceWorker.ready.then((it) => it.update()).then((it) => it.waiting !== null)",
    );
    phone.close();
    eventually(|| {
        let phone = Phone::open(&chromium, &site.address);
        phone.wait_for_title("Black 3, White 3 - Black to move");
        let script = phone.run("document.scripts[0].src").to_string();
        phone.close();
        if script.contains(NEXT_BUILD) { Ok(()) } else { Err(script) }
    });
}

#[test]
#[ignore = "needs Chromium and the built site"]
fn a_second_tab_lost_graphics_a_full_quota_and_an_old_browser_lose_nothing_or_say_so() {
    let (site, chromium) = (Site::start(), Chromium::start());
    let first = Phone::open(&chromium, &format!("{}#f5d6", site.address));
    first.tap("c3");
    first.run("window.graphics = canvas.getContext('webgl2').getExtension('WEBGL_lose_context'); graphics.loseContext()");
    first.see("paused the graphics");
    first.run("graphics.restoreContext()");
    first.wait_until("panel.hidden");
    first.tap("d3");
    let second = Phone::open(&chromium, &site.address);
    second.wait_for_title("Black 4, White 4 - Black to move");
    first.see("another tab");

    // With no room for the database, games wait in local storage.
    let crowded = Site::start();
    let origin = crowded.address.split('/').take(3).collect::<Vec<_>>().join("/");
    second.call("Storage.overrideQuotaForOrigin", json!({"origin": origin, "quotaSize": 1}));
    let third = Phone::open(&chromium, &format!("{}#f5f6e6f4", crowded.address));
    third.see("storage is full");
    third.run("location.hash = 'f5f4e3'");
    third.wait_for_title("White to move");
    second.call("Storage.overrideQuotaForOrigin", json!({"origin": origin}));
    third.reload();
    third.tap("Games");
    third.see("2 games");

    let refusing = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }";
    let fourth = Phone::open_after(&chromium, &site.address, refusing);
    fourth.tap("c4");
    fourth.see("not being autosaved");
    Phone::open_after(&chromium, &site.address, "delete window.DecompressionStream").see("too old");
}

#[test]
#[ignore = "needs Chromium and the built site"]
fn backups_go_both_ways_with_a_collection_and_a_name_from_an_input_method() {
    let (site, chromium) = (Site::start(), Chromium::start());
    let folder = chromium.file("");
    fs::write(folder.join("club.pgn"), "[Black \"Ann\"]\n[White \"Bob\"]\n1. f5 f6 2. e6 f4 *\n").unwrap();
    desktop(&folder, &["import", "club.pgn", "--mine", "Ann"]);
    desktop(&folder, &["backup", "desktop.zip"]);
    fs::remove_dir_all(folder.join("home")).unwrap();

    let phone = Phone::open(&chromium, &format!("{}#f5d6c3", site.address));
    phone.tap("Settings");
    phone.press("Restore");
    phone.choose_file(&folder.join("desktop.zip"));
    phone.see("1 of your own, 1 in collections");
    ["Analyse", "Menu", "Comment and names", "Event"].into_iter().for_each(|name| phone.tap(name));
    phone.call("Input.imeSetComposition", json!({"text": "にほん", "selectionStart": 3, "selectionEnd": 3}));
    phone.see("Event: にほん");
    phone.call("Input.insertText", json!({"text": "日本"}));
    phone.see("Event: 日本");
    ["Done", "Games", "Menu", "Collections"].into_iter().for_each(|name| phone.tap(name));
    phone.see("Bob");
    phone.tap("Settings");
    phone.press("Back up");
    phone.downloaded("reversi-backup.zip");

    desktop(&folder, &["restore", "reversi-backup.zip"]);
    let games = desktop(&folder, &["games", "--json"]);
    assert!(
        games.contains("日本")
            && games.contains("Bob")
            && desktop(&folder, &["collections"]).contains("club.pgn"),
        "{games}"
    );
}

#[test]
#[ignore = "needs Chromium and the built site"]
fn both_kernels_search_the_desktops_nodes_and_a_review_has_its_verdicts() {
    let (site, chromium) = (Site::start(), Chromium::start());
    let phone = Phone::open(&chromium, &format!("{}#{GAME}", site.address));
    phone.tap("Analyse");
    phone.see("key moment");
    phone.tap("Menu");
    phone.see("Copy the game");
    phone.wait_until("[...mirror.children].findLast((it) => it.textContent == 'Save').click() ?? true");
    phone.tap(".sgf");
    let folder = chromium.file("");
    fs::write(folder.join("game.txt"), GAME).unwrap();
    desktop(&folder, &["review", "game.txt", "--out", "desktop.sgf"]);
    let expected = fs::read_to_string(folder.join("desktop.sgf")).unwrap();
    assert!(expected.contains("(blunder)"));
    assert_eq!(String::from_utf8(phone.downloaded("game.sgf")).unwrap(), expected);

    let game = |moves: usize| reversi::format::read(&GAME.as_bytes()[..2 * moves]).unwrap().game(0).unwrap();
    for (moves, depth) in
        (8..40).step_by(2).map(|moves| (moves, Some(8))).chain((42..56).map(|moves| (moves, None)))
    {
        let (position, limits) = (game(moves).position(), depth.map_or(Limits::SOLVE, Limits::depth));
        let native = Engine::new(TableSize::mib(4)).unwrap().search(
            position,
            &Evaluation::learned(),
            &limits,
            &mut Unwatched,
        );
        for kernel in ["simd128", "portable"] {
            let call = format!("it.probe('{kernel}', '{position}', {}, 4)", json!(depth));
            let found =
                phone.run(&format!("import('./{}/reversi.js').then((it) => [...{call}])", site::build()));
            assert_eq!(found, json!([native.score.hundredths(), native.stats.nodes]), "{kernel} {position}");
        }
    }
}
