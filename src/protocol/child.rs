//! An outside engine's process. Every wait has a deadline, and dropping it ends all that it started.

use std::io::Write;
use std::process::{self, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::inbox::lines;
use crate::words::{Message, Phrase, message};

const INTERRUPT_POLL: Duration = Duration::from_millis(50);

/// Why an outside engine cannot go on with a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase().in_english())]
pub(crate) enum Forfeit {
    /// With what the system said, unless it was the shell that could not run the command.
    NotStarted(Option<String>),
    TimedOut(Duration),
    Exited,
    Refused {
        command: String,
        reply: String,
    },
    IllegalMove(String),
    Resigned,
    /// GTP has no way to tell an engine of a position that was set up.
    SetUp,
    Interrupted,
}

impl Phrase for Forfeit {
    fn phrase(&self) -> Message {
        match self {
            Forfeit::NotStarted(Some(cause)) => message!("forfeit-not-started", cause),
            Forfeit::NotStarted(None) => {
                message!("forfeit-not-started", cause = message!("forfeit-not-found"))
            }
            Forfeit::TimedOut(time) => {
                message!("forfeit-timed-out", seconds = time.as_secs_f64().to_string())
            }
            Forfeit::Exited => message!("forfeit-exited"),
            Forfeit::Refused { command, reply } => {
                message!("forfeit-refused", command, reply = format!("{reply:?}"))
            }
            Forfeit::IllegalMove(text) => message!("forfeit-illegal", text = format!("{text:?}")),
            Forfeit::Resigned => message!("forfeit-resigned"),
            Forfeit::SetUp => message!("forfeit-set-up"),
            Forfeit::Interrupted => message!("forfeit-interrupted"),
        }
    }
}

pub(super) struct Child {
    process: process::Child,
    commands: mpsc::Sender<String>,
    replies: mpsc::Receiver<String>,
    patience: Duration,
    last_sent: Instant,
}

impl Child {
    /// Runs a command line through the system's shell.
    pub fn spawn(command_line: &str, patience: Duration) -> Result<Child, Forfeit> {
        let spawned =
            shell(command_line).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut process = spawned.map_err(|cause| Forfeit::NotStarted(Some(cause.to_string())))?;
        let (commands, to_write) = mpsc::channel::<String>();
        let (read, replies) = mpsc::sync_channel(16);
        // Both pipes can block for ever, so neither is touched by the thread that keeps the deadline.
        if let (Some(mut input), Some(output)) = (process.stdin.take(), process.stdout.take()) {
            thread::spawn(move || to_write.into_iter().try_for_each(|line| input.write_all(line.as_bytes())));
            thread::spawn(move || lines(output).try_for_each(|line| read.send(line)));
        }
        Ok(Child { process, commands, replies, patience, last_sent: Instant::now() })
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
            Some(126 | 127 | 9009) => Forfeit::NotStarted(None),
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
    // Or else an engine that the window starts would open a console of its own.
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    let mut shell = Command::new("cmd");
    shell.creation_flags(CREATE_NO_WINDOW).arg("/C").raw_arg(format!("\"{command_line}\""));
    shell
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
        let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &self.process.id().to_string()]).output();
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
