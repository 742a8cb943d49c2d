//! Remembers what each spelling reduces to, so that a word that no table of forms has is analysed once.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::HashMap;
use foldhash::quality::RandomState;

use super::Text;
use super::term::{Described, describe};
use crate::lang::Language;

/// As many as a map of 6 MB holds. A full cache starts afresh.
const MOST_WORDS: usize = (1 << 18) / 8 * 7;

/// A bounded map from spellings to terms. Its content never changes a result, only the time that it takes.
#[derive(Default)]
pub struct WordCache {
    /// By a hash whose seed is random, so that no text can be made to collide with another's words.
    words: HashMap<u64, Described>,
    hasher: RandomState,
    word: String,
    term: String,
}

impl WordCache {
    #[inline]
    pub(super) fn get(&mut self, text: &Text, span: Range<usize>, language: Language) -> Described {
        if text.has_astral(span.clone()) {
            return self.analyze(text, span, language);
        }
        let key = self.hasher.hash_one(text.units(span.clone())) ^ u64::from(language.id());
        if let Some(&known) = self.words.get(&key) {
            return known;
        }
        if self.words.len() == MOST_WORDS {
            self.words.clear();
        }
        let described = self.analyze(text, span, language);
        self.words.insert(key, described);
        described
    }

    #[inline(never)]
    fn analyze(&mut self, text: &Text, span: Range<usize>, language: Language) -> Described {
        self.word.clear();
        self.word.extend(text.chars(span));
        describe(&self.word, language, &mut self.term)
    }
}
