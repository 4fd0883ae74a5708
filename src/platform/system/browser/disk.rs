//! A disk in memory, with the calls that the store makes of an operating system's. The page and each worker have one of
//! their own. A folder exists as long as a file is in it.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::fs::TryLockError;
use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use jiff::Timestamp;

/// The whole database goes to the browser's storage in one transaction, so no journal has to outlive a crash.
pub(crate) const JOURNAL_MODE: &str = "MEMORY";
/// Writes to an open file are noted in blocks of so many bytes.
pub(crate) const BLOCK_BYTES: usize = 1 << 16;

/// A file's new bytes, or `None` if it has been removed.
pub(crate) type FileChange = (PathBuf, Option<Vec<u8>>);
/// Copies a change to storage that lasts.
type Keeper = fn(&Path, Option<&[u8]>) -> io::Result<()>;

#[derive(Default)]
pub(crate) struct Contents {
    pub bytes: Vec<u8>,
    pub changed_blocks: BTreeSet<usize>,
}

thread_local! {
    static FILES: RefCell<BTreeMap<PathBuf, Rc<RefCell<Contents>>>> = RefCell::default();
    /// The files that have been replaced or removed since [`take_changes`].
    static CHANGED: RefCell<BTreeSet<PathBuf>> = RefCell::default();
    static KEEPER: Cell<Keeper> = Cell::new(|_, _| Ok(()));
    static TEMPORARY_FOLDERS: Cell<u32> = const { Cell::new(0) };
}

pub(crate) fn keep_changes_with(keeper: Keeper) {
    KEEPER.set(keeper);
}

/// Changes a file without noting that, because the change comes from elsewhere.
pub(crate) fn apply((path, bytes): FileChange) {
    FILES.with_borrow_mut(|files| match bytes {
        Some(bytes) => files.insert(path, Rc::new(RefCell::new(Contents { bytes, ..Contents::default() }))),
        None => files.remove(&path),
    });
}

/// Even if the keeper fails, the file is changed for as long as the page is open.
pub(crate) fn replace(path: &Path, bytes: Option<Vec<u8>>) -> io::Result<()> {
    let kept = KEEPER.get()(path, bytes.as_deref());
    apply((path.to_owned(), bytes));
    CHANGED.with_borrow_mut(|changed| changed.insert(path.to_owned()));
    kept
}

pub(crate) fn take_changes() -> Vec<FileChange> {
    let bytes = |path: &Path| Some(File::open(path).ok()?.contents.borrow().bytes.clone());
    CHANGED.take().into_iter().map(|path| (path.clone(), bytes(&path))).collect()
}

pub(crate) fn remove_file(path: impl AsRef<Path>) -> io::Result<()> {
    File::open(&path).and_then(|_| replace(path.as_ref(), None))
}

pub(crate) fn rename(from: impl AsRef<Path>, to: impl AsRef<Path>) -> io::Result<()> {
    let bytes = File::open(&from)?.contents.borrow().bytes.clone();
    replace(to.as_ref(), Some(bytes)).and_then(|()| remove_file(from))
}

pub(crate) fn create_dir_all(_: impl AsRef<Path>) -> io::Result<()> {
    Ok(())
}

pub(crate) fn absolute(path: impl AsRef<Path>) -> io::Result<PathBuf> {
    Ok(path.as_ref().to_owned())
}

pub(crate) fn modified(_: &Path) -> Option<Timestamp> {
    None
}

fn below(folder: &Path) -> Vec<PathBuf> {
    FILES.with_borrow(|files| {
        files.keys().filter(|path| path.starts_with(folder) && *path != folder).cloned().collect()
    })
}

pub(crate) fn list(folder: &Path) -> Vec<PathBuf> {
    below(folder).into_iter().filter(|path| path.parent() == Some(folder)).collect()
}

pub(crate) fn walk(folder: &Path) -> impl Iterator<Item = Result<PathBuf, (PathBuf, io::Error)>> {
    let is_hidden = |path: &PathBuf| {
        path.iter().skip(folder.iter().count()).any(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    below(folder).into_iter().filter(move |path| !is_hidden(path)).map(Ok)
}

/// Removes a folder without noting that.
pub(crate) fn forget(folder: &Path) {
    below(folder).into_iter().for_each(|path| apply((path, None)));
    CHANGED.with_borrow_mut(|changed| changed.retain(|path| !path.starts_with(folder)));
}

/// A file's length, or `None` for a folder.
pub(crate) struct Metadata(Option<u64>);

impl Metadata {
    pub fn len(&self) -> u64 {
        self.0.unwrap_or(0)
    }

    pub fn is_file(&self) -> bool {
        self.0.is_some()
    }

    pub fn is_dir(&self) -> bool {
        self.0.is_none()
    }
}

pub(crate) fn metadata(path: impl AsRef<Path>) -> io::Result<Metadata> {
    match File::open(&path) {
        Err(_) if !below(path.as_ref()).is_empty() => Ok(Metadata(None)),
        file => file?.metadata(),
    }
}

#[derive(Default)]
pub(crate) struct File {
    pub contents: Rc<RefCell<Contents>>,
    position: u64,
}

/// Only one tab has the store at a time, so there is nobody to lock out.
pub(crate) fn open_lock_file(_: &Path) -> io::Result<File> {
    Ok(File::default())
}

impl File {
    pub fn open(path: impl AsRef<Path>) -> io::Result<File> {
        let contents = FILES.with_borrow(|files| files.get(path.as_ref()).cloned());
        Ok(File { contents: contents.ok_or(io::ErrorKind::NotFound)?, position: 0 })
    }

    pub fn create(path: impl AsRef<Path>) -> io::Result<File> {
        apply((path.as_ref().to_owned(), Some(Vec::new())));
        File::open(path)
    }

    pub fn metadata(&self) -> io::Result<Metadata> {
        Ok(Metadata(Some(self.contents.borrow().bytes.len() as u64)))
    }

    pub fn lock(&self) -> io::Result<()> {
        Ok(())
    }

    pub fn try_lock(&self) -> Result<(), TryLockError> {
        Ok(())
    }

    fn with_cursor<T>(&mut self, work: impl FnOnce(&mut Cursor<&mut Vec<u8>>) -> T) -> T {
        let mut contents = self.contents.borrow_mut();
        let mut cursor = Cursor::new(&mut contents.bytes);
        cursor.set_position(self.position);
        let outcome = work(&mut cursor);
        self.position = cursor.position();
        outcome
    }
}

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.with_cursor(|cursor| cursor.read(buffer))
    }
}

impl Seek for File {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.with_cursor(|cursor| cursor.seek(to))
    }
}

impl Write for File {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut contents = self.contents.borrow_mut();
        let (length, start) = (contents.bytes.len(), self.position as usize);
        let end = start.saturating_add(bytes.len());
        contents.bytes.try_reserve(end.saturating_sub(length)).map_err(|_| io::ErrorKind::StorageFull)?;
        contents.changed_blocks.extend(start.min(length) / BLOCK_BYTES..end.div_ceil(BLOCK_BYTES));
        drop(contents);
        self.with_cursor(|cursor| cursor.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A folder that is removed when this is dropped.
pub(crate) struct TempDir(PathBuf);

impl TempDir {
    pub fn new() -> io::Result<TempDir> {
        TEMPORARY_FOLDERS.set(TEMPORARY_FOLDERS.get() + 1);
        Ok(TempDir(format!("/temporary/{}", TEMPORARY_FOLDERS.get()).into()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for TempDir {
    fn drop(&mut self) {
        forget(&self.0);
    }
}
