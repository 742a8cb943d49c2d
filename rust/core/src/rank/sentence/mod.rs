//! How well each sentence would serve in a summary, before any other is chosen.
//!
//! Scores are natural logarithms of odds: only their differences within one document matter.

mod features;
pub mod flaws;
mod terms;

pub use features::{FEATURES, Features, NAMES};
pub use terms::{Terms, specificities, title_shares};

use super::forest::Forest;

/// Written by `training/sentences.py`.
static FOREST: Forest<FEATURES> = Forest::new(include_bytes!("forest.bin")).expect("the table fits the features");

pub fn scores(features: &Features) -> Vec<f32> {
    FOREST.score_rows(features.rows())
}
