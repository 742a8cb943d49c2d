//! A collection's main terms and phrases.

use super::Rules;
use super::counts::{Counts, Entry};
use super::statistics::accepted;
use super::words::analysis;
use crate::lang::{Inflection, Language, WordClass};
use crate::mining::phrase_weight;
use crate::numeric::{Logarithms, at_least};

/// An entry of a collection's terminology list.
pub struct Terminology {
    /// In a spelling that several documents use.
    pub text: String,
    /// Its weight as a semantic string.
    pub score: f64,
    /// In any inflection.
    pub occurrences: u64,
    /// The documents that have it.
    pub documents: u32,
}

/// Ties go by key, so the order of the documents does not matter.
pub fn heaviest(counts: &Counts, rules: Rules, top: usize, min_words: u32) -> Vec<Terminology> {
    let strings = counts.entries().zip(accepted(counts, rules.growth)).filter_map(|(entry, is)| is.then_some(entry));
    let strings: Vec<&Entry> = strings.collect();
    let largest = strings.iter().map(|entry| entry.occurrences).fold(1, u64::max);
    let logarithms = Logarithms::new();
    let weigh = |entry: &Entry| {
        let (tf, idf) = (entry.occurrences as f64 / largest as f64, logarithms.idf(counts.documents, entry.documents));
        phrase_weight(entry.entropy.into(), tf, idf, entry.length)
    };
    let mut weighed: Vec<(f64, &Entry)> = (strings.into_iter())
        .filter(|entry| entry.length >= min_words && at_least(entry.entropy.into(), rules.min_entropy))
        .map(|entry| (weigh(entry), entry))
        .collect();
    weighed.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.key().cmp(&b.1.key())));
    weighed.into_iter().filter_map(|(score, entry)| listed(entry, score)).take(top).collect()
}

fn listed(entry: &Entry, score: f64) -> Option<Terminology> {
    let (language, words) = entry.name.as_ref()?.split_once(' ')?;
    let info = |word| analysis(language, word).1;
    let elided = info(words.split(' ').next()?).size.elided();
    let written: String = words.chars().skip(elided.into()).collect();
    (info(words.rsplit(' ').next()?).class == WordClass::Noun).then(|| Terminology {
        text: match Inflection::of(words.split(' ').map(info)).zip(Language::from_code(language)) {
            Some((inflection, language)) => inflection.remove(written, language),
            None => written,
        },
        score,
        occurrences: entry.occurrences,
        documents: entry.documents,
    })
}
