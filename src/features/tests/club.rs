//! What a club player does: analyse, enter games from paper, review a tournament and prepare for an opponent.

use super::harness::{Harness, open, reviewed};
use crate::app::{Command, Event, Gesture, Go, Input, Page};
use crate::board::{Color, Square, oracle};
use crate::features::common::live_scores::ScoreMoves;
use crate::features::entry::state::{Details, Entry, EntryCommand};
use crate::features::links::{EntryRequest, SetUpRequest, TrainerRequest};
use crate::features::review::commands::ReviewCommand;
use crate::features::tournament::state::{OpenRound, Tournament};
use crate::format::round_of;
use crate::game::GameInfo;
use crate::library::FilterForm;
use crate::review::Basis;
use crate::settings::Settings;
use crate::words::line;

pub(super) const GAME: &str = "f5d6c3d3c4f4c5b3c2e3d2c6b4b5f2e2f3c1a3a4a5g4e1d1g3f6e6g5h4h3h2g6f7e7h5h6h7f1g1b6c7d7b1g2e8f8d8c8b8a6a7b7h1g7h8g8a8b2a1a2";

pub(super) fn with_slip() -> String {
    let mut squares: Vec<Square> = oracle::squares(GAME).into_iter().collect();
    squares[21] = oracle::square("g6");
    line(squares)
}

fn analysing() -> Harness {
    let mut harness = reviewed();
    harness.send(Command::Configure(Settings { details: true, ..harness.app.settings() }));
    harness.send(Input::Go(Go::Start));
    harness
}

/// Enters and saves a game for each opponent, with the user as Ann.
pub(super) fn after_a_tournament(games: &[(&str, &str, &str)]) -> Harness {
    let mut harness = Harness::new("human", "human");
    harness.send(Command::Show(Page::ENTRY));
    for &(round, opponent, moves) in games {
        harness.click(moves);
        let info = GameInfo::from_fields(["Ann", opponent, "Open", "2026-05-01"]);
        harness.send(EntryCommand::Describe(Box::new(Details {
            info,
            round: round.into(),
            own_side: Some(Color::Black),
        })));
        harness.send(EntryCommand::SaveAndGoOn);
    }
    harness
}

#[test]
fn every_move_is_searched_on_the_spare_cores_until_the_player_pauses_or_hides_the_window() {
    let mut harness = analysing();
    harness.send(Event::SpareCores(3));
    harness.settle();
    let searches = |harness: &Harness| {
        Vec::from_iter(
            harness.app.running_jobs().filter_map(|job| Some(job.downcast::<ScoreMoves>()?.moves.len())),
        )
    };
    assert_eq!(searches(&harness), [2, 1, 1]);
    for [stop, go_on] in
        [[true, false].map(Command::PauseAnalysis), [true, false].map(|it| Event::Hidden(it).into())]
    {
        harness.send(stop);
        assert!(searches(&harness).is_empty() && harness.app.board_view(None).scores.len() == 4);
        harness.send(go_on);
        assert_eq!(searches(&harness).len(), 3);
    }
    assert_eq!(harness.app.board_view(None).next_move, harness.game().moves().next());
}

#[test]
fn a_deeper_review_replaces_every_estimate_and_then_ends() {
    let mut harness = reviewed();
    harness.send(ReviewCommand::Deepen(true));
    harness.settle();
    let (game, verdicts) = (harness.game(), &harness.app.shared().verdicts);
    let first = game.line().filter_map(|node| verdicts.unrevised(game.placement(node)?));
    assert!({ first }.all(|it| it.is_exact() || it.basis == Basis::Deeper));
    assert!(harness.review().story().is_some() && harness.app.running_jobs().count() == 0);
}

#[test]
fn arrows_and_letters_are_drawn_by_clicks_or_strokes_and_are_stored_and_pictured() {
    let mut harness = analysing();
    harness.send(ReviewCommand::Draw(true));
    harness.click("d3f5c4c4");
    harness.send(Command::Gesture(Gesture::Stroke(["a1", "h8"].map(oracle::square))));
    let stored = &harness.kept.last().unwrap().game;
    assert_eq!(stored.drawing(crate::game::NodeId::ROOT).to_string(), "[draw d3-f5 a1-h8 A:c4]");
    let signs = harness.app.board_view(None).signs();
    assert_eq!((harness.moves_played(), signs.arrows.len(), signs.labels.len()), (0, 2, 1));
}

#[test]
fn dragging_paints_a_position() {
    let mut harness = Harness::new("human", "human");
    harness.send(SetUpRequest(harness.in_play().seats.clone()));
    harness.click("a1");
    harness.send(Command::Gesture(Gesture::Drag(oracle::square("b1"))));
    assert_eq!(harness.app.board().position.counts().black, 4);
}

#[test]
fn a_record_with_a_slip_opens_its_legal_part_and_is_repaired_only_when_asked() {
    let mut harness = Harness::new("human", "human");
    harness.send(open(&with_slip()));
    harness.settle();
    let entry = harness.app.feature::<Entry>();
    assert!(harness.app.page() == Page::ENTRY && !entry.can_save() && entry.sheet.legal_moves() >= 21);
    assert_eq!(line(entry.sheet.squares()), with_slip());
    harness.send(EntryCommand::AcceptRepair);
    harness.send(EntryCommand::SaveAndReview);
    assert_eq!((harness.app.page(), harness.game().transcript()), (Page::REVIEW, GAME.to_owned()));
}

#[test]
fn correcting_a_move_keeps_the_later_ones_and_the_games_identity() {
    let mut harness = after_a_tournament(&[]);
    harness.click("f5d6c3d3c4f4f6f3e6e7");
    harness.send(EntryCommand::SaveAndReview);
    let id = harness.app.shared().game().id();
    harness.send(EntryRequest::Correct(Box::new(harness.app.shared().game().clone())));
    harness.send(EntryCommand::GoTo(7));
    harness.click("g5");
    harness.send(EntryCommand::SaveAndReview);
    let open = harness.app.shared().game();
    assert_eq!(
        (open.id(), open.game.transcript(), open.game.has_variations()),
        (id, "f5d6c3d3c4f4f6g5e6e7".to_owned(), false)
    );
}

#[test]
fn entered_games_are_reviewed_in_round_order_without_their_dealt_moves() {
    let mut harness = after_a_tournament(&[("10", "Bob", GAME), ("2", "Cy", "f5f4g3g6f3g4e3e2h4f2")]);
    let next = &harness.app.feature::<Entry>().details;
    assert_eq!(
        (next.round.as_str(), next.info.fields(), next.own_side),
        ("3", ["", "Ann", "Open", "2026-05-01"], Some(Color::White))
    );
    harness.send(harness.app.feature::<Entry>().review_all().unwrap());
    harness.settle();
    let rounds = &harness.app.feature::<Tournament>().rounds;
    let listed =
        rounds.iter().map(|round| (round_of(&round.open.game), round.summaries.unwrap().black.moves));
    assert_eq!(listed.take(1).collect::<Vec<_>>(), [("2", 1)]);
    assert!(rounds[1].summaries.unwrap().white.moves > 25);
    harness.send(OpenRound(1));
    assert_eq!(
        (harness.game().transcript(), harness.review().reader()),
        (GAME.to_owned(), Some(Color::Black))
    );
}

#[test]
fn the_trainer_suggests_and_spars_with_the_moves_of_the_filters_player() {
    let mut harness = after_a_tournament(&[("1", "Bob", "f5f4e3f2"), ("2", "Cy", "f5d6c3d3")]);
    harness.send(Command::Filter(Box::new(FilterForm { player: "bob".into(), ..FilterForm::default() })));
    harness.send(TrainerRequest::Suggest(Color::Black, Vec::new()));
    harness.settle();
    let lines = harness.app.shared().progress.lines(Color::Black);
    assert!(!lines.is_empty() && lines.iter().all(|kept| line(kept.line.moves()).starts_with("f5 f4 e3 f2")));
    harness.send(TrainerRequest::Spar(Color::Black, oracle::squares("f5").into_iter().collect()));
    harness.settle();
    harness.send(Input::Tick);
    assert_eq!(harness.app.board().last_move, Some(oracle::square("f4")));
}
