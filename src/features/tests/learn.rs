//! Lessons, puzzles, mistakes and drills, played through as a user would.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::harness::Harness;
use crate::app::{Command, Go, Input, Page, Place, Terms};
use crate::board::{Position, Square, Squares, oracle};
use crate::features::learn::exercise::{Exercise, ExerciseCommand, Item, Subject};
use crate::features::learn::feature::StudyFile;
use crate::features::learn::solving::{Solving, Stage};
use crate::features::links::Study;
use crate::format;
use crate::review::Concept;
use crate::settings::{Experience, Settings};
use crate::tutor::{Aim, FIRST_STEPS, PositionFile, Programme, Puzzle, course, puzzles};

impl Harness {
    fn studying(programme: Programme) -> Harness {
        let mut harness = Harness::new("human", "human");
        harness.send(Study(programme));
        harness
    }

    fn exercise(&self) -> &Exercise {
        self.app.feature::<Exercise>()
    }

    fn solving(&self) -> &Solving {
        let Item::Find(_, solving) = &self.exercise().item else { panic!("there is no move to find") };
        solving
    }

    pub fn puzzle(&self) -> &'static Puzzle {
        let Item::Find(Subject::Puzzle(puzzle), _) = self.exercise().item else { panic!("it is no puzzle") };
        puzzle
    }

    fn said(&self) -> String {
        let card = self.exercise().card(self.app.shared()).unwrap();
        [card.title].iter().chain(&card.paragraphs).chain(&card.more).map(|it| format!("{it} ")).collect()
    }

    /// Plays it, and lets the engine and the board catch up.
    fn try_move(&mut self, square: Square) {
        self.send(Input::Click(square));
        self.settle();
        while self.app.awaits_tick() {
            self.send(Input::Tick);
        }
    }

    fn press_enter(&mut self) {
        self.send(self.app.main_action().unwrap());
    }

    fn solve_by_the_answers(&mut self) {
        while !self.solving().is_solved() {
            self.send(ExerciseCommand::Reveal);
            self.try_move(self.app.board().ring.unwrap());
        }
    }

    /// Gives the puzzle up, so that it does not come again, and begins another round if that was the last.
    fn skip_puzzle(&mut self) {
        self.send(ExerciseCommand::Reveal);
        self.send(ExerciseCommand::Next);
        if matches!(self.exercise().item, Item::Finished(_)) {
            self.send(Study(self.exercise().programme.unwrap()));
        }
    }

    /// Skips puzzles until one fits.
    fn find_puzzle(fits: impl Fn(&Puzzle) -> bool) -> Harness {
        let mut harness = Harness::studying(Programme::Puzzles);
        harness.send(Command::Configure(Settings { experience: Experience::Casual, ..Settings::default() }));
        while !fits(harness.puzzle()) {
            harness.skip_puzzle();
        }
        harness
    }
}

#[test]
fn every_lesson_answers_its_wrong_moves_and_ends_in_puzzles_of_its_theme() {
    let mut harness = Harness::new("human", "human");
    let rating = harness.app.shared().progress.puzzle_rating();
    for (index, lesson) in course().iter().enumerate() {
        harness.send(Study(Programme::Lesson(index)));
        for step in &lesson.steps {
            if step.search.is_some() {
                while !harness.said().contains(&step.conclusion.to_string()) {
                    harness.press_enter();
                }
                harness.press_enter();
                continue;
            }
            for (line, answer) in &step.wrong {
                harness.try_move(line[0]);
                assert!(harness.said().contains(&answer.to_string()));
                harness.press_enter();
                assert_eq!(harness.app.board().position, step.position);
            }
            harness.solve_by_the_answers();
            assert!(harness.said().contains(&step.conclusion.to_string()));
            harness.press_enter();
        }
        while !matches!(harness.exercise().item, Item::Finished(_)) {
            assert_eq!(Some(harness.puzzle().theme), lesson.theme);
            harness.solve_by_the_answers();
            harness.press_enter();
        }
        assert!(harness.app.shared().progress.lesson(lesson).is_done);
    }
    assert!(harness.kept.is_empty());
    assert_eq!(harness.app.shared().progress.puzzle_rating(), rating, "lessons are unrated");
}

#[test]
fn each_idea_in_the_last_lesson_saves_the_work_that_it_is_said_to() {
    let mut harness = Harness::studying(Programme::Lesson(course().len() - 1));
    let mut estimates = Vec::new();
    while !matches!(harness.exercise().item, Item::Finished(_)) {
        if let Item::Watch(_, walk) = &harness.exercise().item {
            estimates.push(walk.tree.estimates());
        }
        harness.send(ExerciseCommand::Next);
    }
    let [plain, pruned, ordered, with_table] = estimates[..] else { panic!("{estimates:?}") };
    assert!(
        plain.0 == plain.1 && pruned < plain && ordered < pruned && with_table.0 < with_table.1,
        "{estimates:?}"
    );
}

#[test]
fn the_first_steps_can_be_skipped_and_end_in_a_game_against_the_first_opponent() {
    let mut harness = Harness::studying(Programme::Lesson(FIRST_STEPS));
    harness.send(ExerciseCommand::Finish);
    harness.press_enter();
    assert_eq!((harness.app.page(), &harness.in_play().seats), (Page::PLAY, &Terms::default().seats));
    harness.send(Command::Visit(Place::LEARN));
    assert!(harness.app.page() == Page::LEARN && harness.app.shared().knows_rules());
}

#[test]
fn an_ending_is_played_out_against_the_best_defence_by_any_winning_moves() {
    let mut harness =
        Harness::find_puzzle(|it| it.aim == Aim::Win && it.answers.len() > 1 && it.position.empties() <= 8);
    let (side, before) = (harness.solving().side(), harness.app.shared().progress.puzzle_rating());
    let worth = |position: Position| {
        oracle::solve(position.board()) * if position.side_to_move() == side { 1 } else { -1 }
    };
    while !harness.solving().is_solved() {
        let position = harness.app.board().position;
        let narrowest =
            position.legal_moves().map(|it| (worth(position.advance(it)), it)).filter(|it| it.0 > 0).min();
        let (margin, square) = narrowest.unwrap();
        harness.try_move(square);
        assert_eq!(worth(harness.app.board().position), margin);
    }
    assert!(harness.app.board().position.is_over() && harness.app.shared().progress.puzzle_rating() > before);
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_costs_rating_once() {
    let mut harness = Harness::find_puzzle(|it| it.aim == Aim::Win && it.position.empties() <= 8);
    let (puzzle, before) = (harness.puzzle(), harness.app.shared().progress.puzzle_rating());
    harness.try_move(puzzle.tempting);
    let (board, after) = (harness.app.board(), harness.app.shared().progress.puzzle_rating());
    assert!(
        board.position.is_over() && board.position.final_margin(puzzle.position.side_to_move()) <= 0,
        "{puzzle}"
    );
    assert!(board.blamed == Some(puzzle.tempting) && after < before);
    harness.press_enter();
    harness.solve_by_the_answers();
    assert_eq!(harness.app.shared().progress.puzzle_rating(), after);
}

#[test]
fn a_solved_puzzle_is_explained_and_leaves_the_game_alone() {
    let mut harness = Harness::new("human", "human");
    harness.click("f5d6");
    harness.send(Study(Programme::Theme(Concept::Corner)));
    while harness.puzzle().is_exact() || !Squares::CORNERS.contains(harness.puzzle().line[0]) {
        harness.skip_puzzle();
    }
    let puzzle = harness.puzzle();
    harness.send(Command::Visit(Place::PLAY));
    assert_eq!(harness.app.board().position, oracle::after("f5d6"));
    harness.send(Command::Visit(Place::LEARN));
    harness.try_move(puzzle.line[0]);
    harness.send(ExerciseCommand::Explore);
    assert_eq!((harness.app.page(), harness.app.board().position), (Page::REVIEW, puzzle.position));
    harness.send(Command::Visit(Place::LEARN));
    let said = harness.said();
    assert!(
        said.contains(&format!("{} is a corner", puzzle.line[0])) && said.split(' ').count() < 40,
        "{said}"
    );
}

#[test]
fn a_lesson_and_a_round_finish_the_day_by_the_main_button_alone() {
    let mut harness = Harness::studying(Programme::Lesson(FIRST_STEPS + 1));
    let mut met = 0;
    while !harness.said().starts_with("Today is done") {
        if let Item::Find(_, solving) = &harness.exercise().item {
            assert!(
                matches!(harness.exercise().item, Item::Find(Subject::Step(_), _))
                    || harness.puzzle().theme.difficulty() == 1,
                "{}",
                solving.start
            );
            harness.solve_by_the_answers();
            met += 1;
        }
        harness.press_enter();
        assert!(met < 20);
    }
    assert!(harness.said().contains("0 of 5") && harness.said().contains("1 day of practice"));
    assert!(harness.app.board().celebrates.is_some());
}

#[test]
fn mistakes_of_a_finished_game_become_puzzles_while_learn_is_open() {
    let mut harness = Harness::new("easy", "human");
    harness.settle();
    while let Some(square) = harness.game().position().legal_moves().last() {
        harness.send(Input::Click(square));
        harness.settle();
    }
    let played: Vec<_> = harness.game().line().map(|node| harness.game().position_at(node)).collect();
    harness.send(Command::Visit(Place::LEARN));
    harness.settle();
    assert!(harness.app.shared().progress.mistake_count() > 0 && !harness.app.shared().habits.is_empty());

    harness.send(Study(Programme::Mistakes));
    while let Item::Find(_, solving) = &harness.exercise().item {
        let shown = solving.start;
        assert!(!played.contains(&shown) && played.iter().any(|it| it.canonical() == shown.canonical()));
        harness.solve_by_the_answers();
        harness.press_enter();
    }
    let due =
        |harness: &Harness| harness.app.shared().progress.due_mistakes(harness.app.shared().today).count();
    assert_eq!(due(&harness), 0);
    harness.now.wall = "2026-12-26T08:00+01:00[+01:00]".parse().unwrap();
    harness.send(Command::Visit(Place::LEARN));
    assert!(due(&harness) > 0);
}

#[test]
fn the_drill_takes_no_move_and_grows_with_right_answers() {
    let mut harness = Harness::studying(Programme::Counting);
    for (empties, error) in [(1, 0), (1, 0), (1, 0), (2, 1), (1, 0)] {
        let position = harness.app.board().position;
        harness.try_move(position.legal_moves().next().unwrap());
        assert_eq!((harness.app.board().position, position.empties()), (position, empties));
        harness.send(ExerciseCommand::Guess((32 + oracle::solve(position.board()) / 2 - error) as usize));
        harness.press_enter();
        assert_eq!(harness.said().starts_with("Right"), error == 0);
        assert_eq!(harness.said().matches(" = ").count(), empties as usize);
        harness.press_enter();
    }
}

#[test]
fn a_file_is_worked_through_by_its_own_scores_or_else_the_engines() {
    let [scored, bare] = [0, 1].map(|nth| {
        puzzles().iter().filter(|it| it.is_exact() && it.position.empties() == 8).nth(nth).unwrap()
    });
    let text =
        format!("{}; {}:+2; {}:-4;\n{};\n", scored.position, scored.line[0], scored.tempting, bare.position);
    let mut harness = Harness::new("human", "human");
    harness.send(StudyFile(text.as_str().into()));
    harness.settle();
    harness.try_move(scored.line[0]);
    assert!(harness.solving().is_solved());

    harness.send(StudyFile(text.as_str().into()));
    harness.settle();
    harness.try_move(bare.tempting);
    assert!(matches!(harness.solving().stage, Stage::Refuted(_)));
    harness.press_enter();
    harness.try_move(bare.line[0]);
    harness.press_enter();
    assert!(harness.said().contains("solved 1 of 2"));
    assert!(PositionFile::new("over".into(), &format::read(b"d3c3b3d2e1d6d7e3f4").unwrap()).is_err());
}

#[test]
fn no_order_of_input_and_replies_breaks_an_exercise() {
    let (mut rng, mut harness, mut solved) =
        (StdRng::seed_from_u64(1), Harness::studying(Programme::Puzzles), 0);
    for _ in 0..4000 {
        let programmes = [
            Programme::Lesson(rng.random_range(0..25)),
            Programme::Puzzles,
            Programme::Counting,
            Programme::Mistakes,
            Programme::File,
            Programme::Daily,
        ];
        let commands = [
            ExerciseCommand::TryAgain,
            ExerciseCommand::Reveal,
            ExerciseCommand::Answer,
            ExerciseCommand::Guess(99),
        ];
        let inputs = [
            Input::Tick,
            Input::Tick,
            Input::Hint,
            Input::MoveNow,
            Input::Go(Go::Back),
            Input::Go(Go::End),
            Input::Swap,
        ];
        let board = harness.app.board();
        let square =
            board.ring.or(board.position.legal_moves().choose(&mut rng)).unwrap_or(oracle::square("a1"));
        match rng.random_range(0..40) {
            0 => drop(harness.send(Study(*programmes.choose(&mut rng).unwrap()))),
            1 => drop(harness.send(ExerciseCommand::Next)),
            2..8 => drop(harness.send(commands.choose(&mut rng).unwrap().clone())),
            8..20 => drop(harness.send(*inputs.choose(&mut rng).unwrap())),
            20..22 => harness.settle(),
            _ => drop(harness.send(Input::Click(square))),
        }
        harness.jobs.drain(..harness.jobs.len().saturating_sub(2));
        let view = harness.app.board_view(None);
        assert!((view.playable - oracle::moves(view.position.board())).is_empty());
        assert!(view.ghosts.iter().all(|&(square, _)| view.position.disc_at(square).is_none()));
        solved += u32::from(harness.said().starts_with("That's it"));
    }
    assert!(solved > 50 && harness.kept.is_empty(), "{solved}");
}

#[test]
fn a_lesson_earns_three_stars_only_without_a_miss_even_across_a_restart() {
    // The rules are learnt by trying things out, so that lesson counts no miss.
    for (number, is_skipped, stars) in [(1, false, 3), (1, true, 2), (FIRST_STEPS, true, 3)] {
        let (mut harness, lesson) = (Harness::studying(Programme::Lesson(number)), &course()[number]);
        for (index, step) in lesson.steps.iter().enumerate() {
            let mut line = step.line.iter().filter(|_| index > 0 || !is_skipped);
            while let Some(&square) = line.find(|&&square| harness.app.board().playable.contains(square)) {
                harness.try_move(square);
            }
            harness.send(ExerciseCommand::Next);
            if index == 1 {
                harness.send(Study(Programme::Lesson(number)));
            }
        }
        while !harness.app.shared().progress.lesson(lesson).is_done {
            let position = harness.app.board().position;
            let puzzle = crate::tutor::puzzles().iter().find(|it| it.position == position).unwrap();
            let mut line = puzzle.line.iter();
            while let Some(&square) = line.find(|&&square| harness.app.board().playable.contains(square)) {
                harness.try_move(square);
            }
            harness.send(ExerciseCommand::Next);
        }
        assert_eq!(harness.app.shared().progress.lesson(lesson).stars(), stars);
    }
}
