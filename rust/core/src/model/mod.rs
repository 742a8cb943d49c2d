//! Fitted models as values, and their one format. The built-in ones are read like any other.

mod forest;
mod format;
mod lanes;
mod ranker;
mod tree;
mod words;

use std::collections::BTreeMap;

pub use forest::{Forest, as_compared};
pub use format::{MAGIC, ModelError};
pub use ranker::{MOST_FEATURES, Ranker};
pub use tree::{DEPTH, Tree};
pub use words::{WordKey, WordWeights};

/// What a model file holds: rankers, each under the name of its job.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ModelFile {
    pub rankers: BTreeMap<String, Ranker>,
}
