//! Rated and practice games, the ladder, and the end of a game.

use super::harness::{Harness, TO_A_PASS, new_app, open, rated_terms, seats};
use crate::app::{ClockTerms, Command, Cost, Go, Input, Now, Opening, Page, Place, Terms};
use crate::board::{Color, oracle};
use crate::features::links::PlayRequest;
use crate::features::play::commands::PlayCommand;
use crate::features::play::game_over::GameOver;
use crate::features::play::state::Play;
use crate::features::play::status::Headline;
use crate::game::{Help, Outcome};
use crate::player::{Level, Seat, ladder};
use crate::settings::{Experience, Settings};
use crate::words::Phrase;

impl Harness {
    /// A rated game against the first opponent.
    pub fn rated() -> Harness {
        let mut harness = Harness::new("human", "human");
        harness.send(PlayRequest::Start { terms: rated_terms(), coach: false });
        harness
    }

    fn under_way() -> Harness {
        let mut harness = Harness::rated();
        harness.click("f5");
        harness.settle();
        harness
    }

    fn rating(&self) -> u32 {
        self.app.shared().ratings().rating()
    }

    fn game_over(&self) -> GameOver {
        self.app.feature::<Play>().game_over(self.app.shared()).unwrap()
    }

    /// Well enough to beat the harness's computer.
    fn play_to_the_end(&mut self) {
        let mut player = crate::player::Player::new(&"medium,vary=off".parse().unwrap(), 1).unwrap();
        self.settle();
        while let Some(square) = player.choose(self.game().position()).and_then(|action| action.square()) {
            self.send(Input::Click(square));
            self.settle();
        }
    }
}

#[test]
fn a_new_user_meets_the_weakest_and_a_win_is_marked_and_leads_to_the_next() {
    let rungs: Vec<_> = ladder().map(Seat::Computer).collect();
    let app = new_app(&Now::default());
    assert!(
        app.shared().games.in_play().seats.white == rungs[0] && !app.shared().games.in_play().is_at_stake()
    );

    let mut harness = Harness::rated();
    harness.play_to_the_end();
    let game_over = harness.game_over();
    assert_eq!((game_over.outcome, game_over.newly_beaten.as_ref()), (Some(Outcome::Win), Some(&rungs[0])));
    assert!(
        harness.rating() > 300
            && game_over.rating.unwrap().phrase().to_string().contains(&harness.rating().to_string())
    );
    let (next, terms) = game_over.next.unwrap();
    harness.send(PlayRequest::Start { terms, coach: false });
    assert!(next == rungs[1] && harness.in_play().seats.white == next);
    assert_eq!(harness.app.shared().ratings().games(), 1);
}

#[test]
fn someone_who_knows_the_game_starts_higher_and_a_close_game_follows_the_rating() {
    let mut harness = Harness::rated();
    harness.send(Command::Configure(Settings { experience: Experience::Club, ..Settings::default() }));
    assert_eq!((harness.rating(), Experience::Club.first_opponent().rating()), (1900, Some(1800)));
    let terms = Terms { seats: seats("rival", "human"), close_game: true, ..rated_terms() };
    harness.send(PlayRequest::Start { terms, coach: false });
    assert_eq!(harness.in_play().seats.black.rating(), Some(1900));
    harness.send(PlayCommand::Resign);
    harness.send(Command::Answer(true));
    harness.send(PlayRequest::Rematch);
    let opponent = harness.in_play().seats.black.rating().unwrap();
    assert!(harness.rating() < 1800 && opponent.abs_diff(harness.rating() - 200) <= 5, "a stride below");
}

#[test]
fn every_help_asks_first_and_only_a_yes_makes_the_game_practice() {
    let click = |name| Command::from(Input::Click(oracle::square(name)));
    let cases: [(Vec<Command>, Help); 11] = [
        (vec![Input::Go(Go::Undo).into()], Help::Undo),
        (vec![Input::Go(Go::Start).into(), click("d3")], Help::Undo),
        (vec![Input::Go(Go::Back).into(), Input::MoveNow.into()], Help::Undo),
        (vec![Input::Hint.into()], Help::Hint),
        (vec![Command::Configure(Settings { coach: true, ..Settings::default() })], Help::Coach),
        (vec![Input::Swap.into()], Help::Swap),
        (vec![PlayCommand::Seat(Color::Black, Level::Master.into()).into()], Help::Swap),
        (vec![Command::Show(Page::REVIEW)], Help::Analysis),
        (vec![Command::Show(Page::LAB)], Help::Analysis),
        (vec![Command::Visit(Place::ANALYSE)], Help::Analysis),
        (vec![Input::Go(Go::NextMistake).into()], Help::Analysis),
    ];
    for (commands, help) in cases {
        let mut harness = Harness::under_way();
        commands.iter().for_each(|command| drop(harness.send(command.clone())));
        assert_eq!(harness.app.cost_to_confirm(), Some(Cost::Practice(help)), "{commands:?}");
        harness.send(Command::Answer(false));
        assert!(harness.in_play().is_at_stake() && harness.app.page() == Page::PLAY);
        assert!(harness.jobs.is_empty() && harness.game().transcript() == "f5f4", "{commands:?}");

        harness.send(commands.last().unwrap().clone());
        harness.send(Command::Answer(true));
        assert!(harness.kept.last().unwrap().game.conditions().help.contains(&help));
        harness.send(PlayRequest::Rematch);
        assert!(harness.app.cost_to_confirm().is_none() && harness.app.shared().ratings().games() == 0);
    }
}

#[test]
fn leaving_is_free_until_the_user_has_moved_and_then_loses() {
    let mut harness = Harness::rated();
    harness.send(Input::Swap);
    harness.settle();
    assert_eq!(harness.game().conditions().rated().unwrap().side, Color::White);
    harness.send(PlayRequest::Rematch);
    assert!(harness.app.cost_to_confirm().is_none() && harness.rating() == 200);

    let mut harness = Harness::under_way();
    harness.send(Input::Go(Go::Start));
    harness.send(PlayRequest::Rematch);
    assert_eq!(harness.app.cost_to_confirm(), Some(Cost::Forfeit));
    harness.send(Command::Answer(true));
    let left = &harness.kept.last().unwrap().game;
    assert_eq!((left.transcript().as_str(), left.result().unwrap().winner), ("f5f4", Some(Color::White)));
    assert!(harness.rating() < 200 && harness.moves_played() == 0);
}

#[test]
fn a_pasted_game_goes_to_review_and_leaves_a_rated_one_as_it_is() {
    let mut harness = Harness::under_way();
    harness.send(open("c4e3f6"));
    assert_eq!((harness.app.page(), harness.game().transcript().as_str()), (Page::REVIEW, "c4e3f6"));
    harness.send(Input::PlayFromHere);
    assert_eq!(harness.app.cost_to_confirm(), Some(Cost::Forfeit));
    harness.send(Command::Visit(Place::PLAY));
    assert!(harness.in_play().is_at_stake() && harness.game().transcript() == "f5f4");
}

#[test]
fn resigning_asks_first_and_undoing_it_does_not_win_the_points_back() {
    let mut harness = Harness::under_way();
    harness.send(PlayCommand::Resign);
    assert!(harness.app.cost_to_confirm() == Some(Cost::Resignation) && harness.game().result().is_none());
    harness.send(Command::Answer(true));
    let lowered = harness.rating();
    assert!(lowered < 200 && harness.game_over().next.is_none());
    harness.send(Input::Go(Go::Undo));
    harness.play_to_the_end();
    let game_over = harness.game_over();
    assert_eq!((game_over.outcome, game_over.rating, harness.rating()), (Some(Outcome::Win), None, lowered));
}

#[test]
fn a_game_that_the_computer_played_in_part_is_not_the_users_win() {
    let mut harness = Harness::new("human", "easy");
    harness.click("f5");
    harness.settle();
    harness.send(Input::Swap);
    harness.play_to_the_end();
    let game_over = harness.game_over();
    assert_eq!((game_over.outcome, game_over.headline().to_string().as_str()), (None, "White wins"));
}

#[test]
fn new_game_remembers_its_answers_whatever_is_pasted() {
    let mut harness = Harness::new("human", "human");
    let clock = Some(ClockTerms { minutes: 7, increment: 3 });
    let terms = Terms { clock, ..Terms::practice(seats("hard", "human"), Opening::RandomBalanced) };
    harness.send(PlayRequest::Start { terms: terms.clone(), coach: false });
    harness.send(open("c4e3f6"));
    harness.send(PlayRequest::Rematch);
    harness.settle();
    assert_eq!((&harness.app.shared().terms, &harness.in_play().seats), (&terms, &terms.seats));
    assert!(
        harness.game().conditions().given_moves == 8
            && harness.play().clock(Color::Black, harness.app.shared()).is_some()
    );
}

#[test]
fn a_pass_stays_at_the_board_until_the_user_moves_and_coming_back_to_the_end_resumes() {
    let mut harness = Harness::new("human", "human");
    harness.click(TO_A_PASS);
    harness.send(PlayCommand::Seat(Color::White, Level::Easy.into()));
    let pass = |harness: &Harness| harness.app.board().pass.map(String::from);
    assert_eq!(pass(&harness).unwrap(), "You have no move, so you pass");
    harness.send(Input::Go(Go::Start));
    harness.send(Input::Go(Go::End));
    harness.settle();
    assert_eq!(
        (harness.headline(), pass(&harness).unwrap().as_str()),
        (Headline::YourMove, "You had no move, so you passed")
    );
    harness.send(Input::Click(harness.game().position().legal_moves().next().unwrap()));
    assert_eq!(pass(&harness), None);
}

#[test]
fn a_newcomers_help_is_free_and_their_practice_win_climbs_the_ladder() {
    let mut harness = Harness::new("human", "human");
    harness.send(PlayRequest::Start { terms: Terms::default(), coach: false });
    harness.click("f5");
    for help in [Input::Go(Go::Undo), Input::Hint] {
        harness.send(help);
        assert_eq!(harness.app.cost_to_confirm(), None);
    }
    harness.play_to_the_end();
    let (game_over, second) = (harness.game_over(), Seat::Computer(ladder().nth(1).unwrap()));
    assert!(game_over.newly_beaten.is_some() && game_over.rating.is_none());
    assert_eq!(
        (&game_over.next.unwrap().0, harness.app.shared().next_terms().opponent()),
        (&second, &second)
    );
    assert!(
        harness.app.board().celebrates == Some(Color::Black)
            && harness.progress.iter().any(|row| row.topic == "win")
    );
}

#[test]
fn a_game_that_ends_early_says_why_and_the_coach_praises_a_corner() {
    let mut harness = Harness::new("human", "human");
    let said = |harness: &Harness| harness.app.announcement().unwrap().to_string();
    harness.click("d3c3b3d2e1d6d7e3f4");
    assert!(said(&harness).contains("White has no discs left"));

    harness.send(PlayRequest::Start {
        terms: Terms::practice(seats("human", "human"), Opening::Standard),
        coach: false,
    });
    harness.send(open(&crate::tutor::course()[1].steps[0].position.to_string()));
    harness.send(Command::Configure(Settings { coach: true, ..Settings::default() }));
    harness.click("h1");
    harness.settle();
    assert!(said(&harness).contains("Well played, h1! It is a corner."), "{}", said(&harness));
}
