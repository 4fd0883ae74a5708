//! Which puzzles the sheet is to have, and writing it.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use bincode::{Decode, Encode};
use rand::prelude::*;

use crate::app::{
    Command, Context, Feature, FeatureCommand, Input, Job, JobResult, Lane, Notice, Page, Worker,
};
use crate::board::{Position, Squares};
use crate::features::common::jobs::ReadPositions;
use crate::features::links::FileRequest;
use crate::print::{Problem, PuzzleChoice, puzzle_sheet};
use crate::review::Concept;
use crate::tutor::PositionFile;
use crate::words::message;

pub(super) const COUNTS: [usize; 3] = [6, 12, 24];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Level {
    Beginner,
    Club,
    Strong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Form {
    pub theme: Option<Concept>,
    pub level: Level,
    pub count: usize,
}

#[derive(Clone, Debug)]
pub(super) enum SheetCommand {
    Fill(Form),
    /// Takes the positions of a file, or with `None` our own puzzles again.
    Use(Option<PathBuf>),
    Save(PathBuf),
}

impl FeatureCommand for SheetCommand {}

pub(super) struct Sheet {
    pub form: Form,
    pub file: Option<PositionFile>,
    /// Whether the answers to the file's positions are being searched for.
    pub is_working: bool,
}

impl Default for Sheet {
    fn default() -> Sheet {
        Sheet {
            form: Form { theme: None, level: Level::Beginner, count: COUNTS[1] },
            file: None,
            is_working: false,
        }
    }
}

impl Level {
    fn ratings(self) -> RangeInclusive<u32> {
        match self {
            Level::Beginner => 0..=799,
            Level::Club => 800..=1599,
            Level::Strong => 1600..=u32::MAX,
        }
    }
}

impl Sheet {
    fn choice(&self, seed: u64) -> PuzzleChoice {
        PuzzleChoice {
            theme: self.form.theme,
            ratings: self.form.level.ratings(),
            is_gentle: self.form.level == Level::Beginner,
            count: self.form.count,
            seed,
        }
    }

    /// How many puzzles there are to choose from.
    pub fn available(&self) -> usize {
        self.file.as_ref().map_or_else(|| self.choice(0).fitting().count(), |file| file.positions.len())
    }

    pub fn apply(&mut self, command: SheetCommand, cx: &mut Context) {
        match (command, &self.file) {
            (SheetCommand::Fill(form), _) => self.form = form,
            (SheetCommand::Use(None), _) => self.file = None,
            (SheetCommand::Use(Some(path)), _) => cx.start(ReadPositions(path), Sheet::on_file),
            (SheetCommand::Save(path), None) => {
                let problems = self.choice(cx.shared.random.random()).draw();
                cx.send(FileRequest::SaveText(path, "html", puzzle_sheet(self.form.theme, &problems)));
            }
            (SheetCommand::Save(path), Some(file)) => {
                let (positions, name) =
                    (file.positions.iter().copied().take(self.form.count).collect(), file.name.clone());
                self.is_working = true;
                cx.start(FindAnswers { positions, name, path }, Sheet::on_answers);
            }
        }
    }

    fn on_file(&mut self, _: ReadPositions, reply: JobResult<ReadPositions>, cx: &mut Context) {
        match reply {
            Ok(Ok(file)) => {
                file.loss.iter().for_each(|loss| cx.notify(Notice::error(loss)));
                self.file = Some(file);
            }
            Ok(Err(refusal)) => cx.notify(refusal),
            Err(_) => {}
        }
    }

    fn on_answers(
        &mut self,
        FindAnswers { name: text, path, .. }: FindAnswers,
        reply: JobResult<FindAnswers>,
        cx: &mut Context,
    ) {
        self.is_working = false;
        if let Ok(problems) = reply {
            cx.send(FileRequest::SaveText(
                path,
                "html",
                puzzle_sheet(Some(message!("verbatim", text)), &problems),
            ));
        }
    }
}

impl Feature for Sheet {
    fn input(&mut self, input: Input, cx: &mut Context) {
        if input == Input::Cancel {
            cx.send(Command::Show(Page::LEARN));
        }
    }
}

/// Searches the positions of a file whose best moves it does not give.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub(super) struct FindAnswers {
    positions: Vec<(Position, Squares)>,
    name: String,
    /// Where the sheet is then to be written.
    path: PathBuf,
}

impl Job for FindAnswers {
    type Reply = Vec<Problem>;

    fn lane(&self) -> Lane {
        Lane::Worker("sheet")
    }

    fn run(self, Worker { engines, stop, .. }: Worker<Self>) -> JobResult<Self> {
        let reviewer = engines.reviewer(true)?;
        Ok(self
            .positions
            .into_iter()
            .map(|(position, given)| Problem::of_position(position, given, reviewer, stop))
            .collect())
    }
}
