//! Finds the words of a text, and the gaps between them where a sentence may end.

use std::ops::Range;

use wide::u8x16;

use super::address::address_end;
use super::cache::{self, PendingWord, WordCache};
use super::codes::{self, is_letter};
use super::joined::word_end;
use super::{Gap, Shape, Text, Token};
use crate::lang::chinese::{ChineseWords, Names, is_han};
use crate::lang::{self, Language};

/// The segmenter's time grows faster than its input, so a run without any mark is given to it in pieces.
const LONGEST_UNSPACED_RUN: usize = 256;
/// Longer runs of letters are not words in any language.
const LONGEST_WORD: usize = 80;

/// Words are looked up this many at a time, so that their cache entries come from memory side by side.
const BATCH: usize = 64;

/// Calls `found` with each word and its term, in order, and appends the gaps to `gaps`.
pub fn scan(
    text: &Text,
    language: Language,
    cache: &mut WordCache,
    gaps: &mut Vec<Gap>,
    found: impl FnMut(Token, u64),
) {
    scan_with_names(text, language, cache, &mut Names::default(), gaps, found);
}

/// Like [`scan`], for one of several related texts. The Chinese `names` that one repeats stay whole in the later ones.
pub fn scan_with_names(
    text: &Text,
    language: Language,
    cache: &mut WordCache,
    names: &mut Names,
    gaps: &mut Vec<Gap>,
    mut found: impl FnMut(Token, u64),
) {
    let mut scanner = Scanner {
        text,
        language,
        at: 0,
        words_before: 0,
        no_address_before: 0,
        names,
        chinese: None,
        gaps,
        batch: Vec::with_capacity(BATCH),
    };
    loop {
        let is_last = scanner.fill_batch(cache);
        for word in &scanner.batch {
            let entry = cache.get(word, text, language);
            found(
                Token { start: word.start, info: entry.info, shape: entry.shape | word.shape, length: entry.length },
                entry.term,
            );
        }
        scanner.words_before += scanner.batch.len();
        scanner.batch.clear();
        if is_last {
            return;
        }
    }
}

struct Scanner<'a> {
    text: &'a Text,
    language: Language,
    at: usize,
    /// The words of earlier batches.
    words_before: usize,
    /// Where the latest dotted run that proved no address ends.
    no_address_before: usize,
    names: &'a mut Names,
    /// Found for the whole text when the first one is met.
    chinese: Option<ChineseWords>,
    gaps: &'a mut Vec<Gap>,
    batch: Vec<PendingWord>,
}

impl Scanner<'_> {
    /// Returns whether the text has ended.
    #[inline(never)]
    fn fill_batch(&mut self, cache: &WordCache) -> bool {
        let (text, codes) = (self.text, self.text.codes());
        let language_byte = u128::from(self.language.id()) << 120;
        let typed_stop = self.language.conventions().typed_stop;
        let mut at = self.at;
        while self.batch.len() < BATCH {
            let mut shape = Shape::empty();
            if codes[at] == codes::SPACE && is_letter(codes[at + 1]) {
                at += 1;
            } else {
                let (start, mut seen) = (at, 0);
                while at < text.len() && !is_letter(codes[at]) {
                    seen |= codes[at];
                    at += 1;
                }
                if seen & codes::BREAK_BIT != 0
                    || typed_stop.is_some_and(|stop| text.chars(start..at).any(|c| c == stop))
                {
                    self.add_gap(start..at);
                }
                if at == text.len() {
                    return true;
                }
                shape.set(Shape::AFTER_BARRIER, seen & codes::BARRIER_BIT != 0);
                if at > start && codes[at - 1] == codes::SYMBOL && is_degree_scale(text, at) {
                    self.batch.push(PendingWord::opaque(at..at + 1, shape));
                    at += 1;
                    continue;
                }
            }

            let ahead: &[u8; 17] = codes[at..].first_chunk().expect("the codes are padded");
            let window: [u8; 16] = *ahead.first_chunk().expect("shorter");
            let uncommon = (u8x16::from(window) & u8x16::splat(!(codes::FIRST_COMMON - 1))).simd_eq(u8x16::splat(0));
            let length = (uncommon.to_bitmask() | 1 << 15).trailing_zeros() as usize;
            if ends_plainly(ahead[length], ahead[length + 1]) {
                let spelling = u128::from_le_bytes(window) & PREFIX_MASKS[length] | language_byte;
                self.batch.push(cache.announce(spelling, at..at + length, shape));
                at += length;
            } else {
                at = self.unusual_words(at, shape, cache);
            }
        }
        self.at = at;
        false
    }

    /// Reads an address, a run of an unspaced script, or a word that is long, rare or joined. Returns where it ends.
    #[inline(never)]
    fn unusual_words(&mut self, start: usize, shape: Shape, cache: &WordCache) -> usize {
        let text = self.text;
        if text.codes()[start] == codes::UNSPACED {
            let is_chinese = self.is_chinese(start);
            return if is_chinese {
                self.chinese_words(start, shape, cache)
            } else {
                self.unspaced_words(start, shape, cache)
            };
        }
        let end = word_end(text, start);
        let address = address_end(text, start, end, &mut self.no_address_before);
        let Some(end) = address.or((end - start > LONGEST_WORD).then_some(end)) else {
            self.add(start..end, shape, cache);
            return end;
        };
        self.batch.push(PendingWord::opaque(start..end, shape));
        end
    }

    fn is_chinese(&self, at: usize) -> bool {
        !self.language.conventions().has_own_han_words && self.text.unit(at).is_some_and(is_han)
    }

    fn chinese_words(&mut self, mut start: usize, mut shape: Shape, cache: &WordCache) -> usize {
        let (text, language) = (self.text, self.language);
        let words = self.chinese.get_or_insert_with(|| ChineseWords::find(text.units(0..text.len()), self.names));
        while text.unit(start).is_some_and(is_han) {
            let span = start..words.end_of(start);
            start = span.end;
            let spelling = cache::hashed_spelling(text, span.clone(), language);
            self.batch.push(cache.announce(spelling, span, std::mem::take(&mut shape)));
        }
        start
    }

    fn unspaced_words(&mut self, start: usize, mut shape: Shape, cache: &WordCache) -> usize {
        let (text, codes) = (self.text, self.text.codes());
        let is_in_run = |&at: &usize| match codes[at] {
            codes::UNSPACED => !self.is_chinese(at),
            _ => lang::is_dot_in_name([at - 1, at, at + 1].map(|at| text.char_at(at))),
        };
        let mut end = start + (start..start + LONGEST_UNSPACED_RUN).take_while(is_in_run).count();
        end -= usize::from(codes[end - 1] != codes::UNSPACED);
        let mut from = start;
        lang::segment_unspaced(&Vec::from_iter(text.chars(start..end)), |length| {
            self.add(from..start + length, std::mem::take(&mut shape), cache);
            from = start + length;
        });
        if self.language.conventions().ends_at_spaces {
            let after = end + codes[end..text.len()].iter().take_while(|&&code| code == codes::SPACE).count();
            if after > end && codes[after] == codes::UNSPACED {
                self.add_gap(end..after);
            }
        }
        end
    }

    fn add(&mut self, span: Range<usize>, shape: Shape, cache: &WordCache) {
        self.batch.push(cache.announce(cache::hashed_spelling(self.text, span.clone(), self.language), span, shape));
    }

    fn add_gap(&mut self, span: Range<usize>) {
        let next = (self.words_before + self.batch.len()) as u32;
        self.gaps.push(Gap { start: span.start as u32, end: span.end as u32, next });
    }
}

/// The C of "80°C", which is no word and no initial.
fn is_degree_scale(text: &Text, at: usize) -> bool {
    text.char_at(at - 1) == '°' && text.char_at(at).is_uppercase() && text.codes()[at + 1] <= codes::UNSPACED
}

/// Keeps the first n bytes of a window.
const PREFIX_MASKS: [u128; 16] = {
    let mut masks = [0; 16];
    let mut length = 0;
    while length < 16 {
        masks[length] = (1 << (8 * length)) - 1;
        length += 1;
    }
    masks
};

/// Whether a character with this code, before one with the next, surely ends the word that it follows.
#[inline(always)]
fn ends_plainly(code: u8, following: u8) -> bool {
    codes::is_space(code) | (!is_letter(code) & (code != codes::SYMBOL) & codes::is_space(following))
}
