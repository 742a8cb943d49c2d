//! Remembers what each spelling reduces to, so that a word that no table of forms has is analysed once.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::quality::RandomState;

use super::Text;
use super::term::{Described, describe};
use crate::lang::Language;

const FIRST_SLOTS: usize = 1 << 12;
/// 6 MB, for 131,072 spellings. A full cache starts afresh.
const MOST_SLOTS: usize = 1 << 18;

/// The hash of a spelling and its language. Its seed is random, so that no text can collide with another's words.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct CacheKey(u64);

impl CacheKey {
    const EMPTY: Self = Self(0);
}

/// A bounded map from spellings to terms. Its content never changes a result, only the time that it takes.
///
/// It is open addressing, at most half full, because a standard map cannot fetch a slot ahead of its use.
pub struct WordCache {
    slots: Vec<(CacheKey, Described)>,
    filled: usize,
    hasher: RandomState,
    word: String,
    term: String,
}

impl Default for WordCache {
    fn default() -> Self {
        let (hasher, word, term) = Default::default();
        Self { slots: vec![Default::default(); FIRST_SLOTS], filled: 0, hasher, word, term }
    }
}

impl WordCache {
    /// Starts fetching the word's slot from memory, for a later [`WordCache::get`].
    #[inline(always)]
    pub(super) fn announce(&self, text: &Text, span: Range<usize>, language: Language) -> CacheKey {
        let hash = if text.characters.has_astral(span.clone()) {
            self.hasher.hash_one(String::from_iter(text.chars(span)))
        } else {
            self.hasher.hash_one(text.units(span))
        };
        let key = CacheKey(hash ^ u64::from(language.id()) | 1 << 63);
        prefetch_index::prefetch_index(&self.slots, self.home(key));
        key
    }

    #[inline(always)]
    pub(super) fn get(&mut self, key: CacheKey, text: &Text, span: Range<usize>, language: Language) -> Described {
        match self.slots[self.place(key)] {
            (found, described) if found == key => described,
            _ => self.add(key, text, span, language),
        }
    }

    #[inline(never)]
    fn add(&mut self, key: CacheKey, text: &Text, span: Range<usize>, language: Language) -> Described {
        if 2 * self.filled == self.slots.len() {
            self.make_room();
        }
        self.word.clear();
        text.characters.write(span, &mut self.word);
        let (place, described) = (self.place(key), describe(&self.word, language, &mut self.term));
        self.slots[place] = (key, described);
        self.filled += 1;
        described
    }

    #[inline(always)]
    fn home(&self, key: CacheKey) -> usize {
        key.0 as usize & (self.slots.len() - 1)
    }

    /// The slot that holds `key`, or the empty one where it belongs.
    #[inline(always)]
    fn place(&self, key: CacheKey) -> usize {
        let mut place = self.home(key);
        while self.slots[place].0 != key && self.slots[place].0 != CacheKey::EMPTY {
            place = (place + 1) & (self.slots.len() - 1);
        }
        place
    }

    #[cold]
    fn make_room(&mut self) {
        if self.slots.len() == MOST_SLOTS {
            self.slots.fill(Default::default());
            self.filled = 0;
            return;
        }
        let larger = vec![Default::default(); self.slots.len() * 2];
        for slot in std::mem::replace(&mut self.slots, larger).into_iter().filter(|slot| slot.0 != CacheKey::EMPTY) {
            let place = self.place(slot.0);
            self.slots[place] = slot;
        }
    }
}
