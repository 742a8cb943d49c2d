//! What the models see of a candidate: a few numbers for the first pass, and more for the trees.

use super::candidates::{Candidate, Candidates};
use super::words::{Marks, Profile, title};
use crate::document::Document;
use crate::lang::Traits;
use crate::text::{Shape, Token};

pub const QUICK: usize = 16;
pub const FEATURES: usize = NAMES.len();
/// The first [`QUICK`] are the first pass's, and the last is its score.
pub const NAMES: [&str; 47] = [
    "single",
    "long",
    "count",
    "phrase_count",
    "position",
    "whole",
    "closing",
    "free",
    "frequency",
    "rarity",
    "title",
    "name",
    "verb",
    "head_modifier",
    "seams",
    "opening",
    "length",
    "has_title",
    "words",
    "relative_count",
    "relative_position",
    "spread",
    "loose",
    "head_verb",
    "lead_verb",
    "lead_modifier",
    "head_rarity",
    "top_rarity",
    "head_frequency",
    "top_frequency",
    "term_position",
    "keyness",
    "top_share",
    "after_mark",
    "before_mark",
    "after_word",
    "before_word",
    "previous_verb",
    "previous_modifier",
    "next_verb",
    "next_modifier",
    "acronym",
    "case",
    "possessive",
    "after_number",
    "bare",
    "quick_score",
];
/// The occurrences whose surroundings are looked at.
const SAMPLED: usize = 8;

/// `log2(value)` to within 0.09, from the bits of the float. It is the same on every processor.
#[inline(always)]
pub fn log(value: u32) -> f32 {
    (value as f32).to_bits() as i32 as f32 / (1 << 23) as f32 - 127.0
}

pub struct Features<'a> {
    pub document: &'a Document,
    pub candidates: &'a Candidates,
    pub profile: Profile,
    /// The logarithm of the number of words.
    pub length: f32,
    has_title: f32,
    top_count: f32,
}

impl<'a> Features<'a> {
    pub fn new(document: &'a Document, candidates: &'a Candidates, profile: Profile) -> Self {
        let (length, has_title) = (log(candidates.words.len() as u32), f32::from(!title(document).is_empty()));
        Self {
            document,
            candidates,
            profile,
            length,
            has_title,
            top_count: log(document.terms.iter().map(|term| term.count).max().unwrap_or(0)),
        }
    }

    #[inline(always)]
    pub fn quick(&self, candidate: &Candidate) -> [f32; QUICK] {
        let &Candidate { sums, count, words, .. } = candidate;
        let (per_word, per_occurrence) = (f32::from(words).recip(), (count as f32).recip());
        let head = self.candidates.head(candidate);
        [
            f32::from(words == 1),
            f32::from(words.saturating_sub(2)),
            log(count),
            log(count) * f32::from(words > 1),
            log(candidate.first.saturating_add(4)),
            candidate.whole as f32 * per_occurrence,
            candidate.closing as f32 * per_occurrence,
            log(1 + count - candidate.extended),
            f32::from(sums.frequency()) * per_word,
            f32::from(sums.rarity()) * per_word,
            f32::from(sums.in_title()) * per_word,
            f32::from(sums.names()) * per_word,
            f32::from(sums.verb()) * per_word,
            f32::from(head.modifier.max(head.sums.verb())),
            f32::from(candidate.seams),
            candidate.opening as f32 * per_occurrence,
        ]
    }

    #[inline(always)]
    pub fn quick_score(&self, candidate: &Candidate, weights: &[f32; QUICK]) -> f32 {
        let quick = self.quick(candidate);
        let lane = |lane: usize| (lane..QUICK).step_by(4).map(|at| quick[at] * weights[at]).sum::<f32>();
        (lane(0) + lane(2)) + (lane(1) + lane(3))
    }

    pub fn row(&self, candidate: &Candidate, quick_score: f32) -> [f32; FEATURES] {
        let (tokens, profile) = (&self.document.tokens, self.profile);
        let words = &self.candidates.words[candidate.last as usize..][..usize::from(candidate.words)];
        let (lead, head) = (words[0], words[words.len() - 1]);
        let mut around = [0u8; 13];
        let mut seen = 0u8;
        let edge = Token { shape: Shape::AFTER_BARRIER, ..Token::default() };
        for words in self.candidates.occurrences(candidate).take(SAMPLED) {
            let (start, end) = (words[0].token as usize, words[words.len() - 1].token as usize);
            let (first, last) = (&tokens[start], &tokens[end]);
            let (previous, next) =
                (tokens.get(start.wrapping_sub(1)).unwrap_or(&edge), tokens.get(end + 1).unwrap_or(&edge));
            let (after_mark, before_mark) = (first.is(Shape::AFTER_BARRIER), next.is(Shape::AFTER_BARRIER));
            let (before, after) =
                (profile.levels(if first.info.elided > 0 { first } else { previous }), profile.levels(next));
            let (has_previous, has_next) = (u8::from(!after_mark | (first.info.elided > 0)), u8::from(!before_mark));
            let values = [
                u8::from(after_mark),
                u8::from(before_mark),
                has_previous * u8::from(previous.is_content() & (first.info.elided == 0)),
                has_next * u8::from(next.is_content() & (next.info.elided == 0)),
                has_previous * before.0,
                has_previous * before.1,
                has_next * after.0,
                has_next * after.1,
                u8::from(first.is(profile.capitals() & Shape::INNER_CAPITAL)),
                u8::from(last.has(Traits::CASE)),
                u8::from(last.has(Traits::POSSESSIVE)),
                has_previous * u8::from(previous.is(Shape::NUMBER)),
                u8::from(last.info.inflection == 0),
            ];
            around.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
            seen += 1;
        }
        let per_word = (self.candidates.words.len() as f32).recip();
        let own = [
            self.length,
            self.has_title,
            f32::from(candidate.words),
            log(candidate.count) - 0.5 * self.length,
            candidate.first as f32 * per_word,
            (candidate.last - candidate.first) as f32 * per_word,
            f32::from(candidate.loose) + f32::from(head.has(Marks::NUMBER)),
            f32::from(head.sums.verb()),
            f32::from(lead.sums.verb()),
            f32::from(lead.modifier),
            f32::from(head.sums.rarity()),
            f32::from(words.iter().map(|word| word.sums.rarity()).max().unwrap_or(0)),
            f32::from(head.sums.frequency()),
            f32::from(words.iter().map(|word| word.sums.frequency()).max().unwrap_or(0)),
            log(words.iter().map(|word| self.candidates.all[word.term as usize].first).min().unwrap_or(0) + 4),
            log(candidate.count) - self.length + f32::from(candidate.sums.rarity()) / f32::from(candidate.words) / 8.0,
            log(candidate.count) - self.top_count,
        ];
        let mut row = [quick_score; FEATURES];
        row[..QUICK].copy_from_slice(&self.quick(candidate));
        row[QUICK..][..own.len()].copy_from_slice(&own);
        row[QUICK + own.len()..][..around.len()].copy_from_slice(&around.map(|sum| f32::from(sum) / f32::from(seen)));
        row
    }
}
