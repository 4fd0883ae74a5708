//! Reviewing the user's games in the background.

use super::*;

#[test]
fn habits_add_up_the_users_own_moves_and_lead_to_an_example() {
    let mut harness = Harness::new("easy", "human");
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

    harness.send(Command::Show(Page::Games));
    assert!(matches!(harness.app.activities.habits.standing(), Standing::Reviewing(..)));
    harness.settle();
    let Standing::Ready(habits) = harness.app.activities.habits.standing() else {
        panic!("it is not reviewed")
    };
    let by_phase: f64 = habits.phases.iter().map(|(_, cost)| cost.discs_a_game).sum();
    assert!(lost > 20.0 && (by_phase - lost).abs() < 1e-6 && habits.concepts.len() == 3, "{habits:?}");

    let concept = habits.concepts[0].0;
    harness.send(Command::Show(Page::Habits));
    harness.send(HabitsCommand::ShowExample(concept));
    harness.settle();
    let shown = harness.app.activities.review.fault(&harness.app.shared.verdicts).unwrap();
    assert_eq!(
        (harness.app.page(), shown.side(), shown.concept()),
        (Page::Review, Color::White, Some(concept))
    );
}
