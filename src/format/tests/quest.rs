//! Othello Quest's JSON.

use std::time::Duration;

use serde_json::{Value, json};

use super::*;

pub(super) fn quest_game<S: AsRef<str>>(plies: &[S]) -> Value {
    let moves: Vec<_> =
        plies.iter().map(|ply| json!({ "t": 1500, "m": ply.as_ref().replace("pass", "-") })).collect();
    json!({
        "created": "2026-03-04T05:06:07.000Z",
        "position": { "size": 8, "startPos": "", "moves": moves },
        "players": [{ "id": "zoe", "name": "Zoé \"}{", "oldR": 1712.5 }, { "id": "c4e3f6" }],
        "gtype": "reversi",
    })
}

#[test]
fn a_game_has_its_moves_players_date_and_times() {
    let (plies, plain) = game_with_passes();
    let mut object = quest_game(&plies);
    object["position"]["moves"].as_array_mut().unwrap().push(json!({ "s": "LOSE:RESIGN" }));
    let game = only_game(object.to_string());
    assert_eq!(
        (game.transcript(), facts(&game)),
        (plain, ["Zoé \"}{", "c4e3f6", "", "2026-03-04T05:06:07.000Z"])
    );
    assert_eq!(game.turn(game.end()).unwrap().time, Some(Duration::from_millis(1500)));
    let pgn = written(Format::Pgn, &game);
    assert!(pgn.contains("[BlackElo \"1712.5\"]") && pgn.contains("[QuestStatus \"LOSE:RESIGN\"]"), "{pgn}");
}

#[test]
fn games_are_found_in_lists_lines_and_wrappers() {
    let [first, second] = [["C4", "e3"], ["d3", "c5"]].map(|plies| quest_game(&plies));
    for text in [
        json!([first, second]).to_string(),
        format!("{:#}", json!({ "games": [first, second] })),
        format!("{first}\n{second}\n"),
        format!("```json\n5:::{}\n{second}\n```", json!({ "name": "x", "args": [first] })),
    ] {
        assert_eq!(
            (transcripts(&text), unread_in(&text)),
            (vec!["c4e3".to_owned(), "d3c5".to_owned()], vec![]),
            "{text}"
        );
    }
    // Any other JSON is free text.
    assert_eq!(transcripts(json!({ "position": 3, "moves": "c4e3f6" }).to_string()), ["c4e3f6"]);
}

#[test]
fn a_resignation_or_a_time_out_is_that_of_the_side_to_move() {
    for (plies, last, expected) in [
        (
            &["c4", "e3"][..],
            json!({ "s": "LOSE:RESIGN" }),
            Some(GameResult::won_by(Color::White, Ending::Resignation)),
        ),
        (
            &["c4"],
            json!({ "t": 9, "s": "LOSE:TIMEUP" }),
            Some(GameResult::won_by(Color::Black, Ending::Time)),
        ),
        (&["c4"], json!({ "s": "WIN:RESIGN" }), Some(GameResult::won_by(Color::White, Ending::Resignation))),
        (&["c4"], json!({ "t": 9 }), None),
    ] {
        let mut object = quest_game(plies);
        object["position"]["moves"].as_array_mut().unwrap().push(last);
        let game = only_game(object.to_string());
        assert_eq!((game.transcript(), game.recorded_result()), (plies.concat(), expected));
    }
}

#[test]
fn a_dealt_start_is_kept_as_given_moves() {
    let mut object = quest_game(&["f6"]);
    object["position"]["startPos"] = json!("c4e3");
    let game = only_game(object.to_string());
    assert_eq!((game.transcript().as_str(), game.conditions().given_moves), ("c4e3f6", 2));
}

#[test]
fn a_bad_game_is_refused_with_its_line_and_leaves_the_others() {
    let good = quest_game(&["c4", "e3"]).to_string();
    for (bad, cause) in [
        (good.replace("\"e3\"", "\"a1\""), "move 2 (a1) is illegal"),
        (good.replace("\"e3\"", "\"j9\""), "move 2, \"j9\""),
        (good.replace("\"m\":\"c4\"", "\"square\":\"c4\""), "move 1, \"\""),
        (good.replace("\"size\":8", "\"size\":6"), "board size 6"),
        (good.replace("reversi", "shogi"), "a game of shogi"),
        (good.replace("\"position\"", "\"summary\""), "missing field `position`"),
        (good[..good.find("e3").unwrap()].to_owned(), "JSON"),
    ] {
        let results = transcripts(format!("{good}\n{bad}\n{good}"));
        assert!(results.len() == 3 && results[0] == "c4e3" && results[2] == "c4e3", "{results:?}");
        assert!(results[1].starts_with("game 2 (line 2)") && results[1].contains(cause), "{results:?}");
    }
}
