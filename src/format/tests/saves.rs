use super::*;

const VERSION_1: &[u8] = include_bytes!("../../../tests/fixtures/version-1.reversi");

#[test]
fn a_version_1_save_opens_whole_and_is_written_back_byte_for_byte() {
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
    assert_eq!(save::encode(&game, document.players().unwrap()).unwrap(), VERSION_1);
}

#[test]
fn a_bad_save_says_which_way_it_is_bad() {
    let why = |bytes: &[u8]| read(bytes).unwrap_err().to_string();
    let changed = |at: usize, byte: u8| [&VERSION_1[..at], &[byte], &VERSION_1[at + 1..]].concat();
    assert!((1..VERSION_1.len()).all(|length| why(&VERSION_1[..length]).contains("truncated")));
    assert!((16..VERSION_1.len()).all(|at| why(&changed(at, VERSION_1[at] ^ 4)).contains("damaged")));
    assert!(why(&changed(8, 2)).contains("newer Reversi"));
    assert!(why(&[VERSION_1, &[0]].concat()).contains("extra bytes"));
    assert!(why(&[VERSION_1, &vec![0; save::MAX_BYTES]].concat()).contains("too large"));
    // The checksum is right, but the length of the list of moves is absurd.
    assert!(why(&save::FILE.seal(&[&VERSION_1[20..37], &[0xff; 8]].concat())).contains("damaged"));
}

#[test]
fn the_largest_legal_save_loads() {
    let mut game = Game::default();
    let mut parent = 0;
    'growing: loop {
        let node: NodeId = game.nodes().nth(parent).unwrap();
        for square in game.position_at(node).legal_moves() {
            if game.add(node, Step::Place(square)).is_err() {
                break 'growing;
            }
        }
        parent += 1;
    }
    assert_eq!(game.nodes().len(), MAX_NODES);
    game.nodes().for_each(|node| game.add_comment(node, "?"));
    let players = ByColor::default();
    let room = save::MAX_BYTES - save::encode(&game, &players).unwrap().len();
    game.info_mut().event = "e".repeat(room);
    assert!(read(&save::encode(&game, &players).unwrap()).unwrap().game(0).unwrap() == game);
    game.info_mut().event.push('e');
    assert_eq!(save::encode(&game, &players), Err(WriteError::TooLarge));
}
