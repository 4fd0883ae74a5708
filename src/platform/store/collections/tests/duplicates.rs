//! Which games are copies of others, and which only look alike.

use super::*;
use crate::format::tests::{wthor_file, wthor_table};
use crate::library::Filter;
use crate::platform::store::Inbox;
use crate::platform::store::tests::played;

struct Library {
    store: Store,
    folder: TempDir,
}

impl Library {
    fn new() -> Library {
        let folder = TempDir::new().unwrap();
        Library { store: Store::open(&folder.path().join("home")).unwrap(), folder }
    }

    /// Returns how many games are new, and the remarks.
    fn import(&mut self, name: &str, bytes: impl AsRef<[u8]>) -> (usize, Vec<String>) {
        let (path, mut watcher) = (self.folder.path().join(name), Watcher::default());
        fs::write(&path, bytes).unwrap();
        (import(&mut self.store, &path, None, &mut watcher).added, watcher.remarks)
    }

    fn black_players(&self) -> Vec<String> {
        find(&self.store, &Filter::default(), None).1.iter().map(|it| it.info().names.black.clone()).collect()
    }
}

#[test]
fn games_that_differ_in_anything_that_a_file_says_are_all_kept() {
    for text in [
        "black,white,round,moves\nAnn,Bo,1,f5d6c3\nAnn,Bo,2,f5d6c3\n",
        "black,white,result,moves\nAnn,Bo,1-0,f5d6c3\nAnn,Bo,0-1,f5d6c3\n",
        "black,white,date,moves\nAnn,Bo,2024-03-20 10:00,f5d6c3\nAnn,Bo,2024-03-20 11:00,f5d6c3\n",
        "black,white,moves\nAnn,Bo,f5d6c3\n,,f5d6c3\n",
        "(;GM[2];B[f5](;W[d6])(;W[f6]))(;GM[2];B[f5](;W[d6])(;W[f4]))",
        "(;GM[2];B[f5]C[Usual])(;GM[2];B[f5]C[Forced])",
    ] {
        let mut library = Library::new();
        assert_eq!([library.import("a", text).0, library.import("a", text).0], [2, 0], "{text}");
        assert_eq!(library.black_players().len(), 2, "{text}");
    }
}

#[test]
fn a_game_that_two_collections_brought_is_listed_once_and_outlasts_either() {
    for removed in 0..2 {
        let mut library = Library::new();
        library.import("a.csv", "black,moves\nAnn,f5d6\nBo,f5f6\n");
        assert_eq!(library.import("b.pgn", "[Black \"Bo\"]\nf5 f6\n[Black \"Cy\"]\nf5 f4\n").0, 1);
        assert_eq!(library.black_players(), ["Ann", "Bo", "Cy"]);
        library.store.remove_collection(library.store.catalogue().unwrap().collections[removed].id).unwrap();
        assert_eq!(library.black_players(), [["Bo", "Cy"], ["Ann", "Bo"]][removed]);
    }
}

#[test]
fn wthor_games_without_their_names_are_told_of_and_get_the_names_later() {
    let (mut library, games) = (Library::new(), wthor_file(&[random_moves(1), random_moves(2)]));
    let (added, remarks) = library.import("WTH_2025.wtb", &games);
    assert!(added == 2 && remarks[0].contains("WTHOR.JOU"), "{remarks:?}");
    fs::write(library.folder.path().join("WTHOR.JOU"), wthor_table(&["?", "Ann", "Bo"], 20)).unwrap();
    fs::write(library.folder.path().join("WTHOR.TRN"), wthor_table(&["?", "Cup"], 26)).unwrap();
    assert_eq!(library.import("WTH_2025.wtb", &games), (0, vec![]));
    assert_eq!(library.black_players(), ["Ann", "Ann"]);
    assert_eq!(library.store.catalogue().unwrap().collections[0].games, 2);
}

#[test]
fn an_export_of_the_games_played_here_adds_nothing_in_any_format() {
    let mut library = Library::new();
    let mut inbox = Inbox::new(&library.folder.path().join("home"));
    (1..=3).for_each(|id| inbox.put(&played(id, Game::of(random_moves(id as u64)))).unwrap());
    library.store.take_in_inbox().unwrap();
    let games: Vec<_> = (1..=3).map(|id| library.store.game(crate::game::GameId(id)).unwrap().game).collect();
    for name in ["all.sgf", "all.pgn", "all.ggf"] {
        let path = write(library.folder.path(), name, &games);
        let done = import(&mut library.store, &path, Some("Human"), &mut Watcher::default());
        assert_eq!((done.added, done.duplicates, library.store.list().unwrap().len()), (0, 3, 3), "{name}");
    }
}
