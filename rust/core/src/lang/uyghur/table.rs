//! The estimated statistics, read in place. `training/uyghur_tables.py` writes them.
//!
//! A table is a bucket count, the index of each bucket's first record, and the records, all little-endian. A record
//! starts with 16 bits of its key's hash; the keys themselves are not stored.

use super::alphabet::{E, I, Letter};
use crate::lang::{Traits, WordClass};

static STEMS: &[u8] = include_bytes!("../../../models/uyghur/stems.bin");
static ENDINGS: &[u8] = include_bytes!("../../../models/uyghur/endings.bin");
/// A bit for the hash of each tail of each ending.
static ENDING_TAILS: &[u8; 1 << 15] = include_bytes!("../../../models/uyghur/ending_tails.bin");
static EDITS: &[u8] = include_bytes!("../../../models/uyghur/edits.bin");

/// The hash of some letters, in which ې and ى are the same.
#[derive(Clone, Copy)]
pub struct Key(u64);

impl Key {
    /// Stems are hashed from their first letter, endings from their last.
    pub const EMPTY: Self = Self(1);
    /// Starts the key of the last letters of a stem that the table lacks.
    pub const UNKNOWN: Self = Self(2);

    #[inline(always)]
    pub fn then(self, letter: Letter) -> Self {
        let letter = if letter == E { I } else { letter };
        Self((self.0.rotate_left(23) ^ u64::from(letter)).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    /// False if no ending ends in these letters, so that no longer one need be looked up.
    #[inline(always)]
    pub fn may_close_ending(self) -> bool {
        ENDING_TAILS[(self.0 >> 49) as usize] >> (self.0 >> 46 & 7) & 1 != 0
    }

    #[inline(always)]
    fn records<const SIZE: usize>(self, table: &'static [u8]) -> Matches<SIZE> {
        let (numbers, _) = table.as_chunks::<4>();
        let number = |at: usize| u32::from_le_bytes(numbers[at]) as usize;
        let buckets = number(0);
        let bucket = (((self.0 >> 32) * buckets as u64) >> 32) as usize;
        let (records, _) = table[4 * (buckets + 2)..].as_chunks::<SIZE>();
        let check = (self.0 >> 16) as u16;
        Matches { bucket: &records[number(bucket + 1)..number(bucket + 2)], check }
    }

    #[inline(always)]
    pub fn stems(self) -> impl Iterator<Item = Stem> {
        self.records(STEMS).map(Stem)
    }

    #[inline(always)]
    pub fn endings(self) -> impl Iterator<Item = Ending> {
        self.records(ENDINGS).map(Ending)
    }
}

/// The records of a bucket that carry a key's check bits.
struct Matches<const SIZE: usize> {
    bucket: &'static [[u8; SIZE]],
    check: u16,
}

impl<const SIZE: usize> Iterator for Matches<SIZE> {
    type Item = &'static [u8; SIZE];

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let record = self.bucket.split_off_first()?;
            if pair(record, 0) == self.check {
                return Some(record);
            }
        }
    }
}

// A stem and an ending fit if they share a bit in each group: noun or verb, vowel harmony, and final sound.
const KINDS: u16 = 0b11;
const HARMONIES: u16 = 0b1111 << 2;
const FINALS: u16 = 0b111 << 6;

#[inline(always)]
fn pair(record: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([record[at], record[at + 1]])
}

/// One shape of one stem, such as بالى for بالا.
#[derive(Clone, Copy)]
pub struct Stem(&'static [u8; 14]);

impl Stem {
    /// `-8 ln p` of this shape before `ending`, plus that of the ending, if the two fit.
    #[inline(always)]
    pub fn cost(self, ending: Option<Ending>) -> Option<u32> {
        let (slot, cost) = match ending {
            None => (0, 0),
            Some(Ending(ending)) => {
                let shared = pair(self.0, 2) & pair(ending, 2);
                if (shared & KINDS == 0) | (shared & HARMONIES == 0) | (shared & FINALS == 0) {
                    return None;
                }
                (usize::from(ending[3] >> 1 & 3), ending[4])
            }
        };
        (self.0[4 + slot] != u8::MAX).then(|| u32::from(self.0[4 + slot]) + u32::from(cost))
    }

    /// Whether the stem may take suffixes with back vowels, or else with front vowels.
    #[inline(always)]
    pub fn harmonizes(self, back: bool) -> bool {
        self.0[2] >> if back { 4 } else { 2 } & 3 != 0
    }

    pub fn class(self, inflected: bool) -> WordClass {
        let class = self.0[3] >> if inflected { 3 } else { 1 } & 3;
        [WordClass::Noun, WordClass::Verb, WordClass::Adjective, WordClass::Function][usize::from(class)]
    }

    /// Whether the form with these traits is a stop word.
    pub fn is_stop_word(self, inflected: bool, traits: Traits) -> bool {
        match self.0[3] >> 5 {
            0 => false,
            1 => !inflected,
            2 => traits.contains(Traits::PREDICATE),
            _ => true,
        }
    }

    pub fn rarity(self) -> u8 {
        self.0[8]
    }

    /// Which of the first eight letters are ې.
    pub fn e_positions(self) -> u8 {
        self.0[9]
    }

    pub fn traits(self) -> Traits {
        Traits::from_bits_truncate(pair(self.0, 10))
    }

    /// How many letters to take off this shape, and which to add, to get the dictionary form.
    pub fn edit(self) -> (usize, &'static [Letter]) {
        let edit = &EDITS[usize::from(pair(self.0, 12))..];
        (usize::from(edit[0]), &edit[2..2 + usize::from(edit[1])])
    }
}

/// A whole chain of suffixes, such as لىرىمىزدىن.
#[derive(Clone, Copy)]
pub struct Ending(&'static [u8; 7]);

impl Ending {
    pub fn follows_nouns(self) -> bool {
        self.0[2] & 1 != 0
    }

    #[inline(always)]
    pub fn cost(self) -> u32 {
        u32::from(self.0[4])
    }

    pub fn suffixes(self) -> u8 {
        self.0[3] >> 3
    }

    pub fn traits(self) -> Traits {
        Traits::from_bits_truncate(pair(self.0, 5))
    }
}
