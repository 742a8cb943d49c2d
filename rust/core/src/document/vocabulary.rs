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
    hash: SlotHash,
}

#[derive(Clone, Copy, Default)]
struct SlotHash {
    /// Random and odd, so that no text can be made to collide.
    multiplier: u64,
    shift: u32,
}

impl SlotHash {
    #[inline(always)]
    fn home(self, key: u64) -> usize {
        (key.wrapping_mul(self.multiplier) >> self.shift) as usize
    }
}

impl Vocabulary {
    /// Room is made for this many new terms at a time.
    const BATCH: usize = 256;

    /// Forgets every term and makes room for about `expected`.
    pub fn reset(&mut self, expected: usize) {
        if self.hash.multiplier == 0 {
            self.hash.multiplier = foldhash::quality::RandomState::default().hash_one(0u8) | 1;
        }
        self.len = 0;
        self.resize(((expected.clamp(15, 2047) + 1) * 4).next_power_of_two());
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The key of each term.
    pub fn keys(&self) -> &[u64] {
        &self.keys[..self.len]
    }

    /// Appends the number of each key's term to `terms`. New terms are added.
    ///
    /// Whether a word is new cannot be predicted, so both cases take the same path: the key is written as
    /// the next term, and an empty slot is read as pointing there.
    pub fn intern(&mut self, all: &[u64], terms: &mut Vec<u32>) {
        terms.reserve(all.len());
        for batch in all.chunks(Self::BATCH) {
            while self.len + batch.len() >= self.keys.len() {
                self.resize(self.slots.len() * 2);
            }
            let (hash, slots, keys, mut len) = (self.hash, &mut self.slots[..], &mut self.keys[..], self.len as u32);
            let terms_before = terms.len();
            terms.resize(terms_before + batch.len(), 0);
            for (&key, term) in batch.iter().zip(&mut terms[terms_before..]) {
                keys[len as usize] = key;
                let mut slot = hash.home(key);
                while keys[slots[slot].min(len) as usize] != key {
                    slot = (slot + 1) & (slots.len() - 1);
                }
                *term = slots[slot].min(len);
                slots[slot] = *term;
                len += u32::from(*term == len);
            }
            self.len = len as usize;
        }
    }

    pub fn find(&self, key: u64) -> Option<u32> {
        Some(self.slots[self.slot(key)]).filter(|&term| term != EMPTY)
    }

    /// The slot that holds `key`, or the empty one where it belongs.
    fn slot(&self, key: u64) -> usize {
        let mut slot = self.hash.home(key);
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
        self.hash.shift = u64::BITS - slots.trailing_zeros();
        for term in 0..self.len {
            let slot = self.slot(self.keys[term]);
            self.slots[slot] = term as u32;
        }
    }
}
