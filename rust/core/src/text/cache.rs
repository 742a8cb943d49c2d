//! Remembers what each spelling reduces to, so that a word is normalised and stemmed once.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::fast::RandomState;
use xxhash_rust::xxh3::{xxh3_64_with_seed, xxh3_128_with_seed};

use super::term::describe;
use super::{Shape, Text};
use crate::lang::{Language, WordClass, WordInfo};

const FIRST_BUCKETS: usize = 1 << 10;
/// 16 MB, for 262,144 spellings. A full cache starts afresh.
const MOST_BUCKETS: usize = 1 << 18;
/// The spelling of a run that is no word. No entry has it, so it is never found.
const OPAQUE: u128 = u128::MAX;

/// A word that has been found but not yet looked up.
#[derive(Clone, Copy)]
pub(super) struct PendingWord {
    /// A non-zero number that no other word or language shares.
    spelling: u128,
    hash: u32,
    pub start: u32,
    end: u32,
    /// What its surroundings add to its shape.
    pub shape: Shape,
}

impl PendingWord {
    /// An address or another run that is no word: it only equals itself.
    pub fn opaque(span: Range<usize>, shape: Shape) -> Self {
        Self { spelling: OPAQUE, hash: 0, start: span.start as u32, end: span.end as u32, shape }
    }
}

/// The spelling of a word whose codes cannot stand for it.
pub(super) fn hashed_spelling(text: &Text, span: Range<usize>, language: Language) -> u128 {
    let (units, seed) = (text.units(span.clone()), u64::from(language.id()));
    if text.has_astral(span.clone()) {
        return xxh3_128_with_seed(bytemuck::cast_slice(&text.chars(span).collect::<Vec<_>>()), !seed) | 1;
    }
    xxh3_128_with_seed(bytemuck::cast_slice(units), seed) | 1
}

#[derive(Clone, Copy, Default)]
pub(super) struct CachedWord {
    /// Zero in an empty entry.
    spelling: u128,
    pub term: u64,
    pub info: WordInfo,
    pub shape: Shape,
    pub length: u8,
}

/// One line of the processor's cache.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([CachedWord; 2]);

/// A bounded table from spellings to terms. Its content never changes a result, only the time that it takes.
pub struct WordCache {
    buckets: Vec<Bucket>,
    filled: usize,
    hasher: RandomState,
    /// The latest entry that was not in the table.
    fresh: CachedWord,
    word: String,
    term: String,
}

impl Default for WordCache {
    fn default() -> Self {
        let (hasher, fresh, word, term) = Default::default();
        Self { buckets: vec![Bucket::default(); FIRST_BUCKETS], filled: 0, hasher, fresh, word, term }
    }
}

impl WordCache {
    /// Starts fetching the word's entry from memory, for a later [`WordCache::get`].
    #[inline(always)]
    pub(super) fn announce(&self, spelling: u128, span: Range<usize>, shape: Shape) -> PendingWord {
        let hash = self.hash(spelling);
        prefetch_index::prefetch_index(&self.buckets, hash as usize & (self.buckets.len() - 1));
        PendingWord { spelling, hash, start: span.start as u32, end: span.end as u32, shape }
    }

    #[inline(always)]
    pub(super) fn get(&mut self, word: &PendingWord, text: &Text, language: Language) -> &CachedWord {
        let home = word.hash as usize & (self.buckets.len() - 1);
        let side = usize::from(self.buckets[home].0[1].spelling == word.spelling);
        if self.buckets[home].0[side].spelling == word.spelling {
            return &self.buckets[home].0[side];
        }
        self.search(word, text, language)
    }

    #[inline(always)]
    fn hash(&self, spelling: u128) -> u32 {
        // The high bits are the better mixed.
        (self.hasher.hash_one(spelling) >> 32) as u32
    }

    /// The bucket and side that hold `spelling`, or the empty ones where it belongs.
    fn place(&self, spelling: u128, hash: u32) -> (usize, usize) {
        let mut bucket = hash as usize;
        loop {
            bucket &= self.buckets.len() - 1;
            if let Some(side) = self.buckets[bucket].0.iter().position(|entry| [spelling, 0].contains(&entry.spelling))
            {
                return (bucket, side);
            }
            bucket += 1;
        }
    }

    #[inline(never)]
    fn search(&mut self, word: &PendingWord, text: &Text, language: Language) -> &CachedWord {
        let span = word.start as usize..word.end as usize;
        let length = u8::try_from(span.len()).unwrap_or(u8::MAX);
        if word.spelling == OPAQUE {
            let term = xxh3_64_with_seed(bytemuck::cast_slice(text.units(span)), 2);
            let info = WordInfo { class: WordClass::Function, ..WordInfo::default() };
            self.fresh = CachedWord { spelling: 0, term, info, shape: Shape::OPAQUE, length };
            return &self.fresh;
        }
        if self.filled >= self.buckets.len() {
            self.make_room();
        }
        let (bucket, side) = self.place(word.spelling, word.hash);
        let entry = &mut self.buckets[bucket].0[side];
        if entry.spelling == 0 {
            self.word.clear();
            self.word.extend(text.chars(span));
            let (term, info, shape) = describe(&self.word, language, &mut self.term);
            *entry = CachedWord { spelling: word.spelling, term, info, shape, length };
            self.filled += 1;
        }
        entry
    }

    #[cold]
    fn make_room(&mut self) {
        if self.buckets.len() == MOST_BUCKETS {
            self.buckets.fill(Bucket::default());
            self.filled = 0;
            return;
        }
        let larger = vec![Bucket::default(); self.buckets.len() * 2];
        let entries = std::mem::replace(&mut self.buckets, larger).into_iter().flat_map(|bucket| bucket.0);
        for entry in entries.filter(|entry| entry.spelling != 0) {
            let (bucket, side) = self.place(entry.spelling, self.hash(entry.spelling));
            self.buckets[bucket].0[side] = entry;
        }
    }
}
