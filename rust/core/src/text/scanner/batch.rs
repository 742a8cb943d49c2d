//! Words that have been found, and are looked up together.
//!
//! A look-up mostly waits for memory. Each step is therefore done for the whole batch, so that the waits overlap.

use std::ops::Range;

use crate::lang::Language;
use crate::text::cache::{CacheKey, WordCache};
use crate::text::forms::{FormKey, Forms};
use crate::text::term::Described;
use crate::text::{Shape, Text, Token};

/// How many words make a full batch. A run of an unspaced script may add more.
const WORDS: usize = 128;

struct PendingWord {
    key: FormKey,
    start: u32,
    end: u32,
    /// What its surroundings say of its shape.
    shape: Shape,
}

impl PendingWord {
    fn span(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

pub struct WordBatch<'a> {
    text: &'a Text,
    language: Language,
    forms: Forms,
    words: Vec<PendingWord>,
    /// The words of earlier batches.
    earlier: usize,
}

impl<'a> WordBatch<'a> {
    pub fn new(text: &'a Text, language: Language) -> Self {
        Self { text, language, forms: Forms::of(language), words: Vec::with_capacity(WORDS), earlier: 0 }
    }

    pub fn is_full(&self) -> bool {
        self.words.len() >= WORDS
    }

    /// How many words have been added, to this batch and all before it.
    pub fn total(&self) -> usize {
        self.earlier + self.words.len()
    }

    /// Returns the end of the word.
    #[inline(always)]
    pub fn add(&mut self, span: Range<usize>, shape: Shape) -> usize {
        let key = FormKey::of(self.text, span.clone());
        self.forms.announce(key);
        self.words.push(PendingWord { key, start: span.start as u32, end: span.end as u32, shape });
        span.end
    }

    /// Like [`WordBatch::add`], for an address or another run that is no word.
    pub fn add_opaque(&mut self, span: Range<usize>, shape: Shape) -> usize {
        let shape = shape | Shape::OPAQUE;
        self.words.push(PendingWord { key: FormKey::NONE, start: span.start as u32, end: span.end as u32, shape });
        span.end
    }

    /// Calls `found` with each word and its term, and empties the batch.
    #[inline(always)]
    pub fn drain(&mut self, cache: &mut WordCache, found: &mut impl FnMut(Token, u64)) {
        let mut described = [Described::default(); WORDS];
        for words in self.words.chunks(WORDS) {
            self.describe(words, cache, &mut described);
            for (word, &Described { term, info, shape }) in words.iter().zip(&described) {
                let length = u8::try_from(word.end - word.start).unwrap_or(u8::MAX);
                found(Token { start: word.start, info, shape: shape | word.shape, length }, term);
            }
        }
        self.earlier = self.total();
        self.words.clear();
    }

    #[inline(never)]
    fn describe(&self, words: &[PendingWord], cache: &mut WordCache, described: &mut [Described; WORDS]) {
        let (text, language, forms) = (self.text, self.language, self.forms);
        // No branch: uncommon words fall at random, and a wrong guess would stop the loads that are under way.
        let (mut uncommon, mut count) = ([0_u8; WORDS], 0);
        for ((word, described), place) in words.iter().zip(&mut *described).zip(0..=u8::MAX) {
            let is_common;
            (*described, is_common) = forms.get(word.key);
            uncommon[count % WORDS] = place;
            count += usize::from(!is_common);
        }
        let uncommon = uncommon[..count].iter().map(|&place| usize::from(place));
        let mut keys = [CacheKey::default(); WORDS];
        for (place, key) in uncommon.clone().zip(&mut keys) {
            *key = cache.announce(text, words[place].span(), language);
        }
        for (place, &key) in uncommon.zip(&keys) {
            let word = &words[place];
            described[place] = if word.shape.contains(Shape::OPAQUE) {
                Described::opaque(text.units(word.span()))
            } else {
                cache.get(key, text, word.span(), language)
            };
        }
    }
}
