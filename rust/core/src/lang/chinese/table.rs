//! How common each Chinese word is, read in place. `training/chinese` supplies the frequencies.
//!
//! The table is buckets of four little-endian slots, then a byte for each character as a word by itself. A slot holds
//! 23 bits of a string's hash, whether a longer word starts with the string, and its rarity if it is a word.

use std::ops::Range;

use wide::u32x4;

use crate::lang::WordInfo;

/// The longest word of the table, in characters.
pub const LONGEST_WORD: usize = 7;

const BUCKET_BITS: u32 = 15;
const SLOTS: usize = 4;
const BUCKET_BYTES: usize = 4 * SLOTS;
const SINGLES_START: usize = BUCKET_BYTES << BUCKET_BITS;
const CHARACTERS: Range<usize> = 0x4e00..0xa000;
const TABLE_BYTES: usize = SINGLES_START + CHARACTERS.end - CHARACTERS.start;
const IS_PREFIX: u32 = 1 << 8;
const CHECK: u32 = !0 << 9;

static TABLE: &[u8; TABLE_BYTES] = include_bytes!("../../../models/chinese/words.bin");

/// The rarity of a character as a word by itself.
#[inline(always)]
pub fn rarity_alone(character: u16) -> u8 {
    let place = usize::from(character).wrapping_sub(CHARACTERS.start);
    TABLE[SINGLES_START..].get(place).copied().unwrap_or(WordInfo::UNSEEN)
}

/// The hash of some characters.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct HanKey(u64);

impl HanKey {
    const EMPTY: Self = Self(1);

    #[inline(always)]
    pub fn of(characters: &[u16]) -> Self {
        characters.iter().fold(Self::EMPTY, |key, &character| key.then(character))
    }

    #[inline(always)]
    pub fn then(self, character: u16) -> Self {
        Self((self.0.rotate_left(27) ^ u64::from(character)).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    /// Starts fetching its bucket from memory.
    #[inline(always)]
    pub fn announce(self) {
        prefetch_index::prefetch_index(TABLE.as_chunks::<BUCKET_BYTES>().0, self.bucket());
    }

    #[inline(always)]
    pub fn look_up(self) -> HanSlot {
        let bucket = TABLE.as_chunks::<BUCKET_BYTES>().0[self.bucket()];
        let slots: u32x4 = bytemuck::cast(bucket);
        let matching = slots & (slots & u32x4::splat(CHECK.to_le())).simd_eq(u32x4::splat(self.check().to_le()));
        let [a, b, c, d] = matching.to_array();
        HanSlot(u32::from_le(a | b | c | d))
    }

    fn bucket(self) -> usize {
        (self.0 >> (u64::BITS - BUCKET_BITS)) as usize
    }

    fn check(self) -> u32 {
        (self.0 >> 16) as u32 & CHECK
    }
}

/// What the table says of a string.
#[derive(Clone, Copy)]
pub struct HanSlot(u32);

impl HanSlot {
    /// Zero if the string is no word.
    pub fn rarity(self) -> u8 {
        self.0 as u8
    }

    pub fn is_prefix(self) -> bool {
        self.0 & IS_PREFIX != 0
    }
}

/// The bytes of `words.bin`, from words and their shares of running text. The first words get a full bucket's slots.
pub fn chinese_table(words: &[(String, f64)]) -> Vec<u8> {
    let mut buckets = vec![[0_u32; SLOTS]; 1 << BUCKET_BITS];
    let mut singles = vec![WordInfo::UNSEEN; CHARACTERS.len()];
    let mut add = |key: HanKey, bits: u32| {
        let slot = buckets[key.bucket()].iter_mut().find(|slot| **slot == 0 || **slot & CHECK == key.check())?;
        let is_repeated = *slot as u8 != 0 && bits != IS_PREFIX;
        *slot |= if is_repeated { 0 } else { key.check() | bits };
        Some(())
    };
    for (word, share) in words {
        let (word, rarity) = (Vec::from_iter(word.encode_utf16()), WordInfo::rarity_of(*share));
        if !word.iter().all(|&character| CHARACTERS.contains(&character.into())) {
            continue;
        }
        if let [character] = word[..] {
            let single = &mut singles[usize::from(character) - CHARACTERS.start];
            *single = rarity.min(*single);
        } else if (2..=LONGEST_WORD).contains(&word.len())
            && (2..word.len()).all(|length| add(HanKey::of(&word[..length]), IS_PREFIX).is_some())
        {
            add(HanKey::of(&word), rarity.into());
        }
    }
    buckets.into_iter().flatten().flat_map(u32::to_le_bytes).chain(singles).collect()
}
