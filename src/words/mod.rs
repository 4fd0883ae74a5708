//! Words as data. Code says *what* happened with a typed fact, [`Phrase`] picks the message for it, and the
//! Fluent files in `assets/words` hold every sentence and all grammar.

mod catalogue;
mod game;
mod message;
#[cfg(test)]
mod tests;

pub(crate) use game::{Grouped, PlainScore, line};
pub(crate) use message::{Message, Phrase, Value, message, sentences};
