//! Characters in two bytes each, with constant-time access.

use std::ops::Range;

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

/// Stands for any character that needs more than 16 bits.
const ASTRAL: u16 = u16::MAX;

#[derive(Default)]
pub struct Characters {
    units: Vec<u16>,
    /// The offset and value of each [`ASTRAL`] one.
    astral: Vec<(usize, char)>,
}

impl Characters {
    pub fn clear(&mut self) {
        self.units.clear();
        self.astral.clear();
    }

    /// Replaces the content with `chars` and then `spaces` spaces.
    pub fn set(&mut self, chars: &[char], spaces: usize) {
        self.clear();
        self.units.reserve(chars.len() + spaces);
        self.units.extend(chars.iter().map(|&c| c as u16));
        self.units.resize(chars.len() + spaces, b' '.into());
        // No early exit, so that the search is vectorised.
        if chars.iter().fold(0, |all, &c| all | (c as u32 + 1)) > u32::from(ASTRAL) {
            self.astral.extend(chars.iter().copied().enumerate().filter(|&(_, c)| c as u32 >= u32::from(ASTRAL)));
            self.astral.iter().for_each(|&(at, _)| self.units[at] = ASTRAL);
        }
    }

    /// Moves the content of `other` to the end. Returns the offset at which it starts.
    pub fn take_from(&mut self, other: &mut Self) -> usize {
        let start = self.units.len();
        if start == 0 {
            std::mem::swap(self, other);
        } else {
            self.units.append(&mut other.units);
            self.astral.extend(other.astral.drain(..).map(|(at, c)| (start + at, c)));
        }
        start
    }

    /// The character at `at`, or a space past the end.
    #[inline]
    pub fn get(&self, at: usize) -> char {
        match self.units.get(at) {
            None => ' ',
            Some(&ASTRAL) => self.astral_at(at),
            Some(&unit) => char::from_u32(unit.into()).unwrap_or(char::REPLACEMENT_CHARACTER),
        }
    }

    #[cold]
    fn astral_at(&self, at: usize) -> char {
        self.astral[self.astral.partition_point(|&(offset, _)| offset < at)].1
    }

    pub fn chars(&self, span: Range<usize>) -> impl DoubleEndedIterator<Item = char> + Clone + '_ {
        span.map(|at| self.get(at))
    }

    /// Appends the characters of `span` to `string`.
    pub fn write(&self, span: Range<usize>, string: &mut String) {
        string.reserve(2 * span.len());
        for (&unit, at) in self.units[span.clone()].iter().zip(span) {
            // Each arm tells `push` how many bytes there are.
            match char::from_u32(unit.into()) {
                Some(c @ ..'\u{80}') => string.push(c),
                Some(c @ ..'\u{800}') => string.push(c),
                _ => string.push(self.get(at)),
            }
        }
    }

    /// The same for equal characters, wherever they stand.
    pub fn hash(&self, span: Range<usize>) -> u64 {
        if self.has_astral(span.clone()) {
            return xxh3_64_with_seed(String::from_iter(self.chars(span)).as_bytes(), 1);
        }
        xxh3_64(bytemuck::cast_slice(&self.units[span]))
    }

    /// Each character in 16 bits. All those that need more have one and the same value.
    #[inline]
    pub fn units(&self) -> &[u16] {
        &self.units
    }

    /// The offset and value of each character that [`Self::units`] fails to tell from others.
    pub fn astral(&self) -> &[(usize, char)] {
        &self.astral
    }

    #[inline]
    pub fn has_astral(&self, span: Range<usize>) -> bool {
        !self.astral.is_empty() && self.units[span].contains(&ASTRAL)
    }
}
