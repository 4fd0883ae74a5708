//! OpenGL: the context, and the board drawn by our shaders.

mod board;
mod cells;
mod context;
mod program;

pub(super) use board::BoardRenderer;
pub(super) use cells::{Cell, cells};
pub(super) use context::{GlWindow, driver_advice};
