//! Feeds one reader, named by `READER`, and checks that what it accepts survives every writer.

#![no_main]

use std::sync::LazyLock;

use reversi::format::{self, Format};

static READER: LazyLock<String> = LazyLock::new(|| std::env::var("READER").expect("READER names a reader"));

/// Formats are told by their content, so the input gets the opening that leads to its reader.
fn dressed(input: &[u8]) -> Vec<u8> {
    let opening = match READER.as_str() {
        "text" => Vec::new(),
        "ggf" => b"(;GM[Othello]".to_vec(),
        "sgf" => b"(;GM[2]".to_vec(),
        "pgn" => b"[Event \"?\"]\n".to_vec(),
        "wthor" => vec![20, 26, 1, 1],
        "save" => [b"\x89REVERSI", [2, input.len() as u32, crc32fast::hash(input)].map(u32::to_le_bytes).as_flattened()].concat(),
        other => panic!("{other} is none of text, ggf, sgf, pgn, wthor and save"),
    };
    [&opening, input].concat()
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Ok(document) = format::read(&dressed(input)) else { return };
    for game in document.games().flatten().take(2) {
        for format in [Format::Save, Format::Transcript, Format::Ggf, Format::Sgf, Format::Pgn] {
            let written = format::write(format, std::slice::from_ref(&game)).unwrap();
            let again = format::read(&written.bytes).unwrap();
            assert_eq!(again.game_count(), 1, "{format:?}");
            let again = again.game(0).unwrap();
            assert_eq!((again.start(), again.transcript()), (game.start(), game.transcript()), "{format:?}");
        }
    }
});
