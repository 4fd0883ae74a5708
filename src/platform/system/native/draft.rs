//! Replacing a file in one step, so that it holds either its old bytes or all of the new ones.

use std::fs::{self, File, Permissions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use tempfile::TempPath;

use crate::platform::system::{FileError, IoFault};

/// How the name of a half-written file begins. One stays behind only if the process is killed.
pub(crate) const DRAFT_PREFIX: &str = ".reversi-draft-";

/// The waits between tries to rename a locked file, in milliseconds: about a second in all.
const LOCK_WAITS: [u64; 8] = [5, 10, 20, 40, 80, 160, 320, 400];

/// A file that is written under another name. Dropped without `commit`, it is removed.
pub(crate) struct Draft {
    /// Apart from its name, which errors would otherwise quote.
    file: BufWriter<File>,
    name: TempPath,
    /// The path as the user gave it.
    path: PathBuf,
    target: PathBuf,
    /// The permissions of the file that the draft replaces.
    permissions: Option<Permissions>,
}

impl Draft {
    pub fn create(path: &Path) -> Result<Draft, FileError> {
        let create = || {
            // Renaming over a link would replace the link and leave the file that it names as it was.
            let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
            let existing = fs::metadata(&target).ok();
            match &existing {
                Some(file) if !file.is_file() => return Err(io::Error::other(IoFault::NotOrdinary)),
                Some(file) if file.permissions().readonly() => {
                    return Err(io::Error::other(IoFault::ReadOnly));
                }
                _ => {}
            }
            let folder =
                target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
            // Opened by hand, because a temporary file would otherwise be private to its owner.
            let (file, name) = tempfile::Builder::new()
                .prefix(DRAFT_PREFIX)
                .make_in(folder, |name| File::create_new(name))?
                .into_parts();
            let permissions = existing.map(|file| file.permissions());
            Ok(Draft {
                file: BufWriter::with_capacity(1 << 16, file),
                name,
                path: path.to_owned(),
                target,
                permissions,
            })
        };
        create().map_err(|cause| FileError::unwritable(path, cause))
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<(), FileError> {
        self.file.write_all(bytes).map_err(|cause| FileError::unwritable(&self.path, cause))
    }

    /// A stream for a library that writes by itself. Its errors do not name the file.
    pub fn stream(&mut self) -> impl Write {
        &mut self.file
    }

    /// Gives the draft its real name.
    pub fn commit(self) -> Result<(), FileError> {
        let commit = || {
            let file = self.file.into_inner()?;
            if let Some(permissions) = self.permissions {
                file.set_permissions(permissions)?;
            }
            file.sync_all()?;
            let mut draft = self.name;
            retry_while(is_locked, || fs::rename(&draft, &self.target))?;
            draft.disable_cleanup(true);
            Ok(())
        };
        commit().map_err(|cause| FileError::unwritable(&self.path, cause))
    }
}

/// On Windows a virus scanner or the search index holds a file for a moment after it has been written. A
/// rename then fails with "access denied" or "sharing violation".
fn is_locked(error: &io::Error) -> bool {
    cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32))
}

fn retry_while(
    is_passing: fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    for wait in LOCK_WAITS {
        match attempt() {
            Err(error) if is_passing(&error) => thread::sleep(Duration::from_millis(wait)),
            outcome => return outcome,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::system::write_atomically;

    #[test]
    fn a_lock_is_waited_out_but_not_for_ever_and_another_error_not_at_all() {
        let run = |error: i32, failures: usize| {
            let mut tries = 0;
            let outcome = retry_while(
                |error| error.raw_os_error() == Some(32),
                || {
                    tries += 1;
                    if tries > failures { Ok(()) } else { Err(io::Error::from_raw_os_error(error)) }
                },
            );
            (outcome.is_ok(), tries)
        };
        assert_eq!([run(32, 3), run(2, 3), run(32, usize::MAX)], [(true, 4), (false, 1), (false, 9)]);
    }

    #[test]
    fn a_draft_that_is_dropped_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        write_atomically(&path, b"old").unwrap();
        Draft::create(&path).unwrap().write(b"new").unwrap();
        assert_eq!((fs::read(&path).unwrap(), fs::read_dir(&folder).unwrap().count()), (b"old".to_vec(), 1));
    }
}
