//! Keyphrases, and the spelling that each is shown in.

pub mod auto;
pub mod semantic;

use std::ops::Range;

use crate::analysis::Analysis;
use crate::document::{Document, Source, Stream};
use crate::keyphrase::auto::{Kind, rank};
use crate::keyphrase::semantic::SemanticStrings;
use crate::lang::Traits;
use crate::text::{Shape, Token};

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
    if method == KeyphraseMethod::Auto {
        let kind = Kind::of(analysis.document);
        return rank(analysis, kind, kind.model(), top);
    }
    let strings = SemanticStrings::new(analysis);
    (strings.ranked(analysis, top).iter())
        .map(|string| {
            let positions = strings.patterns.positions(&string.pattern);
            Keyphrase::new(analysis.document, &strings.stream, positions, string.pattern.words, string.weight)
        })
        .collect()
}

impl Keyphrase {
    /// The phrase of `words` words that starts at each of `positions` in `stream`.
    pub fn new(document: &Document, stream: &Stream, positions: &[u32], words: u32, score: f64) -> Self {
        let starts = positions.iter().map(|&at| stream.tokens[at as usize] as usize);
        let mut places: Vec<_> = starts.map(|start| start..start + words as usize).collect();
        places.sort_unstable_by_key(|place| place.start);
        // No case suffix, then the fewest suffixes, then no capital that a heading or a sentence's start put there.
        Self::at(document, &places, score, |tokens| {
            tokens.iter().fold(0, |sum, token| {
                let capitals = (token.shape & (Shape::CAPITALIZED | Shape::INNER_CAPITAL)).bits().count_ones();
                sum + (u64::from(token.has(Traits::CASE)) << 40)
                    + (u64::from(token.info.inflection) << 20)
                    + u64::from(capitals)
            })
        })
    }

    /// The phrase at these ranges of tokens, which are in order. The first of the least awkward is shown.
    pub fn at<T: Ord>(
        document: &Document,
        places: &[Range<usize>],
        score: f64,
        awkwardness: impl Fn(&[Token]) -> T,
    ) -> Self {
        let ends_before = |source: &Source, token: usize| {
            document.sentences[..source.sentences.end].last().is_none_or(|last| last.tokens.end as usize <= token)
        };
        let occurrences = places.iter().map(|place| {
            let (first, last) = (document.tokens[place.start], document.tokens[place.end - 1]);
            let start = first.start + u32::from(first.info.size.elided().min(first.length - 1));
            let source = match &document.sources[..] {
                [_] => 0,
                sources => sources.partition_point(|source| ends_before(source, place.start)),
            };
            Occurrence { source: source as u32, span: start..last.end() }
        });
        let shown = (0..places.len()).min_by_key(|&at| awkwardness(&document.tokens[places[at].clone()])).unwrap_or(0);
        Self { score, occurrences: occurrences.collect(), shown }
    }
}
