use std::fmt;
use std::path::Path;

use bincode::error::DecodeError;
use bincode::{Decode, Encode};
use fluent_bundle::{FluentArgs, FluentValue};

use super::Language;
use super::catalogue::Catalogue;
use crate::portable::{decode_fixed_text, portable_as};

/// A message's name and its values, in no language yet. It displays in the player's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    pub id: &'static str,
    pub values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) enum Value {
    /// It can choose a plural.
    Number(i64),
    /// A number that is written with its thousands set apart.
    Grouped(u64),
    /// Shown as it is: a square, a name, or what the system said.
    Text(String),
    Message(Message),
}

/// A fact that can be told to the player.
pub(crate) trait Phrase {
    fn phrase(&self) -> Message;
}

/// `message!("name", side, count = moves.len())`. The name must be a literal, so that the tests can compare
/// every use with the files.
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Message {
            id: $id,
            values: vec![$((stringify!($name), $crate::words::message!(@value $name $($value)?))),*],
        }
    };
    (@value $name:ident) => { $crate::words::Value::from($name) };
    (@value $name:ident $value:expr) => { $crate::words::Value::from($value) };
}
pub(crate) use message;

/// One after another, unless there are none.
pub(crate) fn sentences(all: impl IntoIterator<Item = Message>) -> Option<Message> {
    all.into_iter().reduce(|first, second| first.then(Some(second)))
}

/// Squares, as a rule, with spaces between them.
pub(crate) fn line(items: impl IntoIterator<Item: ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// A large number, with its thousands set apart.
pub(crate) struct Grouped(pub u64);

impl Message {
    /// This sentence, followed by another if there is one.
    pub fn then(self, next: Option<Message>) -> Message {
        next.into_iter().fold(self, |first, second| message!("sentences", first, second))
    }

    /// The text for programs to read, which does not depend on the user's language.
    pub fn in_english(&self) -> String {
        self.in_language(Language::English)
    }

    pub fn in_language(&self, language: Language) -> String {
        let arguments = self.values.iter().map(|(name, value)| match value {
            Value::Number(number) => (*name, FluentValue::from(number)),
            Value::Grouped(number) => {
                let digits = number.to_string();
                let groups: Vec<_> =
                    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
                (*name, groups.join(language.thousands_separator()).into())
            }
            Value::Text(text) => (*name, text.into()),
            Value::Message(message) => (*name, message.in_language(language).into()),
        });
        Catalogue::of(language).format(self.id, &FluentArgs::from_iter(arguments))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.in_language(Language::current()))
    }
}

impl From<Message> for String {
    fn from(message: Message) -> String {
        message.to_string()
    }
}

impl Phrase for Message {
    fn phrase(&self) -> Message {
        self.clone()
    }
}

impl<T: Phrase> Phrase for &T {
    fn phrase(&self) -> Message {
        T::phrase(self)
    }
}

impl<T: Phrase> From<T> for Value {
    fn from(fact: T) -> Value {
        Value::Message(fact.phrase())
    }
}

impl From<&Path> for Value {
    fn from(path: &Path) -> Value {
        Value::Text(path.display().to_string())
    }
}

macro_rules! values {
    (numbers: $($number:ty),*; texts: $($text:ty),*) => {
        $(impl From<$number> for Value {
            fn from(number: $number) -> Value {
                Value::Number(number.try_into().unwrap_or(i64::MAX))
            }
        })*
        $(impl From<$text> for Value {
            fn from(text: $text) -> Value {
                Value::Text(text.to_string())
            }
        })*
    };
}

values!(numbers: u64, usize; texts: &str, &String, String);

impl From<u32> for Value {
    fn from(number: u32) -> Value {
        Value::Number(number.into())
    }
}

impl From<Grouped> for Value {
    fn from(number: Grouped) -> Value {
        Value::Grouped(number.0)
    }
}

portable_as!(Message, |message| (message.id, &message.values), |decoder| {
    let id = decode_fixed_text(decoder)?;
    let values =
        (0..u64::decode(decoder)?).map(|_| Ok((decode_fixed_text(decoder)?, Value::decode(decoder)?)));
    Message { id, values: values.collect::<Result<_, DecodeError>>()? }
});
