//! Numbers the distinct terms of a document from 0, in the order in which they first occur.

use std::hash::BuildHasher;

const EMPTY: u32 = u32::MAX;

#[derive(Default)]
pub struct Vocabulary {
    /// Open addressing, at most a quarter full.
    slots: Vec<u32>,
    /// By term number, with room for one more.
    keys: Vec<u64>,
    len: usize,
    /// Random and odd, so that no text can be made to collide.
    multiplier: u64,
    shift: u32,
}

impl Vocabulary {
    /// Forgets every term and makes room for about `expected`.
    pub fn reset(&mut self, expected: usize) {
        if self.multiplier == 0 {
            self.multiplier = foldhash::quality::RandomState::default().hash_one(0u8) | 1;
        }
        self.len = 0;
        self.resize((expected.clamp(16, 2048) * 4).next_power_of_two());
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The key of each term.
    pub fn keys(&self) -> &[u64] {
        &self.keys[..self.len]
    }

    /// The number of the term, which is added if it is new.
    ///
    /// Whether a word is new cannot be predicted, so both cases take the same path: the key is written as
    /// the next term, and an empty slot is read as pointing there.
    #[inline(always)]
    pub fn intern(&mut self, key: u64) -> u32 {
        if self.len + 1 >= self.keys.len() {
            self.resize(self.slots.len() * 2);
        }
        self.keys[self.len] = key;
        let mut slot = self.home(key);
        loop {
            let term = self.slots[slot].min(self.len as u32);
            if self.keys[term as usize] == key {
                self.slots[slot] = term;
                self.len += usize::from(term as usize == self.len);
                return term;
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
    }

    pub fn find(&self, key: u64) -> Option<u32> {
        Some(self.slots[self.slot(key)]).filter(|&term| term != EMPTY)
    }

    fn home(&self, key: u64) -> usize {
        (key.wrapping_mul(self.multiplier) >> self.shift) as usize
    }

    /// The slot that holds `key`, or the empty one where it belongs.
    fn slot(&self, key: u64) -> usize {
        let mut slot = self.home(key);
        while self.slots[slot] != EMPTY && self.keys[self.slots[slot] as usize] != key {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    #[cold]
    fn resize(&mut self, slots: usize) {
        self.slots.clear();
        self.slots.resize(slots, EMPTY);
        self.keys.resize(slots / 4, 0);
        self.shift = u64::BITS - slots.trailing_zeros();
        for term in 0..self.len {
            let slot = self.slot(self.keys[term]);
            self.slots[slot] = term as u32;
        }
    }
}
