//! Every threshold of the methods. The defaults and the valid ranges live in Python's `Summarizer`.

use crate::graph::Walk;
use crate::mining::Growth;

#[derive(Clone, Debug)]
pub struct Settings {
    pub max_sentence_words: usize,
    pub growth: Growth,
    pub min_entropy: f64,
    pub max_keywords: usize,
    pub max_overlap: f64,
    pub near_duplicate: f64,
    pub themes: Option<usize>,
    pub theme_rounds: usize,
    pub block_sentences: usize,
    pub walk: Walk,
    pub lexrank_share: f64,
    pub verb_weight: f64,
    pub title_weight: f64,
    pub cue_weight: f64,
    pub fragment_weight: f64,
}
