//! Turns the stems and endings that `training/uyghur` estimates into tables.

use indexmap::IndexMap;

use super::super::alphabet::{E, Letter, letter};
use super::{CLASS, ENDING_SIZE, Fit, IMPOSSIBLE, Key, SLOT, STEM_SIZE, STOP, SUFFIXES, Stop, TAILS_SIZE};
use crate::lang::{Traits, WordClass, WordInfo};

/// One shape of a stem or, if it is not `known`, the last letters of any stem that the table lacks.
pub struct StemEntry {
    /// In the Arabic script, without hamzas, as `lemma` is.
    pub letters: String,
    pub lemma: String,
    pub known: bool,
    pub fit: Fit,
    /// Of this shape before each slot of endings. Slot 0 is the bare stem.
    pub probabilities: [f64; 4],
    pub bare_class: WordClass,
    pub inflected_class: WordClass,
    pub stop: Stop,
    pub traits: Traits,
    /// The lemma's share of running words.
    pub share: f64,
}

/// One spelling of a chain of suffixes.
pub struct EndingEntry {
    pub letters: String,
    pub fit: Fit,
    pub slot: u8,
    pub suffixes: u8,
    pub probability: f64,
    pub traits: Traits,
}

/// The contents of each file in `models/uyghur`, by name.
///
/// # Panics
/// If a value is too large for its field.
pub fn uyghur_tables(stems: &[StemEntry], endings: &[EndingEntry]) -> [(&'static str, Vec<u8>); 4] {
    let mut edits = Edits::default();
    let stems = table(stems.iter().map(|stem| stem_record(stem, &mut edits)).collect());
    [
        ("stems.bin", stems),
        ("edits.bin", edits.offsets.into_keys().flatten().collect()),
        ("endings.bin", table(endings.iter().map(ending_record).collect())),
        ("ending_tails.bin", tails(endings)),
    ]
}

/// Each distinct way from a shape to its lemma, and where it stands in `edits.bin`.
#[derive(Default)]
struct Edits {
    offsets: IndexMap<Vec<u8>, u16>,
    size: usize,
}

impl Edits {
    fn offset(&mut self, shape: &[Letter], lemma: &[Letter]) -> u16 {
        let shared = shape.iter().zip(lemma).take_while(|(a, b)| a == b).count();
        let counts = [shape, lemma].map(|word| u8::try_from(word.len() - shared).expect("a word is short"));
        *self.offsets.entry([&counts, &lemma[shared..]].concat()).or_insert_with_key(|edit| {
            self.size += edit.len();
            u16::try_from(self.size - edit.len()).expect("the edits take under 64 KB")
        })
    }
}

fn letters(word: &str) -> Vec<Letter> {
    word.chars().map(letter).collect()
}

fn cost(probability: f64) -> u8 {
    let nats = -probability.min(1.0).ln();
    if probability > 0.0 { ((8.0 * nats).round_ties_even() as u8).min(IMPOSSIBLE - 1) } else { IMPOSSIBLE }
}

fn stem_record(stem: &StemEntry, edits: &mut Edits) -> (Key, [u8; STEM_SIZE]) {
    let shape = letters(&stem.letters);
    let key = shape.iter().copied().fold(if stem.known { Key::EMPTY } else { Key::UNKNOWN }, Key::then);
    let flags = stem.fit.bits()
        | CLASS[0].holding(stem.bare_class as u8)
        | CLASS[1].holding(stem.inflected_class as u8)
        | STOP.holding(stem.stop as u8);
    let e_positions = shape.iter().take(8).enumerate().map(|(at, &letter)| u8::from(letter == E) << at).sum();
    let fields: [&[u8]; 6] = [
        &key.check().to_le_bytes(),
        &flags.to_le_bytes(),
        &stem.probabilities.map(cost),
        &[WordInfo::rarity_of(stem.share), e_positions],
        &stem.traits.bits().to_le_bytes(),
        &edits.offset(&shape, &letters(&stem.lemma)).to_le_bytes(),
    ];
    (key, fields.concat().try_into().expect("the fields fill a record"))
}

fn ending_record(ending: &EndingEntry) -> (Key, [u8; ENDING_SIZE]) {
    let key = Key::of_ending(ending.letters.chars().map(letter));
    let flags = ending.fit.bits() | SLOT.holding(ending.slot) | SUFFIXES.holding(ending.suffixes);
    let fields: [&[u8]; 4] = [
        &key.check().to_le_bytes(),
        &flags.to_le_bytes(),
        &[cost(ending.probability)],
        &ending.traits.bits().to_le_bytes(),
    ];
    (key, fields.concat().try_into().expect("the fields fill a record"))
}

fn tails(endings: &[EndingEntry]) -> Vec<u8> {
    let mut bits = vec![0; TAILS_SIZE];
    for ending in endings {
        let mut key = Key::EMPTY;
        for letter in ending.letters.chars().rev().map(letter) {
            key = key.then(letter);
            let (byte, bit) = key.tail_bit();
            bits[byte] |= bit;
        }
    }
    bits
}

fn table<const SIZE: usize>(mut records: Vec<(Key, [u8; SIZE])>) -> Vec<u8> {
    let buckets = records.len() + 1;
    records.sort_by_key(|(key, _)| key.bucket(buckets));
    let starts = (0..=buckets).map(|bucket| records.partition_point(|(key, _)| key.bucket(buckets) < bucket));
    let numbers = [buckets].into_iter().chain(starts).flat_map(|number| (number as u32).to_le_bytes());
    numbers.chain(records.iter().flat_map(|(_, record)| *record)).collect()
}

#[cfg(test)]
mod tests {
    use super::super::{Ending, Stem};
    use super::*;

    #[test]
    fn what_is_written_is_read_back() {
        let fit = Fit::NOUN | Fit::BACK_UNROUNDED | Fit::AFTER_VOWEL;
        let stem = StemEntry {
            letters: "بېلى".into(),
            lemma: "بېلا".into(),
            known: true,
            fit,
            probabilities: [0.0, (-2.0_f64).exp(), 0.0, 0.0],
            bare_class: WordClass::Adjective,
            inflected_class: WordClass::Verb,
            stop: Stop::WhenBare,
            traits: Traits::CUE,
            share: 1.0 / 1024.0,
        };
        let probability = (-1.0_f64).exp();
        let ending =
            EndingEntry { letters: "لار".into(), fit, slot: 1, suffixes: 3, probability, traits: Traits::CASE };
        let [stems, edits, endings, _] = uyghur_tables(&[stem], &[ending]).map(|(_, bytes)| &*bytes.leak());
        let key = |word| letters(word).into_iter().fold(Key::EMPTY, Key::then);
        let stem = Stem(key("بىلى").records(stems).next().unwrap());
        let ending = Ending(key("رال").records(endings).next().unwrap());

        assert_eq!((stem.cost(None), stem.cost(Some(ending))), (None, Some(24)));
        assert_eq!((stem.class(false), stem.class(true)), (WordClass::Adjective, WordClass::Verb));
        assert!(stem.is_stop_word(false, Traits::empty()) && !stem.is_stop_word(true, Traits::empty()));
        assert!(stem.harmonizes(true) && !stem.harmonizes(false));
        assert_eq!((stem.rarity(), stem.e_positions(), stem.traits()), (80, 0b10, Traits::CUE));
        assert_eq!((ending.suffixes(), ending.traits(), ending.follows_nouns()), (3, Traits::CASE, true));
        assert_eq!(edits, [1, 1, letter('ا')]);
    }
}
