//! The ways in which people and programs write the same game.

use super::*;
use crate::platform::game_files::read_games;

fn numbered(plies: &[String], between: &str) -> String {
    plies
        .chunks(2)
        .zip(1..)
        .map(|(pair, number)| format!("{number}. {}", pair.join(" ")))
        .collect::<Vec<_>>()
        .join(between)
}

fn wrapped(text: &str, width: usize) -> String {
    text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join("\n")
}

#[test]
fn every_spelling_of_a_transcript_is_the_same_game() {
    let (plies, plain) = game_with_passes();
    let (spaced, pairs) = (plies.join(" "), numbered(&plies, " "));
    let full_width: String =
        plain.chars().filter_map(|letter| char::from_u32(letter as u32 + 0xfee0)).collect();
    let mut spellings = vec![
        plain.to_uppercase(),
        plies.join("-"),
        plies.join(", "),
        plies.join("\t"),
        plies.join("\n"),
        plies.join("\n\n"),
        plies.join("\r"),
        pairs.replace(' ', "\n"),
        pairs.replace(' ', ""),
        pairs.replace('.', ")"),
        pairs.replace("pass", "--") + " 47-17",
        numbered(&plies, "\r\n"),
        numbered(&plies, " # a comment on d3\n"),
        numbered(&plies, " (not c4 or d3) "),
        numbered(&plies, " {a comment\nover d3 c3 b3 two lines} "),
        numbered(&plies, " nice move\n"),
        plies.iter().zip(1..).map(|(ply, number)| format!("{number}. {ply}!?\n")).collect(),
        wrapped(&plain, 10).replace('\n', "/"),
        format!("・{plain}"),
        format!("\u{feff}{full_width}\u{3000}"),
        format!("棋譜は{}です", plies.concat().replace("pass", "パス")),
        format!("\"{plain}\""),
        format!("({plain})"),
        format!(
            "Game A1, 2024-01-02\nhttps://example.org/apps/a1b2\n\n{plain}\n\nPS: what about g7?\n-- \nSent from my S8"
        ),
        format!("My game: {plain} and I lost at b2"),
        format!("https://example.org/replay?moves={plain}&view=1"),
        format!("{}\nid,winner,moves\n1056798,-1,{plain}\n{}", "-".repeat(70), "*".repeat(64)),
        format!("{};{plain}", Position::START),
    ];
    spellings.push(format!(
        "Moves: {} thanks!",
        plies.chunks(2).map(|pair| pair.join(" ")).collect::<Vec<_>>().join("\n")
    ));
    spellings.extend(
        ["pa", "PS", "--", "@@@@", "PASS"]
            .into_iter()
            .flat_map(|pass| [spaced.replace("pass", pass), plies.concat().replace("pass", pass)]),
    );
    spellings.extend([8, 20, 33, 72, 79].map(|width| wrapped(&plain, width)));
    for text in spellings {
        assert_eq!(transcripts(&text), [plain.as_str()], "{text}");
    }
}

#[test]
fn any_encoding_gives_the_same_names() {
    let text = "[Black \"Zoé\"]\r\n[White \"Jürgen\"]\r\n1. f5 d6 *\r\n";
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
    let marked = format!("\u{feff}{text}");
    let latin1 = text.chars().map(|letter| letter as u8).collect();
    for bytes in [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        latin1,
    ] {
        let game = games_in(bytes).remove(0).unwrap();
        assert_eq!(
            (game.transcript().as_str(), game.info().names.black.as_str(), game.info().names.white.as_str()),
            ("f5d6", "Zoé", "Jürgen")
        );
    }
    let shift_jis = games_in(b"(;GM[2]CA[Shift_JIS]PB[\x8d\x95];B[f5])").remove(0).unwrap();
    assert_eq!(shift_jis.info().names.black, "黒");
}

#[test]
fn an_encoding_that_is_not_stated_is_guessed_and_the_guess_is_told() {
    for (encoding, names) in [
        (encoding_rs::SHIFT_JIS, ["山田 太郎", "佐藤 花子"]),
        (encoding_rs::EUC_JP, ["やまだ たろう", "さとう はなこ"]),
        (encoding_rs::WINDOWS_1251, ["Смирнова Ольга", "Кузнецов Иван"]),
        (encoding_rs::WINDOWS_1252, ["Stéphane Lefèvre", "Jürgen Müller"]),
    ] {
        let text = format!("black,white,moves\n{},f5d6\n", names.join(","));
        let document = read(&encoding.encode(&text).0).unwrap();
        assert_eq!(facts(&document.game(0).unwrap())[..2], names);
        assert!(document.has_guessed_encoding() && !read(text.as_bytes()).unwrap().has_guessed_encoding());
    }
}

#[test]
fn a_malformed_pgn_tag_costs_no_other_tag() {
    for (tag, name) in [
        (r#"[Black "Ann\"]"#, "Ann\\"),
        (r#"[Black "Ann "Ace" Lee"]"#, "Ann \"Ace\" Lee"),
        ("[Black Ann]", "Ann"),
        ("[Black 'Ann']", "Ann"),
        ("[Black \"Ann]", "Ann"),
        ("[Black \"Ann\"", "Ann"),
    ] {
        let game = only_game(format!("{tag}\n[White \"Bo\"]\n[Event \"Club\"]\n\n1. f5 d6 *\n"));
        assert_eq!((facts(&game), game.transcript().as_str()), ([name, "Bo", "Club", ""], "f5d6"), "{tag}");
    }
}

#[test]
fn a_date_is_written_as_its_format_allows_and_comes_back_as_it_was() {
    for (date, in_sgf, in_pgn) in [
        ("25/11/2023", "DT[2023-11-25]", "2023.11.25"),
        ("令和5年11月25日", "DT[2023-11-25]", "2023.11.25"),
        ("March 2024", "DT[2024-03]", "2024.03.??"),
        ("03/04/2024", "DT[2024]", "2024.??.??"),
        ("last spring", "", "????.??.??"),
    ] {
        let mut game = Game::of(oracle::squares("f5"));
        game.info_mut().date = date.to_owned();
        let [sgf, pgn] = [Format::Sgf, Format::Pgn].map(|format| written(format, &game));
        assert!(sgf.contains(in_sgf) && sgf.contains("DT[") != in_sgf.is_empty(), "{sgf}");
        assert!(pgn.contains(&format!("[Date \"{in_pgn}\"]")), "{pgn}");
        assert_eq!([sgf, pgn].map(|text| only_game(text).info().date.clone()), [date; 2]);
    }
    let changed_elsewhere = only_game("(;GM[2]DT[2020-01-02]OD[25/11/2023];B[f5])");
    assert_eq!(changed_elsewhere.info().date, "2020-01-02");
}

#[test]
fn the_mirrored_start_is_known_by_its_first_move() {
    let game = games_in("c5e6f3").remove(0).unwrap();
    assert_eq!(
        (game.transcript().as_str(), game.start().disc_at(oracle::square("d4"))),
        ("c5e6f3", Some(Color::Black))
    );
}

#[test]
fn lines_are_games_of_their_own_unless_they_continue_one() {
    let games: Vec<_> = (0..40)
        .map(|seed| {
            Game::of(oracle::random_moves(seed).into_iter().take([8, 60, 25, 60][seed as usize % 4]))
                .transcript()
        })
        .collect();
    assert_eq!(transcripts(games.join("\n")), games);
    assert_eq!(
        transcripts(games.iter().map(|game| wrapped(game, 40)).collect::<Vec<_>>().join("\n\n")),
        games
    );
    assert_eq!(
        transcripts("7,(1),f5d6c3\n8,#N/A,f5f6e6\nGame #9 f5f4e3\n# f5d6c5"),
        ["f5d6c3", "f5f6e6", "f5f4e3"]
    );
    assert_eq!(transcripts("f5d6\nf5f6\nf5f4"), ["f5d6", "f5f6", "f5f4"]);
}

#[test]
fn boards_are_read_in_each_program_s_cells_and_layout() {
    let position = oracle::random_position(1, 20).with_side(Color::White);
    let text = position.to_string();
    let rows = wrapped(&text[..64], 8);
    for spelling in [
        format!("{text}; G8:+18; H1:-2; --:-127;"),
        format!("% problems\n{text} % white wins"),
        text.replace(' ', ""),
        text.to_lowercase(),
        text.replace('X', "*").replace('-', "."),
        text.replace('X', "B").replace('O', "W"),
        text.replace('X', "0").replace('O', "1").replace('-', "."),
        format!("{} White to move", &text[..64]),
        format!("{rows} O"),
        format!("{rows}\nO\n"),
        format!("{} O", rows.replace('\n', " ")),
    ] {
        assert_eq!(
            games_in(&spelling).into_iter().map(|game| game.map(|game| game.start())).collect::<Vec<_>>(),
            [Ok(position)],
            "{spelling}"
        );
    }
    assert_eq!(
        read(format!("{text}; G8:+18; H1:-2; --:-127;").as_bytes())
            .unwrap()
            .answers(0)
            .iter()
            .map(|answer| answer.1)
            .collect::<Vec<_>>(),
        [18, -2]
    );
}

#[test]
fn each_program_s_dialect_is_the_same_game() {
    let (plies, plain) = game_with_passes();
    let each = |write: &dyn Fn(&str, &str) -> String| {
        plies
            .iter()
            .zip(["B", "W"].into_iter().cycle())
            .map(|(ply, side)| write(side, ply))
            .collect::<String>()
    };
    let letters = |ply: &str| format!("{}{}", &ply[..1], char::from(ply.as_bytes()[1] - b'1' + b'a'));
    let board = Position::START.to_string().replace('X', "*");
    for text in [
        format!(
            "1 (;GM[Othello]PB[patzer]PW[a[b]c]RB[1800]TI[05:00//02:00]TY[8b]BO[8 {board}]{};)",
            each(&|side, ply| format!("{side}[{ply}/-1.5/2.7]"))
        ),
        wrapped(
            &format!(
                "(;GM[othello]RE[-127.000]BO[8 {board}]{};)",
                each(&|side, ply| format!("{side}[{}]", ply[..2].to_uppercase()))
            ),
            77,
        ),
        format!(
            "(;FF[4]GM[2]SZ[8]AB[e4][d5]AW[d4][e5]PL[B]{})",
            each(&|side, ply| format!("{side}[{}];", &ply[..2]))
        ),
        format!(
            "A title\n(;GM[2]C[a (comment; with\\] signs]{})",
            each(&|side, ply| if ply == "pass" { ";".into() } else { format!(";{side}[{}]", letters(ply)) })
        ),
        format!("(;GM[2]{})", each(&|side, ply| format!(";{side}[{}]", ply.replace("pass", "")))),
        format!(
            "[White \"w\"]\n[Date \"0.0.0\"]\n[Date \"2020\"]\n{} {{wins 9-55}} 0-1\n\nSent from a1",
            numbered(&plies, " ")
        ),
        format!(
            "[Event \"?\"] [Result \"34-30\"]\n\n{} 34-30",
            numbered(&plies, "\n").replace("pass", "--").to_uppercase()
        ),
    ] {
        assert_eq!(transcripts(&text), [plain.as_str()], "{text}");
    }
}

#[test]
fn variations_and_set_up_rectangles_are_kept() {
    for text in [
        "(;GM[2];B[f5](;W[d6];B[c3])(;W[f6]C[why not]))",
        "[Event \"?\"]\n1. f5 d6 (1... f6 {why not}) 2. c3 *",
    ] {
        let game = games_in(text).remove(0).unwrap();
        assert_eq!((game.transcript().as_str(), game.nodes().len()), ("f5d6c3", 5));
        assert_eq!(
            game.comments()
                .iter()
                .map(|(&node, text)| (game.square(node), text.as_str()))
                .collect::<Vec<_>>(),
            [(Some(oracle::square("f6")), "why not")]
        );
    }
    let game = games_in("(;GM[2]AB[aa:bb];W[e3])").remove(0).unwrap();
    assert_eq!((game.start().counts(), game.transcript().as_str()), (ByColor { black: 6, white: 2 }, "e3"));
}

#[test]
fn a_stored_result_is_kept_apart_from_the_board() {
    let short = oracle::random_moves(1)[..44].to_vec();
    for (bytes, stated) in [
        (b"(;GM[Othello]RE[-64.000:r]B[f5];)".to_vec(), "White wins by resignation"),
        (b"(;GM[2]RE[B+T];B[f5])".to_vec(), "Black wins on time"),
        (b"[Result \"1-0\"]\n1. f5".to_vec(), "Black wins"),
        (wthor_file(&[short]), "Black wins by 16"),
    ] {
        let game = games_in(bytes).remove(0).unwrap();
        assert_eq!((game.result(), game.stated_result().unwrap().to_string().as_str()), (None, stated));
    }
}

#[test]
fn a_wthor_file_takes_its_names_from_the_tables_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let table = |width: usize, names: &[&[u8]]| {
        let header = [20, 26, 1, 31, 0, 0, 0, 0, names.len() as u8, 0, 0, 0, 0, 0, 0, 0];
        header
            .into_iter()
            .chain(names.iter().flat_map(|name| name.iter().copied().chain([0; 26]).take(width)))
            .collect::<Vec<_>>()
    };
    let moves = oracle::random_moves(2);
    std::fs::write(folder.path().join("games.WTB"), wthor_file(std::slice::from_ref(&moves))).unwrap();
    // The table is too old to know White.
    std::fs::write(folder.path().join("WTH.JOU"), table(20, &[b"???", b"First"])).unwrap();
    std::fs::write(folder.path().join("wthor.trn"), table(26, &[b"", b"\xc9t\xe9"])).unwrap();
    let game = read_games(&folder.path().join("games.WTB")).unwrap().game(0).unwrap();
    assert_eq!(game.moves().collect::<Vec<_>>(), moves);
    let info = game.info();
    assert_eq!([&info.names.black, &info.names.white, &info.event, &info.date], ["First", "", "Été", "2025"]);
    assert!(read_games(&folder.path().join("WTH.JOU")).unwrap_err().to_string().contains("name table"));
}
