//! Thai has no final mark. A space ends a sentence there, but also sets off clauses, names and the items of a list.

use crate::lang::Traits;
use crate::text::scanned::ScannedText;
use crate::text::{Token, codes};

/// In words.
const SHORTEST_SENTENCE: usize = 10;
/// So many words without a space are a clause, and no name or item.
const SHORTEST_CLAUSE: usize = 4;

/// Whether the space before token `next` ends the sentence that starts at token `first`.
pub fn ends_sentence(scanned: &ScannedText, first: usize, next: usize) -> bool {
    let (sentence, rest) = (&scanned.tokens[first..next], &scanned.tokens[next..]);
    let (before, after) = (&sentence[sentence.len() - 1], &rest[0]);
    let is_unbroken = |words: &[Token; SHORTEST_CLAUSE]| words.windows(2).all(|pair| pair[0].end() == pair[1].start);
    let is_final_particle = !before.is_content() && before.has(Traits::PREDICATE);
    let may_open = after.is_content() || after.has(Traits::DANGLING | Traits::FIRST_PERSON);
    scanned.codes_before(next).iter().all(|&code| codes::is_space(code))
        && (is_final_particle
            || sentence.len() >= SHORTEST_SENTENCE
                && before.is_content()
                && may_open
                && sentence.last_chunk().is_some_and(is_unbroken)
                && rest.first_chunk().is_some_and(is_unbroken))
}
