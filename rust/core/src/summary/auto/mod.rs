//! How well each sentence of a text would serve in a summary, before any other is chosen.
//!
//! Scores are natural logarithms of odds: only their differences within one text matter.

mod adjustments;
mod features;
mod greedy;
mod prior;
mod select;
mod surface;
mod terms;
mod together;

pub use features::{FEATURES, Features, NAMES};
pub use prior::correct;
pub use select::{select, select_by};
pub use surface::{SERIOUS, Surface};
pub use terms::{Terms, specificities};

use std::sync::LazyLock;

use crate::model::Ranker;

/// A sentence's odds are this power of what it adds to a summary per word. `training/sentences.py` has the same number.
pub const SHARPNESS: f32 = 4.0;

static BUILT_IN: LazyLock<Ranker> =
    LazyLock::new(|| Ranker::built_in(include_bytes!("../../../models/summary/sentences.model"), "sentences", &NAMES));

pub fn scores(features: &Features) -> Vec<f32> {
    BUILT_IN.forest.score_rows(features.rows())
}
