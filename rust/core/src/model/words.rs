//! Fitted weights of words. A word is stored only as a hash.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use wide::u32x4;

/// 32 bits of a word's hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WordKey(pub u32);

impl WordKey {
    pub fn of(hash: u64) -> Self {
        Self((hash >> 32) as u32)
    }

    /// Another key for the same word, so that it can have a second weight in a role such as "first word".
    pub fn in_role(self, role: u32) -> Self {
        Self(self.0 ^ role.wrapping_mul(0x9e37_79b9))
    }
}

/// A table of weights. Every term of a text is looked up, so a look-up reads one bucket and hardly ever branches.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Saved", into = "Saved")]
pub struct WordWeights {
    unit: f32,
    /// By the leading bits of a key. A slot holds the key's last 24 bits and then its steps, or 0.
    buckets: Vec<[u32; SLOTS]>,
    /// How far a key is shifted to give its bucket.
    shift: u32,
    /// The few words whose bucket was full.
    overflow: BTreeMap<WordKey, i8>,
}

const SLOTS: usize = 4;
/// With this many, a bucket's number gives the 8 bits of a key that a slot lacks.
const FEWEST_BUCKETS: usize = 1 << 8;

/// The weight of one step; then each key, little-endian and ascending, with its steps.
type Saved = (f32, Vec<([u8; 4], i8)>);

impl WordWeights {
    /// Weights are rounded to 1/127 of the largest, and those that become 0 are dropped.
    pub fn new(weights: &BTreeMap<WordKey, f32>) -> Self {
        let unit = weights.values().fold(0.0, |largest, weight| weight.abs().max(largest)) / f32::from(i8::MAX);
        (unit, weights.iter().map(|(key, weight)| (key.0.to_le_bytes(), (weight / unit).round() as i8)).collect())
            .into()
    }

    /// Starts fetching a word's bucket from memory, for a later [`WordWeights::get`].
    #[inline(always)]
    pub fn announce(&self, key: WordKey) {
        prefetch_index::prefetch_index(&self.buckets, (key.0 >> self.shift) as usize);
    }

    /// 0 for an unknown word.
    #[inline(always)]
    pub fn get(&self, key: WordKey) -> f32 {
        let bucket = &self.buckets[(key.0 >> self.shift) as usize];
        let slots = u32x4::from(*bucket);
        let [a, b, c, d] = (slots & (slots & u32x4::splat(!0xff)).simd_eq(u32x4::splat(key.0 << 8))).to_array();
        let found = a | b | c | d;
        // Most words are unknown and few buckets are full, so only both together make a branch that is easily guessed.
        let steps = if found | u32::from(bucket[SLOTS - 1] == 0) == 0 { self.in_overflow(key) } else { found as i8 };
        self.unit * f32::from(steps)
    }

    #[cold]
    fn in_overflow(&self, key: WordKey) -> i8 {
        self.overflow.get(&key).map_or(0, |&it| it)
    }

    pub fn to_map(&self) -> BTreeMap<WordKey, f32> {
        self.steps().map(|(key, steps)| (key, self.unit * f32::from(steps))).collect()
    }

    pub(super) fn unit(&self) -> f32 {
        self.unit
    }

    fn steps(&self) -> impl Iterator<Item = (WordKey, i8)> {
        let in_buckets = self.buckets.iter().zip(0u32..).flat_map(|(bucket, number)| {
            let leading = number << self.shift & 0xff00_0000;
            bucket.iter().filter(|&&slot| slot != 0).map(move |&slot| (WordKey(leading | slot >> 8), slot as i8))
        });
        in_buckets.chain(self.overflow.iter().map(|(&key, &steps)| (key, steps)))
    }
}

impl From<Saved> for WordWeights {
    fn from((unit, words): Saved) -> Self {
        let count = (words.len() * 2 / 3).next_power_of_two().max(FEWEST_BUCKETS);
        let (mut buckets, shift, mut overflow) = (vec![[0; SLOTS]; count], u32::BITS - count.ilog2(), BTreeMap::new());
        for (key, steps) in words.into_iter().filter(|&(_, steps)| steps != 0) {
            let key = u32::from_le_bytes(key);
            match buckets[(key >> shift) as usize].iter_mut().find(|slot| **slot == 0) {
                Some(slot) => *slot = key << 8 | u32::from(steps as u8),
                None => _ = overflow.insert(WordKey(key), steps),
            }
        }
        Self { unit, buckets, shift, overflow }
    }
}

impl From<WordWeights> for Saved {
    fn from(weights: WordWeights) -> Self {
        let mut steps: Vec<_> = weights.steps().collect();
        steps.sort_unstable();
        (weights.unit, steps.into_iter().map(|(key, steps)| (key.0.to_le_bytes(), steps)).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_is_found_however_the_keys_crowd() {
        let keys = (0..9).chain([u32::MAX, 1 << 24]).chain((1..3000).map(|number| WordKey(0).in_role(number).0));
        let weights: BTreeMap<_, _> = keys.map(|key| (WordKey(key), if key % 2 == 0 { 127.0 } else { -3.0 })).collect();
        let table = WordWeights::new(&weights);
        assert!(weights.iter().all(|(&key, &weight)| table.get(key) == weight));
        assert_eq!((table.get(WordKey(9)), table.get(WordKey(2 << 24))), (0.0, 0.0));
        assert_eq!(table.to_map(), weights);
    }
}
