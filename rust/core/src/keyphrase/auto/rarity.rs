//! How rare a term is in its language, on the scale of [`WordInfo::rarity`].
//!
//! English and Uyghur words bring their rarity along. For other languages, a table holds the commonest terms: the
//! language's code, then buckets of little-endian records. A record is 11 bits of a term's key and 5 of rarity.

use super::profile::Profile;
use crate::lang::{Language, WordInfo};

static TABLES: &[u8] = include_bytes!("../../../models/keyphrase/common.bin");
const BUCKETS: usize = 1024;
const RECORDS: usize = 4;
const LEVEL_BITS: u32 = 5;
const LEVELS: u8 = 1 << LEVEL_BITS;
/// The rarity of level 0, and what each further level adds.
const LOWEST: u8 = 64;
const STEP: u8 = 2;
/// The least rarity of a term that a language's table does not hold.
pub const UNCOMMON: u8 = LOWEST + STEP * LEVELS;
/// Past the end of a table, or without one, the longer word is the rarer, up to this many letters.
const TELLING_LETTERS: u8 = 12;

type Bucket = [[u8; 2]; RECORDS];

pub struct Rarities {
    profile: Profile,
    common: Option<&'static [Bucket]>,
    /// How many letters of an alphabet one character is worth.
    letter_worth: u8,
}

impl Rarities {
    pub fn new(language: Option<Language>, profile: Profile) -> Self {
        let code = language.map_or("", Language::code);
        let (tables, _) = TABLES.as_chunks::<{ 2 + BUCKETS * size_of::<Bucket>() }>();
        let table = tables.iter().find(|table| table[..2] == *code.as_bytes());
        let letter_worth = if matches!(code, "zh" | "ja" | "ko") { 3 } else { 1 };
        Self { profile, common: table.map(|table| bytemuck::cast_slice(&table[2..])), letter_worth }
    }

    /// Of the term with this key, of which `word` is a form.
    #[inline]
    pub fn of(&self, key: u64, word: WordInfo) -> u8 {
        let letters = (word.size.letters() * self.letter_worth).min(TELLING_LETTERS);
        match (self.profile, self.common) {
            (Profile::General, Some(buckets)) => look_up(buckets, key).unwrap_or(UNCOMMON + letters),
            (Profile::General, None) => 80 + 5 * letters,
            _ => word.rarity,
        }
    }
}

/// A key's bucket, and the bits that tell it from others there. They are never 0, which is an empty record.
fn address(key: u64) -> (usize, u16) {
    (key as usize % BUCKETS, (key >> (u64::BITS - u16::BITS + LEVEL_BITS)).max(1) as u16)
}

fn look_up(buckets: &[Bucket], key: u64) -> Option<u8> {
    let (bucket, check) = address(key);
    let level = |record: u16| if record >> LEVEL_BITS == check { record as u8 % LEVELS } else { LEVELS };
    let level = buckets[bucket].map(u16::from_le_bytes).map(level).into_iter().min()?;
    (level < LEVELS).then(|| LOWEST + STEP * level)
}

/// One language's part of the table, from the key of each term and its share of running words, commonest first.
pub fn common_terms_table(language: Language, shares: &[(u64, f64)]) -> Vec<u8> {
    let mut buckets = vec![Bucket::default(); BUCKETS];
    for &(key, share) in shares {
        let level = ((-8.0 * share.log2() - f64::from(LOWEST)) / f64::from(STEP)).round_ties_even() as u8;
        let (bucket, check) = address(key);
        if let Some(record) = buckets[bucket].iter_mut().find(|record| **record == [0; 2]).filter(|_| level < LEVELS) {
            *record = (check << LEVEL_BITS | u16::from(level)).to_le_bytes();
        }
    }
    [language.code().as_bytes(), bytemuck::cast_slice(&buckets)].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_written_table_gives_back_the_common_terms_only() {
        let [commonest, common, rare, absent] = [1, 2, 3, 4].map(|number| number << 60 | 7);
        let table = common_terms_table(Language::ENGLISH, &[(commonest, 0.5), (common, 1.0 / 1024.0), (rare, 1e-7)]);
        let found = [commonest, common, rare, absent].map(|key| look_up(bytemuck::cast_slice(&table[2..]), key));
        assert_eq!(found, [Some(LOWEST), Some(80), None, None]);
    }
}
