//! What the fuzz targets share.

use xulase_core::{Engine, Language, Settings, Walk};

/// Limits are low, so that short inputs reach the code for long sentences and for blocks.
pub fn engine(language: Option<Language>) -> Engine {
    let defaults = Settings::default();
    let walk = Walk { max_rounds: 20, ..defaults.walk };
    let settings = Settings { max_sentence_words: 12, max_keywords: 5, block_sentences: 20, walk, ..defaults };
    Engine::new(settings).expect("in range").with_language(language)
}
