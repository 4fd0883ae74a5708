use std::time::Duration;

use super::*;
use crate::format::limits::MAX_SAVE_BYTES;
use crate::game::{
    Conditions, Dialect, GameId, Help, Identity, Origin, Outcome, Stake, Tag, TimeControl, Turn,
};

const VERSION_1: &[u8] = include_bytes!("../../../tests/fixtures/version-1.reversi");
const VERSION_2: &[u8] = include_bytes!("../../../tests/fixtures/version-2.reversi");

#[test]
fn a_version_1_save_opens_whole() {
    let document = read(VERSION_1).unwrap();
    let game = document.game(0).unwrap();
    assert_eq!(
        (game.transcript().as_str(), game.move_number(game.cursor()), game.nodes().len()),
        ("d3c3b3b2f5a3a1c1e3", 8, 13)
    );
    assert_eq!(
        document.players(),
        Some(&ByColor { black: "human".to_owned(), white: "hard,table=off".to_owned() })
    );
    assert_eq!(
        [&game.info().names.black, &game.info().event, &game.info().date],
        ["Zoé", "Club night", "2026-12-25"]
    );
    assert_eq!(game.stated_result().unwrap().to_string(), "White wins on time");
    assert_eq!(game.comments().values().collect::<Vec<_>>(), ["Too greedy"]);
    assert!(game.nodes().any(|node| game.step(node) == Some(Step::Resign(Color::White))));
    assert_eq!(*game.conditions(), Conditions::default());
    assert_eq!(read(&save::encode(&game, document.players().unwrap()).unwrap()).unwrap().game(0), Ok(game));
}

/// The fixture is that of version 1 with details added, packed from the table in docs/formats.md.
#[test]
fn a_version_2_save_opens_whole_and_is_written_back_byte_for_byte() {
    let seconds = Duration::from_secs_f64;
    let mut game = read(VERSION_1).unwrap().game(0).unwrap();
    let blitz = TimeControl { main: seconds(300.0), increment: seconds(2.0), grace: seconds(120.0) };
    *game.conditions_mut() = Conditions {
        stake: Some(Stake {
            side: Color::Black,
            opponent: "hard".to_owned(),
            opponent_rating: 2000,
            outcome: Some(Outcome::Draw),
        }),
        claimed_side: Some(Color::White),
        time_controls: ByColor { black: Some(blitz), white: None },
        thinking_time: seconds(4.5),
        given_moves: 2,
        help: [Help::Hint, Help::Swap].into(),
    };
    let [third, fourth] = [3, 4].map(|index| game.node(index).unwrap());
    let controllers = Some(ByColor { black: "human".into(), white: "easy".into() });
    game.record_turn(third, Turn { time: Some(seconds(1.25)), controllers });
    game.record_turn(fourth, Turn { time: Some(seconds(0.5)), controllers: None });
    game.add_tag(NodeId::ROOT, Tag { dialect: Dialect::Pgn, name: "BlackElo".into(), value: "1850".into() });
    game.add_tag(third, Tag { dialect: Dialect::Sgf, name: "TR".into(), value: "b2".into() });
    let (added, origin) = ("2026-12-25T20:00:00Z".parse().unwrap(), Origin::Collection("club.pgn".into()));
    game.set_identity(Identity { id: GameId(-2), added, origin });

    let document = read(VERSION_2).unwrap();
    assert_eq!(document.game(0).unwrap(), game);
    assert_eq!(save::encode(&game, document.players().unwrap()).unwrap(), VERSION_2);
}

#[test]
fn a_bad_save_says_which_way_it_is_bad() {
    let why = |bytes: &[u8]| read(bytes).unwrap_err().to_string();
    let changed = |at: usize, byte: u8| [&VERSION_1[..at], &[byte], &VERSION_1[at + 1..]].concat();
    assert!((1..VERSION_1.len()).all(|length| why(&VERSION_1[..length]).contains("truncated")));
    assert!((16..VERSION_1.len()).all(|at| why(&changed(at, VERSION_1[at] ^ 4)).contains("damaged")));
    assert!(why(&changed(8, 3)).contains("newer Reversi"));
    // The checksum does not cover the version, but neither payload passes for the other.
    assert!(why(&changed(8, 2)).contains("damaged"));
    assert!(why(&[&VERSION_2[..8], &[1], &VERSION_2[9..]].concat()).contains("damaged"));
    assert!(why(&[VERSION_1, &[0]].concat()).contains("extra bytes"));
    assert!(why(&[VERSION_1, &vec![0; MAX_SAVE_BYTES]].concat()).contains("too large"));
    // The checksum is right, but the length of the list of moves is absurd.
    assert!(why(&save::FILE.seal(&[&VERSION_1[20..37], &[0xff; 8]].concat())).contains("damaged"));
}

#[test]
fn the_largest_legal_save_loads() {
    let mut game = largest_game();
    assert_eq!(game.nodes().len(), MAX_MOVES + 1);
    game.nodes().for_each(|node| game.add_comment(node, "?"));
    let players = ByColor::default();
    let room = MAX_SAVE_BYTES - save::encode(&game, &players).unwrap().len();
    game.info_mut().event = "e".repeat(room);
    assert!(read(&save::encode(&game, &players).unwrap()).unwrap().game(0).unwrap() == game);
    game.info_mut().event.push('e');
    assert_eq!(save::encode(&game, &players), Err(WriteError::TooLarge));
}
