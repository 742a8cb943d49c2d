//! Finds the words of a text, and the gaps between them where a sentence may end.

use std::ops::Range;

use wide::u8x16;

use super::cache::{self, PendingWord, WordCache};
use super::codes::{self, is_letter};
use super::marks::next_visible;
use super::{Gap, Shape, Text, Token};
use crate::lang::{self, Language};

/// The segmenter's time grows faster than its input, so a run without any mark is given to it in pieces.
const LONGEST_UNSPACED_RUN: usize = 256;
/// Longer runs of letters are not words in any language.
const LONGEST_WORD: usize = 80;
const TOP_LEVEL_DOMAINS: [&str; 8] = ["com", "org", "net", "edu", "gov", "cn", "io", "info"];

/// Words are looked up this many at a time, so that their cache entries come from memory side by side.
const BATCH: usize = 64;

/// Calls `found` with each word and its term, in order, and appends the gaps to `gaps`.
pub fn scan(
    text: &Text,
    language: Language,
    cache: &mut WordCache,
    gaps: &mut Vec<Gap>,
    mut found: impl FnMut(Token, u64),
) {
    let mut scanner = Scanner {
        text,
        language,
        at: 0,
        words_before: 0,
        no_address_before: 0,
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
    gaps: &'a mut Vec<Gap>,
    batch: Vec<PendingWord>,
}

impl Scanner<'_> {
    /// Returns whether the text has ended.
    #[inline(never)]
    fn fill_batch(&mut self, cache: &WordCache) -> bool {
        let (text, codes) = (self.text, self.text.codes());
        let language_byte = u128::from(self.language.id()) << 120;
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
                if seen & codes::BREAK_BIT != 0 {
                    let next = (self.words_before + self.batch.len()) as u32;
                    self.gaps.push(Gap { start: start as u32, end: at as u32, next });
                }
                if at == text.len() {
                    return true;
                }
                shape.set(Shape::AFTER_BARRIER, seen & codes::BARRIER_BIT != 0);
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
    fn unusual_words(&mut self, start: usize, mut shape: Shape, cache: &WordCache) -> usize {
        let (text, codes) = (self.text, self.text.codes());
        let mut add = |span: Range<usize>, shape: Shape| {
            self.batch.push(cache.announce(cache::hashed_spelling(text, span.clone(), self.language), span, shape));
        };
        if codes[start] == codes::UNSPACED {
            let length =
                codes[start..].iter().take(LONGEST_UNSPACED_RUN).take_while(|&&c| c == codes::UNSPACED).count();
            let run: Vec<char> = text.chars(start..start + length).collect();
            let mut from = start;
            lang::segment_unspaced(&run, |end| {
                add(from..start + end, std::mem::take(&mut shape));
                from = start + end;
            });
            return start + length;
        }
        let end = word_end(text, start);
        let Some(end) =
            address_end(text, start, end, &mut self.no_address_before).or((end - start > LONGEST_WORD).then_some(end))
        else {
            add(start..end, shape);
            return end;
        };
        self.batch.push(PendingWord::opaque(start..end, shape));
        end
    }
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
    codes::is_space(code) | (!is_letter(code) & codes::is_space(following))
}

/// Follows a word over the hyphens, apostrophes, decimal marks and invisible characters inside it.
fn word_end(text: &Text, start: usize) -> usize {
    let codes = text.codes();
    let is_spaced_letter = |at: usize| codes[at] > codes::UNSPACED;
    let is_digit = |at: usize| text.char_at(at).is_numeric();
    let mut end = start;
    loop {
        while is_spaced_letter(end) {
            end += 1;
        }
        let mark = next_visible(text, end);
        if matches!(text.char_at(mark), '.' | ',' | ':' | '٫' | '٬') && is_digit(end - 1) {
            let fraction = next_visible(text, mark + 1);
            if is_digit(fraction) && is_spaced_letter(fraction) {
                end = fraction;
                continue;
            }
        }
        let joiners = match codes[end] {
            codes::HYPHEN | codes::APOSTROPHE => 1,
            // One or two tatweels stretch a word; three are a dash typed without spaces.
            codes::TATWEEL => 1 + usize::from(codes[end + 1] == codes::TATWEEL),
            codes::INVISIBLE if text.char_at(end) != '\u{200b}' => mark - end,
            _ => return end,
        };
        if !is_spaced_letter(end + joiners) {
            return end;
        }
        end += joiners;
    }
}

/// Where the web or mail address ends, if the word at `start..end` opens one.
fn address_end(text: &Text, start: usize, end: usize, searched: &mut usize) -> Option<usize> {
    /// Longer than any real host or mail address.
    const LONGEST_HOST: usize = 128;

    if !matches!(text.char_at(end), ':' | '.' | '@' | '_') || !text.char_at(start).is_ascii() {
        return None;
    }
    let has_scheme = text.chars(end..end + 3).eq("://".chars());
    if start < *searched && !has_scheme {
        return None;
    }
    let is_host_char = |c: &char| c.is_ascii_alphanumeric() || matches!(c, '.' | '-' | '_' | '@' | '+');
    let host: String = text.chars(start..start + LONGEST_HOST).take_while(is_host_char).collect();

    let is_mail = host.split_once('@').is_some_and(|(_, domain)| domain.trim_end_matches('.').contains('.'));
    let is_site = host.starts_with("www.") && host.len() > 5
        || host.split('.').skip(1).any(|label| TOP_LEVEL_DOMAINS.contains(&label));
    if !(has_scheme || is_mail || is_site) {
        *searched = start + host.len();
        return None;
    }
    let in_address = |c: &char| c.is_ascii_graphic() && !matches!(c, '"' | '<' | '>' | '(' | ')' | '[' | ']');
    let mut last = start + host.len();
    if has_scheme || text.char_at(last) == '/' {
        last += text.chars(last..text.len()).take_while(in_address).count();
    }
    while last > end && !text.char_at(last - 1).is_ascii_alphanumeric() && text.char_at(last - 1) != '/' {
        last -= 1;
    }
    Some(last.max(end))
}
