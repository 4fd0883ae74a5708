//! Files and large blocks of memory, handled so that a failure is an error and loses nothing.

mod block;
mod envelope;
mod file;

pub(crate) use block::Block;
pub(crate) use envelope::{Envelope, EnvelopeError};
pub(crate) use file::{DRAFT_PREFIX, FileError, read_limited, read_stream, write_atomically};
