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

/// A sentence's odds are this power of what it adds to a summary per word. `training/sentences.py` has the same number.
pub const SHARPNESS: f32 = 4.0;

/// Written by `training/sentences.py`.
static FOREST: Forest<FEATURES> = Forest::new(include_bytes!("forest.bin")).expect("the table fits the features");

pub fn scores(features: &Features) -> Vec<f32> {
    FOREST.score_rows(features.rows())
}

/// Trusts the scores less and the order of the text more, in an article with neither word rarities nor a title.
///
/// Its counts then cannot tell topical words from common ones. In a long text they can, and in a short note all is lead.
pub fn lean_on_position(document: &Document, scores: &mut [f32]) {
    const NOTE_WORDS: f32 = 150.0;
    const ARTICLE_WORDS: f32 = 700.0;
    const LEAD_WORDS: f32 = 80.0;
    const DISTRUST: f32 = 0.4;
    const LEAN: f32 = 2.0;

    if !document.title.terms.is_empty() || document.tokens.iter().take(64).any(|token| token.info.rarity > 0) {
        return;
    }
    let words = document.tokens.len() as f32;
    let degree = (words / NOTE_WORDS - 1.0).clamp(0.0, 1.0) * (ARTICLE_WORDS / words).min(1.0).powi(3);
    for (score, sentence) in scores.iter_mut().zip(&document.sentences) {
        let distance = sentence.tokens.start as f32 / LEAD_WORDS;
        *score -= degree * (DISTRUST * *score + LEAN * (distance * distance).ln_1p());
    }
}
