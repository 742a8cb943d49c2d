//! Where a statement may be cut, and what each cut costs it. A cost is the share of its worth that is left.

use std::ops::Range;

use super::words::Word;

/// An aside goes before anything else does.
pub const ASIDE: f32 = 0.999;
pub const WHOLE_CLAUSE: f32 = 0.95;
/// A phrase before the subject may say when or where the statement holds.
pub const FRONT_PHRASE: f32 = 0.9;
pub const AT_A_COMMA: f32 = 0.85;
pub const BETWEEN_PHRASES: f32 = 0.75;
/// The reader loses the subject or the main verb.
pub const HALF_A_STATEMENT: f32 = 0.7;
/// The opening words go, and perhaps the subject with them.
pub const HEADLESS: f32 = 0.85;
pub const INSIDE_A_PHRASE: f32 = 0.4;
/// A source such as ", police said" has at most this many words, and stays when the words before it go.
pub const SOURCE_WORDS: usize = 12;

/// Words that can go together.
pub struct Omission {
    pub words: Range<usize>,
    pub keeps: f32,
}

/// The ways of shortening one statement.
#[derive(Default)]
pub struct Clauses {
    /// Any of these can go, in any combination.
    pub omissions: Vec<Omission>,
    /// So can one of these besides: most run to the end of the statement, or to the words that must close it.
    pub long_cuts: Vec<Omission>,
    /// By word: whether a negation, a condition or a hedge governs it.
    pub guarded: Vec<bool>,
}

impl Clauses {
    /// Nothing can be cut.
    pub fn whole(words: &[Word]) -> Self {
        Self { guarded: vec![false; words.len()], ..Self::default() }
    }

    /// Withdraws every cut that would lose a guarded word.
    pub fn spare_guarded(mut self) -> Self {
        let guarded: Vec<usize> = (0..self.guarded.len()).filter(|&at| self.guarded[at]).collect();
        let is_free = |cut: &Omission| {
            let next_guarded = guarded.get(guarded.partition_point(|&at| at < cut.words.start));
            cut.keeps > 0.0 && !cut.words.is_empty() && next_guarded.is_none_or(|&at| at >= cut.words.end)
        };
        self.omissions.retain(is_free);
        self.long_cuts.retain(is_free);
        self
    }
}
