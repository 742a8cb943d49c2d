//! How well each sentence of a text would serve in a summary, before any other is chosen.
//!
//! Scores are natural logarithms of odds: only their differences within one text matter.

mod adjustments;
mod features;
pub mod fitting;
mod greedy;
mod prior;
mod select;
mod surface;
mod terms;
mod together;

pub use features::{NAMES, SentenceFeatures};
pub use select::select;
pub use surface::{SERIOUS, Surface};
pub use terms::{TermWeights, specificities};

use std::sync::LazyLock;

use crate::model::Ranker;

/// A sentence's odds are this power of what it adds to a summary per word.
pub const SHARPNESS: f32 = 4.0;

static BUILT_IN: LazyLock<Ranker> =
    LazyLock::new(|| Ranker::built_in(include_bytes!("../../../models/summary/sentences.model"), "sentences", &NAMES));

fn tree_scores(features: &SentenceFeatures) -> Vec<f32> {
    BUILT_IN.forest.score_rows(features.rows())
}
