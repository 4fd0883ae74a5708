//! An outside engine's process. Every wait has a deadline, and dropping it ends all that it started.

use std::collections::VecDeque;
use std::io::{Read, Write};
use std::process::{self, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::inbox::lines;
use crate::format::one_line;
use crate::player::Forfeit;

/// An error quotes this many of an engine's last lines on standard error, and this many letters of each.
const QUOTED_LINES: usize = 3;
const QUOTED_LETTERS: usize = 200;

const INTERRUPT_POLL: Duration = Duration::from_millis(50);

pub(super) struct Child {
    process: process::Child,
    commands: mpsc::Sender<String>,
    replies: mpsc::Receiver<String>,
    /// The child's last lines on standard error.
    errors: Arc<Mutex<VecDeque<String>>>,
    patience: Duration,
    last_sent: Instant,
}

impl Child {
    /// Runs a command line through the system's shell.
    pub fn spawn(command_line: &str, patience: Duration) -> Result<Child, Forfeit> {
        let spawned =
            shell(command_line).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut process = spawned.map_err(|cause| Forfeit::NotStarted(cause.to_string()))?;
        let (commands, to_write) = mpsc::channel::<String>();
        let (read, replies) = mpsc::sync_channel(16);
        // Both pipes can block for ever, so neither is touched by the thread that keeps the deadline.
        if let (Some(mut input), Some(output)) = (process.stdin.take(), process.stdout.take()) {
            thread::spawn(move || to_write.into_iter().try_for_each(|line| input.write_all(line.as_bytes())));
            thread::spawn(move || lines(output).try_for_each(|line| read.send(line)));
        }
        let errors = Arc::default();
        if let Some(stream) = process.stderr.take() {
            let errors = Arc::clone(&errors);
            thread::spawn(move || keep_last_lines(stream, &errors));
        }
        Ok(Child { process, commands, replies, errors, patience, last_sent: Instant::now() })
    }

    /// Sends a line and starts the deadline. If the engine has gone, the next `receive` says so.
    pub fn send(&mut self, line: &str) {
        let _ = self.commands.send(format!("{line}\n"));
        self.last_sent = Instant::now();
    }

    /// Skips lines until `wanted` accepts one.
    pub fn receive(
        &mut self,
        wanted: impl Fn(&str) -> bool,
        stop: &dyn Fn() -> bool,
    ) -> Result<String, Forfeit> {
        loop {
            if stop() {
                return Err(Forfeit::Interrupted);
            } else if self.last_sent.elapsed() > self.patience {
                return Err(Forfeit::TimedOut(self.patience, self.last_errors()));
            }
            match self.replies.recv_timeout(INTERRUPT_POLL) {
                Ok(line) if wanted(&line) => return Ok(line),
                Ok(_) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(self.why_gone()),
            }
        }
    }

    fn why_gone(&mut self) -> Forfeit {
        // The pipe closes a moment before the status can be read.
        thread::sleep(INTERRUPT_POLL);
        match self.process.try_wait().ok().flatten().and_then(|status| status.code()) {
            // How the shells of Unix and Windows report a command that they cannot run.
            Some(126 | 127 | 9009) => Forfeit::NotStarted(self.last_errors()),
            _ => Forfeit::Exited(self.last_errors()),
        }
    }

    fn last_errors(&self) -> String {
        self.errors.lock().map(|mut lines| lines.make_contiguous().join(" / ")).unwrap_or_default()
    }
}

/// Reads to the end, since an engine whose standard error is not read would stop when that pipe is full.
fn keep_last_lines(stream: impl Read, kept: &Mutex<VecDeque<String>>) {
    for line in lines(stream).filter(|line| !line.trim().is_empty()) {
        let Ok(mut kept) = kept.lock() else { return };
        kept.push_back(one_line(line.trim()).chars().take(QUOTED_LETTERS).collect());
        if kept.len() > QUOTED_LINES {
            kept.pop_front();
        }
    }
}

#[cfg(unix)]
fn shell(command_line: &str) -> Command {
    use std::os::unix::process::CommandExt;
    let mut shell = Command::new("sh");
    shell.args(["-c", command_line]).process_group(0);
    shell
}

#[cfg(windows)]
fn shell(command_line: &str) -> Command {
    use std::os::windows::process::CommandExt;
    let mut shell = without_console("cmd");
    // /D skips the user's start-up commands, which could print into the protocol. /S keeps the inner quotes.
    shell.args(["/D", "/S", "/C"]).raw_arg(format!("\"{command_line}\""));
    shell
}

/// A console program that the window starts would otherwise open a console of its own.
#[cfg(windows)]
fn without_console(program: &str) -> Command {
    use std::os::windows::process::CommandExt;
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    let mut command = Command::new(program);
    command.creation_flags(CREATE_NO_WINDOW);
    command
}

impl Drop for Child {
    fn drop(&mut self) {
        // Each of these fails only if there is nothing left to end.
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.process),
            rustix::process::Signal::KILL,
        );
        #[cfg(windows)]
        let _ =
            without_console("taskkill").args(["/F", "/T", "/PID", &self.process.id().to_string()]).output();
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
