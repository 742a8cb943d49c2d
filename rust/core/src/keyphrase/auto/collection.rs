//! What a corpus adds to the log-odds of each candidate.

use super::candidates::{Candidate, Candidates};
use super::features::log;
use crate::corpus::{COUNTED_WORDS, Statistics, extend_key};
use crate::document::Document;

/// For a semantic string of the collection, divided by its count: a text that repeats it needs no second witness.
const RECOGNISED: f32 = 0.6;
/// For being in every document. It falls evenly to nothing at the share of documents that is tolerated.
const BOILERPLATE: f32 = 8.0;
const TOLERATED: f32 = 0.1;
/// A title's words and repeated ones are more likely the archive's subject than its boilerplate.
const TOLERATED_IN_TITLE: f32 = 0.3;
const TOLERATED_PER_DOUBLING: f32 = 0.08;
/// Added to the number of documents, since a handful prove little.
const DOUBT: f32 = 4.0;

/// By candidate. A phrase of the collection rises, and whatever many of its documents hold sinks.
pub fn adjustments(corpus: &Statistics, document: &Document, candidates: &Candidates) -> Vec<f32> {
    let mut keys = document.vocabulary.keys().to_vec();
    let mut shares: Vec<f32> = Vec::with_capacity(candidates.all.len());
    let adjustment = |(number, candidate): (usize, &Candidate)| {
        if candidate.words > 1 {
            keys.push(extend_key(keys[candidate.parts[0] as usize], keys[candidates.head(candidate).term as usize]));
        }
        let known = corpus.get(keys[number]);
        // The document may be in the corpus itself.
        let others = known.map_or(0, |known| known.documents.saturating_sub(1));
        let share = if known.is_none() && (usize::from(candidate.words) > COUNTED_WORDS || candidate.loose > 0) {
            // The corpus counts neither long strings nor linked ones.
            shares[candidate.parts[0] as usize].min(shares[candidate.parts[1] as usize])
        } else {
            others as f32 / (corpus.documents as f32 + DOUBT)
        };
        shares.push(share);
        let count = candidate.count().max(1);
        let tolerated = TOLERATED + TOLERATED_IN_TITLE * candidate.title_share() + TOLERATED_PER_DOUBLING * log(count);
        let is_phrase = candidate.words > 1 && others > 0 && known.is_some_and(|known| known.entropy.is_some());
        RECOGNISED * f32::from(is_phrase) / count as f32 - BOILERPLATE * (share - tolerated).max(0.0)
    };
    candidates.all.iter().enumerate().map(adjustment).collect()
}
