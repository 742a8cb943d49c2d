//! The rules that every method's picks obey: the budget, no repeats, and matches of a query first.

use foldhash::{HashSet, HashSetExt};

use super::overlaps::Overlaps;
use crate::document::Document;
use crate::numeric::{Ranking, TOLERANCE, at_least};

#[derive(Clone, Copy, Debug)]
pub enum Budget {
    Sentences(usize),
    /// This share of the sentences, rounded, at least one and at most `most`.
    Share {
        ratio: f64,
        most: usize,
    },
    Words(usize),
    /// Counts one separator between sentences.
    Chars(usize),
}

pub struct Selection<'a> {
    document: &'a Document,
    budget: Budget,
    left: usize,
    picks: Vec<u32>,
    /// The picks' sequences of terms, and the hashes of their characters.
    taken_terms: HashSet<&'a [u32]>,
    taken_spellings: HashSet<u64>,
    near_duplicate: f64,
    overlaps: Overlaps,
    /// How well each sentence matches the query; empty without one.
    relevance: &'a [f64],
    /// The match that a candidate needs for now.
    least_relevance: f64,
}

impl<'a> Selection<'a> {
    pub fn new(document: &'a Document, budget: Budget, near_duplicate: f64, relevance: &'a [f64]) -> Self {
        let left = match budget {
            Budget::Sentences(amount) | Budget::Words(amount) => amount,
            Budget::Share { ratio, most } => {
                // 0.7 x 45 falls just short of 31.5 in floating point.
                let share = ratio * document.sentences.len() as f64 * (1.0 + TOLERANCE);
                (share.round() as usize).min(most).max(1)
            }
            Budget::Chars(amount) => amount.saturating_add(1),
        };
        Self {
            document,
            budget,
            left,
            picks: Vec::new(),
            taken_terms: HashSet::new(),
            taken_spellings: HashSet::new(),
            near_duplicate,
            overlaps: Overlaps::default(),
            relevance,
            least_relevance: 0.0,
        }
    }

    /// Whether a longer sentence costs more.
    pub fn counts_length(&self) -> bool {
        matches!(self.budget, Budget::Words(_) | Budget::Chars(_))
    }

    pub fn has_room_for(&self, sentences: impl Iterator<Item = usize>) -> bool {
        sentences.map(|sentence| self.cost(sentence)).sum::<usize>() <= self.left
    }

    /// What remains of the budget, in the unit of [`Selection::cost`].
    pub fn left(&self) -> usize {
        self.left
    }

    /// Whether only matches of a query are candidates for now.
    pub fn seeks_matches(&self) -> bool {
        self.least_relevance > 0.0
    }

    pub fn is_full(&self) -> bool {
        self.left == 0
    }

    /// In the order in which they were taken.
    pub fn picks(&self) -> &[u32] {
        &self.picks
    }

    pub fn cost(&self, sentence: usize) -> usize {
        match self.budget {
            Budget::Sentences(_) | Budget::Share { .. } => 1,
            Budget::Words(_) => self.document.spaced_words[sentence] as usize,
            Budget::Chars(_) => self.document.sentences[sentence].span.len() + 1,
        }
    }

    /// Whether the sentence has content, fits, and matches the query well enough for now. Cheaper than `allows`.
    pub fn is_candidate(&self, sentence: usize) -> bool {
        self.cost(sentence) <= self.left
            && !self.document.bags.range(sentence).is_empty()
            && self.relevance.get(sentence).is_none_or(|&relevance| at_least(relevance, self.least_relevance))
    }

    /// Whether the sentence is a candidate that repeats no pick; among several sources, not even nearly.
    pub fn allows(&mut self, sentence: usize) -> bool {
        self.is_candidate(sentence)
            && !self.taken_terms.contains(self.document.terms_of(sentence))
            && self.document.spellings.get(sentence).is_none_or(|spelling| !self.taken_spellings.contains(spelling))
            && !(self.document.sources.len() > 1 && self.nearly_repeats(sentence))
    }

    /// Whether the sentence and a pick share most of the content terms of either (Tohti et al., eq. 7).
    pub fn nearly_repeats(&mut self, sentence: usize) -> bool {
        self.overlaps
            .highest(self.document, &self.picks, sentence)
            .is_some_and(|most| at_least(most, self.near_duplicate))
    }

    pub fn take(&mut self, sentence: usize) {
        self.left -= self.cost(sentence);
        self.picks.push(sentence as u32);
        self.taken_terms.insert(self.document.terms_of(sentence));
        self.taken_spellings.extend(self.document.spellings.get(sentence));
    }

    /// Takes each sentence that is allowed, from the highest score down, until the budget is spent.
    pub fn take_best(&mut self, scores: &[f64]) {
        let mut order = Ranking::new(scores.iter().copied());
        while !self.is_full() {
            let Some(sentence) = order.next() else { return };
            if self.allows(sentence) {
                self.take(sentence);
            }
        }
    }

    /// Lets `fill` take sentences: first among the best matches of the query, then among ever weaker ones, then all.
    pub fn fill_with(&mut self, mut fill: impl FnMut(&mut Self)) {
        let best = self.relevance.iter().copied().fold(0.0, f64::max);
        let tiers: &[f64] = if best > 0.0 { &[best, best / 2.0, f64::MIN_POSITIVE, 0.0] } else { &[0.0] };
        for &least in tiers {
            if !self.is_full() {
                self.least_relevance = least;
                fill(self);
            }
        }
    }

    /// The picks in document order. If there are none, the first sentence that fits, though it has no content.
    pub fn finish(mut self) -> Vec<u32> {
        if self.picks.is_empty() {
            let fitting = (0..self.document.sentences.len()).find(|&sentence| self.cost(sentence) <= self.left);
            self.picks.extend(fitting.map(|sentence| sentence as u32));
        }
        self.picks.sort_unstable();
        self.picks
    }
}
