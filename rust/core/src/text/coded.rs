//! A text as one class code for each character, beside the characters themselves.

use std::ops::{Deref, Range};

use super::codes;

/// A text in the form that the scanner reads: three bytes a character, with constant-time access.
#[derive(Default)]
pub struct Text {
    /// One [`codes`] byte a character, then [`Text::PADDING`] spaces.
    codes: Vec<u8>,
    /// Each character, or [`ASTRAL`] for one that needs more than 16 bits, then as many spaces.
    units: Vec<u16>,
    astral: Vec<(u32, char)>,
    len: usize,
}

const ASTRAL: u16 = u16::MAX;

impl Text {
    /// Lets the scanner load a whole block, or look ahead, at any offset.
    pub const PADDING: usize = 64;
    /// How many characters [`Text::window`] gives.
    pub const WINDOW: usize = 16;

    /// Replaces the content, keeping the buffers. Owned `chars` are freed halfway, which lowers the peak of memory.
    pub fn set(&mut self, chars: impl Deref<Target = [char]>) {
        self.len = chars.len();
        self.units.clear();
        self.units.reserve(self.len + Self::PADDING);
        self.units.extend(chars.iter().map(|&c| c as u16));
        self.units.extend([u16::from(b' '); Self::PADDING]);
        self.astral.clear();
        // No early exit, so that the search is vectorised.
        if chars.iter().fold(0, |all, &c| all | (c as u32 + 1)) > u32::from(ASTRAL) {
            self.astral.extend((0..).zip(chars.iter().copied()).filter(|&(_, c)| c as u32 >= u32::from(ASTRAL)));
            self.astral.iter().for_each(|&(at, _)| self.units[at as usize] = ASTRAL);
        }
        drop(chars);
        let table = codes::table();
        self.codes.clear();
        self.codes.extend(self.units.iter().map(|&unit| table[usize::from(unit)]));
        self.astral.iter().for_each(|&(at, c)| self.codes[at as usize] = codes::classify(c));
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
        match self.units.get(at) {
            None => ' ',
            Some(&ASTRAL) => self.astral[self.astral.partition_point(|&(offset, _)| (offset as usize) < at)].1,
            Some(&unit) => char::from_u32(unit.into()).unwrap_or(char::REPLACEMENT_CHARACTER),
        }
    }

    pub fn chars(&self, span: Range<usize>) -> impl DoubleEndedIterator<Item = char> + Clone + '_ {
        span.map(|at| self.char_at(at))
    }

    /// The characters of `span` in 16 bits each. All those that need more have one and the same value.
    pub fn units(&self, span: Range<usize>) -> &[u16] {
        &self.units[span]
    }

    /// The units from `at` on, with spaces past the end.
    #[inline(always)]
    pub fn window(&self, at: usize) -> &[u16; Self::WINDOW] {
        self.units[at..].first_chunk().expect("the units are padded")
    }

    /// One of [`Text::units`], unless `at` is past the padding.
    pub fn unit(&self, at: usize) -> Option<u16> {
        self.units.get(at).copied()
    }

    /// Whether [`Text::units`] fails to tell the characters of `span` apart.
    pub fn has_astral(&self, span: Range<usize>) -> bool {
        !self.astral.is_empty() && self.units[span].contains(&ASTRAL)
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
