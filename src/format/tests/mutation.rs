//! Damaged input ends in an error or in a legal game, never in a panic or a hang.

use super::*;

const SPLINTERS: [&str; 24] = [
    "(",
    ")",
    "[",
    "]",
    ";",
    "(;",
    ";)",
    "\\",
    "\"",
    "{",
    "}",
    "\n",
    "--",
    "pa",
    "1.",
    "é",
    "黒",
    "\0",
    "AB[aa:hh]",
    "B[",
    "99999999999999999999",
    "-1",
    "NaN",
    " ",
];

/// A few random cuts, copies, changed bytes and pieces of syntax.
pub(crate) fn mutate(original: &[u8], rng: &mut StdRng) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..rng.random_range(1..5) {
        let from = rng.random_range(0..=bytes.len());
        let to = (from + rng.random_range(0..12)).min(bytes.len());
        match rng.random_range(0..6) {
            0 => bytes.truncate(from),
            1 => drop(bytes.drain(from..to)),
            2 => drop(bytes.splice(from..from, bytes[from..to].to_vec())),
            3 => bytes.iter_mut().skip(from).take(1).for_each(|byte| *byte = rng.random()),
            _ => drop(bytes.splice(from..from, SPLINTERS.choose(rng).unwrap().bytes())),
        }
    }
    bytes
}

#[test]
fn whatever_is_read_from_a_damaged_file_is_legal_and_can_be_written() {
    let mut rng = StdRng::seed_from_u64(1);
    let (mut accepted, mut refused) = (0, 0);
    for seed in 0..1500 {
        let games = [random_tree(seed), random_tree(seed + 1)];
        let text = |format| write(format, &games).unwrap().bytes;
        let mut files = [Format::Transcript, Format::Ggf, Format::Sgf, Format::Pgn]
            .map(|format| mutate(&text(format), &mut rng))
            .to_vec();
        files.push(mutate(&wthor_file(&[oracle::random_moves(seed)]), &mut rng));
        files.push(mutate(format!("{}; A1:+2; --:-127;", games[0].position()).as_bytes(), &mut rng));
        let (moves, pick) = (oracle::random_moves(seed), seed as usize);
        let [boards, numbered] =
            [diagrams::drawings(games[0].position()), diagrams::numbered_diagrams(&moves)];
        let transcript = Game::of(moves).transcript();
        for text in [
            &boards[pick % boards.len()],
            &numbered[pick % numbered.len()],
            &quest::quest_game(&["c4", "e3"]).to_string(),
            &json::egaroucid_save(&Game::of(oracle::squares("c4e3"))).to_string(),
            &format!(r#"[{{"black":"A","moves":"{transcript}"}},{{"moves":["c4","e3"]}}]"#),
            &format!("Title\nblack,result,moves,more\n\"A\",1-0,{transcript},x\nB,,c4e3,"),
            &format!("{transcript}\nBlack: c4\nBlack disks: 40\n黒f5 then d6"),
        ] {
            files.push(mutate(text.as_bytes(), &mut rng));
        }
        files.push(mutate(&zipped::zip_of(&[("a.txt", transcript.as_bytes())]), &mut rng));
        // Sealed after the damage, so that it gets past the checksum.
        files
            .push(save::FILE.seal(&mutate(&write(Format::Save, &games[..1]).unwrap().bytes[20..], &mut rng)));
        for game in files.iter().flat_map(games_in) {
            let Ok(game) = game.inspect_err(|_| refused += 1) else { continue };
            accepted += 1;
            assert!(
                game.nodes()
                    .filter_map(|node| game.placement(node))
                    .all(|(before, square)| oracle::flips(before.board(), square) != 0)
            );
            let format = *Format::ALL.choose(&mut rng).unwrap();
            assert_eq!(
                transcripts(write(format, std::slice::from_ref(&game)).unwrap().bytes),
                [game.transcript()]
            );
        }
    }
    assert!(accepted > 1000 && refused > 1000, "{accepted} {refused}");
}

/// A reader that went back over its input for each of these would not finish.
#[test]
fn endless_repetition_is_read_in_one_pass() {
    for start in
        ["", "(;GM[Othello]", "(;GM[2]", "[Event \"?\"]\n", "f5", "{\"moves\":[]", "id,moves\n1,f5d6\n"]
    {
        for unit in [
            "(",
            "(;",
            "(;A[",
            "]",
            "[a \"",
            "{",
            "f5",
            "a",
            "a1 x ",
            "1. ",
            "--------\n",
            "(a1)",
            "C[x];",
            "] ",
            "{\"players\":",
            "\"players\" ",
            "\"a\":\"",
            "{\"1\":{\"board_opponent\":",
            "[a b\n",
            "\"a1 b1,",
            "[8\n",
            "1 X\n",
            "Black: a1\n",
            "(;A[x])",
            "(;GM[x]",
            "(;BO[x]",
            "(;A[x]1)",
            "* {a} ",
        ] {
            let text = start.to_owned() + &unit.repeat(50_000);
            assert!(
                games_in(text)
                    .into_iter()
                    .flatten()
                    .all(|game| game.moves().count() <= 1 + usize::from(start.contains("d6"))),
                "{start} {unit}"
            );
        }
    }
}
