//! Egaroucid's saved games, and any other JSON with games in it.

use serde_json::{Value, json};

use super::*;

pub(super) fn egaroucid_save(game: &Game) -> Value {
    let mut save = json!({ "date": "2026_03_10_18_30_00", "black_player": "Ann", "white_player": "Bo" });
    for position in game.line().map(|node| game.position_at(node)) {
        let (mover, discs) = (position.side_to_move(), 64 - position.empties());
        let [ours, theirs] = [mover, !mover].map(|side| position.discs(side).0.reverse_bits());
        let player = u8::from(mover == Color::White);
        save[discs.to_string()] = json!({ "board_player": ours, "board_opponent": theirs, "player": player });
    }
    save
}

#[test]
fn an_egaroucid_game_is_read_from_its_boards() {
    let (_, moves) = game_with_passes();
    let mut save = egaroucid_save(&only_game(&moves));
    let game = only_game(format!("{save:#}"));
    assert_eq!((game.transcript(), facts(&game)), (moves, ["Ann", "Bo", "", "2026_03_10_18_30_00"]));

    save["20"]["board_opponent"] = json!(0);
    assert!(games_in(save.to_string())[0].is_err());
}

#[test]
fn each_game_of_a_list_has_its_own_names() {
    let expected = [("c4e3f6", "Ann", "Bo"), ("d3c5f6", "Cy", "Di"), (WIPE_OUT, "Ed", "Flo")];
    let shapes: [fn(&str, &str, &str) -> Value; 5] = [
        |moves, black, white| json!({ "black": black, "white": white, "moves": moves }),
        |moves, black, white| json!({ "transcript": moves, "White": white, "Black": black }),
        |moves, black, white| json!({ "players": [{ "name": black }, { "name": white }], "moves": moves }),
        |moves, black, white| json!({ "moves": moves, "players": { "black": black, "white": white } }),
        |moves, black, white| {
            let moves: Vec<_> = oracle::squares(moves).iter().map(Square::to_string).collect();
            json!({ "black_name": black, "white_name": white, "black": 3, "moves": moves })
        },
    ];
    for shape in shapes {
        let games = expected.map(|(moves, black, white)| shape(moves, black, white));
        let lines = games.each_ref().map(Value::to_string).join("\n");
        for text in [json!(games).to_string(), format!("{:#}", json!({ "games": games })), lines] {
            let read: Vec<_> = games_in(&text).into_iter().map(Result::unwrap).collect();
            let found: Vec<_> = read.iter().map(|it| (it.transcript(), facts(it)[0], facts(it)[1])).collect();
            assert_eq!(
                found,
                expected.map(|(moves, black, white)| (moves.to_owned(), black, white)),
                "{text}"
            );
        }
    }
}
