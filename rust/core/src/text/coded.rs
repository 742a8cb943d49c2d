//! A text as one class code for each character, beside the characters themselves.

use std::ops::Range;

use wide::u8x16;

use super::codes;
use crate::Characters;

/// A text in the form that the scanner reads: three bytes a character, with constant-time access.
#[derive(Default)]
pub struct Text {
    /// One [`codes`] byte a character, then [`Text::PADDING`] spaces.
    codes: Vec<u8>,
    /// Followed by as many spaces.
    pub characters: Characters,
    len: usize,
}

impl Text {
    /// Lets the scanner load a whole block, or look ahead, at any offset.
    pub const PADDING: usize = 64;

    /// Replaces the content, keeping the buffer of the codes.
    pub fn set(&mut self, characters: impl Into<Characters>) {
        self.characters = characters.into();
        self.len = self.characters.len();
        self.characters.push_spaces(Self::PADDING);
        let table = codes::table();
        self.codes.clear();
        self.codes.extend(self.characters.units().iter().map(|&unit| table[usize::from(unit)]));
        self.characters.astral().iter().for_each(|&(at, c)| self.codes[at] = codes::classify(c));
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The code of each character, followed by [`Text::PADDING`] spaces.
    pub fn codes(&self) -> &[u8] {
        &self.codes
    }

    /// The character at `at`, or a space past the end.
    pub fn char_at(&self, at: usize) -> char {
        self.characters.get(at)
    }

    pub fn chars(&self, span: Range<usize>) -> impl DoubleEndedIterator<Item = char> + Clone + '_ {
        self.characters.chars(span)
    }

    /// The characters of `span` in 16 bits each. All those that need more have one and the same value.
    pub fn units(&self, span: Range<usize>) -> &[u16] {
        &self.characters.units()[span]
    }

    /// One of [`Text::units`], unless `at` is past the padding.
    pub fn unit(&self, at: usize) -> Option<u16> {
        self.characters.units().get(at).copied()
    }

    /// Whether `test`, which looks at sixteen codes at once, sets a lane for any character of `span`.
    #[inline(always)]
    pub fn has_code(&self, span: Range<usize>, test: impl Fn(u8x16) -> u8x16) -> bool {
        let passing = |at: usize| test(u8x16::from(*self.codes[at..].first_chunk().expect("padded"))).to_bitmask();
        span.clone().step_by(16).any(|at| (passing(at).trailing_zeros() as usize) < (span.end - at).min(16))
    }

    /// `span` without the white space at its edges.
    pub fn trim(&self, span: Range<usize>) -> Range<usize> {
        let (mut start, mut end) = (span.start, span.end);
        while start < end && codes::is_space(self.codes[start]) {
            start += 1;
        }
        while start < end && codes::is_space(self.codes[end - 1]) {
            end -= 1;
        }
        start..end
    }

    /// The words of `span` as a budget counts them: split at white space, and each letter of an unspaced script.
    pub fn spaced_words(&self, span: Range<usize>) -> u32 {
        let mut previous = codes::SPACE;
        let mut words = 0;
        for &code in &self.codes[span] {
            let opens = codes::is_space(previous) | (code == codes::UNSPACED) | (previous == codes::UNSPACED);
            let closing_mark = (previous == codes::UNSPACED) & !codes::is_letter(code);
            words += u32::from(opens & !codes::is_space(code) & !closing_mark);
            previous = code;
        }
        words
    }
}
