//! Document frequencies and entropies, looked up by the keys of terms.

use foldhash::HashMap;

use super::Rules;
use super::counts::{Counts, Entry};
use crate::mining::Growth;
use crate::numeric::{Logarithms, at_least};

/// The frequency of every shared string up to this length is looked up; of longer ones, only the phrases'.
pub const COUNTED_WORDS: usize = 3;

/// What the collection knows of a term or a string of terms.
#[derive(Clone, Copy, Debug)]
pub struct Known {
    pub documents: u32,
    /// Its adjacency entropy, if it is a semantic string of the collection.
    pub entropy: Option<f32>,
}

pub struct Statistics {
    pub documents: u32,
    known: HashMap<u64, Known>,
}

/// The key of a string with one more term. The empty string's key is 0, and a single term keeps its own.
pub fn extend_key(string: u64, term: u64) -> u64 {
    string.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29) ^ term
}

/// For each entry, whether pattern growth accepts it (Tohti et al., eq. 1-2).
pub(super) fn accepted(counts: &Counts, growth: Growth) -> Vec<bool> {
    let mut accepted: Vec<bool> = Vec::with_capacity(counts.entries().len());
    for entry in counts.entries() {
        let count_if_accepted = |key: u64| {
            let found = counts.find(key).filter(|&(place, _)| accepted.get(place) == Some(&true));
            found.map_or(0.0, |(_, part)| part.occurrences as f64)
        };
        let joins = |head: u64, tail: u64, tail_start: u64| {
            growth.joins(entry.occurrences as f64, count_if_accepted(head), count_if_accepted(tail))
                && !counts.find(tail_start).is_some_and(|(_, term)| term.is_adjective)
        };
        let joins_a_pair = |(_, prefix): (usize, &Entry)| {
            entry.length > 2 && joins(prefix.prefix, extend_key(prefix.last, entry.last), prefix.last)
        };
        let is_accepted = entry.occurrences >= growth.min_count.max(1).into()
            && (entry.length == 1
                || joins(entry.prefix, entry.last, entry.last)
                || counts.find(entry.prefix).is_some_and(joins_a_pair));
        accepted.push(is_accepted);
    }
    accepted
}

impl Statistics {
    pub(super) fn new(counts: &Counts, rules: Rules) -> Self {
        let known = counts.entries().zip(accepted(counts, rules.growth)).filter_map(|(entry, is_accepted)| {
            let entropy =
                Some(entry.entropy).filter(|&entropy| is_accepted && at_least(entropy.into(), rules.min_entropy));
            let is_kept = entropy.is_some() || entry.length as usize <= COUNTED_WORDS;
            is_kept.then_some((entry.key(), Known { documents: entry.documents.min(counts.documents), entropy }))
        });
        Self { documents: counts.documents, known: known.collect() }
    }

    pub fn get(&self, key: u64) -> Option<Known> {
        self.known.get(&key).copied()
    }

    /// The documents that hold the string whose terms have these keys.
    ///
    /// A string that one document has counts as unseen. One too long to be kept gets the count of its rarest part.
    pub fn holding(&self, keys: impl ExactSizeIterator<Item = u64> + Clone) -> u32 {
        let part =
            |skip, take| self.get(keys.clone().skip(skip).take(take).fold(0, extend_key)).map(|known| known.documents);
        let rarest_part = || (0..=keys.len() - COUNTED_WORDS).map(|skip| part(skip, COUNTED_WORDS).unwrap_or(0)).min();
        part(0, keys.len()).or_else(|| (keys.len() > COUNTED_WORDS).then(rarest_part).flatten()).unwrap_or(0)
    }

    /// `ln(1 + N / df)`, with the document at hand counted in both.
    pub fn idf(&self, holding: u32) -> f64 {
        Logarithms::new().idf(self.documents.saturating_add(1), holding.min(self.documents).saturating_add(1))
    }
}
