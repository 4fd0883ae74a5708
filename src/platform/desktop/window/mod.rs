//! The window: the winit loop, OpenGL, fonts and file dialogs.

#[cfg(all(unix, not(target_os = "macos")))]
mod appearance;
mod display;
pub(crate) mod file_browser;
mod file_chooser;
#[cfg(target_os = "macos")]
mod finder;
pub(super) mod folder_listing;
pub(crate) mod font_loader;
mod gl_window;
mod news;
mod screen;
mod session;
mod speech;
pub(crate) mod unsaved_dialog;

use std::time::Instant;

pub(crate) use display::alert;
use file_chooser::FileChooser;
use font_loader::FontLoader;
use news::WindowNews;
use screen::Screen;
use session::Session;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::window::WindowId;

use crate::platform::desktop::log_file::start_log;
use crate::platform::desktop::threads::start_threads;
use crate::platform::runtime::preferences::WindowState;
use crate::platform::runtime::{Launch, Runtime};
use crate::platform::store::data_folder;
use crate::ui::registry::Registry;
use crate::words::{Message, message};

/// Opens the window and returns when it has closed.
pub(crate) fn run(launch: Launch) -> Result<(), Message> {
    let launched = Instant::now();
    let event_loop = display::event_loop()?;
    #[cfg(target_os = "macos")]
    finder::listen(event_loop.create_proxy());
    let mut handler = Handler {
        launch: Some(launch),
        launched,
        proxy: event_loop.create_proxy(),
        session: None,
        outcome: Ok(()),
    };
    event_loop.run_app(&mut handler).map_err(|cause| message!("display-lost", cause = cause.to_string()))?;
    handler.outcome
}

struct Handler {
    launch: Option<Launch>,
    launched: Instant,
    proxy: EventLoopProxy<WindowNews>,
    session: Option<Session>,
    outcome: Result<(), Message>,
}

impl Handler {
    fn open(&self, event_loop: &ActiveEventLoop, launch: Launch) -> Result<Session, Message> {
        let (folder, proxy) = (data_folder(), self.proxy.clone());
        let state = WindowState::read(&folder);
        // The window comes first: if it cannot open, the data folder stays as it was.
        let attributes = display::window_attributes(event_loop, &state);
        let screen = Screen::new(event_loop, attributes, proxy.clone(), self.launched)?;
        start_log(&folder);
        log::info!("{}", screen.driver());
        #[cfg(all(unix, not(target_os = "macos")))]
        appearance::watch(proxy.clone());
        let chooser = FileChooser::new(proxy.clone(), launch.file.as_ref().map(|(path, _)| path.clone()));
        let no_threads = |cause: std::io::Error| message!("threads-failed", cause = cause.to_string());
        let for_fonts = proxy.clone();
        let tell = move |news| drop(for_fonts.send_event(WindowNews::Font(news)));
        let (fonts, first_news) = FontLoader::start(&screen.context(), tell).map_err(no_threads)?;
        let Registry { features, views, .. } = crate::features::registry();
        let wake = move || drop(proxy.send_event(WindowNews::Wake));
        let threads = |data, events| start_threads(&folder, data, events);
        let runtime = Runtime::start(features, launch, &folder, state, wake, threads).map_err(no_threads)?;
        let mut session = Session::new(screen, runtime, views, chooser, fonts);
        first_news.into_iter().for_each(|news| session.receive(WindowNews::Font(news)));
        Ok(session)
    }

    fn check(&mut self, event_loop: &ActiveEventLoop, outcome: Result<(), Message>) {
        if let Err(cause) = &outcome {
            log::error!("{}", cause.in_english());
            self.outcome = outcome;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<WindowNews> for Handler {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(launch) = self.launch.take() {
            let outcome = self.open(event_loop, launch).map(|session| self.session = Some(session));
            self.check(event_loop, outcome);
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, news: WindowNews) {
        if let Some(session) = &mut self.session {
            session.receive(news);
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
        event_loop.set_control_flow(session.after_events().map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        if session.is_closing {
            event_loop.exit();
        }
    }

    /// The clipboard and the GL objects must go while the display is still connected.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.session = None;
    }
}
