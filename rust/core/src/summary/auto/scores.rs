//! A sentence's score before any other is chosen: trees, a linear prior, and the weights of its words.

use std::sync::LazyLock;

use super::features::{NAMES, SentenceFeatures};
use super::words;
use crate::analysis::Analysis;
use crate::model::Ranker;

/// The name of the sentence ranker in a model.
pub const RANKER: &str = "sentences";
/// The name of the linear function in that ranker.
pub const PRIOR: &str = "prior";

pub static BUILT_IN: LazyLock<Ranker> =
    LazyLock::new(|| Ranker::built_in(include_bytes!("../../../models/summary/sentences.model"), RANKER, &NAMES));

pub fn scores(analysis: &Analysis, features: &SentenceFeatures) -> Vec<f32> {
    let ranker = analysis.ranker(RANKER).unwrap_or_else(|| &BUILT_IN);
    let prior = ranker.linear.get(PRIOR).map_or(&[][..], Vec::as_slice);
    let weights = ranker.words.get(words::WORDS).inspect(|weights| words::announce(analysis.document, weights));
    let mut scores = ranker.forest.score_rows_with(features.rows(), prior);
    if let Some(weights) = weights {
        words::add_scores(analysis.document, weights, &mut scores);
    }
    scores
}
