//! The evidence for a language: letter sequences of a word, hashed into buckets.

use super::letters::{FoldedChar, Letters, WritingSystem};
use crate::Characters;

const BUCKET_BITS: u32 = 14;
pub(super) const BUCKETS: usize = 1 << BUCKET_BITS;
/// A longer run of letters counts as several words.
pub(super) const LONGEST_WORD: usize = 24;

/// A row of a table.
#[derive(Clone, Copy, Default)]
pub(super) struct FeatureRow(u16);

impl FeatureRow {
    fn of(feature: u64) -> Self {
        Self((feature.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - BUCKET_BITS)) as u16)
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % BUCKETS
    }
}

/// The last four letters read, 16 bits each.
#[derive(Clone, Copy)]
struct Recent(u64);

impl Recent {
    const WORD_EDGE: u16 = b' ' as u16;

    fn then(self, point: u16) -> Self {
        Self(self.0 << 16 | u64::from(point))
    }

    fn trigram(self) -> FeatureRow {
        FeatureRow::of(self.0 & 0xffff_ffff_ffff)
    }

    /// Inverted, so that a short word's ending is not taken for its trigram.
    fn ending(self) -> FeatureRow {
        FeatureRow::of(!self.0)
    }
}

/// The words of a text that are in one script.
#[derive(Clone, Copy)]
pub(super) struct ScriptWords<'a> {
    pub text: &'a Characters,
    pub script: WritingSystem,
    pub letters: Letters,
}

impl ScriptWords<'_> {
    /// Reports the features of each word that starts in `start..end`.
    #[inline]
    pub fn features(self, start: usize, end: usize, mut report: impl FnMut(FeatureRow)) {
        let mut at = start;
        if start > 0 && self.is_letter(start - 1) {
            while at < end && self.is_letter(at) {
                at += 1;
            }
        }
        while at < end {
            at = if self.is_letter(at) { self.word_features(at, &mut report) } else { at + 1 };
        }
    }

    fn is_letter(self, at: usize) -> bool {
        self.letters.get(self.text.get(at)).script == Some(self.script)
    }

    /// Reports a word's trigrams, its letters beyond ASCII and its last four letters. Returns where it ends.
    #[inline]
    fn word_features(self, start: usize, report: &mut impl FnMut(FeatureRow)) -> usize {
        let mut recent = Recent(Recent::WORD_EDGE.into());
        let mut end = start;
        for c in self.text.chars(start..start + LONGEST_WORD) {
            let letter = self.letters.get(c);
            let is_inner_apostrophe = || letter.point == FoldedChar::APOSTROPHE && self.is_letter(end + 1);
            if letter.script == Some(self.script) || is_inner_apostrophe() {
                recent = recent.then(letter.point);
                report(recent.trigram());
                if letter.point > 0x7f {
                    report(FeatureRow::of(letter.point.into()));
                }
            } else if letter.point != FoldedChar::SILENT {
                break;
            }
            end += 1;
        }
        report(recent.then(Recent::WORD_EDGE).trigram());
        report(recent.ending());
        end
    }
}
