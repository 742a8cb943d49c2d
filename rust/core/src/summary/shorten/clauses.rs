//! Where a statement may be cut, and what each cut costs it. A cost is the share of its worth that is left.

use std::ops::Range;

use super::grammar::Roles;
use super::words::{Joint, Word};
use crate::text::Shape;

/// An aside goes before anything else does.
pub const ASIDE: f32 = 0.999;
pub const WHOLE_CLAUSE: f32 = 0.95;
/// A phrase before the subject may say when or where the statement holds.
pub const FRONT_PHRASE: f32 = 0.9;
pub const AT_A_COMMA: f32 = 0.85;
pub const BETWEEN_PHRASES: f32 = 0.8;
/// The reader loses the subject or the main verb.
pub const HALF_A_STATEMENT: f32 = 0.7;
/// The opening words go, though no subject is seen among them.
pub const HEADLESS: f32 = 0.85;
pub const INSIDE_A_PHRASE: f32 = 0.4;
pub const AFTER_A_STOP_WORD: f32 = 0.2;
/// A source such as ", police said" has at most this many words, and stays when the words before it go.
pub const SOURCE_WORDS: usize = 12;

/// Whether the words give an amount, which would be false without what says where and when it holds.
pub fn has_amount(words: &[Word]) -> bool {
    let is_date_or_ordinal = |next: &Word| next.is(Roles::TIME) || matches!(next.joint, Joint::Glued | Joint::Dash);
    words.windows(2).any(|two| two[0].token.is(Shape::NUMBER) && !is_date_or_ordinal(&two[1]))
}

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
