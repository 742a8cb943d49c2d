//! Document frequencies and entropies, looked up by the keys of terms.

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use crate::numeric::Logarithms;

/// The frequency of every repeated string up to this length is kept; of longer ones, only the phrases'.
pub const COUNTED_WORDS: usize = 3;

/// What the collection knows of a term or a string of terms.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Known {
    pub documents: u32,
    /// Its adjacency entropy, if it is a semantic string of the collection.
    pub entropy: Option<f32>,
}

pub struct Statistics {
    pub documents: u32,
    pub(super) known: HashMap<u64, Known>,
    /// A digest of what the language tables made of every spelling.
    pub(super) tables: u64,
}

/// The key of a string with one more term. The empty string's key is 0, and a single term keeps its own.
pub fn extend_key(string: u64, term: u64) -> u64 {
    string.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29) ^ term
}

impl Statistics {
    pub fn get(&self, key: u64) -> Option<Known> {
        self.known.get(&key).copied()
    }

    /// The documents that hold the string whose terms have these keys.
    ///
    /// A string seen only once counts as unseen. One too long to be kept gets the count of its rarest part.
    pub fn holding(&self, keys: impl ExactSizeIterator<Item = u64> + Clone) -> u32 {
        let part =
            |skip, take| self.get(keys.clone().skip(skip).take(take).fold(0, extend_key)).map(|known| known.documents);
        let rarest_part = || (0..=keys.len() - COUNTED_WORDS).map(|skip| part(skip, COUNTED_WORDS).unwrap_or(0)).min();
        part(0, keys.len()).or_else(|| (keys.len() > COUNTED_WORDS).then(rarest_part).flatten()).unwrap_or(0)
    }

    /// `ln(1 + N / df)`, with the document at hand counted in both.
    pub fn idf(&self, holding: u32) -> f64 {
        Logarithms::new().idf(self.documents + 1, holding.min(self.documents) + 1)
    }
}
