//! What a save says of how its game was played.

use std::time::Duration;

use super::harness::{Harness, open, seats};
use crate::app::{Command, Event, Go, Input, Opening, Page, ResumeState};
use crate::board::{Color, oracle};
use crate::features::links::PlayRequest;
use crate::features::play::commands::PlayCommand;
use crate::features::review::commands::ReviewCommand;
use crate::format;
use crate::format::Format;
use crate::format::save::Save;
use crate::game::{Game, Help, Origin};
use crate::player::Level;
use crate::settings::Settings;

impl Harness {
    /// The game as it comes back from the bytes that were last handed to the store.
    fn saved(&self) -> Game {
        let Save { game, players } = self.kept.last().unwrap();
        format::save::read(&format::save::encode(game, players).unwrap()).unwrap().game
    }

    fn help(&self) -> Vec<Help> {
        self.saved().conditions().help.iter().copied().collect()
    }
}

#[test]
fn each_move_has_its_time_and_its_controllers() {
    let mut harness = Harness::new("human", "easy");
    harness.now.elapsed += Duration::from_secs(3);
    harness.click("f5");
    harness.now.elapsed += Duration::from_secs(1);
    harness.settle();
    assert_eq!(harness.help(), []);
    harness.send(Input::Swap);
    harness.settle();
    harness.now.elapsed += Duration::from_secs(5);
    let square = harness.game().position().legal_moves().next().unwrap();
    harness.send(Input::Click(square));

    let game = harness.saved();
    let turns = game.line().filter_map(|node| game.turn(node)).map(|turn| {
        let controllers = turn.controllers.as_ref().unwrap();
        (turn.time.unwrap().as_millis(), controllers.black.clone(), controllers.white.clone())
    });
    let expected =
        [(3000, "human", "easy"), (70, "human", "easy"), (70, "easy", "human"), (5000, "easy", "human")];
    assert_eq!(
        turns.collect::<Vec<_>>(),
        expected.map(|(time, black, white)| (time, black.into(), white.into()))
    );
    assert_eq!(harness.help(), [Help::Swap]);
    assert_eq!(game.info().names.black, "Human / Computer (easy)");
}

#[test]
fn a_game_played_here_is_written_with_its_players_and_the_day_of_its_first_move() {
    let mut harness = Harness::new("human", "hard");
    harness.now.wall += Duration::from_secs(3600);
    harness.click("f5");
    let pgn = String::from_utf8(format::write(Format::Pgn, &[harness.saved()]).unwrap().bytes).unwrap();
    let info = format::read(pgn.as_bytes()).unwrap().game(0).unwrap().info().clone();
    assert_eq!([info.names.black, info.names.white], ["Human", "Computer (hard)"]);
    assert_eq!(info.date, "2026.12.26");
}

#[test]
fn each_kind_of_help_is_noted_but_not_after_the_end() {
    let coach = Command::Configure(Settings { coach: true, ..Settings::default() });
    let cases: [(Vec<Command>, Help); 6] = [
        (vec![Input::Go(Go::Undo).into()], Help::Undo),
        (vec![Input::Go(Go::Start).into(), Input::Click(oracle::square("d3")).into()], Help::Undo),
        (vec![Input::Hint.into()], Help::Hint),
        (vec![coach, Input::Click(oracle::square("c3")).into()], Help::Coach),
        (vec![Command::Show(Page::REVIEW)], Help::Analysis),
        (vec![Command::Show(Page::LAB)], Help::Analysis),
    ];
    for (commands, help) in cases {
        let mut harness = Harness::new("human", "human");
        harness.click("f5d6");
        commands.into_iter().for_each(|command| drop(harness.send(command)));
        assert_eq!(harness.help(), [help]);
    }
    let mut harness = Harness::new("human", "human");
    harness.click("d3c3b3d2e1d6d7e3f4");
    harness.send(Input::Go(Go::Back));
    harness.send(Command::Show(Page::REVIEW));
    assert_eq!(harness.help(), []);
}

#[test]
fn a_dealt_opening_is_given_and_nobody_moves_before_it_is_there() {
    let mut harness = Harness::new("human", "human");
    harness.send(PlayRequest::Practise(seats("human", "human"), Opening::RandomBalanced));
    harness.click("f5");
    assert!(harness.moves_played() == 0 && harness.app.is_loading());
    harness.settle();
    let game = harness.saved();
    assert_eq!((game.conditions().given_moves, game.moves().count()), (8, 8));
    assert!(game.nodes().all(|node| game.turn(node).is_none()));
}

#[test]
fn playing_on_from_a_pasted_game_against_the_computer_makes_a_new_one() {
    let mut harness = Harness::new("human", "human");
    harness.send(open("[Black \"Ann\"]\nf5d6c3"));
    let pasted = harness.saved();
    harness.send(PlayCommand::Seat(Color::White, Level::Easy.into()));
    harness.settle();
    let played = harness.saved();
    let [theirs, ours] = [&pasted, &played].map(|game| game.identity().unwrap());
    assert!(theirs.id != ours.id && theirs.origin == Origin::Pasted && ours.origin == Origin::Played);
    assert_eq!((played.conditions().given_moves, played.info().names.black.as_str()), (3, "Human"));
}

#[test]
fn analysis_is_no_part_of_the_game_until_it_is_adopted() {
    let mut harness = Harness::new("human", "human");
    harness.click("f5d6");
    harness.send(Command::Show(Page::REVIEW));
    harness.click("c3d3");
    harness.send(Command::Show(Page::PLAY));
    let autosave = Box::new(harness.in_play().to_save());
    harness.send(Event::Started(Some(autosave), ResumeState::default()));
    harness.send(Event::SaveAll);
    let length = |game: Game| (game.move_number(game.cursor()), game.nodes().len() - 1);
    assert_eq!(length(harness.saved()), (2, 4));

    harness.send(Command::Show(Page::REVIEW));
    harness.send(Input::Go(Go::End));
    harness.send(ReviewCommand::AdoptLine);
    harness.send(Command::Show(Page::PLAY));
    assert_eq!((length(harness.saved()), harness.moves_played()), ((4, 4), 4));
}
