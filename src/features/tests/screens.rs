//! Every page and dialog, reached as a user would, in each language and upright, at the smallest width and at a large size.

use std::collections::BTreeSet;

use egui::Ui;
use winit::keyboard::{Key, ModifiersState, NamedKey};

use super::club::{after_a_tournament, with_slip};
use super::harness::{Harness, open};
use super::screen::Screen;
use crate::app::{Command, Event, Go, Input, Page, Terms};
use crate::board::{Color, oracle};
use crate::features::explorer::filter_dialog::FilterDialog;
use crate::features::lab::state::LabCommand;
use crate::features::learn::exercise::ExerciseCommand;
use crate::features::links::{PlayRequest, Study, TrainerRequest};
use crate::features::review::commands::ReviewCommand;
use crate::platform::desktop::window::file_browser::FileBrowser;
use crate::platform::desktop::window::unsaved_dialog::UnsavedDialog;
use crate::trial::Trial;
use crate::tutor::{FIRST_STEPS, Programme, course};
use crate::ui::keys::COMMAND_KEY;
use crate::ui::layout::{SMALLEST_UPRIGHT, SMALLEST_WIDE};
use crate::ui::scene::{Dialog, Scene};
use crate::ui::system::SystemRequest;
use crate::words::{Language, Message, Phrase, message};

const LARGE: glam::Vec2 = glam::Vec2::new(1120.0, 711.0);

fn in_every_language_and_size(start: impl Fn() -> Harness, walk: impl Fn(&mut Screen)) {
    let mut faults = BTreeSet::new();
    for (language, size) in Language::ALL
        .into_iter()
        .flat_map(|language| [SMALLEST_UPRIGHT, SMALLEST_WIDE, LARGE].map(|size| (language, size)))
    {
        let mut screen = Screen::new(start(), language, size);
        walk(&mut screen);
        faults.extend(screen.take_faults().into_iter().map(|fault| format!("{size} {fault}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

impl Screen {
    fn escape(&mut self) {
        self.key(ModifiersState::empty(), Key::Named(NamedKey::Escape));
    }

    fn letter(&mut self, modifiers: ModifiersState, letter: &str) {
        self.key(modifiers, Key::Character(letter.into()));
    }

    fn expect_page(&mut self, page: Page) {
        assert_eq!(self.harness().app.page(), page);
    }

    /// Opens a dialog or a menu, and closes it again.
    fn look_into(&mut self, button: Message) {
        self.press(button);
        self.press(message!("close"));
    }
}

/// The user has lost a rated game by playing the last legal move each time.
fn after_a_game() -> Harness {
    let mut harness = Harness::rated();
    while let Some(square) = harness.game().position().legal_moves().last() {
        harness.send(Input::Click(square));
        harness.settle();
    }
    harness.send(Event::StoreChanged { has_games: true });
    harness
}

#[test]
fn play_and_its_dialogs() {
    in_every_language_and_size(Harness::rated, |screen| {
        assert!(!screen.has(message!("place-games")), "Games is hidden until there is a game");
        screen.look_into(message!("help"));
        screen.choose(message!("picture-menu"));
        screen.escape();
        screen.press(message!("settings"));
        screen.look_into(message!("settings-advanced"));
        screen.send(Input::Click(oracle::square("f5")));
        screen.press(message!("hint-tip"));
        screen.press(message!("ask-practice-yes"));
        assert!(screen.harness().app.board().ring.is_some());
        screen.choose(message!("resign"));
        screen.press(message!("ask-no"));
        screen.send(Input::Click(oracle::square("a1")));
        screen.escape();
        screen.press(message!("new-game"));
        for _ in 0..2 {
            screen.press(message!("kind-rated"));
        }
        screen.press(message!("clock-own"));
        screen.press(message!("set-up"));
        screen.choose(message!("set-up-clear"));
        screen.expect_page(Page::SET_UP);

        let cause = message!("disk-silent");
        screen.show_dialog(UnsavedDialog { cause });
        screen.press(message!("unsaved-save"));
        let Some(SystemRequest::ChooseFile(choice)) = screen.requests().pop() else {
            panic!("no file is asked for")
        };
        screen.show_dialog(FileBrowser::new(choice, "games".into(), None));
    });
}

#[test]
fn entering_games_the_tournament_the_opponent_and_the_sheet() {
    let games = || after_a_tournament(&[("1", "Bob", "f5f4e3f2g3f6d3"), ("2", "Bob", "f5f4e3f2g3f6e6")]);
    in_every_language_and_size(games, |screen| {
        screen.press(message!("review-all"));
        screen.expect_page(Page::TOURNAMENT);
        screen.send(super::harness::open(&with_slip()));
        screen.press(message!("entry-accept"));
        screen.choose(message!("entry-type"));
        screen.press(message!("entry-grid"));
        screen.escape();
        screen.press(message!("entry-finish"));
        screen.press(message!("entry-save-review"));
        screen.choose(message!("drawing"));
        screen.press(message!("retry-done"));
        screen.send(Command::Show(Page::TRAINER));
        screen.press(message!("opponent-choose"));
        screen.type_text("Bob");
        screen.look();
        screen.press(message!("retry-done"));
        screen.press(message!("opponent-slips"));
        screen.send(Command::Show(Page::SHEET));
        screen.expect_page(Page::SHEET);
    });
}

#[test]
fn the_end_of_a_game_and_its_review() {
    in_every_language_and_size(after_a_game, |screen| {
        screen.press(message!("place-analyse"));
        screen.key(ModifiersState::empty(), Key::Named(NamedKey::Enter));
        // The review of a win begins with a good move.
        if screen.has(message!("retry-next")) {
            screen.press(message!("retry-next"));
        }
        screen.press(message!("retry-find-better"));
        screen.press(message!("retry-reveal"));
        screen.press(message!("switch-yours"));
        screen.press(message!("more"));
        screen.press(message!("retry-stop"));
        screen.letter(ModifiersState::empty(), "[");
        screen.press(message!("page-details"));
        for tab in [message!("tab-moves"), message!("tab-lines"), message!("tab-summary")] {
            screen.press(tab);
        }
        screen.choose(message!("notes-menu"));
        screen.escape();
        screen.send(ReviewCommand::Look);
        screen.expect_page(Page::REVIEW);
    });
}

#[test]
fn the_explorer_and_the_lab() {
    in_every_language_and_size(
        || Harness::new("human", "human"),
        |screen| {
            screen.press(message!("place-analyse"));
            screen.press(message!("page-openings"));
            screen.send(Input::Click(oracle::square("f5")));
            screen.look_into(message!("explorer-find"));
            screen.show_dialog(FilterDialog);
            screen.escape();
            screen.choose(message!("page-lab"));
            screen.send(LabCommand::Choose(Trial::plain(3)));
            screen.press(message!("lab-compare"));
            screen.press(message!("lab-weights"));
            screen.press(message!("lab-tree"));
            screen.send(Input::Go(Go::End));
            screen.expect_page(Page::TREE);
        },
    );
}

#[test]
fn learn_with_its_exercises_and_the_trainer() {
    in_every_language_and_size(
        || Harness::new("human", "human"),
        |screen| {
            for programme in [
                Programme::Lesson(FIRST_STEPS),
                Programme::Lesson(course().len() - 1),
                Programme::Counting,
                Programme::Puzzles,
            ] {
                screen.press(message!("place-learn"));
                screen.send(Study(programme));
                screen.expect_page(Page::EXERCISE);
            }
            screen.press(message!("hint"));
            let tempting = screen.harness().puzzle().tempting;
            screen.send(Input::Click(tempting));
            screen.send(ExerciseCommand::Finish);
            screen.press(message!("exercise-leave"));
            screen.press(Programme::Lines.phrase());
            screen.press(message!("lines-suggest-set"));
            screen.send(Input::Go(Go::NextVariation));
            screen.send(TrainerRequest::Spar(Color::Black, Vec::new()));
            screen.expect_page(Page::TRAINER);
        },
    );
}

#[test]
fn games_habits_and_collections() {
    in_every_language_and_size(after_a_game, |screen| {
        screen.press(message!("place-games"));
        screen.press(message!("games-more"));
        screen.escape();
        screen.send(Command::Show(Page::GAMES));
        if screen.has(message!("progress")) {
            screen.press(message!("progress"));
        }
        screen.press(message!("habits-all"));
        screen.press(message!("habits-back"));
        screen.choose(message!("collections"));
        screen.expect_page(Page::COLLECTIONS);
        screen.send(open("[Black \"Ann\"]\nf5f6\n[Black \"Bo\"]\nf5f4\n"));
        screen.expect_page(Page::GAMES);
    });
}

#[test]
fn the_checks_find_clipped_and_overlapping_text_and_a_control_without_a_name() {
    struct Faulty;
    impl Dialog for Faulty {
        fn title(&self) -> Message {
            message!("help")
        }

        fn width(&self) -> f32 {
            300.0
        }

        fn show(&mut self, ui: &mut Ui, _: &mut Scene, _: f32) {
            ui.add(egui::Button::new(""));
            let first = ui.label("first").rect;
            ui.put(first, egui::Label::new("second").extend());
            ui.set_clip_rect(ui.clip_rect().with_max_x(first.right()));
            ui.label("too long to fit");
        }
    }

    let mut screen = Screen::new(Harness::rated(), Language::English, SMALLEST_WIDE);
    screen.show_dialog(Faulty);
    let faults = format!("{:?}", screen.take_faults());
    assert!(["has no name", "overlaps", "is clipped"].iter().all(|fault| faults.contains(fault)), "{faults}");
}

#[test]
fn in_a_puzzle_the_keys_copy_its_position_and_review_no_other_game() {
    let mut screen = Screen::new(Harness::new("human", "human"), Language::English, LARGE);
    screen.harness().click("f5d6c3");
    screen.send(Study(Programme::Puzzles));
    screen.letter(COMMAND_KEY, "c");
    let Some(SystemRequest::CopyText(text)) = screen.requests().pop() else { panic!("nothing was copied") };
    assert_eq!(text.parse(), Ok(screen.harness().puzzle().position));
    screen.letter(ModifiersState::empty(), "r");
    screen.expect_page(Page::EXERCISE);
}

#[test]
fn text_that_is_typed_in_notes_just_before_escape_is_kept() {
    let mut screen = Screen::new(Harness::new("human", "human"), Language::English, LARGE);
    screen.harness().click("f5");
    screen.letter(ModifiersState::empty(), "r");
    screen.letter(ModifiersState::empty(), "n");
    screen.type_text("Why not?");
    screen.escape();
    assert!(screen.harness().game().comments().values().eq(["Why not?"]));
}

#[test]
fn a_newcomers_first_screen_and_the_coach() {
    let newcomer = || {
        let mut harness = Harness::new("human", "human");
        harness.send(PlayRequest::Start { terms: Terms::default(), coach: true });
        harness
    };
    in_every_language_and_size(newcomer, |screen| {
        assert!(screen.has(message!("learn-to-play")));
        while !screen.has(message!("coach-take-back")) {
            let square = screen.harness().game().position().legal_moves().last().unwrap();
            screen.send(Input::Click(square));
        }
        screen.press(message!("coach-take-back"));
        screen.press(message!("new-game"));
        screen.press(message!("new-friend"));
        screen.press(message!("kind-coached"));
    });
}

#[test]
fn a_finger_plays_when_it_lifts_and_can_slide_off() {
    let mut screen = Screen::new(Harness::new("human", "human"), Language::English, SMALLEST_UPRIGHT);
    for squares in [["f5", "e6"], ["d3", "d3"]] {
        screen.touch(squares.map(oracle::square));
    }
    assert_eq!(screen.harness().game().transcript(), "d3");
}
