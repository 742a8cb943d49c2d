//! What the models see of a candidate: a few numbers for the first pass, and more for the trees.
//!
//! `docs/keyphrases.md` defines each of them.

use wide::f32x4;

use super::candidate::{Candidate, CandidateId};
use super::candidates::Candidates;
use super::chunker::Joint;
use super::profile::{Profile, specialized};
use super::title::title;
use super::words::PhraseWord;
use crate::document::Document;
use crate::lang::Traits;
use crate::text::{Shape, Token};

/// Declares a struct of features, whose fields' names are those that models know them by.
macro_rules! named_features {
    ($(#[$doc:meta])* $group:ident<$value:ty>: $($name:ident)*) => {
        $(#[$doc])*
        struct $group {
            $($name: $value),*
        }

        impl $group {
            const COUNT: usize = Self::NAMES.len();
            const NAMES: &[&str] = &[$(stringify!($name)),*];

            #[inline(always)]
            fn values(self) -> [$value; Self::COUNT] {
                [$(self.$name),*]
            }
        }
    };
}

named_features! {
    /// The candidate as a whole, and its text.
    Overall<f32>: length has_title words relative_count relative_position spread loose head_verb lead_verb
    lead_modifier head_rarity top_rarity head_frequency top_frequency term_position keyness top_share
}

named_features! {
    /// What stands around one occurrence, and how it is inflected.
    Setting<u8>: after_mark before_mark after_word before_word previous_verb previous_modifier next_verb next_modifier
    acronym case possessive after_number bare
}

/// The first pass's features, in the groups that [`quick_features`] computes together.
const QUICK_NAMES: [[&str; 4]; 4] = [
    ["count", "phrase_count", "position", "free"],
    ["opening", "closing", "whole", "verb"],
    ["frequency", "rarity", "title", "name"],
    ["single", "long", "head_modifier", "seams"],
];
pub const QUICK: usize = QUICK_NAMES.as_flattened().len();
pub const FEATURES: usize = QUICK + Overall::COUNT + Setting::COUNT + 1;

/// In the order of a row.
pub fn names() -> Vec<&'static str> {
    [QUICK_NAMES.as_flattened(), Overall::NAMES, Setting::NAMES, &["quick_score"]].concat()
}

/// The occurrences whose setting is looked at.
const SAMPLED: u32 = 8;
/// Added to a position, so that the first few words count nearly alike.
const HEAD_START: u32 = 4;
/// The bits of a float, read as an integer, rise by this much when it doubles.
const BITS_PER_DOUBLING: f32 = (1 << 23) as f32;
const EXPONENT_OF_ONE: f32 = 127.0;

/// `log2(value)`, exact at the powers of two and straight between them. It is the same on every processor.
#[inline(always)]
pub fn rough_log(value: u32) -> f32 {
    (value as f32).to_bits() as i32 as f32 / BITS_PER_DOUBLING - EXPONENT_OF_ONE
}

#[inline(always)]
fn rough_logs(values: f32x4) -> f32x4 {
    f32x4::from_i32x4(bytemuck::cast(values)) * BITS_PER_DOUBLING.recip() - EXPONENT_OF_ONE
}

/// Four at a time, since every candidate needs them.
#[inline(always)]
fn quick_features(candidate: &Candidate) -> [f32x4; 4] {
    let &Candidate { weights, tally, words, .. } = candidate;
    let floats = |values: [u32; 4]| f32x4::from_i32x4(bytemuck::cast(values));
    let (count, position) = (tally.all, candidate.first.0.wrapping_add(HEAD_START));
    let phrase_count = if words > 1 { count } else { 1 };
    let (single, long) = (u8::from(words == 1), words.saturating_sub(2));
    [
        rough_logs(floats([count, phrase_count, position, 1 + candidate.free()])),
        floats([tally.opening, tally.closing, tally.whole, weights.verb.into()])
            / floats([count, count, count, words.into()]),
        floats([weights.frequency.into(), weights.rarity.into(), weights.in_title.into(), weights.names.into()])
            / f32::from(words),
        floats([single, long, candidate.head_level, candidate.seams].map(u32::from)),
    ]
}

#[inline(always)]
pub fn quick_score(candidate: &Candidate, weights: &[f32; QUICK]) -> f32 {
    let ([a, b, c, d], weights) = (quick_features(candidate), bytemuck::cast::<_, [f32x4; 4]>(*weights));
    // In a fixed order, so that every processor rounds alike.
    let lanes = ((a * weights[0] + b * weights[1]) + (c * weights[2] + d * weights[3])).to_array();
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}

/// Gives the features of any candidate of one document.
pub struct PhraseFeatures<'a> {
    document: &'a Document,
    candidates: &'a Candidates,
    profile: Profile,
    length: f32,
    has_title: bool,
    /// The logarithm of the commonest term's count.
    top_count: f32,
}

impl<'a> PhraseFeatures<'a> {
    pub fn new(document: &'a Document, candidates: &'a Candidates, profile: Profile) -> Self {
        let (length, has_title) = (rough_log(candidates.words.count() + 1), !title(document).is_empty());
        let top_count = rough_log(document.terms.iter().map(|term| term.count).max().unwrap_or(0));
        Self { document, candidates, profile, length, has_title, top_count }
    }

    /// The logarithm of the number of words.
    pub fn length(&self) -> f32 {
        self.length
    }

    pub fn row(&self, candidate: &Candidate, quick_score: f32) -> [f32; FEATURES] {
        let (profile, mut row) = (self.profile, [quick_score; FEATURES]);
        let setting = specialized!(profile => self.mean_setting(candidate, profile));
        row[..QUICK].copy_from_slice(bytemuck::cast_slice(&quick_features(candidate)));
        row[QUICK..][..Overall::COUNT].copy_from_slice(&self.overall(candidate).values());
        row[QUICK + Overall::COUNT..][..Setting::COUNT].copy_from_slice(&setting);
        row
    }

    #[inline(always)]
    fn overall(&self, candidate: &Candidate) -> Overall {
        let words = self.candidates.words.run(candidate.last, candidate.words);
        let (lead, head) = (&words[0], &words[words.len() - 1]);
        let highest = |value: fn(&PhraseWord) -> u16| f32::from(words.iter().map(value).fold(0, u16::max));
        let first_uses = words.iter().map(|word| self.candidates[CandidateId::of_word(word)].first.0);
        let (count, per_word) = (rough_log(candidate.count()), ((self.candidates.words.count() + 1) as f32).recip());
        Overall {
            length: self.length,
            has_title: self.has_title.into(),
            words: candidate.words.into(),
            relative_count: count - 0.5 * self.length,
            relative_position: candidate.first.0 as f32 * per_word,
            spread: (candidate.last.0 - candidate.first.0) as f32 * per_word,
            loose: f32::from(candidate.loose_joints) + f32::from(head.is(Joint::NUMBER)),
            head_verb: head.weights.verb.into(),
            lead_verb: lead.weights.verb.into(),
            lead_modifier: lead.modifier.into(),
            head_rarity: head.weights.rarity.into(),
            top_rarity: highest(|word| word.weights.rarity),
            head_frequency: head.weights.frequency.into(),
            top_frequency: highest(|word| word.weights.frequency),
            term_position: rough_log(first_uses.fold(u32::MAX, u32::min) + HEAD_START),
            keyness: count - self.length + candidate.mean_rarity() / 8.0,
            top_share: count - self.top_count,
        }
    }

    /// Over the last few occurrences.
    #[inline(always)]
    fn mean_setting(&self, candidate: &Candidate, profile: Profile) -> [f32; Setting::COUNT] {
        let edge = Token { shape: Shape::AFTER_BARRIER, ..Token::default() };
        let token = |at: usize| self.document.tokens.get(at).unwrap_or(&edge);
        let mut sums = [0; Setting::COUNT];
        for place in self.candidates.places(candidate).take(SAMPLED as usize) {
            let around = [place.start.wrapping_sub(1), place.start, place.end - 1, place.end].map(token);
            sums.iter_mut().zip(Setting::new(profile, around).values()).for_each(|(sum, value)| *sum += value);
        }
        sums.map(|sum| f32::from(sum) / candidate.count().min(SAMPLED) as f32)
    }
}

impl Setting {
    /// Of the occurrence that runs from `first` to `last`.
    #[inline(always)]
    fn new(profile: Profile, [previous, first, last, next]: [&Token; 4]) -> Self {
        let (after_mark, before_mark) = (first.is(Shape::AFTER_BARRIER), next.is(Shape::AFTER_BARRIER));
        // In "l'eau" the word before is part of the token.
        let is_elided = profile.is_elided(first);
        let (has_previous, has_next) = (!after_mark | is_elided, !before_mark);
        let (before, after) = (profile.usage(if is_elided { first } else { previous }), profile.usage(next));
        Self {
            after_mark: after_mark.into(),
            before_mark: before_mark.into(),
            after_word: (has_previous & previous.is_content() & !is_elided).into(),
            before_word: (has_next & next.is_content() & !profile.is_elided(next)).into(),
            previous_verb: u8::from(has_previous) * before.verb,
            previous_modifier: u8::from(has_previous) * before.modifier,
            next_verb: u8::from(has_next) * after.verb,
            next_modifier: u8::from(has_next) * after.modifier,
            acronym: first.is(profile.capitals() & Shape::INNER_CAPITAL).into(),
            case: last.has(Traits::CASE).into(),
            possessive: last.has(Traits::POSSESSIVE).into(),
            after_number: (has_previous & previous.is(Shape::NUMBER) & !is_elided).into(),
            bare: (last.info.inflection == 0).into(),
        }
    }
}
