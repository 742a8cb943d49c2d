//! A word at its place in the text, and the gap between two.

use std::ops::Range;

use crate::lang::{Traits, WordClass, WordInfo};

bitflags::bitflags! {
    /// How a word is written and what precedes it.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Shape: u8 {
        /// Punctuation or a sentence edge stands between this word and the one before.
        const AFTER_BARRIER = 1;
        const CAPITALIZED = 1 << 1;
        /// Has a capital after its first letter: "NATO", "iPhone".
        const INNER_CAPITAL = 1 << 2;
        const HAS_DIGIT = 1 << 3;
        /// Has no letter. Numbers are stop words.
        const NUMBER = 1 << 4;
        const HYPHENATED = 1 << 5;
        /// A web or mail address, or a run too long to be a word. These are stop words.
        const OPAQUE = 1 << 6;
        /// Starts with a letter of the Latin script.
        const LATIN = 1 << 7;
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Token {
    pub start: u32,
    pub info: WordInfo,
    pub shape: Shape,
    /// In characters. Only an opaque token can be longer than this says.
    pub length: u8,
}

impl Token {
    pub fn end(&self) -> u32 {
        self.start + u32::from(self.length)
    }

    /// Where it starts after an elided word, such as the French "l'".
    pub fn own_start(&self) -> u32 {
        self.start + u32::from(self.info.size.elided().min(self.length.saturating_sub(1)))
    }

    pub fn span(&self) -> Range<usize> {
        self.start as usize..self.end() as usize
    }

    pub fn is_content(&self) -> bool {
        self.info.class != WordClass::Function
    }

    pub fn has(&self, traits: Traits) -> bool {
        self.info.traits.intersects(traits)
    }

    pub fn is(&self, shape: Shape) -> bool {
        self.shape.intersects(shape)
    }
}

/// The characters between two words, when they hold a final mark or a line break.
#[derive(Clone, Copy, Debug)]
pub struct Gap {
    pub start: u32,
    pub end: u32,
    /// The index of the token that follows, which is also the number of tokens before the gap.
    pub next: u32,
}

impl Gap {
    pub fn span(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// Whether a phrase may hold the word.
pub fn joins_phrases(info: WordInfo) -> bool {
    (info.class != WordClass::Function) & !info.traits.contains(Traits::PREDICATE)
}
