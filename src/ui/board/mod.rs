//! The board: its shaders, its animation, its text, and the pointer on it.

pub(crate) mod animation;
pub(crate) mod cells;
pub(crate) mod feedback;
pub(crate) mod legend;
pub(crate) mod pointing;
mod program;
pub(crate) mod renderer;
pub(crate) mod text;
pub(crate) mod thumbnail;
