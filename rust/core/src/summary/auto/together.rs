//! One summary of several texts: cover the words and word pairs that most of them report, and report early.
//!
//! This is the concept coverage of Gillick and Favre, chosen greedily at a scaled cost as Lin and Bilmes do.

use std::ops::Range;

use foldhash::{HashMap, HashMapExt};

use super::adjustments::Adjustments;
use super::greedy::{self, Objective};
use crate::analysis::{Analysis, specificities};
use crate::document::Document;
use crate::numeric::Lists;
use crate::summary::auto::{SHARPNESS, Surface};
use crate::summary::selection::Selection;

/// A text's vote for a concept is 2 from its first sentence, and 1.5 after this many sentences.
const EARLY_SENTENCES: f32 = 4.0;
/// Late sentences and short ones tend to presuppose the story. Both penalties are in the unit of gains.
const LATENESS: f32 = 0.4;
const MISSING_WORD: f32 = 0.15;
const FULL_WORDS: usize = 14;
/// Gains are divided by this power of a sentence's words. At 1, scraps would crowd out whole statements.
const LENGTH_POWER: f32 = 0.8;
/// The same when the budget counts sentences, and length costs only the reader's time.
const FREE_LENGTH_POWER: f32 = 0.5;
/// What a text's sentences lose when it gives its first pick, its second, its fourth and so on, so that each is heard.
const HEARD: f32 = 6.0;
/// Keeps the gain of a sentence that adds nothing finite, so that its penalties still order it.
const LEAST_WEIGHT: f32 = 1e-6;

pub fn select(analysis: &Analysis, selection: &mut Selection) -> Vec<f64> {
    let coverage = Coverage::new(analysis, if selection.counts_length() { LENGTH_POWER } else { FREE_LENGTH_POWER });
    greedy::fill(coverage, Adjustments::new(analysis, Surface::of_all(analysis.document)), selection)
}

/// A sentence, how many come before it in its own text, and the number of that.
#[derive(Clone, Copy)]
struct Position {
    sentence: usize,
    in_text: usize,
    text: u32,
}

fn positions(document: &Document) -> impl Iterator<Item = Position> {
    document.sources.iter().zip(0..).flat_map(|(source, text)| {
        source.sentences.clone().enumerate().map(move |(in_text, sentence)| Position { sentence, in_text, text })
    })
}

/// What the texts that have a concept give it. Its mentions are added in order.
#[derive(Clone, Copy, Default)]
struct Votes {
    total: f32,
    /// One more than the latest sentence that has it.
    seen_until: u32,
    /// Whether several texts have it.
    is_shared: bool,
}

impl Votes {
    /// Returns whether this is the sentence's first mention.
    fn add(&mut self, Position { sentence, in_text, .. }: Position) -> bool {
        let is_new_since = |start: usize| self.seen_until as usize <= start;
        let (is_new_in_text, is_new_in_sentence) = (is_new_since(sentence - in_text), is_new_since(sentence));
        if is_new_in_text {
            self.is_shared = self.seen_until > 0;
            self.total += 1.0 + EARLY_SENTENCES / (EARLY_SENTENCES + in_text as f32);
        }
        self.seen_until = sentence as u32 + 1;
        is_new_in_sentence
    }

    /// Grows faster than the votes: what all the texts report matters more than many things that two do.
    fn weight(self) -> f32 {
        (self.total - 1.0).max(0.0).powi(2)
    }
}

fn term_votes(document: &Document) -> Vec<Votes> {
    let mut votes = vec![Votes::default(); document.terms.len()];
    for position in positions(document) {
        for entry in document.bags.get(position.sentence) {
            votes[entry.term as usize].add(position);
        }
    }
    votes
}

/// The distinct word pairs of each sentence. Their votes are appended to those of the terms, which numbers them.
///
/// A pair needs a content word, and is not worth a look-up if only one text has that word.
fn count_pairs(document: &Document, votes: &mut Vec<Votes>) -> Lists<u32> {
    let (mut numbers, mut pairs) = (HashMap::with_capacity(document.tokens.len().min(1 << 16)), Lists::default());
    for position in positions(document) {
        let (tokens, terms) = (document.tokens_of(position.sentence), document.terms_of(position.sentence));
        for (tokens, terms) in tokens.windows(2).zip(terms.windows(2)) {
            let is_private = |side: usize| tokens[side].is_content() && !votes[terms[side] as usize].is_shared;
            let has_content = tokens[0].is_content() || tokens[1].is_content();
            if !has_content || is_private(0) || is_private(1) {
                continue;
            }
            let pair = *numbers.entry((terms[0], terms[1])).or_insert_with(|| {
                votes.push(Votes::default());
                votes.len() as u32 - 1
            });
            if votes[pair as usize].add(position) {
                pairs.items.push(pair);
            }
        }
        pairs.close_list();
    }
    pairs
}

/// All that a sentence's gain needs, in one place: in a large collection, each further one is a wait for memory.
struct Candidate {
    /// Its place in [`Coverage::concepts`]. Those that the summary has drop out as they are met.
    concepts: Range<u32>,
    size: f32,
    penalty: f32,
    text: u32,
}

struct Coverage {
    /// Each sentence's terms and then its pairs.
    concepts: Vec<u32>,
    /// By concept; 0 once the summary has it.
    weights: Vec<f32>,
    /// By sentence.
    candidates: Vec<Candidate>,
    /// By text.
    picks: Vec<u32>,
}

impl Coverage {
    fn new(analysis: &Analysis, length_power: f32) -> Self {
        let document = analysis.document;
        let mut votes = term_votes(document);
        let pairs = count_pairs(document, &mut votes);
        let mut weights: Vec<f32> = votes.into_iter().map(Votes::weight).collect();
        weights.iter_mut().zip(specificities(analysis)).for_each(|(weight, specificity)| *weight *= specificity);

        let mut concepts = Vec::with_capacity(document.bags.items.len() + pairs.items.len());
        let candidates = positions(document).map(|Position { sentence, in_text, text }| {
            let (start, words) = (concepts.len() as u32, document.tokens_of(sentence).len());
            concepts.extend(document.bags.get(sentence).iter().map(|entry| entry.term));
            concepts.extend(pairs.get(sentence));
            Candidate {
                concepts: start..concepts.len() as u32,
                size: (words.max(1) as f32).powf(length_power),
                penalty: LATENESS * (in_text as f32).ln_1p() + MISSING_WORD * FULL_WORDS.saturating_sub(words) as f32,
                text,
            }
        });
        Self { candidates: candidates.collect(), concepts, weights, picks: vec![0; document.sources.len()] }
    }
}

impl Objective for Coverage {
    fn gain(&mut self, sentence: usize) -> f32 {
        let Candidate { concepts: range, size, penalty, text } = &mut self.candidates[sentence];
        let (concepts, mut new, mut kept) = (&mut self.concepts[range.start as usize..range.end as usize], 0.0, 0);
        for at in 0..concepts.len() {
            let weight = self.weights[concepts[at] as usize];
            concepts[kept] = concepts[at];
            (new, kept) = (new + weight, kept + usize::from(weight > 0.0));
        }
        range.end = range.start + kept as u32;
        let doublings = u32::BITS - self.picks[*text as usize].leading_zeros();
        SHARPNESS * ((new + LEAST_WEIGHT) / *size).ln() - *penalty - HEARD * doublings as f32
    }

    fn size(&self, sentence: usize) -> f32 {
        self.candidates[sentence].size
    }

    fn take(&mut self, sentence: usize) {
        let Candidate { concepts, text, .. } = &self.candidates[sentence];
        self.picks[*text as usize] += 1;
        concepts.clone().for_each(|at| self.weights[self.concepts[at as usize] as usize] = 0.0);
    }
}
