//! The two painters of a frame: ours for the board, and egui's for the rest.

use std::sync::Arc;
use std::time::Duration;

use glam::UVec2;

use super::board::renderer::BoardRenderer;
use super::frontend::FrameContents;

pub(crate) struct Painter {
    panels: egui_glow::Painter,
    board: BoardRenderer,
}

impl Painter {
    pub fn new(gl: &Arc<glow::Context>) -> Result<Painter, String> {
        let panels =
            egui_glow::Painter::new(Arc::clone(gl), "", None, false).map_err(|cause| cause.to_string())?;
        Ok(Painter { panels, board: BoardRenderer::new(gl)? })
    }

    pub fn max_texture_side(&self) -> usize {
        self.panels.max_texture_side()
    }

    /// Paints a frame of `size` pixels, and returns how soon egui wants the next.
    pub fn paint(
        &mut self,
        egui: &egui::Context,
        size: UVec2,
        frame: &FrameContents,
        mut output: egui::FullOutput,
    ) -> Duration {
        match &frame.cells {
            Some(cells) => self.board.draw(size.y as i32, frame.layout.board, frame.theme, cells),
            None => self.board.clear(frame.theme),
        }
        let shapes = egui.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
        self.panels.paint_and_update_textures(
            size.into(),
            output.pixels_per_point,
            &shapes,
            &mut output.textures_delta,
        );
        output
            .viewport_output
            .get(&egui::ViewportId::ROOT)
            .map_or(Duration::MAX, |viewport| viewport.repaint_delay)
    }
}

impl Drop for Painter {
    fn drop(&mut self) {
        self.panels.destroy();
    }
}
