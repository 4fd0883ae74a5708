//! What all features draw with: the theme, widgets, the layout and the board, and the frame that holds their views.
//! It needs no window, so tests drive it without a display.

pub(crate) mod board;
mod confirmation;
pub(crate) mod controls;
pub(crate) mod dialog;
pub(crate) mod emblem;
pub(crate) mod frontend;
pub(crate) mod icons;
pub(crate) mod key_queue;
pub(crate) mod keys;
pub(crate) mod layout;
pub(crate) mod list;
pub(crate) mod notices;
pub(crate) mod offers;
mod page;
pub(crate) mod painter;
pub(crate) mod rail;
pub(crate) mod registry;
pub(crate) mod scene;
pub(crate) mod sound;
pub(crate) mod system;
pub(crate) mod theme;
pub(crate) mod toolbar;
pub(crate) mod widgets;
