//! The header that all our binary files share: magic bytes, a version, a length and a checksum.

const HEADER_BYTES: usize = 20;

/// One kind of binary file.
pub(crate) struct Envelope {
    pub magic: [u8; 8],
    pub version: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum EnvelopeError {
    #[error("it is another kind of file")]
    OtherKind,
    #[error("it is truncated: {found} of its {expected} bytes are there")]
    Truncated { found: usize, expected: u64 },
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("it was written by a newer Reversi (format {found}; this one reads {known}), so please upgrade")]
    Newer { found: u32, known: u32 },
}

impl EnvelopeError {
    pub fn damaged(cause: impl ToString) -> EnvelopeError {
        EnvelopeError::Damaged(cause.to_string())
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

    pub fn open<'a>(&self, bytes: &'a [u8]) -> Result<&'a [u8], EnvelopeError> {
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
        } else if version < self.version {
            Err(EnvelopeError::damaged(format_args!("there is no format {version}")))
        } else if payload.len() < length as usize {
            Err(truncated(length))
        } else if payload.len() > length as usize {
            Err(EnvelopeError::damaged("there are extra bytes after its end"))
        } else if crc32fast::hash(payload) != checksum {
            Err(EnvelopeError::damaged("the checksum does not match"))
        } else {
            Ok(payload)
        }
    }
}
