//! The folders of a browser's disk.

/// The data folder. The page keeps its small files in local storage, and the store's worker has a copy of them.
pub(super) const DATA: &str = "/data";
/// The files that the player has last chosen or dropped.
pub(super) const UPLOADS: &str = "/files";
/// A file that is written here is handed to the browser as a download.
pub(super) const DOWNLOADS: &str = "/downloads";
