//! The lessons and puzzles that ship, against the engine and plain minimax, and the rules of a user's progress.

use std::collections::{BTreeSet, HashSet};

use jiff::Timestamp;
use rand::prelude::*;

use super::*;
use crate::board::{Color, Position, Square, Squares, oracle};
use crate::eval::Evaluation;
use crate::review::Concept;
use crate::search::{Analysis, Engine, Limits, TableSize, Unwatched};

fn engine() -> impl FnMut(Position, u32) -> Analysis {
    let mut engine = Engine::new(TableSize::mib(4)).unwrap();
    move |position, depth| {
        let limits = Limits { exact: 16, rate: Squares::ALL, ..Limits::depth(depth) };
        engine.search(position, &Evaluation::learned(), &limits, &mut Unwatched)
    }
}

fn moves_where(analysis: &Analysis, is_wanted: impl Fn(f64) -> bool) -> Squares {
    let wanted = analysis.moves.iter().filter(|rated| is_wanted(rated.score.discs()));
    wanted.filter_map(|rated| rated.action.square()).collect()
}

fn played(start: Position, line: &[Square]) -> Position {
    line.iter().fold(start, |position, &square| {
        position.play(square).unwrap_or_else(|cause| panic!("{cause} in {start}")).settled()
    })
}

#[test]
fn the_engine_confirms_every_move_that_a_lesson_calls_right_or_wrong() {
    let (mut search, mut faults) = (engine(), Vec::new());
    for step in course().iter().flat_map(|lesson| &lesson.steps).filter(|step| step.search.is_none()) {
        let (position, legal) = (step.position, oracle::moves(step.position.board()));
        let flips = |square| oracle::flips(position.board(), square).count_ones();
        let right = match step.kind {
            StepKind::Any => legal,
            StepKind::MostFlips => {
                legal.filter(|&it| { legal }.all(|other| flips(other) <= flips(it))).collect()
            }
            StepKind::Win => moves_where(&search(position, 64), |score| score > 0.0),
            StepKind::Best => {
                let analysis = search(position, 10);
                moves_where(&analysis, |score| score >= analysis.score.discs() - 1.9)
            }
        };
        let wrong: Squares = step.wrong.iter().map(|(line, _)| line[0]).collect();
        if right != step.right || !(wrong & right).is_empty() || (wrong.is_empty() && right != legal) {
            faults.push(format!("{}: the engine has {right:?}", step.text.id));
        }
        for (line, _) in &step.wrong {
            played(position, line);
        }
        let end = played(position, &step.line);
        assert!(step.kind != StepKind::Win || (end.is_over() && end.final_margin(Color::Black) > 0));
        assert!(step.last_move.is_none_or(|square| position.disc_at(square).is_some()));
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn every_concept_has_a_lesson_and_enough_puzzles_and_every_sentence_is_used() {
    for concept in Concept::ALL {
        assert!(course().iter().any(|lesson| lesson.theme == Some(concept)), "{concept:?}");
        assert!(puzzles().iter().filter(|puzzle| puzzle.theme == concept).count() >= 3 * LESSON_PUZZLES);
    }
    let mut used = BTreeSet::new();
    for lesson in course() {
        let steps = lesson.steps.iter();
        let answers = steps.clone().flat_map(|step| step.wrong.iter().map(|(_, answer)| answer));
        let all = steps
            .flat_map(|step| [&step.text, &step.conclusion])
            .chain(answers)
            .chain([&lesson.title])
            .chain(&lesson.chapter);
        used.extend(all.inspect(|words| assert_ne!(words.to_string(), words.id)).map(|words| words.id));
    }
    let lines = include_str!("../../assets/words/en/lessons.ftl").lines();
    assert_eq!(used, lines.filter_map(|line| Some(line.split_once(" = ")?.0)).collect());
}

#[test]
fn there_are_thousands_of_different_puzzles_over_the_whole_scale() {
    let different: HashSet<_> = puzzles().iter().map(|puzzle| puzzle.position.canonical()).collect();
    assert!(different.len() == puzzles().len() && different.len() >= 3000);
    assert!(puzzles().iter().filter(|puzzle| puzzle.is_exact()).count() >= 1000);
    let mut ratings: Vec<_> = puzzles().iter().map(|puzzle| puzzle.rating).collect();
    ratings.sort();
    assert!(ratings[ratings.len() * 19 / 20] - ratings[ratings.len() / 20] >= 1200);
    for puzzle in puzzles() {
        let wrong = puzzle.position.legal_moves() - puzzle.answers;
        assert!(puzzle.answers.contains(puzzle.line[0]) && wrong.contains(puzzle.tempting), "{puzzle}");
        assert!(played(puzzle.position, &puzzle.line).is_over() || !puzzle.is_exact(), "{puzzle}");
        assert_eq!(Puzzle::read(&puzzle.to_string()).as_ref(), Some(puzzle));
    }
}

#[test]
fn taking_the_only_corner_on_offer_is_a_beginners_puzzle() {
    let is_grab = |it: &&Puzzle| !it.is_exact() && it.position.legal_moves() & Squares::CORNERS == it.answers;
    let ratings: Vec<_> = puzzles().iter().filter(is_grab).map(|puzzle| puzzle.rating).collect();
    assert!(ratings.len() > 100 && ratings.iter().all(|&rating| rating <= 600), "{ratings:?}");
}

#[test]
fn the_answers_of_an_ending_are_exactly_the_moves_that_keep_its_outcome() {
    let (mut search, mut by_minimax) = (engine(), 0);
    for (index, puzzle) in puzzles().iter().filter(|puzzle| puzzle.is_exact()).enumerate() {
        let (position, outcome) = (puzzle.position, i32::from(puzzle.aim == Aim::Win));
        let outcome_after = |square| -oracle::solve(position.play(square).unwrap().board()).signum();
        let answers = if position.empties() <= 6 {
            by_minimax += 1;
            position.legal_moves().filter(|&square| outcome_after(square) >= outcome).collect()
        } else if position.empties() <= 11 || index % 8 == 0 {
            moves_where(&search(position, 64), |score| score >= outcome.into())
        } else {
            continue;
        };
        assert_eq!(puzzle.answers, answers, "{puzzle}");
        assert_eq!(played(position, &puzzle.line).final_margin(position.side_to_move()).signum(), outcome);
    }
    assert!(by_minimax > 100);
}

#[test]
fn a_third_depth_agrees_with_a_sample_of_the_other_puzzles() {
    let mut search = engine();
    for puzzle in puzzles().iter().filter(|puzzle| !puzzle.is_exact()).step_by(40) {
        assert!(puzzle.answers.contains(search(puzzle.position, 8).best_square().unwrap()), "{puzzle}");
    }
}

#[test]
fn the_daily_puzzle_does_not_come_again_within_a_year() {
    let days = jiff::civil::date(2027, 1, 1).series(jiff::Span::new().days(1)).take(366);
    let different: HashSet<_> = days.map(|date| daily_puzzle(date.into()).position).collect();
    assert_eq!(different.len(), 366);
}

#[test]
fn a_drill_ends_as_minimax_says() {
    let mut rng = StdRng::seed_from_u64(1);
    for empties in (1..=7).cycle().take(28) {
        let ending = Ending::draw(empties, &mut rng);
        assert_eq!(ending.position.empties(), empties);
        assert_eq!(ending.sums().last().unwrap().after, ending.final_discs());
        assert_eq!(2 * ending.final_discs() as i32 - 64, oracle::solve(ending.position.board()));
    }
}

fn new_progress() -> Progress {
    let mut progress = Progress::default();
    progress.guess_rating(500);
    progress.read(&[]);
    progress
}

#[test]
fn the_puzzle_rating_finds_a_solver_and_no_puzzle_comes_twice() {
    let (mut rng, mut progress, mut seen) = (StdRng::seed_from_u64(1), new_progress(), HashSet::new());
    for _ in 0..60 {
        let puzzle = progress.next_puzzle(|_| true, progress.puzzle_rating(), &[]);
        let chance = 1.0 / (1.0 + 10_f64.powf((f64::from(puzzle.rating) - 1500.0) / 400.0));
        assert!(seen.insert(puzzle.position));
        assert!(progress.try_puzzle(puzzle, rng.random_bool(chance), Timestamp::UNIX_EPOCH).is_some());
        assert_eq!(progress.try_puzzle(puzzle, true, Timestamp::UNIX_EPOCH), None);
    }
    assert!(progress.puzzle_rating().abs_diff(1500) < 200, "{}", progress.puzzle_rating());

    let (mut again, mut rows) = (new_progress(), progress.take_unsaved());
    rows.push(ProgressRow { topic: "puzzle".into(), item: "odd".into(), state: "{".into() });
    again.read(&rows);
    assert_eq!(again.puzzle_rating(), progress.puzzle_rating());
}

#[test]
fn a_mistake_comes_back_turned_ever_later_and_at_once_after_a_miss() {
    let position = oracle::random_position(3, 30);
    let [played, best] = [position.legal_moves().next().unwrap(), position.legal_moves().last().unwrap()];
    let mut progress = new_progress();
    progress.add_mistake(&Mistake { position, played, line: vec![best] }, Timestamp::UNIX_EPOCH);
    let (mut days, mut last) = (Vec::new(), position);
    for day in (0..40).map(Day) {
        let Some((original, shown)) = progress.due_mistakes(day).next() else { continue };
        assert!(original == position && shown.position != position && shown.position != last);
        assert_eq!(shown.position.advance(shown.line[0]).canonical(), position.advance(best).canonical());
        assert_eq!(shown.position.advance(shown.played).canonical(), position.advance(played).canonical());
        progress.recall(position, days.len() != 3, day);
        last = shown.position;
        days.push(day.0);
    }
    assert_eq!(days, [0, 3, 10, 26, 27, 30, 37]);
}

#[test]
fn the_course_is_taken_in_order_and_a_lesson_keeps_its_most_stars() {
    let mut progress = new_progress();
    assert_eq!([false, true].map(|knows_rules| progress.next_lesson(knows_rules)), [Some(0), Some(1)]);
    for (index, stars) in [(9, 2), (1, 3), (1, 1)] {
        progress.finish(&course()[index], stars, Day(1));
    }
    assert_eq!((progress.next_lesson(true), progress.lesson(&course()[1]).stars()), (Some(2), 3));
    assert!(chapters().flatten().eq(0..course().len()) && chapters().count() == 4);

    let old = ProgressRow {
        topic: "lesson".into(),
        item: "x-square".into(),
        state: r#"{"step":0,"is_done":true}"#.into(),
    };
    progress.read(&[old]);
    assert_eq!(progress.lesson(&course()[2]).stars(), 1);
}

#[test]
fn a_streak_lasts_through_the_next_day_and_a_gap_leaves_the_days_counted() {
    let mut progress = new_progress();
    [3, 5, 6, 7].into_iter().for_each(|day| progress.count(true, Day(day)));
    let said = |day| crate::words::Phrase::phrase(&progress.streak(Day(day))).to_string();
    assert_eq!([7, 8, 9].map(said), ["3 days in a row", "3 days in a row", "4 days of practice"]);
}

#[test]
fn rounds_are_pitched_so_that_seven_puzzles_in_ten_are_solved() {
    for strength in [600.0, 1100.0, 1600.0] {
        let (mut rng, mut progress, mut solved) = (StdRng::seed_from_u64(1), new_progress(), 0);
        for number in 0..230 {
            let puzzle =
                progress.next_puzzle(|_| true, progress.puzzle_rating().saturating_sub(ROUND_EASE), &[]);
            let is_solved =
                rng.random_bool(1.0 / (1.0 + 10_f64.powf((f64::from(puzzle.rating) - strength) / 400.0)));
            progress.try_puzzle(puzzle, is_solved, Timestamp::UNIX_EPOCH);
            solved += u32::from(is_solved && number >= 30);
        }
        assert!((124..=160).contains(&solved), "{strength}: {solved} of 200");
    }
}

#[test]
fn every_lesson_with_a_theme_has_enough_short_puzzles() {
    for lesson in course().iter().filter(|lesson| lesson.theme.is_some()) {
        let count = puzzles().iter().filter(|puzzle| lesson.suits(puzzle)).count();
        assert!(count >= LESSON_PUZZLES, "{} has {count}", lesson.name);
    }
}
