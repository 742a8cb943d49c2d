//! The words of a collection, in order, each spelling stored once.

use foldhash::fast::RandomState;
use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use crate::document::Document;
use crate::lang::{Language, WordInfo};
use crate::text::{Shape, term_key};

/// With a barrier after each, this many words still have positions that fit in 31 bits.
pub const MOST_WORDS: usize = 1_000_000_000;

/// The collection would hold more than [`MOST_WORDS`] words or documents.
#[derive(Debug)]
pub struct TooLarge;

/// The words of some documents. Files of format 1 hold exactly these fields.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Words {
    /// A language code, a space and a word, in the order of first occurrence.
    spellings: IndexSet<Box<str>, RandomState>,
    /// For each word, twice the number of its spelling, plus one if a barrier precedes it.
    stream: Vec<u32>,
    /// The number of words in each document.
    lengths: Vec<u32>,
}

impl Words {
    pub fn documents(&self) -> usize {
        self.lengths.len()
    }

    /// Numbers and addresses are not kept, and not counted.
    pub fn word_count(&self) -> usize {
        self.stream.len()
    }

    /// Adds a document that was parsed from one input.
    pub(crate) fn add(&mut self, document: &Document) {
        let mut spelling = format!("{} ", document.language().unwrap_or(Language::UNDETERMINED).code());
        let (prefix, before) = (spelling.len(), self.stream.len());
        let mut skipped = true;
        for token in &document.tokens {
            if token.is(Shape::NUMBER | Shape::OPAQUE) {
                skipped = true;
                continue;
            }
            spelling.truncate(prefix);
            document.characters.write(token.span(), &mut spelling);
            let barrier = std::mem::take(&mut skipped) || token.is(Shape::AFTER_BARRIER);
            let number = self.intern(&spelling);
            self.stream.push(number << 1 | u32::from(barrier));
        }
        self.lengths.push((self.stream.len() - before) as u32);
    }

    /// The same as adding each of the other's documents.
    pub fn append(&mut self, other: &Self) -> Result<(), TooLarge> {
        if (self.word_count() + other.word_count()).max(self.documents() + other.documents()) > MOST_WORDS {
            return Err(TooLarge);
        }
        let numbers: Vec<u32> = other.spellings.iter().map(|spelling| self.intern(spelling)).collect();
        self.stream.extend(other.stream.iter().map(|word| numbers[(word >> 1) as usize] << 1 | word & 1));
        self.lengths.extend(&other.lengths);
        Ok(())
    }

    fn intern(&mut self, spelling: &str) -> u32 {
        self.spellings.get_index_of(spelling).unwrap_or_else(|| self.spellings.insert_full(spelling.into()).0) as u32
    }

    /// Adds a word in one of the spellings of `source`.
    pub(super) fn copy_word(&mut self, source: &Self, spelling: u32, opens_document: bool, after_barrier: bool) {
        let number = self.intern(&source.spellings[spelling as usize]);
        self.stream.push(number << 1 | u32::from(after_barrier || opens_document));
        match self.lengths.last_mut() {
            Some(length) if !opens_document => *length += 1,
            _ => self.lengths.push(1),
        }
    }

    /// The language code and the word.
    pub(super) fn spelling(&self, number: u32) -> (&str, &str) {
        self.spellings[number as usize].split_once(' ').unwrap_or_default()
    }

    /// The [`analysis`] of each spelling.
    pub(super) fn analyses(&self) -> impl Iterator<Item = (u64, WordInfo)> {
        (0..self.spellings.len() as u32).map(|number| self.spelling(number)).map(|(code, word)| analysis(code, word))
    }

    /// Each word's document and spelling, and whether a barrier precedes it.
    pub(super) fn iter(&self) -> impl Iterator<Item = (u32, u32, bool)> {
        let documents =
            self.lengths.iter().zip(0..).flat_map(|(&length, number)| std::iter::repeat_n(number, length as usize));
        documents.zip(&self.stream).map(|(document, word)| (document, word >> 1, word & 1 == 1))
    }

    /// Whether words read from a file can be used without going out of bounds.
    pub(super) fn is_consistent(&self) -> bool {
        self.word_count().max(self.documents()) <= MOST_WORDS
            && self.lengths.iter().map(|&length| u64::from(length)).sum::<u64>() == self.stream.len() as u64
            && self.stream.iter().all(|word| ((word >> 1) as usize) < self.spellings.len())
    }
}

/// The term of a word in the language with this code, as this build sees it.
pub(super) fn analysis(code: &str, word: &str) -> (u64, WordInfo) {
    term_key(word, Language::from_code(code).unwrap_or(Language::UNDETERMINED))
}
