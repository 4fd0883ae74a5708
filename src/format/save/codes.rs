//! The numbers by which a save refers to nodes, sides and choices.

use crate::board::{ByColor, Color};
use crate::game::NodeId;

pub(super) fn number(node: NodeId) -> u32 {
    node.index() as u32
}

/// The place of a choice in its list.
pub(super) fn code<T: PartialEq>(choices: &[T], chosen: T) -> u8 {
    choices.iter().take_while(|choice| **choice != chosen).count() as u8
}

pub(super) fn choice<T: Copy>(choices: &[T], code: u8) -> Option<T> {
    choices.get(usize::from(code)).copied()
}

pub(super) fn pair<T, U>(values: &ByColor<T>, stored: impl Fn(&T) -> U) -> [U; 2] {
    Color::BOTH.map(|side| stored(&values[side]))
}

pub(super) fn by_color<T>([black, white]: [T; 2]) -> ByColor<T> {
    ByColor { black, white }
}
