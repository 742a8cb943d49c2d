//! A collection of documents, and the statistics that it lends to a single one.
//!
//! A corpus keeps its words as they were spelled, and derives the statistics from them. That makes merging exact,
//! even for a phrase that each shard saw once, and lets a better stemmer work on an old file.

mod format;
mod mining;
mod statistics;
mod words;

use std::sync::{Arc, OnceLock};

pub use format::{LoadError, MAGIC};
pub use mining::{Terminology, terminology};
pub use statistics::{COUNTED_WORDS, Known, Statistics, extend_key};
pub use words::{MOST_WORDS, TooLarge, Words};

use crate::mining::Growth;

/// Which strings of the collection count as phrases.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    pub growth: Growth,
    pub min_entropy: f64,
}

pub struct Corpus {
    pub rules: Rules,
    words: Words,
    statistics: OnceLock<Arc<Statistics>>,
}

impl Corpus {
    pub fn new(rules: Rules, words: Words) -> Self {
        Self { rules, words, statistics: OnceLock::new() }
    }

    pub fn words(&self) -> &Words {
        &self.words
    }

    /// Worked out on first use, so that a shard that is only merged never pays for them.
    pub fn statistics(&self) -> Arc<Statistics> {
        // Not `get_or_init`: a child forked in the middle of that would wait for ever.
        self.statistics.get().cloned().unwrap_or_else(|| {
            let made = Arc::new(mining::statistics(&self.words, self.rules));
            self.statistics.get_or_init(|| made).clone()
        })
    }
}
