//! Each writer's output reads back as what went in.

use super::*;

/// Every line of a tree, whatever the order of its branches.
fn lines(game: &Game) -> std::collections::BTreeSet<Vec<Square>> {
    game.nodes().map(|node| game.ancestry(node).filter_map(|node| game.square(node)).collect()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn games_survive_every_format(seeds in prop::collection::vec(any::<u64>(), 1..5)) {
        let games: Vec<_> = seeds.into_iter().map(random_tree).collect();
        for format in [Format::Transcript, Format::Ggf, Format::Sgf, Format::Pgn] {
            let written = write(format, &games).unwrap();
            let (text, again) = (String::from_utf8_lossy(&written.bytes), games_in(&written.bytes));
            prop_assert_eq!((again.len(), unread_in(&written.bytes)), (games.len(), vec![]), "{}", text);
            for (game, again) in games.iter().zip(again) {
                let again = again.map_err(|cause| TestCaseError::fail(format!("{cause}\n{text}")))?;
                prop_assert_eq!((again.start(), again.transcript()), (game.start(), game.transcript()), "{}", text);
                if format != Format::Transcript {
                    prop_assert_eq!(again.recorded_result(), game.recorded_result(), "{}", text);
                }
                if matches!(format, Format::Sgf | Format::Pgn) {
                    prop_assert_eq!(lines(&again), lines(game));
                } else if game.has_variations() {
                    prop_assert!(written.warning.as_ref().is_some_and(|warning| warning.contains("variations")));
                }
            }
        }
    }

    #[test]
    fn users_text_stays_text(name in r#"n([a-cé黒 \n\[\]()"\\;{}%]|B\[a1\]|\(;GM\[2\]|;\)|"\]){0,12}"#) {
        let mut game = Game::of(oracle::squares("f5d6"));
        (game.info_mut().names.black, game.info_mut().event) = (name.clone(), name.clone());
        game.add_comment(game.cursor(), &name);
        for (format, expected) in [(Format::Save, name.clone()), (Format::Sgf, name.clone()), (Format::Pgn, one_line(&name)), (Format::Ggf, ggf::clean(&name))] {
            let written = write(format, std::slice::from_ref(&game)).unwrap();
            let [Ok(again)] = &games_in(&written.bytes)[..] else { panic!("{}", String::from_utf8_lossy(&written.bytes)) };
            prop_assert_eq!((again.transcript(), &again.info().names.black, &again.info().event), (game.transcript(), &expected, &expected));
            prop_assert!(!matches!(format, Format::Save | Format::Sgf) || again.comments() == game.comments());
            prop_assert_eq!(written.warning.as_ref().is_some_and(|warning| warning.contains("in names")), expected != name);
            let trimmed = |game: &Game| game.comments().values().flat_map(|text| text.lines()).map(|line| line.trim().to_owned()).filter(|line| !line.is_empty()).collect::<Vec<_>>();
            prop_assert_eq!(trimmed(again) == trimmed(&game), format != Format::Ggf, "{}", String::from_utf8_lossy(&written.bytes));
        }
    }

    #[test]
    fn a_save_keeps_everything(seed in any::<u64>()) {
        let mut game = random_tree(seed);
        game.state_result(game.end(), GameResult::by_margin(-2.5, Ending::Time));
        let players = ByColor { black: "human".to_owned(), white: "hard,table=off".to_owned() };
        let document = read(&save::encode(&game, &players).unwrap()).unwrap();
        prop_assert_eq!((document.game(0).unwrap(), document.players()), (game, Some(&players)));
    }
}

#[test]
fn the_written_forms_are_those_that_strict_readers_accept() {
    let text = |format| {
        String::from_utf8(write(format, &[Game::of(oracle::squares("d3c3b3b2f5a3a1c1e3"))]).unwrap().bytes)
            .unwrap()
    };
    let board = Position::START.to_string().replace('X', "*");
    assert_eq!(
        text(Format::Ggf),
        format!(
            "(;GM[Othello]PC[]PB[]PW[]RE[?]TI[24:00:00]TY[8]BO[8 {board}]B[D3]W[C3]B[B3]W[B2]B[F5]W[A3]B[A1]W[C1]B[PA]W[E3];)\n"
        )
    );
    assert!(text(Format::Sgf).ends_with(";B[a1];W[c1];W[e3])\n"));
    assert!(
        text(Format::Pgn).ends_with("[Result \"*\"]\n\n1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. -- e3 *\n\n")
    );
    assert_eq!(text(Format::Transcript), "d3c3b3b2f5a3a1c1e3\n");
}

#[test]
fn a_board_without_discs_survives_but_a_ruler_is_not_one() {
    let ruler = "-".repeat(64);
    let cleared = Game::new(format!("{ruler} O").parse().unwrap());
    for format in Format::ALL {
        let written = write(format, std::slice::from_ref(&cleared)).unwrap();
        assert_eq!(read(&written.bytes).unwrap().game(0).unwrap().start(), cleared.start(), "{format:?}");
    }
    let games = games_in(format!("{ruler}\nBlack won this\nf5d6c3\n{ruler}\n").as_bytes());
    assert_eq!(games.into_iter().map(|game| game.unwrap().transcript()).collect::<Vec<_>>(), ["f5d6c3"]);
}
