//! What is refused, and that the message names the cause.

use super::*;

#[test]
fn each_refusal_names_its_cause() {
    let (_, whole) = game_with_passes();
    let board = Position::START.to_string();
    for (text, cause) in [
        (String::new(), "it is empty"),
        ("Hello there".into(), "no game was found"),
        ("f5d6c3a1c4".into(), "game 1 (line 1): move 4 (a1) is illegal: a1 flips nothing for White"),
        ("f5 d6 c3\nd3 a8 f4 f6\nf3 e6 e7".into(), "move 5 (a8) is illegal"),
        ("f5d6c3z9d3c4".into(), "move 4, \"z9\", is not a square"),
        ("f5 d6 c3 j10 d3".into(), "move 4, \"j10\", is not a square"),
        ("1. f5 d6\n2. i9 d3\n3. c4 f4".into(), "move 3, \"i9\""),
        ("f5d6c3d".into(), "move 4, \"d\""),
        ("f5 pass d6".into(), "White has a move and may not pass"),
        (format!("{whole}a1"), "the game is already over"),
        ("c3c4e3f4".into(), "legal with d3 in front"),
        ("f5f6e6f4\ne3c5c4e7".replace("e3c5c4e7", &ambiguous_line()), "ambiguous"),
        (board[..64].into(), "does not say whose move"),
        (board[1..].into(), "does not say whose move"),
        (board.replacen('-', "Z", 1), "'Z' is not a board cell"),
        (format!("{board}; A1:many;"), "is not a move and a score"),
        ("(;GM[Othello]TY[10]B[f5];)".into(), "board size 10"),
        ("(;GM[Othello]TY[s8ar18]B[f5];)".into(), "anti-game"),
        ("(;GM[Amazons]TY[10];)".into(), "Amazons"),
        ("(;GM[Othello]B[f5]B[d6];)".into(), "move 2 (d6) is given to Black"),
        ("(;GM[Othello]B[f5]W[d".into(), "breaks off"),
        ("(;GM[2];B[f5];W[d6]".into(), "breaks off"),
        ("(;SZ[19]GM[1];B[pd])".into(), "a game of Go"),
        ("(;FF[4];B[pd])".into(), "a game of Go"),
        ("(;GM[2]SZ[6])".into(), "board size 6"),
        (format!("(;GM[2]{}", "(;".repeat(1_000_000)), "nested more than 1000"),
        (format!("[Event \"?\"]\n1. f5 {}", "(".repeat(1_000_000)), "nested more than 1000"),
        ("[White \"w\"]\n\n1. e4 e5 2. Nf3 Nc6 1-0".into(), "a game of chess"),
        ("1. d4 d5 2. c4 dxc4 3. Nf3".into(), "a game of chess"),
        ("[Event \"?\"]\n1. f5 oops 2. c3 d3".into(), "move 2, \"oops\""),
        ("PK\u{3}\u{4}".into(), "zip file cannot be unpacked"),
        ("BZh91AY".into(), "compressed"),
        ("f\x005\0d\x006\0".into(), "UTF-16 text without its byte-order mark"),
    ] {
        let results = transcripts(&text);
        assert!(results.len() == 1 && results[0].contains(cause), "{:.80}: {results:?}", text);
    }
}

/// Three moves that are legal both from the start and after f5 f6 e6 f4.
fn ambiguous_line() -> String {
    let continues =
        |moves: &Vec<Square>| record::legal_prefix(oracle::after("f5f6e6f4"), moves.iter().copied()).0 == 3;
    let line = (0..500)
        .map(|seed| oracle::random_moves(seed)[..3].to_vec())
        .chain([oracle::squares("e3f3g3")])
        .find(continues);
    line.unwrap().iter().map(Square::to_string).collect()
}

#[test]
fn one_bad_game_leaves_the_others() {
    let games = ["f5d6c3d3", "f5f6a1f4", "f5f4e3f6"];
    let each = |write: &dyn Fn(&str) -> String| games.map(write).join("\n").into_bytes();
    let tagged = |moves: &str, before: &str| {
        oracle::squares(moves)
            .iter()
            .zip(["B", "W", "B", "W"])
            .map(|(square, side)| format!("{before}{side}[{square}]"))
            .collect::<String>()
    };
    for bytes in [
        each(&str::to_owned),
        each(&|moves| format!("(;GM[Othello]{};)", tagged(moves, ""))),
        each(&|moves| format!("(;GM[2]{})", tagged(moves, ";"))),
        each(&|moves| format!("[Event \"?\"]\n{moves}")),
        wthor_file(&games.map(oracle::squares)),
    ] {
        let results = transcripts(bytes);
        assert_eq!([&results[0], &results[2]], [games[0], games[2]]);
        assert!(
            results.len() == 3 && results[1].starts_with("game 2") && results[1].contains("move 3 (a1)"),
            "{results:?}"
        );
    }
}

#[test]
fn a_truncated_file_keeps_its_whole_games_and_says_so() {
    let bytes = wthor_file(&[oracle::squares("f5d6"), oracle::squares("f5f6")]);
    let results = transcripts(&bytes[..bytes.len() - 10]);
    assert!(results[0] == "f5d6" && results[1].contains("truncated"), "{results:?}");
    for text in ["(;GM[2];B[c4]\n(;GM[2];B[f5])", "(;GM[Othello]B[c4\n(;GM[Othello]B[f5];)"] {
        let results = transcripts(text);
        assert!(results[0].contains("breaks off") && results[1] == "f5", "{results:?}");
    }
}
