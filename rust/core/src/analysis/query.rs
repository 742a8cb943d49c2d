//! How well each sentence matches a query: by its own words, its headings, its speaker and the sentences around it.

use std::sync::LazyLock;

use super::Analysis;
use super::presence::{Presence, named_speakers, presences};
use crate::document::{Document, Query};
use crate::model::Ranker;
use crate::numeric::{Logarithms, Ranking, at_least};
use crate::text::{Layout, Shape};

/// The name of the ranker of sentences for a query, and its features. Each runs from 0 to 1.
pub const MATCH_RANKER: &str = "queries/sentences";
pub const MATCH_FEATURES: [&str; 10] =
    ["match", "near", "passage", "region", "after", "speaker", "marks", "question", "quoted", "short"];
pub const QUERY_MODEL: &[u8] = include_bytes!("../../models/summary/queries.model");

/// How much of a word's presence is left one sentence further away, for `near`, `passage` and `region`.
const REACHES: [f64; 3] = [0.6, 0.9, 0.975];
/// Only this many of a query's words, the most telling, count in those three.
const REACHING_WORDS: usize = 24;
/// The share of its weight that a word keeps if it is part of a speaker's name.
const NAME_PART: f64 = 0.25;
/// `short` falls by a factor of e with this many words.
const SHORT_WORDS: f32 = 12.0;
/// What is not among the best matches stays below them.
const SECOND_BEST: f64 = 0.99;

/// A sentence's features.
#[derive(Clone, Copy, Default)]
pub struct SentenceMatch {
    pub own: f32,
    /// `near`, `passage` and `region`.
    pub around: [f32; 3],
    pub after: f32,
    pub speaker: f32,
    /// `marks`, `question`, `quoted` and `short`.
    pub style: [f32; 4],
}

impl SentenceMatch {
    pub fn row(self) -> [f32; MATCH_FEATURES.len()] {
        let [near, passage, region] = self.around;
        let [marks, question, quoted, short] = self.style;
        [self.own, near, passage, region, self.after, self.speaker, marks, question, quoted, short]
    }

    pub fn weighed(self, weights: &[f32]) -> f32 {
        self.row().iter().zip(weights).map(|(value, weight)| value * weight).sum()
    }
}

/// What a query that matches says of a document.
pub struct Matches {
    pub sentences: Vec<SentenceMatch>,
    /// See [`Query::sequence`].
    pub sequence: Vec<Option<u32>>,
    pub is_question: bool,
}

impl Analysis<'_> {
    /// The weights of the linear function `name` over [`MATCH_FEATURES`].
    pub(crate) fn match_weights(&self, name: &str) -> &[f32] {
        static BUILT_IN: LazyLock<Ranker> =
            LazyLock::new(|| Ranker::built_in(QUERY_MODEL, MATCH_RANKER, &MATCH_FEATURES));
        self.ranker(MATCH_RANKER).and_then(|own| own.linear.get(name)).unwrap_or_else(|| &BUILT_IN.linear[name])
    }

    /// Sets each sentence's relevance: 1 for the best matches, less for the others, and 0 without a match.
    pub(crate) fn match_query(&mut self, query: &Query) {
        let count = self.document.sentences.len();
        let (speaks, name_keys) = named_speakers(self.document, query);
        let (presences, weights) = (presences(self.document, query), self.query_weights(query, &name_keys));
        let mut own = vec![0.0; count];
        for (presences, weight) in presences.iter().zip(&weights) {
            presences.iter().for_each(|&(sentence, presence)| own[sentence as usize] += weight * presence);
        }
        let speaker_weight = NAME_PART * weights.iter().copied().reduce(f64::max).unwrap_or(1.0);
        own.iter_mut().zip(&speaks).filter(|it| *it.1).for_each(|(own, _)| *own += speaker_weight);
        (0..count).filter(|&sentence| self.document.is_heading(sentence)).for_each(|sentence| own[sentence] = 0.0);
        if !scale_to_one(&mut own) {
            self.relevance = own;
            return;
        }

        let [near, passage, region, after] = surroundings(self.document, &presences, &weights);
        let describe = |at: usize| SentenceMatch {
            own: own[at] as f32,
            around: [near[at] as f32, passage[at] as f32, region[at] as f32],
            after: after[at] as f32,
            speaker: f32::from(speaks[at]),
            style: style(self.document, at),
        };
        let sentences: Vec<SentenceMatch> = (0..count).map(describe).collect();
        let function = self.match_weights("relevance");
        let odds = |it: &SentenceMatch| if it.own > 0.0 { f64::from(it.weighed(function)).exp() } else { 0.0 };
        let mut relevance: Vec<f64> = sentences.iter().map(odds).collect();
        scale_to_one(&mut relevance);
        relevance
            .iter_mut()
            .zip(own)
            .for_each(|(it, own)| *it = if at_least(own, 1.0) { 1.0 } else { SECOND_BEST * *it });
        self.relevance = relevance;
        self.matches = Some(Matches { sentences, sequence: query.sequence.clone(), is_question: query.is_question });
    }

    /// How telling each word is: its idf times its specificity.
    fn query_weights(&self, query: &Query, name_keys: &[u64]) -> Vec<f64> {
        let specificities = super::specificities(self);
        // A number has no idf of its own, and counts as a word that one sentence has.
        let rarest = Logarithms::new().idf(self.document.sentences.len() as u32, 1);
        let weight = |&term: &u32| match self.document.terms[term as usize].count {
            0 => rarest,
            _ => self.idf()[term as usize] * f64::from(specificities[term as usize]),
        };
        let share = |key| if name_keys.binary_search(key).is_ok() { NAME_PART } else { 1.0 };
        query
            .words
            .iter()
            .map(|word| share(&word.key) * word.terms.iter().map(weight).fold(f64::INFINITY, f64::min))
            .collect()
    }
}

/// What tells a statement from talk: the share of words after a mark, a question, quotation marks, and few words.
fn style(document: &Document, sentence: usize) -> [f32; 4] {
    let (tokens, layout) = (document.tokens_of(sentence), document.sentences[sentence].layout);
    let marks = tokens.iter().filter(|token| token.is(Shape::AFTER_BARRIER)).count();
    [
        marks as f32 / tokens.len().max(1) as f32,
        f32::from(layout.contains(Layout::QUESTION)),
        f32::from(layout.intersects(Layout::OPENS_QUOTED | Layout::ENDS_QUOTED)),
        (-(tokens.len() as f32) / SHORT_WORDS).exp(),
    ]
}

/// Divides by the highest value, if it is above 0.
fn scale_to_one(values: &mut [f64]) -> bool {
    let highest = values.iter().copied().fold(0.0, f64::max);
    values.iter_mut().filter(|_| highest > 0.0).for_each(|value| *value /= highest);
    highest > 0.0
}

/// `near`, `passage`, `region` and `after`: each word counts with what is left of its presences, and soon saturates.
fn surroundings(document: &Document, presences: &[Vec<Presence>], weights: &[f64]) -> [Vec<f64>; 4] {
    let count = document.sentences.len();
    let mut sums = [(); 4].map(|()| vec![0.0; count]);
    let (mut present, mut before) = (vec![0.0; count], vec![0.0; count]);
    for word in Ranking::new(weights.iter().copied()).take(REACHING_WORDS) {
        present.fill(0.0);
        presences[word].iter().for_each(|&(sentence, presence)| present[sentence as usize] += presence);
        for (scale, reach) in REACHES.into_iter().enumerate() {
            let half = 1.0 + 0.1 / (1.0 - reach);
            for source in &document.sources {
                let mut carried = 0.0;
                for at in source.sentences.clone() {
                    before[at] = carried;
                    carried = fade(carried + present[at], reach);
                }
                carried = 0.0;
                for at in source.sentences.clone().rev() {
                    let total = before[at] + present[at] + carried;
                    sums[scale][at] += weights[word] * total / (total + half);
                    carried = fade(carried + present[at], reach);
                }
            }
            if scale == 0 {
                sums[3]
                    .iter_mut()
                    .zip(&before)
                    .for_each(|(sum, before)| *sum += weights[word] * before / (before + 1.0));
            }
        }
    }
    sums.iter_mut().for_each(|sum| _ = scale_to_one(sum));
    sums
}

/// Stops at 0, since arithmetic on numbers that are nearly 0 is very slow.
fn fade(presence: f64, reach: f64) -> f64 {
    if presence > 1e-9 { presence * reach } else { 0.0 }
}
