//! Cuts sentences that are too long to stand in a summary.

use super::{Text, Token, codes};

/// Bounds a sentence of symbols or of a few huge words, in characters for each word allowed.
const CHARS_PER_WORD: usize = 20;

/// Where to cut the sentence at `span` that holds `tokens`, if it has more than `most_words` words.
///
/// The cut is at the last clause mark in the second half of what fits, else at the last space, else between words.
pub fn cut(text: &Text, span: std::ops::Range<usize>, tokens: &[Token], most_words: usize) -> Option<usize> {
    let by_chars = span.start.saturating_add(most_words.saturating_mul(CHARS_PER_WORD));
    let limit = tokens.get(most_words).map_or(by_chars, |token| by_chars.min(token.start as usize));
    if limit >= span.end {
        return None;
    }
    let codes = text.codes();
    let after_space = |at: usize| codes::is_space(codes[at - 1]);
    let after_clause =
        |at: usize| codes[at - 1] == codes::CLAUSE && (codes::is_space(codes[at]) || codes[at] == codes::UNSPACED);
    let starts_word = |at: usize| tokens.binary_search_by_key(&at, |token| token.start as usize).is_ok();
    let second_half = || (span.start.midpoint(limit) + 1..=limit).rev();
    second_half()
        .find(|&at| after_clause(at))
        .or_else(|| second_half().find(|&at| after_space(at)))
        .or_else(|| (limit..span.end).find(|&at| after_space(at) || starts_word(at)))
}
