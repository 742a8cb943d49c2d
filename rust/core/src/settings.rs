//! The thresholds of the two papers' methods, with their defaults and valid ranges.

use std::ops::RangeInclusive;

use crate::error::Error;
use crate::graph::Walk;
use crate::mining::Growth;

/// The thresholds of the two papers' methods. `docs/methods.md` has the rules that they belong to.
#[derive(Clone, Debug)]
pub struct Settings {
    /// A longer sentence is cut at a clause mark, else at a space.
    pub max_sentence_words: usize,
    /// When pattern growth accepts a string (Tohti et al., eq. 1 and 2).
    pub growth: Growth,
    /// The least adjacency entropy of a semantic string (eq. 3 and 4).
    pub min_entropy: f64,
    /// The most strings that weigh sentences (eq. 6).
    pub max_keywords: usize,
    /// A sentence waits if the summary has this share of its keywords (eq. 8).
    pub max_overlap: f64,
    /// Two sentences that share this much of either's terms say the same (eq. 7).
    pub near_duplicate: f64,
    /// The number of sub-themes. By default it grows with the text.
    pub themes: Option<usize>,
    /// The most rounds of k-means on the spanning tree.
    pub theme_rounds: usize,
    /// Sub-themes are found among at most this many consecutive sentences.
    pub block_sentences: usize,
    /// LexRank's random walk (Yan, eq. 3).
    pub walk: Walk,
    /// LexRank's share of a sentence's weight. Its features give the rest.
    pub lexrank_share: f64,
    /// What a verb or adjective counts in a sentence vector, where a noun counts 1.
    pub verb_weight: f64,
    /// The bonus for holding the whole title.
    pub title_weight: f64,
    /// The bonus for a cue word.
    pub cue_weight: f64,
    /// The factor for a question, or a line without a final mark.
    pub fragment_weight: f64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            max_sentence_words: 120,
            growth: Growth { min_count: 2, min_confidence: 0.1, max_words: 8 },
            min_entropy: 0.5,
            max_keywords: 20,
            max_overlap: 0.8,
            near_duplicate: 0.8,
            themes: None,
            theme_rounds: 20,
            block_sentences: 1000,
            walk: Walk { damping: 0.15, tolerance: 1e-4, max_rounds: 200 },
            lexrank_share: 0.3,
            verb_weight: 0.7,
            title_weight: 0.3,
            cue_weight: 0.1,
            fragment_weight: 0.5,
        }
    }
}

const POSITIVE: RangeInclusive<f64> = 1.0..=f64::INFINITY;
const SHARE: RangeInclusive<f64> = 0.0..=1.0;
const WEIGHT: RangeInclusive<f64> = 0.0..=1000.0;

impl Settings {
    /// The name, value and valid range of each setting that has a value.
    pub fn ranges(&self) -> impl Iterator<Item = (&'static str, f64, RangeInclusive<f64>)> + use<> {
        let always = [
            ("max_sentence_words", self.max_sentence_words as f64, POSITIVE),
            ("min_count", self.growth.min_count.into(), POSITIVE),
            ("min_confidence", self.growth.min_confidence, SHARE),
            ("max_phrase_words", self.growth.max_words as f64, 1.0..=32.0),
            ("min_entropy", self.min_entropy, WEIGHT),
            ("max_keywords", self.max_keywords as f64, POSITIVE),
            ("max_overlap", self.max_overlap, SHARE),
            ("near_duplicate", self.near_duplicate, SHARE),
            ("theme_rounds", self.theme_rounds as f64, 0.0..=1000.0),
            ("block_sentences", self.block_sentences as f64, POSITIVE),
            ("damping", self.walk.damping, SHARE),
            ("tolerance", self.walk.tolerance, WEIGHT),
            ("lexrank_rounds", self.walk.max_rounds as f64, 1.0..=100_000.0),
            ("lexrank_share", self.lexrank_share, SHARE),
            ("verb_weight", self.verb_weight, WEIGHT),
            ("title_weight", self.title_weight, WEIGHT),
            ("cue_weight", self.cue_weight, WEIGHT),
            ("fragment_weight", self.fragment_weight, SHARE),
        ];
        always.into_iter().chain(self.themes.map(|themes| ("themes", themes as f64, POSITIVE)))
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        let fault = self.ranges().find(|(_, value, range)| !range.contains(value));
        fault.map_or(Ok(()), |(name, value, range)| Err(Error::OutOfRange { name, value, range }))
    }
}
