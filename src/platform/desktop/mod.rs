//! Windows, macOS and Linux: the window, threads, sound and outside engines.

#[cfg(feature = "window")]
mod log_file;
pub(crate) mod parallel_review;
pub(crate) mod protocol;
#[cfg(feature = "window")]
mod sound;
#[cfg(feature = "window")]
pub(crate) mod threads;
#[cfg(feature = "window")]
pub(crate) mod window;
