//! Standard output for results, standard error for the rest, and how a command fails.

use std::fmt;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};

pub(super) type Outcome = Result<(), Failure>;

pub(super) enum Failure {
    /// Bad input or a failure: status 1.
    Message(String),
    /// The reader of our output has gone, which is its right: status 0.
    ClosedPipe,
}

impl Failure {
    pub fn new(message: impl ToString) -> Failure {
        Failure::Message(message.to_string())
    }

    pub fn from_output(error: io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::new(format_args!("cannot write the output: {error}")),
        }
    }
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Failure {
        Failure::new(error)
    }
}

pub(super) fn print_line(line: fmt::Arguments) -> Outcome {
    writeln!(io::stdout().lock(), "{line}").map_err(Failure::from_output)
}

/// Prints a line of results. Unlike `println!`, it does not panic when that fails.
macro_rules! say {
    ($($text:tt)*) => { $crate::cli::output::print_line(format_args!($($text)*)) };
}

/// Prints a message. If even that fails, there is nobody left to tell.
macro_rules! note {
    ($($text:tt)*) => {{
        let _ = std::io::Write::write_all(&mut std::io::stderr(), (format!($($text)*) + "\n").as_bytes());
    }};
}

/// A bar on standard error, drawn only if that is a terminal.
pub(super) fn progress_bar(total: u64, unit: &str) -> ProgressBar {
    let template = format!("{{bar:30}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left  {{wide_msg}}");
    ProgressBar::new(total)
        .with_style(ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar()))
}
