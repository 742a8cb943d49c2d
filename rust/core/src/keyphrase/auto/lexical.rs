//! The keys under which a model may hold a weight for a candidate's own words.

use super::candidate::Candidate;
use super::candidates::Candidates;
use crate::corpus::extend_key;
use crate::document::Document;
use crate::model::WordKey;

pub const LEXICAL_KEYS: usize = 3;

/// The key of the phrase whose words have these term keys.
pub fn phrase_key(terms: impl IntoIterator<Item = u64>) -> WordKey {
    WordKey::of(terms.into_iter().fold(0, extend_key))
}

/// For the whole phrase, for opening with its first word, and for ending in its last.
#[inline]
pub fn lexical_keys(document: &Document, candidates: &Candidates, candidate: &Candidate) -> [WordKey; LEXICAL_KEYS] {
    const EDGE: u64 = u64::MAX;
    let words = candidates.words.run(candidate.last, candidate.words);
    let key = |at: usize| document.vocabulary.keys()[words[at].term as usize];
    [phrase_key((0..words.len()).map(key)), phrase_key([EDGE, key(0)]), phrase_key([key(words.len() - 1), EDGE])]
}
