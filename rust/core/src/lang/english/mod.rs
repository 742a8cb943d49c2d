//! How rare an English word is and how it is used, read in place. `training/english` estimates the tables.
//!
//! A table is sorted little-endian records: 24 bits of a key's hash, then 8 bits of value.

use std::collections::BTreeMap;

use xxhash_rust::xxh3::xxh3_64;

use super::{Traits, WordInfo};

static RARITY: &[u8] = include_bytes!("../../../models/english/rarity.bin");
static USES: &[u8] = include_bytes!("../../../models/english/uses.bin");
pub(super) static TABLES: [&[u8]; 2] = [RARITY, USES];

const CHECK_BITS: u32 = 24;
const LEVELS_SHIFT: u32 = Traits::VERB_LEVEL.bits().trailing_zeros();

fn check(key: &[u8]) -> u32 {
    (xxh3_64(key) >> (u64::BITS - CHECK_BITS)) as u32
}

fn find(table: &[u8], key: &[u8]) -> Option<u8> {
    let (records, _) = table.as_chunks::<4>();
    let (wanted, check_at) = (check(key), |at: usize| u32::from_le_bytes(records[at]) >> 8);
    // Hashes are spread evenly, so two guesses by proportion land within a few records of the place.
    let moved = |from: usize, distance: i64| {
        from.saturating_add_signed(((distance * records.len() as i64) >> CHECK_BITS) as isize).min(records.len() - 1)
    };
    let guess = moved(0, wanted.into());
    let mut at = moved(guess, i64::from(wanted) - i64::from(check_at(guess)));
    while at > 0 && check_at(at) > wanted {
        at -= 1;
    }
    while at + 1 < records.len() && check_at(at) < wanted {
        at += 1;
    }
    (check_at(at) == wanted).then_some(records[at][0])
}

pub(super) fn rarity(term: &str) -> u8 {
    find(RARITY, term.as_bytes()).unwrap_or(WordInfo::UNSEEN)
}

/// The verb and modifier levels of a normalised form. An unknown one is judged by how it ends.
pub(super) fn uses(form: &str) -> Traits {
    let form = form.as_bytes();
    let by_ending = || match form.iter().rposition(|&byte| byte == b'-') {
        Some(hyphen) => find(USES, &form[hyphen..]).or_else(|| find(USES, b"-")),
        None => (1..=form.len().min(4)).rev().find_map(|size| {
            let mut key = [b'*'; 5];
            key[1..=size].copy_from_slice(&form[form.len() - size..]);
            find(USES, &key[..=size])
        }),
    };
    let levels = find(USES, form).or_else(by_ending).unwrap_or(0);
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
