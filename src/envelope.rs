//! The header that all our binary files share: magic bytes, a version, a length and a checksum.

use crate::words::{Message, Phrase, message};

const HEADER_BYTES: usize = 20;

/// One kind of binary file.
pub(crate) struct Envelope {
    pub magic: [u8; 8],
    /// The version that is written. Versions count from 1.
    pub version: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase().in_english())]
pub(crate) enum EnvelopeError {
    OtherKind,
    Truncated {
        found: usize,
        expected: u64,
    },
    ExtraBytes,
    Checksum,
    VersionZero,
    /// The header is sound, and whoever read the payload found this wrong with it.
    Damaged(String),
    Newer {
        found: u32,
        known: u32,
    },
    Older {
        found: u32,
        known: u32,
    },
}

impl EnvelopeError {
    pub fn damaged(cause: impl ToString) -> EnvelopeError {
        EnvelopeError::Damaged(cause.to_string())
    }
}

impl Phrase for EnvelopeError {
    fn phrase(&self) -> Message {
        match *self {
            EnvelopeError::OtherKind => message!("binary-other-kind"),
            EnvelopeError::Truncated { found, expected } => message!("binary-truncated", found, expected),
            EnvelopeError::ExtraBytes => message!("binary-extra-bytes"),
            EnvelopeError::Checksum => message!("binary-checksum"),
            EnvelopeError::VersionZero => message!("binary-version-zero"),
            EnvelopeError::Damaged(ref cause) => message!("binary-damaged", cause),
            EnvelopeError::Newer { found, known } => message!("binary-newer", found, known),
            EnvelopeError::Older { found, known } => message!("binary-older", found, known),
        }
    }
}

impl Envelope {
    pub fn seal(&self, payload: &[u8]) -> Vec<u8> {
        let fields = [self.version, payload.len() as u32, crc32fast::hash(payload)].map(u32::to_le_bytes);
        [&self.magic, fields.as_flattened(), payload].concat()
    }

    /// Whether the bytes are a file of this kind, or the start of one.
    pub fn matches(&self, bytes: &[u8]) -> bool {
        bytes.starts_with(&self.magic) || (!bytes.is_empty() && self.magic.starts_with(bytes))
    }

    /// The payload, for a kind of file whose earlier versions are not read.
    pub fn open<'a>(&self, bytes: &'a [u8]) -> Result<&'a [u8], EnvelopeError> {
        match self.open_any_version(bytes)? {
            (version, payload) if version == self.version => Ok(payload),
            (found, _) => Err(EnvelopeError::Older { found, known: self.version }),
        }
    }

    /// The file's version, from 1 up to the one that is written, and its payload.
    pub fn open_any_version<'a>(&self, bytes: &'a [u8]) -> Result<(u32, &'a [u8]), EnvelopeError> {
        if !self.matches(bytes) && !bytes.is_empty() {
            return Err(EnvelopeError::OtherKind);
        }
        let truncated = |payload: u32| EnvelopeError::Truncated {
            found: bytes.len(),
            expected: HEADER_BYTES as u64 + u64::from(payload),
        };
        let (header, payload) = bytes.split_first_chunk::<HEADER_BYTES>().ok_or_else(|| truncated(0))?;
        let [version, length, checksum] =
            [2, 3, 4].map(|word| u32::from_le_bytes(header.as_chunks().0[word]));
        if version > self.version {
            Err(EnvelopeError::Newer { found: version, known: self.version })
        } else if version == 0 {
            Err(EnvelopeError::VersionZero)
        } else if payload.len() < length as usize {
            Err(truncated(length))
        } else if payload.len() > length as usize {
            Err(EnvelopeError::ExtraBytes)
        } else if crc32fast::hash(payload) != checksum {
            Err(EnvelopeError::Checksum)
        } else {
            Ok((version, payload))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_earlier_version_is_told_from_damage_and_from_a_later_one() {
        let kind = |version| Envelope { magic: *b"\x89EXAMPLE", version };
        let [zero, first, second, third] = [0, 1, 2, 3].map(|version| kind(version).seal(b"payload"));
        assert_eq!(kind(2).open_any_version(&first), Ok((1, &b"payload"[..])));
        assert_eq!(kind(2).open(&second), Ok(&b"payload"[..]));
        assert_eq!(kind(2).open(&first), Err(EnvelopeError::Older { found: 1, known: 2 }));
        assert_eq!(kind(2).open_any_version(&third), Err(EnvelopeError::Newer { found: 3, known: 2 }));
        assert_eq!(kind(2).open_any_version(&zero), Err(EnvelopeError::VersionZero));
    }
}
