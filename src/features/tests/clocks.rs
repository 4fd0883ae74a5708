//! Clocks, with the tests setting the time.

use std::time::Duration;

use super::harness::{Harness, rated_terms, reply, seats};
use crate::app::{ClockTerms, Event, Go, Input, Opening, ResumeState, Terms};
use crate::board::{Color, oracle};
use crate::features::links::PlayRequest;
use crate::features::play::commands::PlayCommand;
use crate::features::play::jobs::ComputerMove;
use crate::features::play::state::Play;
use crate::format;
use crate::format::Format;
use crate::format::save::Save;
use crate::player::Seat;
use crate::words::Phrase;

fn timed(terms: Terms) -> Harness {
    let mut harness = Harness::new("human", "human");
    let clock = Some(ClockTerms { minutes: 1, increment: 2 });
    harness.send(PlayRequest::Start { terms: Terms { clock, ..terms }, coach: false });
    harness
}

fn friends() -> Harness {
    let names = [" Ann ", "Bo"].map(str::to_owned);
    timed(Terms { names, ..Terms::practice(seats("human", "human"), Opening::Standard) })
}

impl Harness {
    fn wait(&mut self, seconds: f64) -> Option<Box<Save>> {
        self.now.elapsed += Duration::from_secs_f64(seconds);
        self.send(Event::Time)
    }

    fn clocks(&self) -> [u64; 2] {
        Color::BOTH.map(|side| self.app.feature::<Play>().clock(side, self.app.shared()).unwrap().seconds)
    }
}

#[test]
fn a_clock_starts_with_the_first_move_adds_its_increment_and_wakes_once_a_second() {
    let mut harness = friends();
    harness.wait(500.0);
    assert_eq!((harness.clocks(), harness.app.wake_at()), ([60, 60], None));
    harness.click("f5");
    harness.wait(10.25);
    assert_eq!(
        (harness.clocks(), harness.headline().phrase().to_string().as_str()),
        ([62, 50], "Bo to move")
    );
    for expected in [49, 48, 47] {
        harness.now.elapsed = harness.app.wake_at().unwrap();
        harness.send(Event::Time);
        assert_eq!(harness.clocks(), [62, expected]);
    }
    harness.click("d6");
    assert_eq!((harness.clocks(), harness.now.elapsed), ([62, 49], Duration::from_secs(513)));
    harness.send(PlayCommand::Pause);
    harness.wait(100.0);
    assert_eq!((harness.clocks(), harness.app.wake_at()), ([62, 49], None));
}

#[test]
fn a_move_that_comes_too_late_loses_on_time_and_files_say_so() {
    let mut harness = friends();
    harness.click("f5");
    harness.now.elapsed += Duration::from_secs(61);
    harness.click("d6");
    assert_eq!((harness.game().transcript().as_str(), harness.clocks()), ("f5", [62, 0]));
    for format in [Format::Sgf, Format::Pgn, Format::Ggf] {
        let bytes = format::write(format, &[harness.kept.last().unwrap().game.clone()]).unwrap().bytes;
        let game = format::read(&bytes).unwrap().game(0).unwrap();
        assert_eq!(game.stated_result().unwrap().to_string(), "Black wins on time");
        assert_eq!(game.info().names.black, "Ann");
    }
}

#[test]
fn a_restart_gives_no_time_back_and_takes_none() {
    let mut first = friends();
    first.click("f5");
    let save = first.wait(20.5).unwrap();
    let save = format::save::read(&format::save::encode(&save.game, &save.players).unwrap()).unwrap();
    let mut second = Harness::new("human", "human");
    second.now.elapsed += Duration::from_secs(9999);
    second.send(Event::Started(Some(Box::new(save)), ResumeState::default()));
    second.wait(30.0);
    assert_eq!(second.clocks(), [62, 40], "it waits for the friends to come back");
    second.send(Input::PlayFromHere);
    second.wait(1.0);
    assert_eq!(second.clocks(), [62, 39]);
}

#[test]
fn the_computer_is_told_its_time_and_charged_only_for_its_thinking() {
    for (thought, clocks, winner) in [(10, [62, 52], None), (61, [62, 0], Some(Color::Black))] {
        let mut harness = timed(rated_terms());
        harness.click("f5");
        let (id, job) = harness.jobs.pop().unwrap();
        assert_eq!(job.downcast::<ComputerMove>().unwrap().clock, Some(Duration::from_secs(60)));
        harness.wait(300.0);
        harness.send(reply::<ComputerMove>(id, (oracle::square("d6"), Duration::from_secs(thought))));
        harness.send(Input::Tick);
        assert_eq!(
            (harness.clocks(), harness.game().result().and_then(|result| result.winner)),
            (clocks, winner)
        );
    }
}

#[test]
fn looking_back_through_a_rated_game_does_not_stop_the_users_clock() {
    let mut harness = timed(rated_terms());
    harness.click("f5");
    harness.settle();
    harness.send(Input::Go(Go::Back));
    harness.send(Input::Hint);
    harness.wait(62.0);
    assert!(harness.title().ends_with("White wins") && harness.app.cost_to_confirm().is_none());
    assert!(harness.moves_played() == 2 && harness.app.shared().ratings().rating() < 200);
}

#[test]
fn friends_see_what_swap_did_and_keep_their_clock_to_themselves() {
    let mut harness = friends();
    harness.send(Input::Swap);
    assert_eq!(harness.app.notice().unwrap().message.to_string(), "Bo now plays Black.");
    let terms = harness.app.shared().next_terms().with_opponent("easy".parse().unwrap());
    assert_eq!(
        (terms.clock, terms.with_opponent(Seat::Human).clock.map(|clock| clock.minutes)),
        (None, Some(1))
    );
}

#[test]
fn a_low_clock_warns() {
    let mut harness = friends();
    harness.click("f5");
    let warnings =
        [39.0, 2.0].map(|seconds| harness.wait(seconds).map(|_| harness.app.board().is_short_of_time));
    assert_eq!(warnings, [Some(false), Some(true)]);
}
