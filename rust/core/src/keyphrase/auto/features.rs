//! What the models see of a candidate: a few numbers for the first pass, and more for the trees.

use wide::f32x4;

use super::candidates::{Candidate, Candidates};
use super::words::{Marks, Profile, title};
use crate::document::Document;
use crate::lang::Traits;
use crate::text::{Shape, Token};

pub const QUICK: usize = 16;
pub const FEATURES: usize = 47;
/// The first [`QUICK`] are the first pass's. Counts and positions are logarithms, or shares of the text.
pub const NAMES: &str = "count phrase_count position free  opening closing whole verb  frequency rarity title name \
    single long head_modifier seams \
    length has_title words relative_count relative_position spread loose head_verb lead_verb lead_modifier \
    head_rarity top_rarity head_frequency top_frequency term_position keyness top_share \
    after_mark before_mark after_word before_word previous_verb previous_modifier next_verb next_modifier \
    acronym case possessive after_number bare quick_score";
/// The occurrences whose surroundings are looked at.
const SAMPLED: u32 = 8;
const LOG_UNIT: f32 = 1.0 / (1 << 23) as f32;
const LOG_OF_ONE: f32 = 127.0;

/// `log2(value)` to within 0.09, from the bits of the float. It is the same on every processor.
#[inline(always)]
pub fn log(value: u32) -> f32 {
    (value as f32).to_bits() as i32 as f32 * LOG_UNIT - LOG_OF_ONE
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

    pub fn row(&self, candidate: &Candidate, quick_score: f32) -> [f32; FEATURES] {
        let words = &self.candidates.words[candidate.last as usize..][..usize::from(candidate.words)];
        let (lead, head) = (words[0], words[words.len() - 1]);
        let (top_rarity, top_frequency, term_position) = words.iter().fold((0, 0, u32::MAX), |most, word| {
            let first = self.candidates.all[word.term as usize].first;
            (word.sums.rarity().max(most.0), word.sums.frequency().max(most.1), first.min(most.2))
        });
        let around = match self.profile {
            Profile::English => self.surroundings(candidate, Profile::English),
            Profile::Uyghur => self.surroundings(candidate, Profile::Uyghur),
            Profile::General => self.surroundings(candidate, Profile::General),
        };
        let per_word = (self.candidates.words.len() as f32).recip();
        let own = [
            self.length,
            self.has_title,
            f32::from(candidate.words),
            log(candidate.count()) - 0.5 * self.length,
            candidate.first as f32 * per_word,
            (candidate.last - candidate.first) as f32 * per_word,
            f32::from(candidate.loose) + f32::from(head.has(Marks::NUMBER)),
            f32::from(head.sums.verb()),
            f32::from(lead.sums.verb()),
            f32::from(lead.modifier),
            f32::from(head.sums.rarity()),
            f32::from(top_rarity),
            f32::from(head.sums.frequency()),
            f32::from(top_frequency),
            log(term_position + 4),
            log(candidate.count()) - self.length
                + f32::from(candidate.sums.rarity()) / f32::from(candidate.words) / 8.0,
            log(candidate.count()) - self.top_count,
        ];
        let mut row = [quick_score; FEATURES];
        row[..QUICK].copy_from_slice(bytemuck::cast_slice(&quick(candidate)));
        row[QUICK..][..own.len()].copy_from_slice(&own);
        row[QUICK + own.len()..][..around.len()].copy_from_slice(&around);
        row
    }

    /// The means, over the last few occurrences, of what stands around the candidate and how it is inflected.
    #[inline(always)]
    fn surroundings(&self, candidate: &Candidate, profile: Profile) -> [f32; 13] {
        let edge = Token { shape: Shape::AFTER_BARRIER, ..Token::default() };
        let token = |at: usize| self.document.tokens.get(at).unwrap_or(&edge);
        let mut sums = 0u128;
        for (start, end) in self.candidates.occurrences(candidate).take(SAMPLED as usize) {
            let (previous, first, last, next) =
                (token(start.wrapping_sub(1)), token(start), token(end), token(end + 1));
            // In "l'eau" the word before is part of the token.
            let is_elided = |token: &Token| (profile == Profile::General) & (token.info.size.elided() > 0);
            let (after_mark, before_mark) = (first.is(Shape::AFTER_BARRIER), next.is(Shape::AFTER_BARRIER));
            let (has_previous, has_next) = (u8::from(!after_mark | is_elided(first)), u8::from(!before_mark));
            let (before, after) =
                (profile.levels(if is_elided(first) { first } else { previous }), profile.levels(next));
            let values = [
                u8::from(after_mark),
                u8::from(before_mark),
                has_previous & u8::from(previous.is_content() & !is_elided(first)),
                has_next & u8::from(next.is_content() & !is_elided(next)),
                has_previous * before.0,
                has_previous * before.1,
                has_next * after.0,
                has_next * after.1,
                u8::from(first.is(profile.capitals() & Shape::INNER_CAPITAL)),
                u8::from(last.has(Traits::CASE)),
                u8::from(last.has(Traits::POSSESSIVE)),
                has_previous & u8::from(previous.is(Shape::NUMBER)),
                u8::from(last.info.inflection == 0),
            ];
            sums += values.iter().rev().fold(0, |bytes, &value| bytes << 8 | u128::from(value));
        }
        let means = sums.to_le_bytes().map(|sum| f32::from(sum) / candidate.count().min(SAMPLED) as f32);
        std::array::from_fn(|at| means[at])
    }
}

/// The first pass's features, four at a time since every candidate needs them.
#[inline(always)]
fn quick(candidate: &Candidate) -> [f32x4; 4] {
    let &Candidate { sums, tallies: [opening, closing, whole, count], words, .. } = candidate;
    let floats = |values: [u32; 4]| f32x4::from_i32x4(bytemuck::cast(values));
    let (size, phrase_count) = (u32::from(words), if words > 1 { count } else { 1 });
    let counts = floats([count, phrase_count, candidate.first.wrapping_add(4), 1 + candidate.free()]);
    [
        f32x4::from_i32x4(bytemuck::cast(counts)) * LOG_UNIT - LOG_OF_ONE,
        floats([opening, closing, whole, sums.verb().into()]) / floats([count, count, count, size]),
        floats([sums.frequency().into(), sums.rarity().into(), sums.in_title().into(), sums.names().into()])
            / f32::from(words),
        floats([u8::from(words == 1), words.saturating_sub(2), candidate.head_level, candidate.seams].map(u32::from)),
    ]
}

#[inline(always)]
pub fn quick_score(candidate: &Candidate, weights: &[f32; QUICK]) -> f32 {
    let ([a, b, c, d], weights) = (quick(candidate), bytemuck::cast::<_, [f32x4; 4]>(*weights));
    // In a fixed order, so that every processor rounds alike.
    let lanes = ((a * weights[0] + b * weights[1]) + (c * weights[2] + d * weights[3])).to_array();
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}
