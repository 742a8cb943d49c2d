//! The features of the sentences of one text. `docs/ranking.md` defines each.
//!
//! None names a language or a genre, and Uyghur has the same features in all its scripts.

use super::measures::{Means, Measures};
use super::terms::SignalSum;
use super::{SERIOUS, Surface};
use crate::document::Document;
use crate::lang::Traits;
use crate::text::Layout;

/// Declares a row and the names of its values together, so that they cannot fall out of step.
macro_rules! row {
    ($($name:ident)*) => {
        pub const NAMES: [&str; FEATURES] = [$(stringify!($name)),*];
        pub const FEATURES: usize = [$(stringify!($name)),*].len();

        struct Row {
            $($name: f32),*
        }

        impl Row {
            fn values(self) -> [f32; FEATURES] {
                [$(self.$name),*]
            }
        }
    };
}

// Saved models use these names. A feature may be added, but not removed or given another meaning.
row! {
    sentences_before sentences_after words_before share_before short_opening
    place_in_paragraph paragraph_sentences paragraph_share place_in_section sections_after item
    words relative_words content_share relative_content specificity single_share new_share
    mark_share number_share name_share pronoun_share cue first_person flaws
    topic topic_density previous_topic_density topic_record early early_density lead_density
    spread degree forward new_topic heading_share word_frequency pair_share pair_weight
    document_words mean_words text_first_person text_questions text_quotes text_numbers text_singles
    opening_topic opening_degree opening_words
}

/// The most lines that may stand before the opening sentence.
const FRONT_LINES: usize = 12;
/// `short_opening` fades in longer texts.
const SHORT_WORDS: f32 = 400.0;

pub struct SentenceFeatures<'a> {
    document: &'a Document,
    surfaces: &'a [Surface],
    measures: Vec<Measures>,
    means: Means,
    /// The first sentence after any headline, byline and date. Places are counted from it.
    opening: usize,
}

impl<'a> SentenceFeatures<'a> {
    pub fn new(document: &'a Document, by_term: &[SignalSum], surfaces: &'a [Surface]) -> Self {
        let measures = Measures::of_all(document, by_term);
        let is_sound = |&number: &usize| surfaces[number].flaws < SERIOUS && !document.is_heading(number);
        let opening = (0..surfaces.len().min(FRONT_LINES)).find(is_sound).unwrap_or(0);
        Self { document, surfaces, means: Means::of(document, &measures, surfaces), measures, opening }
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = [f32; FEATURES]> {
        let Self { document, ref means, opening, .. } = *self;
        let sentences = &document.sentences[..];
        let (count, document_words) = (sentences.len(), document.tokens.len().max(1) as f32);
        let mean_words = document_words / count as f32;
        let (mut paragraph, mut section) = (0..0, 0);
        let mut sections_after = (0..count).filter(|&number| document.is_heading(number)).count();
        let (mut previous_topic_density, mut best_density) = (0.0, 0.05f32);
        (0..count).map(
            #[inline(always)]
            move |number| {
                let (sentence, own, surface) = (&sentences[number], &self.measures[number], &self.surfaces[number]);
                if number == paragraph.end {
                    let rest =
                        sentences[number + 1..].iter().take_while(|it| !it.layout.contains(Layout::OPENS_PARAGRAPH));
                    paragraph = number..number + 1 + rest.count();
                }
                if document.is_heading(number) {
                    (section, sections_after) = (number, sections_after - 1);
                }
                let paragraph_words = sentences[paragraph.end - 1].tokens.end - sentences[paragraph.start].tokens.start;
                let words_before = sentence.tokens.start.saturating_sub(sentences[opening].tokens.start) as f32;
                let (share_before, first) = (words_before / document_words, &self.measures[opening]);
                let Measures { signals, relative, .. } = own;
                let row = Row {
                    sentences_before: number.saturating_sub(opening) as f32,
                    sentences_after: (count - 1 - number) as f32,
                    words_before,
                    share_before,
                    short_opening: f32::from(number == opening) * (SHORT_WORDS / document_words).min(1.0).powi(2),
                    place_in_paragraph: (number - paragraph.start) as f32,
                    paragraph_sentences: paragraph.len() as f32,
                    paragraph_share: paragraph_words as f32 / document_words,
                    place_in_section: number.saturating_sub(section.max(opening)) as f32,
                    sections_after: sections_after as f32,
                    item: f32::from(sentence.layout.contains(Layout::ITEM)),
                    words: own.words,
                    relative_words: own.words / mean_words,
                    content_share: own.per_word(own.terms),
                    relative_content: own.per_word(own.terms) / means.content.max(0.01),
                    specificity: own.per_term(signals.specificity) / means.specificity.max(0.01),
                    single_share: own.per_term(signals.single),
                    new_share: own.per_term(own.new_terms),
                    mark_share: own.per_word(surface.marks.saturating_sub(1) as f32),
                    number_share: own.per_word(surface.numbers as f32),
                    name_share: own.per_word(surface.names as f32),
                    pronoun_share: own.per_word(surface.pronouns as f32),
                    cue: f32::from(surface.traits.contains(Traits::CUE)),
                    first_person: f32::from(surface.traits.contains(Traits::FIRST_PERSON)),
                    flaws: surface.flaws,
                    topic: relative.topic,
                    topic_density: relative.topic_density,
                    previous_topic_density,
                    topic_record: relative.topic_density / best_density,
                    early: relative.early,
                    early_density: relative.early_density,
                    lead_density: relative.lead_density,
                    spread: relative.spread,
                    degree: relative.degree,
                    forward: (signals.place - share_before * signals.topic) / (signals.topic + 0.5),
                    new_topic: relative.new_topic,
                    heading_share: signals.headed / (signals.topic + 0.5),
                    word_frequency: relative.word_frequency,
                    pair_share: own.per_word(own.repeated_pairs),
                    pair_weight: relative.pair_weight,
                    document_words,
                    mean_words,
                    text_first_person: means.first_person,
                    text_questions: means.questions,
                    text_quotes: means.quotes,
                    text_numbers: means.numbers,
                    text_singles: means.singles,
                    opening_topic: first.relative.topic,
                    opening_degree: first.relative.degree,
                    opening_words: first.words / mean_words,
                };
                if number >= opening {
                    previous_topic_density = relative.topic_density;
                    best_density = best_density.max(relative.topic_density);
                }
                row.values()
            },
        )
    }
}
