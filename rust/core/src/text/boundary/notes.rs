//! Note numbers that cling to a final mark, and so belong to the sentence before: "….[1][2] Next", "….12 Next".

use super::junction::Junction;
use crate::text::{Shape, Token, codes};

const LONGEST_NOTE: u8 = 12;
const DIGITS_OF_YEAR: usize = 4;

/// Where the notes end, as an offset and a token, if there are any.
pub fn end_of_notes(junction: &Junction) -> Option<(usize, usize)> {
    if junction.is_spaced || !junction.after.is(Shape::NUMBER) {
        return None;
    }
    let (end, next) = bracketed(junction).or_else(|| bare(junction))?;
    let following = junction.scanned.text.codes()[end];
    (codes::is_space(following) || codes::is_letter(following)).then_some((end, next))
}

fn bracketed(junction: &Junction) -> Option<(usize, usize)> {
    let (text, tokens) = (junction.scanned.text, junction.scanned.tokens);
    let (mut end, mut next) = (junction.terminator.span.end, junction.next);
    let is_note = |token: &&Token| token.is(Shape::NUMBER) && token.length <= LONGEST_NOTE;
    while let Some(number) = tokens.get(next).filter(is_note)
        && number.start as usize == end + 1
        && text.char_at(end) == '['
        && text.char_at(number.end() as usize) == ']'
    {
        (end, next) = (number.end() as usize + 1, next + 1);
    }
    (next > junction.next).then_some((end, next))
}

/// A number is a note only if a typical opening word follows it.
fn bare(junction: &Junction) -> Option<(usize, usize)> {
    let Junction { scanned, before, after, rest, next, .. } = junction;
    let following = scanned.tokens.get(next + 1)?;
    let may_open = if scanned.has_capitals { following.is(Shape::CAPITALIZED) } else { scanned.is_lower(following) };
    let is_note = !scanned.conventions.omits_space_after_stop
        && rest.is_empty()
        && before.is(Shape::LATIN)
        && scanned.letters(after) != DIGITS_OF_YEAR
        && may_open
        && !following.is_content();
    is_note.then_some((after.end() as usize, next + 1))
}
