//! All that the application needs of the world, other than pixels: workers, the time, and the data folder.
//! Its owner calls [`Runtime::poll`] whenever it is woken, and never has to wait for a search or a disk.

pub(crate) mod data_folder;
pub(crate) mod events;
pub(crate) mod preferences;
pub(crate) mod queued_job;
pub(crate) mod services;
mod store_handle;
pub(crate) mod store_worker;
#[cfg(test)]
pub(crate) mod tests;
mod writer;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use data_folder::{DataFolder, Write};
use events::{EventSender, Incoming, LastingError};
use jiff::tz::TimeZone;
use preferences::WindowState;
use store_worker::StoreRequest;

use crate::app::{
    AnyJob, App, Command, Effect, Event, Features, Input, JobId, Notice, Now, OpenedFile, Opening,
    ResumeState, Source,
};
use crate::board::{ByColor, Color};
use crate::features::links::{FileRequest, PlayRequest};
use crate::format::Document;
use crate::library::is_worth_keeping;
use crate::platform::store::TERMS;
use crate::platform::system::{Instant, time_zone, timestamp};
use crate::player::{Level, RemoteSpec, Seat};
use crate::ui::frontend::Host;
use crate::words::{Language, Message, message};

/// How long closing waits for a disk that does not answer.
const CLOSING_TIMEOUT: Duration = Duration::from_secs(10);

/// How long the board rests before the program's next move, so that the last one can be taken in.
const MOVE_PAUSE: Duration = Duration::from_millis(350);
/// This is long enough to read that a side has passed.
const PASS_PAUSE: Duration = Duration::from_millis(1100);

/// What the command line asks for.
#[derive(Default)]
pub(crate) struct Launch {
    pub file: Option<(PathBuf, Document)>,
    pub seats: ByColor<Option<Seat>>,
    /// Outside engines, which take the place of those seats.
    pub engines: ByColor<Option<RemoteSpec>>,
    pub seed: u64,
    /// Unlike `seed`, this is never the same in two runs.
    pub unique_seed: u64,
}

struct Clock {
    started: Instant,
    /// Looked up once, as that reads a file.
    zone: TimeZone,
}

impl Clock {
    fn now(&self) -> Now {
        Now { elapsed: self.started.elapsed(), wall: timestamp().to_zoned_datetime(self.zone.clone()) }
    }
}

/// Where work is done away from the window: in threads, or in a browser's workers. Results come back as events.
pub(crate) trait Background {
    fn start(&mut self, id: JobId, job: Box<dyn AnyJob>);
    fn stop(&mut self, id: JobId);
    fn ask_store(&mut self, request: StoreRequest);
    /// Each batch is answered by [`Incoming::Written`]. Even an empty one has the folder checked, and the store looked at.
    fn write(&mut self, batch: Vec<Write>);
    /// How many searches can run at once without slowing the window.
    fn spare_cores(&self) -> usize;
}

pub(crate) struct Runtime {
    app: App,
    clock: Clock,
    window: WindowState,
    background: Box<dyn Background>,
    incoming: mpsc::Receiver<Incoming>,
    /// Batches that the writer has not yet answered.
    writing: usize,
    /// Why games are not on disk.
    write_failure: Option<Message>,
    write_error: LastingError,
}

impl Runtime {
    /// Reads the settings and the autosave, and leaves the store to its thread. `wake` is called from any thread.
    pub fn start(
        features: Features,
        mut launch: Launch,
        folder: &Path,
        window: WindowState,
        wake: impl Fn() + Send + Sync + 'static,
        background: impl FnOnce(DataFolder, EventSender) -> io::Result<Box<dyn Background>>,
    ) -> io::Result<Runtime> {
        let (events, incoming) = EventSender::new(wake);
        let (data, found) = DataFolder::open(folder);
        let mut engines = found.engines.clone();
        for side in Color::BOTH {
            if let Some(spec) = launch.engines[side].take() {
                launch.seats[side] = Some(engines.add(spec, None));
            }
        }
        let is_plain_start =
            launch.file.is_none() && launch.seats == ByColor::default() && !data.is_second_window();
        let background = background(data, events)?;
        let clock = Clock { started: Instant::now(), zone: time_zone() };
        let resume_state = if is_plain_start { window.resume_state.clone() } else { ResumeState::default() };
        let mut runtime = Runtime {
            app: App::new(features, found.settings, launch.seed, launch.unique_seed, &clock.now()),
            clock,
            window,
            background,
            incoming,
            writing: 0,
            write_failure: None,
            write_error: LastingError::default(),
        };
        // The autosave is opened even if another game replaces it, which makes sure that it is in the store.
        runtime.command(Event::Started(found.autosave.map(Box::new), resume_state));
        runtime.command(Event::SpareCores(runtime.background.spare_cores()));
        runtime.command(Event::EnginesRead(found.engines));
        runtime.command(Command::SetEngines(engines));
        runtime.command(Event::TermsRead(preferences::read_own(&folder.join(TERMS))));
        if !is_plain_start {
            runtime.command(PlayRequest::Abandon);
        }
        if let Some((path, document)) = launch.file {
            let file =
                OpenedFile { seats: launch.seats, ..OpenedFile::new(Source::of_file(&path), document) };
            runtime.command(FileRequest::Show(file.into()));
        } else if launch.seats != ByColor::default() {
            let usual = ByColor { black: Seat::Human, white: Level::Easy.into() };
            let seats = ByColor::from_fn(|side| launch.seats[side].as_ref().unwrap_or(&usual[side]).clone());
            runtime.command(PlayRequest::Practise(seats, Opening::Standard));
        }
        runtime.check_folder();
        Ok(runtime)
    }

    pub fn command(&mut self, command: impl Into<Command>) {
        let mut writes = Vec::new();
        for effect in self.app.update(command.into(), &self.clock.now()) {
            match effect {
                Effect::Start(id, job) => self.background.start(id, job),
                Effect::Stop(id) => self.background.stop(id),
                Effect::SaveVerdict { judgement, table } => {
                    self.background.ask_store(StoreRequest::SaveVerdict { judgement, table })
                }
                Effect::SaveScores(position, ratings) => {
                    self.background.ask_store(StoreRequest::SaveScores(position, ratings))
                }
                Effect::SaveProgress(rows) => self.background.ask_store(StoreRequest::SaveProgress(rows)),
                Effect::FetchStoredGame(id) => self.background.ask_store(StoreRequest::FetchStoredGame(id)),
                Effect::SaveGame(save) => writes.push(Write::Game(save)),
                Effect::Autosave(save) => writes.push(Write::Autosave(save)),
                Effect::SaveEngines(engines) => writes.push(Write::Engines(engines)),
                Effect::SaveTerms(terms) => writes.push(Write::Terms(terms)),
                Effect::SaveSettings(settings) => writes.push(Write::Settings(settings)),
            }
        }
        let resume_state = self.app.resume_state();
        if self.window.resume_state != resume_state {
            self.window.resume_state = resume_state;
            writes.push(Write::Window(self.window.clone()));
        }
        if !writes.is_empty() {
            self.write(writes);
        }
    }

    pub fn notify(&mut self, notice: Notice) {
        self.command(Event::Notify(notice));
    }

    pub fn set_language(&mut self, language: Language) {
        language.make_current();
        self.command(Event::LanguageChanged);
    }

    fn write(&mut self, writes: Vec<Write>) {
        self.writing += 1;
        self.background.write(writes);
    }

    /// Notices what other programs have done to the folder and the store.
    pub fn check_folder(&mut self) {
        self.write(Vec::new());
    }

    /// Notes the window's size. `None` means maximised, and keeps the size that it had before.
    pub fn remember_size(&mut self, size: Option<[u32; 2]>) {
        let state =
            WindowState { size: size.or(self.window.size), maximised: size.is_none(), ..self.window.clone() };
        if std::mem::replace(&mut self.window, state.clone()) != state {
            self.write(vec![Write::Window(state)]);
        }
    }

    /// Takes in what other threads have sent, and makes a move that is due. `board_rests` is when the discs
    /// stopped turning, or will. Returns whether there may be something new to see.
    pub fn poll(&mut self, board_rests: Instant) -> bool {
        let mut has_news = false;
        while let Ok(incoming) = self.incoming.try_recv() {
            has_news |= self.receive(incoming);
        }
        let is_due = |due: Option<Instant>| due.is_some_and(|due| due <= Instant::now());
        if is_due(self.wake_at()) {
            self.command(Event::Time);
            has_news = true;
        }
        if is_due(self.next_tick(board_rests)) {
            self.command(Input::Tick);
            has_news = true;
        }
        has_news
    }

    /// When to poll again, even if nothing wakes the owner.
    pub fn next_due(&self, board_rests: Instant) -> Option<Instant> {
        self.next_tick(board_rests).into_iter().chain(self.wake_at()).min()
    }

    /// When the computer's move, or the next move of a line that is being played out, is due.
    fn next_tick(&self, board_rests: Instant) -> Option<Instant> {
        let game = &self.app.shared().game().game;
        let pause = if game.passer(game.cursor()).is_some() { PASS_PAUSE } else { MOVE_PAUSE };
        self.app.awaits_tick().then(|| board_rests + pause)
    }

    fn wake_at(&self) -> Option<Instant> {
        self.app.wake_at().map(|elapsed| self.clock.started + elapsed)
    }

    fn receive(&mut self, incoming: Incoming) -> bool {
        let events = match incoming {
            Incoming::Event(event) => {
                if matches!(event, Event::Restored(_)) {
                    self.check_folder();
                }
                vec![event]
            }
            Incoming::Written { count, failure } => {
                self.writing -= count;
                let works_again = self.write_failure.is_some() && failure.is_none();
                let mut events =
                    self.write_error.update(failure.clone().map(|cause| message!("not-autosaved", cause)));
                events.extend(works_again.then(|| Event::Notify(Notice::info(message!("autosaved-again")))));
                self.write_failure = failure;
                events
            }
        };
        let has_news = !events.is_empty();
        events.into_iter().for_each(|event| self.command(event));
        has_news
    }

    /// Whether everything so far has been written, or has failed to be.
    pub fn is_written(&self) -> bool {
        self.writing == 0
    }

    /// Writes the open games once more, waits for that, and says why if they are not on disk.
    pub fn save_games_now(&mut self) -> Result<(), Message> {
        self.command(Event::SaveAll);
        self.check_folder();
        let deadline = Instant::now() + CLOSING_TIMEOUT;
        while !self.is_written() {
            let incoming = self.incoming.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            self.receive(incoming.map_err(|_| message!("disk-silent"))?);
        }
        let has_moves = is_worth_keeping(&self.app.shared().game().game);
        self.write_failure.clone().filter(|_| has_moves).map_or(Ok(()), Err)
    }
}

impl Host for Runtime {
    fn app(&self) -> &App {
        &self.app
    }

    fn command(&mut self, command: Command) {
        Runtime::command(self, command);
    }
}
