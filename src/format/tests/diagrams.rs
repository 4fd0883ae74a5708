//! Boards that are drawn, and numbered diagrams.

use super::*;

/// Eight lines, each made from a row's number and its cells.
fn drawn(cell: impl Fn(Square) -> String, row: impl Fn(u8, Vec<String>) -> String) -> String {
    let cells = |number: u8| Square::all().filter(|square| square.row() + 1 == number).map(&cell).collect();
    (1..=8).map(|number| row(number, cells(number)) + "\n").collect()
}

fn discs(position: Position, signs: [&'static str; 3]) -> impl Fn(Square) -> String {
    move |square| {
        position.disc_at(square).map_or(signs[2], |side| signs[usize::from(side == Color::White)]).to_owned()
    }
}

/// Every way of drawing a position that the tests know.
pub(super) fn drawings(position: Position) -> Vec<String> {
    let side = position.side_to_move();
    let sign = ByColor { black: '*', white: 'O' }[side];
    let (ours, letters) = (position.diagram(), "  A B C D E F G H");
    let with_moves = |square| {
        if position.legal_moves().contains(square) {
            ".".to_owned()
        } else {
            discs(position, ["*", "O", "-"])(square)
        }
    };
    let edax = |margin: &dyn Fn(u8) -> String| {
        drawn(with_moves, |number, cells| format!("{number} {} {number}{}", cells.join(" "), margin(number)))
    };
    let rows = |signs, row: &dyn Fn(u8, Vec<String>) -> String| drawn(discs(position, signs), row);
    let rule = "  +---+---+---+---+---+---+---+---+";
    let ggs = rows(["*", "O", "-"], &|_, cells| cells.concat());
    vec![
        format!("{ours}\n{side} to move"),
        format!("{ours}\n\n{} to play and win.", side.to_string().to_uppercase()),
        format!("{ours}\n{sign}"),
        format!("{ours}\nIt is {side}'s move."),
        format!("Problem 3: {side} to move\nFind the best line\n\n{ours}"),
        format!("  Black 20, White 24. {side} to move.\n{ours}"),
        format!("= Next move: {side}\n{}", ours.replace('-', ".")),
        format!(
            "{letters}\n{}{letters}\n",
            edax(&|number| match number {
                2 => format!(" {sign} to move"),
                4 | 5 => " O: discs = 20    moves =  7".to_owned(),
                _ => String::new(),
            })
        ),
        format!(
            "{letters}            BLACK            A  B  C  D  E  F  G  H\n{}",
            edax(&|number| {
                let state = if number == 5 {
                    format!("{side}'s turn ({sign})")
                } else {
                    "20 discs 7 moves".to_owned()
                };
                format!("    {state}    {number} |  |  |  |()|##|  |  |  | {number}")
            })
        ),
        format!(
            "{}{letters}\n{side} to move",
            rows(["*", "O", "-"], &|number, cells| format!(" {number} {} {number}", cells.join(" ")))
        ),
        format!(
            "{rule}\n{}Turn: {side}",
            rows(["X", "O", " "], &|number, cells| format!("{number} | {} |\n{rule}", cells.join(" | ")))
        ),
        format!(
            "{}{side} to move",
            rows(["x", "o", "."], &|number, cells| format!("{number}|{}|", cells.concat()))
        ),
        format!(
            "{}{}番",
            rows(["●", "○", "・"], &|number, cells| format!("{number}{}", cells.concat())),
            ByColor { black: "黒", white: "白" }[side]
        ),
        format!("{side} to move\n{}", rows(["⚫", "⚪", "🟩"], &|_, cells| cells.concat())),
        format!("{side} to move\n{letters}\n{}", rows(["X", "O", "-"], &|_, cells| cells.join(" "))),
        format!("{side} to move\n{}", ours.lines().rev().collect::<Vec<_>>().join("\n")),
        format!(
            "{side} to move\n  h g f e d c b a\n{}",
            rows(["X", "O", "-"], &|number, cells| format!(
                "{number} {}",
                cells.into_iter().rev().collect::<Vec<_>>().join(" ")
            ))
        ),
        format!("[8 {}{sign}]", ggs.replace('\n', " ")),
        format!("BO[8 {} {sign}]", ggs.replace('\n', "")),
        format!("The position [8\n{ggs}{sign}]"),
        format!("8 {}{sign}", ggs.replace('\n', " ")),
        format!("  Start: {position}"),
    ]
}

fn starts(text: &str) -> Vec<Result<Position, String>> {
    games_in(text).into_iter().map(|game| game.map(|game| game.start())).collect()
}

#[test]
fn every_drawing_of_a_board_is_that_board() {
    for seed in 0..30 {
        let position = oracle::random_position(seed, 10 + seed as usize * 3 / 2);
        for text in drawings(position) {
            assert_eq!((starts(&text), unread_in(&text)), (vec![Ok(position)], vec![]), "\n{text}");
        }
    }
}

#[test]
fn each_of_several_boards_has_its_own_caption() {
    let [first, second] =
        [Color::White, Color::Black].map(|side| oracle::random_position(1, 30).with_side(side));
    let second = second.transformed(crate::board::Symmetry::MIRROR_COLUMNS);
    for (one, other) in drawings(first).into_iter().zip(drawings(second)) {
        assert_eq!(starts(&format!("{one}\n\n{other}")), [Ok(first), Ok(second)], "\n{one}");
    }
}

#[test]
fn a_diagram_of_where_a_game_stands_is_part_of_that_game() {
    let shown = format!("c4e3f6\n{}\ne6f5", oracle::after("c4e3f6").diagram());
    assert_eq!(transcripts(shown), ["c4e3f6e6f5"]);
    let game = only_game(format!("{}\nWhite to move\n\ne6 f5", oracle::after("c4e3f6").diagram()));
    assert_eq!((game.start(), game.transcript().as_str()), (oracle::after("c4e3f6"), "e6f5"));
}

#[test]
fn a_diagram_with_a_slip_or_without_a_side_is_refused() {
    let diagram = oracle::after("c4e3f6").diagram();
    for (text, cause) in [
        (diagram.clone(), "game 1 (line 2): the diagram does not say whose move it is"),
        (diagram.replace("7 - -", "7 -") + "\nWhite to move", "row 7 of the diagram"),
        (diagram.replace("2 - -", "2 - - -") + "\nWhite to move", "row 2 of the diagram"),
        (diagram.replace("1 - -", "1 - Z") + "\nWhite to move", "row 1 of the diagram"),
        ("[4 ---- -O*- -*O- ---- *]".to_owned(), "board size 4"),
    ] {
        assert!(transcripts(&text)[0].contains(cause), "{text}: {:?}", transcripts(&text));
    }
    assert_eq!(starts(&oracle::after(WIPE_OUT).diagram())[0].clone().unwrap().counts().black, 13);
}

/// A game as a paper record, in every style that the tests know.
pub(super) fn numbered_diagrams(moves: &[Square]) -> Vec<String> {
    let cell = |signs: [&'static str; 3], zeros: usize| {
        move |square| match moves.iter().position(|&played| played == square) {
            Some(index) => format!("{:0zeros$}", index + 1),
            None => discs(Position::START, signs)(square),
        }
    };
    let padded = |cells: Vec<String>, between| {
        cells.iter().map(|cell| format!("{cell:>2}")).collect::<Vec<_>>().join(between)
    };
    let rule = "  +--+--+--+--+--+--+--+--+";
    vec![
        drawn(cell(["##", "()", ".."], 2), |_, cells| cells.join(" ")),
        drawn(cell(["X", "O", "-"], 1), |_, cells| padded(cells, " ")),
        drawn(cell(["<>", "[]", "--"], 2), |_, cells| cells.join(" ")),
        drawn(cell(["0", "0", "0"], 1), |_, cells| padded(cells, "  ")),
        drawn(cell(["", "", "."], 1), |_, cells| padded(cells, " ")),
        drawn(cell(["○", "●", ""], 1), |_, cells| cells.join("\t")),
        drawn(cell(["", "", ""], 1), |_, cells| cells.join(",")),
        "   a  b  c  d  e  f  g  h\n".to_owned()
            + &drawn(cell(["●", "○", "."], 1), |number, cells| {
                format!("{number} {}", padded(cells, " "))
            }),
        drawn(cell(["##", "()", ""], 1), |number, cells| {
            format!("{number} |{}| {number}", padded(cells, "|"))
        }),
        drawn(cell(["##", "()", ""], 1), |number, cells| {
            format!("{rule}\n{number} |{}|", padded(cells, "|"))
        }) + rule,
    ]
}

#[test]
fn a_numbered_diagram_is_its_game() {
    for seed in 0..24 {
        let moves: Vec<_> =
            oracle::random_moves(seed).into_iter().take([60, 60, 33, 4][seed as usize % 4]).collect();
        let expected = Game::of(moves.iter().copied()).transcript();
        for diagram in numbered_diagrams(&moves) {
            let text = format!("Black: Ann\nWhite: Bo\n{diagram}\n\n{diagram}");
            assert_eq!(transcripts(&text), [expected.as_str(); 2], "\n{text}");
            assert_eq!(facts(games_in(text)[0].as_ref().unwrap())[..2], ["Ann", "Bo"]);
        }
    }
}

#[test]
fn a_numbered_diagram_may_take_up_a_game_half_way() {
    let moves = oracle::random_moves(5);
    let start = Game::of(moves[..41].iter().copied()).position();
    let cell = |square| match moves.iter().position(|&played| played == square) {
        Some(index) if index >= 41 => (index + 1).to_string(),
        _ => discs(start, ["##", "()", ".."])(square),
    };
    let game = only_game(drawn(cell, |_, cells| cells.join(" ")));
    assert_eq!((game.start(), game.moves().collect::<Vec<_>>()), (start, moves[41..].to_vec()));
}

#[test]
fn a_wrong_number_is_named() {
    let diagram = numbered_diagrams(&oracle::random_moves(1)).remove(0);
    assert!(transcripts(diagram.replace("17", "18"))[0].ends_with("the diagram has move 18 twice"));
    assert!(transcripts(format!("c4e3f6\n\n{}", &diagram[3..]))[1].starts_with("game 2 (line 3): row 1 of"));
    assert!(transcripts(diagram.replace("17", ".."))[0].ends_with("the diagram has no move 17"));
    assert!(
        transcripts(diagram.replace("01", "x").replace("60", "01").replace('x', "60"))[0]
            .contains("is illegal")
    );
}
