//! Working through a lesson, puzzles, mistakes or a drill, on a board of its own.

use std::sync::Arc;

use super::counting::Counting;
use super::solving::{Clue, Solving};
use crate::app::{BoardView, Context, FeatureCommand, OpenGame, Shared};
use crate::board::{ByColor, Color, Position};
use crate::eval::Classic;
use crate::features::common::tree_walk::{TreeCommand, TreeWalk};
use crate::features::links::ReviewRequest;
use crate::game::Game;
use crate::player::Seat;
use crate::review::{Concept, KnownConcepts};
use crate::trial::Trial;
use crate::tutor::{
    Ending, FIRST_STEPS, LESSON_PUZZLES, Lesson, MISTAKES_AT_ONCE, PUZZLES_A_ROUND, PositionFile, Programme,
    Puzzle, ROUND_EASE, Search, Step, course, daily_puzzle, puzzles, stars,
};

/// Below this puzzle rating, only gentle puzzles are asked.
const LONG_PUZZLES_FROM: u32 = 800;
/// An idea that has just been met is practised on puzzles this far below the user's rating.
const LESSON_EASE: u32 = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ExerciseCommand {
    /// On to the next item, whether this one is done or not.
    Next,
    TryAgain,
    Reveal,
    Guess(usize),
    /// The guess is the answer.
    Answer,
    /// Skips to the end of the lesson.
    Finish,
    /// Opens a solved position on the analysis board.
    Explore,
    Tree(TreeCommand),
}

impl FeatureCommand for ExerciseCommand {}

/// Where a position with a move to find comes from.
#[derive(Clone, Copy)]
pub(crate) enum Subject {
    Step(&'static Step),
    Puzzle(&'static Puzzle),
    /// A mistake of the user's, with the position as it was in the game.
    Mistake(Position),
    File,
}

#[derive(Default)]
pub(crate) enum Item {
    /// The progress is still being read, or nothing has been begun.
    #[default]
    Loading,
    Find(Subject, Box<Solving>),
    Count(Counting),
    Watch(&'static Step, Box<TreeWalk>),
    /// The programme is over, and the board stays as it was left.
    Finished(Box<BoardView>),
}

#[derive(Default)]
pub(crate) struct Exercise {
    pub programme: Option<Programme>,
    pub file: Option<Arc<PositionFile>>,
    /// The place of the item in the programme.
    pub number: usize,
    pub item: Item,
    /// For each item so far, whether it was right at the first try.
    pub results: Vec<bool>,
    /// The results of a round that a restart has interrupted, until it goes on.
    resumed_round: Vec<bool>,
    /// Whether the day's work was done before this programme began.
    was_day_done: bool,
    /// Whether the item's outcome is in the progress.
    is_recorded: bool,
    /// The items so far, so that one that was skipped does not come straight back.
    shown: Vec<Position>,
}

impl Exercise {
    pub(super) fn begin(&mut self, programme: Programme, resumed_round: Vec<bool>, shared: &mut Shared) {
        let was_day_done = shared.progress.is_day_done(shared.today);
        *self = Exercise {
            programme: Some(programme),
            file: self.file.take(),
            resumed_round,
            was_day_done,
            ..Exercise::default()
        };
        self.load_item_when_ready(shared);
    }

    /// Goes on from where the progress says, as soon as that is known.
    pub(super) fn load_item_when_ready(&mut self, shared: &mut Shared) {
        if !shared.progress.is_read || !matches!(self.item, Item::Loading) {
            return;
        }
        let first_unsolved = |file: &Arc<PositionFile>| {
            file.positions.iter().position(|&(position, _)| !shared.progress.has_solved(position))
        };
        let number = match self.programme {
            Some(Programme::Lesson(_)) => self.lesson().map(|lesson| shared.progress.lesson(lesson).step),
            Some(Programme::File) => self.file.as_ref().and_then(first_unsolved),
            Some(_) => None,
            None => return,
        };
        let misses = self.lesson().map_or(0, |lesson| shared.progress.lesson(lesson).misses);
        self.results = (0..number.unwrap_or(0)).map(|index| index >= misses).collect();
        self.results.append(&mut self.resumed_round);
        self.turn_to(self.results.len(), shared);
    }

    pub(super) fn is_round(&self) -> bool {
        matches!(self.programme, Some(Programme::Puzzles | Programme::Theme(_)))
    }

    pub fn lesson(&self) -> Option<&'static Lesson> {
        if let Some(Programme::Lesson(index)) = self.programme { course().get(index) } else { None }
    }

    /// How many items the programme has, unless it has no end.
    pub fn length(&self, shared: &Shared) -> Option<usize> {
        Some(match self.programme? {
            Programme::Lesson(_) => {
                self.lesson().map_or(0, |it| it.steps.len() + it.theme.map_or(0, |_| LESSON_PUZZLES))
            }
            Programme::Daily | Programme::Linked(_) => 1,
            Programme::Lines => 0,
            Programme::Mistakes => {
                let is_new = |(position, _): &(Position, _)| !self.shown.contains(position);
                let left = shared.progress.due_mistakes(shared.today).filter(is_new).take(MISTAKES_AT_ONCE);
                (self.shown.len() + left.count()).min(MISTAKES_AT_ONCE)
            }
            Programme::File => self.file.as_ref().map_or(0, |file| file.positions.len()),
            Programme::Puzzles | Programme::Theme(_) => PUZZLES_A_ROUND,
            Programme::Counting => return None,
        })
    }

    fn turn_to(&mut self, number: usize, shared: &mut Shared) {
        let (left, side) = (self.view(), self.side());
        (self.number, self.is_recorded) = (number, false);
        // What was skipped was not right.
        self.results.resize(number, false);
        let has_more = self.length(shared).is_none_or(|length| number < length);
        let item = if has_more { self.next_item(shared) } else { None };
        self.shown.extend(item.iter().filter_map(Item::position));
        match self.lesson() {
            Some(lesson) if item.is_some() => shared.progress.reach_step(lesson, number, self.misses()),
            Some(lesson) => shared.progress.finish(lesson, self.stars(), shared.today),
            None => {}
        }
        let celebrates =
            left.last_move.and(side).filter(|_| self.stars() == 3 || self.has_finished_the_day(shared));
        let bare = BoardView { result: left.result, celebrates, ..BoardView::of_position(left.position) };
        self.item = item.unwrap_or(Item::Finished(Box::new(bare)));
    }

    fn misses(&self) -> usize {
        self.results.iter().filter(|&&is_right| !is_right).count()
    }

    pub fn stars(&self) -> u8 {
        // Trying things out is how the rules are learnt.
        let is_marked = self.programme != Some(Programme::Lesson(FIRST_STEPS));
        stars(if is_marked { self.misses() } else { 0 }, self.results.len())
    }

    pub fn has_finished_the_day(&self, shared: &Shared) -> bool {
        !self.was_day_done && shared.progress.is_day_done(shared.today)
    }

    /// The ideas that its cards may name: those that the user knows, and the one that is being practised.
    pub fn known_concepts(&self, shared: &Shared) -> KnownConcepts {
        let own = if let Some(Programme::Theme(theme)) = self.programme {
            Some(theme)
        } else {
            self.lesson().and_then(|it| it.theme)
        };
        let known = shared.known_concepts();
        KnownConcepts::with(Concept::ALL.into_iter().filter(|&concept| known.contains(concept)).chain(own))
    }

    fn next_item(&self, shared: &mut Shared) -> Option<Item> {
        let (progress, rating) = (&shared.progress, shared.progress.puzzle_rating());
        let find = |subject, solving| Item::Find(subject, Box::new(solving));
        let ask = |puzzle| find(Subject::Puzzle(puzzle), Solving::of_puzzle(puzzle));
        let known = shared.known_concepts();
        let ask_on = |theme: Option<Concept>| {
            let fits = |puzzle: &Puzzle| {
                theme.map_or(known.contains(puzzle.theme), |theme| puzzle.theme == theme)
                    && (rating >= LONG_PUZZLES_FROM || puzzle.is_gentle())
            };
            ask(progress.next_puzzle(fits, rating.saturating_sub(ROUND_EASE), &self.shown))
        };
        Some(match self.programme? {
            Programme::Lesson(_) => match self.lesson()?.steps.get(self.number) {
                Some(step @ &Step { search: Some(Search { depth, pruning, ordering, table }), .. }) => {
                    let trial = Trial::plain(depth).with(pruning, ordering, table);
                    Item::Watch(step, Box::new(TreeWalk::new(step.position, trial, Classic::tuned())?))
                }
                Some(step) => find(Subject::Step(step), Solving::of_step(step)),
                None => {
                    let (lesson, rating) = (self.lesson()?, rating.saturating_sub(LESSON_EASE));
                    ask(progress.next_puzzle(|it| lesson.suits(it), rating, &self.shown))
                }
            },
            Programme::Daily => ask(daily_puzzle(shared.today)),
            Programme::Linked(index) => ask(puzzles().get(index)?),
            Programme::Mistakes => {
                let (as_played, mistake) = progress
                    .due_mistakes(shared.today)
                    .find(|(position, _)| !self.shown.contains(position))?;
                find(Subject::Mistake(as_played), Solving::of_mistake(&mistake))
            }
            Programme::Lines => return None,
            Programme::Puzzles => ask_on(None),
            Programme::Theme(theme) => ask_on(Some(theme)),
            Programme::Counting => {
                let empties = progress.drill_empties();
                Item::Count(Counting::new(Ending::draw(empties, &mut shared.random)))
            }
            Programme::File => {
                let &(position, answers) = self.file.as_ref()?.positions.get(self.number)?;
                find(Subject::File, Solving::of_position(position, answers))
            }
        })
    }

    pub(super) fn apply(&mut self, command: ExerciseCommand, cx: &mut Context) {
        match (command, &mut self.item) {
            (_, Item::Loading | Item::Finished(_)) => {}
            (ExerciseCommand::Next, _) => self.turn_to(self.number + 1, cx.shared),
            (ExerciseCommand::Finish, _) => self.turn_to(self.length(cx.shared).unwrap_or(0), cx.shared),
            (ExerciseCommand::TryAgain, Item::Find(_, solving)) => solving.try_again(),
            (ExerciseCommand::Reveal, Item::Find(_, solving)) => solving.give(Clue::Answer),
            (ExerciseCommand::Guess(discs), Item::Count(counting)) => counting.guess(discs),
            (ExerciseCommand::Answer, Item::Count(counting)) => counting.answer(),
            (ExerciseCommand::Tree(command), Item::Watch(_, walk)) => walk.apply(command),
            (ExerciseCommand::Explore, Item::Find(_, solving)) if solving.is_solved() => {
                let scratch = OpenGame::new(Game::new(solving.start), ByColor::from_fn(|_| Seat::Human));
                cx.send(ReviewRequest::Open(Box::new(scratch)));
            }
            // The item has changed since the button was drawn.
            (
                ExerciseCommand::TryAgain
                | ExerciseCommand::Reveal
                | ExerciseCommand::Guess(_)
                | ExerciseCommand::Answer
                | ExerciseCommand::Explore
                | ExerciseCommand::Tree(_),
                _,
            ) => {}
        }
        self.record_outcome(cx);
    }

    /// The first wrong move decides a puzzle, so that leaving it or closing the window changes nothing.
    pub(super) fn record_outcome(&mut self, cx: &mut Context) {
        let (progress, today) = (&mut cx.shared.progress, cx.shared.today);
        let outcome = match &self.item {
            Item::Find(_, solving) => solving.outcome(),
            Item::Count(counting) => counting.outcome(),
            Item::Watch(_, walk) => walk.is_finished().then_some(true),
            Item::Loading | Item::Finished(_) => None,
        };
        let Some(is_solved) = outcome.filter(|_| !self.is_recorded) else { return };
        self.is_recorded = true;
        self.results.push(is_solved);
        match &self.item {
            // The lesson has just given the idea away, so its puzzles show nothing of the user's strength.
            Item::Find(Subject::Puzzle(puzzle), _)
                if matches!(self.programme, Some(Programme::Lesson(_))) =>
            {
                progress.try_unrated(puzzle, is_solved, cx.now.wall.timestamp());
            }
            Item::Find(Subject::Puzzle(puzzle), _) => {
                progress.try_puzzle(puzzle, is_solved, cx.now.wall.timestamp());
                progress.change_day(today, |day| match self.programme {
                    Some(Programme::Daily) => day.has_tried_daily = true,
                    _ => day.puzzles = day.puzzles.saturating_add(1),
                });
            }
            Item::Find(Subject::Mistake(as_played), _) => progress.recall(*as_played, is_solved, today),
            Item::Find(Subject::File, solving) if is_solved => progress.solve(solving.start),
            Item::Count(_) => progress.count(is_solved, today),
            Item::Find(Subject::Step(_) | Subject::File, _)
            | Item::Loading
            | Item::Watch(..)
            | Item::Finished(_) => {}
        }
    }

    /// Whether the item is a puzzle whose idea the programme does not name.
    pub fn has_hint(&self) -> bool {
        matches!(self.item, Item::Find(Subject::Puzzle(_), _))
            && !matches!(self.programme, Some(Programme::Lesson(_) | Programme::Theme(_)))
    }

    /// Whether that hint has not been given yet.
    pub fn has_unused_hint(&self) -> bool {
        self.has_hint() && matches!(&self.item, Item::Find(_, solving) if solving.clue == Clue::None)
    }

    /// The side that the user plays.
    pub fn side(&self) -> Option<Color> {
        if let Item::Find(_, solving) = &self.item { Some(solving.side()) } else { None }
    }

    pub(super) fn view(&self) -> BoardView {
        match &self.item {
            Item::Loading => BoardView::of_position(Position::START),
            Item::Find(_, solving) => solving.view(),
            Item::Count(counting) => counting.view(),
            Item::Watch(_, walk) => walk.view(),
            Item::Finished(view) => (**view).clone(),
        }
    }
}

impl Item {
    pub fn position(&self) -> Option<Position> {
        match self {
            Item::Find(Subject::Mistake(as_played), _) => Some(*as_played),
            Item::Find(_, solving) => Some(solving.start),
            Item::Loading | Item::Count(_) | Item::Watch(..) | Item::Finished(_) => None,
        }
    }
}
