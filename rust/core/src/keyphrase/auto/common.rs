//! The commonest terms of languages that have no table of their own. `training/keyphrases_common.py` writes them.
//!
//! For each language: its code, then buckets of four little-endian records. A record is 11 bits of a term's key and 5
//! of rarity; the terms themselves are not stored.

use crate::lang::Language;

static TABLES: &[u8] = include_bytes!("../../../models/keyphrase/common.bin");
const BUCKETS: usize = 1024;
const LOWEST: u8 = 64;
/// The rarity of a term that a language's table does not hold.
pub const UNCOMMON: u8 = LOWEST + 64;

#[derive(Clone, Copy)]
pub struct CommonTerms(&'static [[u8; 8]]);

impl CommonTerms {
    pub fn of(language: Language) -> Option<Self> {
        let (tables, _) = TABLES.as_chunks::<{ 2 + 8 * BUCKETS }>();
        let table = tables.iter().find(|table| table[..2] == *language.code().as_bytes())?;
        Some(Self(table[2..].as_chunks().0))
    }

    /// On the scale of [`crate::lang::WordInfo::rarity`].
    pub fn rarity(self, key: u64) -> u8 {
        let check = (key >> 53).max(1) as u16;
        let records = self.0[key as usize % BUCKETS].as_chunks().0.iter().map(|&bytes| u16::from_le_bytes(bytes));
        let rarity = |record: u16| if record >> 5 == check { LOWEST + 2 * (record & 31) as u8 } else { UNCOMMON };
        records.map(rarity).min().unwrap_or(UNCOMMON)
    }
}
