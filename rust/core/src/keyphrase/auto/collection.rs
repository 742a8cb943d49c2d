//! What a corpus adds to the log-odds of each candidate.

use super::candidate::{Candidate, CandidateId};
use super::candidates::Candidates;
use super::first_pass::rough_log;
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
    let mut shares: Vec<f32> = Vec::with_capacity(candidates.count());
    let adjustment = |(id, candidate): (CandidateId, &Candidate)| {
        if candidate.words > 1 {
            let head = CandidateId::of_word(candidates.head(candidate));
            keys.push(extend_key(keys[candidate.prefix.index()], keys[head.index()]));
        }
        let known = corpus.get(keys[id.index()]);
        // The document may be in the corpus itself.
        let others = known.map_or(0, |known| known.documents.saturating_sub(1));
        let is_never_counted = usize::from(candidate.words) > COUNTED_WORDS || candidate.loose_joints > 0;
        let share = if known.is_none() && is_never_counted {
            shares[candidate.prefix.index()].min(shares[candidate.suffix.index()])
        } else {
            others as f32 / (corpus.documents as f32 + DOUBT)
        };
        shares.push(share);
        let count = candidate.count().max(1);
        let tolerated =
            TOLERATED + TOLERATED_IN_TITLE * candidate.title_share() + TOLERATED_PER_DOUBLING * rough_log(count);
        let is_phrase = candidate.words > 1 && others > 0 && known.is_some_and(|known| known.entropy.is_some());
        RECOGNISED * f32::from(is_phrase) / count as f32 - BOILERPLATE * (share - tolerated).max(0.0)
    };
    candidates.iter().map(adjustment).collect()
}
