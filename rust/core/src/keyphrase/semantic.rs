//! The semantic strings of one document: growth, entropy and weight put together.

use std::cmp::Reverse;
use std::ops::Range;

use super::result::Keyphrase;
use super::sieve::Sieve;
use super::stream::Stream;
use crate::analysis::Analysis;
use crate::corpus::extend_key;
use crate::document::Document;
use crate::lang::WordClass;
use crate::mining::BARRIER;
use crate::mining::{Neighbours, Pattern, Patterns, adjacency_entropy, grow, phrase_weight, spread};
use crate::numeric::{Logarithms, Ranking, at_least};

#[derive(Clone, Copy, Debug)]
pub struct Weighed {
    pub pattern: Pattern,
    pub weight: f64,
}

pub struct SemanticStrings {
    pub stream: Stream,
    pub patterns: Patterns,
    /// The accepted strings with enough entropy, by first occurrence and then longest first.
    pub strings: Vec<Weighed>,
    /// The count that term frequencies are relative to.
    largest_count: f64,
}

/// The `top` heaviest strings that pass the sieve, as keyphrases.
pub fn keyphrases(analysis: &Analysis, sieve: &Sieve, top: usize) -> Vec<Keyphrase> {
    let strings = SemanticStrings::new(analysis);
    (strings.ranked(analysis).map(|string| (strings.places(&string.pattern), string.weight)))
        .filter(|(places, _)| sieve.passes_all() || sieve.passes(places))
        .map(|(places, weight)| Keyphrase::at(analysis.document, &places, weight))
        .take(top)
        .collect()
}

impl SemanticStrings {
    pub fn new(analysis: &Analysis) -> Self {
        let Analysis { document, settings, .. } = analysis;
        let stream = Stream::of(document);
        let is_adjective = |term| document.first_token(term).info.class == WordClass::Adjective;
        let mut patterns = grow(&stream.terms, document.terms.len(), is_adjective, settings.growth);
        let largest_count = patterns.accepted.iter().map(|pattern| pattern.count).max().unwrap_or(1).into();

        let mut neighbours = Neighbours::new(document.terms.len());
        let mut seen = vec![0; document.sentences.len()];
        let mut strings = Vec::with_capacity(patterns.accepted.len());
        for (&pattern, stamp) in patterns.accepted.iter().zip(1..) {
            let positions = patterns.positions(&pattern);
            let entropy = adjacency_entropy(&mut neighbours, &stream.terms, positions, pattern.words);
            if !at_least(entropy, settings.min_entropy) {
                continue;
            }
            let idf = if pattern.words == 1 {
                analysis.idf()[stream.terms[pattern.first as usize] as usize]
            } else if let Some(idf) =
                analysis.corpus_idf(&stream.terms[pattern.first as usize..][..pattern.words as usize])
            {
                idf
            } else {
                let holding = spread(positions.iter().map(|&at| stream.sentences[at as usize]), &mut seen, stamp);
                Logarithms::new().idf(seen.len() as u32, holding)
            };
            let weight = phrase_weight(entropy, f64::from(pattern.count) / largest_count, idf, pattern.words);
            strings.push(Weighed { pattern, weight });
        }
        for (positions, words, known) in known_phrases(analysis, &stream.terms) {
            let pattern = patterns.add(&positions, words);
            // The collection vouches for the phrase, but it cannot outweigh one that this text repeats.
            let entropy = f64::from(known).min(Logarithms::new().of(pattern.count + 1));
            let idf = analysis.corpus_idf(&stream.terms[pattern.first as usize..][..words as usize]).unwrap_or(0.0);
            let weight = phrase_weight(entropy, f64::from(pattern.count) / largest_count, idf, words);
            strings.push(Weighed { pattern, weight });
        }
        strings.sort_unstable_by_key(|string| (string.pattern.first, Reverse(string.pattern.words)));
        Self { stream, patterns, strings, largest_count }
    }

    pub fn keyphrase(&self, document: &Document, string: &Weighed) -> Keyphrase {
        Keyphrase::at(document, &self.places(&string.pattern), string.weight)
    }

    /// The tokens of each occurrence, in order.
    fn places(&self, pattern: &Pattern) -> Vec<Range<usize>> {
        let starts = self.patterns.positions(pattern).iter().map(|&at| self.stream.tokens[at as usize] as usize);
        let mut places: Vec<_> = starts.map(|start| start..start + pattern.words as usize).collect();
        places.sort_unstable_by_key(|place| place.start);
        places
    }

    pub fn terms(&self, pattern: &Pattern) -> &[u32] {
        &self.stream.terms[pattern.first as usize..][..pattern.words as usize]
    }

    /// The sentence of each occurrence, in no particular order.
    pub fn sentences(&self, pattern: &Pattern) -> impl Iterator<Item = u32> + Clone {
        self.patterns.positions(pattern).iter().map(|&at| self.stream.sentences[at as usize])
    }

    /// The content words that are in no string, weighed with entropy 0, by first occurrence.
    pub fn other_words(&self, analysis: &Analysis) -> Vec<Weighed> {
        let mut used = vec![false; analysis.idf().len()];
        self.strings.iter().flat_map(|string| self.terms(&string.pattern)).for_each(|&term| used[term as usize] = true);
        let mut words: Vec<Weighed> = (0..used.len())
            .filter(|&term| !used[term])
            .filter_map(|term| {
                let pattern = self.patterns.word(term)?;
                let weight = phrase_weight(0.0, f64::from(pattern.count) / self.largest_count, analysis.idf()[term], 1);
                Some(Weighed { pattern, weight })
            })
            .collect();
        words.sort_unstable_by_key(|word| word.pattern.first);
        words
    }

    /// The strings, heaviest first, and then the other words, which are weighed only if they are reached.
    fn ranked(&self, analysis: &Analysis) -> impl Iterator<Item = Weighed> {
        heaviest(&self.strings).chain(std::iter::once_with(|| heaviest(self.other_words(analysis))).flatten())
    }

    /// The strings that weigh sentences: the heaviest of those that reach the mean weight.
    pub fn keywords(&self, analysis: &Analysis) -> Vec<Weighed> {
        let most = analysis.settings.max_keywords;
        if self.strings.is_empty() {
            return self.ranked(analysis).take(most).collect();
        }
        let mean = self.strings.iter().map(|string| string.weight).sum::<f64>() / self.strings.len() as f64;
        let above: Vec<Weighed> = self.strings.iter().copied().filter(|string| at_least(string.weight, mean)).collect();
        heaviest(&above).take(most).collect()
    }
}

/// One place where a phrase of the corpus stands.
struct Match {
    key: u64,
    start: u32,
    words: u32,
    entropy: f32,
    is_outermost: bool,
}

/// The positions, length and entropy of the corpus's phrases that are too rare in `stream` to be grown from it.
///
/// One that only stands inside a longer phrase of the corpus is left out.
fn known_phrases(analysis: &Analysis, stream: &[u32]) -> Vec<(Vec<u32>, u32, f32)> {
    let Some(corpus) = analysis.corpus else { return Vec::new() };
    let (keys, growth) = (analysis.document.vocabulary.keys(), analysis.settings.growth);
    let (mut found, mut covered) = (Vec::new(), 0);
    for start in 0..stream.len() as u32 {
        let (mut key, before) = (0, found.len());
        let run = stream[start as usize..].iter().take(growth.max_words).take_while(|&&term| term != BARRIER);
        for (&term, words) in run.zip(1..) {
            key = extend_key(key, keys[term as usize]);
            if words > 1
                && let Some(entropy) = corpus.get(key).and_then(|known| known.entropy)
            {
                found.push(Match { key, start, words, entropy, is_outermost: false });
            }
        }
        if let Some(longest) = found[before..].last_mut() {
            longest.is_outermost = start + longest.words > covered;
            covered = covered.max(start + longest.words);
        }
    }
    found.sort_unstable_by_key(|it| (it.key, it.start));
    (found.chunk_by(|a, b| a.key == b.key))
        .filter(|matches| matches.len() < growth.min_count as usize && matches.iter().any(|it| it.is_outermost))
        .map(|matches| (matches.iter().map(|it| it.start).collect(), matches[0].words, matches[0].entropy))
        .collect()
}

fn heaviest(strings: impl AsRef<[Weighed]>) -> impl Iterator<Item = Weighed> {
    Ranking::new(strings.as_ref().iter().map(|string| string.weight)).map(move |at| strings.as_ref()[at])
}
