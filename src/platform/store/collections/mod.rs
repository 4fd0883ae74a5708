//! The tables of imported games. `library::collections` describes their volumes.

mod catalogue;
mod filling;
pub(crate) mod import;
mod query;
#[cfg(test)]
mod tests;
pub(super) mod upgrade;
pub(super) mod volume;
