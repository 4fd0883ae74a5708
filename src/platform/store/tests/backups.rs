//! Copies of the store, backups, and the store of release 1.1.

use super::*;
use crate::library::{Catalogue, Filter};
use crate::settings::Settings;
use crate::tutor::ProgressRow;

/// All that a store holds, in a form that can be compared.
fn contents(store: &Store) -> impl PartialEq + std::fmt::Debug + use<> {
    let own: Vec<_> = store.list().unwrap().iter().map(|it| store.game(it.identity.id).unwrap()).collect();
    let found = store.find(&Catalogue::default(), &Filter::default(), None).unwrap();
    let collected: Vec<_> = store.collected(&found.catalogue, &found.games).map(Result::unwrap).collect();
    let mut progress: Vec<_> =
        store.progress().unwrap().into_iter().map(|it| (it.topic, it.item, it.state)).collect();
    progress.sort();
    (
        own,
        collected,
        found.catalogue.collections,
        store.rated_games().unwrap(),
        progress,
        rows(store, "verdicts"),
    )
}

fn rows(store: &Store, table: &str) -> u32 {
    store.connection.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
}

#[test]
fn the_store_of_release_1_1_opens_whole_even_where_it_cannot_be_written() {
    let [folder, read_only] = ["1.1"; 2].map(folder_of_release);
    let store = Store::open(folder.path()).unwrap();
    let counts = ["games", "rated_games", "verdicts"].map(|table| rows(&store, table));
    let collections = store.checked_catalogue().unwrap().collections;
    let collections: Vec<_> =
        collections.iter().map(|it| (it.name.as_str(), it.games, it.is_damaged)).collect();
    assert_eq!((counts, collections), ([5, 2, 62], vec![("club.csv", 4, false), ("plain.txt", 3, false)]));

    // Permissions do not stop root, but a folder in the lock's place stops anyone.
    fs::create_dir(read_only.path().join("games.lock")).unwrap();
    let (bytes, unwritable) =
        (fs::read(read_only.path().join(DATABASE)).unwrap(), Store::open(read_only.path()).unwrap());
    assert_eq!(format!("{:?}", contents(&unwritable)), format!("{:?}", contents(&store)));
    assert!(unwritable.is_read_only() && fs::read(read_only.path().join(DATABASE)).unwrap() == bytes);
}

#[test]
fn the_one_file_is_whole_while_the_store_is_open_and_can_be_copied_back_after_a_kill() {
    let (folder, mut store) = store_with(&["f5", "d3"]);
    let (path, copy) = (folder.path().join(DATABASE), TempDir::new().unwrap());
    fs::copy(&path, copy.path().join(DATABASE)).unwrap();
    assert_eq!(transcripts(&Store::open(copy.path()).unwrap()), ["d3", "f5"]);

    // What a kill would leave of a later state, with the copy put back over it.
    store.write(|database| Ok(database.execute("DELETE FROM games", [])?)).unwrap();
    fs::copy(folder.path().join("games.sqlite-wal"), copy.path().join("games.sqlite-wal")).unwrap();
    assert_eq!(transcripts(&Store::open(copy.path()).unwrap()), ["d3", "f5"]);
}

#[test]
fn a_backup_moves_everything_to_a_new_computer_and_a_second_restore_adds_nothing() {
    let (old, new) = (folder_of_release("1.1"), TempDir::new().unwrap());
    let (file, home) = (new.path().join("backup.zip"), new.path().join("home"));
    Inbox::new(old.path()).put(&played(7, Game::of(squares("e6f4")))).unwrap();
    back_up(old.path(), &file).unwrap();
    let mut original = Store::open(old.path()).unwrap();
    original.take_in_inbox().unwrap();

    for added in [(6, 7), (0, 0)] {
        let restored = restore(&home, &file).unwrap();
        assert_eq!(((restored.games, restored.collected_games), restored.loss), (added, None));
        assert_eq!(contents(&Store::open(&home).unwrap()), contents(&original));
    }
    for name in [SETTINGS, WINDOW, AUTOSAVE] {
        assert_eq!(fs::read(home.join(name)).unwrap(), fs::read(old.path().join(name)).unwrap());
    }
}

#[test]
fn a_restore_keeps_what_was_done_since_the_backup_and_brings_back_what_was_lost() {
    let (folder, mut store) = store_with(&["f5", "d3"]);
    let lesson = |item: &str, step: u32| ProgressRow {
        topic: "lesson".to_owned(),
        item: item.to_owned(),
        state: format!(r#"{{"step":{step},"is_done":false}}"#),
    };
    let (file, settings) = (folder.path().join("backup.zip"), folder.path().join(SETTINGS));
    store.keep_progress(&[lesson("a", 1), lesson("b", 3)]).unwrap();
    fs::write(&settings, "coach = true\nvolume = 10").unwrap();
    back_up(folder.path(), &file).unwrap();

    store.connection.execute("DELETE FROM games WHERE id = 2", []).unwrap();
    keep_all(&mut store, [played(1, Game::of(squares("f5d6"))), played(3, Game::of(squares("c4")))]);
    store.keep_progress(&[lesson("a", 2), lesson("b", 0)]).unwrap();
    fs::write(&settings, "volume = 20").unwrap();
    assert_eq!(restore(folder.path(), &file).unwrap().games, 1);
    assert_eq!(transcripts(&store), ["c4", "d3", "f5d6"]);
    assert!([lesson("a", 2), lesson("b", 3)].iter().all(|row| store.progress().unwrap().contains(row)));
    let joined: Settings = toml::from_slice(&fs::read(settings).unwrap()).unwrap();
    assert_eq!(joined, Settings { coach: true, volume: 20, ..Settings::default() });
}

#[test]
fn a_plain_copy_of_the_store_is_restored_and_any_other_file_changes_nothing() {
    let ((source, _store), (folder, store)) = (store_with(&["f5"]), store_with(&[]));
    let path = |name| source.path().join(name);
    back_up(source.path(), &path("backup.zip")).unwrap();
    let backup = fs::read(path("backup.zip")).unwrap();
    rusqlite::Connection::open(path("other.sqlite")).unwrap().execute("CREATE TABLE t (a)", []).unwrap();
    fs::write(path("cut.zip"), &backup[..backup.len() / 2]).unwrap();
    fs::write(path("letter.txt"), "Dear Ann").unwrap();
    for name in ["other.sqlite", "cut.zip", "letter.txt", "missing.zip"] {
        let refusal = restore(folder.path(), &path(name)).unwrap_err().to_string();
        assert!(refusal.contains(name) && !store.has_games().unwrap(), "{refusal}");
    }
    assert!(
        back_up(source.path(), &path("letter.txt")).is_err()
            && back_up(source.path(), &path(DATABASE)).is_err()
    );
    assert_eq!(fs::read_to_string(path("letter.txt")).unwrap(), "Dear Ann");
    assert_eq!(restore(folder.path(), &path(DATABASE)).unwrap().games, 1);
}
