//! A collection of documents, and the statistics that it lends to a single one.
//!
//! `words` become `counts`, which leave out whatever only one document has. Everything else is worked out from the
//! counts, and only they are saved. A corpus that was built here also keeps its words, so that merging is exact.

mod counting;
mod counts;
mod format;
mod naming;
mod parts;
mod statistics;
mod terminology;
mod words;

use std::sync::{Arc, OnceLock};

use counts::Counts;
pub use format::{LoadError, MAGIC};
pub use statistics::{COUNTED_WORDS, Known, Statistics, extend_key};
pub use terminology::Terminology;
pub use words::{MOST_WORDS, TooLarge, Words};

use crate::mining::Growth;
use crate::once::made_once;

/// A word or a string is counted if this many documents have it.
const LEAST_DOCUMENTS: u32 = 2;

/// Which strings of the collection count as phrases.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    /// When a string is accepted.
    pub growth: Growth,
    /// The least adjacency entropy of a phrase.
    pub min_entropy: f64,
}

/// How common each term and phrase is in a collection.
pub struct Corpus {
    rules: Rules,
    /// The documents that were read here.
    words: Words,
    /// The documents that came from saved corpora.
    saved: Arc<Counts>,
    counts: OnceLock<Arc<Counts>>,
    statistics: OnceLock<Arc<Statistics>>,
}

impl Corpus {
    /// Nothing is counted until it is needed, so a shard that is only merged never pays for it.
    pub fn new(rules: Rules, words: Words) -> Self {
        Self { rules, words, saved: Arc::default(), counts: OnceLock::new(), statistics: OnceLock::new() }
    }

    fn from_counts(rules: Rules, counts: Counts) -> Self {
        Self { saved: Arc::new(counts), ..Self::new(rules, Words::default()) }
    }

    /// The thresholds that it was built with.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The number of documents.
    pub fn documents(&self) -> u64 {
        u64::from(self.saved.documents) + self.words.documents() as u64
    }

    /// The number of words, without numbers and addresses.
    pub fn word_count(&self) -> u64 {
        self.saved.words.saturating_add(self.words.word_count() as u64)
    }

    /// The documents of this corpus and of the others, under this one's rules.
    pub fn merge(&self, others: &[&Self]) -> Result<Self, TooLarge> {
        let mut words = self.words.clone();
        others.iter().try_for_each(|other| words.append(&other.words))?;
        let saved = Counts::sum([self].iter().chain(others).map(|corpus| &*corpus.saved));
        Ok(Self { words, ..Self::from_counts(self.rules, saved) })
    }

    /// What ranking looks up.
    pub fn statistics(&self) -> Arc<Statistics> {
        made_once(&self.statistics, || Arc::new(Statistics::new(&self.counts(), self.rules))).clone()
    }

    /// The `top` heaviest semantic strings of at least `min_words` words that end in a noun.
    pub fn terminology(&self, top: usize, min_words: u32) -> Vec<Terminology> {
        // A lone document shares nothing, but its terms can still be listed.
        let counts = if self.documents() == 1 && self.words.documents() == 1 {
            Arc::new(counting::count(&self.words, self.rules, 1, |_| true))
        } else {
            self.counts()
        };
        terminology::heaviest(&counts, self.rules, top, min_words)
    }

    fn counts(&self) -> Arc<Counts> {
        if self.words.documents() == 0 {
            return self.saved.clone();
        }
        let count = || {
            let own = counting::count(&self.words, self.rules, LEAST_DOCUMENTS, |_| true);
            if self.saved.documents == 0 {
                return own;
            }
            Counts::sum([&own, &counting::count_unshared(&self.words, &own, &self.saved), &self.saved])
        };
        made_once(&self.counts, || Arc::new(count())).clone()
    }
}

/// Corpora are equal if they would save the same counts.
impl PartialEq for Corpus {
    fn eq(&self, other: &Self) -> bool {
        self.rules == other.rules && self.counts() == other.counts()
    }
}
