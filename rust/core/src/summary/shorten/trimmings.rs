//! What a sentence has besides its statement: a dateline or byline, an opening connective, citation marks and asides.

use std::ops::Range;

use super::grammar::Roles;
use super::words::{Joint, Word};
use crate::text::Shape;

const DATELINE_WORDS: usize = 10;
const BYLINE_WORDS: usize = 16;
/// What is left must have this many words, or the trimming was the statement.
const FEWEST_WORDS: usize = 3;

/// The first word of the statement.
pub fn statement_start(words: &[Word]) -> usize {
    let can_open = |&at: &usize| {
        at + FEWEST_WORDS <= words.len() && !words[at].is_enclosed && !words[..at].iter().any(|it| it.is(Roles::GUARD))
    };
    let start = (1..words.len().min(BYLINE_WORDS)).rfind(|&at| ends_byline(words, at) && can_open(&at));
    let start =
        start.or_else(|| (1..words.len().min(DATELINE_WORDS)).rfind(|&at| ends_dateline(words, at) && can_open(&at)));
    let start = start.unwrap_or(0);
    Some(start + connective_words(&words[start..])).filter(can_open).unwrap_or(start)
}

/// "Our reporter X reports:", "X Daily news (reporter Y)".
fn ends_byline(words: &[Word], at: usize) -> bool {
    let Some(last) = words[..at].iter().rposition(|word| word.bracket.is_none()) else { return false };
    let is_set_off = words[at].joint >= Joint::Dash || last + 1 < at;
    words[last].is(Roles::BYLINE) && words[at].bracket.is_none() && is_set_off
}

/// "LONDON (AP) -", "Dhaka, Bangladesh (CNN)Police", "(CNN) Police", "WASHINGTON, May 5 —".
fn ends_dateline(words: &[Word], at: usize) -> bool {
    let (line, next) = (&words[..at], &words[at]);
    let is_named = |word: &Word| word.is_capitalized() || word.token.is(Shape::NUMBER);
    if !line.iter().all(is_named) || next.bracket.is_some() || !line[0].is_capitalized() {
        return false;
    }
    let is_shouted = line[0].token.is(Shape::INNER_CAPITAL) && line[0].span.len() > 4;
    match line[at - 1].bracket {
        Some(_) => {
            let is_run_on = next.joint == Joint::Glued && is_named(next);
            next.joint == Joint::Dash || is_run_on || line[0].bracket.is_some()
        }
        None => next.joint == Joint::Dash && is_shouted && next.is_capitalized(),
    }
}

/// How many words open the statement only to tie it to the sentence before.
fn connective_words(words: &[Word]) -> usize {
    let count = words.iter().take(2).take_while(|word| word.is(Roles::CONNECTIVE)).count();
    let Some(next) = words.get(count).filter(|_| count > 0) else { return 0 };
    // Without a comma, "So many" and "However small" are not connectives. Nor may a quotation lose its opening mark.
    let stands_free = next.joint == Joint::Comma || count == 1 && words[0].is(Roles::LINKER) && opens_subject(next);
    if stands_free && !next.is_enclosed { count } else { 0 }
}

fn opens_subject(word: &Word) -> bool {
    word.joint == Joint::Space && (word.token.is_content() || word.is(Roles::ARTICLE | Roles::FRONT | Roles::AGENT))
}

/// The runs of words in brackets that the sentence reads well without.
pub fn asides(words: &[Word], start: usize) -> impl Iterator<Item = Range<usize>> {
    let opens = move |&at: &usize| words[at].bracket.is_some() && words[at - 1].bracket.is_none();
    (start + 1..words.len()).filter(opens).filter_map(move |first| {
        let end = (first..words.len()).find(|&at| words[at].bracket.is_none()).unwrap_or(words.len());
        let carries_a_suffix = words.get(end).is_some_and(|next| next.is(Roles::SUFFIX));
        let is_argument = words[first].joint == Joint::Glued && words[first].bracket == Some('(') && end == first + 1;
        let has_guard = words[first..end].iter().any(|word| word.is(Roles::GUARD));
        // Dropping it would take the only space with it, and join two words.
        let holds_the_space =
            words[first].joint != Joint::Glued && words.get(end).is_some_and(|next| next.joint == Joint::Glued);
        (!carries_a_suffix && !is_argument && !has_guard && !holds_the_space).then_some(first..end)
    })
}

/// "[1]", "[2, 7]": it goes without a trace.
pub fn is_citation(aside: &[Word]) -> bool {
    aside.iter().all(|word| word.bracket == Some('[') && word.token.is(Shape::NUMBER))
}
