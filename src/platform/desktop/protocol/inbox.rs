//! Reads a protocol's lines on a thread of their own, so that a search can hear that it should stop.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock, mpsc};
use std::thread;
use std::time::{Duration, Instant};

/// Far more than a whole game on one line.
const LONGEST_LINE: u64 = 1 << 20;
const QUEUED_LINES: usize = 1024;

/// How long a search may go on once nothing more can arrive. A script that pipes in its commands still gets
/// considered answers, and an engine whose controller has died does not think on for minutes.
const GRACE: Duration = Duration::from_secs(2);

/// What a line means for a search that is running when it arrives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Urgency {
    Waits,
    Interrupts,
    /// The line ends the session, as the end of the input does.
    Ends,
}

#[derive(Default)]
struct Signals {
    /// Interrupting lines that have been read and not yet handled.
    interrupts: AtomicUsize,
    ended: OnceLock<Instant>,
}

pub(super) struct Inbox {
    lines: mpsc::Receiver<(String, Urgency)>,
    signals: Arc<Signals>,
}

/// The lines of a stream. Bytes that are not UTF-8 are replaced, and an endless line is cut short.
pub(super) fn lines(input: impl Read) -> impl Iterator<Item = String> {
    let mut input = BufReader::new(input);
    std::iter::from_fn(move || {
        let mut bytes = Vec::new();
        input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes).ok().filter(|&length| length > 0)?;
        if bytes.len() as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n').ok()?;
        }
        Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned())
    })
}

impl Inbox {
    pub fn spawn(input: impl Read + Send + 'static, urgency: fn(&str) -> Urgency) -> io::Result<Inbox> {
        let (sender, receiver) = mpsc::sync_channel(QUEUED_LINES);
        let signals = Arc::new(Signals::default());
        let shared = Arc::clone(&signals);
        thread::Builder::new().name("input".to_owned()).spawn(move || {
            for line in lines(input) {
                let urgency = urgency(&line);
                shared.interrupts.fetch_add(usize::from(urgency == Urgency::Interrupts), Ordering::Relaxed);
                if sender.send((line, urgency)).is_err() || urgency == Urgency::Ends {
                    break;
                }
            }
            shared.ended.get_or_init(Instant::now);
        })?;
        Ok(Inbox { lines: receiver, signals })
    }

    pub fn next_line(&self) -> Option<String> {
        let (line, urgency) = self.lines.recv().ok()?;
        self.signals.interrupts.fetch_sub(usize::from(urgency == Urgency::Interrupts), Ordering::Relaxed);
        Some(line)
    }

    /// Whether a line has arrived that cancels what is being done.
    pub fn is_interrupted(&self) -> bool {
        self.signals.interrupts.load(Ordering::Relaxed) > 0
    }

    /// Returns a function that tells a search which starts now whether it should stop.
    pub fn stop_signal(&self) -> impl Fn() -> bool + '_ {
        let started = Instant::now();
        move || {
            self.is_interrupted()
                || self.signals.ended.get().is_some_and(|&ended| ended.max(started).elapsed() > GRACE)
        }
    }
}
