//! Our own method: a learned score for each sentence, less what it repeats of the picks so far.

use super::adjustments::Adjustments;
use super::greedy::{self, Objective};
use super::scores::scores;
use super::{answer, together};
use crate::analysis::Analysis;
use crate::document::Document;
use crate::summary::auto::{SentenceFeatures, Surface, TermWeights};
use crate::summary::selection::Selection;

/// The share of its odds that a sentence loses if the summary already has all its terms.
const REDUNDANCY: f32 = 0.6;
/// Past this share of known terms a sentence is a rewording, and its penalty rises by up to [`REWORDING`].
const REWORDED_SHARE: f32 = 0.8;
const REWORDING: f32 = 4.0;

pub fn select(analysis: &Analysis, selection: &mut Selection) -> Vec<f64> {
    if let Some(matches) = &analysis.matches {
        return answer::select(analysis, matches, selection);
    }
    if analysis.document.sources.iter().filter(|source| !source.sentences.is_empty()).count() > 1 {
        return together::select(analysis, selection);
    }
    let document = analysis.document;
    let (terms, surfaces) = (TermWeights::new(analysis), Surface::of_all(document));
    let scores = scores(analysis, &SentenceFeatures::new(document, &terms.sums, &surfaces));
    let adjustments = Adjustments::new(analysis, surfaces);
    let known = vec![0.0; terms.weights.len()];
    greedy::fill(Novelty { document, scores, weights: terms.weights, known }, adjustments, selection)
}

struct Novelty<'a> {
    document: &'a Document,
    scores: Vec<f32>,
    /// By term.
    weights: Vec<f32>,
    /// By term: its weight once the summary has it, else 0.
    known: Vec<f32>,
}

impl Objective for Novelty<'_> {
    fn first_gain(&mut self, sentence: usize) -> f32 {
        self.scores[sentence]
    }

    fn gain(&mut self, sentence: usize) -> f32 {
        let terms = self.document.bags.get(sentence).iter().map(|entry| entry.term as usize);
        let (all, known) =
            terms.fold((f32::MIN_POSITIVE, 0.0), |sums, term| (sums.0 + self.weights[term], sums.1 + self.known[term]));
        let share = known / all;
        let reworded = (share - REWORDED_SHARE).max(0.0) / (1.0 - REWORDED_SHARE);
        self.scores[sentence] + (1.0 - REDUNDANCY * share).ln() - REWORDING * reworded
    }

    fn size(&self, sentence: usize) -> f32 {
        self.document.sentences[sentence].tokens.len() as f32
    }

    fn take(&mut self, sentence: usize) {
        for term in self.document.bags.get(sentence).iter().map(|entry| entry.term as usize) {
            self.known[term] = self.weights[term];
        }
    }
}
