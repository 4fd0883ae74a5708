//! The window: the winit loop, the board's renderer, input, panels, and the files and threads that the
//! application asks for.

mod action;
mod animation;
mod dialogs;
mod engines;
mod files;
mod home;
mod input;
mod keys;
mod layout;
mod panels;
mod platform;
mod pointing;
mod render;
mod screen;
mod session;
mod theme;

use std::time::Instant;

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::window::WindowId;

use crate::app::Launch;
use action::Action;
pub(crate) use platform::alert;
use screen::Screen;
use session::Session;

/// Opens the window and returns when it has closed.
pub(crate) fn run(launch: Launch) -> Result<(), String> {
    let launched = Instant::now();
    let event_loop = platform::event_loop()?;
    let mut shell = Shell {
        launch: Some(launch),
        launched,
        proxy: event_loop.create_proxy(),
        session: None,
        outcome: Ok(()),
    };
    event_loop.run_app(&mut shell).map_err(|cause| format!("the display has failed: {cause}"))?;
    shell.outcome
}

struct Shell {
    launch: Option<Launch>,
    launched: Instant,
    proxy: EventLoopProxy<Action>,
    session: Option<Session>,
    outcome: Result<(), String>,
}

impl Shell {
    fn check(&mut self, event_loop: &ActiveEventLoop, outcome: Result<(), String>) {
        if outcome.is_err() {
            self.outcome = outcome;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Action> for Shell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(launch) = self.launch.take() {
            // The window comes first: if it cannot open, the stored game stays as it was.
            let session = Screen::new(event_loop, self.proxy.clone(), self.launched)
                .and_then(|screen| Session::new(screen, launch, self.proxy.clone()));
            let outcome = session.map(|session| self.session = Some(session));
            self.check(event_loop, outcome);
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, action: Action) {
        if let Some(session) = &mut self.session {
            session.receive(action);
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
        if session.closing {
            event_loop.exit();
        }
    }

    /// The clipboard and the GL objects must go while the display is still connected.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.session = None;
    }
}
