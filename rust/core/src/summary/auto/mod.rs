//! Our own method. `scores` rates each sentence alone; `select`, `answer` and `together` then choose for one text,
//! a query and several texts.
//!
//! Scores are natural logarithms of odds: only their differences within one text matter.

mod adjustments;
mod answer;
mod features;
pub mod fitting;
mod greedy;
mod measures;
mod repeats;
mod scores;
mod select;
mod surface;
mod terms;
mod together;
mod words;

pub use answer::{CONCEPT_FEATURES, CONCEPT_RANKER};
pub use features::{NAMES, SentenceFeatures};
pub use scores::RANKER;
pub use select::select;
pub use surface::{SERIOUS, Surface};
pub use terms::TermWeights;

/// A sentence's odds are this power of what it adds to a summary per word.
pub const SHARPNESS: f32 = 4.0;
