//! The window: the winit loop, the board's renderer, input, pages and dialogs.

mod action;
mod animation;
#[cfg(all(unix, not(target_os = "macos")))]
mod appearance;
mod chooser;
mod clipboard;
mod dialogs;
mod emblem;
mod feedback;
mod filter;
mod icons;
mod input;
mod key_queue;
mod keys;
mod layout;
mod lettering;
mod list;
mod panels;
mod platform;
mod pointing;
mod render;
mod scene;
mod screen;
mod session;
mod sight;
mod sound;
mod theme;
mod widgets;

use std::time::Instant;

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::window::WindowId;

use crate::runtime::{Launch, Runtime, WindowState};
use crate::store::data_folder;
use crate::words::{Message, message};
use action::Action;
use chooser::Chooser;
use lettering::Lettering;
pub(crate) use platform::alert;
use screen::Screen;
use session::Session;

/// Opens the window and returns when it has closed.
pub(crate) fn run(launch: Launch) -> Result<(), Message> {
    let launched = Instant::now();
    let event_loop = platform::event_loop()?;
    let mut shell = Shell {
        launch: Some(launch),
        launched,
        proxy: event_loop.create_proxy(),
        session: None,
        outcome: Ok(()),
    };
    event_loop.run_app(&mut shell).map_err(|cause| message!("display-lost", cause = cause.to_string()))?;
    shell.outcome
}

struct Shell {
    launch: Option<Launch>,
    launched: Instant,
    proxy: EventLoopProxy<Action>,
    session: Option<Session>,
    outcome: Result<(), Message>,
}

impl Shell {
    fn open(&self, event_loop: &ActiveEventLoop, launch: Launch) -> Result<Session, Message> {
        let (folder, proxy) = (data_folder(), self.proxy.clone());
        let state = WindowState::read(&folder);
        // The window comes first: if it cannot open, the data folder stays as it was.
        let attributes = platform::window_attributes(event_loop, state);
        let screen = Screen::new(event_loop, attributes, proxy.clone(), self.launched)?;
        #[cfg(all(unix, not(target_os = "macos")))]
        appearance::watch(proxy.clone());
        let chooser = Chooser::new(proxy.clone(), launch.file.as_ref().map(|(path, _)| path.clone()));
        let no_threads = |cause: std::io::Error| message!("threads-failed", cause = cause.to_string());
        let for_fonts = proxy.clone();
        let tell = move |news| drop(for_fonts.send_event(Action::Lettering(news)));
        let (lettering, first_news) = Lettering::start(&screen.context(), tell).map_err(no_threads)?;
        let runtime = Runtime::start(launch, &folder, state, move || drop(proxy.send_event(Action::Wake)))
            .map_err(no_threads)?;
        let mut session = Session::new(screen, runtime, chooser, lettering);
        first_news.into_iter().for_each(|news| session.perform(Action::Lettering(news)));
        Ok(session)
    }

    fn check(&mut self, event_loop: &ActiveEventLoop, outcome: Result<(), Message>) {
        if outcome.is_err() {
            self.outcome = outcome;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Action> for Shell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(launch) = self.launch.take() {
            let outcome = self.open(event_loop, launch).map(|session| self.session = Some(session));
            self.check(event_loop, outcome);
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, action: Action) {
        if let Some(session) = &mut self.session {
            session.perform(action);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(session) = &mut self.session else { return };
        if event == WindowEvent::RedrawRequested {
            let outcome = session.redraw();
            self.check(event_loop, outcome);
        } else {
            session.handle(event);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(session) = &mut self.session else { return };
        event_loop.set_control_flow(session.settle().map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        if session.is_closing {
            event_loop.exit();
        }
    }

    /// The clipboard and the GL objects must go while the display is still connected.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.session = None;
    }
}
