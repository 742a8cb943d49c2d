//! Follows a word over the marks inside it: "well-known", "3.5", "M&A", "C++", "max_retries", "mg/L", "Node.js".

use std::ops::Range;

use super::extensions::{FileExtension, extension_at};
use super::marks::next_visible;
use super::{Text, codes};

/// In letters: "mmol" and "min" are the longest sides of a unit.
const LONGEST_NUMERATOR: usize = 4;
const LONGEST_DENOMINATOR: usize = 3;
const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// Where the word ends that starts with `letters`.
pub fn word_end(text: &Text, letters: Range<usize>) -> usize {
    let Range { start, mut end } = letters;
    loop {
        while is_spaced_letter(text, end) {
            end += 1;
        }
        match fraction(text, end).or_else(|| next_part(text, start, end)) {
            Some(next) => end = next,
            None => return end + trailing_signs(text, start, end),
        }
    }
}

fn is_spaced_letter(text: &Text, at: usize) -> bool {
    text.codes()[at] > codes::UNSPACED
}

/// Where the digits after a decimal mark at `end` start.
fn fraction(text: &Text, end: usize) -> Option<usize> {
    let mark = next_visible(text, end);
    if !matches!(text.char_at(mark), '.' | ',' | ':' | '٫' | '٬' | '．') || !text.char_at(end - 1).is_numeric() {
        return None;
    }
    Some(next_visible(text, mark + 1)).filter(|&at| text.char_at(at).is_numeric() && is_spaced_letter(text, at))
}

/// Where the letters go on, if the marks at `end` join them to the word at `start`.
fn next_part(text: &Text, start: usize, end: usize) -> Option<usize> {
    let (codes, mark) = (text.codes(), text.char_at(end));
    let is_doubled = text.char_at(end + 1) == mark;
    let is_ascii_around = |width: usize| text.char_at(end - 1).is_ascii() && text.char_at(end + width).is_ascii();
    let marks = match (codes[end], mark) {
        (codes::HYPHEN | codes::APOSTROPHE, _) => 1,
        // One or two tatweels stretch a word; three are a dash typed without spaces.
        (codes::TATWEEL, _) | (_, '_') => 1 + usize::from(is_doubled),
        (codes::INVISIBLE, _) if mark != ZERO_WIDTH_SPACE => next_visible(text, end) - end,
        (_, '&' | '＆') if text.char_at(end + 1).is_uppercase() || letters_from(text, end + 1) == 1 => 1,
        (_, '/') if is_unit(text, start, end) => 1,
        (_, ':') if is_doubled && is_ascii_around(2) => 2,
        (_, '+')
            if is_doubled && text.char_at(end - 1).is_alphabetic() && !text.char_at(end + 2).is_ascii_alphabetic() =>
        {
            2
        }
        // Catalan: "col·legi".
        (_, '·') if text.chars(end - 1..end + 2).all(|c| matches!(c, 'l' | 'L' | '·')) => 1,
        (codes::PERIOD, _) if text.char_at(end - 1).is_ascii() && is_before_extension(text, end) => 1,
        _ => return None,
    };
    Some(end + marks).filter(|&next| is_spaced_letter(text, next))
}

/// "notes.txt", or in capitals "ASP.NET".
fn is_before_extension(text: &Text, dot: usize) -> bool {
    let is_in_capitals = || [dot - 1, dot + 1, dot + 2].iter().all(|&at| text.char_at(at).is_ascii_uppercase());
    extension_at(text, dot + 1).is_some_and(|extension| extension == FileExtension::Sure || is_in_capitals())
}

/// How many letters stand from `start` on, up to one more than a unit's side has.
fn letters_from(text: &Text, start: usize) -> usize {
    let is_letter = |&at: &usize| is_spaced_letter(text, at) && text.char_at(at).is_alphabetic();
    (start..=start + LONGEST_NUMERATOR).take_while(is_letter).count()
}

/// Whether the slash at `slash` has a few letters on each side, as in "km/h" and "TCP/IP", and is in no path.
fn is_unit(text: &Text, start: usize, slash: usize) -> bool {
    let is_cased = |c: &char| c.is_lowercase() || c.is_uppercase();
    let above = text.chars(start..slash).rev().take(LONGEST_NUMERATOR + 1).take_while(is_cased).count();
    let below = letters_from(text, slash + 1);
    let is_in_path = start > 0 && text.char_at(start - 1) == '/';
    // "kWh/year", but not "read/only".
    let is_symbol = !text.chars(slash - above..slash).any(|c| !c.is_ascii() || "aeiouyAEIOUY".contains(c));
    let most_below = if is_symbol { LONGEST_NUMERATOR } else { LONGEST_DENOMINATOR };
    (1..=LONGEST_NUMERATOR).contains(&above) && (1..=most_below).contains(&below) && !is_in_path
}

/// How many signs at `end` belong to the name at `start`: "C++", "F#", "CD4+".
fn trailing_signs(text: &Text, start: usize, end: usize) -> usize {
    let initial = text.char_at(start);
    let signs = match (text.char_at(end), text.char_at(end + 1)) {
        ('+', '+') if initial.is_alphabetic() => 2,
        ('+', _) if initial.is_uppercase() => 1,
        ('#' | '♯', _) if end - start == 1 && (initial.is_uppercase() || initial.is_ascii_lowercase()) => 1,
        _ => return 0,
    };
    let following = text.char_at(end + signs);
    if following.is_ascii_alphanumeric() || following == '+' { 0 } else { signs }
}
