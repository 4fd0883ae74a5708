//! Runs the application's jobs by hand, so that a test decides when each one replies.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use super::in_memory::InMemory;
use crate::app::{
    AnyJob, App, Command, Effect, Engines, Event, Input, Job, JobCodecs, JobId, Now, OpenGame, OpenedFile,
    Opening, Page, Requires, Source, Terms,
};
use crate::board::{ByColor, Position, oracle};
use crate::features::common::jobs::{CheckMove, JudgeMove, ReviseMove};
use crate::features::common::live_scores::ScoreMoves;
use crate::features::links::{FileRequest, PlayRequest};
use crate::features::play::jobs::{ComputerMove, FindHint};
use crate::features::play::state::Play;
use crate::features::play::status::Headline;
use crate::features::review::jobs::JudgeDeeply;
use crate::features::review::state::ReviewedGame;
use crate::format;
use crate::format::save::Save;
use crate::game::Game;
use crate::player::Seat;
use crate::review::{Praise, Reviewer};
use crate::settings::Settings;
use crate::tutor::ProgressRow;
use crate::ui::frontend::Host;

/// After these moves Black must pass.
pub(super) const TO_A_PASS: &str = "d3c3b3b2f5a3a1c1";

pub(super) const THOUGHT: Duration = Duration::from_millis(70);

pub(super) struct Harness {
    pub app: App,
    /// Every job that was started and has not been answered, stopped or not.
    pub jobs: Vec<(JobId, Box<dyn AnyJob>)>,
    pub reviewer: Reviewer,
    pub now: Now,
    /// Every state of a game that was handed to the store.
    pub kept: Vec<Save>,
    pub progress: Vec<ProgressRow>,
}

pub(super) fn new_app(now: &Now) -> App {
    App::new(crate::features::registry().features, Settings::default(), 1, 1, now)
}

pub(super) fn seats(black: &str, white: &str) -> ByColor<Seat> {
    ByColor { black: black.parse().unwrap(), white: white.parse().unwrap() }
}

pub(super) fn rated_terms() -> Terms {
    Terms { rated: true, ..Terms::default() }
}

pub(super) fn open(text: &str) -> Command {
    FileRequest::Show(Arc::new(OpenedFile::new(Source::Clipboard, format::read(text.as_bytes()).unwrap())))
        .into()
}

/// The event with which a job of this type ends.
pub(super) fn reply<J: Job>(id: JobId, reply: J::Reply) -> Event {
    Event::JobEnded(id, Ok(Arc::new(reply)))
}

/// A game of random moves that is open in Review, and has been judged.
pub(super) fn reviewed() -> Harness {
    let mut harness = Harness::new("human", "human");
    harness.send(open(&Game::of(oracle::random_moves(4)).transcript()));
    harness.send(Command::Show(Page::REVIEW));
    assert!(harness.waiting::<JudgeMove>().any(|job| job.position.empties() == 1));
    harness.settle();
    harness
}

thread_local!(static CODECS: JobCodecs = crate::features::registry().jobs);

/// Every test of a feature also checks that its jobs cross to a browser's worker unchanged.
fn as_a_browser_sends(job: Box<dyn AnyJob>) -> Box<dyn AnyJob> {
    CODECS.with(|codecs| {
        let Some(codec) = codecs.index_of(&*job).map(|index| &codecs.0[index]) else { return job };
        let sent = (codec.decode_job)(&(codec.encode_job)(&*job));
        assert!(sent.equals(&*job), "{job:?}");
        sent
    })
}

fn as_a_browser_replies(job: &dyn AnyJob, event: Event) -> Event {
    CODECS.with(|codecs| match (codecs.index_of(job).map(|index| &codecs.0[index]), event) {
        (Some(codec), Event::JobEnded(id, Ok(reply))) => {
            Event::JobEnded(id, Ok((codec.decode_reply)(&(codec.encode_reply)(&reply))))
        }
        (_, event) => event,
    })
}

impl Harness {
    pub fn new(black: &str, white: &str) -> Harness {
        let now = Now { elapsed: Duration::ZERO, wall: "2026-12-25T23:30+01:00[+01:00]".parse().unwrap() };
        let (app, reviewer) = (new_app(&now), Reviewer::hasty());
        let mut harness =
            Harness { app, jobs: Vec::new(), reviewer, now, kept: Vec::new(), progress: Vec::new() };
        harness.send(Event::ProgressRead(Vec::new()));
        harness.send(PlayRequest::Practise(seats(black, white), Opening::Standard));
        harness
    }

    /// Returns the game in play if it was autosaved.
    pub fn send(&mut self, command: impl Into<Command>) -> Option<Box<Save>> {
        let mut autosave = None;
        for effect in self.app.update(command.into(), &self.now) {
            match effect {
                Effect::Start(id, job) => self.jobs.push((id, as_a_browser_sends(job))),
                Effect::SaveProgress(rows) => self.progress.extend(rows),
                Effect::SaveGame(save) => self.kept.push(*save),
                Effect::Autosave(save) => autosave = Some(save),
                _ => {}
            }
        }
        autosave
    }

    pub fn click(&mut self, squares: &str) {
        oracle::squares(squares).into_iter().for_each(|square| drop(self.send(Input::Click(square))));
    }

    pub fn waiting<J: Job>(&self) -> impl Iterator<Item = &J> {
        self.jobs.iter().filter_map(|(_, job)| job.downcast())
    }

    /// The computer always takes its first legal move, and searches are shallow. Any other job really runs.
    pub fn replies(&mut self, id: JobId, job: &dyn AnyJob) -> Vec<Event> {
        let (first_move, go_on) = (|position: Position| position.legal_moves().next().unwrap(), &|| false);
        let events = RefCell::new(Vec::new());
        let report = |reply| events.borrow_mut().push(Event::JobReported(id, reply));
        let last = if let Some(job) = job.downcast::<ComputerMove>() {
            reply::<ComputerMove>(id, (first_move(job.position), THOUGHT))
        } else if let Some(job) = job.downcast::<FindHint>() {
            reply::<FindHint>(id, (first_move(job.position), Praise::Counts))
        } else if let Some(job) = job.downcast::<ScoreMoves>() {
            // The search would never end, so it reports its first scores and is left running.
            let found = RefCell::new(Vec::new());
            self.reviewer.survey(job.position, job.moves, &|| !found.borrow().is_empty(), &mut |ratings| {
                *found.borrow_mut() = ratings
            });
            return vec![Event::JobReported(id, Arc::new(found.into_inner()))];
        } else if let Some(job) = job.downcast::<JudgeDeeply>() {
            reply::<JudgeDeeply>(id, self.reviewer.judge_deeply(job.position, job.played, go_on).unwrap())
        } else if let Some(job) = job.downcast::<ReviseMove>() {
            reply::<ReviseMove>(id, self.reviewer.revise(&job.hindsight, go_on).unwrap())
        } else if let Some(job) = job.downcast::<JudgeMove>() {
            reply::<JudgeMove>(id, self.reviewer.judge(job.position, job.played, go_on).unwrap())
        } else if let Some(job) = job.downcast::<CheckMove>() {
            reply::<CheckMove>(id, self.reviewer.judge(job.position, job.played, go_on).unwrap())
        } else {
            let requires = CODECS.with(|codecs| codecs.index_of(job).map(|index| codecs.0[index].requires));
            let has_store = matches!(requires, Some(Requires::Store | Requires::StoreAndEngine));
            let platform = &mut InMemory { games: has_store.then_some(&self.kept) };
            Event::JobEnded(id, job.duplicate().run_any(platform, &mut Engines::default(), go_on, &report))
        };
        events.into_inner().into_iter().chain([as_a_browser_replies(job, last)]).collect()
    }

    /// Answers jobs until there are none, and lets the computer's moves onto the board.
    pub fn settle(&mut self) {
        while let Some((id, job)) = self.jobs.pop() {
            self.replies(id, &*job).into_iter().for_each(|event| drop(self.send(event)));
            self.show_computers_move();
        }
    }

    pub fn show_computers_move(&mut self) {
        if self.app.shared().navigation.board_page() == Page::PLAY && self.app.awaits_tick() {
            self.send(Input::Tick);
        }
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        &self.app.shared().game().game
    }

    pub fn in_play(&self) -> &OpenGame {
        self.app.shared().games.in_play()
    }

    pub fn play(&self) -> &Play {
        self.app.feature()
    }

    pub fn review(&self) -> ReviewedGame<'_> {
        ReviewedGame::of(&self.app)
    }

    pub fn moves_played(&self) -> u32 {
        self.game().move_number(self.game().cursor())
    }

    pub fn title(&self) -> String {
        self.app.board().title().to_string()
    }

    pub fn headline(&self) -> Headline {
        self.play().status(self.app.shared()).headline
    }
}

impl Host for Harness {
    fn app(&self) -> &App {
        &self.app
    }

    fn command(&mut self, command: Command) {
        self.send(command);
    }
}
