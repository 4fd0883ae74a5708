//! Working through a lesson, puzzles, mistakes or a drill, on a board of its own.

mod counting;
mod file;
mod playback;
mod solving;
mod wording;

use std::sync::Arc;

pub(crate) use counting::Counting;
pub(crate) use file::PositionFile;
pub(crate) use solving::{Clue, Solving, Stage};
pub(crate) use wording::{Card, Tone};

use super::activity::{Activity, Context, Handover, Input, Presence, Shared};
use super::board_view::BoardView;
use super::command::Command;
use super::navigation::Go;
use super::notice::Notice;
use super::page::Page;
use super::play::Terms;
use super::task::{Reply, Task};
use super::tree_walk::TreeWalk;
use crate::board::{Color, Position};
use crate::eval::Classic;
use crate::game::PlayError;
use crate::lab::trial::Trial;
use crate::review::Concept;
use crate::tutor::{
    Ending, FIRST_STEPS, LESSON_PUZZLES, Lesson, MISTAKES_AT_ONCE, Programme, Puzzle, Search, Step, course,
    daily_puzzle,
};
use crate::words::{Message, message};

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
    /// To the end of the lesson.
    Finish,
}

/// Where a position with a move to find comes from.
#[derive(Clone, Copy)]
pub(crate) enum Subject {
    Step(&'static Step),
    Puzzle(&'static Puzzle),
    /// With the position as it was in the game.
    Mistake(Position),
    File,
}

#[derive(Default)]
pub(crate) enum Item {
    /// The progress is still being read, or nothing has been begun.
    #[default]
    Awaited,
    Find(Subject, Box<Solving>),
    Count(Counting),
    Watch(&'static Step, Box<TreeWalk>),
    /// With the board as it was left.
    Finished(Box<BoardView>),
}

#[derive(Default)]
pub(crate) struct Exercise {
    pub programme: Option<Programme>,
    /// Whether Learn was left on this page, and not on its front page.
    pub(super) is_open: bool,
    pub file: Option<Arc<PositionFile>>,
    /// The place of the item in the programme.
    pub number: usize,
    pub item: Item,
    /// The puzzle rating before and after the item.
    pub rating_change: Option<(u32, u32)>,
    /// Whether the item's outcome is in the progress.
    is_recorded: bool,
    /// The items so far, so that one that was skipped does not come straight back.
    shown: Vec<Position>,
}

impl Exercise {
    pub(super) fn begin(&mut self, programme: Programme, shared: &mut Shared) {
        *self = Exercise { programme: Some(programme), file: self.file.take(), ..Exercise::default() };
        self.resume(shared);
    }

    /// Goes on from where the progress says, as soon as that is known.
    pub(super) fn resume(&mut self, shared: &mut Shared) {
        if !shared.progress.is_read || !matches!(self.item, Item::Awaited) {
            return;
        }
        let first_unsolved = |file: &Arc<PositionFile>| {
            file.positions.iter().position(|&(position, _)| !shared.progress.has_solved(position))
        };
        let number = match self.programme {
            Some(Programme::Lesson(_)) => self.lesson().map(|lesson| shared.progress.lesson(lesson).step),
            Some(Programme::File) => self.file.as_ref().and_then(first_unsolved),
            Some(Programme::Workout) => Some(shared.progress.day(shared.today).puzzles),
            Some(_) => None,
            None => return,
        };
        self.turn_to(number.unwrap_or(0), shared);
    }

    /// What a restart takes up again. A file would have to be opened anew.
    pub(super) fn bookmark(&self) -> Option<Programme> {
        let goes_on = self.is_open && !matches!(self.item, Item::Finished(_));
        self.programme.filter(|&programme| goes_on && programme != Programme::File)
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
            Programme::Daily => 1,
            Programme::Lines => 0,
            Programme::Mistakes => {
                let is_new = |(position, _): &(Position, _)| !self.shown.contains(position);
                let left = shared.progress.due_mistakes(shared.today).filter(is_new).take(MISTAKES_AT_ONCE);
                (self.shown.len() + left.count()).min(MISTAKES_AT_ONCE)
            }
            Programme::Workout => {
                shared.plan().iter().find(|it| it.programme == Programme::Workout).map_or(0, |it| it.minutes)
            }
            Programme::File => self.file.as_ref().map_or(0, |file| file.positions.len()),
            Programme::Puzzles | Programme::Theme(_) | Programme::Counting => return None,
        })
    }

    fn turn_to(&mut self, number: usize, shared: &mut Shared) {
        let left = self.view();
        (self.number, self.rating_change, self.is_recorded) = (number, None, false);
        let has_more = self.length(shared).is_none_or(|length| number < length);
        let item = if has_more { self.next_item(shared) } else { None };
        self.shown.extend(item.iter().filter_map(Item::position));
        match self.lesson() {
            Some(lesson) if item.is_some() => shared.progress.reach_step(lesson, number),
            Some(lesson) => shared.progress.finish(lesson, shared.today),
            None => {}
        }
        let bare = BoardView { result: left.result, ..BoardView::of_position(left.position) };
        self.item = item.unwrap_or(Item::Finished(Box::new(bare)));
    }

    fn next_item(&self, shared: &mut Shared) -> Option<Item> {
        let (progress, rating) = (&shared.progress, shared.progress.puzzle_rating());
        let find = |subject, solving| Item::Find(subject, Box::new(solving));
        let ask = |puzzle| find(Subject::Puzzle(puzzle), Solving::of_puzzle(puzzle));
        let ask_on = |theme: Option<Concept>| {
            ask(progress.next_puzzle(|it| theme.is_none_or(|theme| it.theme == theme), rating, &self.shown))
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
            Programme::Mistakes => {
                let (as_played, mistake) = progress
                    .due_mistakes(shared.today)
                    .find(|(position, _)| !self.shown.contains(position))?;
                find(Subject::Mistake(as_played), Solving::of_mistake(&mistake))
            }
            Programme::Lines => return None,
            Programme::Workout => ask_on(shared.habits.first().copied()),
            Programme::Puzzles => ask_on(None),
            Programme::Theme(theme) => ask_on(Some(theme)),
            Programme::Counting => {
                let empties = progress.drill_empties();
                Item::Count(Counting::new(Ending::draw(empties, &mut shared.chance)))
            }
            Programme::File => {
                let &(position, answers) = self.file.as_ref()?.positions.get(self.number)?;
                find(Subject::File, Solving::of_position(position, answers))
            }
        })
    }

    pub(super) fn apply(&mut self, command: ExerciseCommand, cx: &mut Context) {
        match (command, &mut self.item) {
            (_, Item::Awaited | Item::Finished(_)) => {}
            // A puzzle that is skipped does not count for the day, so another takes its place.
            (ExerciseCommand::Next, _) if self.programme == Some(Programme::Workout) => {
                self.turn_to(cx.shared.progress.day(cx.shared.today).puzzles, cx.shared)
            }
            (ExerciseCommand::Next, _) => self.turn_to(self.number + 1, cx.shared),
            (ExerciseCommand::Finish, _) => self.turn_to(self.length(cx.shared).unwrap_or(0), cx.shared),
            (ExerciseCommand::TryAgain, Item::Find(_, solving)) => solving.try_again(),
            (ExerciseCommand::Reveal, Item::Find(_, solving)) => solving.give(Clue::Answer),
            (ExerciseCommand::Guess(discs), Item::Count(counting)) => counting.guess(discs),
            (ExerciseCommand::Answer, Item::Count(counting)) => counting.answer(),
            _ => {}
        }
        self.record(cx);
    }

    /// The first wrong move decides a puzzle, so that leaving it or closing the window changes nothing.
    fn record(&mut self, cx: &mut Context) {
        let (progress, today) = (&mut cx.shared.progress, cx.shared.today);
        let outcome = match &self.item {
            Item::Find(_, solving) => solving.outcome(),
            Item::Count(counting) => counting.outcome(),
            Item::Awaited | Item::Watch(..) | Item::Finished(_) => None,
        };
        let Some(is_solved) = outcome.filter(|_| !self.is_recorded) else { return };
        self.is_recorded = true;
        match &self.item {
            Item::Find(Subject::Puzzle(puzzle), _) => {
                self.rating_change = progress.try_puzzle(puzzle, is_solved, cx.now.wall.timestamp());
                progress.change_day(today, |day| match self.programme {
                    Some(Programme::Daily) => day.has_tried_daily = true,
                    Some(Programme::Lesson(_)) => {}
                    _ => day.puzzles = day.puzzles.saturating_add(1),
                });
            }
            Item::Find(Subject::Mistake(as_played), _) => progress.recall(*as_played, is_solved, today),
            Item::Find(Subject::File, solving) if is_solved => progress.solve(solving.start),
            Item::Count(_) => progress.count(is_solved),
            _ => {}
        }
    }

    /// Whether the item is a puzzle whose idea the programme does not name.
    pub fn has_hint(&self) -> bool {
        matches!(self.item, Item::Find(Subject::Puzzle(_), _))
            && !matches!(self.programme, Some(Programme::Lesson(_) | Programme::Theme(_)))
    }

    /// Whether that hint has not been given yet.
    pub fn hides_theme(&self) -> bool {
        self.has_hint() && matches!(&self.item, Item::Find(_, solving) if solving.clue == Clue::None)
    }

    /// The side that the user plays.
    pub fn side(&self) -> Option<Color> {
        if let Item::Find(_, solving) = &self.item { Some(solving.side()) } else { None }
    }

    /// What Enter and the main button do, with the button's name.
    pub fn main_action(&self, shared: &Shared) -> Option<(Message, Command)> {
        let next = || (message!("exercise-next"), ExerciseCommand::Next.into());
        match &self.item {
            Item::Find(_, solving) => match solving.stage {
                Stage::Solved => Some(next()),
                Stage::Corrected(_) | Stage::Refuted(_) => {
                    Some((message!("retry-again"), ExerciseCommand::TryAgain.into()))
                }
                Stage::Asking | Stage::Checking(_) | Stage::Replying => None,
            },
            Item::Count(counting) if counting.is_answered => Some(next()),
            Item::Count(_) => Some((message!("counting-answer"), ExerciseCommand::Answer.into())),
            Item::Watch(_, walk) if walk.is_finished() => Some(next()),
            Item::Watch(..) => Some((message!("tree-step"), Input::Go(Go::Forward).into())),
            Item::Finished(_) => self.sequels(shared).into_iter().next(),
            Item::Awaited => None,
        }
    }

    /// What can follow a programme that is finished, the likeliest first.
    pub fn sequels(&self, shared: &Shared) -> Vec<(Message, Command)> {
        let is_first_steps = self.programme == Some(Programme::Lesson(FIRST_STEPS));
        let first_game = is_first_steps.then(|| {
            let terms = Terms::default();
            (
                message!("exercise-first-game", opponent = &terms.seats.white),
                Command::Start { terms, coach: false },
            )
        });
        let undone = shared.plan().into_iter().filter(|it| !it.is_done);
        let planned = undone.map(|it| it.programme).find(|&it| Some(it) != self.programme);
        let more = match self.programme {
            Some(Programme::Lesson(index)) => Programme::lesson_after(index, &shared.progress),
            Some(Programme::Mistakes) => {
                shared.progress.due_mistakes(shared.today).next().map(|_| Programme::Mistakes)
            }
            _ => Some(Programme::Puzzles),
        };
        let mut programmes: Vec<_> =
            [planned.filter(|_| !is_first_steps), more].into_iter().flatten().collect();
        programmes.dedup();
        let go_on = |programme| (message!("exercise-go-on", programme), Command::Study(programme));
        let home = (message!("exercise-home"), Command::Show(Page::Learn));
        first_game.into_iter().chain(programmes.into_iter().map(go_on)).chain([home]).collect()
    }

    fn view(&self) -> BoardView {
        match &self.item {
            Item::Awaited => BoardView::of_position(Position::START),
            Item::Find(_, solving) => solving.view(),
            Item::Count(counting) => counting.view(),
            Item::Watch(_, walk) => walk.view(),
            Item::Finished(view) => (**view).clone(),
        }
    }
}

impl Item {
    fn position(&self) -> Option<Position> {
        match self {
            Item::Find(Subject::Mistake(as_played), _) => Some(*as_played),
            Item::Find(_, solving) => Some(solving.start),
            Item::Awaited | Item::Count(_) | Item::Watch(..) | Item::Finished(_) => None,
        }
    }
}

impl Activity for Exercise {
    fn input(&mut self, input: Input, cx: &mut Context) {
        if input == Input::Go(Go::NextMistake) {
            return self.apply(ExerciseCommand::Next, cx);
        }
        let clue = if self.hides_theme() { Clue::Idea } else { Clue::Answer };
        match (input, &mut self.item) {
            (Input::Cancel, _) => cx.hand_over(Handover::Show(Page::Learn)),
            (Input::Click(square), Item::Find(_, solving)) => {
                if let Err(refusal) = solving.click(square) {
                    cx.notify(PlayError::from(refusal).into());
                }
            }
            (Input::Go(go), Item::Find(_, solving)) => solving.go(go),
            (Input::Hint, Item::Find(_, solving)) => solving.give(clue),
            (Input::MoveNow, Item::Find(_, solving)) => solving.replay(),
            (Input::Tick, Item::Find(_, solving)) => solving.tick(),
            (Input::Click(_), Item::Count(counting)) if !counting.is_answered => {
                cx.notify(Notice::info(message!("counting-no-moves")))
            }
            (_, Item::Count(counting)) => counting.input(input),
            (_, Item::Watch(_, walk)) => walk.input(input),
            _ => {}
        }
        self.record(cx);
    }

    fn jobs(&self, presence: Presence, shared: &Shared) -> Vec<Task> {
        match &self.item {
            Item::Find(_, solving) if presence == Presence::Front => {
                solving.job(shared.settings.table).into_iter().collect()
            }
            _ => Vec::new(),
        }
    }

    fn receive(&mut self, _: Task, reply: Reply, cx: &mut Context) {
        match (reply, &mut self.item) {
            (Reply::Judged(judged), Item::Find(_, solving)) => solving.receive(judged),
            (_, Item::Find(_, solving)) => solving.give_up_checking(),
            _ => {}
        }
        self.record(cx);
    }

    fn board(&self, _: &Shared) -> Option<BoardView> {
        Some(self.view())
    }

    fn announcement(&self, _: &Shared) -> Option<Message> {
        let view = self.view();
        let square = view.last_move?;
        Some(message!("spoken-placed", side = view.position.disc_at(square)?, square))
    }

    fn awaits_tick(&self) -> bool {
        match &self.item {
            Item::Find(_, solving) => solving.awaits_tick(),
            Item::Count(counting) => counting.awaits_tick(),
            Item::Watch(_, walk) => walk.is_running,
            Item::Awaited | Item::Finished(_) => false,
        }
    }
}
