//! How an exercise begins, takes input, has moves checked, and comes back after a restart.

use std::path::PathBuf;
use std::sync::Arc;

use super::exercise::{Exercise, ExerciseCommand, Item};
use super::solving::Clue;
use crate::app::{
    Arrival, BoardView, Command, Context, Feature, FeatureCommand, Go, Input, JobResult, Jobs, Notice, Page,
    Place, ResumeState, Shared,
};
use crate::features::common::jobs::{CheckMove, ReadPositions};
use crate::features::links::{Study, TrainerRequest};
use crate::game::PlayError;
use crate::tutor::Programme;
use crate::words::{Message, message};

/// The key under which the resume state holds the programme that is under way.
const RESUME_KEY: &str = "programme";
/// The key for the results so far of a round of puzzles.
const ROUND_KEY: &str = "round";

/// Works through the positions of a file.
#[derive(Clone, Debug)]
pub(crate) struct StudyFile(pub PathBuf);

impl FeatureCommand for StudyFile {}

impl Exercise {
    pub(super) fn study(&mut self, Study(programme): Study, cx: &mut Context) {
        if programme == Programme::Lines {
            return cx.send(TrainerRequest::PractiseDue);
        }
        self.begin(programme, Vec::new(), cx.shared);
        cx.send(Command::Show(Page::EXERCISE));
    }

    pub(super) fn study_file(&mut self, StudyFile(path): StudyFile, cx: &mut Context) {
        cx.start(ReadPositions(path), Exercise::on_file);
    }

    fn on_file(&mut self, _: ReadPositions, reply: JobResult<ReadPositions>, cx: &mut Context) {
        match reply {
            Ok(Ok(file)) => {
                file.loss.iter().for_each(|loss| cx.notify(Notice::error(loss)));
                self.file = Some(Arc::new(file));
                cx.send(Study(Programme::File));
            }
            Ok(Err(refusal)) => cx.notify(refusal),
            Err(_) => {}
        }
    }

    fn on_move_checked(&mut self, _: CheckMove, reply: JobResult<CheckMove>, cx: &mut Context) {
        if let Item::Find(_, solving) = &mut self.item {
            match reply {
                Ok(judged) => solving.receive(Box::new(judged)),
                Err(_) => solving.give_up_checking(),
            }
        }
        self.record_outcome(cx);
    }
}

impl Feature for Exercise {
    fn enter(&mut self, _: Arrival, cx: &mut Context) -> bool {
        if self.programme.is_none() {
            cx.send(Command::Show(Page::LEARN));
        }
        self.programme.is_some()
    }

    fn reopens_from_rail(&self, _: &Shared) -> bool {
        !matches!(self.item, Item::Finished(_))
    }

    fn main_action(&self, shared: &Shared) -> Option<Command> {
        self.main_button(shared).map(|(_, command)| command)
    }

    fn after_command(&mut self, cx: &mut Context) {
        self.load_item_when_ready(cx.shared);
    }

    /// A restart does not return to a file, which would have to be read again.
    fn write_resume_state(&self, resume_state: &mut ResumeState, shared: &Shared) {
        let goes_on = shared.navigation.last_page(Place::LEARN) == Some(Page::EXERCISE)
            && self.reopens_from_rail(shared);
        resume_state
            .set(RESUME_KEY, self.programme.filter(|&programme| goes_on && programme != Programme::File));
        resume_state.set(
            ROUND_KEY,
            Some(&self.results).filter(|results| goes_on && self.is_round() && !results.is_empty()),
        );
    }

    fn read_resume_state(&mut self, resume_state: &ResumeState, cx: &mut Context) {
        // The page is shown at once, so that the return to the last page comes after it.
        if let Some(programme) = resume_state.get(RESUME_KEY) {
            self.begin(programme, resume_state.get(ROUND_KEY).unwrap_or_default(), cx.shared);
            cx.send(Command::Show(Page::EXERCISE));
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        if input == Input::Go(Go::NextMistake) {
            return self.apply(ExerciseCommand::Next, cx);
        }
        let clue = if self.has_unused_hint() { Clue::Idea } else { Clue::Answer };
        match (input, &mut self.item) {
            (Input::Cancel, _) => cx.send(Command::Show(Page::LEARN)),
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
            (Input::Swap | Input::PlayFromHere, Item::Find(..)) | (_, Item::Loading | Item::Finished(_)) => {}
        }
        self.record_outcome(cx);
    }

    fn jobs(&self, jobs: &mut Jobs, shared: &Shared) {
        if let Item::Find(_, solving) = &self.item
            && let Some(check) =
                solving.job(shared.settings.table).filter(|_| shared.page() == Page::EXERCISE)
        {
            jobs.want(check, Exercise::on_move_checked);
        }
    }

    fn board(&self, _: &Shared) -> Option<BoardView> {
        Some(BoardView { own_side: self.side(), ..self.view() })
    }

    fn has_lists(&self, _: &Shared) -> bool {
        matches!(self.item, Item::Watch(..) | Item::Count(_))
    }

    fn announcement(&self, _: &Shared) -> Option<Message> {
        self.view().describe_last_move()
    }

    fn awaits_tick(&self) -> bool {
        match &self.item {
            Item::Find(_, solving) => solving.awaits_tick(),
            Item::Count(counting) => counting.awaits_tick(),
            Item::Watch(_, walk) => walk.is_running,
            Item::Loading | Item::Finished(_) => false,
        }
    }
}
