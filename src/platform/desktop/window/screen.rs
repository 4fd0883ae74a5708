//! The window, with what paints it and what feeds its events to egui.

use std::time::{Duration, Instant};

use egui_winit::accesskit_winit::WindowEvent as Accessibility;
use glam::Vec2;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{Fullscreen, Window, WindowAttributes};

use super::gl_window::{GlWindow, driver_advice};
use super::news::WindowNews;
use super::speech::Speech;
use crate::ui::frontend::FrameContents;
use crate::ui::layout::{Layout, Needs, zoom_for};
use crate::ui::painter::Painter;
use crate::ui::theme::set_up_egui;
use crate::words::{Message, message};

/// The fields drop in this order: all that draws, and then the context.
pub(super) struct Screen {
    pub egui: egui_winit::State,
    painter: Painter,
    surface: GlWindow,
    pub speech: Speech,
    title: Option<Message>,
    /// When the program started, until the first frame has been shown.
    launched: Option<Instant>,
    /// With `REVERSI_TRACE` set, each frame's time goes to standard error.
    trace: bool,
}

impl Screen {
    pub fn new(
        event_loop: &ActiveEventLoop,
        attributes: WindowAttributes,
        proxy: EventLoopProxy<WindowNews>,
        launched: Instant,
    ) -> Result<Screen, Message> {
        let surface = GlWindow::new(event_loop, attributes)?;
        let failed = |cause: String| message!("gl-failed", cause, advice = driver_advice());
        let painter = Painter::new(&surface.gl).map_err(failed)?;
        let context = egui::Context::default();
        set_up_egui(&context);
        let scale = Some(surface.window.scale_factor() as f32);
        let mut egui = egui_winit::State::new(
            context,
            egui::ViewportId::ROOT,
            event_loop,
            scale,
            None,
            Some(painter.max_texture_side()),
        );
        egui.init_accesskit(event_loop, &surface.window, proxy);
        let trace = std::env::var_os("REVERSI_TRACE").is_some();
        Ok(Screen {
            egui,
            painter,
            surface,
            speech: Speech::default(),
            title: None,
            launched: Some(launched),
            trace,
        })
    }

    pub fn window(&self) -> &Window {
        &self.surface.window
    }

    /// The version of OpenGL and its vendor, for the log.
    pub fn driver(&self) -> String {
        format!("{:?}", glow::HasContext::version(&*self.surface.gl))
    }

    pub fn context(&self) -> egui::Context {
        self.egui.egui_ctx().clone()
    }

    /// Whether egui wants a new frame for it.
    pub fn forward(&mut self, event: &winit::event::WindowEvent) -> bool {
        self.egui.on_window_event(&self.surface.window, event).repaint
    }

    pub fn on_accessibility(&mut self, event: Accessibility) {
        match event {
            Accessibility::InitialTreeRequested => self.context().enable_accesskit(),
            Accessibility::ActionRequested(request) => self.egui.on_accesskit_action_request(request),
            Accessibility::AccessibilityDeactivated => self.context().disable_accesskit(),
        }
    }

    pub fn set_title(&mut self, title: Message) {
        if self.title.as_ref() != Some(&title) {
            // Scripts read it.
            self.window().set_title(&title.in_english());
            self.title = Some(title);
        }
    }

    pub fn toggle_full_screen(&self) {
        self.window()
            .set_fullscreen(self.window().fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
    }

    /// Whether it is neither full screen nor minimised, which Windows reports as a size of nothing.
    pub fn is_windowed(&self) -> bool {
        self.window().fullscreen().is_none() && self.size().min_element() > 0.0
    }

    /// In logical pixels, unless it is maximised.
    pub fn own_size(&self) -> Option<[u32; 2]> {
        let window = self.window();
        (!window.is_maximized()).then(|| window.inner_size().to_logical::<u32>(window.scale_factor()).into())
    }

    fn is_on_wayland(&self) -> bool {
        self.window()
            .window_handle()
            .is_ok_and(|handle| matches!(handle.as_raw(), RawWindowHandle::Wayland(_)))
    }

    /// Under Wayland egui copies an image through XWayland, and without that it fails in silence.
    pub fn copies_images(&self) -> bool {
        !self.is_on_wayland() || std::env::var_os("DISPLAY").is_some()
    }

    fn zoom(&self) -> f32 {
        zoom_for(self.size() / self.window().scale_factor() as f32)
    }

    fn size(&self) -> Vec2 {
        let size = self.window().inner_size();
        Vec2::new(size.width as f32, size.height as f32)
    }

    pub fn layout(&self, needs: Needs) -> Layout {
        Layout::new(self.size(), self.zoom() * self.window().scale_factor() as f32, needs)
    }

    /// Draws one frame, and returns how soon egui wants the next.
    pub fn draw(
        &mut self,
        frame: &FrameContents,
        show: impl FnMut(&mut egui::Ui),
    ) -> Result<Duration, Message> {
        let (started, context, size) = (Instant::now(), self.context(), self.size().as_uvec2());
        let zoom = self.zoom();
        context.options_mut(|options| options.zoom_factor = zoom);
        let input = self.egui.take_egui_input(&self.surface.window);
        let mut output = context.run_ui(input, show);
        // The screen readers of Windows and macOS all know live regions.
        if let Some(update) = output
            .platform_output
            .accesskit_update
            .as_mut()
            .filter(|_| cfg!(all(unix, not(target_os = "macos"))))
        {
            self.speech.add_to(update, started);
        }
        self.egui.handle_platform_output(&self.surface.window, std::mem::take(&mut output.platform_output));

        self.surface.fit_surface();
        let delay = self.painter.paint(&context, size, frame, output);
        self.surface.present().map_err(|cause| message!("drawing-failed", cause = cause.to_string()))?;

        let (what, since) =
            self.launched.take().map_or(("frame", started), |launched| ("first frame", launched));
        if self.trace {
            eprintln!("{what} {:.2} ms", since.elapsed().as_secs_f64() * 1000.0);
        }
        Ok(delay)
    }
}
