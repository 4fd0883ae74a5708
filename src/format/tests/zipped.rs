//! Zip files.

use std::io::Write;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

pub(super) fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn every_file_with_games_is_read_and_a_bad_game_names_its_file() {
    let zip = zip_of(&[
        ("games/b.pgn", b"[Black \"Ann\"]\n1. c4 e3 *\n[Black \"Bo\"]\n1. c4 a1 *"),
        ("games/a.txt", b"f5d6"),
        ("README.txt", b"Our club's games"),
        ("__MACOSX/games/._a.txt", b"\0\x05\x16\x07"),
        ("games/c.sgf", b"(;GM[2];B[d3])"),
    ]);
    let [first, second, bad, last] = &transcripts(zip)[..] else { panic!("not four games") };
    assert_eq!([first, second, last], ["f5d6", "c4e3", "d3"]);
    assert!(bad.contains("games/b.pgn") && bad.contains("a1"), "{bad}");
}

#[test]
fn a_wthor_file_finds_its_name_tables_in_the_zip_or_says_that_they_are_missing() {
    let games = wthor_file(&[oracle::random_moves(1)]);
    let [players, events] = [wthor_table(&["?", "Ann", "Bo"], 20), wthor_table(&["?", "Cup"], 26)];
    let whole =
        read(&zip_of(&[("WTH_2025.wtb", &games), ("WTHOR.JOU", &players), ("WTHOR.TRN", &events)])).unwrap();
    assert_eq!((facts(&whole.game(0).unwrap()), whole.doubts()), (["Ann", "Bo", "Cup", "2025"], &[][..]));
    assert_eq!(read(&zip_of(&[("WTH_2025.wtb", &games)])).unwrap().doubts().len(), 1);
}

#[test]
fn a_zip_that_is_something_else_is_named_as_that() {
    for (name, cause) in
        [("[Content_Types].xml", "CSV"), ("games.sqlite", "backup"), ("photo.jpg", "no game")]
    {
        let refusal = transcripts(zip_of(&[(name, b"\0\x01\x02")])).remove(0);
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert!(transcripts(zip_of(&[("inner.zip", &zip_of(&[("a.txt", b"f5")]))]))[0].contains("compressed"));
}
