//! The learned keyphrase ranker.
//!
//! A linear first pass orders all the candidates, and boosted trees rescore them a shortlist at a time.

mod candidates;
mod features;
mod words;

use std::ops::Range;

use candidates::{Candidate, Candidates};
pub use features::{FEATURES, NAMES};
use features::{Features, QUICK};
use words::Word;

use super::forest::Forest;
use crate::analysis::Analysis;
use crate::document::Document;
use crate::keyphrases::Keyphrase;
use crate::lang::{Language, Traits};
use crate::text::{Shape, Token};

/// Which of a language's tables the features use. Each profile has its own model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    English,
    Uyghur,
    /// Only what every language has.
    General,
}

impl Profile {
    pub fn of(document: &Document) -> Self {
        match document.language() {
            Some(Language::ENGLISH) => Self::English,
            Some(Language::UYGHUR) => Self::Uyghur,
            _ => Self::General,
        }
    }

    /// The most words of a phrase that occurs once.
    fn longest_once(self) -> usize {
        if self == Self::Uyghur { 3 } else { 4 }
    }

    pub fn model(self) -> Model<'static> {
        const ENGLISH: Model = Model::new(include_bytes!("english.bin")).unwrap();
        const UYGHUR: Model = Model::new(include_bytes!("uyghur.bin")).unwrap();
        const GENERAL: Model = Model::new(include_bytes!("general.bin")).unwrap();
        match self {
            Self::English => ENGLISH,
            Self::Uyghur => UYGHUR,
            Self::General => GENERAL,
        }
    }
}

/// A table that `training/keyphrases.py` writes.
#[derive(Clone, Copy)]
pub struct Model<'a> {
    /// As `f32`: the size of the shortlist, the first pass's weights, and how each changes with the text's length.
    numbers: &'a [[u8; 4]],
    forest: Forest<'a, FEATURES>,
}

impl<'a> Model<'a> {
    pub const fn new(table: &'a [u8]) -> Option<Self> {
        let Some((numbers, trees)) = table.split_at_checked(4 * (1 + 2 * QUICK)) else { return None };
        let Some(forest) = Forest::new(trees) else { return None };
        Some(Self { numbers: numbers.as_chunks().0, forest })
    }

    fn number(&self, at: usize) -> f32 {
        f32::from_le_bytes(self.numbers[at])
    }
}

/// The first pass's weights are fitted for logarithms of the length in this range.
const LENGTHS: Range<f32> = 5.0..12.0;

fn candidates(analysis: &Analysis, profile: Profile) -> Candidates {
    let (document, longest) = (analysis.document, analysis.settings.growth.max_words);
    Candidates::new(words::words(document, profile), document.terms.len(), profile.longest_once(), longest)
}

/// A score and a candidate's number in one integer, which is lower for the better and then for the earlier.
fn rank_key(score: f32, number: usize) -> u64 {
    let bits = score.to_bits();
    u64::from(bits ^ (!(bits as i32 >> 31) as u32 >> 1)) << 32 | number as u64
}

fn from_key(key: u64) -> (f32, usize) {
    let bits = (key >> 32) as u32;
    (f32::from_bits(bits ^ (!(bits as i32 >> 31) as u32 >> 1)), key as u32 as usize)
}

/// The `top` best keyphrases, best first. Those for a smaller `top` are the first of them.
pub fn rank(analysis: &Analysis, profile: Profile, model: Model, top: usize) -> Vec<Keyphrase> {
    let candidates = candidates(analysis, profile);
    let features = Features::new(analysis.document, &candidates, profile);
    let length = features.length.clamp(LENGTHS.start, LENGTHS.end);
    let weights: [f32; QUICK] = std::array::from_fn(|at| model.number(1 + at) + length * model.number(1 + QUICK + at));

    let (mut keys, mut filled) = (vec![0; candidates.all.len()], 0);
    for (number, candidate) in candidates.all.iter().enumerate() {
        let quick = features.quick(candidate);
        let parts: [f32; 4] =
            std::array::from_fn(|lane| (0..4).map(|at| quick[4 * at + lane] * weights[4 * at + lane]).sum());
        keys[filled] = rank_key((parts[0] + parts[1]) + (parts[2] + parts[3]), number);
        filled += usize::from(candidates.is_phrase(candidate));
    }

    let mut list = List { candidates: &candidates, listed: vec![false; candidates.all.len()], chosen: Vec::new() };
    let (mut rest, mut size, mut ceiling) = (&mut keys[..filled], (model.number(0) as usize).max(1), f32::INFINITY);
    while list.chosen.len() < top && !rest.is_empty() {
        if size < rest.len() {
            rest.select_nth_unstable(size);
        }
        let shortlist;
        (shortlist, rest) = rest.split_at_mut(size.min(rest.len()));
        let rows =
            shortlist.iter().map(|&key| from_key(key)).map(|(score, at)| features.row(&candidates.all[at], score));
        let scores = model.forest.score_rows(rows);
        shortlist.iter_mut().zip(scores).for_each(|(key, score)| *key = rank_key(score, from_key(*key).1));
        shortlist.sort_unstable();
        for (score, number) in shortlist.iter().map(|&key| from_key(key)) {
            if list.chosen.len() == top {
                break;
            }
            ceiling = ceiling.min(score);
            list.offer(number, ceiling);
        }
        size = size.saturating_mul(2);
    }
    let keyphrase = |&(number, score): &(usize, f32)| {
        keyphrase(&features, &candidates.all[number], (1.0 + f64::from(-score).exp()).recip())
    };
    list.chosen.iter().map(keyphrase).collect()
}

struct List<'a> {
    candidates: &'a Candidates,
    listed: Vec<bool>,
    chosen: Vec<(usize, f32)>,
}

impl List<'_> {
    fn fragments(&self, number: usize, visit: &mut impl FnMut(usize)) {
        let all = &self.candidates.all;
        visit(number);
        if all[number].words > 1 {
            for part in all[number].parts.map(|part| part as usize) {
                if all[part].count == all[number].count {
                    self.fragments(part, visit);
                }
            }
        }
    }

    fn offer(&mut self, number: usize, score: f32) {
        let mut found = Vec::new();
        self.fragments(number, &mut |part| found.push(part));
        if !found.iter().any(|&part| self.listed[part]) {
            found.iter().for_each(|&part| self.listed[part] = true);
            self.chosen.push((number, score));
        }
    }
}

fn keyphrase(features: &Features, candidate: &Candidate, score: f64) -> Keyphrase {
    let profile = features.profile;
    let tokens = |words: &[Word]| words[0].token as usize..words[words.len() - 1].token as usize + 1;
    let mut places = Vec::with_capacity(candidate.count as usize);
    places.extend(features.candidates.occurrences(candidate).map(tokens));
    places.reverse();
    let awkwardness = |tokens: &[Token]| {
        let head = &tokens[tokens.len() - 1];
        let (verb, modifier) = profile.levels(head);
        let inflection: u32 = tokens.iter().map(|token| u32::from(token.info.inflection)).sum();
        let capitals =
            tokens.iter().map(|token| (token.shape & profile.capitals() & !Shape::empty()).bits().count_ones());
        let is_compound = tokens.len() > 1 && head.has(Traits::POSSESSIVE) && head.info.inflection == 1;
        (
            head.has(Traits::CASE),
            verb.max(modifier).max(1),
            inflection + 2 * u32::from(!is_compound),
            capitals.sum::<u32>(),
        )
    };
    Keyphrase::at(features.document, &places, score, awkwardness)
}

/// Every candidate with its features, for training. The first pass's score is left at 0.
pub fn examples(analysis: &Analysis, profile: Profile) -> Vec<(Keyphrase, [f32; FEATURES])> {
    let candidates = candidates(analysis, profile);
    let features = Features::new(analysis.document, &candidates, profile);
    (candidates.all.iter().filter(|candidate| candidates.is_phrase(candidate)))
        .map(|candidate| (keyphrase(&features, candidate, 0.0), features.row(candidate, 0.0)))
        .collect()
}
