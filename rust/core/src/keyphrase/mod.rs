//! Keyphrases: by Tohti's semantic strings, or by a learned ranker.

pub mod auto;
mod result;
pub mod semantic;
mod spelling;

pub use result::{Keyphrase, Occurrence};

use crate::analysis::Analysis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyphraseMethod {
    Auto,
    Semantic,
}

/// The `top` best keyphrases, best first.
pub fn keyphrases(analysis: &Analysis, method: KeyphraseMethod, top: usize) -> Vec<Keyphrase> {
    match method {
        KeyphraseMethod::Auto => auto::keyphrases(analysis, top),
        KeyphraseMethod::Semantic => semantic::keyphrases(analysis, top),
    }
}
