//! What fitting and the tests' reference need of the sentence ranker, as plain values.

pub use super::scores::{BUILT_IN, PRIOR};
pub use super::words::WORDS;
pub use super::{NAMES, SERIOUS, SHARPNESS};

use super::scores::scores;
use super::{SentenceFeatures, Surface, TermWeights, words};
use crate::analysis::Analysis;
use crate::lang::Language;
use crate::model::WordKey;

/// One text, as the ranker sees it.
pub struct SentenceExample {
    /// The language that it was read as.
    pub language: Language,
    /// The features of each sentence, row after row.
    pub rows: Vec<f32>,
    /// The key of each word's term.
    pub terms: Vec<u64>,
    /// Each word weight that counts: the sentence, the key and the factor.
    pub uses: Vec<(u32, WordKey, f32)>,
}

fn with_features<T>(analysis: &Analysis, job: impl FnOnce(&SentenceFeatures) -> T) -> T {
    let surfaces = Surface::of_all(analysis.document);
    job(&SentenceFeatures::new(analysis.document, &TermWeights::new(analysis).sums, &surfaces))
}

/// What a fit needs of one text.
pub fn sentence_example(analysis: &Analysis) -> SentenceExample {
    let document = analysis.document;
    let uses = |sentence| words::uses(document, sentence).map(move |(key, factor)| (sentence as u32, key, factor));
    SentenceExample {
        language: document.language().unwrap_or(Language::UNDETERMINED),
        rows: with_features(analysis, |features| features.rows().flatten().collect()),
        terms: document.token_terms.iter().map(|&term| document.vocabulary.keys()[term as usize]).collect(),
        uses: (0..document.sentences.len()).flat_map(uses).collect(),
    }
}

/// The score of each sentence before its flaws, the title and other picks count.
pub fn sentence_scores(analysis: &Analysis) -> Vec<f32> {
    with_features(analysis, |features| scores(analysis, features))
}

/// A sentence's layout flags, then the rarity and the shape flags of each of its words.
pub type SentenceFacts = (u8, Vec<(u8, u8)>);

/// What the features are made from, besides the terms.
pub fn sentence_facts(analysis: &Analysis) -> Vec<SentenceFacts> {
    let document = analysis.document;
    let words = |number| document.tokens_of(number).iter().map(|token| (token.info.rarity, token.shape.bits()));
    document.sentences.iter().enumerate().map(|(number, it)| (it.layout.bits(), words(number).collect())).collect()
}
