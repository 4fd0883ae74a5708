//! Estimates of a position's worth. This module knows nothing of search.

mod classic;
mod evaluate;
mod evaluation;
pub(crate) mod guide;
pub(crate) mod network;
pub(crate) mod patterns;
mod score;
mod spread;

pub use classic::Classic;
pub(crate) use evaluate::{ESTIMATE_LIMIT, Evaluate, Mobility};
pub use evaluation::Evaluation;
pub(crate) use guide::{BLANK_GUIDE, GUIDE, Guide};
pub use network::Network;
pub(crate) use score::DISC;
pub use score::Score;
pub(crate) use spread::{Forecast, Spread};
