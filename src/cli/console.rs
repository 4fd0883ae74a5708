//! The console window that Windows opens for a program started by a double click.

#![allow(unsafe_code, reason = "the console has no safe interface")]

use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

/// Closes the console if it was opened for this process alone, and says whether it did.
///
/// The program is built as a console program, because a shell does not wait for the other kind, and the
/// subcommands would lose their output and exit status.
pub(super) fn close_if_ours() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the buffer has the length that is passed, and `FreeConsole` has no preconditions.
    unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 && FreeConsole() != 0 }
}
