//! The window with its two painters: ours for the board, and egui's for the rest.

use std::sync::Arc;
use std::time::{Duration, Instant};

use egui_winit::accesskit_winit::WindowEvent as Accessibility;
use glam::Vec2;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{Fullscreen, Window, WindowAttributes};

use super::action::Action;
use super::layout::{Layout, zoom_for};
use super::render::{BoardRenderer, Cell, GlWindow, driver_advice};
use super::theme::{Theme, fonts};
use crate::words::{Message, message};

/// The fields drop in this order: all that draws, and then the context.
pub(super) struct Screen {
    pub egui: egui_winit::State,
    painter: egui_glow::Painter,
    board: BoardRenderer,
    surface: GlWindow,
    theme: Option<Theme>,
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
        proxy: EventLoopProxy<Action>,
        launched: Instant,
    ) -> Result<Screen, Message> {
        let surface = GlWindow::new(event_loop, attributes)?;
        let failed = |cause: String| message!("gl-failed", cause, advice = driver_advice());
        let painter = egui_glow::Painter::new(Arc::clone(&surface.gl), "", None, false)
            .map_err(|cause| failed(cause.to_string()))?;
        let context = egui::Context::default();
        context.set_fonts(fonts());
        context.set_theme(egui::Theme::Dark);
        context.options_mut(|options| options.zoom_with_keyboard = false);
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
        let (board, trace) =
            (BoardRenderer::new(&surface.gl).map_err(failed)?, std::env::var_os("REVERSI_TRACE").is_some());
        Ok(Screen {
            egui,
            painter,
            board,
            surface,
            theme: None,
            title: None,
            launched: Some(launched),
            trace,
        })
    }

    pub fn window(&self) -> &Window {
        &self.surface.window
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

    /// winit tells of dropped files everywhere but under Wayland.
    pub fn takes_drops(&self) -> bool {
        !self.is_on_wayland()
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

    pub fn layout(&self, is_turned: bool) -> Layout {
        Layout::new(self.size(), self.zoom() * self.window().scale_factor() as f32, is_turned)
    }

    /// Draws one frame, and returns how soon egui wants the next.
    pub fn draw(
        &mut self,
        theme: Theme,
        layout: Layout,
        cells: Option<&[Cell; 64]>,
        mut panels: impl FnMut(&mut egui::Ui, &Layout),
    ) -> Result<Duration, Message> {
        let (started, context, size) = (Instant::now(), self.context(), self.size().as_uvec2());
        if self.theme.replace(theme) != Some(theme) {
            context.all_styles_mut(|style| *style = theme.style());
        }
        let zoom = self.zoom();
        context.options_mut(|options| options.zoom_factor = zoom);
        let input = self.egui.take_egui_input(&self.surface.window);
        let mut output = context.run_ui(input, |ui| panels(ui, &layout));
        self.egui.handle_platform_output(&self.surface.window, std::mem::take(&mut output.platform_output));

        self.surface.fit_surface();
        match cells {
            Some(cells) => self.board.draw(size.y as i32, layout.board, theme, cells),
            None => self.board.clear(theme),
        }
        let shapes = context.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
        self.painter.paint_and_update_textures(
            size.into(),
            output.pixels_per_point,
            &shapes,
            &mut output.textures_delta,
        );
        self.surface.present().map_err(|cause| message!("drawing-failed", cause = cause.to_string()))?;

        let (what, since) =
            self.launched.take().map_or(("frame", started), |launched| ("first frame", launched));
        if self.trace {
            eprintln!("{what} {:.2} ms", since.elapsed().as_secs_f64() * 1000.0);
        }
        Ok(output
            .viewport_output
            .get(&egui::ViewportId::ROOT)
            .map_or(Duration::MAX, |viewport| viewport.repaint_delay))
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.painter.destroy();
    }
}
