//! The user's own lines.

use super::*;
use crate::board::oracle::{after, square, squares};
use crate::board::{Color, Position, Symmetry};
use crate::format::{self, Format};
use crate::game::Game;
use crate::words::Phrase;

const ROSE: &str = "f5d6c5f4e3c6d3f6e6d7";

fn own(side: Color, moves: &str) -> OwnLine {
    OwnLine::new(side, Position::START, &squares(moves)).unwrap()
}

#[test]
fn a_line_is_the_same_from_every_image_of_the_start_and_needs_a_choice() {
    for turn in Symmetry::all() {
        let moves: Vec<_> = squares(ROSE).into_iter().map(|square| turn.square(square)).collect();
        let line = OwnLine::new(Color::White, Position::START.transformed(turn), &moves).unwrap();
        assert_eq!((line.moves(), line.name()), (&squares(ROSE)[..], Some("Rose")));
    }
    assert_eq!(OwnLine::new(Color::Black, Position::START, &squares("f5d6")), None);
    assert_eq!(OwnLine::new(Color::White, Position::START, &squares("f5a1")), None);
    assert_eq!(OwnLine::new(Color::White, after("f5"), &squares("d6c5f4")), None);
}

#[test]
fn only_the_users_own_bad_move_is_a_weakness() {
    assert_eq!(
        own(Color::Black, "f5f6e6f4g7").weakness().map(|it| (it.number, it.square)),
        Some((5, square("g7")))
    );
    assert_eq!(own(Color::Black, "f5f4e3").weakness(), None);
}

#[test]
fn a_game_says_who_left_the_lines_in_any_orientation_and_order() {
    let known = Preparation::of(&[own(Color::Black, "f5d6c3d3c4f4f6")]);
    let told = |side, moves| {
        let game = Game::of(squares(moves));
        known.departure(side, &game, game.cursor()).map(|it| it.phrase().in_english())
    };
    assert_eq!(
        told(Color::Black, "c4e3f5e6").unwrap(),
        "3. f5 left your lines for Black, which have f6 there."
    );
    assert_eq!(
        told(Color::Black, "f5d6c4d3c3b3d2").unwrap(),
        "White's 6. b3 is not in your lines for Black."
    );
    assert_eq!(
        told(Color::Black, "f5d6c3d3c4f4f6f3").unwrap(),
        "The game followed your lines for Black to their end, at move 7."
    );
    assert_eq!([told(Color::White, ROSE), told(Color::Black, "f5d6c3")], [None, None]);
}

#[test]
fn suggestions_are_sound_new_and_keep_to_the_users_choices() {
    for side in Color::BOTH {
        // The book has no fault to find with either side here, so a weakness would be a suggestion's.
        let tamenori = "f5d6c3d3c4f4c5b3c2e6";
        let mut lines = vec![own(side, tamenori)];
        for stem in [squares(tamenori), Vec::new(), Vec::new()] {
            let new = suggest(side, &stem, &Preparation::of(&lines), &Opponent::default(), &mut |_| None);
            assert_eq!(new.len(), 10);
            for line in &new {
                assert!(line.moves().starts_with(&stem) && line.weakness().is_none(), "{line:?}");
                assert!(lines.iter().all(|old| !old.covers(line)), "{line:?}");
                assert_eq!(line.positions()[line.moves().len() - 1].side_to_move(), side);
            }
            lines.extend(new);
        }
        let known = Preparation::of(&lines);
        let positions = lines.iter().flat_map(OwnLine::positions);
        let mut choices = positions.filter(|it| it.side_to_move() == side && it.empties() < 58);
        assert!(choices.all(|position| known.moves(side, position).len() <= 1));
    }
}

#[test]
fn lines_come_back_from_every_format_that_has_variations() {
    let lines = ["f5d6c3d3", "f5d6c4d3c5f4", ROSE].map(|moves| own(Color::White, moves));
    for format in [Format::Sgf, Format::Pgn, Format::Save] {
        let bytes = format::write(format, &[as_game(Color::White, &lines)]).unwrap().bytes;
        let game = format::read(&bytes).unwrap().game(0).unwrap();
        let mut read = FileLines::new(FileLines::side_of(&game).unwrap());
        read.add(&game);
        assert!(read.lines.len() == 3 && lines.iter().all(|line| read.lines.contains(line)), "{format:?}");
    }
}

#[test]
fn lines_against_an_opponent_follow_their_moves_in_any_orientation() {
    let mut opponent = Opponent::default();
    for moves in ["f5f4e3f6d3", "c4c5d6c3e6", "f5f4e3d6"] {
        opponent.add(&crate::format::read(moves.as_bytes()).unwrap().game(0).unwrap(), Color::White);
    }
    let after = |moves| game_of(crate::board::oracle::squares(moves)).position();
    assert_eq!(
        opponent
            .replies(after("c4c5d6"))
            .iter()
            .map(|(it, share)| format!("{it} {share:.2}"))
            .collect::<Vec<_>>(),
        ["c3 0.67", "e3 0.33"]
    );
    let lines = suggest(Color::Black, &[], &Preparation::default(), &opponent, &mut |_| None);
    assert!(
        lines.len() >= 2 && lines.iter().all(|line| crate::words::line(line.moves()).starts_with("f5 f4 e3"))
    );
}
