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
    let (prior, rows) = (ranker.linear.get(PRIOR).map_or(&[][..], Vec::as_slice), features.rows());
    // A prior has only a few weights.
    let prior: Vec<_> = prior.iter().copied().enumerate().filter(|&(_, weight)| weight != 0.0).collect();
    let mut scores = Vec::with_capacity(rows.len());
    let rows = rows.inspect(|row| scores.push(prior.iter().map(|&(at, weight)| weight * row[at]).sum::<f32>()));
    let from_trees = ranker.forest.score_rows(rows);
    scores.iter_mut().zip(from_trees).for_each(|(score, trees)| *score += trees);
    if let Some(weights) = ranker.words.get(words::WORDS) {
        words::add_scores(analysis.document, weights, &mut scores);
    }
    scores
}
