//! Jobs and their replies as bytes, for a platform whose workers share no memory.

use std::any::{Any, TypeId};
use std::sync::Arc;

use bincode::{Decode, Encode};

use super::job::{AnyJob, AnyReply, Job};
use crate::portable::{from_bytes, to_bytes};

/// What a job cannot do without. A job that needs neither only handles the user's files, and needs no codec.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Requires {
    /// It searches, or uses the network, the book or the model of human moves.
    Engine,
    Store,
    /// Stored verdicts and scores need both, because they are looked up by the engine's version.
    StoreAndEngine,
}

pub(crate) struct JobCodec {
    kind: TypeId,
    pub requires: Requires,
    pub encode_job: fn(&dyn AnyJob) -> Vec<u8>,
    pub decode_job: fn(&[u8]) -> Box<dyn AnyJob>,
    pub encode_reply: fn(&AnyReply) -> Vec<u8>,
    pub decode_reply: fn(&[u8]) -> AnyReply,
}

/// Every worker builds the same list, so a codec is known by its index.
#[derive(Default)]
pub(crate) struct JobCodecs(pub Vec<JobCodec>);

impl JobCodecs {
    pub fn add<J: Job<Reply: Encode + Decode<()>> + Encode + Decode<()>>(
        &mut self,
        requires: Requires,
    ) -> &mut Self {
        self.0.push(JobCodec {
            kind: TypeId::of::<J>(),
            requires,
            encode_job: |job| to_bytes(job.downcast::<J>().expect("the codec is this job's")),
            decode_job: |bytes| Box::new(from_bytes::<J>(bytes)),
            encode_reply: |reply| {
                to_bytes(reply.downcast_ref::<J::Reply>().expect("the codec is this reply's"))
            },
            decode_reply: |bytes| Arc::new(from_bytes::<J::Reply>(bytes)),
        });
        self
    }

    pub fn index_of(&self, job: &dyn AnyJob) -> Option<usize> {
        self.0.iter().position(|codec| codec.kind == (job as &dyn Any).type_id())
    }
}
