//! Lengths in every unit of a budget at once.

use std::ops::{Add, Sub};

#[derive(Clone, Copy, Debug, Default)]
pub struct Length {
    pub chars: i64,
    pub words: i64,
}

impl Length {
    /// Any more than this is no limit.
    const ENDLESS: i64 = i64::MAX / 2;

    pub fn of_budget(chars: Option<usize>, words: Option<usize>) -> Self {
        let limit =
            |limit: Option<usize>| limit.map_or(Self::ENDLESS, |limit| limit.min(Self::ENDLESS as usize) as i64);
        Self { chars: limit(chars), words: limit(words) }
    }

    pub fn fits(self, room: Self) -> bool {
        self.chars <= room.chars && self.words <= room.words
    }
}

impl Add for Length {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { chars: self.chars + other.chars, words: self.words + other.words }
    }
}

impl Sub for Length {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { chars: self.chars - other.chars, words: self.words - other.words }
    }
}
