//! What to do today, in about ten minutes.

use serde::{Deserialize, Serialize};

use super::course::{FIRST_STEPS, course};
use super::day::Day;
use super::progress::Progress;
use crate::review::Concept;

/// So many end a lesson.
pub(crate) const LESSON_PUZZLES: usize = 3;
pub(crate) const MISTAKES_AT_ONCE: usize = 4;
pub(crate) const LINES_AT_ONCE: usize = 8;

/// A puzzle or a mistake is reckoned at one minute, and an opening line at half of one.
const MINUTES: usize = 10;
const LESSON_MINUTES: usize = 4;
const FIRST_STEPS_MINUTES: usize = 2;

/// Something to work through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Programme {
    /// By its place in the course.
    Lesson(usize),
    Daily,
    Mistakes,
    /// The opening lines that are due. They have a page of their own.
    Lines,
    /// Today's share of puzzles.
    Workout,
    /// For as long as the user likes.
    Puzzles,
    Theme(Concept),
    Counting,
    /// The positions of the user's file.
    File,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Assignment {
    pub programme: Programme,
    pub minutes: usize,
    pub is_done: bool,
    /// The habit that it was chosen for.
    pub habit: Option<Concept>,
}

/// `habits` are what the user loses most discs to, the costliest first.
pub(crate) fn plan(
    progress: &Progress,
    habits: &[Concept],
    knows_rules: bool,
    today: Day,
) -> Vec<Assignment> {
    let done = progress.day(today);
    let assign = |programme, minutes, is_done| Assignment { programme, minutes, is_done, habit: None };
    let finished = course().iter().position(|lesson| Some(&lesson.name) == done.lesson.as_ref());
    let lesson = finished.or_else(|| next_lesson(progress, habits, knows_rules)).map(|index| {
        let minutes = if index == FIRST_STEPS { FIRST_STEPS_MINUTES } else { LESSON_MINUTES };
        let habit = course()[index].theme.filter(|theme| habits.contains(theme));
        Assignment { habit, ..assign(Programme::Lesson(index), minutes, finished.is_some()) }
    });
    let mistakes = done.mistakes.saturating_add(progress.due_mistakes(today).take(MISTAKES_AT_ONCE).count());
    let mistakes = mistakes.min(MISTAKES_AT_ONCE);
    let mistakes = (mistakes > 0).then(|| assign(Programme::Mistakes, mistakes, done.mistakes >= mistakes));
    let lines = done.lines.saturating_add(progress.due_lines(today).len()).min(LINES_AT_ONCE);
    let lines = (lines > 0).then(|| assign(Programme::Lines, lines.div_ceil(2), done.lines >= lines));
    let mut all: Vec<_> = [lines, lesson, mistakes].into_iter().flatten().collect();
    let puzzles = (MINUTES - 1).saturating_sub(all.iter().map(|it| it.minutes).sum()).clamp(2, 6);
    let workout = assign(Programme::Workout, puzzles, done.puzzles >= puzzles);
    all.push(Assignment { habit: habits.first().copied(), ..workout });
    all.push(assign(Programme::Daily, 1, done.has_tried_daily));
    all
}

/// The rules come first, then a lesson that was begun, then one for a habit, and then the course's order.
fn next_lesson(progress: &Progress, habits: &[Concept], knows_rules: bool) -> Option<usize> {
    let state = |index: usize| progress.lesson(&course()[index]);
    let open =
        (0..course().len()).filter(|&index| !state(index).is_done && (index != FIRST_STEPS || !knows_rules));
    open.min_by_key(|&index| {
        let habit = habits.iter().position(|&habit| course()[index].theme == Some(habit));
        (index != FIRST_STEPS, state(index).step == 0, habit.unwrap_or(usize::MAX))
    })
}

impl Programme {
    /// The lesson after one, in the course's order, that is still to be done.
    pub fn lesson_after(index: usize, progress: &Progress) -> Option<Programme> {
        let mut others = (index + 1..course().len()).chain(FIRST_STEPS + 1..index);
        others.find(|&other| !progress.lesson(&course()[other]).is_done).map(Programme::Lesson)
    }
}
