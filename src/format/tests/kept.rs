//! Results, and what we do not interpret, from a file and back into one.

use std::time::Duration;

use super::*;

fn rewritten(format: Format, text: &str) -> String {
    let written = write(format, &[only_game(text)]).unwrap();
    assert_eq!(written.warning, None, "{text}");
    String::from_utf8(written.bytes).unwrap()
}

#[test]
fn pgn_keeps_its_tags_comments_glyphs_and_variations() {
    let text = r#"[Event "?"]
[Site "Some server"]
[Date "2026.01.02"]
[Round "-"]
[Black "Ann"]
[White "Bo"]
[Result "60-1"]
[TimeControl "300+2"]
[Time "20:00:01"]
[BlackElo "1500"]
[WhiteElo "?"]
[Termination "normal"]
[Variant "xot"]

{Ｗｅｌｌ！} 1. c4 e3!? ( 1... c3 $2 {two
lines} 2. d3 ( 2. e6 ) ) 2. f6 ; a brace: }
2... e6 60-1

"#;
    assert_eq!(rewritten(Format::Pgn, text), text);
    let game = only_game(text);
    assert_eq!(game.conditions().time_controls.white.unwrap().increment, Duration::from_secs(2));
    assert_eq!(game.conditions().given_moves, 8);
    assert_eq!(written(Format::Pgn, &only_game(write(Format::Save, &[game]).unwrap().bytes)), text);
}

#[test]
fn a_kept_result_gives_way_when_the_game_changes() {
    let mut game = only_game("[Result \"60-1\"]\n[Termination \"normal\"]\n1. c4 e3");
    game.resign(Color::Black).unwrap();
    let text = written(Format::Pgn, &game);
    assert!(text.ends_with("[Result \"0-1\"]\n[Termination \"resignation\"]\n\n1. c4 e3 0-1\n\n"), "{text}");
}

#[test]
fn sgf_keeps_its_properties_on_their_nodes() {
    let text = rewritten(
        Format::Sgf,
        r"(;GM[2]GN[A \] name]PC[Here]BR[2d]TM[600]OT[3x30]KM[];BL[598.5]B[cd]TR[aa][bb](;W[ec]N[Main])(;XX[own]W[cc]))",
    );
    let expected = "TM[600]GN[A \\] name]PC[Here]BR[2d]OT[3x30]KM[]\n;B[c4]BL[598.5]TR[aa][bb](;W[e3]N[Main])(;W[c3]XX[own]))\n";
    assert!(text.ends_with(expected), "{text}");
    assert!(rewritten(Format::Sgf, "(;GM[2]RE[Adjourned];B[c4])").contains("RE[Adjourned]"));
    // Edax has the first move in the root node, whose properties are still the game's.
    assert!(rewritten(Format::Sgf, "(;GM[2]RO[3]B[c4];)").contains("RO[3]\n;B[c4]"));
}

#[test]
fn ggf_keeps_its_ratings_clocks_evaluations_and_times() {
    let board = Position::START.to_string().replace('X', "*");
    let text = format!(
        "(;GM[Othello]PC[GGS]PB[a]PW[b]RE[?]TB[05:00/00:03/02:00]TW[10:00//00:30]RB[1700.5]TY[s8]BO[8 {board}]\
         B[D3/-1.50/2.25]W[C3//0.01]B[B3/4]W[B2]B[F5]W[A3]B[A1]W[C1]B[PA//0.5]W[E3];)\n"
    );
    assert_eq!(rewritten(Format::Ggf, &text), text);
    let pgn = write(Format::Pgn, &[only_game(&text)]).unwrap();
    assert!(String::from_utf8(pgn.bytes).unwrap().contains("[BlackElo \"1700.5\"]"));
    assert_eq!(
        pgn.warning.unwrap(),
        "A .pgn file cannot hold clocks and move times, or the tags of other formats. A .reversi file can."
    );
}

#[test]
fn a_tag_cannot_become_a_move_or_a_start() {
    use crate::game::{Dialect, Tag};
    let mut game = Game::of(oracle::squares("c4e3"));
    for dialect in [Dialect::Ggf, Dialect::Sgf, Dialect::Pgn] {
        for (name, value) in [
            ("B", "a1"),
            ("FEN", "8"),
            ("AB", "aa"),
            ("Size", "6"),
            ("TY", "6"),
            ("X]B[", "a1"),
            ("ZZ", "]B[a1]\"]\n1. a1"),
            ("glyph", "a1"),
            ("evaluation", "]B[a1"),
        ] {
            for node in game.nodes() {
                game.add_tag(node, Tag { dialect, name: name.to_owned(), value: value.to_owned() });
            }
        }
    }
    for format in [Format::Ggf, Format::Sgf, Format::Pgn] {
        let written = write(format, std::slice::from_ref(&game)).unwrap();
        assert_eq!(transcripts(&written.bytes), ["c4e3"], "{format:?}");
        assert!(written.warning.unwrap().contains("tags"));
    }
}

#[test]
fn every_spelling_of_an_sgf_result_is_read() {
    for (value, result) in [
        ("1-0", "Black wins"),
        (" 0 - 1 ", "White wins"),
        ("1/2-1/2", "Draw"),
        ("½-½", "Draw"),
        ("Draw", "Draw"),
        ("20-44", "White wins by 24"),
        ("b+12", "Black wins by 12"),
        ("W+Resign", "White wins by resignation"),
        ("White wins on time", "White wins on time"),
        ("Black+", "Black wins"),
    ] {
        assert_eq!(
            only_game(format!("(;GM[2]RE[{value}];B[c4])")).stated_result().unwrap().to_string(),
            result
        );
    }
    assert_eq!(only_game("(;GM[2]RE[Black resigned];B[c4])").stated_result(), None);
}

#[test]
fn a_winner_that_contradicts_the_board_is_kept_and_flagged() {
    let moves = |before: &str| {
        let sided = oracle::squares(WIPE_OUT).into_iter().zip(["B", "W"].into_iter().cycle());
        sided.map(|(square, side)| format!("{before}{side}[{square}]")).collect::<String>()
    };
    for (text, is_flagged) in [
        (format!("(;GM[2]RE[0-1]{})", moves(";")), true),
        (format!("(;GM[2]RE[W+2]{})", moves(";")), true),
        (format!("[Result \"0-1\"]\n{WIPE_OUT}"), true),
        (format!("result,moves\nWhite,{WIPE_OUT}"), true),
        (format!("(;GM[Othello]RE[-2]{};)", moves("")), true),
        (format!("(;GM[Othello]RE[-2:t]{};)", moves("")), false),
        (format!("(;GM[Othello]KM[66]RE[-2]{};)", moves("")), false),
    ] {
        let game = only_game(&text);
        assert_eq!(game.recorded_result().unwrap().winner, Some(Color::White), "{text}");
        assert_eq!(game.contradiction().is_some(), is_flagged, "{text}");
    }
    let agreeing = only_game(format!("(;GM[2]RE[1-0]{})", moves(";")));
    assert_eq!((agreeing.contradiction(), agreeing.recorded_result().unwrap().margin), (None, Some(64.0)));
}
