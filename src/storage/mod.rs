//! Files and large blocks of memory, handled so that a failure is an error and loses nothing.

mod block;
mod draft;
mod envelope;
mod file;

pub(crate) use block::Block;
pub(crate) use draft::{DRAFT_PREFIX, Draft, write_atomically};
pub(crate) use envelope::{Envelope, EnvelopeError};
pub(crate) use file::{FileError, read_limited, read_stream};
