//! Lessons, puzzles, mistakes and drills, played through as a user would.

use super::exercise::Solving;
use super::*;
use crate::board::Squares;
use crate::review::Concept;
use crate::tutor::{Aim, FIRST_STEPS, Puzzle, course, daily_puzzle, puzzles};

impl Harness {
    fn studying(programme: Programme) -> Harness {
        let mut harness = Harness::new("human", "human");
        harness.send(Command::Study(programme));
        harness
    }

    fn exercise(&self) -> &Exercise {
        &self.app.activities.exercise
    }

    fn solving(&self) -> &Solving {
        let Item::Find(_, solving) = &self.exercise().item else { panic!("there is no move to find") };
        solving
    }

    fn puzzle(&self) -> &'static Puzzle {
        let Item::Find(Subject::Puzzle(puzzle), _) = self.exercise().item else { panic!("it is no puzzle") };
        puzzle
    }

    fn said(&self) -> String {
        let card = self.exercise().card(&self.app.shared).unwrap();
        [card.title].iter().chain(&card.paragraphs).map(|it| format!("{it} ")).collect()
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
        self.send(self.exercise().main_action(&self.app.shared).unwrap().1);
    }

    fn solve_by_the_answers(&mut self) {
        while !self.solving().is_solved() {
            self.send(ExerciseCommand::Reveal);
            self.try_move(self.app.board().ring.unwrap());
        }
    }

    /// Skips puzzles until one fits.
    fn find_puzzle(fits: impl Fn(&Puzzle) -> bool) -> Harness {
        let mut harness = Harness::studying(Programme::Puzzles);
        while !fits(harness.puzzle()) {
            harness.send(ExerciseCommand::Next);
        }
        harness
    }
}

#[test]
fn every_lesson_answers_its_wrong_moves_and_ends_in_puzzles_of_its_theme() {
    let mut harness = Harness::new("human", "human");
    for (index, lesson) in course().iter().enumerate() {
        harness.send(Command::Study(Programme::Lesson(index)));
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
        assert!(harness.app.shared.progress.lesson(lesson).is_done);
    }
    assert!(harness.kept.is_empty());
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
    assert_eq!(
        (harness.app.page(), &harness.app.activities.play.open().seats),
        (Page::Play, &Terms::default().seats)
    );
    harness.send(Command::Visit(Place::Learn));
    assert!(harness.app.page() == Page::Learn && harness.app.shared.knows_rules());
}

#[test]
fn an_ending_is_played_out_against_the_best_defence_by_any_winning_moves() {
    let mut harness =
        Harness::find_puzzle(|it| it.aim == Aim::Win && it.answers.len() > 1 && it.position.empties() <= 8);
    let (side, before) = (harness.solving().side(), harness.app.shared.progress.puzzle_rating());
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
    assert!(harness.app.board().position.is_over() && harness.app.shared.progress.puzzle_rating() > before);
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_costs_rating_once() {
    let mut harness = Harness::find_puzzle(|it| it.aim == Aim::Win && it.position.empties() <= 8);
    let (puzzle, before) = (harness.puzzle(), harness.app.shared.progress.puzzle_rating());
    harness.try_move(puzzle.tempting);
    let (board, after) = (harness.app.board(), harness.app.shared.progress.puzzle_rating());
    assert!(board.position.is_over() && board.position.final_margin(puzzle.position.side_to_move()) <= 0);
    assert!(board.blamed == Some(puzzle.tempting) && after < before);
    harness.press_enter();
    harness.solve_by_the_answers();
    assert_eq!(harness.app.shared.progress.puzzle_rating(), after);
}

#[test]
fn a_solved_puzzle_is_explained_and_leaves_the_game_alone() {
    let mut harness = Harness::new("human", "human");
    harness.click("f5d6");
    harness.send(Command::Study(Programme::Theme(Concept::Corner)));
    while harness.puzzle().is_exact() || !Squares::CORNERS.contains(harness.puzzle().line[0]) {
        harness.send(ExerciseCommand::Next);
    }
    let puzzle = harness.puzzle();
    harness.send(Command::Visit(Place::Play));
    assert_eq!(harness.app.board().position, oracle::after("f5d6"));
    harness.send(Command::Visit(Place::Learn));
    harness.try_move(puzzle.line[0]);
    let said = harness.said();
    assert!(
        said.contains("It is a corner") && said.contains(&format!("tempting {}", puzzle.tempting)),
        "{said}"
    );
}

#[test]
fn the_days_plan_can_be_done_by_the_main_button_alone() {
    let mut harness = Harness::new("human", "human");
    harness.send(Command::Configure(Settings { experience: Experience::Casual, ..Settings::default() }));
    harness.send(Command::Study(harness.app.shared.plan()[0].programme));
    let mut met = Vec::new();
    while harness.app.shared.plan().iter().any(|assignment| !assignment.is_done) {
        if let Item::Find(_, solving) = &harness.exercise().item {
            met.push(solving.start);
            harness.solve_by_the_answers();
        }
        harness.press_enter();
        assert!(met.len() < 20);
    }
    assert_eq!(met.last(), Some(&daily_puzzle(harness.app.shared.today).position));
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
    harness.send(Command::Visit(Place::Learn));
    harness.settle();
    let plan = harness.app.shared.plan();
    assert!(
        plan.iter().any(|it| it.programme == Programme::Mistakes) && plan.iter().any(|it| it.habit.is_some())
    );

    harness.send(Command::Study(Programme::Mistakes));
    while let Item::Find(_, solving) = &harness.exercise().item {
        let shown = solving.start;
        assert!(!played.contains(&shown) && played.iter().any(|it| it.canonical() == shown.canonical()));
        harness.solve_by_the_answers();
        harness.press_enter();
    }
    let due = |harness: &Harness| harness.app.shared.progress.due_mistakes(harness.app.shared.today).count();
    assert_eq!(due(&harness), 0);
    harness.now.wall = "2026-12-26T08:00+01:00[+01:00]".parse().unwrap();
    harness.send(Command::Visit(Place::Learn));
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
    let file =
        Arc::new(PositionFile::new("own.obf".into(), &format::read(text.as_bytes()).unwrap()).unwrap());
    let mut harness = Harness::new("human", "human");
    harness.send(Command::StudyFile(Arc::clone(&file)));
    harness.try_move(scored.line[0]);
    assert!(harness.solving().is_solved());

    harness.send(Command::StudyFile(file));
    harness.try_move(bare.tempting);
    assert!(matches!(harness.solving().stage, crate::app::Stage::Refuted(_)));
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
            0 => drop(harness.send(Command::Study(*programmes.choose(&mut rng).unwrap()))),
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
fn a_skipped_puzzle_of_the_day_is_replaced_and_the_rules_alone_are_not_the_days_lesson() {
    let mut harness = Harness::studying(Programme::Workout);
    for _ in 0..10 {
        let skipped = harness.puzzle().position;
        harness.send(ExerciseCommand::Next);
        assert!(harness.puzzle().position != skipped && harness.exercise().number == 0);
    }
    harness.send(Command::Study(Programme::Lesson(FIRST_STEPS)));
    harness.send(ExerciseCommand::Finish);
    let first = harness.app.shared.plan()[0];
    assert_eq!((first.programme, first.is_done), (Programme::Lesson(FIRST_STEPS + 1), false));
}
