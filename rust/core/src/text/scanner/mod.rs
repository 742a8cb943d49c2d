//! Finds the words of a text, and the gaps between them where a sentence may end.

mod address;
mod lookup;
mod plain;

use std::ops::Range;

use address::address_end;
use lookup::{BATCH, look_up};
use plain::PlainWords;

use super::cache::WordCache;
use super::codes::{self, is_letter};
use super::joined::word_end;
use super::term::Described;
use super::{Gap, Shape, Text, Token};
use crate::lang::chinese::{ChineseWords, Names, is_han};
use crate::lang::{self, Language, WordInfo};

/// The segmenter's time grows faster than its input, so a run without any mark is given to it in pieces.
/// A piece may be one word, whose length must fit a token.
const LONGEST_UNSPACED_RUN: usize = u8::MAX as usize;
/// Longer runs of letters are not words in any language.
const LONGEST_WORD: usize = 80;

/// A block of characters holds no more words than this.
const BLOCK_WORDS: usize = 32;

/// What a scan finds.
#[derive(Default)]
pub struct Findings {
    pub tokens: Vec<Token>,
    /// The key of each term, for the tokens of this text alone.
    pub keys: Vec<u64>,
    pub gaps: Vec<Gap>,
}

/// Appends the tokens of `text` to those `found`, and replaces the keys and gaps. A gap counts this text's tokens.
///
/// The Chinese `names` that one of several related texts repeats stay whole in the later ones.
pub fn scan(text: &Text, language: Language, cache: &mut WordCache, names: &mut Names, found: &mut Findings) {
    let (first_token, typed_stop) = (found.tokens.len(), language.conventions().typed_stop);
    found.keys.clear();
    found.gaps.clear();
    let (chinese, opaque) = Default::default();
    let mut scanner =
        Scanner { text, language, typed_stop, no_address_before: 0, names, chinese, opaque, first_token, found };
    let mut next = Some(0);
    while let Some(at) = next {
        let batch_start = scanner.found.tokens.len();
        scanner.make_room(at);
        next = scanner.find_batch(at);
        let Findings { tokens, keys, .. } = scanner.found;
        // A run of an unspaced script may make several batches.
        tokens[batch_start..].chunks_mut(BATCH).for_each(|batch| look_up(text, language, cache, batch, keys));
        for (place, span) in scanner.opaque.drain(..) {
            tokens[place].shape &= Shape::AFTER_BARRIER;
            keys[place - first_token] = tokens[place].describe(Described::opaque(text.units(span)));
        }
    }
}

struct Scanner<'a> {
    text: &'a Text,
    language: Language,
    typed_stop: Option<char>,
    /// Where the latest dotted run that proved no address ends.
    no_address_before: usize,
    names: &'a mut Names,
    /// Found for the whole text when the first one is met.
    chinese: Option<ChineseWords>,
    /// The place among the tokens and the span of each run of this batch that is no word.
    opaque: Vec<(usize, Range<usize>)>,
    first_token: usize,
    found: &'a mut Findings,
}

impl Scanner<'_> {
    /// Makes room for the words from `at` on, going by those so far. Growing step by step would leave freed copies behind.
    fn make_room(&mut self, at: usize) {
        let Findings { tokens, keys, .. } = self.found;
        if at > 0 && tokens.capacity() - tokens.len() < BATCH {
            let expected = (1.5 * keys.len() as f64 / at as f64 * (self.text.len() - at) as f64) as usize + BATCH;
            tokens.reserve(expected);
            keys.reserve(expected);
        }
    }

    /// Finds about a batch of words from `at` on. Returns where the last one ends, unless the text has ended.
    #[inline(never)]
    fn find_batch(&mut self, mut at: usize) -> Option<usize> {
        let enough = self.found.tokens.len() + BATCH - BLOCK_WORDS;
        while self.found.tokens.len() < enough {
            let words = PlainWords::from(self.text, at);
            at = self.add_plain(at, &words);
            if words.is_cut_short {
                at = self.next_words(at)?;
            }
        }
        Some(at)
    }

    /// Adds the words of the block that starts at `block`. Returns where the last one ends.
    #[inline(always)]
    fn add_plain(&mut self, block: usize, words: &PlainWords) -> usize {
        let Some(last_end) = words.ends.checked_ilog2() else { return block };
        let (mut starts, mut ends, earlier) = (words.starts, words.ends, self.found.tokens.len());
        self.found.tokens.extend((0..ends.count_ones()).map(|_| {
            let (start, end) = (starts.trailing_zeros(), ends.trailing_zeros());
            (starts, ends) = (starts & starts.wrapping_sub(1), ends & ends.wrapping_sub(1));
            let shape =
                if words.after_barrier.wrapping_shr(start) & 1 == 1 { Shape::AFTER_BARRIER } else { Shape::empty() };
            Token { start: block as u32 + start, info: WordInfo::default(), shape, length: (end - start) as u8 }
        }));

        let before = |bit: u32| (1_u64 << bit) - 1;
        let marked = words.after_break | if self.typed_stop.is_some() { words.after_barrier } else { 0 };
        let mut marked = marked & before(last_end);
        while marked != 0 {
            let start = marked.trailing_zeros();
            marked &= marked - 1;
            let ends = words.ends & before(start);
            let gap = block + ends.checked_ilog2().unwrap_or(0) as usize..block + start as usize;
            if words.after_break >> start & 1 == 1 || self.has_typed_stop(gap.clone()) {
                self.add_gap(gap, earlier + ends.count_ones() as usize);
            }
        }
        block + last_end as usize
    }

    /// Reads the gap at `at` and whatever word follows it. Returns where that ends, unless the text has ended.
    #[inline(never)]
    fn next_words(&mut self, at: usize) -> Option<usize> {
        let codes = &self.text.codes()[..self.text.len()];
        let gap = codes[at..].iter().take_while(|&&code| !is_letter(code));
        let (start, seen) = gap.fold((at, 0), |(start, seen), &code| (start + 1, seen | code));
        if seen & codes::BREAK_BIT != 0 || self.has_typed_stop(at..start) {
            self.add_gap(at..start, self.found.tokens.len());
        }
        let shape = if seen & codes::BARRIER_BIT != 0 { Shape::AFTER_BARRIER } else { Shape::empty() };
        let letters = codes[start..].iter().take_while(|&&code| code > codes::UNSPACED).count();
        (start < codes.len()).then(|| self.unusual_words(start..start + letters, shape))
    }

    fn has_typed_stop(&self, gap: Range<usize>) -> bool {
        self.typed_stop.is_some_and(|stop| self.text.chars(gap).any(|c| c == stop))
    }

    /// Reads the address, joined word or run of an unspaced script that starts with `letters`. Returns where it ends.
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
            return self.add_opaque(letters, shape);
        }
        let end = word_end(text, letters);
        match address_end(text, start, end, &mut self.no_address_before) {
            Some(end) => self.add_opaque(start..end, shape),
            None if end - start > LONGEST_WORD => self.add_opaque(start..end, shape),
            None => self.add(start..end, shape),
        }
    }

    fn is_chinese(&self, at: usize) -> bool {
        !self.language.conventions().has_own_han_words && self.text.unit(at).is_some_and(is_han)
    }

    fn chinese_words(&mut self, mut start: usize, mut shape: Shape) -> usize {
        let text = self.text;
        let words = self.chinese.take().unwrap_or_else(|| ChineseWords::find(text.units(0..text.len()), self.names));
        while let Some(end) = words.end_of(start) {
            start = self.add(start..end, std::mem::take(&mut shape));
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
            from = self.add(from..start + length, std::mem::take(&mut shape));
        });
        if self.language.conventions().ends_at_spaces {
            let after = end + codes[end..text.len()].iter().take_while(|&&code| code == codes::SPACE).count();
            if after > end && codes[after] == codes::UNSPACED {
                self.add_gap(end..after, self.found.tokens.len());
            }
        }
        end
    }

    /// Returns the end of the word.
    fn add(&mut self, span: Range<usize>, shape: Shape) -> usize {
        let length = u8::try_from(span.len()).unwrap_or(u8::MAX);
        self.found.tokens.push(Token { start: span.start as u32, info: WordInfo::default(), shape, length });
        span.end
    }

    /// Like [`Self::add`], for an address or another run that is no word.
    fn add_opaque(&mut self, span: Range<usize>, shape: Shape) -> usize {
        self.opaque.push((self.found.tokens.len(), span.clone()));
        self.add(span, shape | Shape::OPAQUE)
    }

    /// `next` is the place of the token after it.
    fn add_gap(&mut self, span: Range<usize>, next: usize) {
        let next = (next - self.first_token) as u32;
        self.found.gaps.push(Gap { start: span.start as u32, end: span.end as u32, next });
    }
}

/// The C of "80°C", which is no word and no initial.
fn is_degree_scale(text: &Text, letters: Range<usize>) -> bool {
    letters.len() == 1
        && letters.start > 0
        && text.char_at(letters.start - 1) == '°'
        && text.char_at(letters.start).is_uppercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its span, shape and term.
    type Word = (Range<usize>, Shape, u64);

    /// The words, and each gap's end and next word, with offsets less `shift`.
    fn scanned(text: &str, language: Language, shift: usize) -> (Vec<Word>, Vec<(usize, u32)>) {
        let (mut coded, mut found) = (Text::default(), Findings::default());
        coded.set(format!("{:shift$}{text}", "").as_str());
        scan(&coded, language, &mut WordCache::default(), &mut Names::default(), &mut found);
        let words = found.tokens.iter().zip(found.keys);
        let words = words.map(|(token, key)| (token.span().start - shift..token.span().end - shift, token.shape, key));
        (words.collect(), found.gaps.iter().map(|gap| (gap.end as usize - shift, gap.next)).collect())
    }

    #[test]
    fn words_do_not_depend_on_where_a_block_starts() {
        let long = "x".repeat(70);
        let text = format!("Dr. Li's well-known 3.5 (80°C), “C++” at a.org; 你好 ok?\n{long} so{:70}τι; ναι, end.", "");
        for language in [Language::ENGLISH, Language::from_code("el").unwrap()] {
            let expected = scanned(&text, language, 0);
            assert_eq!((expected.0.len(), expected.1.len()), (16, if language == Language::ENGLISH { 3 } else { 5 }));
            (1..130).for_each(|shift| assert_eq!(scanned(&text, language, shift), expected, "{shift}"));
        }
    }

    #[test]
    fn the_longest_unspaced_word_loses_no_character() {
        let text = "アア・".repeat(100) + "アア";
        let (words, _) = scanned(&text, Language::from_code("ja").unwrap(), 0);
        let is_in_word = |at: usize| words.iter().any(|(span, ..)| span.contains(&at));
        assert!(text.chars().enumerate().all(|(at, c)| c == '・' || is_in_word(at)));
    }
}
