//! Everything that touches the machine. `desktop` and `web` are the two platforms, and they share the rest.

#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod desktop;
pub(crate) mod game_files;
#[cfg(feature = "window")]
pub(crate) mod runtime;
pub(crate) mod store;
pub(crate) mod system;
#[cfg(all(target_arch = "wasm32", feature = "window"))]
mod web;
