//! An outside engine's process. Every wait has a deadline, and dropping it ends all that it started.

use std::io::Write;
use std::process::{self, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::inbox::lines;

const INTERRUPT_POLL: Duration = Duration::from_millis(50);

/// Why an outside engine cannot go on with a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Forfeit {
    #[error("it could not be started: {0}")]
    NotStarted(String),
    #[error("it gave no answer within the deadline of {} s", .0.as_secs_f64())]
    TimedOut(Duration),
    #[error("it exited")]
    Exited,
    #[error("it refused `{command}`: {reply:?}")]
    Refused { command: String, reply: String },
    #[error("it played the illegal move {0:?}")]
    IllegalMove(String),
    #[error("it resigned")]
    Resigned,
    #[error("the match was interrupted")]
    Interrupted,
}

pub(super) struct Child<'a> {
    process: process::Child,
    commands: mpsc::Sender<String>,
    replies: mpsc::Receiver<String>,
    patience: Duration,
    last_sent: Instant,
    interrupted: &'a AtomicBool,
}

impl<'a> Child<'a> {
    /// Runs a command line through the system's shell.
    pub fn spawn(
        command_line: &str,
        patience: Duration,
        interrupted: &'a AtomicBool,
    ) -> Result<Child<'a>, Forfeit> {
        let spawned =
            shell(command_line).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut process = spawned.map_err(|cause| Forfeit::NotStarted(cause.to_string()))?;
        let (commands, to_write) = mpsc::channel::<String>();
        let (read, replies) = mpsc::sync_channel(16);
        // Both pipes can block for ever, so neither is touched by the thread that keeps the deadline.
        if let (Some(mut input), Some(output)) = (process.stdin.take(), process.stdout.take()) {
            thread::spawn(move || to_write.into_iter().try_for_each(|line| input.write_all(line.as_bytes())));
            thread::spawn(move || lines(output).try_for_each(|line| read.send(line)));
        }
        Ok(Child { process, commands, replies, patience, last_sent: Instant::now(), interrupted })
    }

    /// Sends a line and starts the deadline. If the engine has gone, the next `receive` says so.
    pub fn send(&mut self, line: &str) {
        let _ = self.commands.send(format!("{line}\n"));
        self.last_sent = Instant::now();
    }

    /// Skips lines until `wanted` accepts one.
    pub fn receive(&mut self, wanted: impl Fn(&str) -> bool) -> Result<String, Forfeit> {
        loop {
            if self.interrupted.load(Ordering::Relaxed) {
                return Err(Forfeit::Interrupted);
            } else if self.last_sent.elapsed() > self.patience {
                return Err(Forfeit::TimedOut(self.patience));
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
            Some(126 | 127 | 9009) => {
                Forfeit::NotStarted("the command was not found or cannot be run".to_owned())
            }
            _ => Forfeit::Exited,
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
    let mut shell = Command::new("cmd");
    shell.arg("/C").raw_arg(format!("\"{command_line}\""));
    shell
}

impl Drop for Child<'_> {
    fn drop(&mut self) {
        // Each of these fails only if there is nothing left to end.
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.process),
            rustix::process::Signal::KILL,
        );
        #[cfg(windows)]
        let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &self.process.id().to_string()]).output();
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
