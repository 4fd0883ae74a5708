//! The opening trainer.

use std::collections::BTreeSet;

use super::harness::{Harness, new_app};
use crate::app::{Command, Event, Input, Now, Page};
use crate::board::oracle::{after, square, squares};
use crate::board::{Color, Position};
use crate::features::links::{Study, TrainerRequest};
use crate::features::trainer::rehearsal::{Phase, Rehearsal};
use crate::features::trainer::state::{Trainer, TrainerCommand};
use crate::openings::{Book, OwnLine};
use crate::tutor::Programme;

const ROSE: &str = "f5d6c5f4e3c6d3f6e6d7";
const TIGER: &str = "f5d6c3d3c4f4";

fn with_lines(side: Color, lines: &[&str]) -> Harness {
    let mut harness = Harness::new("human", "human");
    for moves in lines {
        harness.send(TrainerRequest::Keep(OwnLine::new(side, Position::START, &squares(moves)).unwrap()));
    }
    harness.send(Command::Show(Page::TRAINER));
    harness
}

impl Harness {
    fn rehearsal(&self) -> &Rehearsal {
        self.app.feature::<Trainer>().rehearsal.as_ref().unwrap()
    }

    fn let_it_reply(&mut self) {
        self.settle();
        self.send(Input::Tick);
    }

    /// Plays the prepared moves to the end of a line, and returns them all.
    fn recite(&mut self) -> String {
        self.let_it_reply();
        while self.rehearsal().phase != Phase::Done {
            let (side, position) = (self.rehearsal().side, self.app.board().position);
            let prepared = self.app.shared().progress.preparation().moves(side, position).next().unwrap();
            self.send(Input::Click(prepared));
            self.let_it_reply();
        }
        self.rehearsal().game.transcript()
    }

    fn lines_due(&mut self, days: i64) -> usize {
        let now =
            Now { wall: self.now.wall.checked_add(jiff::Span::new().days(days)).unwrap(), ..Now::default() };
        let mut restarted = new_app(&now);
        restarted.update(Event::ProgressRead(self.progress.clone()).into(), &now);
        restarted.shared().progress.due_lines(restarted.shared().today).len()
    }
}

#[test]
fn due_lines_are_asked_and_a_missed_one_comes_back_sooner() {
    let mut harness = with_lines(Color::Black, &["f5d6c3d3c4", "f5f6e6f4e3"]);
    assert_eq!(harness.lines_due(0), 2);
    harness.send(Study(Programme::Lines));
    let known = harness.recite();
    harness.send(TrainerCommand::Next);

    harness.click("f5");
    harness.let_it_reply();
    let position = harness.app.board().position;
    harness.click("d3");
    harness.settle();
    assert!(matches!(harness.rehearsal().phase, Phase::Stopped(_)));
    harness.send(Input::Hint);
    assert_eq!((harness.app.board().position, harness.app.board().ring.is_some()), (position, true));
    let missed = harness.recite();
    assert_ne!(after(&known).canonical(), after(&missed).canonical());

    harness.send(TrainerCommand::Next);
    assert_eq!(after(&harness.recite()).canonical(), after(&missed).canonical());
    harness.send(TrainerCommand::Next);
    assert!(harness.app.feature::<Trainer>().rehearsal.is_none());
    assert_eq!([0, 1, 2, 3].map(|days| harness.lines_due(days)), [0, 1, 1, 2]);
}

#[test]
fn white_meets_all_four_orientations_and_the_usual_line_first() {
    let mut harness = with_lines(Color::White, &[TIGER, "f5d6c7f4"]);
    let (mut first_moves, mut tigers) = (BTreeSet::new(), 0);
    for _ in 0..30 {
        harness.send(TrainerCommand::Practise);
        let moves = harness.recite();
        tigers += usize::from(after(&moves).canonical() == after(TIGER).canonical());
        first_moves.insert(moves[..2].to_owned());
        harness.send(TrainerCommand::Next);
        harness.recite();
        harness.send(TrainerCommand::Next);
        assert!(harness.app.feature::<Trainer>().rehearsal.is_none());
    }
    assert!(first_moves.len() == 4 && tigers >= 25, "{first_moves:?} {tigers}");
    assert_eq!(harness.lines_due(3), 2, "going over lines early puts none off");
}

#[test]
fn beyond_the_lines_only_a_loss_of_more_than_two_discs_is_stopped() {
    let mut harness = with_lines(Color::Black, &[]);
    harness.send(TrainerRequest::Spar(Color::Black, squares("f5f6e6f4")));
    harness.click("g7");
    harness.settle();
    assert!(matches!(harness.rehearsal().phase, Phase::Stopped(_)));
    harness.send(TrainerCommand::TryAgain);
    harness.send(Input::Click(Book::shipped().moves(after("f5f6e6f4"))[0].square));
    harness.settle();
    harness.let_it_reply();
    assert_eq!((harness.rehearsal().game.moves().count(), &harness.rehearsal().phase), (6, &Phase::Asking));
}

#[test]
fn of_two_prepared_moves_the_one_that_is_still_to_be_asked_is_wanted() {
    let mut harness = with_lines(Color::Black, &["f5d6c3", "f5d6c5"]);
    harness.send(TrainerCommand::Practise);
    for wanted in ["c3", "c5"] {
        harness.click("f5");
        harness.let_it_reply();
        harness.click("c3");
        harness.click("c5");
        assert_eq!(harness.app.board().last_move, Some(square(wanted)));
        harness.send(TrainerCommand::Next);
    }
    assert_eq!(harness.lines_due(1), 0);
}

#[test]
fn a_line_replaces_its_beginning_and_removed_lines_can_be_put_back() {
    let mut harness = with_lines(Color::White, &["f5d6c5f4", ROSE, "c4e3f4c5", TIGER]);
    assert_eq!(harness.lines_due(0), 2);
    harness.send(TrainerCommand::RemoveAll);
    assert_eq!(harness.lines_due(0), 0);
    harness.send(TrainerCommand::PutBack);
    harness.send(TrainerRequest::Suggest(Color::White, squares(ROSE)));
    harness.settle();
    assert_eq!(harness.lines_due(0), 11);
}
