//! Standard output for results, standard error for the rest, and how a command fails.

use std::borrow::Cow;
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

/// Text with the codes that would steer a terminal, or turn the line round, spelt out as `\u202e`. Within a
/// JSON string that stands for the same character.
pub(super) fn for_terminal(text: &str) -> Cow<'_, str> {
    let steers = |letter: char| match letter {
        '\n' | '\t' => false,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => true,
        _ => letter.is_control(),
    };
    if !text.contains(steers) {
        return Cow::Borrowed(text);
    }
    let shown =
        |letter| if steers(letter) { format!("\\u{:04x}", letter as u32) } else { letter.to_string() };
    Cow::Owned(text.chars().map(shown).collect())
}

pub(super) fn print_line(line: fmt::Arguments) -> Outcome {
    writeln!(io::stdout().lock(), "{}", for_terminal(&line.to_string())).map_err(Failure::from_output)
}

/// If even this fails, there is nobody left to tell.
pub(super) fn print_message(line: fmt::Arguments) {
    let _ = io::stderr().write_all(for_terminal(&format!("{line}\n")).as_bytes());
}

/// Prints a line of results. Unlike `println!`, it does not panic when that fails.
macro_rules! say {
    ($($text:tt)*) => { $crate::cli::output::print_line(format_args!($($text)*)) };
}

/// Prints a message.
macro_rules! note {
    ($($text:tt)*) => { $crate::cli::output::print_message(format_args!($($text)*)) };
}

/// A bar on standard error, drawn only if that is a terminal.
pub(super) fn progress_bar(total: u64, unit: &str) -> ProgressBar {
    let template = format!("{{bar:30}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left  {{wide_msg}}");
    ProgressBar::new(total)
        .with_style(ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar()))
}
