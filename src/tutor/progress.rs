//! What a user has done. Each item is a row of its own in the store, so that two windows lose none of each other's.

mod lines;

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use rand::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(crate) use lines::{KeptLine, MOST_LINES};

use super::course::{FIRST_STEPS, Lesson, course};
use super::day::Day;
use super::drill::DrillLevel;
use super::mistake::{KeptMistake, Mistake, Recall};
use super::puzzle::{Puzzle, puzzles};
use crate::board::{ByColor, Position};
use crate::game::{GameId, Outcome};
use crate::openings::Preparation;
use crate::player::{RatedGame, RatingHistory};
use crate::words::line;
use lines::LineState;

/// The next puzzle is one of so many whose ratings are nearest.
const CANDIDATES: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ProgressRow {
    pub topic: String,
    pub item: String,
    /// JSON.
    pub state: String,
}

/// The items of one kind, by name.
struct Topic<T> {
    name: &'static str,
    items: BTreeMap<String, T>,
    /// What has changed in this run is newer than anything that the store can say of it.
    changed: BTreeSet<String>,
}

impl<T: Serialize + DeserializeOwned + PartialEq> Topic<T> {
    fn new(name: &'static str) -> Topic<T> {
        Topic { name, items: BTreeMap::new(), changed: BTreeSet::new() }
    }

    /// A row that makes no sense is as good as none.
    fn read(&mut self, rows: &[ProgressRow]) {
        let news = rows.iter().filter(|row| row.topic == self.name && !self.changed.contains(&row.item));
        self.items
            .extend(news.filter_map(|row| Some((row.item.clone(), serde_json::from_str(&row.state).ok()?))));
    }

    /// Returns the row to write, unless nothing has changed.
    fn set(&mut self, item: String, value: T) -> Option<ProgressRow> {
        let state = serde_json::to_string(&value).ok().filter(|_| self.items.get(&item) != Some(&value))?;
        self.items.insert(item.clone(), value);
        self.changed.insert(item.clone());
        Some(ProgressRow { topic: self.name.to_owned(), item, state })
    }

    fn get(&self, item: &str) -> T
    where
        T: Clone + Default,
    {
        self.items.get(item).cloned().unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LessonState {
    /// Where it goes on.
    pub step: usize,
    pub is_done: bool,
}

/// The first at a puzzle, which alone is rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Attempt {
    /// Unix milliseconds.
    time: i64,
    rating: u32,
    is_solved: bool,
}

/// What was done on one day.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DayState {
    pub lesson: Option<String>,
    pub has_tried_daily: bool,
    pub puzzles: usize,
    pub mistakes: usize,
    #[serde(default)]
    pub lines: usize,
}

pub(crate) struct Progress {
    lessons: Topic<LessonState>,
    attempts: Topic<Attempt>,
    mistakes: Topic<KeptMistake>,
    recalls: Topic<Recall>,
    drills: Topic<DrillLevel>,
    /// Those of the user's files that have been solved.
    positions: Topic<bool>,
    days: Topic<DayState>,
    lines: Topic<LineState>,
    /// These two follow from the lines.
    kept_lines: ByColor<Vec<KeptLine>>,
    preparation: Preparation,
    unsaved: Vec<ProgressRow>,
    /// Whether the store has been heard from.
    pub is_read: bool,
    first_guess: u32,
    rating: u32,
}

impl Default for Progress {
    fn default() -> Progress {
        Progress {
            lessons: Topic::new("lesson"),
            attempts: Topic::new("puzzle"),
            mistakes: Topic::new("mistake"),
            recalls: Topic::new("recall"),
            drills: Topic::new("drill"),
            positions: Topic::new("position"),
            days: Topic::new("day"),
            lines: Topic::new("line"),
            kept_lines: ByColor::default(),
            preparation: Preparation::default(),
            unsaved: Vec::new(),
            is_read: false,
            first_guess: 0,
            rating: 0,
        }
    }
}

const COUNTING: &str = "counting";

impl Progress {
    pub fn read(&mut self, rows: &[ProgressRow]) {
        self.lessons.read(rows);
        self.attempts.read(rows);
        self.mistakes.read(rows);
        self.recalls.read(rows);
        self.drills.read(rows);
        self.positions.read(rows);
        self.days.read(rows);
        self.lines.read(rows);
        self.list_lines();
        self.is_read = true;
        self.work_out_rating();
    }

    /// What has changed since the last call.
    pub fn take_unsaved(&mut self) -> Vec<ProgressRow> {
        std::mem::take(&mut self.unsaved)
    }

    pub fn day(&self, day: Day) -> DayState {
        self.days.get(&day.0.to_string())
    }

    pub fn change_day(&mut self, day: Day, change: impl FnOnce(&mut DayState)) {
        let mut state = self.day(day);
        change(&mut state);
        self.unsaved.extend(self.days.set(day.0.to_string(), state));
    }

    pub fn lesson(&self, lesson: &Lesson) -> LessonState {
        self.lessons.get(&lesson.name)
    }

    pub fn reach_step(&mut self, lesson: &Lesson, step: usize) {
        self.unsaved
            .extend(self.lessons.set(lesson.name.clone(), LessonState { step, ..self.lesson(lesson) }));
    }

    pub fn finish(&mut self, lesson: &Lesson, today: Day) {
        self.unsaved.extend(self.lessons.set(lesson.name.clone(), LessonState { step: 0, is_done: true }));
        // The rules alone are too little for the day's puzzles, so a lesson with an idea is still to come.
        if lesson.name != course()[FIRST_STEPS].name {
            self.change_day(today, |day| day.lesson = day.lesson.take().or(Some(lesson.name.clone())));
        }
    }

    pub fn puzzle_rating(&self) -> u32 {
        self.rating
    }

    pub fn puzzles_solved(&self) -> usize {
        self.attempts.items.values().filter(|attempt| attempt.is_solved).count()
    }

    /// Where the puzzle rating begins.
    pub fn guess_rating(&mut self, first_guess: u32) {
        if std::mem::replace(&mut self.first_guess, first_guess) != first_guess {
            self.work_out_rating();
        }
    }

    /// A puzzle is an opponent of its rating, and solving it a win.
    fn work_out_rating(&mut self) {
        let mut attempts: Vec<_> = self.attempts.items.values().collect();
        attempts.sort_by_key(|attempt| attempt.time);
        let game = |(attempt, number): (&Attempt, i64)| RatedGame {
            id: GameId(number),
            began: Timestamp::UNIX_EPOCH,
            opponent: String::new(),
            opponent_rating: attempt.rating,
            outcome: Some(if attempt.is_solved { Outcome::Win } else { Outcome::Loss }),
        };
        let games: Vec<_> = attempts.into_iter().zip(0..).map(game).collect();
        self.rating = RatingHistory::new(self.first_guess, &games).rating();
    }

    fn has_tried(&self, puzzle: &Puzzle) -> bool {
        self.attempts.items.contains_key(&puzzle.position.to_string())
    }

    /// Returns the rating before and after, unless the puzzle has been tried before.
    pub fn try_puzzle(&mut self, puzzle: &Puzzle, is_solved: bool, now: Timestamp) -> Option<(u32, u32)> {
        let before = Some(self.rating).filter(|_| !self.has_tried(puzzle))?;
        // The order of the attempts counts, and a wall clock can go back.
        let latest = self.attempts.items.values().map(|attempt| attempt.time.saturating_add(1)).max();
        let time = now.as_millisecond().max(latest.unwrap_or(0));
        let attempt = Attempt { time, rating: puzzle.rating, is_solved };
        self.unsaved.extend(self.attempts.set(puzzle.position.to_string(), attempt));
        self.work_out_rating();
        Some((before, self.rating))
    }

    /// One near this rating, and a new one while there is any. It is the same until a puzzle has been tried.
    pub fn next_puzzle(
        &self,
        is_wanted: impl Fn(&Puzzle) -> bool,
        rating: u32,
        shown: &[Position],
    ) -> &'static Puzzle {
        let mut rng = StdRng::seed_from_u64((self.attempts.items.len() + shown.len()) as u64);
        let mut all: Vec<_> = puzzles().iter().filter(|it| is_wanted(it)).collect();
        all.shuffle(&mut rng);
        let staleness = |puzzle: &Puzzle| (shown.contains(&puzzle.position), self.has_tried(puzzle));
        all.sort_by_cached_key(|puzzle| (staleness(puzzle), puzzle.rating.abs_diff(rating)));
        let freshest = staleness(all[0]);
        let nearest =
            all.iter().take(CANDIDATES.min(all.len() / 8 + 1)).filter(|it| staleness(it) == freshest);
        nearest.choose(&mut rng).expect("every theme has puzzles")
    }

    /// `made` is when its game was played.
    pub fn add_mistake(&mut self, mistake: &Mistake, made: Timestamp) {
        let kept = KeptMistake {
            made: made.as_second(),
            played: mistake.played.to_string(),
            line: line(&mistake.line),
        };
        if !self.mistakes.items.contains_key(&mistake.position.to_string()) {
            self.unsaved.extend(self.mistakes.set(mistake.position.to_string(), kept));
        }
    }

    pub fn mistake_count(&self) -> usize {
        self.mistakes.items.len()
    }

    /// Each as it was played and as it is to be shown. Those that come back are first, and then the newest.
    pub fn due_mistakes(&self, today: Day) -> impl Iterator<Item = (Position, Mistake)> {
        let all =
            self.mistakes.items.iter().map(|(position, kept)| (position, kept, self.recalls.get(position)));
        let mut due: Vec<_> = all.filter(|(.., recall)| recall.due <= today).collect();
        due.sort_by_key(|&(_, kept, recall)| (recall.times == 0, recall.due, std::cmp::Reverse(kept.made)));
        due.into_iter().filter_map(|(position, kept, recall)| {
            Mistake::restore(position, kept).map(|mistake| (mistake.position, mistake.turned(recall.times)))
        })
    }

    pub fn recall(&mut self, as_played: Position, is_solved: bool, today: Day) {
        let item = as_played.to_string();
        let recall = self.recalls.get(&item).after(is_solved, today);
        self.unsaved.extend(self.recalls.set(item, recall));
        self.change_day(today, |day| day.mistakes = day.mistakes.saturating_add(1));
    }

    pub fn drill_empties(&self) -> u32 {
        self.drills.get(COUNTING).empties()
    }

    pub fn count(&mut self, is_right: bool) {
        self.unsaved.extend(self.drills.set(COUNTING.to_owned(), self.drills.get(COUNTING).after(is_right)));
    }

    pub fn has_solved(&self, position: Position) -> bool {
        self.positions.get(&position.to_string())
    }

    pub fn solve(&mut self, position: Position) {
        self.unsaved.extend(self.positions.set(position.to_string(), true));
    }
}
