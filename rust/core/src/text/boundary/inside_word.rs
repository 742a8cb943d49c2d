//! Marks with no space after them that belong to a file name, a path, a dotted abbreviation or a fraction.

use super::junction::Junction;
use crate::lang::Traits;
use crate::text::extensions::extension_at;
use crate::text::marks::FinalMark;
use crate::text::scanned::SHORT_WORD;
use crate::text::{Shape, codes};

/// In characters, to either side of the mark.
const LONGEST_INLINE_CODE: usize = 60;
/// A shorter word may look like a verb by chance.
const SHORTEST_SURE_VERB: usize = 6;

pub fn is_inside_word(junction: &Junction) -> bool {
    let Junction { scanned, after, terminator, rest, .. } = junction;
    if junction.is_spaced {
        return false;
    }
    if rest.contains(&codes::SYMBOL) && after.is(Shape::LATIN) {
        return scanned.text.chars(terminator.span.end..after.start as usize).any(|c| "/\\_=&*".contains(c));
    }
    if !rest.is_empty() || terminator.is_enclosed {
        return false;
    }
    match terminator.mark {
        FinalMark::Ellipsis => false,
        FinalMark::Strong => scanned.has_capitals && (junction.is_detached() || is_in_brand(junction)),
        FinalMark::Period if scanned.initial(after).is_ascii_digit() => is_inside_number(junction),
        FinalMark::Period => {
            is_dotted_abbreviation(junction) || is_in_file_name(junction) || is_in_identifier(junction)
        }
    }
}

/// ".38" or "v.2".
fn is_inside_number(junction: &Junction) -> bool {
    let Junction { scanned, before, terminator, .. } = junction;
    let (text, previous) = (scanned.text, terminator.span.start - 1);
    let is_fraction = junction.is_detached() && text.char_at(previous) != ')';
    let is_label = before.is(Shape::HAS_DIGIT) || scanned.letters(before) <= SHORT_WORD && before.is(Shape::LATIN);
    !scanned.conventions.omits_space_after_stop && (is_fraction || is_label)
}

/// "Ph.D." or "J.Smith".
fn is_dotted_abbreviation(junction: &Junction) -> bool {
    let Junction { scanned, before, after, .. } = junction;
    let is_before_initial = scanned.has_period_after(after) && scanned.is_single_letter(after);
    let is_short = scanned.letters(before) <= SHORT_WORD || before.is(Shape::HYPHENATED);
    let is_after_initial = scanned.is_single_letter(before) && !junction.is_detached();
    is_before_initial && is_short || is_after_initial && !scanned.conventions.omits_space_after_stop
}

fn is_in_file_name(junction: &Junction) -> bool {
    let Junction { scanned, before, after, terminator, .. } = junction;
    if !after.is(Shape::LATIN) || after.is(Shape::OPAQUE) {
        return false;
    }
    // A space before the dot and none after it: ".NET".
    let opens_name = codes::is_space(scanned.text.codes()[terminator.span.start - 1])
        && (after.is(Shape::CAPITALIZED) || !before.is(Shape::LATIN));
    if opens_name && is_before_extension(junction) {
        return true;
    }
    let is_after_verb = scanned.conventions.ends_in_verb
        && before.has(Traits::PREDICATE)
        && scanned.letters(before) >= SHORTEST_SURE_VERB;
    let is_title_case = after.is(Shape::CAPITALIZED) && !after.is(Shape::INNER_CAPITAL);
    !is_after_verb && (!is_title_case && is_before_extension(junction) || is_in_path(junction))
}

fn is_before_extension(junction: &Junction) -> bool {
    extension_at(junction.scanned.text, junction.after.start as usize).is_some()
}

/// "YUM!Go": a capitalised word in the middle of a sentence, and no typical opening after it.
fn is_in_brand(junction: &Junction) -> bool {
    let Junction { scanned, before, terminator, .. } = junction;
    scanned.text.chars(terminator.span.clone()).eq(['!'])
        && before.is(Shape::CAPITALIZED)
        && (before.is(Shape::INNER_CAPITAL) || !junction.opens_typically())
        && junction.previous().is_some()
}

/// "Console.WriteLine", "frame.read_csv", "list.Add(".
fn is_in_identifier(junction: &Junction) -> bool {
    let Junction { scanned, before, after, .. } = junction;
    let is_camel_case = after.is(Shape::INNER_CAPITAL)
        && scanned.spelling(after).all(char::is_alphanumeric)
        && scanned.spelling(after).last().is_some_and(char::is_lowercase);
    let is_called = scanned.text.char_at(after.span().end) == '(' && !scanned.conventions.omits_space_after_stop;
    before.is(Shape::LATIN)
        && after.is(Shape::LATIN)
        && !junction.is_detached()
        && (is_camel_case && scanned.has_capitals || is_called || scanned.spelling(after).any(|c| c == '_'))
}

/// The mark stands between backticks on one line.
pub fn is_inside_code(junction: &Junction) -> bool {
    let (text, mark) = (junction.scanned.text, junction.terminator.span.start);
    let (codes, reach) = (text.codes(), mark.saturating_sub(LONGEST_INLINE_CODE)..mark);
    let is_backtick_or_break = |&at: &usize| text.char_at(at) == '`' || codes[at] == codes::NEWLINE;
    if !text.units(reach.clone()).contains(&u16::from(b'`')) {
        return false;
    }
    // An accent typed for an apostrophe has letters on both sides.
    let opens = |at: usize| {
        let is_after_gap = at == 0 || codes::is_space(codes[at - 1]) || codes[at - 1] == codes::OPEN_BRACKET;
        text.char_at(at) == '`' && is_after_gap && !codes::is_space(codes[at + 1])
    };
    let closes =
        |at: usize| text.char_at(at) == '`' && !codes::is_space(codes[at - 1]) && !codes::is_letter(codes[at + 1]);
    let ahead = mark..text.len().min(mark + LONGEST_INLINE_CODE);
    let is_still_open = |closing: usize| closing > junction.after.start as usize;
    reach.rev().find(is_backtick_or_break).is_some_and(opens)
        && ahead.into_iter().find(is_backtick_or_break).is_some_and(|at| closes(at) && is_still_open(at))
}

/// A slash or a further dotted part stands on either side of the two words.
fn is_in_path(junction: &Junction) -> bool {
    let Junction { scanned, before, after, .. } = junction;
    let joins = |at: usize, beyond: usize| match scanned.text.char_at(at) {
        '.' => scanned.text.char_at(beyond).is_ascii_lowercase(),
        c => matches!(c, '/' | '\\' | '_' | '='),
    };
    let (start, end) = (before.start as usize, after.end() as usize);
    scanned.is_lower(after) && (joins(end, end + 1) || start > 1 && joins(start - 1, start - 2))
}
