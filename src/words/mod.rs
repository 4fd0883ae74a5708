//! Words as data. Code says *what* happened with a typed fact, [`Phrase`] picks the message for it, and the
//! Fluent files in `assets/words` hold every sentence and all grammar.

mod catalogue;
mod language;
mod message;
#[cfg(test)]
mod tests;

pub(crate) use language::Language;
pub(crate) use message::{Grouped, Message, Phrase, Value, line, message, sentences};
