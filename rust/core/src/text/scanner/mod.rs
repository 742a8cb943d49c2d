//! Finds the words of a text, and the gaps between them where a sentence may end.

mod address;
mod batch;
mod edges;

use std::ops::Range;

use address::address_end;
use batch::WordBatch;
use edges::Edges;

use super::cache::WordCache;
use super::codes::{self, is_letter};
use super::joined::word_end;
use super::{Gap, Shape, Text, Token};
use crate::lang::chinese::{ChineseWords, Names, is_han};
use crate::lang::{self, Language};

/// The segmenter's time grows faster than its input, so a run without any mark is given to it in pieces.
const LONGEST_UNSPACED_RUN: usize = 256;
/// Longer runs of letters are not words in any language.
const LONGEST_WORD: usize = 80;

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
        typed_stop: language.conventions().typed_stop,
        at: 0,
        no_address_before: 0,
        names,
        chinese: None,
        gaps,
        batch: WordBatch::new(text, language),
    };
    loop {
        let is_last = scanner.fill_batch();
        scanner.batch.drain(cache, &mut found);
        if is_last {
            return;
        }
    }
}

struct Scanner<'a> {
    text: &'a Text,
    language: Language,
    typed_stop: Option<char>,
    /// Where the last word of the last batch ends.
    at: usize,
    /// Where the latest dotted run that proved no address ends.
    no_address_before: usize,
    names: &'a mut Names,
    /// Found for the whole text when the first one is met.
    chinese: Option<ChineseWords>,
    gaps: &'a mut Vec<Gap>,
    batch: WordBatch<'a>,
}

impl Scanner<'_> {
    /// Returns whether the text has ended.
    #[inline(never)]
    fn fill_batch(&mut self) -> bool {
        let (text, codes) = (self.text, self.text.codes());
        let (mut at, mut edges) = (self.at, Edges::from(text, self.at));
        while !self.batch.is_full() {
            let start = edges.next(text);
            let shape = self.read_gap(at..start);
            if start == text.len() {
                return true;
            }
            at = edges.next(text);
            let may_be_scale = (at - start == 1) & !shape.is_empty();
            if ends_plainly(codes[at], codes[at + 1])
                & (codes[start] != codes::UNSPACED)
                & (at - start <= LONGEST_WORD)
                & !may_be_scale
            {
                self.batch.add(start..at, shape);
            } else {
                at = self.unusual_words(start..at, shape);
                edges = Edges::from(text, at);
            }
        }
        self.at = at;
        false
    }

    /// Notes the gap if a sentence may end in it. Returns what it adds to the shape of the next word.
    #[inline(always)]
    fn read_gap(&mut self, gap: Range<usize>) -> Shape {
        const EACH_BYTE: u64 = u64::MAX / 0xff;
        let (codes, length) = (&self.text.codes()[gap.start..], gap.end - gap.start);
        // Most gaps fit one integer, and then take no loop whose end the processor would have to guess.
        let seen = match codes.first_chunk() {
            Some(&first) if length < 8 => u64::from_le_bytes(first) & !(u64::MAX << (8 * length)),
            _ => codes[..length].iter().fold(0, |seen, &code| seen | code).into(),
        };
        let has = |bit: u8| seen & (EACH_BYTE * u64::from(bit)) != 0;
        let is_typed_stop = |stop: char| self.text.chars(gap.clone()).any(|c| c == stop);
        if has(codes::BREAK_BIT) || self.typed_stop.is_some_and(is_typed_stop) {
            self.add_gap(gap);
        }
        if has(codes::BARRIER_BIT) { Shape::AFTER_BARRIER } else { Shape::empty() }
    }

    /// Reads the address, joined word or run of an unspaced script that starts with `letters`. Returns where it ends.
    #[inline(never)]
    fn unusual_words(&mut self, letters: Range<usize>, shape: Shape) -> usize {
        let (text, start) = (self.text, letters.start);
        if text.codes()[start] == codes::UNSPACED {
            return if self.is_chinese(start) {
                self.chinese_words(start, shape)
            } else {
                self.unspaced_words(start, shape)
            };
        }
        if is_degree_scale(text, letters.clone()) {
            return self.batch.add_opaque(letters, shape);
        }
        let end = word_end(text, letters);
        match address_end(text, start, end, &mut self.no_address_before) {
            Some(end) => self.batch.add_opaque(start..end, shape),
            None if end - start > LONGEST_WORD => self.batch.add_opaque(start..end, shape),
            None => self.batch.add(start..end, shape),
        }
    }

    fn is_chinese(&self, at: usize) -> bool {
        !self.language.conventions().has_own_han_words && self.text.unit(at).is_some_and(is_han)
    }

    fn chinese_words(&mut self, mut start: usize, mut shape: Shape) -> usize {
        let text = self.text;
        let words = self.chinese.take().unwrap_or_else(|| ChineseWords::find(text.units(0..text.len()), self.names));
        while let Some(end) = words.end_of(start) {
            start = self.batch.add(start..end, std::mem::take(&mut shape));
        }
        self.chinese = Some(words);
        start
    }

    fn unspaced_words(&mut self, start: usize, mut shape: Shape) -> usize {
        let (text, codes) = (self.text, self.text.codes());
        let is_in_run = |&at: &usize| match codes[at] {
            codes::UNSPACED => !self.is_chinese(at),
            _ => lang::is_dot_in_name([at - 1, at, at + 1].map(|at| text.char_at(at))),
        };
        let mut end = start + (start..start + LONGEST_UNSPACED_RUN).take_while(is_in_run).count();
        end -= usize::from(codes[end - 1] != codes::UNSPACED);
        let mut from = start;
        lang::segment_unspaced(&Vec::from_iter(text.chars(start..end)), |length| {
            from = self.batch.add(from..start + length, std::mem::take(&mut shape));
        });
        if self.language.conventions().ends_at_spaces {
            let after = end + codes[end..text.len()].iter().take_while(|&&code| code == codes::SPACE).count();
            if after > end && codes[after] == codes::UNSPACED {
                self.add_gap(end..after);
            }
        }
        end
    }

    fn add_gap(&mut self, span: Range<usize>) {
        let next = self.batch.total() as u32;
        self.gaps.push(Gap { start: span.start as u32, end: span.end as u32, next });
    }
}

/// The C of "80°C", which is no word and no initial.
fn is_degree_scale(text: &Text, letters: Range<usize>) -> bool {
    letters.len() == 1
        && letters.start > 0
        && text.char_at(letters.start - 1) == '°'
        && text.char_at(letters.start).is_uppercase()
}

/// Whether a character with this code, before one with the next, surely ends the word that it follows.
#[inline(always)]
fn ends_plainly(code: u8, following: u8) -> bool {
    let never_joins = codes::is_space(code) | (codes::QUOTE..=codes::CLOSE_BRACKET).contains(&code);
    never_joins
        | (!is_letter(code) & (code != codes::SYMBOL) & (codes::is_space(following) | (following == codes::QUOTE)))
}
