use std::fs;

use tempfile::TempDir;

use super::database::{DATABASE, MIGRATIONS, connect};
use super::*;
use crate::board::oracle::{random_moves, square, squares};
use crate::board::{ByColor, Color};
use crate::format::save::Save;
use crate::game::{Game, GameId, Identity, Origin};
use crate::library::StoreFault;
use crate::review::Reviewer;

mod backups;

pub(crate) fn played(id: i64, game: Game) -> Save {
    let mut save = Save { game, players: ByColor { black: "human".to_owned(), white: "easy".to_owned() } };
    let added = jiff::Timestamp::from_second(id).unwrap();
    save.game.set_identity(Identity { id: GameId(id), added, origin: Origin::Played });
    save
}

/// A copy of a data folder that a release wrote, such as "1.0".
pub(crate) fn folder_of_release(version: &str) -> TempDir {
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

/// The moves of every stored game, newest first.
pub(crate) fn transcripts(store: &Store) -> Vec<String> {
    let games = store.list().unwrap().into_iter().map(|listed| store.game(listed.identity.id).unwrap());
    games.map(|save| save.game.transcript()).collect()
}

fn keep_all(store: &mut Store, saves: impl IntoIterator<Item = Save>) {
    store.write(|database| saves.into_iter().try_for_each(|save| games::keep(database, save))).unwrap();
}

fn store_with(moves: &[&str]) -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let mut store = Store::open(folder.path()).unwrap();
    keep_all(&mut store, (1..).zip(moves).map(|(id, moves)| played(id, Game::of(squares(moves)))));
    (folder, store)
}

#[test]
fn a_list_tells_players_result_and_origin_and_names_stay_text() {
    let (_folder, mut store) = store_with(&["f5d6", "d3c3b3d2e1d6d7e3f4"]);
    let mut odd = played(3, Game::of(squares("c4")));
    odd.game.info_mut().names.black = "Robert'); DROP TABLE games;-- \0%".to_owned();
    keep_all(&mut store, [odd.clone()]);
    let listed = store.list().unwrap();
    let states: Vec<_> = listed.iter().map(|game| game.state().to_string()).collect();
    assert_eq!(states, ["After move 1", "Black won 13-0", "After move 2"]);
    assert_eq!(listed[0].info.names.black, odd.game.info().names.black);
    assert!(listed[1].mine && listed[1].info.names.white == "Computer (easy)");
}

#[test]
fn two_states_of_one_game_are_joined_and_an_old_one_takes_nothing_back() {
    let (_folder, mut store) = store_with(&["f5d6c3d3"]);
    keep_all(&mut store, [played(1, Game::of(squares("f5d6")))]);
    assert_eq!((transcripts(&store), store.list().unwrap()[0].moves), (vec!["f5d6c3d3".to_owned()], 4));

    let mut other_window = played(1, Game::of(squares("f5f6")));
    other_window.game.add_comment(other_window.game.cursor(), "Diagonal");
    keep_all(&mut store, [other_window.clone(), other_window]);
    let mut game = store.game(GameId(1)).unwrap().game;
    assert_eq!((game.transcript().as_str(), game.nodes().len()), ("f5f6", 6));
    assert_eq!(game.comments().values().collect::<Vec<_>>(), ["Diagonal"]);
    game.undo();
    game.play(square("d6")).unwrap();
    assert_eq!(game.transcript(), "f5d6c3d3");
}

#[test]
fn another_game_with_the_same_number_replaces_nothing() {
    let (_folder, mut store) = store_with(&["f5d6"]);
    keep_all(&mut store, [played(1, Game::new(crate::board::oracle::after("c4")))]);
    assert_eq!((store.list().unwrap().len(), store.game(GameId(1)).unwrap().game.moves().count()), (2, 2));
}

#[test]
fn verdicts_come_back_whole_and_only_for_the_engine_that_made_them() {
    let (folder, mut store) = store_with(&[]);
    let (game, mut reviewer) = (Game::of(random_moves(3)), Reviewer::hasty());
    let moves: Vec<_> = game.line().filter_map(|node| game.placement(node)).collect();
    let verdicts = crate::platform::desktop::parallel_review::judge_game(
        &game,
        std::slice::from_mut(&mut reviewer),
        &|| {},
    );
    let judged: Vec<_> = moves.iter().map(|&placement| verdicts.get(placement).unwrap().clone()).collect();
    assert!(judged.iter().any(|it| it.basis == crate::review::Basis::Hindsight));
    assert!(judged.iter().any(|it| it.reason.is_some()) && judged.iter().any(|it| it.is_exact()));
    let engine = Reviewer::version(true);
    judged.iter().for_each(|judgement| store.keep_verdict(&engine, judgement).unwrap());

    let store = Store::open(folder.path()).unwrap();
    assert_eq!(store.verdicts(&engine, &moves).unwrap(), judged);
    assert_eq!(store.verdicts(&Reviewer::version(false), &moves).unwrap(), []);
    store.connection.execute("UPDATE verdicts SET best_line = best_line || ' d4'", []).unwrap();
    assert_eq!(store.verdicts(&engine, &moves).unwrap(), []);
}

#[test]
fn the_first_releases_games_are_brought_in_once_and_left_in_place() {
    let folder = folder_of_release("1.0");
    let recent = folder.path().join("recent");
    fs::write(recent.join("cut.reversi"), b"\x89REV").unwrap();
    let mut store = Store::open(folder.path()).unwrap();
    assert_eq!(store.take_in_recent().unwrap().len(), 1);

    // Two of the files hold one game, with the cursor in different places.
    let mut found = transcripts(&store);
    found.sort();
    assert_eq!(found, ["c4e3", "d3c3b3d2e1d6d7e3f4", "e6f4", "f5d6c3d3c4", "f5f6e6"]);
    let listed = store.list().unwrap();
    let named = listed.iter().find(|game| game.info.names.black == "Zoé").unwrap();
    assert!(!named.mine && named.info.date == "2026.05.01");
    let won = listed.iter().find(|game| game.is_finished).unwrap();
    assert!(won.mine && won.winner == Some(Color::Black) && won.identity.origin == Origin::Played);

    store.connection.execute("DELETE FROM games", []).unwrap();
    assert!(store.take_in_recent().unwrap().is_empty() && !store.has_games().unwrap());
    assert_eq!(fs::read_dir(recent).unwrap().count(), 6);
}

#[test]
fn a_migration_keeps_the_games_and_is_all_or_nothing() {
    let (folder, store) = store_with(&["f5"]);
    let with = |next| connect(folder.path(), &[&MIGRATIONS[..], &[next]].concat());
    assert!(with("DELETE FROM games; not SQL").is_err());
    assert_eq!(transcripts(&store), ["f5"]);
    let newer = with("ALTER TABLE games ADD rating INTEGER DEFAULT 7").unwrap();
    assert_eq!(newer.query_row("SELECT rating FROM games", [], |row| row.get(0)), Ok(7));
}

#[test]
fn a_newer_store_is_left_untouched_and_games_wait_for_it() {
    let (folder, mut store) = store_with(&["f5"]);
    let (path, newer) =
        (folder.path().join(DATABASE), StoreFault::Newer { found: 99, known: MIGRATIONS.len() });
    rusqlite::Connection::open(&path).unwrap().pragma_update(None, "user_version", 99).unwrap();
    Inbox::new(folder.path()).put(&played(2, Game::of(squares("d3")))).unwrap();
    assert_eq!(store.take_in_inbox().unwrap_err().fault, newer);
    drop(store);

    let bytes = fs::read(&path).unwrap();
    assert_eq!(Store::open(folder.path()).err().unwrap().fault, newer);
    assert_eq!((Store::replace_damaged(folder.path()), fs::read(&path).unwrap()), (Ok(None), bytes));

    rusqlite::Connection::open(&path)
        .unwrap()
        .pragma_update(None, "user_version", MIGRATIONS.len() as i32)
        .unwrap();
    let mut store = Store::open(folder.path()).unwrap();
    store.take_in_inbox().unwrap();
    assert_eq!(transcripts(&store), ["d3", "f5"]);
}

#[test]
fn a_full_store_says_so_and_games_wait_in_the_inbox() {
    let (folder, mut store) = store_with(&["f5"]);
    let mut long = played(2, Game::of(squares("d3")));
    long.game.add_comment(long.game.cursor(), &"x".repeat(100_000));
    Inbox::new(folder.path()).put(&long).unwrap();
    store.connection.pragma_update(None, "max_page_count", 1).unwrap();
    assert!(store.take_in_inbox().unwrap_err().to_string().ends_with("the disk is full"));
    store.connection.pragma_update(None, "max_page_count", 1000).unwrap();
    store.take_in_inbox().unwrap();
    assert_eq!(transcripts(&store), ["d3", "f5"]);
    assert_eq!(fs::read_dir(folder.path().join("inbox")).unwrap().count(), 0);
}

#[test]
fn a_store_that_cannot_be_written_can_still_be_read() {
    let (folder, store) = store_with(&["f5"]);
    drop(store);
    // Permissions do not stop root, but a folder in the lock's place stops anyone.
    let odd = folder.path().join("50% #1");
    fs::create_dir_all(odd.join("games.lock")).unwrap();
    fs::rename(folder.path().join(DATABASE), odd.join(DATABASE)).unwrap();
    let mut store = Store::open(&odd).unwrap();
    assert!(store.is_read_only() && store.write(|_| Ok(())).is_err());
    assert_eq!(transcripts(&store), ["f5"]);
}

#[test]
fn a_damaged_store_is_set_aside_and_what_can_be_read_is_kept() {
    type Damage = fn(&mut Vec<u8>);
    let one_page: Damage = |bytes| bytes[20 * 4096..21 * 4096].fill(0xff);
    let cut_short: Damage = |bytes| bytes.truncate(bytes.len() / 4096 * 2048);
    let header: Damage = |bytes| bytes[..100].fill(b'x');
    for (damage, least) in [(one_page, 290), (cut_short, 100), (header, 0)] {
        let (folder, mut store) = store_with(&[]);
        keep_all(&mut store, (1..=300).map(|id| played(id, Game::of(random_moves(id as u64)))));
        drop(store);
        let path = folder.path().join(DATABASE);
        let mut bytes = fs::read(&path).unwrap();
        damage(&mut bytes);
        fs::write(&path, &bytes).unwrap();

        let listed = Store::open(folder.path()).and_then(|store| store.list());
        assert_eq!(listed.unwrap_err().fault, StoreFault::Damaged);
        let aside = Store::replace_damaged(folder.path()).unwrap().unwrap();
        assert_eq!(fs::read(aside).unwrap(), bytes);
        let rescued = transcripts(&Store::open(folder.path()).unwrap()).len();
        assert!((least..300).contains(&rescued), "{rescued}");
    }
}

#[cfg(unix)]
#[test]
fn a_store_that_is_deleted_while_open_is_put_back_and_joins_a_new_one() {
    for whole_folder in [true, false] {
        let (folder, mut store) = store_with(&["f5", "d3"]);
        match whole_folder {
            true => fs::remove_dir_all(folder.path()).unwrap(),
            false => fs::remove_file(folder.path().join(DATABASE)).unwrap(),
        }
        let mut newcomer = Store::open(folder.path()).unwrap();
        keep_all(&mut newcomer, [played(3, Game::of(squares("c4")))]);
        assert!(store.has_vanished() && !newcomer.has_vanished());
        store.put_back().unwrap();
        drop((store, newcomer));
        assert_eq!(transcripts(&Store::open(folder.path()).unwrap()), ["c4", "d3", "f5"]);
    }
}

#[test]
fn many_writers_share_a_store_from_its_creation_on() {
    let folder = TempDir::new().unwrap();
    let play = |id: i64| {
        let (mut store, mut inbox) = (Store::open(folder.path()).unwrap(), Inbox::new(folder.path()));
        for length in 1..=12 {
            inbox.put(&played(id, Game::of(random_moves(id as u64).into_iter().take(length)))).unwrap();
            assert!(store.take_in_inbox().unwrap().is_empty());
        }
    };
    std::thread::scope(|scope| (1..=4).for_each(|id| drop(scope.spawn(move || play(id)))));
    let listed = Store::open(folder.path()).unwrap().list().unwrap();
    assert_eq!(listed.iter().map(|game| game.moves).collect::<Vec<_>>(), [12; 4]);
}

#[test]
fn the_deepest_score_of_a_move_is_kept_whatever_the_order_of_writing() {
    use crate::review::{Choice, Rating};
    use crate::search::{Certainty, Stage};
    let (folder, start) = (tempfile::tempdir().unwrap(), crate::board::Position::START);
    let (mut store, square) = (Store::open(folder.path()).unwrap(), crate::board::oracle::square("f5"));
    let rating = |stage, score| Rating {
        choice: Choice { square, score: crate::eval::Score::new(score), line: vec![square] },
        stage,
    };
    let [shallow, deep, to_the_end] = [
        rating(Stage::Depth(14), 10),
        rating(Stage::Depth(30), 20),
        rating(Stage::End(Certainty::Rough), 30),
    ];
    for (written, kept) in
        [(&deep, &deep), (&shallow, &deep), (&to_the_end, &to_the_end), (&deep, &to_the_end)]
    {
        store.keep_scores("engine", start, std::slice::from_ref(written)).unwrap();
        assert_eq!(
            Store::open(folder.path()).unwrap().scores("engine", start).unwrap(),
            std::slice::from_ref(kept)
        );
    }
}
