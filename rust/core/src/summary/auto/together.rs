//! One summary of several texts: cover the words and word pairs that most of them report, and report early.
//!
//! This is the concept coverage of Gillick and Favre, chosen greedily at a scaled cost as Lin and Bilmes do.

use foldhash::{HashMap, HashMapExt};

use super::context::Context;
use super::greedy::{self, Objective};
use crate::analysis::Analysis;
use crate::document::Document;
use crate::numeric::Lists;
use crate::summary::auto::{SHARPNESS, Surface, specificities};
use crate::summary::selection::{Budget, Selection};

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

pub fn select(analysis: &Analysis, selection: &mut Selection) -> Vec<f64> {
    let document = analysis.document;
    let is_sized = matches!(selection.budget(), Budget::Words(_) | Budget::Chars(_));
    let coverage = Coverage::new(analysis, if is_sized { LENGTH_POWER } else { FREE_LENGTH_POWER });
    greedy::fill(coverage, Context::new(analysis, Surface::of_all(document)), selection)
}

/// The texts that have a concept.
#[derive(Clone, Copy, Default)]
struct Votes {
    total: f32,
    /// One more than the latest sentence that has it.
    latest: u32,
    is_shared: bool,
}

impl Votes {
    /// Counts a sentence of the text that starts at sentence `first`. Returns whether it was not counted before.
    fn add(&mut self, sentence: usize, first: usize) -> bool {
        if self.latest as usize <= first {
            self.is_shared = self.latest > 0;
            self.total += 1.0 + EARLY_SENTENCES / (EARLY_SENTENCES + (sentence - first) as f32);
        }
        std::mem::replace(&mut self.latest, sentence as u32 + 1) as usize <= sentence
    }

    /// Grows faster than the votes: what all the texts report matters more than many things that two do.
    fn weight(self) -> f32 {
        (self.total - 1.0).max(0.0).powi(2)
    }
}

struct Coverage<'a> {
    document: &'a Document,
    /// The distinct word pairs of each sentence, numbered on from the terms.
    pairs: Lists<u32>,
    /// By concept; 0 once the summary has it.
    weights: Vec<f32>,
    /// By sentence.
    sizes: Vec<f32>,
    penalties: Vec<f32>,
}

impl<'a> Coverage<'a> {
    fn new(analysis: &Analysis<'a>, length_power: f32) -> Self {
        let document = analysis.document;
        let sentences = || {
            let sources = document.sources.iter().map(|source| source.sentences.clone());
            sources.flat_map(|own| own.clone().map(move |sentence| (sentence, own.start)))
        };
        let mut votes = vec![Votes::default(); document.terms.len()];
        for (sentence, first) in sentences() {
            for entry in document.bags.get(sentence) {
                votes[entry.term as usize].add(sentence, first);
            }
        }

        // A pair needs a content word, and is not worth a look-up if only one text has that word.
        let (mut numbers, mut pairs) = (HashMap::with_capacity(document.tokens.len().min(1 << 16)), Lists::default());
        for (sentence, first) in sentences() {
            for (tokens, terms) in document.tokens_of(sentence).windows(2).zip(document.terms_of(sentence).windows(2)) {
                let is_private = |side: usize| tokens[side].is_content() & !votes[terms[side] as usize].is_shared;
                if (tokens[0].is_content() | tokens[1].is_content()) & !is_private(0) & !is_private(1) {
                    let pair = *numbers.entry(u64::from(terms[0]) << 32 | u64::from(terms[1])).or_insert_with(|| {
                        votes.push(Votes::default());
                        votes.len() as u32 - 1
                    });
                    if votes[pair as usize].add(sentence, first) {
                        pairs.items.push(pair);
                    }
                }
            }
            pairs.close_list();
        }
        let mut weights: Vec<f32> = votes.into_iter().map(Votes::weight).collect();
        weights.iter_mut().zip(specificities(analysis)).for_each(|(weight, specificity)| *weight *= specificity);

        let words = |sentence: usize| document.sentences[sentence].tokens.len();
        let sizes = sentences().map(|(sentence, _)| (words(sentence).max(1) as f32).powf(length_power)).collect();
        let penalties = sentences().map(|(sentence, first)| {
            LATENESS * ((sentence - first) as f32).ln_1p()
                + MISSING_WORD * FULL_WORDS.saturating_sub(words(sentence)) as f32
        });
        Self { document, pairs, weights, sizes, penalties: penalties.collect() }
    }
}

fn concepts<'a>(document: &'a Document, pairs: &'a Lists<u32>, sentence: usize) -> impl Iterator<Item = usize> + 'a {
    let terms = document.bags.get(sentence).iter().map(|entry| entry.term);
    terms.chain(pairs.get(sentence).iter().copied()).map(|concept| concept as usize)
}

impl Objective for Coverage<'_> {
    fn gain(&self, sentence: usize) -> f32 {
        let new: f32 = concepts(self.document, &self.pairs, sentence).map(|concept| self.weights[concept]).sum();
        SHARPNESS * ((new + 1e-6) / self.sizes[sentence]).ln() - self.penalties[sentence]
    }

    fn size(&self, sentence: usize) -> f32 {
        self.sizes[sentence]
    }

    fn take(&mut self, sentence: usize) {
        concepts(self.document, &self.pairs, sentence).for_each(|concept| self.weights[concept] = 0.0);
    }
}
