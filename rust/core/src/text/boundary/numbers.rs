//! Full stops that belong to an ordinal or to the number of an item.

use super::junction::Junction;
use crate::text::scanned::{SHORT_WORD, ScannedText};
use crate::text::{Shape, Token, codes};

/// An item of a list within a sentence has at most this many words.
const LONGEST_ITEM: usize = 30;

/// "2." or "3.1." at the start of a sentence, a caption's "Table 2.", or an item of a list within a sentence.
pub fn is_item_number(junction: &Junction) -> bool {
    let Junction { scanned, before, first, next, .. } = *junction;
    let digits = scanned.letters(before);
    match junction.sentence() {
        [_] => digits <= SHORT_WORD || !scanned.spelling(before).all(char::is_numeric),
        [label, _] if scanned.has_capitals && digits <= SHORT_WORD => {
            let opens_line = first == 0 || scanned.codes_before(first).contains(&codes::NEWLINE);
            opens_line && label.is_content() && label.is(Shape::CAPITALIZED) || opens_list(junction)
        }
        _ => match scanned.text.chars(scanned.gap_before(next - 1)).find(|c| !c.is_whitespace()) {
            Some(';' | '؛') => digits <= 2,
            Some(':') if item_value(scanned, before) == Some(1) => true,
            _ => previous_item(junction).is_some() || opens_list(junction),
        },
    }
}

/// The sentence is an item without a final mark, and the number opens the next: "1. Dig a hole 2. Plant the tree".
pub fn opens_next_item(junction: &Junction) -> bool {
    junction.scanned.has_capitals
        && junction.after.is(Shape::CAPITALIZED)
        && !junction.before.is(Shape::AFTER_BARRIER)
        && previous_item(junction) == Some(junction.first)
}

/// The value of a small number with a full stop after it.
fn item_value(scanned: &ScannedText, token: &Token) -> Option<u32> {
    let is_candidate = token.is(Shape::NUMBER) && token.length <= 2 && scanned.has_period_after(token);
    is_candidate.then(|| scanned.spelling(token).try_fold(0, |value, c| Some(10 * value + c.to_digit(10)?)))?
}

/// The index of the number of the item before, if that is in the same sentence.
fn previous_item(junction: &Junction) -> Option<usize> {
    let Junction { scanned, before, first, next, .. } = *junction;
    let wanted = item_value(scanned, before)?.checked_sub(1)?;
    let mut earlier = (first..next.saturating_sub(2)).rev().take(LONGEST_ITEM);
    earlier.find(|&token| item_value(scanned, &scanned.tokens[token]) == Some(wanted))
}

/// A "1." with a "2." soon after it, and no other mark between them: "We need 1. flour, 2. eggs".
fn opens_list(junction: &Junction) -> bool {
    let Junction { scanned, before, next, .. } = *junction;
    let mut later = scanned.tokens[next..].iter().take(LONGEST_ITEM);
    item_value(scanned, before) == Some(1)
        && later.find(|token| codes::is_final_mark(scanned.code_after(token))).is_some_and(|token| {
            // "Figure 1. It differs from Figure 2." is no list.
            let is_last_word = scanned.tokens.last().is_some_and(|last| last.start == token.start);
            let is_label = junction.previous().is_some_and(|word| word.is_content() && word.is(Shape::CAPITALIZED));
            item_value(scanned, token) == Some(2) && !is_last_word && !is_label && !junction.opens_typically()
        })
}

/// "3. Mai", or a day and a month: "am 12.3. Geburtstag".
pub fn is_ordinal(junction: &Junction) -> bool {
    let Junction { scanned, before, .. } = junction;
    let is_plain = || {
        let is_year = before.is(Shape::NUMBER) && scanned.letters(before) > SHORT_WORD;
        scanned.spelling(before).all(char::is_alphanumeric) && !is_year
    };
    let is_date = || {
        let is_within = |part: &str, most: u8| part.parse().is_ok_and(|value| (1..=most).contains(&value));
        let date = String::from_iter(scanned.spelling(before));
        date.split_once('.').is_some_and(|(day, month)| is_within(day, 31) && is_within(month, 12))
    };
    scanned.conventions.has_dotted_ordinals
        && !junction.is_detached()
        && (is_plain() || is_date())
        && !junction.opens_typically()
}
