//! Comments, names, and changing variations.

use super::harness::Harness;
use crate::app::{Command, Go, Input, Page, Place};
use crate::features::review::commands::ReviewCommand;
use crate::features::review::notes::Notes;

fn with_a_variation() -> Harness {
    let mut harness = Harness::new("human", "human");
    harness.click("f5f6e6");
    harness.send(Input::Go(Go::Start));
    harness.click("f5d6c3");
    harness.send(Command::Show(Page::REVIEW));
    harness.send(Input::Go(Go::To(harness.game().nodes().nth(3).unwrap())));
    harness
}

#[test]
fn a_deleted_variation_leaves_the_game_in_play_where_it_was_and_can_be_brought_back() {
    let mut harness = with_a_variation();
    harness.send(ReviewCommand::DeleteVariation);
    let in_play = |harness: &mut Harness| {
        harness.send(Command::Return(Page::PLAY));
        let game = harness.game().clone();
        harness.send(Command::Visit(Place::ANALYSE));
        (
            game.transcript(),
            game.move_number(game.cursor()),
            harness.kept.last().unwrap().game.nodes().len() - 1,
        )
    };
    assert_eq!(in_play(&mut harness), ("f5d6c3".to_owned(), 3, 3));
    harness.send(ReviewCommand::Undelete);
    assert_eq!(in_play(&mut harness), ("f5d6c3".to_owned(), 3, 5));
    harness.send(ReviewCommand::Promote);
    assert_eq!(in_play(&mut harness), ("f5f6e6".to_owned(), 3, 5));
}

#[test]
fn what_is_typed_is_kept() {
    let mut harness = with_a_variation();
    let mut notes = Notes::of(harness.game(), harness.game().cursor());
    (notes.comment, notes.info.names.white, notes.info.event) =
        ("Why not?".into(), "Bo".into(), "Club".into());
    harness.send(ReviewCommand::Write(Box::new(notes.clone())));
    let kept = &harness.kept.last().unwrap().game;
    assert_eq!(
        [&kept.comments()[&notes.node], &kept.info().names.white, &kept.info().event],
        ["Why not?", "Bo", "Club"]
    );
}
