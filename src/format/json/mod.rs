//! Games as JSON objects: one, a list of them, or one a line, also inside other objects.

pub(super) mod egaroucid;
pub(super) mod labelled;
mod objects;
pub(super) mod quest;
