//! Japanese records, labelled lines, lists of openings, and the report of what was not read.

use super::*;

#[test]
fn moves_marked_in_japanese_are_the_same_game() {
    let (plies, plain) = game_with_passes();
    for (pattern, pass) in [
        ("@#→", "パス"),
        ("@#", "パス"),
        ("@ # ", "ﾊﾟｽ"),
        ("@：#\n", "パス"),
        ("@番#、", "ぱす"),
        ("%.@#　", "パス"),
        ("%手目 @ #\n", "パス"),
        ("@#\n", "（パス）"),
        ("@#", "はパス"),
    ] {
        let marked =
            plies.iter().zip(["黒", "白"].into_iter().cycle()).zip(1..).map(|((ply, side), number)| {
                pattern
                    .replace('@', side)
                    .replace('%', &number.to_string())
                    .replace('#', &ply.replace("pass", pass))
            });
        let text: String = marked.collect();
        assert_eq!((transcripts(&text), unread_in(&text)), (vec![plain.clone()], vec![]), "{text}");
    }
    assert_eq!(transcripts("c4e3f6\n白Ｅ６→黒Ｆ５\n黒の勝ち"), ["c4e3f6e6f5"]);
}

fn sensei(moves: &str, black: &str, white: &str, discs: u8) -> String {
    format!(
        "{moves}\nRound: 4\nBlack: {black}\nWhite: {white}\nTournament: Winter Cup\nYear: 2021\n\
         Black disks: {discs}\nWhite disks: {}\nNotes: e6 f5 c5 was next\n",
        64 - discs
    )
}

#[test]
fn othello_sensei_s_names_are_names() {
    for (black, white) in
        [("Ann Ash", "Bo"), ("Ann", "e6"), ("e6", "f5"), ("f5d6c3", "pass"), ("山田　太郎", "{x"), ("", "")]
    {
        let game = only_game(sensei("c4e3f6", black, white, 32));
        assert_eq!(
            (game.transcript().as_str(), facts(&game)),
            ("c4e3f6", [black, white, "Winter Cup", "2021"])
        );
        assert_eq!(
            (game.stated_result(), game.comments()[&NodeId::ROOT].as_str()),
            (None, "e6 f5 c5 was next")
        );
    }
    assert_eq!(
        only_game(sensei("c4e3f6", "", "", 40)).stated_result().unwrap().to_string(),
        "Black wins by 16"
    );
    assert_eq!(transcripts(sensei("c4e3f6", "", "", 32) + "e6 is a second line of notes"), ["c4e3f6"]);
    assert_eq!(facts(&only_game("c4e3f6\nWhite: e6\nBlack: f5\nYear: 2021")), ["f5", "e6", "", "2021"]);
    assert_eq!(transcripts("Black: c4\nWhite: e3\nBlack: f6\nYear: 2021"), ["c4e3f6"]);
    assert!(only_game(sensei(WIPE_OUT, "", "", 0)).contradiction().is_some());
}

#[test]
fn labelled_lines_go_with_the_game_that_they_stand_by() {
    for text in [
        sensei("c4e3f6", "Ann", "Bo", 32) + &sensei("d3c5", "Cy", "Di", 32),
        "c4e3f6\n\nblack: Ann\nwhite: Bo\n\nd3c5\n\nblack: Cy\nwhite: Di".to_owned(),
        "Black: Ann\nWhite: Bo\nc4e3f6\nBlack: Cy\nWhite: Di\nd3c5".to_owned(),
        "Black: Ann\nWhite: Bo\n\nMoves: c4e3f6\nResult: 40-24\n\nBlack : Cy\nWhite : Di\n\n1. d3 c5"
            .to_owned(),
        "Black: Ann, White: Bo\nc4e3f6\nWhite: Di  Black: Cy\nd3c5".to_owned(),
        "黒：Ann\n白：Bo\n黒：c4\n白：e3\n黒：f6\n\n黒：Cy\n白：Di\n黒：d3\n白：c5".to_owned(),
    ] {
        let games: Vec<_> = games_in(&text).into_iter().map(Result::unwrap).collect();
        let read: Vec<_> = games
            .iter()
            .map(|game| format!("{} {}", facts(game)[..2].join(" "), game.transcript()))
            .collect();
        assert_eq!(read, ["Ann Bo c4e3f6", "Cy Di d3c5"], "{text}");
    }
    assert_eq!(transcripts("Black: Ann, who played c4e3f6\nPlayed: e6 f5 c5"), ["c4e3f6e6f5c5"]);
    let game = only_game("Black: c4\nWhite: e3\nBlack: f6 (the usual)\nBlack: 5\nWhite: 2");
    assert_eq!((game.transcript().as_str(), facts(&game)), ("c4e3f6", [""; 4]));
}

#[test]
fn short_lines_in_a_list_of_openings_are_games() {
    let lines = ["c4e3", "c4e3f6e6f5", "c4c3", "c4c5", "c4e3f5"];
    for pattern in [
        "@  Some name",
        "@\tName",
        "@ Name, with d3",
        "Name: @",
        "Name,@",
        "R2 @",
        "Name R2 @",
        "@ (Name)",
        "@ = Name",
    ] {
        let text = lines.map(|moves| pattern.replace('@', moves)).join("\n");
        assert_eq!(transcripts(format!("5\n// A list\n\n{text}")), lines, "{text}");
    }
    assert!(transcripts("c4e3 First\nc4c3 Second\nc4a1 Third")[2].starts_with("game 3 (line 3): move 2"));
    assert_eq!(transcripts("c4 First\nc4e3 Second"), ["c4", "c4e3"]);
}

#[test]
fn with_no_other_game_those_in_links_and_sentences_are_read() {
    assert_eq!(
        transcripts("https://example.net/?m=c4e3f6\nhttps://example.net/?m=d3c5f6"),
        ["c4e3f6", "d3c5f6"]
    );
    assert_eq!(transcripts("Noir c4 Blanc e3\nNoir f6 Blanc e6"), ["c4e3f6e6"]);
}

#[test]
fn what_looks_like_a_game_and_is_not_read_is_reported_with_its_line() {
    let (pgn, sgf, ggf) =
        ("[Event \"?\"] 1. c4 e3 2. f6 *", "(;GM[2];B[c4];W[e3];B[f6])", "(;GM[Othello]B[c4]W[e3]B[f6];)");
    for (read, unread, is_loss) in [
        ("c4e3f6", "Blanc e6 Noir f5 Blanc c5", true),
        ("c4e3f6", "and then came e6", false),
        ("c4e3f6", "d3c5 Another", false),
        ("c4e3f6", "Also a1 b1 c1 d1", false),
        ("c4e3f6", "# d3c5f6f5", false),
        ("c4e3f6", "See https://example.net/?m=d3c5f6f5", false),
        ("c4e3f6", "Compare (d3c5f6f5)", false),
        (pgn, "d3c5f6f5", true),
        (pgn, "e6 f5 c5", true),
        (pgn, "(;GM[2];B[fe])", true),
        (pgn, "Next week: d3c5f6f5", false),
        (sgf, "d3c5f6f5", true),
        (sgf, ";W[e6];B[f5])", true),
        (sgf, "[Event \"?\"] 1. d3 c5 2. f6 *", true),
        (ggf, "(GM[Othello]B[d3//1.5];)", true),
        (ggf, &Position::START.to_string(), true),
    ] {
        let document = super::read(format!("{read}\n\n{unread}\n").as_bytes()).unwrap();
        let reports: Vec<_> =
            document.unread().iter().map(|unread| (unread.line, unread.is_loss())).collect();
        assert_eq!(reports, [(3, is_loss)], "{read} {unread}");
        assert_eq!((document.game_count(), document.game(0).unwrap().transcript().as_str()), (1, "c4e3f6"));
    }
    assert!(
        unread_in(format!("1. d3 c5 2. f6 *\n{pgn}"))[0]
            .starts_with("line 1: \"1. d3 c5 2. f6 *\" was not read")
    );
    assert_eq!(transcripts([sgf, ggf, sgf].join("\n")), ["c4e3f6"; 3]);
    assert!(transcripts("z9e3f6e6f5c5d6\nc4e3f6")[0].starts_with("game 1 (line 1): move 1, \"z9\""));
}

#[test]
fn remarks_and_repetitions_get_no_report() {
    for text in [
        "c4e3f6\nI lost the a1 corner",
        "https://example.net/?m=c4e3f6\nc4e3f6",
        "1. c4 e3\nNot f5 here\n2. f6",
    ] {
        assert_eq!((transcripts(text), unread_in(text)), (vec!["c4e3f6".to_owned()], vec![]), "{text}");
    }
}
