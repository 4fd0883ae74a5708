//! What a user has done. Each item is a row of its own in the store, so that two windows lose none of each other's.

mod day_state;
mod days;
mod join;
mod kept_line;
mod lines;

use std::collections::{BTreeMap, BTreeSet};

use bincode::{Decode, Encode};
use day_state::DayState;
pub(crate) use days::Streak;
use jiff::Timestamp;
pub(crate) use kept_line::KeptLine;
use kept_line::LineState;
pub(crate) use lines::MOST_LINES;
use rand::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::course::{FIRST_STEPS, Lesson, course};
use super::day::Day;
use super::drill::DrillLevel;
use super::mistake::{KeptMistake, Mistake, Recall};
use super::puzzle::{Puzzle, puzzle_at, puzzles};
use crate::board::{ByColor, Position};
use crate::game::{GameId, Outcome};
use crate::openings::Preparation;
use crate::player::{RatedGame, RatingHistory, ShownRating};
use crate::review::KnownConcepts;
use crate::words::line;

/// The next puzzle is one of so many whose ratings are nearest.
const CANDIDATES: usize = 12;

/// The kinds of item, as the store names them.
mod topics {
    pub const LESSON: &str = "lesson";
    pub const PUZZLE: &str = "puzzle";
    pub const MISTAKE: &str = "mistake";
    pub const RECALL: &str = "recall";
    pub const DRILL: &str = "drill";
    pub const POSITION: &str = "position";
    pub const DAY: &str = "day";
    pub const LINE: &str = "line";
    pub const WIN: &str = "win";
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct ProgressRow {
    pub topic: String,
    pub item: String,
    /// The item's state as JSON.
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
    /// The step at which the lesson goes on.
    pub step: usize,
    pub is_done: bool,
    /// How many of the steps so far were not right at the first try.
    #[serde(default)]
    pub misses: usize,
    /// The most that it has earned. A lesson that was done before there were stars has 0 here.
    #[serde(default)]
    stars: u8,
}

impl LessonState {
    pub fn stars(self) -> u8 {
        self.stars.max(self.is_done.into())
    }
}

/// The first try at a puzzle. Later ones are not recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Attempt {
    /// The time in Unix milliseconds.
    time: i64,
    /// The puzzle's at that time. It counts only if the puzzle no longer ships.
    rating: u32,
    is_solved: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_unrated: bool,
}

impl Attempt {
    fn new(puzzle: &Puzzle, is_solved: bool, now: Timestamp) -> Attempt {
        Attempt { time: now.as_millisecond(), rating: puzzle.rating, is_solved, is_unrated: false }
    }
}

pub(crate) struct Progress {
    lessons: Topic<LessonState>,
    attempts: Topic<Attempt>,
    mistakes: Topic<KeptMistake>,
    recalls: Topic<Recall>,
    drills: Topic<DrillLevel>,
    /// The positions from the user's files that have been solved.
    positions: Topic<bool>,
    days: Topic<DayState>,
    lines: Topic<LineState>,
    /// The game in which each opponent was first beaten, in practice or for a rating.
    wins: Topic<i64>,
    /// This and `preparation` are derived from `lines`.
    kept_lines: ByColor<Vec<KeptLine>>,
    preparation: Preparation,
    unsaved: Vec<ProgressRow>,
    /// Whether the store has been heard from.
    pub is_read: bool,
    first_guess: u32,
    rating: ShownRating,
}

impl Default for Progress {
    fn default() -> Progress {
        Progress {
            lessons: Topic::new(topics::LESSON),
            attempts: Topic::new(topics::PUZZLE),
            mistakes: Topic::new(topics::MISTAKE),
            recalls: Topic::new(topics::RECALL),
            drills: Topic::new(topics::DRILL),
            positions: Topic::new(topics::POSITION),
            days: Topic::new(topics::DAY),
            lines: Topic::new(topics::LINE),
            wins: Topic::new(topics::WIN),
            kept_lines: ByColor::default(),
            preparation: Preparation::default(),
            unsaved: Vec::new(),
            is_read: false,
            first_guess: 0,
            rating: ShownRating::default(),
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
        self.wins.read(rows);
        self.list_lines();
        self.is_read = true;
        self.work_out_rating();
    }

    /// From now on the store knows more of every item than this run does, as it does after a restore.
    pub fn trust_the_store(&mut self) {
        let Progress { lessons, attempts, recalls, drills, days, lines, .. } = self;
        let all = [
            &mut lessons.changed,
            &mut attempts.changed,
            &mut recalls.changed,
            &mut drills.changed,
            &mut days.changed,
            &mut lines.changed,
        ];
        all.into_iter().for_each(BTreeSet::clear);
    }

    /// What has changed since the last call.
    pub fn take_unsaved(&mut self) -> Vec<ProgressRow> {
        std::mem::take(&mut self.unsaved)
    }

    pub fn lesson(&self, lesson: &Lesson) -> LessonState {
        self.lessons.get(&lesson.name)
    }

    pub fn reach_step(&mut self, lesson: &Lesson, step: usize, misses: usize) {
        self.unsaved.extend(
            self.lessons.set(lesson.name.clone(), LessonState { step, misses, ..self.lesson(lesson) }),
        );
    }

    pub fn finish(&mut self, lesson: &Lesson, stars: u8, today: Day) {
        let stars = stars.max(self.lesson(lesson).stars);
        self.unsaved.extend(
            self.lessons.set(lesson.name.clone(), LessonState { step: 0, is_done: true, misses: 0, stars }),
        );
        self.change_day(today, |day| day.lesson = day.lesson.take().or(Some(lesson.name.clone())));
    }

    /// The first lesson of the course that is not done. Someone who knows the rules is spared their lesson.
    pub fn next_lesson(&self, knows_rules: bool) -> Option<usize> {
        (FIRST_STEPS + usize::from(knows_rules)..course().len())
            .find(|&index| !self.lesson(&course()[index]).is_done)
    }

    /// The concepts of the lessons that are done or begun.
    pub fn concepts_met(&self) -> KnownConcepts {
        let met =
            course().iter().filter(|lesson| self.lesson(lesson).is_done || self.lesson(lesson).step > 0);
        KnownConcepts::with(met.filter_map(|lesson| lesson.theme))
    }

    /// `opponent` is as on the command line.
    pub fn first_win_against(&self, opponent: &str) -> Option<GameId> {
        self.wins.items.get(opponent).copied().map(GameId)
    }

    pub fn note_win(&mut self, opponent: &str, game: GameId) {
        if self.first_win_against(opponent).is_none() {
            self.unsaved.extend(self.wins.set(opponent.to_owned(), game.0));
        }
    }

    pub fn puzzle_rating(&self) -> u32 {
        self.rating.points
    }

    pub fn shown_puzzle_rating(&self) -> ShownRating {
        self.rating
    }

    /// Where the puzzle rating begins.
    pub fn guess_rating(&mut self, first_guess: u32) {
        if std::mem::replace(&mut self.first_guess, first_guess) != first_guess {
            self.work_out_rating();
        }
    }

    /// A puzzle is an opponent of its rating, and solving it a win.
    fn work_out_rating(&mut self) {
        let mut attempts: Vec<_> =
            self.attempts.items.iter().filter(|(_, attempt)| !attempt.is_unrated).collect();
        attempts.sort_by_key(|(_, attempt)| attempt.time);
        let game = |((position, attempt), number): ((&String, &Attempt), i64)| RatedGame {
            id: GameId(number),
            began: Timestamp::UNIX_EPOCH,
            opponent: String::new(),
            opponent_rating: position.parse().ok().and_then(puzzle_at).map_or(attempt.rating, |it| it.rating),
            outcome: Some(if attempt.is_solved { Outcome::Win } else { Outcome::Loss }),
        };
        let games: Vec<_> = attempts.into_iter().zip(0..).map(game).collect();
        self.rating = RatingHistory::new(self.first_guess, &games).shown();
    }

    fn has_tried(&self, puzzle: &Puzzle) -> bool {
        self.attempts.items.contains_key(&puzzle.position.to_string())
    }

    /// Returns the rating before and after, unless the puzzle has been tried before.
    pub fn try_puzzle(&mut self, puzzle: &Puzzle, is_solved: bool, now: Timestamp) -> Option<(u32, u32)> {
        let before = Some(self.rating.points).filter(|_| !self.has_tried(puzzle))?;
        self.note_attempt(puzzle, Attempt::new(puzzle, is_solved, now));
        self.work_out_rating();
        Some((before, self.rating.points))
    }

    /// Notes only that the puzzle has been seen, so that it is not rated later either.
    pub fn try_unrated(&mut self, puzzle: &Puzzle, is_solved: bool, now: Timestamp) {
        if !self.has_tried(puzzle) {
            self.note_attempt(puzzle, Attempt { is_unrated: true, ..Attempt::new(puzzle, is_solved, now) });
        }
    }

    fn note_attempt(&mut self, puzzle: &Puzzle, attempt: Attempt) {
        // The order of the attempts counts, and a wall clock can go back.
        let latest = self.attempts.items.values().map(|attempt| attempt.time.saturating_add(1)).max();
        let time = attempt.time.max(latest.unwrap_or(0));
        self.unsaved.extend(self.attempts.set(puzzle.position.to_string(), Attempt { time, ..attempt }));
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

    pub fn count(&mut self, is_right: bool, today: Day) {
        self.change_day(today, |_| {});
        self.unsaved.extend(self.drills.set(COUNTING.to_owned(), self.drills.get(COUNTING).after(is_right)));
    }

    pub fn has_solved(&self, position: Position) -> bool {
        self.positions.get(&position.to_string())
    }

    pub fn solve(&mut self, position: Position) {
        self.unsaved.extend(self.positions.set(position.to_string(), true));
    }
}
