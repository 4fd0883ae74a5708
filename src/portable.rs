//! Helps values to cross as bytes between workers that share no memory, as a browser's do. Both ends are always the same
//! build, so these bytes have no version and are never stored.

use std::cell::RefCell;
use std::collections::HashSet;

use bincode::de::Decoder;
use bincode::error::DecodeError;
use bincode::{Decode, Encode, config};

pub(crate) fn to_bytes(value: &impl Encode) -> Vec<u8> {
    // `encode_to_vec` would encode everything twice, and a collection's list must cross only once.
    let mut bytes = Vec::new();
    bincode::encode_into_std_write(value, &mut bytes, config::standard()).expect("memory takes any value");
    bytes
}

pub(crate) fn from_bytes<T: Decode<()>>(bytes: &[u8]) -> T {
    bincode::decode_from_slice(bytes, config::standard()).expect("this build has encoded it").0
}

/// Reads one of the program's own fixed texts, such as a message's name. Each is kept once, for good.
pub(crate) fn decode_fixed_text(decoder: &mut impl Decoder) -> Result<&'static str, DecodeError> {
    thread_local!(static KNOWN: RefCell<HashSet<&'static str>> = RefCell::default());
    let text = String::decode(decoder)?;
    Ok(KNOWN.with_borrow_mut(|known| {
        known.get(text.as_str()).copied().unwrap_or_else(|| {
            let kept: &str = text.leak();
            known.insert(kept);
            kept
        })
    }))
}

/// Implements `Encode` and `Decode` by hand, in terms of other values.
macro_rules! portable_as {
    ($type:ty, |$value:ident| $parts:expr, |$decoder:ident| $rebuilt:expr) => {
        impl bincode::Encode for $type {
            fn encode<E: bincode::enc::Encoder>(
                &self,
                encoder: &mut E,
            ) -> Result<(), bincode::error::EncodeError> {
                let $value = self;
                bincode::Encode::encode(&$parts, encoder)
            }
        }

        impl<C> bincode::Decode<C> for $type {
            fn decode<D: bincode::de::Decoder<Context = C>>(
                $decoder: &mut D,
            ) -> Result<Self, bincode::error::DecodeError> {
                Option::from($rebuilt).ok_or(bincode::error::DecodeError::Other(stringify!($type)))
            }
        }

        bincode::impl_borrow_decode!($type);
    };
}
pub(crate) use portable_as;
