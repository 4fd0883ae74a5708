//! The few services that the core and the store call directly: clocks, large arrays, files, the large assets, fonts and
//! the environment. `native` and `browser` provide the same items, and a build has one of them.

#[cfg(target_arch = "wasm32")]
pub(crate) mod browser;
mod environment;
mod files;
pub(crate) mod fonts;
mod io_fault;
#[cfg(not(target_arch = "wasm32"))]
mod native;

#[cfg(target_arch = "wasm32")]
pub(crate) use browser::{
    Block, DRAFT_PREFIX, Draft, assets, disk, draw_letter, open_lock_file, time_zone, timestamp,
};
pub(crate) use environment::{IS_BROWSER, preferred_locales, variable};
pub(crate) use files::{
    exists, is_folder, is_ordinary_file, read_file_or_pipe, read_limited, read_stream, write_atomically,
};
pub(crate) use io_fault::{FileCause, FileError, IoFault};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use native::{
    Block, DRAFT_PREFIX, Draft, assets, disk, draw_letter, open_lock_file, time_zone, timestamp,
};
pub(crate) use web_time::Instant;
