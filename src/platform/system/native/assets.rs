//! The assets that a browser fetches later. Here they are part of the program.

use std::borrow::Cow;

pub(crate) fn network() -> Cow<'static, [u8]> {
    Cow::Borrowed(include_bytes!("../../../../assets/master.weights"))
}

pub(crate) fn human_model() -> Cow<'static, [u8]> {
    Cow::Borrowed(include_bytes!("../../../../assets/human.weights"))
}

pub(crate) fn book() -> Cow<'static, [u8]> {
    Cow::Borrowed(include_bytes!("../../../../assets/openings.book"))
}

pub(crate) fn have_arrived() -> bool {
    true
}
