//! Marks with no space after them that belong to a file name, a path, a dotted abbreviation or a fraction.

use super::junction::Junction;
use crate::lang::Traits;
use crate::text::marks::FinalMark;
use crate::text::scanned::SHORT_WORD;
use crate::text::{Shape, codes};

const FILE_EXTENSIONS: &str = "apk asp aspx bin bmp cfg conf cpp css csv dat deb desktop dll doc docx exe gif gz htm html \
    img ini iso jar java jpeg jpg js json list log md net pdf php png ppt py rar rpm rs sh sql svg sys tar ttf txt xls \
    xlsx xml yml zip";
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
        FinalMark::Strong => junction.is_detached() && scanned.has_capitals,
        FinalMark::Period if scanned.initial(after).is_ascii_digit() => is_inside_number(junction),
        FinalMark::Period => is_dotted_abbreviation(junction) || is_in_file_name(junction),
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
    // A suffix in another script may cling to the name.
    let latin = junction.scanned.spelling(junction.after).take_while(|&c| c < 'Ѐ');
    let lower = latin.map(|c| c.to_ascii_lowercase());
    FILE_EXTENSIONS.split(' ').any(|extension| lower.clone().eq(extension.chars()))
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
