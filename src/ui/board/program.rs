//! A linked pair of shaders that draws rectangles of the board.

#![allow(unsafe_code, reason = "every OpenGL call is unsafe")]

use std::collections::HashMap;
use std::sync::Arc;

use glow::HasContext;

const VERTEX_SHADER: &str = include_str!("../../../shaders/quad.vert");

pub(crate) struct Program {
    gl: Arc<glow::Context>,
    program: glow::Program,
    uniforms: HashMap<String, glow::UniformLocation>,
}

impl Program {
    pub fn new(gl: &Arc<glow::Context>, fragment_shader: &str) -> Result<Program, String> {
        // One body serves both dialects.
        let header = if gl.version().is_embedded {
            "#version 300 es\nprecision highp float;\nprecision highp int;\n"
        } else {
            "#version 330 core\n"
        };
        // SAFETY: the context is current, and each object is used only between its creation and its deletion.
        unsafe {
            let mut linked =
                Program { gl: Arc::clone(gl), program: gl.create_program()?, uniforms: HashMap::new() };
            let mut log = String::new();
            for (kind, body) in
                [(glow::VERTEX_SHADER, VERTEX_SHADER), (glow::FRAGMENT_SHADER, fragment_shader)]
            {
                let shader = gl.create_shader(kind)?;
                gl.shader_source(shader, &format!("{header}{body}"));
                gl.compile_shader(shader);
                log += &gl.get_shader_info_log(shader);
                gl.attach_shader(linked.program, shader);
                // It lives on for as long as it is attached.
                gl.delete_shader(shader);
            }
            gl.link_program(linked.program);
            if !gl.get_program_link_status(linked.program) {
                return Err(format!(
                    "the graphics driver refused the board's shaders: {log}{}",
                    gl.get_program_info_log(linked.program)
                ));
            }
            for uniform in (0..gl.get_active_uniforms(linked.program))
                .filter_map(|index| gl.get_active_uniform(linked.program, index))
            {
                linked.uniforms.extend(
                    gl.get_uniform_location(linked.program, &uniform.name)
                        .map(|location| (uniform.name, location)),
                );
            }
            Ok(linked)
        }
    }

    /// Sets uniforms, whose types follow from their lengths, and draws one rectangle.
    pub fn draw<'a>(&self, uniforms: impl IntoIterator<Item = (&'a str, &'a [f32])>) {
        let gl = &self.gl;
        // SAFETY: the context is current, the program is alive, and each slice has its call's length.
        unsafe {
            gl.use_program(Some(self.program));
            for (name, values) in uniforms {
                let location = self.uniforms.get(name);
                match values.len() {
                    1 => gl.uniform_1_f32_slice(location, values),
                    2 => gl.uniform_2_f32_slice(location, values),
                    3 => gl.uniform_3_f32_slice(location, values),
                    4 => gl.uniform_4_f32_slice(location, values),
                    9 => gl.uniform_matrix_3_f32_slice(location, false, values),
                    _ => gl.uniform_matrix_4_f32_slice(location, false, values),
                }
            }
            gl.draw_arrays(glow::TRIANGLE_STRIP, 0, 4);
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // SAFETY: the program is ours, and the context outlives it.
        unsafe { self.gl.delete_program(self.program) }
    }
}
