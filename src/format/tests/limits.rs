//! Each stated limit is reached, and not passed.

use super::*;
use crate::format::limits::{MAX_GAMES, MAX_NESTING};

#[test]
fn variations_may_be_nested_as_deep_as_stated() {
    let sgf = |depth| format!("(;GM[2];B[c4]{}{})\n(;GM[2];B[d3])", "(;".repeat(depth), ")".repeat(depth));
    let pgn =
        |depth| format!("[Event \"?\"]\n1. c4 {}{} *\n1. d3 *", "(1. e6 ".repeat(depth), ")".repeat(depth));
    for nested in [&sgf as &dyn Fn(usize) -> String, &pgn] {
        assert_eq!(transcripts(nested(MAX_NESTING)), ["c4", "d3"]);
        let results = transcripts(nested(MAX_NESTING + 1));
        assert!(results[0].contains("nested more than 1000") && results[1] == "d3", "{results:?}");
    }
}

#[test]
fn a_game_may_have_as_many_moves_as_stated() {
    let game = largest_game();
    assert_eq!(game.nodes().filter_map(|node| game.square(node)).count(), 500_000);
    let text = written(Format::Sgf, &game);
    assert_eq!(only_game(&text).nodes().len(), game.nodes().len());
    let leaf = game.position_at(game.end());
    let one_more = format!(";{}[{}])", leaf.side_to_move().initial(), leaf.legal_moves().next().unwrap());
    assert!(transcripts(text.replacen(')', &one_more, 1))[0].contains("limit of 500000 moves"));
}

#[test]
fn a_file_may_have_as_many_games_as_stated() {
    assert_eq!(read("(;GM[2])".repeat(MAX_GAMES).as_bytes()).unwrap().game_count(), 3_000_000);
    for (head, game) in
        [("", "(;GM[2])"), ("", "c4e3f6\n"), ("", "[Event \"\"]\n"), ("id,moves\n", "1,c4e3\n")]
    {
        let refusal = read((head.to_owned() + &game.repeat(MAX_GAMES + 1)).as_bytes()).unwrap_err();
        assert_eq!(refusal.to_string(), "it is too large: the limit is 3000000 games");
    }
}
