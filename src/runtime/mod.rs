//! All that the application needs of the world, other than pixels: threads, the time, and the data folder.
//! Its owner calls [`Runtime::poll`] whenever it is woken, and never has to wait for a search or a disk.

mod archive;
mod engines;
mod files;
mod home;
mod librarian;
mod mail;
mod own_starts;
mod pacing;
mod preferences;
#[cfg(test)]
mod tests;
mod worker;
mod writer;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use jiff::tz::TimeZone;

pub(crate) use mail::guarded;
pub(crate) use preferences::WindowState;

use crate::app::{App, Command, Effect, Event, Lane, Notice, Now, OpenedFile, Opening, Task, Whereabouts};
use crate::board::{ByColor, Color};
use crate::format::Document;
use crate::format::save::Save;
use crate::picture::Picture;
use crate::player::{Level, Seat};
use crate::protocol::RemoteSpec;
use crate::store::is_worth_keeping;
use crate::words::{Language, Message, message};
use engines::Engines;
use home::{Home, Write};
use librarian::Request;
use mail::{Mail, Mailer, Trouble};
use pacing::Pacer;

/// How long closing waits for a disk that does not answer.
const CLOSING_PATIENCE: Duration = Duration::from_secs(10);

/// What the command line asks for.
#[derive(Default)]
pub(crate) struct Launch {
    pub file: Option<(PathBuf, Document)>,
    pub seats: ByColor<Option<Seat>>,
    /// Outside engines, which take the place of those seats.
    pub engines: ByColor<Option<RemoteSpec>>,
    pub seed: u64,
}

struct Clock {
    started: Instant,
    /// Looked up once, as that reads a file.
    zone: TimeZone,
}

impl Clock {
    fn now(&self) -> Now {
        Now { elapsed: self.started.elapsed(), wall: Timestamp::now().to_zoned_datetime(self.zone.clone()) }
    }
}

/// Threads that are writing, and are waited for when this is dropped.
#[derive(Default)]
struct Unfinished(Vec<JoinHandle<()>>);

impl Drop for Unfinished {
    fn drop(&mut self) {
        self.0.drain(..).for_each(|thread| drop(thread.join()));
    }
}

/// The fields drop in this order: closing the queues lets their threads finish, which is then waited for.
pub(crate) struct Runtime {
    app: App,
    clock: Clock,
    folder: PathBuf,
    window: WindowState,
    engines: Engines,
    pacer: Pacer,
    mailer: Mailer,
    mailbox: mpsc::Receiver<Mail>,
    /// Files that are being read.
    reading: usize,
    /// Batches that the writer has not yet answered.
    writing: usize,
    /// Why games are not on disk.
    write_failure: Option<Message>,
    write_trouble: Trouble,
    writer: mpsc::Sender<Vec<Write>>,
    librarian: mpsc::Sender<Request>,
    unfinished: Unfinished,
}

impl Runtime {
    /// Reads the settings and the autosave, and leaves the store to its thread. `wake` is called from any thread.
    pub fn start(
        mut launch: Launch,
        folder: &Path,
        window: WindowState,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> io::Result<Runtime> {
        let (mailer, mailbox) = Mailer::new(wake);
        let (home, restored) = Home::open(folder);
        let mut engines = restored.engines.clone();
        for side in Color::BOTH {
            if let Some(spec) = launch.engines[side].take() {
                launch.seats[side] = Some(engines.add(spec, None));
            }
        }
        let is_plain_start =
            launch.file.is_none() && launch.seats == ByColor::default() && !home.is_second_window();
        let (librarian, store_thread) = librarian::spawn(folder, mailer.clone())?;
        let (writer, writer_thread) = writer::spawn(home, librarian.clone(), mailer.clone())?;
        let clock = Clock { started: Instant::now(), zone: TimeZone::system() };
        let mut runtime = Runtime {
            app: App::new(restored.settings, launch.seed, rand::random(), &clock.now()),
            clock,
            folder: folder.to_owned(),
            window,
            engines: Engines::new(mailer.clone(), folder)?,
            pacer: Pacer::default(),
            mailer,
            mailbox,
            reading: 0,
            writing: 0,
            write_failure: None,
            write_trouble: Trouble::default(),
            writer,
            librarian,
            unfinished: Unfinished(vec![writer_thread, store_thread]),
        };
        // The autosave is opened even if another game replaces it, which makes sure that it is in the store.
        let whereabouts = if is_plain_start { window.whereabouts } else { Whereabouts::default() };
        runtime.command(Event::Resume(restored.autosave.map(Box::new), whereabouts));
        runtime.command(Event::EnginesRead(restored.engines));
        runtime.command(Command::ListEngines(engines));
        runtime.command(Event::TermsRead(preferences::read_own(&folder.join(preferences::TERMS))));
        if !is_plain_start {
            runtime.command(Event::MakeRoom);
        }
        if let Some((path, document)) = launch.file {
            let file =
                OpenedFile { seats: launch.seats, ..OpenedFile::new(files::source_of(&path), document) };
            runtime.command(Command::Open(file.into()));
        } else if launch.seats != ByColor::default() {
            let usual = ByColor { black: Seat::Human, white: Level::Easy.into() };
            let seats = ByColor::from_fn(|side| launch.seats[side].as_ref().unwrap_or(&usual[side]).clone());
            runtime.command(Command::NewGame(seats, Opening::Standard));
        }
        runtime.look_around();
        Ok(runtime)
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    pub fn command(&mut self, command: impl Into<Command>) {
        let mut writes = Vec::new();
        for effect in self.app.update(command.into(), &self.clock.now()) {
            match effect {
                Effect::Start(id, Task::Store(query)) => self.ask_store(Request::Query(id, query)),
                Effect::Start(id, task) => {
                    if matches!(task, Task::Move { .. } | Task::OutsideMove(_)) {
                        self.pacer.expect_move(id);
                    }
                    self.engines.start(id, task);
                }
                Effect::Stop(lane) => self.engines.stop(lane),
                Effect::Hurry => {
                    self.engines.stop(Lane::Opponent);
                    self.pacer.hurry();
                }
                Effect::KeepVerdict { judgement, table } => {
                    self.ask_store(Request::KeepVerdict { judgement, table })
                }
                Effect::KeepProgress(rows) => self.ask_store(Request::KeepProgress(rows)),
                Effect::Keep(save) => writes.push(Write::Keep(save)),
                Effect::Autosave(save) => writes.push(Write::Autosave(save)),
                Effect::SaveEngines => writes.push(Write::Engines(self.app.shared().engines.clone())),
                Effect::SaveTerms => writes.push(Write::Terms(self.app.shared().terms.clone())),
                Effect::SaveSettings => writes.push(Write::Settings(self.app.settings())),
            }
        }
        let whereabouts = self.app.activities().whereabouts();
        if std::mem::replace(&mut self.window.whereabouts, whereabouts) != whereabouts {
            writes.push(Write::Window(self.window));
        }
        if !writes.is_empty() {
            self.write(writes);
        }
    }

    pub fn notify(&mut self, notice: Notice) {
        self.command(Event::Notify(notice));
    }

    pub fn speak(&mut self, language: Language) {
        language.speak();
        self.command(Event::LanguageChanged);
    }

    fn ask_store(&self, request: Request) {
        // The thread lasts as long as this sender.
        let _ = self.librarian.send(request);
    }

    fn write(&mut self, writes: Vec<Write>) {
        self.writing += usize::from(self.writer.send(writes).is_ok());
    }

    /// Notices what other programs have done to the folder and the store.
    pub fn look_around(&mut self) {
        self.write(Vec::new());
    }

    /// `None` while it is maximised, which keeps the size that it had before.
    pub fn remember_size(&mut self, size: Option<[u32; 2]>) {
        let state = WindowState { size: size.or(self.window.size), maximised: size.is_none(), ..self.window };
        if std::mem::replace(&mut self.window, state) != state {
            self.write(vec![Write::Window(state)]);
        }
    }

    /// Takes in what other threads have sent, and makes a move that is due. `board_rests` is when the discs
    /// stopped turning, or will. Returns whether there may be something new to see.
    pub fn poll(&mut self, board_rests: Instant) -> bool {
        let mut has_news = false;
        while let Ok(mail) = self.mailbox.try_recv() {
            has_news |= self.receive(mail);
        }
        let is_due = |due: Option<Instant>| due.is_some_and(|due| due <= Instant::now());
        if is_due(self.next_second()) {
            self.command(Event::Time);
            has_news = true;
        }
        if is_due(self.pacer.due(&self.app, board_rests)) {
            let command = self.pacer.release();
            self.command(command);
            return true;
        }
        has_news
    }

    /// When to poll again, even if nothing wakes the owner.
    pub fn next_due(&self, board_rests: Instant) -> Option<Instant> {
        self.pacer.due(&self.app, board_rests).into_iter().chain(self.next_second()).min()
    }

    fn next_second(&self) -> Option<Instant> {
        self.app.next_second().map(|elapsed| self.clock.started + elapsed)
    }

    fn receive(&mut self, mail: Mail) -> bool {
        let commands: Vec<Command> = match mail {
            Mail::Event(event) => self.pacer.hold(event).into_iter().map(Command::from).collect(),
            Mail::Read(command) => {
                self.reading -= 1;
                vec![command]
            }
            Mail::Written { count, failure } => {
                self.writing -= count;
                let works_again = self.write_failure.is_some() && failure.is_none();
                let mut events =
                    self.write_trouble.update(failure.clone().map(|cause| message!("not-autosaved", cause)));
                events.extend(works_again.then(|| Event::Notify(Notice::info(message!("autosaved-again")))));
                self.write_failure = failure;
                events.into_iter().map(Command::from).collect()
            }
        };
        let has_news = !commands.is_empty();
        commands.into_iter().for_each(|command| self.command(command));
        has_news
    }

    /// Whether everything so far has been written, or has failed to be.
    pub fn is_written(&self) -> bool {
        self.writing == 0
    }

    /// Whether another game is about to be on the board.
    pub fn awaits_game(&self) -> bool {
        self.reading > 0 || self.app.awaits_game()
    }

    /// Writes the open games once more, waits for that, and says why if they are not on disk.
    pub fn secure_games(&mut self) -> Result<(), Message> {
        self.command(Event::KeepAll);
        self.look_around();
        let deadline = Instant::now() + CLOSING_PATIENCE;
        while !self.is_written() {
            let mail = self.mailbox.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            self.receive(mail.map_err(|_| message!("disk-silent"))?);
        }
        let has_moves = is_worth_keeping(&self.app.activities().game().game);
        self.write_failure.clone().filter(|_| has_moves).map_or(Ok(()), Err)
    }

    pub fn open_file(&mut self, path: PathBuf) {
        self.read(move || files::open(&path));
    }

    pub fn open_positions(&mut self, path: PathBuf) {
        self.read(move || files::open_positions(&path));
    }

    pub fn import_lines(&mut self, path: PathBuf) {
        let side = self.app.activities().trainer.side;
        self.read(move || files::open_lines(&path, side));
    }

    /// Those that the trainer lists.
    pub fn export_lines(&mut self, path: PathBuf) {
        let side = self.app.activities().trainer.side;
        let game =
            crate::openings::as_game(side, self.app.shared().progress.lines(side).iter().map(|it| &it.line));
        let players = ByColor::from_fn(|_| Seat::Human.to_string());
        self.write_file(move || files::save(&path, Save { game, players }, &Default::default()));
    }

    pub fn paste(&mut self, text: String) {
        self.read(move || files::paste(&text));
    }

    pub fn take_in_starts(&mut self, path: PathBuf) {
        let folder = self.folder.clone();
        self.read(move || match own_starts::take_in(&path, &folder) {
            Ok(count) => Event::StartsTakenIn(count).into(),
            Err(error) => Event::Notify(Notice::error(message!("starts-refused", error))).into(),
        });
    }

    /// The game on the board.
    pub fn save_file(&mut self, path: PathBuf) {
        let (save, verdicts) = (self.app.activities().game().to_save(), self.app.shared().verdicts.clone());
        self.write_file(move || files::save(&path, save, &verdicts));
    }

    pub fn save_picture(&mut self, path: PathBuf, picture: Picture) {
        self.write_file(move || files::save_picture(&path, &picture));
    }

    pub fn export(&mut self, path: PathBuf) {
        let folder = self.folder.clone();
        self.write_file(move || files::export(&folder, &path));
    }

    /// A pipe or a device might never end, so the thread is not waited for.
    fn read(&mut self, work: impl FnOnce() -> Command + Send + 'static) {
        self.reading += 1;
        let mailer = self.mailer.clone();
        thread::spawn(move || {
            mailer.send(Mail::Read(
                guarded(work).unwrap_or_else(|panic| Event::Notify(Notice::error(panic)).into()),
            ))
        });
    }

    fn write_file(&mut self, work: impl FnOnce() -> Notice + Send + 'static) {
        let mailer = self.mailer.clone();
        self.unfinished.0.retain(|thread| !thread.is_finished());
        self.unfinished
            .0
            .push(thread::spawn(move || mailer.notify(guarded(work).unwrap_or_else(Notice::error))));
    }
}
