//! Draws the board into a buffer that lasts from frame to frame, repainting only the cells that have changed.
//! That keeps animation smooth even without a graphics card.

#![allow(unsafe_code, reason = "every OpenGL call is unsafe")]

use std::sync::Arc;

use glam::{IVec2, Mat3, Mat4, Vec2, Vec3};
use glow::HasContext;

use super::cells::{SquareLook, rgb};
use super::program::Program;
use crate::board::Square;
use crate::ui::layout::BoardGeometry;
use crate::ui::theme::Theme;

/// A driver that offers this may erase a framebuffer at any time, as on suspend. Those are NVIDIA's for Linux, whose
/// cards are quick enough to paint the whole board in every frame.
const PURGES_VIDEO_MEMORY: &str = "GL_NV_robustness_video_memory_purge";

pub(crate) struct BoardRenderer {
    gl: Arc<glow::Context>,
    board: Program,
    cell: Program,
    /// Holds nothing, but a core profile draws only while one is bound.
    vertex_array: glow::VertexArray,
    framebuffer: glow::Framebuffer,
    image: glow::Renderbuffer,
    /// The empty board. Its material is too slow to work out for every frame.
    empty_board: glow::Texture,
    /// What the buffer was laid out for: the sizes of a cell and of the frame, whether it is turned, and the theme.
    laid_out: Option<(i32, i32, bool, Theme)>,
    painted: [Option<SquareLook>; 64],
    /// Whether the buffer can be trusted to hold what was painted.
    is_lasting: bool,
}

impl BoardRenderer {
    pub fn new(gl: &Arc<glow::Context>) -> Result<BoardRenderer, String> {
        // SAFETY: the context is current.
        let (vertex_array, framebuffer, image, empty_board) = unsafe {
            (
                gl.create_vertex_array()?,
                gl.create_framebuffer()?,
                gl.create_renderbuffer()?,
                gl.create_texture()?,
            )
        };
        Ok(BoardRenderer {
            gl: Arc::clone(gl),
            board: Program::new(gl, include_str!("../../../shaders/board.frag"))?,
            cell: Program::new(gl, include_str!("../../../shaders/cell.frag"))?,
            vertex_array,
            framebuffer,
            image,
            empty_board,
            laid_out: None,
            painted: [None; 64],
            is_lasting: !gl.supported_extensions().contains(PURGES_VIDEO_MEMORY),
        })
    }

    pub fn clear(&self, theme: Theme) {
        let background = rgb(theme.window);
        // SAFETY: the context is current.
        unsafe {
            self.gl.disable(glow::SCISSOR_TEST);
            self.gl.bind_framebuffer(glow::DRAW_FRAMEBUFFER, None);
            self.gl.clear_color(background.x, background.y, background.z, 1.0);
            self.gl.clear(glow::COLOR_BUFFER_BIT);
        }
    }

    /// Clears the window and puts the board on it.
    pub fn draw(
        &mut self,
        window_height: i32,
        geometry: BoardGeometry,
        theme: Theme,
        cells: &[SquareLook; 64],
    ) {
        let (gl, side) = (Arc::clone(&self.gl), geometry.side());
        let wanted = (geometry.cell, geometry.frame, geometry.is_turned, theme);
        let resized = self.laid_out.replace(wanted) != Some(wanted);
        // SAFETY: the context is current, and the objects are alive until `drop`.
        unsafe {
            gl.disable(glow::SCISSOR_TEST);
            gl.disable(glow::BLEND);
            gl.bind_vertex_array(Some(self.vertex_array));
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(self.framebuffer));
            gl.viewport(0, 0, side, side);
            gl.active_texture(glow::TEXTURE0);
            gl.bind_texture(glow::TEXTURE_2D, Some(self.empty_board));
            if resized {
                gl.bind_renderbuffer(glow::RENDERBUFFER, Some(self.image));
                gl.renderbuffer_storage(glow::RENDERBUFFER, glow::RGBA8, side, side);
                gl.framebuffer_renderbuffer(
                    glow::FRAMEBUFFER,
                    glow::COLOR_ATTACHMENT0,
                    glow::RENDERBUFFER,
                    Some(self.image),
                );
            }
        }
        self.paint(geometry, theme, cells, resized || !self.is_lasting);

        // OpenGL counts rows from the bottom.
        let corner = IVec2::new(geometry.corner.x, window_height - geometry.corner.y - side);
        self.clear(theme);
        // SAFETY: as above.
        unsafe {
            gl.blit_framebuffer(
                0,
                0,
                side,
                side,
                corner.x,
                corner.y,
                corner.x + side,
                corner.y + side,
                glow::COLOR_BUFFER_BIT,
                glow::NEAREST,
            );
            gl.bind_framebuffer(glow::FRAMEBUFFER, None);
        }
    }

    fn paint(&mut self, geometry: BoardGeometry, theme: Theme, cells: &[SquareLook; 64], afresh: bool) {
        let (pixel, frame) = (1.0 / geometry.cell as f32, geometry.frame as f32 / geometry.cell as f32);
        let projection = Mat4::from_scale(Vec3::new(1.0, -1.0, 1.0) / (4.0 + frame))
            * Mat4::from_translation(Vec3::new(-4.0, -4.0, 0.0));
        let shared: [(&str, &[f32]); 2] = [("u_projection", projection.as_ref()), ("u_pixel", &[pixel])];
        if afresh {
            self.painted = [None; 64];
            self.board.draw(shared.into_iter().chain([
                ("u_rectangle", &[-frame, -frame, 8.0 + 2.0 * frame, 8.0 + 2.0 * frame][..]),
                ("u_width", &[frame]),
                ("u_material", &[f32::from(theme.material as u8)]),
                ("u_felt", rgb(theme.felt).as_ref()),
                ("u_grid", rgb(theme.grid).as_ref()),
                ("u_frame", rgb(theme.frame).as_ref()),
                ("u_background", rgb(theme.window).as_ref()),
            ]));
            // SAFETY: the context is current, and `draw` has bound the texture and the framebuffer.
            unsafe {
                self.gl.copy_tex_image_2d(
                    glow::TEXTURE_2D,
                    0,
                    glow::RGBA,
                    0,
                    0,
                    geometry.side(),
                    geometry.side(),
                    0,
                );
                self.gl.tex_parameter_i32(glow::TEXTURE_2D, glow::TEXTURE_MIN_FILTER, glow::NEAREST as i32);
            }
        }
        for (square, (cell, painted)) in Square::all().zip(cells.iter().zip(&mut self.painted)) {
            if painted.replace(*cell) != Some(*cell) {
                let (place, roll) =
                    (geometry.place_of(square), if geometry.is_turned { -cell.roll } else { cell.roll });
                let corner = Vec2::new(place.column().into(), place.row().into());
                self.cell.draw(shared.into_iter().chain([
                    ("u_rectangle", &[corner.x, corner.y, 1.0, 1.0][..]),
                    ("u_sparkle", &[cell.sparkle]),
                    ("u_disc", &[cell.size, cell.lift, cell.opacity]),
                    ("u_face", cell.face.as_ref()),
                    ("u_back", cell.back.as_ref()),
                    ("u_turn", Mat3::from_axis_angle(roll.perp().extend(0.0), cell.tilt).as_ref()),
                    ("u_roll", roll.as_ref()),
                    ("u_wash", cell.wash.as_ref()),
                    ("u_dot", cell.dot.as_ref()),
                    ("u_dot_radius", &[cell.dot_radius]),
                    ("u_ring", cell.ring.as_ref()),
                    ("u_diamond", cell.diamond.as_ref()),
                    ("u_brackets", cell.brackets.as_ref()),
                    ("u_outline", cell.outline.as_ref()),
                ]));
            }
        }
    }
}

impl Drop for BoardRenderer {
    fn drop(&mut self) {
        // SAFETY: the objects are ours, and the context outlives them.
        unsafe {
            self.gl.delete_texture(self.empty_board);
            self.gl.delete_renderbuffer(self.image);
            self.gl.delete_framebuffer(self.framebuffer);
            self.gl.delete_vertex_array(self.vertex_array);
        }
    }
}
