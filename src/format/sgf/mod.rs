//! The Smart Game Format with `GM[2]`, variations and comments included.

mod read;
mod write;

pub(super) use read::{length, parse};
pub(super) use write::{holds_tag, write};
