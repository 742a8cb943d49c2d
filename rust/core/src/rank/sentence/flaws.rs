//! What makes a sentence read badly in a summary, however many of its words a reference shares.
//!
//! Word overlap cannot teach these, so they are rules. Penalties are in the unit of scores.

use crate::document::Document;
use crate::lang::Traits;
use crate::text::{Layout, Shape};

/// From this penalty on, a sentence is not worth taking merely because it fits.
pub const SERIOUS: f32 = 2.0;
/// For an opening such as "But" or "He", unless the sentence before is taken too.
pub const DANGLING: f32 = 0.7;

/// Headings, datelines, bylines, captions, menus and code have no final mark.
const UNFINISHED: f32 = 4.0;
/// A long line without one is more often a sentence that was typed carelessly: the penalty falls with each word.
const UNFINISHED_STEP: f32 = 0.3;
const LONG_WORDS: usize = 22;
/// For each word short of [`FEWEST_WORDS`].
const MISSING_WORD: f32 = 1.0;
const FEWEST_WORDS: usize = 5;
const QUESTION: f32 = 0.4;
/// A quotation rarely says who speaks.
const QUOTED: f32 = 0.3;
/// A web or mail address marks credits and adverts.
const ADDRESS: f32 = 2.0;

/// The penalty for the flaws that do not depend on the other picks.
pub fn penalty(document: &Document, sentence: usize) -> f32 {
    let (tokens, layout) = (document.tokens_of(sentence), document.sentences[sentence].layout);
    let shapes = tokens.iter().fold(Shape::empty(), |shapes, token| shapes | token.shape);
    let unfinished = (UNFINISHED_STEP * (1 + LONG_WORDS.saturating_sub(tokens.len())) as f32).min(UNFINISHED);
    unfinished * f32::from(!layout.contains(Layout::FINAL_MARK))
        + MISSING_WORD * FEWEST_WORDS.saturating_sub(tokens.len()) as f32
        + QUESTION * f32::from(layout.contains(Layout::QUESTION))
        + QUOTED * f32::from(layout.contains(Layout::OPENS_QUOTED))
        + ADDRESS * f32::from(shapes.contains(Shape::OPAQUE))
}

/// Whether the sentence opens with a word that leans on the sentence before.
pub fn dangles(document: &Document, sentence: usize) -> bool {
    document.tokens_of(sentence).first().is_some_and(|token| token.has(Traits::DANGLING))
}
