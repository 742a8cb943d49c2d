//! Our own method: a learned score for each sentence, less what it repeats of the picks so far.

use super::greedy::{self, Objective};
use super::subtheme;
use crate::analysis::Analysis;
use crate::document::Document;
use crate::rank::sentence::{self, Features, Terms, flaws};
use crate::selection::Selection;

/// The share of its odds that a sentence loses if the summary already has all its terms.
const REDUNDANCY: f32 = 0.6;
/// Past this share of known terms a sentence is a rewording, and its penalty rises to [`REWORDING`] more.
const REWORDED_SHARE: f32 = 0.7;
const REWORDING: f32 = 4.0;
/// The bonus for holding the whole title.
const TITLE: f32 = 6.0;
/// The share of its bonus that a word of the title keeps once the summary has it.
const COVERED_TITLE: f32 = 0.3;
/// Scores are fitted to this power of a sentence's gain per word.
const SHARPNESS: f32 = 4.0;

pub fn select(analysis: &Analysis, selection: &mut Selection) -> Vec<f64> {
    if analysis.document.sources.iter().filter(|source| !source.sentences.is_empty()).count() > 1 {
        return subtheme::select(analysis, selection);
    }
    let terms = Terms::new(analysis);
    let scores = sentence::scores(&Features::new(analysis.document, &terms));
    select_by(analysis, terms.weights, scores, selection)
}

/// Selects with the given learned `scores`. Returns each sentence's odds against the best one's.
pub fn select_by(analysis: &Analysis, weights: Vec<f32>, mut scores: Vec<f32>, selection: &mut Selection) -> Vec<f64> {
    let document = analysis.document;
    scores.iter_mut().enumerate().for_each(|(number, score)| *score -= flaws::penalty(document, number));
    let terms = weights.into_iter().map(|weight| Content { weight, known: 0.0, title: 0.0 }).collect();
    let mut coverage = Coverage { document, taken: vec![false; scores.len()], scores, terms };
    for (term, share) in sentence::title_shares(analysis) {
        coverage.terms[term as usize].title = TITLE * share;
    }
    let first: Vec<f32> = (0..document.sentences.len()).map(|number| coverage.first_gain(number)).collect();
    greedy::fill(&mut coverage, document, &first, selection);
    let best = first.iter().copied().fold(f32::MIN, f32::max);
    first.iter().map(|score| f64::from((score - best).exp())).collect()
}

#[derive(Clone, Copy)]
struct Content {
    weight: f32,
    /// `weight` once the summary has the term, else 0.
    known: f32,
    title: f32,
}

struct Coverage<'a> {
    document: &'a Document,
    scores: Vec<f32>,
    taken: Vec<bool>,
    terms: Vec<Content>,
}

impl Coverage<'_> {
    /// The gain before anything is taken, which needs no look at the terms unless there is a title.
    fn first_gain(&self, sentence: usize) -> f32 {
        if self.document.title.terms.is_empty() { self.in_context(sentence) } else { self.gain(sentence) }
    }

    fn in_context(&self, sentence: usize) -> f32 {
        let stranded = sentence > 0 && !self.taken[sentence - 1] && flaws::dangles(self.document, sentence);
        self.scores[sentence] - flaws::DANGLING * f32::from(stranded)
    }
}

impl Objective for Coverage<'_> {
    fn gain(&self, sentence: usize) -> f32 {
        let (mut all, mut known, mut title) = (f32::MIN_POSITIVE, 0.0, 0.0);
        for entry in self.document.bags.get(sentence) {
            let term = self.terms[entry.term as usize];
            (all, known, title) = (all + term.weight, known + term.known, title + term.title);
        }
        let share = known / all;
        let reworded = (share - REWORDED_SHARE).max(0.0) / (1.0 - REWORDED_SHARE);
        self.in_context(sentence) + title + (1.0 - REDUNDANCY * share).ln() - REWORDING * reworded
    }

    fn worth(&self, gain: f32, best_gain: f32, cost: usize) -> f32 {
        ((gain - best_gain) / SHARPNESS).exp() * cost as f32
    }

    fn take(&mut self, sentence: usize) -> Option<usize> {
        self.taken[sentence] = true;
        for entry in self.document.bags.get(sentence) {
            let term = &mut self.terms[entry.term as usize];
            term.title *= if term.known == 0.0 { COVERED_TITLE } else { 1.0 };
            term.known = term.weight;
        }
        Some(sentence + 1).filter(|&next| next < self.taken.len() && flaws::dangles(self.document, next))
    }
}
