//! Each feature has a folder with its state, commands, jobs and view. A feature imports no other. It reaches one
//! through [`links`], and shares parts with others through [`common`].

pub(crate) mod collections;
pub(crate) mod common;
pub(crate) mod entry;
pub(crate) mod explorer;
mod files;
pub(crate) mod games;
pub(crate) mod habits;
mod lab;
pub(crate) mod learn;
pub(crate) mod links;
pub(crate) mod play;
pub(crate) mod review;
mod set_up;
pub(crate) mod settings;
mod sheet;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod tournament;
pub(crate) mod trainer;

use crate::ui::registry::Registry;

/// The order is that of the rail. Where two features want one lane, the earlier one's job runs first.
pub(crate) fn registry() -> Registry {
    let mut registry = Registry::default();
    for register in [
        play::register,
        set_up::register,
        learn::register,
        trainer::register,
        sheet::register,
        games::register,
        entry::register,
        tournament::register,
        habits::register,
        collections::register,
        review::register,
        explorer::register,
        lab::register,
        files::register,
        settings::register,
        common::register,
    ] {
        register(&mut registry);
    }
    registry
}
