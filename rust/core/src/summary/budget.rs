//! How much a summary may hold.

use std::sync::Arc;

use crate::document::Document;
use crate::numeric::TOLERANCE;

const DEFAULT_RATIO: f64 = 0.2;
const DEFAULT_MOST_SENTENCES: usize = 10;

/// Limits on a summary, which all hold. With none, it gets a fifth of the sentences: at least 1 and at most 10.
#[derive(Clone, Debug, Default)]
pub struct Budget {
    /// The most sentences.
    pub sentences: Option<usize>,
    /// This share of the sentences of the running text, rounded, and at least one.
    pub ratio: Option<f64>,
    /// The most words, split at white space. Each letter of an unspaced script is one.
    pub words: Option<usize>,
    /// The most characters, with one between sentences.
    pub chars: Option<usize>,
    /// A limit in the caller's own unit.
    pub tokens: Option<TokenLimit>,
    /// Whether sentences may be cut to fit `words` and `chars`. The cost of a cut one is unknown, so `tokens` is not used.
    pub shorten: bool,
}

/// A limit in a unit that only the caller can count.
#[derive(Clone, Debug)]
pub struct TokenLimit {
    /// The most that the costs of the picks may add up to.
    pub most: usize,
    /// The cost of each of the [ranked sentences](crate::Analysis::ranked_sentences). One without a cost never fits.
    pub costs: Arc<[u32]>,
}

impl Budget {
    /// At most `count` sentences.
    pub fn sentences(count: usize) -> Self {
        Self { sentences: Some(count), ..Self::default() }
    }

    /// The limits for `document`, the one that will be reached first in front. There is at least one.
    pub(super) fn limits<'a>(&'a self, document: &'a Document) -> Vec<Limit<'a>> {
        let share = |ratio: f64| {
            let running = (0..document.sentences.len()).filter(|&sentence| !document.is_heading(sentence)).count();
            // 0.7 x 45 falls just short of 31.5 in floating point.
            ((ratio * running as f64 * (1.0 + TOLERANCE)).round() as usize).max(1)
        };
        let given = [
            self.sentences.into_iter().chain(self.ratio.map(share)).min().map(|count| (count, Unit::Sentences)),
            self.words.map(|words| (words, Unit::Listed(&document.spaced_words))),
            self.chars.map(|chars| (chars.saturating_add(1), Unit::Chars(document))),
            self.tokens.as_ref().map(|tokens| (tokens.most, Unit::Listed(&tokens.costs))),
        ];
        let mut limits: Vec<Limit> = given.into_iter().flatten().map(|(left, unit)| Limit { left, unit }).collect();
        if limits.is_empty() {
            limits.push(Limit { left: share(DEFAULT_RATIO).min(DEFAULT_MOST_SENTENCES), unit: Unit::Sentences });
        }
        limits.sort_by_cached_key(|limit| limit.typical_picks(document.sentences.len()));
        limits
    }
}

/// What is left of one limit.
pub(super) struct Limit<'a> {
    left: usize,
    unit: Unit<'a>,
}

enum Unit<'a> {
    Sentences,
    Chars(&'a Document),
    Listed(&'a [u32]),
}

impl Limit<'_> {
    pub fn left(&self) -> usize {
        self.left
    }

    pub fn counts_length(&self) -> bool {
        !matches!(self.unit, Unit::Sentences)
    }

    #[inline]
    pub fn cost(&self, sentence: usize) -> usize {
        match self.unit {
            Unit::Sentences => 1,
            Unit::Chars(document) => document.sentences[sentence].span.len() + 1,
            Unit::Listed(costs) => costs.get(sentence).map_or(u32::MAX, |&cost| cost) as usize,
        }
    }

    pub fn spend(&mut self, sentence: usize) {
        self.left -= self.cost(sentence);
    }

    /// How many sentences of average cost fit, among `count`.
    pub fn typical_picks(&self, count: usize) -> usize {
        let total: usize = (0..count).map(|sentence| self.cost(sentence)).sum();
        self.left.saturating_mul(count) / total.max(1)
    }
}
