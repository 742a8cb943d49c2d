//! Remembers what each spelling reduces to, so that a word is normalised and stemmed once.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use xxhash_rust::xxh3::{xxh3_64_with_seed, xxh3_128_with_seed};

use super::{ASTRAL, Shape, Text, Token};
use crate::lang::{Language, WordClass, WordInfo};

/// Longer runs of letters are not words in any language.
const LONGEST_WORD: usize = 80;
const FIRST_SLOTS: usize = 1 << 11;
/// 8 MB. A full cache starts afresh.
const MOST_SLOTS: usize = 1 << 18;

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Entry {
    /// Zero in an empty slot.
    spelling: u128,
    pub term: u64,
    pub info: WordInfo,
    pub shape: Shape,
    pub length: u8,
}

impl Entry {
    pub fn token(&self, start: usize, barrier: Shape) -> Token {
        Token { start: start as u32, info: self.info, shape: self.shape | barrier, length: self.length }
    }
}

/// A bounded table from spellings to terms. Its content never changes a result, only the time that it takes.
pub struct WordCache {
    slots: Vec<Entry>,
    filled: usize,
    hasher: RandomState,
    word: String,
    term: String,
}

impl Default for WordCache {
    fn default() -> Self {
        let (word, term) = (String::new(), String::new());
        Self { slots: vec![Entry::default(); FIRST_SLOTS], filled: 0, hasher: RandomState::default(), word, term }
    }
}

impl WordCache {
    /// Looks up the word at `span` by `spelling`, a non-zero number that no other word or language shares.
    #[inline(always)]
    pub(super) fn get(&mut self, spelling: u128, text: &Text, span: (usize, usize), language: Language) -> Entry {
        let entry = self.slots[self.slot(spelling)];
        if entry.spelling == spelling { entry } else { self.insert(spelling, text, span, language) }
    }

    /// Looks up a word of any letters and length.
    pub(super) fn get_any(&mut self, text: &Text, (start, end): (usize, usize), language: Language) -> Entry {
        let units = &text.units[start..end];
        if units.len() > LONGEST_WORD {
            return opaque(text, start, end);
        }
        if !text.astral.is_empty() && units.contains(&ASTRAL) {
            return self.analyze(text, (start, end), language);
        }
        let spelling = xxh3_128_with_seed(bytemuck::cast_slice(units), language.id().into());
        self.get(spelling | 1, text, (start, end), language)
    }

    /// The slot that holds `spelling`, or the empty one where it belongs.
    #[inline(always)]
    fn slot(&self, spelling: u128) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = self.hasher.hash_one(spelling) as usize & mask;
        while self.slots[slot].spelling != spelling && self.slots[slot].spelling != 0 {
            slot = (slot + 1) & mask;
        }
        slot
    }

    #[cold]
    fn insert(&mut self, spelling: u128, text: &Text, span: (usize, usize), language: Language) -> Entry {
        if self.filled * 2 >= self.slots.len() {
            self.make_room();
        }
        let entry = Entry { spelling, ..self.analyze(text, span, language) };
        let slot = self.slot(spelling);
        self.slots[slot] = entry;
        self.filled += 1;
        entry
    }

    fn make_room(&mut self) {
        if self.slots.len() == MOST_SLOTS {
            self.slots.fill(Entry::default());
            self.filled = 0;
            return;
        }
        let larger = vec![Entry::default(); self.slots.len() * 2];
        for entry in std::mem::replace(&mut self.slots, larger).into_iter().filter(|entry| entry.spelling != 0) {
            let slot = self.slot(entry.spelling);
            self.slots[slot] = entry;
        }
    }

    fn analyze(&mut self, text: &Text, (start, end): (usize, usize), language: Language) -> Entry {
        self.word.clear();
        self.word.extend(text.chars(start..end));
        let (term, info, shape) = describe(&self.word, language, &mut self.term);
        Entry { spelling: 0, term, info, shape, length: (end - start) as u8 }
    }
}

/// The identity of a word's term, with what is known of the word.
///
/// A term is known by a 64-bit hash of its letters, so no table of strings is kept or shared between threads.
pub fn term_key(word: &str, language: Language) -> (u64, WordInfo) {
    let (term, info, _) = describe(word, language, &mut String::new());
    (term, info)
}

fn describe(word: &str, language: Language, term: &mut String) -> (u64, WordInfo, Shape) {
    term.clear();
    let mut info = language.analyze(word, term);
    let shape = shape(word);
    if shape.contains(Shape::NUMBER) {
        info.class = WordClass::Function;
    }
    // A stop word never shares a term with a content word that stems alike ("being", "beings").
    let seed = u64::from(info.class == WordClass::Function);
    (xxh3_64_with_seed(term.as_bytes(), seed), info, shape)
}

fn shape(word: &str) -> Shape {
    let mut shape = Shape::NUMBER;
    for (at, c) in word.char_indices() {
        match c {
            '-' | '\u{2010}' | '\u{2011}' => shape |= Shape::HYPHENATED,
            '\u{620}'..='\u{64a}' | '\u{671}'..='\u{6d5}' => shape -= Shape::NUMBER,
            _ if c.is_numeric() => shape |= Shape::HAS_DIGIT,
            _ if c.is_alphabetic() => {
                shape -= Shape::NUMBER;
                if c.is_uppercase() {
                    shape |= if at == 0 { Shape::CAPITALIZED } else { Shape::INNER_CAPITAL };
                }
                if at == 0 && c < '\u{2b0}' {
                    shape |= Shape::LATIN;
                }
            }
            _ => {}
        }
    }
    shape
}

/// An address or another run that is no word: it only equals itself.
pub(super) fn opaque(text: &Text, start: usize, end: usize) -> Entry {
    Entry {
        spelling: 0,
        term: xxh3_64_with_seed(bytemuck::cast_slice(&text.units[start..end]), 2),
        info: WordInfo { class: WordClass::Function, ..WordInfo::default() },
        shape: Shape::OPAQUE,
        length: u8::try_from(end - start).unwrap_or(u8::MAX),
    }
}
