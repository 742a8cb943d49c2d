//! What is added to a candidate's log-odds for things that the models were not fitted to: a corpus, a title that is
//! not part of the text, and great length.

use super::candidate::{Candidate, CandidateId};
use super::candidates::Candidates;
use super::features::rough_log;
use super::rarity::UNCOMMON;
use crate::analysis::Analysis;
use crate::corpus::{COUNTED_WORDS, Statistics, extend_key};
use crate::document::Document;

/// The models learn from headings, which give their words a first and extra occurrence. This stands in for both.
const GIVEN_TITLE: f32 = 0.8;
/// As binary logarithms: the most words that the models have seen, and how much rarer than a word a phrase may be.
const LONGEST_FITTED: f32 = 13.0;
const PHRASE_ALLOWANCE: f32 = 3.0;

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

/// By candidate. Empty if nothing is added to any.
pub struct Adjustments(Vec<f32>);

impl Adjustments {
    /// `length` is the logarithm of the number of words.
    pub fn new(analysis: &Analysis, candidates: &Candidates, length: f32) -> Self {
        let mut all = analysis.corpus.map_or(Vec::new(), |corpus| from_corpus(corpus, analysis.document, candidates));
        let title = if analysis.document.title.total > 0 { GIVEN_TITLE } else { 0.0 };
        let excess = (length - LONGEST_FITTED).clamp(0.0, 1.0);
        if title > 0.0 || excess > 0.0 {
            all.resize(candidates.count(), 0.0);
            // Trees are flat past the counts that they have seen.
            let highest = candidates.iter().map(|(_, candidate)| prominence(candidate, 0.0)).fold(0.0, f32::max);
            for (adjustment, (_, candidate)) in all.iter_mut().zip(candidates.iter()) {
                let shortfall = highest - prominence(candidate, PHRASE_ALLOWANCE);
                *adjustment += title * candidate.title_share().powi(2) - excess * shortfall.max(0.0);
            }
        }
        Self(all)
    }

    pub fn of(&self, id: CandidateId) -> f32 {
        self.0.get(id.index()).copied().unwrap_or(0.0)
    }
}

/// The binary logarithm of a candidate's count, with credit for rare words and `allowance` for having several.
fn prominence(candidate: &Candidate, allowance: f32) -> f32 {
    let rarity = candidate.mean_rarity().min(f32::from(UNCOMMON));
    rough_log(1 + candidate.free()) + rarity / 16.0 + allowance * f32::from(candidate.words > 1)
}

/// A phrase of the collection rises, and whatever many of its documents hold sinks.
fn from_corpus(corpus: &Statistics, document: &Document, candidates: &Candidates) -> Vec<f32> {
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
