//! What the fuzz targets share.

use xulase_core::document::Input;
use xulase_core::engine::Engine;
use xulase_core::graph::Walk;
use xulase_core::lang::Language;
use xulase_core::mining::Growth;
use xulase_core::settings::Settings;

/// Limits are low, so that short inputs reach the code for long sentences and for blocks.
pub fn engine(language: Option<Language>) -> Engine {
    let settings = Settings {
        max_sentence_words: 12,
        growth: Growth { min_count: 2, min_confidence: 0.1, max_words: 8 },
        min_entropy: 0.5,
        max_keywords: 5,
        max_overlap: 0.8,
        near_duplicate: 0.8,
        themes: None,
        theme_rounds: 20,
        block_sentences: 20,
        walk: Walk { damping: 0.15, tolerance: 1e-4, max_rounds: 20 },
        lexrank_share: 0.3,
        verb_weight: 0.7,
        title_weight: 0.3,
        cue_weight: 0.1,
        fragment_weight: 0.5,
    };
    Engine { language, stop_words: None, corpus: None, settings }
}

pub fn input(text: &str) -> Input {
    Input { chars: text.chars().collect(), ..Input::default() }
}
