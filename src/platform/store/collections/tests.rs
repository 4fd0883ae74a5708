use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::volume::drop_incomplete_volumes;
use super::*;
use crate::board::oracle::{after, random_moves, square};
use crate::board::{ByColor, Color, Position, Symmetry};
use crate::format::{self, Format};
use crate::game::{Game, Outcome};
use crate::library::collections::fingerprint::Fingerprint;
use crate::library::collections::key::{Trail, key};
use crate::library::{Catalogue, Filter, ImportWatcher, Imported, Matches, Record, SortKey, Sorting, Years};
use crate::platform::store::Store;
use crate::platform::system::FileError;

mod duplicates;

#[derive(Default)]
struct Watcher {
    /// It stops the import once this many games have been added.
    patience: Option<usize>,
    remarks: Vec<String>,
}

impl ImportWatcher for Watcher {
    fn progress(&mut self, _: f64, so_far: Imported) -> bool {
        self.patience.is_none_or(|most| so_far.added < most)
    }

    fn remark(&mut self, remark: FileError) {
        self.remarks.push(remark.to_string());
    }
}

const PLAYERS: [&str; 3] = ["Ann Lee", "Joanne Lee", "Émile"];

fn sample(seed: u64) -> Game {
    let length = if seed.is_multiple_of(7) { 20 } else { 60 };
    let (mut game, index) = (Game::of(random_moves(seed).into_iter().take(length)), seed as usize);
    let info = game.info_mut();
    info.names = ByColor { black: PLAYERS[index % 3].to_owned(), white: PLAYERS[(index + 1) % 3].to_owned() };
    (info.event, info.date) =
        (["Spring", "Autumn"][index % 2].to_owned(), format!("{}.05.01", 2000 + seed % 5));
    game
}

fn write(folder: &Path, name: &str, games: &[Game]) -> PathBuf {
    let path = folder.join(name);
    fs::write(&path, format::write(Format::for_path(&path).unwrap(), games).unwrap().bytes).unwrap();
    path
}

fn import(store: &mut Store, path: &Path, mine: Option<&str>, watcher: &mut Watcher) -> Imported {
    store.import(&[path.to_owned()], mine, &Default::default(), watcher).unwrap()
}

fn imported(games: &[Game]) -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let mut store = Store::open(&folder.path().join("home")).unwrap();
    let done = import(&mut store, &write(folder.path(), "a.pgn", games), None, &mut Watcher::default());
    assert_eq!(done, Imported { added: games.len(), ..Imported::default() });
    (folder, store)
}

fn find(store: &Store, filter: &Filter, position: Option<Position>) -> (Matches, Vec<Game>) {
    let found = store.find(&Catalogue::default(), filter, position).unwrap();
    let games = store.collected(&found.catalogue, &found.games).map(Result::unwrap).collect();
    (found, games)
}

#[test]
fn stored_keys_stay_as_they_are() {
    let text = "(;GM[2]PB[Zoé]PW[Bo]EV[Club]DT[25/11/2023]RO[2]BR[5]GN[x]RE[B+R];B[f5]C[Usual](;W[d6];B[c3])(;W[f6]))";
    let game = format::read(text.as_bytes()).unwrap().game(0).unwrap();
    assert_eq!(
        (key(Position::START), Fingerprint::of(&game, &Trail::of(&game), "a").id()),
        (1_224_559_477, 7_609_358_844_464_649_802)
    );
}

#[test]
fn a_position_is_found_as_replaying_every_game_in_every_orientation_finds_it() {
    let games: Vec<_> = (0..300).map(sample).collect();
    let (_folder, store) = imported(&games);
    let turns: Vec<_> = Symmetry::all().collect();
    for (seed, ply) in (0..70).map(|seed| (seed, if seed < 30 { seed % 6 } else { seed - 9 })) {
        let Some(node) = games[seed].node(ply as u32) else { continue };
        let position = games[seed].position_at(node).transformed(turns[seed % 8]);
        let is_image =
            |other: Position, of: Position| turns.iter().any(|&turn| other.transformed(turn) == of);
        let at = |game: &Game| game.line().find(|&node| is_image(game.position_at(node), position));
        let expected: Vec<_> = games.iter().filter(|game| at(game).is_some()).collect();

        let (found, read) = find(&store, &Filter::default(), Some(position));
        assert!(read.iter().map(Game::transcript).eq(expected.iter().map(|game| game.transcript())));
        for square in position.legal_moves() {
            let mut record = Record::default();
            for game in &expected {
                let next = at(game).and_then(|node| game.chosen_child(node));
                if next.is_some_and(|next| is_image(game.position_at(next), position.advance(square))) {
                    let outcome = game.result().map(|it| Outcome::of(position.side_to_move(), it.winner));
                    record.games += 1;
                    record.wins += u32::from(outcome == Some(Outcome::Win));
                    record.draws += u32::from(outcome == Some(Outcome::Draw));
                    record.losses += u32::from(outcome == Some(Outcome::Loss));
                }
            }
            assert_eq!(found.moves.get(&square).copied().unwrap_or_default(), record, "{position} {square}");
        }
    }
}

#[test]
fn games_are_filtered_totalled_and_sorted() {
    let games: Vec<_> = (0..60).map(sample).collect();
    let (_folder, store) = imported(&games);
    let filter = Filter {
        people_only: false,
        player: "éMILE".to_owned(),
        colour: Some(Color::White),
        event: "spring".to_owned(),
        years: "2001-2003".parse().ok(),
        collection: None,
    };
    let expected: Vec<_> = (0..60).filter(|seed| seed % 6 == 4 && (1..=3).contains(&(seed % 5))).collect();
    let (found, read) = find(&store, &filter, None);
    assert!(read.iter().map(Game::transcript).eq(expected.iter().map(|&seed| games[seed].transcript())));
    assert!(read.iter().all(|it| filter.passes(&it.info().names, &it.info().event, &it.info().date)));
    let won =
        |seed: &&usize| games[**seed].result().is_some_and(|result| result.winner == Some(Color::White));
    assert_eq!((found.totals.games, found.totals.wins as usize), (6, expected.iter().filter(won).count()));

    let mut all = find(&store, &Filter::default(), None).0;
    let mut sorted = |key, is_reversed| {
        all.sort(Sorting { key, is_reversed });
        let heading = |&game| all.catalogue.heading(game);
        let row = |it: crate::library::collections::catalogue::Heading| {
            (it.names.white.replace('É', "E"), it.year, it.result.and_then(|it| it.margin_for_black()))
        };
        all.games.iter().map(heading).map(row).collect::<Vec<_>>()
    };
    assert!(sorted(SortKey::Date, false).is_sorted_by(|a, b| a.1 >= b.1));
    assert!(sorted(SortKey::Player(Color::White), true).is_sorted_by(|a, b| a.0 >= b.0));
    assert!(sorted(SortKey::Result, false).is_sorted_by(|a, b| a.2 >= b.2));
}

#[test]
fn years_are_read_as_people_write_them() {
    for (text, years) in
        [("2001 – 2005", "2001-2005"), ("2001", "2001"), ("2001-", "2001-"), ("..2005", "-2005")]
    {
        assert_eq!(text.parse::<Years>().unwrap().to_string(), years);
    }
    assert!(["", "-", "01-05", "2005-2001", "last"].iter().all(|text| text.parse::<Years>().is_err()));
}

#[test]
fn a_game_comes_back_with_all_that_its_file_said() {
    let text = "(;GM[2]SZ[8]PB[Ann]BR[3d]RE[W+R];B[f5]C[Usual](;W[d6];B[c3])(;W[f6]))\n(;GM[2]SZ[8]RE[B+4];B[f5];W[f4])";
    let games: Vec<_> = format::read(text.as_bytes()).unwrap().games().map(Result::unwrap).collect();
    let folder = TempDir::new().unwrap();
    let mut store = Store::open(folder.path()).unwrap();
    fs::write(folder.path().join("a.sgf"), text).unwrap();
    import(&mut store, &folder.path().join("a.sgf"), None, &mut Watcher::default());
    assert_eq!(find(&store, &Filter::default(), None).1, games);
}

#[test]
fn a_folder_adds_only_what_is_new_and_tells_of_the_rest() {
    let games: Vec<_> = (0..6).map(sample).collect();
    let (folder, mut store) = imported(&games[..4]);
    let club = folder.path().join("club");
    fs::create_dir_all(club.join("old")).unwrap();
    let turn = Symmetry::all().last().unwrap();
    let mut turned = Game::of(games[1].moves().map(|square| turn.square(square)));
    *turned.info_mut() = games[1].info().clone();
    write(&club.join("old"), "b.sgf", &[turned, games[3].clone(), games[4].clone(), games[5].clone()]);
    fs::write(club.join("bad.txt"), "f5d6c3d3c4a1").unwrap();
    fs::write(club.join("README"), "Our games").unwrap();

    let mut watcher = Watcher::default();
    let done = import(&mut store, &club, Some("LEE, ann"), &mut watcher);
    assert_eq!(done, Imported { added: 2, duplicates: 2, refused: 1, mine: 2, skipped: 1, stopped: false });
    assert!(watcher.remarks[0].contains("README") && watcher.remarks[1].contains("a1"));
    assert_eq!(import(&mut store, &club, Some("Ann Lee"), &mut watcher).added, 0);
    let mut sides: Vec<_> = store.list().unwrap().iter().map(|listed| listed.side.unwrap().sign()).collect();
    sides.sort_unstable();
    assert_eq!(sides, [-1, 1]);
    let first = games[3].moves().next().unwrap();
    assert_eq!(store.own_record().unwrap().moves(Position::START)[&first].games, 2);

    let collections = store.catalogue().unwrap().collections;
    assert_eq!(
        collections.iter().map(|it| (it.name.as_str(), it.games)).collect::<Vec<_>>(),
        [("a.pgn", 4), ("club", 4)]
    );
    store.remove_collection(collections[1].id).unwrap();
    assert_eq!((store.catalogue().unwrap().games(), store.list().unwrap().len()), (4, 2));
    assert_eq!(import(&mut store, &club, None, &mut watcher).added, 2);
}

#[test]
fn a_stopped_import_is_finished_by_the_next_and_so_is_a_damaged_one() {
    let folder = TempDir::new().unwrap();
    let (mut store, path) = (Store::open(folder.path()).unwrap(), folder.path().join("many.csv"));
    let rows: String = (0..10_000).map(|number| format!("f5d6c3,Player {number}\n")).collect();
    fs::write(&path, format!("moves,black\n{rows}")).unwrap();
    let games_after =
        |store: &Store| find(store, &Filter::default(), Some(after("f5d6"))).0.moves[&square("c3")].games;

    let stopped = import(&mut store, &path, None, &mut Watcher { patience: Some(1), ..Watcher::default() });
    assert!(stopped.stopped && stopped.added < 10_000 && games_after(&store) as usize == stopped.added);
    assert_eq!(import(&mut store, &path, None, &mut Watcher::default()).duplicates, stopped.added);
    assert_eq!(games_after(&store), 10_000);

    store.connection.execute("DELETE FROM sheets WHERE rowid = 3", []).unwrap();
    drop_incomplete_volumes(&store.connection).unwrap();
    assert!(import(&mut store, &path, None, &mut Watcher::default()).added > 0);
    assert_eq!(games_after(&store), 10_000);
}

#[test]
fn damage_to_any_sheet_is_found_and_importing_the_file_again_mends_it() {
    let games: Vec<_> = (0..40).map(sample).collect();
    let (folder, mut store) = imported(&games);
    for sheet in [0, 30, volume::LIST_SHEET, volume::GAMES_SHEET] {
        let zero = "UPDATE sheets SET content = zeroblob(length(content)) WHERE sheet = ?";
        assert_eq!(store.connection.execute(zero, [sheet as i64]), Ok(1));
        assert!(store.checked_catalogue().unwrap().damaged().is_some(), "{sheet}");
        import(&mut store, &folder.path().join("a.pgn"), None, &mut Watcher::default());
        assert!(store.checked_catalogue().unwrap().damaged().is_none());
        assert_eq!(find(&store, &Filter::default(), None).1.len(), games.len());
    }
}

#[test]
fn a_volume_that_was_damaged_before_it_had_a_checksum_is_found_too() {
    let folder = crate::platform::store::tests::folder_of_release("1.1");
    let old = rusqlite::Connection::open(folder.path().join("games.sqlite")).unwrap();
    let zero_the_end =
        "UPDATE sheets SET content = CAST(substr(content, 1, 40) || zeroblob(length(content) - 40) AS BLOB)
        WHERE sheet = ? AND volume = (SELECT min(id) FROM volumes)";
    assert_eq!(old.execute(zero_the_end, [volume::LIST_SHEET as i64]), Ok(1));
    let collections = Store::open(folder.path()).unwrap().catalogue().unwrap().collections;
    assert_eq!(collections.iter().map(|it| it.is_damaged).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn a_player_is_found_with_or_without_accents_and_a_year_in_any_spelling() {
    let mut games: Vec<_> = (1..=3).map(sample).collect();
    for (game, (name, date)) in games.iter_mut().zip([
        ("Stéphane", "20/03/2024"),
        ("STEPHANE", "令和6年"),
        ("Ｓｔｅｐｈａｎｅ", "45371"),
    ]) {
        (game.info_mut().names.black, game.info_mut().date) = (name.to_owned(), date.to_owned());
    }
    let (_folder, store) = imported(&games);
    for player in ["Stéphane", "stephane", "Ste\u{301}phane"] {
        let filter = Filter { player: player.to_owned(), years: "2024".parse().ok(), ..Filter::default() };
        assert_eq!(find(&store, &filter, None).1.len(), 3, "{player}");
    }
}
