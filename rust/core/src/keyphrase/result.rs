//! A keyphrase, and where it stands in the inputs.

use std::ops::Range;

use super::spelling;
use crate::document::{Document, Source};

/// A span of one of the inputs.
#[derive(Clone, Debug)]
pub struct Occurrence {
    pub source: u32,
    pub span: Range<u32>,
}

pub struct Keyphrase {
    pub score: f64,
    /// In the order of the text.
    pub occurrences: Vec<Occurrence>,
    /// The occurrence that reads most like an index entry.
    pub shown: usize,
}

impl Keyphrase {
    /// The phrase at these ranges of tokens, which are in order.
    pub(super) fn at(document: &Document, places: &[Range<usize>], score: f64) -> Self {
        let occurrences = places.iter().map(|place| Occurrence::new(document, place)).collect();
        Self { score, occurrences, shown: spelling::best_place(document, places) }
    }
}

impl Occurrence {
    fn new(document: &Document, place: &Range<usize>) -> Self {
        let (first, last) = (document.tokens[place.start], document.tokens[place.end - 1]);
        let start = first.start + u32::from(first.info.size.elided().min(first.length - 1));
        let ends_before = |source: &Source| {
            let last_sentence = document.sentences[..source.sentences.end].last();
            last_sentence.is_none_or(|sentence| sentence.tokens.end as usize <= place.start)
        };
        let earlier_sources = &document.sources[..document.sources.len() - 1];
        Self { source: earlier_sources.partition_point(ends_before) as u32, span: start..last.end() }
    }
}
