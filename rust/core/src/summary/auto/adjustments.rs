//! What counts for or against a sentence besides its content: its flaws, the picks around it, and the title.

use crate::analysis::{Analysis, specificities};
use crate::document::Document;
use crate::numeric::Logarithms;
use crate::summary::auto::{SERIOUS, Surface};

/// The bonus for holding the whole title.
const TITLE: f32 = 8.0;
/// The share of its bonus that a word of the title keeps once the summary has it.
const COVERED_TITLE: f32 = 0.3;
/// The share of the bonus that a poor sentence gets: a heading that repeats the title tells nothing new.
const POOR_TITLE: f32 = 0.25;
/// For an opening such as "But" or "He", unless the sentence before is taken too.
const DANGLING: f32 = 0.7;
/// A scrap has less than this share of the words of an average sentence.
const SCRAP: f32 = 0.4;

/// What holding one term of the title adds to a sentence's score.
#[derive(Clone, Copy, Default)]
struct TitleBonus {
    now: f32,
    once_covered: f32,
}

pub struct Adjustments<'a> {
    document: &'a Document,
    /// A sentence stops dangling when the one before it is taken.
    surfaces: Vec<Surface>,
    /// By term. Empty unless the text has a word of the title.
    title: Vec<TitleBonus>,
}

impl<'a> Adjustments<'a> {
    pub fn new(analysis: &Analysis<'a>, mut surfaces: Vec<Surface>) -> Self {
        let document = analysis.document;
        for source in document.sources.iter().filter(|source| !source.sentences.is_empty()) {
            surfaces[source.sentences.start].dangles = false;
        }
        Self { document, surfaces, title: title_bonuses(analysis) }
    }

    pub fn sentences(&self) -> usize {
        self.surfaces.len()
    }

    pub fn is_poor(&self, sentence: usize) -> bool {
        self.surfaces[sentence].flaws >= SERIOUS
    }

    pub fn is_scrap(&self, sentence: usize) -> bool {
        let mean_words = self.document.tokens.len() as f32 / self.sentences() as f32;
        (self.document.sentences[sentence].tokens.len() as f32) < SCRAP * mean_words
    }

    /// In the unit of scores.
    pub fn bonus(&self, sentence: usize) -> f32 {
        let Surface { flaws, dangles, .. } = self.surfaces[sentence];
        let bonus = -flaws - DANGLING * f32::from(dangles);
        if self.title.is_empty() {
            return bonus;
        }
        let title: f32 = self.document.bags.get(sentence).iter().map(|entry| self.title[entry.term as usize].now).sum();
        bonus + title * if self.is_poor(sentence) { POOR_TITLE } else { 1.0 }
    }

    /// Returns the next sentence if its bonus rises.
    pub fn take(&mut self, sentence: usize) -> Option<usize> {
        if !self.title.is_empty() {
            for entry in self.document.bags.get(sentence) {
                let bonus = &mut self.title[entry.term as usize];
                bonus.now = bonus.once_covered;
            }
        }
        let next = sentence + 1;
        let was_dangling = std::mem::take(&mut self.surfaces.get_mut(next)?.dangles);
        was_dangling.then_some(next)
    }
}

/// Shares the bonus out among the title's terms. One that is common, or is in most sentences, gets little.
fn title_bonuses(analysis: &Analysis) -> Vec<TitleBonus> {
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
    let mut bonuses = vec![TitleBonus::default(); terms.len()];
    for term in found {
        let bonus = TITLE * weight(term) / total;
        bonuses[term] = TitleBonus { now: bonus, once_covered: bonus * COVERED_TITLE };
    }
    bonuses
}
