//! What counts for or against a sentence besides its content: its flaws, the sentence before it, and the title.

use crate::analysis::Analysis;
use crate::document::Document;
use crate::math::Logarithms;
use crate::rank::sentence::{flaws, specificities};

/// The bonus for holding the whole title.
const TITLE: f32 = 8.0;
/// The share of its bonus that a word of the title keeps once the summary has it.
const COVERED_TITLE: f32 = 0.3;
/// A line that repeats the title is a heading, and tells the reader nothing new.
const POOR_TITLE: f32 = 0.25;

pub struct Context<'a> {
    document: &'a Document,
    penalties: Vec<f32>,
    /// By sentence: whether it leans on one that is not taken.
    stranded: Vec<bool>,
    /// By term: its bonus now, and once it is covered. Empty unless the text has a word of the title.
    title: Vec<(f32, f32)>,
}

impl<'a> Context<'a> {
    /// `penalties` are the sentences' [`flaws::penalty`].
    pub fn new(analysis: &Analysis<'a>, penalties: Vec<f32>) -> Self {
        let document = analysis.document;
        let mut stranded: Vec<bool> = (0..penalties.len()).map(|sentence| flaws::dangles(document, sentence)).collect();
        for source in document.sources.iter().filter(|source| !source.sentences.is_empty()) {
            stranded[source.sentences.start] = false;
        }
        Self { document, penalties, stranded, title: title_bonuses(analysis) }
    }

    pub fn sentences(&self) -> usize {
        self.penalties.len()
    }

    pub fn is_poor(&self, sentence: usize) -> bool {
        self.penalties[sentence] >= flaws::SERIOUS
    }

    /// In the unit of scores.
    pub fn bonus(&self, sentence: usize) -> f32 {
        let bonus = -self.penalties[sentence] - flaws::DANGLING * f32::from(self.stranded[sentence]);
        if self.title.is_empty() {
            return bonus;
        }
        let title: f32 = self.document.bags.get(sentence).iter().map(|entry| self.title[entry.term as usize].0).sum();
        bonus + title * if self.is_poor(sentence) { POOR_TITLE } else { 1.0 }
    }

    /// Returns the next sentence if its bonus rises.
    pub fn take(&mut self, sentence: usize) -> Option<usize> {
        if !self.title.is_empty() {
            for entry in self.document.bags.get(sentence) {
                let (now, covered) = &mut self.title[entry.term as usize];
                *now = *covered;
            }
        }
        std::mem::take(self.stranded.get_mut(sentence + 1)?).then_some(sentence + 1)
    }
}

/// Shares the bonus out among the title's terms. One that is common, or is in most sentences, gets little.
fn title_bonuses(analysis: &Analysis) -> Vec<(f32, f32)> {
    let Document { title, terms, sentences, .. } = analysis.document;
    if title.terms.is_empty() {
        return Vec::new();
    }
    let (specificities, logarithms) = (specificities(analysis), Logarithms::new());
    let weight =
        |term: usize| specificities[term] * logarithms.idf(sentences.len() as u32, terms[term].sentences) as f32;
    let found = title.terms.iter().map(|&term| term as usize);
    // Words that the text lacks shrink the bonus, so that one chance match does not decide.
    let total = found.clone().map(weight).sum::<f32>() * (title.total as f32 / title.terms.len() as f32).sqrt();
    let mut bonuses = vec![(0.0, 0.0); terms.len()];
    for term in found {
        let bonus = TITLE * weight(term) / total;
        bonuses[term] = (bonus, bonus * COVERED_TITLE);
    }
    bonuses
}
