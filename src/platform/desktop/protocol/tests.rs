use std::io::{BufRead, BufReader, Cursor, Write};

use rand::prelude::*;

use super::{gtp, nboard};
use crate::board::{Position, oracle};
use crate::format::ggf;
use crate::format::tests::mutate;
use crate::game::Game;
use crate::player::Player;

/// After these Black must pass.
const TO_A_PASS: &str = "d3c3b3b2f5a3a1c1";

fn player(spec: &str) -> Player {
    Player::new(&spec.parse().unwrap(), 1).unwrap()
}

/// Each reply, without the empty line that ends it.
fn gtp_replies(input: impl Into<Vec<u8>>) -> Vec<String> {
    let mut output = Vec::new();
    gtp::serve(player("easy"), 1, Cursor::new(input.into()), &mut output).unwrap();
    String::from_utf8(output)
        .unwrap()
        .split_terminator("\n\n")
        .map(|reply| reply.trim_end().to_owned())
        .collect()
}

fn nboard_lines(spec: &str, input: impl Into<Vec<u8>>) -> Vec<String> {
    let mut output = Vec::new();
    nboard::serve(player(spec), 1, Cursor::new(input.into()), &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

fn plays(moves: &str) -> String {
    let game = Game::of(oracle::squares(moves));
    game.line()
        .filter_map(|node| game.placement(node))
        .map(|(before, square)| format!("play {} {square}\n", before.side_to_move()))
        .collect()
}

#[test]
fn gtp_answers_quarry_s_greeting_and_refuses_bad_lines() {
    let dialogue = [
        ("7 protocol_version", "=7 2"),
        ("list_games # a comment", "= Othello"),
        ("set_game Othello", "="),
        ("set_game Go", "? unsupported game"),
        ("boardsize 10", "? unacceptable size"),
        ("boardsize 8", "="),
        ("time_settings 300 30 5", "="),
        ("time_left b 10 0", "="),
        ("known_command genmove", "= true"),
        ("3 dance", "?3 unknown command"),
        ("play black", "? syntax error"),
        ("play b z9", "? syntax error"),
        ("play b a1", "? illegal move"),
        ("play w f5", "? illegal move"),
        ("play b pass", "? illegal move"),
        ("undo", "? cannot undo"),
        ("genmove w", "? wrong color"),
        ("final_score", "? cannot score"),
        ("play\tB\tF5\r", "="),
        ("quit", "="),
    ];
    let input = dialogue.map(|(command, _)| command).join("\n\n") + "\nname\n";
    assert_eq!(gtp_replies(input), dialogue.map(|(_, reply)| reply));
}

#[test]
fn gtp_takes_a_pass_written_asked_for_or_left_out() {
    for (pass, replies) in
        [("play b pass\n", &["=", "="][..]), ("genmove b\n", &["= pass", "="]), ("", &["="])]
    {
        assert_eq!(gtp_replies(format!("{}{pass}play w e3\n", plays(TO_A_PASS)))[8..], *replies);
    }
    assert_eq!(
        gtp_replies(plays("d3c3b3d2e1d6d7e3f4") + "final_score\ngenmove w\nundo\nundo\nfinal_score")[9..],
        ["= B+64", "= pass", "=", "=", "? cannot score"]
    );
}

#[test]
fn gtp_undo_takes_back_exactly_what_was_played() {
    let board = |input: String| gtp_replies(input + "showboard").pop().unwrap();
    let (at_the_pass, before) = (board(plays(TO_A_PASS)), board(plays(&TO_A_PASS[..14])));
    for (commands, expected) in [
        ("play b pass\nundo\n", &at_the_pass),
        ("genmove b\nundo\n", &at_the_pass),
        ("play b pass\nplay w e3\nundo\nundo\n", &at_the_pass),
        ("play b pass\nundo\nundo\n", &before),
        ("play w e3\nundo\nundo\n", &before),
        ("reg_genmove b\nplay w pass\nundo\n", &before),
    ] {
        assert_eq!(board(plays(TO_A_PASS) + commands), *expected, "{commands}");
    }
    assert_eq!(gtp_replies("play b c4\nclear_board\nundo")[2], "? cannot undo");
}

#[test]
fn nboard_analyze_scores_every_ply_for_black() {
    let has_pass = |game: &Game| game.line().any(|node| game.passer(node).is_some());
    let ending = |seed| {
        let (moves, mut game) = (oracle::random_moves(seed), Game::default());
        for (number, &square) in moves.iter().enumerate() {
            if number == 51 {
                game = Game::new(game.position());
            }
            game.play(square).unwrap();
        }
        game
    };
    let game = (0..).map(ending).find(|game| game.start() != Position::START && has_pass(game)).unwrap();
    let mut expected = Vec::new();
    for node in game.line() {
        let position = game.position_at(node);
        let score = oracle::solve(position.board()) * position.side_to_move().sign();
        for _ in 0..=usize::from(game.passer(node).is_some()) {
            expected.push(format!("analysis {} {score}.00", expected.len()));
        }
    }
    let mut lines = nboard_lines("master", format!("set game {}\nanalyze\n", ggf::write(&game)));
    lines.retain(|line| !line.starts_with("status"));
    lines.reverse();
    assert_eq!(lines, expected);
    // Moves that came one by one are part of the game too.
    assert!(nboard_lines("easy", "move C4\nmove E3\nanalyze\n")[1].starts_with("analysis 2 "));
}

#[test]
fn nboard_go_chooses_without_playing_and_passes_when_it_must() {
    let game = ggf::write(&Game::of(oracle::squares(TO_A_PASS)));
    let input = format!(
        "nboard 2\nset game {}\nping 1\ngo\nmove PA/0,00/0,1\ngo\ngo\nnonsense\nlearn\n",
        game.replace("B[PA]", "")
    );
    let lines: Vec<_> = nboard_lines("easy,vary=off", input)
        .into_iter()
        .filter(|line| !line.starts_with("nodestats"))
        .collect();
    assert_eq!(
        [&lines[0], &lines[1], &lines[2], &lines[5]],
        ["set myname Reversi-easy", "pong 1", "=== PA", "learned"]
    );
    assert_eq!(lines[3][..6], lines[4][..6]);
    assert!(oracle::after(TO_A_PASS).settled().legal_moves().contains(oracle::square(&lines[3][4..6])));
}

#[test]
fn nboard_hints_are_exact_near_the_end_and_a_bad_game_gets_no_move() {
    let game = Game::of(oracle::random_moves(3).into_iter().take(53));
    let lines = nboard_lines(
        "master",
        format!("set game {}\nhint 64\nset game (;GM[Othello]B[a1];)\ngo\n", ggf::write(&game)),
    );
    let exact: Vec<Vec<_>> =
        lines.iter().filter(|line| line.ends_with(" 100%")).map(|line| line.split(' ').collect()).collect();
    assert_eq!(exact.len(), game.position().legal_moves().len());
    for words in exact {
        assert_eq!(
            words[2].parse(),
            Ok(f64::from(-oracle::solve(
                game.position().play(oracle::square(&words[1][..2])).unwrap().board()
            )))
        );
    }
    assert!(
        lines[lines.len() - 2].contains("a1 flips nothing")
            && lines[lines.len() - 1].starts_with("status there is no position")
    );
}

/// Depth 60 from the start would never finish.
#[test]
fn a_ping_ends_a_search_that_is_running() {
    let ((input, mut commands), (replies, output)) = (std::io::pipe().unwrap(), std::io::pipe().unwrap());
    let engine = std::thread::spawn(move || nboard::serve(player("master,depth=60"), 1, input, output));
    let mut replies = BufReader::new(replies).lines().map(Result::unwrap);
    writeln!(commands, "hint 1").unwrap();
    assert!(replies.any(|line| line.starts_with("search")));
    writeln!(commands, "ping 2").unwrap();
    assert!(replies.any(|line| line == "pong 2"));
    writeln!(commands, "go").unwrap();
    drop(commands);
    let reply = replies.last().unwrap();
    assert!(Position::START.legal_moves().contains(oracle::square(&reply[4..6])), "{reply}");
    engine.join().unwrap().unwrap();
}

#[test]
fn damaged_dialogues_leave_both_engines_answering() {
    let gtp = format!(
        "boardsize 8\ntime_settings 1 1 1\n{}time_left w 1 1\ngenmove w\n9 genmove b\nundo\nshowboard\nkomi 0\n",
        plays(TO_A_PASS)
    );
    let game = ggf::write(&Game::of(oracle::squares(TO_A_PASS))).replace("TI[24:00:00]", "TI[5:00/2/1]");
    let nboard = format!(
        "nboard 2\nset depth 2\nset game {game}\nhint 2\nmove E3/1.0/2.5\ngo\nanalyze\nset contempt 0\n"
    );
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..1500 {
        let replies = gtp_replies([mutate(gtp.as_bytes(), &mut rng), b"\n5 name\n".to_vec()].concat());
        assert!(
            replies.iter().all(|reply| reply.starts_with(['=', '?']))
                && replies.last().unwrap() == "=5 Reversi"
        );
        assert_eq!(
            nboard_lines("easy", [mutate(nboard.as_bytes(), &mut rng), b"\nping 5\n".to_vec()].concat())
                .last()
                .unwrap(),
            "pong 5"
        );
    }
}
