//! Clocks, with the tests setting the time.

use super::*;
use crate::format::Format;

fn timed(terms: Terms) -> Harness {
    let mut harness = Harness::new("human", "human");
    let clock = Some(ClockTerms { minutes: 1, increment: 2 });
    harness.send(Command::Start { terms: Terms { clock, ..terms }, coach: false });
    harness
}

fn friends() -> Harness {
    let names = [" Ann ", "Bo"].map(str::to_owned);
    timed(Terms { names, ..Terms::practice(seats("human", "human"), Opening::Standard) })
}

impl Harness {
    fn wait(&mut self, seconds: f64) -> Vec<Effect> {
        self.now.elapsed += Duration::from_secs_f64(seconds);
        self.send(Event::Time)
    }

    fn clocks(&self) -> [u64; 2] {
        Color::BOTH.map(|side| self.app.activities.play.clock(side).unwrap().seconds)
    }
}

#[test]
fn a_clock_starts_with_the_first_move_adds_its_increment_and_wakes_once_a_second() {
    let mut harness = friends();
    harness.wait(500.0);
    assert_eq!((harness.clocks(), harness.app.next_second()), ([60, 60], None));
    harness.click("f5");
    harness.wait(10.25);
    assert_eq!(
        (harness.clocks(), harness.headline().phrase().to_string().as_str()),
        ([62, 50], "Bo to move")
    );
    for expected in [49, 48, 47] {
        harness.now.elapsed = harness.app.next_second().unwrap();
        harness.send(Event::Time);
        assert_eq!(harness.clocks(), [62, expected]);
    }
    harness.click("d6");
    assert_eq!((harness.clocks(), harness.now.elapsed), ([62, 49], Duration::from_secs(513)));
    harness.send(PlayCommand::Pause);
    harness.wait(100.0);
    assert_eq!((harness.clocks(), harness.app.next_second()), ([62, 49], None));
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
    let Some(Effect::Autosave(save)) = first.wait(20.5).pop() else { panic!("it was not autosaved") };
    let save = format::save::read(&format::save::encode(&save.game, &save.players).unwrap()).unwrap();
    let mut second = Harness::new("human", "human");
    second.now.elapsed += Duration::from_secs(9999);
    second.send(Event::Resume(Some(Box::new(save)), Whereabouts::default()));
    second.wait(1.0);
    assert_eq!(second.clocks(), [62, 39]);
}

#[test]
fn the_computer_is_told_its_time_and_charged_only_for_its_thinking() {
    for (thought, clocks, winner) in [(10, [62, 52], None), (61, [62, 0], Some(Color::Black))] {
        let mut harness = timed(Terms::default());
        harness.click("f5");
        let Some((id, Task::Move { clock, .. })) = harness.jobs.pop() else { panic!("nobody is thinking") };
        assert_eq!(clock, Some(Duration::from_secs(60)));
        harness.wait(300.0);
        harness.send(Event::Reply(id, Reply::Moved(oracle::square("d6"), Duration::from_secs(thought))));
        assert_eq!(
            (harness.clocks(), harness.game().result().and_then(|result| result.winner)),
            (clocks, winner)
        );
    }
}

#[test]
fn looking_back_through_a_rated_game_does_not_stop_the_users_clock() {
    let mut harness = timed(Terms::default());
    harness.click("f5");
    harness.settle();
    harness.send(Input::Go(Go::Back));
    harness.send(Input::Hint);
    harness.wait(62.0);
    assert!(harness.title().ends_with("White wins") && harness.app.cost_to_confirm().is_none());
    assert!(harness.moves_played() == 2 && harness.app.shared.ratings().rating() < 200);
}
