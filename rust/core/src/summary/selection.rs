//! The rules that every method's picks obey: the budget, no headings or repeats, and matches of a query first.

use foldhash::{HashSet, HashSetExt};

use super::budget::{Budget, Limit};
use super::overlaps::Overlaps;
use super::spread::Spread;
use crate::analysis::Analysis;
use crate::document::Document;
use crate::numeric::{Ranking, at_least};

pub struct Selection<'a> {
    document: &'a Document,
    /// The first is the tightest, and the one that picks are planned by.
    limits: Vec<Limit<'a>>,
    picks: Vec<u32>,
    /// The picks' sequences of terms, and the hashes of their characters.
    taken_terms: HashSet<&'a [u32]>,
    taken_spellings: HashSet<u64>,
    near_duplicate: f64,
    overlaps: Overlaps,
    /// How well each sentence matches the query; empty without one.
    relevance: &'a [f64],
    /// The stretches of a long text, and the picks in each.
    spread: Option<(Spread, Vec<usize>)>,
    round: Round,
    matches_first: MatchesFirst,
}

/// Which matches of a query are taken before a method may choose freely.
#[derive(Clone, Copy)]
pub enum MatchesFirst {
    /// The best, then those half as good, then any.
    InTiers,
    TheBestThenAny,
    OneOfTheBest,
}

/// What a candidate needs for now. Each round asks less than the one before.
#[derive(Clone, Copy)]
struct Round {
    least_relevance: f64,
    most_picks: usize,
    most_in_stretch: usize,
}

const LAST_ROUND: Round = Round { least_relevance: 0.0, most_picks: usize::MAX, most_in_stretch: usize::MAX };

impl<'a> Selection<'a> {
    pub fn new(analysis: &'a Analysis, budget: &'a Budget) -> Self {
        Self {
            document: analysis.document,
            limits: budget.limits(analysis.document),
            picks: Vec::new(),
            taken_terms: HashSet::new(),
            taken_spellings: HashSet::new(),
            near_duplicate: analysis.settings.near_duplicate,
            overlaps: Overlaps::default(),
            relevance: &analysis.relevance,
            spread: None,
            round: LAST_ROUND,
            matches_first: MatchesFirst::InTiers,
        }
    }

    /// Shares the picks out over a long text, unless a query says where to look.
    pub fn spread_out(&mut self, analysis: &Analysis) {
        let spread = Spread::new(analysis, self.typical_picks()).filter(|_| self.best_relevance() == 0.0);
        self.spread = spread.map(|spread| {
            let picks = vec![0; spread.count()];
            (spread, picks)
        });
    }

    /// For a method whose own scores weigh the matches of a query.
    pub fn ask_for(&mut self, matches_first: MatchesFirst) {
        self.matches_first = matches_first;
    }

    fn typical_picks(&self) -> usize {
        self.limits[0].typical_picks(self.document.sentences.len())
    }

    fn best_relevance(&self) -> f64 {
        self.relevance.iter().copied().fold(0.0, f64::max)
    }

    /// Whether a longer sentence costs more.
    pub fn counts_length(&self) -> bool {
        self.limits[0].counts_length()
    }

    pub fn has_room_for(&self, sentences: impl Iterator<Item = usize>) -> bool {
        sentences.map(|sentence| self.cost(sentence)).sum::<usize>() <= self.left()
    }

    /// What remains of the tightest limit, in the unit of [`Selection::cost`].
    pub fn left(&self) -> usize {
        self.limits[0].left()
    }

    /// Whether only matches of a query are candidates for now.
    pub fn seeks_matches(&self) -> bool {
        self.round.least_relevance > 0.0
    }

    pub fn is_full(&self) -> bool {
        self.picks.len() >= self.round.most_picks || self.limits.iter().any(|limit| limit.left() == 0)
    }

    /// In the order in which they were taken.
    pub fn picks(&self) -> &[u32] {
        &self.picks
    }

    pub fn cost(&self, sentence: usize) -> usize {
        self.limits[0].cost(sentence)
    }

    /// Whether the sentence is running text that every limit has room for.
    fn fits(&self, sentence: usize) -> bool {
        self.limits.iter().all(|limit| limit.cost(sentence) <= limit.left()) && !self.document.is_heading(sentence)
    }

    /// Whether the sentence fits, has content, and suits this round. Cheaper than `allows`.
    pub fn is_candidate(&self, sentence: usize) -> bool {
        let Round { least_relevance, most_in_stretch, .. } = self.round;
        self.fits(sentence)
            && !self.document.bags.range(sentence).is_empty()
            && self.relevance.get(sentence).is_none_or(|&relevance| at_least(relevance, least_relevance))
            && (most_in_stretch == usize::MAX
                || self
                    .spread
                    .as_ref()
                    .is_none_or(|(spread, picks)| picks[spread.stretch_of(sentence)] < most_in_stretch))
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
        self.limits.iter_mut().for_each(|limit| limit.spend(sentence));
        if let Some((spread, picks)) = &mut self.spread {
            picks[spread.stretch_of(sentence)] += 1;
        }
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

    /// Lets `fill` take sentences, round by round, until the budget is spent.
    pub fn fill_with(&mut self, mut fill: impl FnMut(&mut Self)) {
        for round in self.early_rounds().into_iter().chain([LAST_ROUND]) {
            self.round = round;
            if !self.is_full() {
                fill(self);
            }
        }
    }

    /// The best matches of a query and then ever weaker ones; or a few free picks and then each stretch's share.
    fn early_rounds(&self) -> Vec<Round> {
        let best = self.best_relevance();
        if best > 0.0 {
            let from = |least_relevance| Round { least_relevance, ..LAST_ROUND };
            return match self.matches_first {
                MatchesFirst::InTiers => vec![from(best), from(best / 2.0), from(f64::MIN_POSITIVE)],
                MatchesFirst::TheBestThenAny => vec![from(best), from(f64::MIN_POSITIVE)],
                MatchesFirst::OneOfTheBest => vec![Round { most_picks: 1, ..from(best) }],
            };
        }
        let Some((spread, _)) = &self.spread else { return Vec::new() };
        let share = (self.typical_picks() / spread.count()).max(1);
        vec![
            Round { most_picks: spread.free_picks, ..LAST_ROUND },
            Round { most_in_stretch: share, ..LAST_ROUND },
            Round { most_in_stretch: share.saturating_add(1), ..LAST_ROUND },
        ]
    }

    /// The picks in document order. If there are none, the first sentence that fits, though it has no content.
    pub fn finish(mut self) -> Vec<u32> {
        if self.picks.is_empty() {
            let fitting = (0..self.document.sentences.len()).find(|&sentence| self.fits(sentence));
            self.picks.extend(fitting.map(|sentence| sentence as u32));
        }
        self.picks.sort_unstable();
        self.picks
    }
}
