//! What a caller may ask of keyphrases.

use std::ops::RangeInclusive;

/// How keyphrases are ranked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum KeyphraseMethod {
    /// The learned ranker.
    #[default]
    Auto,
    /// Tohti's semantic strings.
    Semantic,
}

/// Which keyphrases to give. By default, the ranker's best ten, of any length.
#[derive(Clone, Debug)]
pub struct KeyphraseRequest {
    /// How they are ranked.
    pub method: KeyphraseMethod,
    /// The most to give.
    pub top: usize,
    /// How many words each may have as it is shown, linking words included.
    pub words: RangeInclusive<usize>,
}

impl Default for KeyphraseRequest {
    fn default() -> Self {
        Self { method: KeyphraseMethod::Auto, top: 10, words: 1..=usize::MAX }
    }
}
