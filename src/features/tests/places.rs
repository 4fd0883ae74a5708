//! Going from place to place.

use super::harness::{Harness, new_app, open, seats};
use crate::app::{Command, Event, Go, Input, Opening, Page, Place};
use crate::features::games::state::GamesCommand;
use crate::features::learn::exercise::{Exercise, ExerciseCommand};
use crate::features::links::{PlayRequest, Study};
use crate::tutor::{Programme, puzzles};

fn kept_games(harness: &Harness) -> usize {
    let ids = harness.kept.iter().map(|save| save.game.identity().unwrap().id);
    ids.collect::<std::collections::HashSet<_>>().len()
}

#[test]
fn each_place_keeps_its_own_position() {
    let mut harness = Harness::new("human", "human");
    harness.click("f5d6c3");
    harness.send(Command::Show(Page::REVIEW));
    harness.send(Input::Go(Go::Back));
    harness.send(Command::Visit(Place::PLAY));
    assert_eq!(harness.moves_played(), 3);
    harness.send(Command::Visit(Place::ANALYSE));
    assert_eq!(harness.moves_played(), 2);

    // A game that is pasted there stays there, whatever is played meanwhile.
    harness.send(open("c4e3f6e6f5"));
    harness.send(Command::Visit(Place::PLAY));
    harness.click("d3");
    assert_eq!(harness.game().transcript(), "f5d6c3d3");
    harness.send(Command::Visit(Place::ANALYSE));
    assert_eq!(harness.game().transcript(), "c4e3f6e6f5");

    // R is always about the board that is shown.
    harness.send(Command::Show(Page::PLAY));
    harness.send(Command::Show(Page::REVIEW));
    assert_eq!(harness.game().transcript(), "f5d6c3d3");
}

#[test]
fn the_computer_waits_while_the_player_is_elsewhere() {
    let mut harness = Harness::new("human", "easy");
    harness.click("f5");
    harness.send(Command::Visit(Place::GAMES));
    harness.settle();
    assert_eq!(harness.moves_played(), 1);
    harness.send(Input::Cancel);
    harness.settle();
    assert_eq!((harness.app.page(), harness.moves_played()), (Page::PLAY, 2));
}

#[test]
fn browsing_keeps_nothing_and_a_game_pasted_twice_is_one_game() {
    let mut harness = Harness::new("human", "human");
    harness.send(open("f5d6c3"));
    for go in [Go::Back, Go::Start, Go::Forward] {
        harness.send(Input::Go(go));
    }
    harness.send(PlayRequest::Practise(seats("human", "human"), Opening::Standard));
    assert_eq!(harness.kept.len(), 1);
    harness.send(open("F5 D6 C3"));
    assert_eq!(kept_games(&harness), 1);
}

#[test]
fn enter_in_a_list_waits_for_the_search_that_was_typed() {
    let mut harness = Harness::new("human", "human");
    harness.send(open("[Black \"Ann\"]\nf5f6\n[Black \"Bo\"]\nf5f4\n"));
    harness.settle();
    harness.send(GamesCommand::Search("bo".to_owned()));
    harness.send(GamesCommand::ChooseFirst);
    assert!(harness.app.page() == Page::GAMES && harness.app.is_loading());
    harness.settle();
    assert_eq!((harness.app.page(), harness.game().transcript().as_str()), (Page::PLAY, "f5f4"));
}

#[test]
fn a_restart_returns_to_the_page_and_to_each_position() {
    let mut first = Harness::new("human", "human");
    first.click("f5d6");
    first.send(Command::Show(Page::REVIEW));
    first.send(open("c4e3f6e6f5"));
    first.send(Input::Go(Go::Back));

    let mut second = Harness { kept: first.kept.clone(), ..Harness::new("human", "easy") };
    let autosave = Box::new(first.app.shared().games.in_play().to_save());
    second.send(Event::Started(Some(autosave), first.app.resume_state()));
    second.settle();
    assert_eq!((second.app.page(), second.title()), (Page::REVIEW, first.title()));
    second.send(Command::Visit(Place::PLAY));
    assert_eq!((second.game().transcript().as_str(), kept_games(&second)), ("f5d6", 2));
}

#[test]
fn an_error_outlasts_the_message_that_covers_it() {
    let mut harness = Harness::new("human", "human");
    harness.send(open("f5a1"));
    let error = harness.app.notice().cloned();
    harness.click("a1");
    assert_eq!(harness.app.notice().unwrap().message.to_string(), "a1 flips nothing for Black.");
    harness.click("f5");
    assert_eq!(harness.app.notice().cloned(), error);
    harness.send(Input::Cancel);
    assert_eq!(harness.app.notice(), None);
}

#[test]
fn a_line_that_was_not_read_is_reported_beside_the_game_that_was() {
    let mut harness = Harness::new("human", "human");
    harness.send(open("(;GM[2];B[f5];W[d6])\nc4e3f6e6f5c5\n"));
    let notice = harness.app.notice().unwrap();
    assert!(
        notice.is_error && notice.message.to_string().starts_with("The clipboard: line 2: \"c4e3f6e6f5c5\"")
    );
    assert_eq!(harness.game().transcript(), "f5d6");
}

#[test]
fn a_restart_returns_to_the_last_page_though_a_round_of_puzzles_is_under_way() {
    let mut before = Harness::new("human", "human");
    before.send(Study(Programme::Puzzles));
    before.send(ExerciseCommand::Next);
    before.send(Command::Visit(Place::PLAY));
    let mut after = Harness::new("human", "human");
    after.send(Event::Started(None, before.app.resume_state()));
    assert_eq!(after.app.page(), Page::PLAY);
    after.send(Command::Visit(Place::LEARN));
    assert_eq!((after.app.page(), after.app.feature::<Exercise>().number), (Page::EXERCISE, 1));
}

#[test]
fn a_link_that_opens_while_a_round_is_being_resumed_asks_its_puzzle() {
    let mut before = Harness::new("human", "human");
    before.send(Study(Programme::Puzzles));
    before.send(ExerciseCommand::Next);
    let mut after = Harness::new("human", "human");
    after.app = new_app(&after.now);
    after.send(Event::Started(None, before.app.resume_state()));
    after.send(Study(Programme::Linked(7)));
    after.send(Event::ProgressRead(Vec::new()));
    assert_eq!(after.app.feature::<Exercise>().item.position(), Some(puzzles()[7].position));
}
