//! Keyphrases, and the spelling that each is shown in.

use std::ops::Range;

use crate::analysis::Analysis;
use crate::document::{Document, Stream};
use crate::lang::Traits;
use crate::strings::SemanticStrings;
use crate::text::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyphraseMethod {
    Auto,
    Semantic,
}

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

/// The `top` best keyphrases, best first.
pub fn keyphrases(analysis: &Analysis, method: KeyphraseMethod, top: usize) -> Vec<Keyphrase> {
    let strings = SemanticStrings::new(analysis);
    match method {
        KeyphraseMethod::Auto | KeyphraseMethod::Semantic => (strings.ranked(analysis, top).iter())
            .map(|string| {
                let positions = strings.patterns.positions(&string.pattern);
                Keyphrase::new(analysis.document, &strings.stream, positions, string.pattern.words, string.weight)
            })
            .collect(),
    }
}

impl Keyphrase {
    /// The phrase of `words` words that starts at each of `positions` in `stream`.
    pub fn new(document: &Document, stream: &Stream, positions: &[u32], words: u32, score: f64) -> Self {
        let mut positions = positions.to_vec();
        positions.sort_unstable();
        let tokens = |at: u32| &document.tokens[stream.tokens[at as usize] as usize..][..words as usize];
        let occurrences = positions.iter().map(|&at| {
            let (first, last) = (tokens(at)[0], tokens(at)[words as usize - 1]);
            let start = first.start + u32::from(first.info.elided.min(first.length - 1));
            Occurrence {
                source: document.source_of(stream.sentences[at as usize] as usize) as u32,
                span: start..last.end(),
            }
        });
        // No case suffix, then the fewest suffixes, then no capital that a heading or a sentence's start put there.
        let awkwardness = |at: u32| {
            tokens(at).iter().fold(0, |sum, token| {
                let capitals = (token.shape & (Shape::CAPITALIZED | Shape::INNER_CAPITAL)).bits().count_ones();
                sum + (u64::from(token.has(Traits::CASE)) << 40)
                    + (u64::from(token.info.inflection) << 20)
                    + u64::from(capitals)
            })
        };
        let shown = (0..positions.len()).min_by_key(|&place| awkwardness(positions[place])).unwrap_or(0);
        Self { score, occurrences: occurrences.collect(), shown }
    }
}
