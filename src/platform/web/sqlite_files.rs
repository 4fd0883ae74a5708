//! Has SQLite keep its files on the disk in memory, where the store's other code finds them too.

use std::io::{Read, Seek, SeekFrom, Write};
use std::path::Path;

use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_rs::vfs::{
    AccessMode, LockLevel, OpenOptions, OpenRequest, OpenedFile, SQLiteIoMethods, SQLiteVfs, SyncOptions,
    VfsError, VfsErrorCode, VfsFile, VfsResult, VfsStore, register_vfs,
};

use crate::platform::system::disk::{self, File};
use crate::platform::system::exists;

struct SqliteFiles;

#[allow(unsafe_code, reason = "SQLite's list of file systems is global")]
pub(super) fn install() {
    // SAFETY: a worker has one thread, and the registration is never taken back.
    unsafe { register_vfs::<SqliteFiles, SqliteFiles>("reversi", (), true) }
        .expect("no other has this name")
        .into_raw();
}

fn fault(code: VfsErrorCode) -> impl Fn(std::io::Error) -> VfsError {
    move |cause| VfsError::new(code, cause.to_string().into())
}

struct SqliteFile(File);

/// The worker does one thing at a time, so nothing is locked.
impl VfsFile for SqliteFile {
    fn read(&mut self, buffer: &mut [u8], offset: u64) -> VfsResult<usize> {
        self.0
            .seek(SeekFrom::Start(offset))
            .and_then(|_| self.0.read(buffer))
            .map_err(fault(VfsErrorCode::IoRead))
    }

    fn write(&mut self, bytes: &[u8], offset: u64) -> VfsResult<()> {
        self.0
            .seek(SeekFrom::Start(offset))
            .and_then(|_| self.0.write_all(bytes))
            .map_err(fault(VfsErrorCode::Full))
    }

    fn truncate(&mut self, size: u64) -> VfsResult<()> {
        self.0.contents.borrow_mut().bytes.truncate(size as usize);
        Ok(())
    }

    fn size(&self) -> VfsResult<u64> {
        Ok(self.0.contents.borrow().bytes.len() as u64)
    }

    fn sync(&mut self, _: SyncOptions) -> VfsResult<()> {
        Ok(())
    }

    fn lock(&mut self, _: LockLevel) -> VfsResult<()> {
        Ok(())
    }

    fn unlock(&mut self, _: LockLevel) -> VfsResult<()> {
        Ok(())
    }

    fn check_reserved_lock(&self) -> VfsResult<bool> {
        Ok(false)
    }
}

impl VfsStore for SqliteFiles {
    type File = SqliteFile;
    type AppData = ();

    fn open_file((): &(), request: OpenRequest<'_>) -> VfsResult<OpenedFile<SqliteFile>> {
        let file = match request.filename.as_ref().map(|name| Path::new(name.path())) {
            None => Ok(File::default()),
            Some(path) if request.options.create() && !exists(path) => File::create(path),
            Some(path) => File::open(path),
        };
        Ok(OpenedFile {
            file: SqliteFile(file.map_err(fault(VfsErrorCode::CantOpen))?),
            access: request.options.access(),
        })
    }

    fn close_file(data: &(), name: Option<&str>, _: SqliteFile, options: OpenOptions) -> VfsResult<()> {
        name.filter(|_| options.delete_on_close()).map_or(Ok(()), |name| Self::delete_file(data, name, false))
    }

    fn access((): &(), name: &str, _: AccessMode) -> VfsResult<bool> {
        Ok(exists(Path::new(name)))
    }

    fn full_pathname((): &(), name: &str) -> VfsResult<String> {
        Ok(name.to_owned())
    }

    fn delete_file((): &(), name: &str, _: bool) -> VfsResult<()> {
        disk::apply((name.into(), None));
        Ok(())
    }
}

impl SQLiteIoMethods for SqliteFiles {
    type Store = SqliteFiles;
}

impl SQLiteVfs<SqliteFiles> for SqliteFiles {
    type Os = WasmOsCallback;

    fn os((): &()) -> &WasmOsCallback {
        &WasmOsCallback
    }
}
