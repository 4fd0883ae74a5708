//! The lessons. `assets/lessons.toml` has their positions and moves, and `lessons.ftl` their words.

use std::ops::Range;
use std::sync::LazyLock;

use serde::Deserialize;

use super::puzzle::{Puzzle, read_squares};
use crate::board::{Position, Square, Squares};
use crate::review::Concept;
use crate::words::Message;

/// The place in the course of the lesson that teaches the rules.
pub(crate) const FIRST_STEPS: usize = 0;

#[derive(Debug)]
pub(crate) struct Lesson {
    /// What its progress is kept under.
    pub name: String,
    pub title: Message,
    /// The title of the chapter that begins with this lesson.
    pub chapter: Option<Message>,
    /// The theme of the puzzles that the lesson ends in.
    pub theme: Option<Concept>,
    pub steps: Vec<Step>,
}

impl Lesson {
    /// Whether the lesson may end in this puzzle.
    pub fn suits(&self, puzzle: &Puzzle) -> bool {
        self.theme == Some(puzzle.theme) && puzzle.is_gentle()
    }
}

#[derive(Debug)]
pub(crate) struct Step {
    pub text: Message,
    /// What is said once it is done.
    pub conclusion: Message,
    pub position: Position,
    pub last_move: Option<Square>,
    /// The squares that the text speaks of.
    pub lit: Squares,
    pub kind: StepKind,
    /// In place of a move to find, there is this search to step through.
    pub search: Option<Search>,
    pub right: Squares,
    /// A right move, and what is played out after it.
    pub line: Vec<Square>,
    /// Likely wrong moves, each with what follows and what is said to it.
    pub wrong: Vec<(Vec<Square>, Message)>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Search {
    pub depth: u32,
    pub pruning: bool,
    pub ordering: bool,
    pub table: bool,
}

/// What makes a move right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum StepKind {
    /// The engine finds it clearly best.
    #[default]
    Best,
    /// Any legal move is right.
    Any,
    MostFlips,
    /// It keeps the win, and the game is played out.
    Win,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenCourse {
    lesson: Vec<WrittenLesson>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenLesson {
    name: String,
    chapter: Option<String>,
    theme: Option<String>,
    step: Vec<WrittenStep>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WrittenStep {
    board: String,
    last: String,
    lit: String,
    kind: StepKind,
    search: Option<Search>,
    right: String,
    then: String,
    wrong: Vec<String>,
}

pub(crate) fn course() -> &'static [Lesson] {
    static COURSE: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let written: WrittenCourse =
            toml::from_str(include_str!("../../assets/lessons.toml")).expect("the embedded lessons are TOML");
        written.lesson.into_iter().map(|it| it.read().expect("the embedded lessons are valid")).collect()
    });
    &COURSE
}

/// The places in the course of each chapter's lessons.
pub(crate) fn chapters() -> impl Iterator<Item = Range<usize>> {
    let chapters = course().chunk_by(|_, next| next.chapter.is_none());
    chapters.scan(0, |start, lessons| Some(std::mem::replace(start, *start + lessons.len())..*start))
}

/// The course is read once and lasts, and so may the names of its messages.
fn words(id: String) -> Message {
    Message { id: id.leak(), values: Vec::new() }
}

impl WrittenLesson {
    fn read(self) -> Option<Lesson> {
        let id = format!("lesson-{}", self.name);
        let steps = self.step.into_iter().zip(1..).map(|(step, number)| step.read(format!("{id}-{number}")));
        let steps = steps.collect::<Option<_>>()?;
        let theme = match self.theme {
            Some(name) => Some(Concept::named(&name)?),
            None => None,
        };
        Some(Lesson {
            name: self.name,
            title: words(id),
            chapter: self.chapter.map(|name| words(format!("chapter-{name}"))),
            theme,
            steps,
        })
    }
}

impl WrittenStep {
    fn read(self, id: String) -> Option<Step> {
        let cells: String = self.board.split_whitespace().collect();
        let right = read_squares(&self.right)?;
        let wrong = self.wrong.iter().map(|text| {
            let line = read_squares(text)?;
            let answer = words(format!("{id}-{}", line.first()?));
            Some((line, answer))
        });
        Some(Step {
            wrong: wrong.collect::<Option<_>>()?,
            conclusion: words(format!("{id}-done")),
            text: words(id),
            position: format!("{cells} X").parse().ok()?,
            last_move: read_squares(&self.last)?.pop(),
            lit: read_squares(&self.lit)?.into_iter().collect(),
            kind: self.kind,
            search: self.search,
            line: right.iter().copied().take(1).chain(read_squares(&self.then)?).collect(),
            right: right.into_iter().collect(),
        })
    }
}
