//! How well each sentence of a text would serve in a summary, before any other is chosen.
//!
//! Scores are natural logarithms of odds: only their differences within one text matter.

mod features;
mod surface;
mod terms;

pub use features::{FEATURES, Features, NAMES};
pub use surface::{SERIOUS, Surface};
pub use terms::{Terms, specificities};

use super::forest::Forest;
use crate::document::Document;
use crate::lang::Language;

/// A sentence's odds are this power of what it adds to a summary per word. `training/sentences.py` has the same number.
pub const SHARPNESS: f32 = 4.0;

const LEAN: f32 = 2.0;
const OPENING_WORDS: f32 = 80.0;
/// The lean is full from twice `NOTE_WORDS` to `ARTICLE_WORDS`.
const NOTE_WORDS: f32 = 150.0;
const ARTICLE_WORDS: f32 = 700.0;

/// Written by `training/sentences.py`.
static FOREST: Forest<FEATURES> = Forest::new(include_bytes!("forest.bin")).expect("the table fits the features");

pub fn scores(features: &Features) -> Vec<f32> {
    FOREST.score_rows(features.rows())
}

/// Favours the opening of an untitled article in a language of which the trees have seen little or nothing.
///
/// People who picked sentences in such texts kept closer to the opening than the trees do. A note is all opening, and in
/// a long text the opening is no summary.
pub fn lean_on_position(document: &Document, scores: &mut [f32]) {
    if !document.title.terms.is_empty() || matches!(document.language(), Some(Language::UYGHUR | Language::ENGLISH)) {
        return;
    }
    let words = document.tokens.len() as f32;
    let lean = LEAN * (words / NOTE_WORDS - 1.0).clamp(0.0, 1.0) * (ARTICLE_WORDS / words).min(1.0).powi(3);
    for (score, sentence) in scores.iter_mut().zip(&document.sentences) {
        *score -= lean * (sentence.tokens.start as f32 / OPENING_WORDS).powi(2).ln_1p();
    }
}
