//! Feeds one reader, named by `READER`, and checks that what it accepts survives every writer.

#![no_main]

use std::sync::LazyLock;

use reversi::format::{self, Format};

static READER: LazyLock<String> = LazyLock::new(|| std::env::var("READER").expect("READER names a reader"));

/// Formats are told by their content, so the input gets the opening that leads to its reader.
fn dressed(input: &[u8]) -> Vec<u8> {
    let opening = match READER.as_str() {
        "text" => Vec::new(),
        "diagram" => b"White to move\n1 --------\n2 --------\n3 --------\n4 ---OX---\n5 ---XXX--\n6 --------\n7 --------\n8".to_vec(),
        "numbered" => b". . . . . . . .\n. . . . . . . .\n. . . . . . . .\n. . . O X . . .\n. . . X O 1 . .\n. . . 2 . . . .\n. . . . . . . .\n".to_vec(),
        "labels" => b"f5d6\nBlack: Ann\n".to_vec(),
        "table" => b"black,moves,result,start,more\nAnn,f5d6".to_vec(),
        "quest" => br#"{"players":[{"name":"Ann"}],"position":{"moves":[{"m":"f5""#.to_vec(),
        "egaroucid" => br#"{"4":{"player":0,"board_player":34628173824,"board_opponent":68853694464"#.to_vec(),
        "json" => br#"[{"black":"Ann","moves":"f5d6"#.to_vec(),
        "zip" => b"PK\x03\x04".to_vec(),
        "ggf" => b"(;GM[Othello]".to_vec(),
        "sgf" => b"(;GM[2]".to_vec(),
        "pgn" => b"[Event \"?\"]\n".to_vec(),
        "wthor" => vec![20, 26, 1, 1],
        "save" => [b"\x89REVERSI", [2, input.len() as u32, crc32fast::hash(input)].map(u32::to_le_bytes).as_flattened()].concat(),
        other => panic!("{other} is none of the readers in docs/architecture.md"),
    };
    [&opening, input].concat()
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Ok(document) = format::read(&dressed(input)) else { return };
    for game in document.games().flatten().take(3) {
        for format in [Format::Save, Format::Transcript, Format::Ggf, Format::Sgf, Format::Pgn] {
            let written = format::write(format, std::slice::from_ref(&game)).unwrap();
            let again = format::read(&written.bytes).unwrap();
            assert_eq!((again.game_count(), again.unread()), (1, &[][..]), "{format:?}");
            let again = again.game(0).unwrap();
            assert_eq!((again.start(), again.transcript()), (game.start(), game.transcript()), "{format:?}");
        }
    }
});
