//! Corrections for short texts, in which the trees have little to count and tend to trust it too much.

use super::Features;
use crate::lang::Language;

/// The bonus of the first sentence, which fades in texts longer than [`SHORT_WORDS`].
const FIRST: f32 = 0.8;
const SHORT_WORDS: f32 = 400.0;
/// The bonus for the highest topic density, which fades in texts longer than [`NOTE_WORDS`].
const DENSEST: f32 = 0.9;
const NOTE_WORDS: f32 = 150.0;
/// The trees learned mostly from Uyghur and English. In other languages, people who picked an article's sentences kept
/// closer to its opening. The lean is full from twice [`NOTE_WORDS`] to [`ARTICLE_WORDS`], and a title replaces it.
const LEAN: f32 = 2.0;
const OPENING_WORDS: f32 = 80.0;
const ARTICLE_WORDS: f32 = 700.0;

pub fn correct(features: &Features, scores: &mut [f32]) {
    let document = features.document;
    let words = document.tokens.len() as f32;
    let fading = |from: f32| (from / words).min(1.0);
    if let Some(first) = scores.get_mut(features.opening) {
        *first += FIRST * fading(SHORT_WORDS).powi(2);
    }
    let densest = DENSEST * fading(NOTE_WORDS).powi(2);
    scores.iter_mut().enumerate().for_each(|(sentence, score)| *score += densest * features.topic_density(sentence));

    if document.title.terms.is_empty() && !matches!(document.language(), Some(Language::UYGHUR | Language::ENGLISH)) {
        let lean = LEAN * (words / NOTE_WORDS - 1.0).clamp(0.0, 1.0) * fading(ARTICLE_WORDS).powi(3);
        for (sentence, score) in scores.iter_mut().enumerate() {
            *score -= lean * (features.words_before(sentence) / OPENING_WORDS).powi(2).ln_1p();
        }
    }
}
