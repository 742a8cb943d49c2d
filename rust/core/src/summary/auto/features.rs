//! The features of the sentences of one text.
//!
//! None names a language or looks at letters, so Uyghur has the same features in all its scripts.

use super::terms::{SignalSum, TopicSignals};
use super::{SERIOUS, Surface};
use crate::document::Document;
use crate::lang::Traits;
use crate::text::Layout;

/// In the order of a row. `docs/ranking.md` explains them.
pub const NAMES: [&str; FEATURES] = [
    "sentences_before",
    "sentences_after",
    "words_before",
    "share_before",
    "place_in_paragraph",
    "place_in_section",
    "document_words",
    "mean_words",
    "words",
    "relative_words",
    "content_share",
    "mark_share",
    "number_share",
    "cue",
    "first_person",
    "topic",
    "topic_density",
    "previous_topic_density",
    "topic_record",
    "early",
    "early_density",
    "lead_density",
    "spread",
    "degree",
    "single_share",
    "forward",
    "flaws",
];
pub const FEATURES: usize = 27;

/// Added to the number of terms in a density, so that a few words cannot make the densest sentence.
const SMOOTHING_TERMS: f32 = 4.0;
/// A line with fewer words than this and no final mark starts a section.
const HEADING_WORDS: usize = 10;
/// The most lines that may stand before the opening sentence.
const FRONT_LINES: usize = 12;

/// The features that are measured against their highest value in the document.
type Relative = [f32; 8];

pub struct SentenceFeatures<'a> {
    pub(super) document: &'a Document,
    /// The first sentence after any headline, byline and date. Places are counted from it.
    pub(super) opening: usize,
    sums: Vec<SignalSum>,
    surfaces: &'a [Surface],
    /// The reciprocals of the highest values.
    scales: Relative,
}

impl<'a> SentenceFeatures<'a> {
    /// `terms` are the contributions of the terms.
    pub fn new(document: &'a Document, terms: Vec<SignalSum>, surfaces: &'a [Surface]) -> Self {
        let mut highest: Relative = [1e-6; 8];
        let sums = document.bags.iter().map(|bag| {
            let mut sums = SignalSum::default();
            bag.iter().for_each(|entry| sums += terms[entry.term as usize]);
            for (highest, value) in highest.iter_mut().zip(unscaled(sums.signals(), bag.len())) {
                *highest = if value > *highest { value } else { *highest };
            }
            sums
        });
        let opening = surfaces.iter().take(FRONT_LINES).position(|surface| surface.flaws < SERIOUS).unwrap_or(0);
        Self { document, opening, sums: sums.collect(), surfaces, scales: highest.map(f32::recip) }
    }

    fn words_before(&self, sentence: usize) -> f32 {
        let start = |sentence: usize| self.document.sentences[sentence].tokens.start;
        start(sentence).saturating_sub(start(self.opening)) as f32
    }

    pub(super) fn topic_density(&self, sentence: usize) -> f32 {
        unscaled(self.sums[sentence].signals(), self.document.bags.range(sentence).len())[1] * self.scales[1]
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = [f32; FEATURES]> {
        let document = self.document;
        let (count, document_words) = (document.sentences.len() as f32, document.tokens.len().max(1) as f32);
        let (mean_words, per_document_word) = (document_words / count, document_words.recip());
        let (mut paragraph, mut section, mut previous_density, mut best_density) = (0, 0, 0.0, 0.05f32);
        document.sentences.iter().zip(&self.sums).enumerate().map(move |(number, (sentence, sums))| {
            let Surface { flaws, traits, marks, numbers, .. } = self.surfaces[number];
            if sentence.layout.contains(Layout::OPENS_PARAGRAPH) {
                paragraph = number;
                if !sentence.layout.contains(Layout::FINAL_MARK) && sentence.tokens.len() < HEADING_WORDS {
                    section = number;
                }
            }

            let (signals, terms) = (sums.signals(), document.bags.range(number).len());
            let mut relative = unscaled(signals, terms);
            relative.iter_mut().zip(self.scales).for_each(|(value, scale)| *value *= scale);
            let [topic, density, early, early_density, lead_density, spread, degree, _] = relative;
            let (words, words_before) = (sentence.tokens.len() as f32, self.words_before(number));
            let (per_word, share_before) = (words.max(1.0).recip(), words_before * per_document_word);
            let row = [
                number.saturating_sub(self.opening) as f32,
                count - 1.0 - number as f32,
                words_before,
                share_before,
                (number - paragraph) as f32,
                number.saturating_sub(section.max(self.opening)) as f32,
                document_words,
                mean_words,
                words,
                words / mean_words,
                terms as f32 * per_word,
                marks.saturating_sub(1) as f32 * per_word,
                numbers as f32 * per_word,
                f32::from(traits.contains(Traits::CUE)),
                f32::from(traits.contains(Traits::FIRST_PERSON)),
                topic,
                density,
                previous_density,
                density / best_density,
                early,
                early_density,
                lead_density,
                spread,
                degree,
                signals.single / terms.max(1) as f32,
                (signals.place - share_before * signals.topic) / (signals.topic + 0.5),
                flaws,
            ];
            if number >= self.opening {
                (previous_density, best_density) = (density, best_density.max(density));
            }
            row
        })
    }
}

fn unscaled(signals: TopicSignals, terms: usize) -> Relative {
    let TopicSignals { topic, early, lead, spread, degree, norm, .. } = signals;
    let per_term = (terms as f32 + SMOOTHING_TERMS).recip();
    [topic, topic * per_term, early, early * per_term, lead * per_term, spread, degree / (norm + 1.0).sqrt(), 0.0]
}
