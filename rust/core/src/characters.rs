//! Characters in two bytes each, with constant-time access.

use std::ops::Range;

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::text::Text;

/// Stands for any character that needs more than 16 bits, and for itself.
const ASTRAL: u16 = u16::MAX;

/// A text as the core holds it. Offsets count characters.
///
/// ```
/// let mut text = xulase_core::Characters::from("a");
/// text.push_code_points(&[0x1f600, 0xd800]);
/// assert_eq!(text.to_vec(), ['a', '\u{1f600}', '\u{fffd}']);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Characters {
    units: Vec<u16>,
    /// The offset and value of each one that needs more.
    astral: Vec<(usize, char)>,
}

impl From<&str> for Characters {
    fn from(text: &str) -> Self {
        text.chars().collect()
    }
}

impl FromIterator<char> for Characters {
    fn from_iter<T: IntoIterator<Item = char>>(chars: T) -> Self {
        let points = Vec::from_iter(chars.into_iter().map(u32::from));
        let mut characters = Self::with_capacity(points.len());
        characters.push_code_points(&points);
        characters
    }
}

impl Characters {
    /// Empty, with room for `count` characters and the scanner's padding.
    pub fn with_capacity(count: usize) -> Self {
        Self { units: Vec::with_capacity(count + Text::PADDING), astral: Vec::new() }
    }

    /// Appends characters. One that is a lone surrogate or past U+10FFFF reads as U+FFFD.
    pub fn push_code_points(&mut self, points: &[u32]) {
        let start = self.units.len();
        self.units.extend(points.iter().map(|&point| point as u16));
        // No early exit, so that the search is vectorised.
        if points.iter().fold(0, |all, &point| all | point) > u32::from(ASTRAL) {
            for (&point, at) in points.iter().zip(start..).filter(|&(&point, _)| point > u32::from(ASTRAL)) {
                self.units[at] = ASTRAL;
                self.astral.push((at, char::from_u32(point).unwrap_or(char::REPLACEMENT_CHARACTER)));
            }
        }
    }

    /// How many characters there are.
    pub fn len(&self) -> usize {
        self.units.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.units.is_empty()
    }

    pub(crate) fn push_spaces(&mut self, count: usize) {
        self.units.resize(self.units.len() + count, b' '.into());
    }

    /// Moves `other` to the end. Returns the offset at which it starts.
    pub(crate) fn append(&mut self, other: Self) -> usize {
        let start = self.units.len();
        if start == 0 {
            *self = other;
        } else {
            self.units.extend(other.units);
            self.astral.extend(other.astral.into_iter().map(|(at, c)| (start + at, c)));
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
        self.astral.binary_search_by_key(&at, |&(offset, _)| offset).map_or('\u{ffff}', |found| self.astral[found].1)
    }

    /// Those of `span`, with spaces past the end.
    pub fn chars(&self, span: Range<usize>) -> impl DoubleEndedIterator<Item = char> + Clone + '_ {
        span.map(|at| self.get(at))
    }

    /// All of them, several times as fast as [`Self::chars`] gives them.
    pub fn to_vec(&self) -> Vec<char> {
        let widen = |&unit: &u16| char::from_u32(unit.into()).unwrap_or(char::REPLACEMENT_CHARACTER);
        let mut chars = Vec::from_iter(self.units.iter().map(widen));
        self.astral.iter().for_each(|&(at, c)| chars[at] = c);
        chars
    }

    /// Appends the characters of `span` to `string`.
    pub(crate) fn write(&self, span: Range<usize>, string: &mut String) {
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
    pub(crate) fn hash(&self, span: Range<usize>) -> u64 {
        if self.has_astral(span.clone()) {
            return xxh3_64_with_seed(String::from_iter(self.chars(span)).as_bytes(), 1);
        }
        xxh3_64(bytemuck::cast_slice(&self.units[span]))
    }

    /// Each character in 16 bits. All those that need more have one and the same value.
    #[inline]
    pub(crate) fn units(&self) -> &[u16] {
        &self.units
    }

    /// The offset and value of each character that [`Self::units`] fails to tell from others.
    pub(crate) fn astral(&self) -> &[(usize, char)] {
        &self.astral
    }

    #[inline]
    pub(crate) fn has_astral(&self, span: Range<usize>) -> bool {
        !self.astral.is_empty() && self.units[span].contains(&ASTRAL)
    }
}
