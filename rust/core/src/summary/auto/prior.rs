//! Corrections for short texts, in which the trees have little to count and tend to trust it too much.

use super::SentenceFeatures;

/// The bonus of the first sentence, which fades in texts longer than [`SHORT_WORDS`].
const FIRST: f32 = 0.8;
const SHORT_WORDS: f32 = 400.0;
/// The bonus for the highest topic density, which fades in texts longer than [`NOTE_WORDS`].
const DENSEST: f32 = 0.9;
const NOTE_WORDS: f32 = 150.0;

pub fn correct(features: &SentenceFeatures, scores: &mut [f32]) {
    let words = features.document.tokens.len() as f32;
    let fading = |from: f32| (from / words).min(1.0);
    if let Some(first) = scores.get_mut(features.opening) {
        *first += FIRST * fading(SHORT_WORDS).powi(2);
    }
    let densest = DENSEST * fading(NOTE_WORDS).powi(2);
    scores.iter_mut().enumerate().for_each(|(sentence, score)| *score += densest * features.topic_density(sentence));
}
