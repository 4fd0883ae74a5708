//! Files that exist only to be locked.

use std::fs::File;
use std::io;
use std::path::Path;

/// Opens one, creating it if need be. Windows locks only a file that is open for reading or writing, and
/// appending alone does not count as either.
pub(crate) fn open_lock_file(path: &Path) -> io::Result<File> {
    File::options().create(true).read(true).write(true).truncate(false).open(path)
}

#[cfg(test)]
mod tests {
    use std::fs::TryLockError;
    use std::io::Read;

    use super::*;

    #[test]
    fn a_lock_file_has_the_access_that_windows_asks_for_and_keeps_a_second_holder_out() {
        let folder = tempfile::tempdir().unwrap();
        let [mut first, second] = [(); 2].map(|()| open_lock_file(&folder.path().join("lock")).unwrap());
        assert_eq!(first.read(&mut [0]).unwrap(), 0);
        first.try_lock().unwrap();
        assert!(matches!(second.try_lock(), Err(TryLockError::WouldBlock)));
    }
}
