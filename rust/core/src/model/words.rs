//! Fitted weights of words. A word is stored only as a hash.

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Saved", into = "Saved")]
pub struct WordWeights {
    unit: f32,
    steps: HashMap<WordKey, i8>,
}

/// The weight of one step; then each key, little-endian and ascending, with its steps.
type Saved = (f32, Vec<([u8; 4], i8)>);

impl WordWeights {
    /// Weights are rounded to 1/127 of the largest, and those that become 0 are dropped.
    pub fn new(weights: impl IntoIterator<Item = (WordKey, f32)> + Clone) -> Self {
        let largest = weights.clone().into_iter().fold(0.0, |largest, (_, weight)| weight.abs().max(largest));
        let unit = largest / f32::from(i8::MAX);
        let steps = weights.into_iter().map(|(key, weight)| (key, (weight / unit).round() as i8));
        Self { unit, steps: steps.filter(|&(_, steps)| steps != 0).collect() }
    }

    /// 0 for an unknown word.
    #[inline]
    pub fn get(&self, key: WordKey) -> f32 {
        self.unit * f32::from(self.steps.get(&key).copied().unwrap_or(0))
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// In no fixed order.
    pub fn iter(&self) -> impl Iterator<Item = (WordKey, f32)> {
        self.steps.iter().map(|(&key, &steps)| (key, self.unit * f32::from(steps)))
    }

    pub(super) fn unit(&self) -> f32 {
        self.unit
    }
}

impl From<Saved> for WordWeights {
    fn from((unit, steps): Saved) -> Self {
        Self { unit, steps: steps.into_iter().map(|(key, steps)| (WordKey(u32::from_le_bytes(key)), steps)).collect() }
    }
}

impl From<WordWeights> for Saved {
    fn from(weights: WordWeights) -> Self {
        let mut steps: Vec<_> = weights.steps.into_iter().collect();
        steps.sort_unstable();
        (weights.unit, steps.into_iter().map(|(key, steps)| (key.0.to_le_bytes(), steps)).collect())
    }
}
