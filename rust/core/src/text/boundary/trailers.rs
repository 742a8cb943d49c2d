//! What follows a final mark and still belongs to its sentence: note numbers and emoji.

use super::junction::Junction;
use crate::text::scanned::SHORT_WORD;
use crate::text::{Shape, Text, Token, codes};

/// In words: "[3, 4, 7–9]", "[citation needed]".
const LONGEST_NOTE: usize = 8;
const LONGEST_NOTE_IN_WORDS: usize = 2;

/// Where the sentence ends with its trailers, as an offset and a token.
pub fn end_of_sentence(junction: &Junction) -> (usize, usize) {
    let Junction { scanned, terminator, after, next, .. } = junction;
    let stands_apart = |&(end, _): &(usize, usize)| {
        let following = scanned.text.codes()[end];
        codes::is_space(following) || codes::is_letter(following)
    };
    let notes = bracketed_notes(junction).or_else(|| bare_notes(junction)).filter(stands_apart);
    notes.unwrap_or_else(|| (end_of_emoji(scanned.text, terminator.span.end, after.start as usize), *next))
}

/// "….[1][2] Next", "….[3, 4] Next", "….(5) Next".
pub fn bracketed_notes(junction: &Junction) -> Option<(usize, usize)> {
    let Junction { scanned, terminator, .. } = junction;
    let (text, mut end, mut next) = (scanned.text, terminator.span.end, junction.next);
    // After a space, a number in brackets may open an item or be the subject: "[3] shows".
    let is_spaced = junction.rest.first() == Some(&codes::SPACE);
    while let Some(first) = scanned.tokens.get(next)
        && let opening = end + usize::from(is_spaced && next == junction.next)
        && first.start as usize == opening + 1
        && let Some(words) = note_length(text, opening, &scanned.tokens[next..], is_spaced)
    {
        next += words;
        end = scanned.tokens[next - 1].span().end + 1;
    }
    let is_before_opening = scanned.tokens.get(next).is_none_or(|word| word.is(Shape::CAPITALIZED));
    let is_sure = junction.rest == [codes::OPEN_BRACKET]
        && text.char_at(terminator.span.end) == '['
        && junction.after.is(Shape::NUMBER);
    (next > junction.next && (is_sure || is_before_opening && scanned.has_capitals)).then_some((end, next))
}

/// How many of `words` are a note in the bracket at offset `opening`.
fn note_length(text: &Text, opening: usize, words: &[Token], is_spaced: bool) -> Option<usize> {
    let closer = match text.char_at(opening) {
        '[' => ']',
        '(' if !is_spaced => ')',
        _ => return None,
    };
    let length = 1 + words.iter().take(LONGEST_NOTE).position(|word| text.char_at(word.span().end) == closer)?;
    let is_remark = closer == ']' && !is_spaced && length <= LONGEST_NOTE_IN_WORDS && words[0].is(Shape::LATIN);
    (is_remark || words[..length].iter().all(|word| word.is(Shape::NUMBER))).then_some(length)
}

/// "….12 Next", "….3–5 Next", "….¹² Next".
fn bare_notes(junction: &Junction) -> Option<(usize, usize)> {
    let Junction { scanned, before, after, rest, next, .. } = junction;
    if !rest.is_empty() || !after.is(Shape::NUMBER) {
        return None;
    }
    let clings = |pair: &&[Token]| {
        pair[1].is(Shape::NUMBER)
            && !codes::is_space(scanned.code_after(&pair[0]))
            && pair[0].end() + 1 == pair[1].start
    };
    let last = next + scanned.tokens[*next..].windows(2).take(LONGEST_NOTE).take_while(clings).count();
    let notes = (scanned.tokens[last].span().end, last + 1);
    if matches!(scanned.initial(after), '¹' | '²' | '³' | '⁰'..='⁹') {
        return Some(notes);
    }
    let following = scanned.tokens.get(last + 1)?;
    let opens_sentence = if scanned.has_capitals {
        let is_after_full_word = scanned.letters(before) > SHORT_WORD && scanned.is_lower(before);
        following.is(Shape::CAPITALIZED) && (is_after_full_word || !following.is_content())
    } else {
        before.is(Shape::LATIN) && scanned.is_lower(following) && !following.is_content()
    };
    (opens_sentence && !scanned.is_year(after) && !scanned.conventions.omits_space_after_stop).then_some(notes)
}

/// The end of the emoji and smileys on the same line in `start..end`, but for those that cling to the next word.
pub fn end_of_emoji(text: &Text, start: usize, end: usize) -> usize {
    let codes = text.codes();
    let (mut kept, mut at) = (start, start);
    while at < end {
        at += match (codes[at], text.char_at(at), text.char_at(at + 1)) {
            (codes::SPACE | codes::INVISIBLE, ..) => 1,
            (codes::SYMBOL, c, _) if is_emoji(c) => 1,
            (codes::CLAUSE, ':' | ';', ')' | '(') => 2,
            (codes::CLAUSE, ':' | ';', '-') if matches!(text.char_at(at + 2), ')' | '(') => 3,
            _ => break,
        };
        let is_complete = codes::is_space(codes[at]) || codes[at] == codes::UNSPACED;
        if is_complete && codes[at - 1] != codes::SPACE {
            kept = at;
        }
    }
    kept
}

/// Without the arrows, ticks and shapes that open items.
fn is_emoji(c: char) -> bool {
    matches!(c, '\u{1f1e6}'..='\u{1faff}' | '☀'..='☄' | '☹'..='☻' | '♡' | '♥' | '⚡' | '✈'..='✌' | '✨' | '❤' | '⭐')
        && !matches!(c, '👉' | '🔴'..='🔹')
}
