//! The linear first pass, which scores every candidate on a few features.

use wide::f32x4;

use super::candidate::Candidate;
use super::candidates::Candidates;
use crate::numeric::Ranked;

/// The first pass's features, in the groups that [`quick_features`] computes together.
pub const QUICK_NAMES: [[&str; 4]; 4] = [
    ["count", "phrase_count", "position", "free"],
    ["opening", "closing", "whole", "verb"],
    ["frequency", "rarity", "title", "name"],
    ["single", "long", "head_modifier", "seams"],
];
pub const QUICK: usize = QUICK_NAMES.as_flattened().len();

/// Added to a position, so that the first few words count nearly alike.
pub const HEAD_START: u32 = 4;
/// The bits of a float, read as an integer, rise by this much when it doubles.
const BITS_PER_DOUBLING: f32 = (1 << 23) as f32;
const EXPONENT_OF_ONE: f32 = 127.0;

/// `log2(value)`, exact at the powers of two and straight between them. It is the same on every processor.
#[inline(always)]
pub fn rough_log(value: u32) -> f32 {
    rough_logs(f32x4::from_i32x4(bytemuck::cast([value; 4]))).to_array()[0]
}

#[inline(always)]
fn rough_logs(values: f32x4) -> f32x4 {
    f32x4::from_i32x4(bytemuck::cast(values)) * BITS_PER_DOUBLING.recip() - EXPONENT_OF_ONE
}

/// Four at a time, since every candidate needs them.
#[inline(always)]
pub fn quick_features(candidate: &Candidate) -> [f32x4; 4] {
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
fn quick_score(candidate: &Candidate, weights: &[f32; QUICK]) -> f32 {
    let ([a, b, c, d], weights) = (quick_features(candidate), bytemuck::cast::<_, [f32x4; 4]>(*weights));
    // In a fixed order, so that every processor rounds alike.
    let lanes = ((a * weights[0] + b * weights[1]) + (c * weights[2] + d * weights[3])).to_array();
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}

/// The candidates that may be listed, in no order. `adjustments` are by candidate, or empty.
pub fn rank_all(candidates: &Candidates, weights: &[f32; QUICK], adjustments: &[f32]) -> Vec<Ranked> {
    let (mut ranks, mut filled) = (vec![Ranked::default(); candidates.count()], 0);
    for (id, candidate) in candidates.iter() {
        let score = quick_score(candidate, weights) + adjustments.get(id.index()).unwrap_or(&0.0);
        // To save a branch, one that cannot be listed is written too, and then overwritten.
        ranks[filled] = Ranked::new(score, id.index());
        filled += usize::from(candidate.is_listable());
    }
    ranks.truncate(filled);
    ranks
}
