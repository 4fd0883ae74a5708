//! CSV and TSV, as spreadsheets and people write them.

use super::*;

const GAMES: [&str; 3] = ["c4e3f6e6f5", "d3c5f6f5e6e3", "e6f4c3"];

/// A header, and a row for each game made from a pattern with `@` for the moves and `#` for its number.
fn table(header: &str, pattern: &str) -> String {
    let rows = GAMES
        .iter()
        .zip(1..)
        .map(|(moves, number)| pattern.replace('#', &number.to_string()).replace('@', moves));
    [header.to_owned()].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
}

#[test]
fn whatever_stands_beside_the_moves_each_row_is_its_game() {
    for (header, pattern) in [
        ("url,moves", "https://example.net/play/#,@"),
        ("", "https://example.net/play/#,@"),
        ("moves,url", "@,https://example.net/?game=@"),
        ("id,replay,game", "#,x,https://example.net/?game=@"),
        ("id,share,transcript", "G#,7# %,@"),
        ("", "R#,B1#,@,won"),
        ("board,Moves,best,worst", "a#,@,c6,b2"),
        ("best,moves", "d6,@"),
        ("best_moves,moves", "c6 d6,@"),
        ("moves,transcript", "6#,@"),
        ("joueur,déroulement,meilleur", "Zoé,@,d6"),
        ("Club games\n\nExported,2026-01-02\n\nwho,MOVES ", "Ann, @ "),
        ("sep=,\n,Players,,\nno,black,white,moves", "#,c4,e3,@"),
        ("note,moves", "\"one, \"\"two\"\"\nthree\",\"@\""),
        ("who, moves,", "Ann, \"@\",\n\n,,"),
        ("", "@,d6"),
        ("moves,how", "@ resigned,\"(;GM[2]) {\"\"moves\"\":[]}\""),
        ("対局,棋譜", "第#局,@"),
    ] {
        for separator in [",", ";", "\t"] {
            let text = table(header, pattern).replace(',', separator);
            assert_eq!(
                (transcripts(&text), unread_in(&text)),
                (GAMES.map(String::from).to_vec(), vec![]),
                "{text}"
            );
        }
    }
    assert_eq!(transcripts(table("| who | moves |\n|---|---|", "| R# | @ |")), GAMES);
    assert_eq!(transcripts("line,best\nf5,d6\nd3,c5"), ["f5", "d3"]);
    // Each row is a game even where it could be more of the one before.
    assert_eq!(transcripts("id,moves\n1,f5f6e6f4\n2,e3c5c4\n3,f5f6e6").len(), 3);
    assert_eq!(transcripts(table("who;moves", "Ash, Ann;@")), GAMES);
    assert_eq!(
        transcripts("id,moves\n1,\"1. c4 e3, 2. f6\"\n2,Ｄ３ｃ５\n3,e6\n4,"),
        ["c4e3f6", "d3c5", "e6"]
    );
    assert_eq!(
        transcripts([table("id,moves", "#,@"), table("id,moves", "#,@")].join("\n")),
        [GAMES, GAMES].concat()
    );
}

#[test]
fn names_event_date_and_result_come_from_their_columns() {
    for header in [
        "winner,Black,White,Event,Date,Moves,Black Elo",
        "Result,black_name,white_name,tournament,year,game_moves,black_rating",
        "result,Player (Black),Player (White),Competition,Date played,Transcript,BlackElo",
    ] {
        let game = only_game(format!("{header}\nBo,\"Ash, Ann\",Bo,Winter Cup,2021,c4e3f6,1800"));
        assert_eq!(facts(&game), ["Ash, Ann", "Bo", "Winter Cup", "2021"]);
        assert_eq!(game.stated_result().unwrap().to_string(), "White wins");
        assert!(written(Format::Pgn, &game).contains("[BlackElo \"1800\"]"));
    }
    // Which side `1` stands for is anyone's guess, and a bare winner says less than a finished board.
    assert_eq!(only_game("winner,moves\n1,c4e3f6").stated_result(), None);
    assert_eq!(
        only_game(format!("winner,moves\nblack,{WIPE_OUT}")).recorded_result().unwrap().margin,
        Some(64.0)
    );
}

#[test]
fn a_column_may_hold_the_start() {
    let start = oracle::random_position(3, 20);
    let first = start.legal_moves().next().unwrap();
    let games = games_in(format!("name,start,moves\nOne,{start},{first}\nTwo,{start},\nThree,,c4e3"));
    let read: Vec<_> = games.into_iter().flatten().map(|game| (game.start(), game.transcript())).collect();
    assert_eq!(
        read,
        [(start, first.to_string()), (start, String::new()), (Position::START, "c4e3".to_owned())]
    );
}

#[test]
fn a_row_that_is_not_read_is_reported_with_its_line() {
    for (row, report) in [
        ("Cy,c4e3a1", "game 2 (line 4): move 3 (a1) is illegal"),
        ("Cy,c4e3z9f6", "game 2 (line 4): move 3, \"z9\""),
        ("Cy,z9e3f6e6f5", "game 2 (line 4): move 1, \"z9\""),
        ("Doe, Cy,c4e3f6", "game 2 (line 4): the row has 3 cells where the table has 2"),
        ("Cy,c4e3,f6e6", "game 2 (line 4): the row has 3 cells"),
        ("Cy,forfeit", "line 4: \"Cy,forfeit\" was not read: the row has no moves"),
        ("c4e3f6e6", "line 4: \"c4e3f6e6\" was not read"),
        ("f5f6e6,c4e3f6", "line 4: \"f5f6e6\" was not read: it is not in the column"),
        ("\"Cy,c4e3f6\nDi\",c4c3", "line 4:"),
    ] {
        let text = format!("who,moves\nAnn,d3c5f6\n\n{row}\nBo,e6f4c3\n");
        let games = transcripts(&text);
        assert_eq!([&games[0], games.last().unwrap()], ["d3c5f6", "e6f4c3"]);
        let reports = [games, unread_in(&text)].concat();
        assert!(reports.iter().any(|said| said.contains(report)), "{row}: {reports:?}");
    }
}

#[test]
fn one_game_with_separators_in_it_is_no_table() {
    for text in [
        "c4,e3,f6,e6,f5,c5",
        "c4e3,f6e6,f5c5",
        "c4e3f6,\ne6f5c5",
        "no,moves\n1,c4 e3\n2,f6 e6\n3,f5 c5",
        "move;black;white\n1;c4;e3\n2;f6;e6\n3;f5;c5",
        "1.\tc4\te3\n2.\tf6\te6\n3.\tf5\tc5",
        "Ann against Bo, c4e3f6\ne6f5c5",
    ] {
        assert_eq!(transcripts(text), ["c4e3f6e6f5c5"], "{text}");
    }
}
