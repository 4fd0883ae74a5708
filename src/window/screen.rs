//! The window with its two painters: ours for the board, and egui's for the rest.

use std::sync::Arc;
use std::time::{Duration, Instant};

use glam::Vec2;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::Window;

use super::action::Action;
use super::layout::{Layout, zoom_for};
use super::platform::window_attributes;
use super::render::{BoardRenderer, Cell, GlWindow};
use super::theme::{Theme, fonts};

/// The fields drop in this order: all that draws, and then the context.
pub(super) struct Screen {
    pub egui: egui_winit::State,
    painter: egui_glow::Painter,
    board: BoardRenderer,
    surface: GlWindow,
    theme: Option<Theme>,
    title: String,
    /// When the program started, until the first frame has been shown.
    launched: Option<Instant>,
    /// With `REVERSI_TRACE` set, each frame's time goes to standard error.
    trace: bool,
}

impl Screen {
    pub fn new(
        event_loop: &ActiveEventLoop,
        proxy: EventLoopProxy<Action>,
        launched: Instant,
    ) -> Result<Screen, String> {
        let surface = GlWindow::new(event_loop, window_attributes())?;
        let painter = egui_glow::Painter::new(Arc::clone(&surface.gl), "", None, false)
            .map_err(|cause| format!("the graphics driver cannot draw the panels: {cause}"))?;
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
        let (board, trace) = (BoardRenderer::new(&surface.gl)?, std::env::var_os("REVERSI_TRACE").is_some());
        Ok(Screen {
            egui,
            painter,
            board,
            surface,
            theme: None,
            title: String::new(),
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

    pub fn set_title(&mut self, title: String) {
        if title != self.title {
            self.window().set_title(&title);
            self.title = title;
        }
    }

    fn zoom(&self) -> f32 {
        zoom_for(self.size() / self.window().scale_factor() as f32)
    }

    fn size(&self) -> Vec2 {
        let size = self.window().inner_size();
        Vec2::new(size.width as f32, size.height as f32)
    }

    pub fn layout(&self) -> Layout {
        Layout::new(self.size(), self.zoom() * self.window().scale_factor() as f32)
    }

    /// Draws one frame, and returns how soon egui wants the next.
    pub fn draw(
        &mut self,
        theme: Theme,
        cells: &[Cell; 64],
        mut panels: impl FnMut(&mut egui::Ui, &Layout),
    ) -> Result<Duration, String> {
        let (started, context, layout, size) =
            (Instant::now(), self.context(), self.layout(), self.size().as_uvec2());
        if self.theme.replace(theme) != Some(theme) {
            context.all_styles_mut(|style| *style = theme.style());
        }
        let zoom = self.zoom();
        context.options_mut(|options| options.zoom_factor = zoom);
        let input = self.egui.take_egui_input(&self.surface.window);
        let mut output = context.run_ui(input, |ui| panels(ui, &layout));
        self.egui.handle_platform_output(&self.surface.window, std::mem::take(&mut output.platform_output));

        self.surface.fit_surface();
        self.board.draw(size.y as i32, layout.board, theme, cells);
        let shapes = context.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
        self.painter.paint_and_update_textures(
            size.into(),
            output.pixels_per_point,
            &shapes,
            &mut output.textures_delta,
        );
        self.surface.present().map_err(|cause| {
            format!("the window could not be drawn: {cause}. The game is in the autosave")
        })?;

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
