//! The thresholds of a `Summarizer`.

use std::collections::HashMap;

use pyo3::prelude::*;
use xulase_core::{Growth, Settings, Walk};

/// Reads them from the attributes of `config`.
pub fn settings(config: &Bound<'_, PyAny>) -> PyResult<Settings> {
    macro_rules! get {
        ($name:literal) => {
            config.getattr($name)?.extract()?
        };
    }
    Ok(Settings {
        max_sentence_words: get!("max_sentence_words"),
        growth: Growth {
            min_count: get!("min_count"),
            min_confidence: get!("min_confidence"),
            max_words: get!("max_phrase_words"),
        },
        min_entropy: get!("min_entropy"),
        max_keywords: get!("max_keywords"),
        max_overlap: get!("max_overlap"),
        near_duplicate: get!("near_duplicate"),
        themes: get!("themes"),
        theme_rounds: get!("theme_rounds"),
        block_sentences: get!("block_sentences"),
        walk: Walk { damping: get!("damping"), tolerance: get!("tolerance"), max_rounds: get!("lexrank_rounds") },
        lexrank_share: get!("lexrank_share"),
        verb_weight: get!("verb_weight"),
        title_weight: get!("title_weight"),
        cue_weight: get!("cue_weight"),
        fragment_weight: get!("fragment_weight"),
    })
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let described =
        Settings::default().ranges().map(|(name, default, range)| (name, (default, *range.start(), *range.end())));
    module.add("THRESHOLDS", described.collect::<HashMap<_, _>>())
}
