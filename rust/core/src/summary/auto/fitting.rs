//! What fitting and the tests' reference need of the sentence ranker, as plain values.

use super::select::select_by;
pub use super::{NAMES, SERIOUS, SHARPNESS};
use super::{SentenceFeatures, Surface, TermWeights, prior, tree_scores};
use crate::analysis::Analysis;
use crate::summary::{Budget, selection::Selection};

/// The features of each sentence, row after row.
pub fn sentence_rows(analysis: &Analysis) -> Vec<f32> {
    let surfaces = Surface::of_all(analysis.document);
    SentenceFeatures::new(analysis.document, TermWeights::new(analysis).sums, &surfaces).rows().flatten().collect()
}

/// The score of each sentence before its flaws, the title and other picks count.
pub fn sentence_scores(analysis: &Analysis) -> Vec<f32> {
    let surfaces = Surface::of_all(analysis.document);
    let features = SentenceFeatures::new(analysis.document, TermWeights::new(analysis).sums, &surfaces);
    let mut scores = tree_scores(&features);
    prior::correct(&features, &mut scores);
    scores
}

/// The `count` sentences that are picked if the trees give `scores`. `None` unless there is one for each sentence.
pub fn sentence_picks(analysis: &Analysis, scores: Vec<f32>, count: usize) -> Option<Vec<u32>> {
    let (document, budget) = (analysis.document, Budget::sentences(count));
    (scores.len() == document.sentences.len()).then(|| {
        let mut selection = Selection::new(analysis, &budget);
        selection.spread_out(analysis);
        select_by(analysis, |_| scores, &mut selection);
        selection.finish()
    })
}

/// A sentence's layout flags, then the rarity and the shape flags of each of its words.
pub type SentenceFacts = (u8, Vec<(u8, u8)>);

/// What the features are made from, besides the terms.
pub fn sentence_facts(analysis: &Analysis) -> Vec<SentenceFacts> {
    let document = analysis.document;
    let words = |number| document.tokens_of(number).iter().map(|token| (token.info.rarity, token.shape.bits()));
    document.sentences.iter().enumerate().map(|(number, it)| (it.layout.bits(), words(number).collect())).collect()
}
