//! What the trees see of a candidate.
//!
//! `docs/keyphrase-ranking.md` defines each feature.

use wide::{f32x8, i16x8, i32x8, u8x16};

use super::candidate::{Candidate, CandidateId};
use super::candidates::Candidates;
use super::chunker::Joint;
use super::first_pass::{HEAD_START, QUICK, QUICK_NAMES, quick_features, rough_log};
use super::profile::{Profile, specialized};
use super::words::WordId;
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
    title_phrase first_whole heading cohesion weak_cohesion letters lead_rarity low_rarity unspaced digits foreign
}

named_features! {
    /// What stands around one occurrence, and how it is inflected.
    Setting<u8>: after_mark before_mark after_word before_word previous_verb previous_modifier next_verb next_modifier
    acronym case possessive after_number bare suffixes lead_suffixes before_acronym
}

pub const FEATURES: usize = QUICK + Overall::COUNT + Setting::COUNT;

/// In the order of a row.
pub fn names() -> Vec<&'static str> {
    [QUICK_NAMES.as_flattened(), Overall::NAMES, Setting::NAMES].concat()
}

/// The occurrences whose setting is looked at.
const SAMPLED: usize = 8;
/// The tokens that show which script a text is in.
const SCRIPT_SAMPLE: usize = 64;
const MOST_SUFFIXES: u8 = 8;

/// Gives the features of any candidate of one document.
pub struct PhraseFeatures<'a> {
    document: &'a Document,
    candidates: &'a Candidates,
    profile: Profile,
    length: f32,
    /// Whether the text's script has no spaces, and whether it is the Latin one.
    is_unspaced: bool,
    is_latin: bool,
    /// The logarithm of the commonest term's count.
    top_count: f32,
}

impl<'a> PhraseFeatures<'a> {
    pub fn new(document: &'a Document, candidates: &'a Candidates, profile: Profile) -> Self {
        let length = rough_log(candidates.words.count() + 1);
        let is_unspaced = document.language().is_some_and(|it| matches!(it.code(), "zh" | "ja" | "th"));
        let opening = &document.tokens[..document.tokens.len().min(SCRIPT_SAMPLE)];
        let is_latin = 4 * opening.iter().filter(|token| token.is(Shape::LATIN)).count() > opening.len();
        let top_count = rough_log(document.terms.iter().map(|term| term.count).max().unwrap_or(0));
        Self { document, candidates, profile, length, is_unspaced, is_latin, top_count }
    }

    /// The logarithm of the number of words.
    pub fn length(&self) -> f32 {
        self.length
    }

    #[inline(always)]
    pub fn row(&self, candidate: &Candidate) -> [f32; FEATURES] {
        let (profile, mut row) = (self.profile, [0.0; FEATURES]);
        let setting = specialized!(profile => self.mean_setting(candidate, profile));
        row[..QUICK].copy_from_slice(bytemuck::cast_slice(&quick_features(candidate)));
        row[QUICK..][..Overall::COUNT].copy_from_slice(&self.overall(candidate).values());
        row[QUICK + Overall::COUNT..][..Setting::COUNT].copy_from_slice(&setting);
        row
    }

    #[inline(always)]
    fn overall(&self, candidate: &Candidate) -> Overall {
        let all = &self.candidates.words;
        let words = all.run(candidate.last, candidate.words);
        let tokens = &self.document.tokens[words[0].token as usize..=words[words.len() - 1].token as usize];
        let (shapes, letters) = tokens.iter().fold((Shape::empty(), 0_u32), |(shapes, letters), token| {
            (shapes | token.shape, letters.saturating_add(token.info.size.letters().into()))
        });
        let [prefix, suffix] = [candidate.prefix, candidate.suffix]
            .map(|part| if candidate.words > 1 { self.candidates[part].count() } else { candidate.count() });
        let (lead, head) = (&words[0], &words[words.len() - 1]);
        let (mut top_rarity, mut low_rarity, mut top_frequency, mut first_use) = (0, u16::MAX, 0, u32::MAX);
        for word in words {
            (top_rarity, low_rarity) = (word.weights.rarity.max(top_rarity), word.weights.rarity.min(low_rarity));
            top_frequency = word.weights.frequency.max(top_frequency);
            first_use = self.candidates[CandidateId::of_word(word)].first.0.min(first_use);
        }
        let (count, per_word) = (rough_log(candidate.count()), ((all.count() + 1) as f32).recip());
        Overall {
            length: self.length,
            has_title: (all.after_title > WordId(0)).into(),
            words: candidate.words.into(),
            relative_count: count - 0.5 * self.length,
            relative_position: candidate.first.0 as f32 * per_word,
            spread: (candidate.last.0 - candidate.first.0) as f32 * per_word,
            loose: f32::from(candidate.loose_joints) + f32::from(head.is(Joint::NUMBER)),
            head_verb: head.weights.verb.into(),
            lead_verb: lead.weights.verb.into(),
            lead_modifier: lead.modifier.into(),
            head_rarity: head.weights.rarity.into(),
            top_rarity: top_rarity.into(),
            head_frequency: head.weights.frequency.into(),
            top_frequency: top_frequency.into(),
            term_position: rough_log(first_use + HEAD_START),
            keyness: count - self.length + candidate.mean_rarity() / 8.0,
            top_share: count - self.top_count,
            title_phrase: (candidate.first < all.after_title).into(),
            first_whole: (all[candidate.first].is(Joint::OPENS)
                & all[candidate.first.plus(candidate.words)].is(Joint::OPENS))
            .into(),
            heading: f32::from(candidate.weights.in_heading) / f32::from(candidate.words),
            cohesion: candidate.count() as f32 / prefix.min(suffix) as f32,
            weak_cohesion: candidate.count() as f32 / prefix.max(suffix) as f32,
            letters: if self.is_unspaced { letters as f32 } else { 0.0 },
            lead_rarity: lead.weights.rarity.into(),
            low_rarity: low_rarity.into(),
            unspaced: self.is_unspaced.into(),
            digits: shapes.contains(Shape::HAS_DIGIT).into(),
            foreign: (shapes.contains(Shape::LATIN) & !self.is_latin & (self.profile == Profile::General)).into(),
        }
    }

    /// Over the last few occurrences.
    #[inline(always)]
    fn mean_setting(&self, candidate: &Candidate, profile: Profile) -> [f32; Setting::COUNT] {
        let edge = Token { shape: Shape::AFTER_BARRIER, ..Token::default() };
        let token = |at: usize| self.document.tokens.get(at).unwrap_or(&edge);
        let (mut sums, mut sampled) = (0, 0.0);
        for place in self.candidates.places(candidate).take(SAMPLED) {
            let around =
                [token(place.start.wrapping_sub(1)), token(place.start), token(place.end - 1), token(place.end)];
            // No byte carries into the next, so this makes sixteen sums.
            sums += u128::from_le_bytes(Setting::new(profile, around).values());
            sampled += 1.0;
        }
        let sums = u8x16::from(sums.to_le_bytes());
        let halves: [i16x8; 2] = [i16x8::from_u8x16_low(sums), i16x8::from_u8x16_high(sums)];
        bytemuck::cast(halves.map(|sums| f32x8::from_i32x8(i32x8::from_i16x8(sums)) / sampled))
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
            after_number: (previous.is(Shape::NUMBER) & !is_elided).into(),
            bare: (last.info.inflection == 0).into(),
            suffixes: last.info.inflection.min(MOST_SUFFIXES),
            lead_suffixes: first.info.inflection.min(MOST_SUFFIXES),
            before_acronym: (before_mark & next.is(profile.capitals() & Shape::INNER_CAPITAL)).into(),
        }
    }
}
