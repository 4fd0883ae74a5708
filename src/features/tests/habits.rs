//! Reviewing the user's games in the background.

use super::harness::Harness;
use crate::app::{Command, Input, Page};
use crate::board::Color;
use crate::features::habits::state::{HabitsCommand, HabitsPage, Standing};
use crate::settings::{Experience, Settings};

#[test]
fn habits_add_up_the_users_own_moves_and_lead_to_an_example() {
    let mut harness = Harness::new("easy", "human");
    harness.send(Command::Configure(Settings { experience: Experience::Casual, ..Settings::default() }));
    harness.settle();
    while let Some(square) = harness.game().position().legal_moves().last() {
        harness.send(Input::Click(square));
        harness.settle();
    }
    let game = harness.game().clone();
    let own = game
        .line()
        .filter_map(|node| game.placement(node))
        .filter(|(at, _)| at.side_to_move() == Color::White);
    let lost: f64 =
        own.map(|(at, square)| harness.reviewer.judge(at, square, &|| false).unwrap().loss().discs()).sum();

    harness.send(Command::Show(Page::GAMES));
    assert!(matches!(
        harness.app.feature::<HabitsPage>().standing(harness.app.shared()),
        Standing::Reviewing(..)
    ));
    harness.settle();
    let Standing::Ready(habits) = harness.app.feature::<HabitsPage>().standing(harness.app.shared()) else {
        panic!("it is not reviewed")
    };
    let by_phase: f64 = habits.phases.iter().map(|(_, cost)| cost.discs_a_game).sum();
    assert!(lost > 20.0 && (by_phase - lost).abs() < 1e-6 && habits.concepts.len() == 3, "{habits:?}");

    assert!(habits.phases.iter().all(|(_, cost)| cost.trend.is_none()));

    let concept = habits.concepts[0].0;
    harness.send(Command::Show(Page::HABITS));
    harness.send(HabitsCommand::ShowExample(concept));
    harness.settle();
    let shown = harness.review().fault().unwrap();
    assert_eq!(
        (harness.app.page(), shown.side(), shown.concept()),
        (Page::REVIEW, Color::White, Some(concept))
    );
}
