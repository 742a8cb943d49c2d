//! The estimated statistics, read in place. `training/uyghur` estimates them, and [`write`] lays them out.
//!
//! A table is a bucket count, the index of each bucket's first record, and the records, all little-endian. A record
//! starts with 16 bits of its key's hash; the keys themselves are not stored.

mod write;

pub use write::{EndingEntry, StemEntry, uyghur_tables};

use prefetch_index::prefetch_index;

use super::alphabet::{E, I, Letter};
use crate::lang::{Traits, WordClass};

static STEMS: &[u8] = include_bytes!("../../../../models/uyghur/stems.bin");
static ENDINGS: &[u8] = include_bytes!("../../../../models/uyghur/endings.bin");
/// A bit for the hash of each tail of each ending.
static ENDING_TAILS: &[u8; TAILS_SIZE] = include_bytes!("../../../../models/uyghur/ending_tails.bin");
static EDITS: &[u8] = include_bytes!("../../../../models/uyghur/edits.bin");
pub(in crate::lang) static TABLES: [&[u8]; 4] = [STEMS, ENDINGS, ENDING_TAILS, EDITS];

const STEM_SIZE: usize = 14;
const ENDING_SIZE: usize = 7;
const TAILS_SIZE: usize = 1 << 15;
/// The cost of a shape in a slot that it never fills.
const IMPOSSIBLE: u8 = u8::MAX;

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

    pub fn of_ending(letters: impl DoubleEndedIterator<Item = Letter>) -> Self {
        letters.rev().fold(Self::EMPTY, Self::then)
    }

    /// False if no ending ends in these letters, so that no longer one need be looked up.
    #[inline(always)]
    pub fn may_close_ending(self) -> bool {
        let (byte, bit) = self.tail_bit();
        ENDING_TAILS[byte] & bit != 0
    }

    #[inline(always)]
    fn tail_bit(self) -> (usize, u8) {
        ((self.0 >> 49) as usize, 1 << (self.0 >> 46 & 7))
    }

    #[inline(always)]
    fn bucket(self, buckets: usize) -> usize {
        (((self.0 >> 32) * buckets as u64) >> 32) as usize
    }

    #[inline(always)]
    fn check(self) -> u16 {
        (self.0 >> 16) as u16
    }

    #[inline(always)]
    fn records<const SIZE: usize>(self, table: &'static [u8]) -> BucketRecords<SIZE> {
        let (numbers, _) = table.as_chunks::<4>();
        let number = |at: usize| u32::from_le_bytes(numbers[at]) as usize;
        let buckets = number(0);
        let bucket = self.bucket(buckets);
        let (records, _) = table[4 * (buckets + 2)..].as_chunks::<SIZE>();
        BucketRecords { bucket: &records[number(bucket + 1)..number(bucket + 2)], check: self.check() }
    }

    /// Starts fetching the place of this key's stems from memory.
    #[inline(always)]
    pub fn announce_stems(self) {
        let (numbers, _) = STEMS.as_chunks::<4>();
        prefetch_index(numbers, self.bucket(u32::from_le_bytes(numbers[0]) as usize) + 1);
    }

    /// Starts fetching the stems themselves.
    #[inline(always)]
    pub fn fetch_stems(self) {
        prefetch_index(self.records::<STEM_SIZE>(STEMS).bucket, 0);
    }

    #[inline(always)]
    pub fn fetch_endings(self) {
        prefetch_index(self.records::<ENDING_SIZE>(ENDINGS).bucket, 0);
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
struct BucketRecords<const SIZE: usize> {
    bucket: &'static [[u8; SIZE]],
    check: u16,
}

impl<const SIZE: usize> Iterator for BucketRecords<SIZE> {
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

bitflags::bitflags! {
    /// The contexts that a stem offers, or that spell an ending as it is.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub struct Fit: u16 {
        const NOUN = 1;
        const VERB = 1 << 1;
        const FRONT_UNROUNDED = 1 << 2;
        const FRONT_ROUNDED = 1 << 3;
        const BACK_UNROUNDED = 1 << 4;
        const BACK_ROUNDED = 1 << 5;
        const AFTER_VOWEL = 1 << 6;
        const AFTER_VOICED = 1 << 7;
        const AFTER_VOICELESS = 1 << 8;
    }
}

impl Fit {
    const KINDS: Self = Self::NOUN.union(Self::VERB);
    const FRONT: Self = Self::FRONT_UNROUNDED.union(Self::FRONT_ROUNDED);
    const BACK: Self = Self::BACK_UNROUNDED.union(Self::BACK_ROUNDED);
    const FINALS: Self = Self::AFTER_VOWEL.union(Self::AFTER_VOICED).union(Self::AFTER_VOICELESS);

    /// A stem and an ending must agree in word class, vowel harmony and final sound.
    #[inline(always)]
    pub fn agrees(self, other: Self) -> bool {
        let shared = self & other;
        shared.intersects(Self::KINDS) & shared.intersects(Self::FRONT | Self::BACK) & shared.intersects(Self::FINALS)
    }

    #[inline(always)]
    fn of(record: &[u8]) -> Self {
        Self::from_bits_truncate(pair(record, 2))
    }
}

/// When a stem's forms are stop words.
#[derive(Clone, Copy)]
pub enum Stop {
    Never,
    WhenBare,
    WhenPredicate,
    Always,
}

/// A small number that shares a record's second pair of bytes with its [`Fit`].
#[derive(Clone, Copy)]
struct Field {
    shift: u8,
    width: u8,
}

/// Of a stem when bare, and when inflected.
const CLASS: [Field; 2] = [Field { shift: 9, width: 2 }, Field { shift: 11, width: 2 }];
const STOP: Field = Field { shift: 13, width: 2 };
const SLOT: Field = Field { shift: 9, width: 2 };
const SUFFIXES: Field = Field { shift: 11, width: 5 };

impl Field {
    #[inline(always)]
    fn of(self, record: &[u8]) -> usize {
        usize::from(pair(record, 2) >> self.shift & ((1 << self.width) - 1))
    }

    fn holding(self, value: u8) -> u16 {
        assert!(value < 1 << self.width, "{value} does not fit its field");
        u16::from(value) << self.shift
    }
}

#[inline(always)]
fn pair(record: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([record[at], record[at + 1]])
}

/// One shape of one stem, such as بالى for بالا.
#[derive(Clone, Copy)]
pub struct Stem(&'static [u8; STEM_SIZE]);

impl Stem {
    /// `-8 ln p` of this shape before `ending`, plus that of the ending, if the two fit.
    #[inline(always)]
    pub fn cost(self, ending: Option<Ending>) -> Option<u32> {
        let (slot, cost) = match ending {
            None => (0, 0),
            Some(Ending(ending)) => {
                if !Fit::of(self.0).agrees(Fit::of(ending)) {
                    return None;
                }
                (SLOT.of(ending), ending[4])
            }
        };
        (self.0[4 + slot] != IMPOSSIBLE).then(|| u32::from(self.0[4 + slot]) + u32::from(cost))
    }

    /// Whether the stem may take suffixes with back vowels, or else with front vowels.
    #[inline(always)]
    pub fn harmonizes(self, back: bool) -> bool {
        Fit::of(self.0).intersects(if back { Fit::BACK } else { Fit::FRONT })
    }

    pub fn class(self, inflected: bool) -> WordClass {
        let class = CLASS[usize::from(inflected)].of(self.0);
        [WordClass::Noun, WordClass::Verb, WordClass::Adjective, WordClass::Function][class]
    }

    /// Whether the form with these traits is a stop word.
    pub fn is_stop_word(self, inflected: bool, traits: Traits) -> bool {
        match [Stop::Never, Stop::WhenBare, Stop::WhenPredicate, Stop::Always][STOP.of(self.0)] {
            Stop::Never => false,
            Stop::WhenBare => !inflected,
            Stop::WhenPredicate => traits.contains(Traits::PREDICATE),
            Stop::Always => true,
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
pub struct Ending(&'static [u8; ENDING_SIZE]);

impl Ending {
    pub fn follows_nouns(self) -> bool {
        Fit::of(self.0).contains(Fit::NOUN)
    }

    #[inline(always)]
    pub fn cost(self) -> u32 {
        u32::from(self.0[4])
    }

    pub fn suffixes(self) -> u8 {
        SUFFIXES.of(self.0) as u8
    }

    pub fn traits(self) -> Traits {
        Traits::from_bits_truncate(pair(self.0, 5))
    }
}
