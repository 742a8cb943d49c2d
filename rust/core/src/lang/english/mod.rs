//! How rare an English word is and how it is used, read in place. `training/english` estimates the tables.
//!
//! A table is sorted little-endian records: 24 bits of a key's hash, then 8 bits of value.

use std::collections::BTreeMap;

use xxhash_rust::xxh3::xxh3_64;

use super::{Traits, WordInfo};

static RARITY: IndexedTable = IndexedTable::new(include_bytes!("../../../models/english/rarity.bin"));
static USES: IndexedTable = IndexedTable::new(include_bytes!("../../../models/english/uses.bin"));
pub(super) static TABLES: [&[u8]; 2] = [RARITY.records.as_flattened(), USES.records.as_flattened()];

const CHECK_BITS: u32 = 24;
const INDEX_BITS: u32 = 13;
const LEVELS_SHIFT: u32 = Traits::VERB_LEVEL.bits().trailing_zeros();

fn check(key: &[u8]) -> u32 {
    (xxh3_64(key) >> (u64::BITS - CHECK_BITS)) as u32
}

/// A table with the place of the first record for each value of a check's top bits, which is found while compiling.
struct IndexedTable {
    records: &'static [[u8; 4]],
    starts: [u16; (1 << INDEX_BITS) + 1],
}

impl IndexedTable {
    const fn new(table: &'static [u8]) -> Self {
        let (records, mut starts) = (table.as_chunks::<4>().0, [0; (1 << INDEX_BITS) + 1]);
        assert!(records.len() <= u16::MAX as usize);
        let (mut group, mut at) = (0, 0);
        while group < starts.len() {
            while at < records.len() && ((u32::from_le_bytes(records[at]) >> (u32::BITS - INDEX_BITS)) as usize) < group
            {
                at += 1;
            }
            starts[group] = at as u16;
            group += 1;
        }
        Self { records, starts }
    }

    #[inline]
    fn find(&self, key: &[u8]) -> Option<u8> {
        let check = check(key);
        let group = (check >> (CHECK_BITS - INDEX_BITS)) as usize;
        let records = &self.records[self.starts[group].into()..self.starts[group + 1].into()];
        records.iter().find(|&&record| u32::from_le_bytes(record) >> 8 == check).map(|record| record[0])
    }
}

pub(super) fn rarity(term: &str) -> u8 {
    RARITY.find(term.as_bytes()).unwrap_or(WordInfo::UNSEEN)
}

/// The verb and modifier levels of a normalised form. An unknown one is judged by how it ends.
pub(super) fn uses(form: &str) -> Traits {
    let form = form.as_bytes();
    let by_ending = || match form.iter().rposition(|&byte| byte == b'-') {
        Some(hyphen) => USES.find(&form[hyphen..]).or_else(|| USES.find(b"-")),
        None => (1..=form.len().min(4)).rev().find_map(|size| {
            let mut key = [b'*'; 5];
            key[1..=size].copy_from_slice(&form[form.len() - size..]);
            USES.find(&key[..=size])
        }),
    };
    let levels = USES.find(form).or_else(by_ending).unwrap_or(0);
    Traits::from_bits_truncate(u16::from(levels) << LEVELS_SHIFT)
}

/// The bytes of `rarity.bin`, from each term's share of running words.
pub fn rarity_table(shares: &BTreeMap<String, f64>) -> Vec<u8> {
    table(shares, |&share| WordInfo::rarity_of(share).min(WordInfo::UNSEEN - 1))
}

/// The bytes of `uses.bin`, from the verb and modifier levels of each form. A key may also be "*" and an ending, or
/// "-" and the last part of a compound.
pub fn uses_table(levels: &BTreeMap<String, (u8, u8)>) -> Vec<u8> {
    let place = |level: u8, field: Traits| level << (field.bits().trailing_zeros() - LEVELS_SHIFT);
    table(levels, |&(verb, modifier)| place(verb, Traits::VERB_LEVEL) | place(modifier, Traits::MODIFIER_LEVEL))
}

fn table<T>(entries: &BTreeMap<String, T>, byte: impl Fn(&T) -> u8) -> Vec<u8> {
    let records: BTreeMap<_, _> = entries.iter().map(|(key, value)| (check(key.as_bytes()), byte(value))).collect();
    records.into_iter().flat_map(|(check, value)| (check << 8 | u32::from(value)).to_le_bytes()).collect()
}
