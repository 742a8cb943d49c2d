//! Full stops that belong to an abbreviation, an initial, an ordinal or the number of an item.

use super::junction::Junction;
use crate::lang::Traits;
use crate::text::scanned::SHORT_WORD;
use crate::text::{Shape, Token, codes};

pub fn is_shortened(junction: &Junction) -> bool {
    let Junction { scanned, before, terminator, .. } = junction;
    // Tokenised text has "et al ." too.
    let clings = match scanned.text.codes()[before.end() as usize..terminator.span.start] {
        [] => true,
        [code] => !codes::is_visible(code),
        _ => false,
    };
    if !junction.is_bare_period() || !clings {
        return false;
    }
    let is_roman = || before.is(Shape::INNER_CAPITAL) && scanned.spelling(before).all(|c| "IVX".contains(c));
    if before.is(Shape::NUMBER) || is_roman() {
        is_item_number(junction) || is_ordinal(junction)
    } else {
        is_abbreviation(junction)
    }
}

fn is_abbreviation(junction: &Junction) -> bool {
    let Junction { scanned, before, after, .. } = junction;
    let is_letter = scanned.is_single_letter(before) && !junction.is_detached();
    let opens_with_initial = is_letter && junction.previous().is_none();
    if scanned.conventions.lists_its_initials {
        return !is_unit(junction) && (before.has(Traits::ABBREVIATION) || opens_with_initial);
    }
    if is_letter && dotted_part(junction).is_some_and(|part| is_listed_pair(junction, part)) {
        return true;
    }
    if before.has(Traits::ABBREVIATION) {
        // In small letters it may be a unit or an ordinary word: "5 ms", "a sales rep".
        return before.is(Shape::CAPITALIZED) || !(scanned.has_capitals && opens_typically(junction));
    }
    let may_end_sentence = before.has(Traits::FINAL_ABBREVIATION) || is_letter && is_initial(junction);
    opens_with_initial
        || before.has(Traits::NUMBER_ABBREVIATION) && after.is(Shape::HAS_DIGIT)
        || may_end_sentence && !opens_typically(junction)
}

/// The word follows a number directly: "5 m".
fn is_unit(junction: &Junction) -> bool {
    junction.previous().is_some_and(|token| token.is(Shape::NUMBER)) && !junction.before.is(Shape::AFTER_BARRIER)
}

/// The "e" of "e.g.".
fn dotted_part<'a>(junction: &Junction<'a>) -> Option<&'a Token> {
    let scanned = junction.scanned;
    junction.previous().filter(|token| scanned.letters(token) <= 2 && scanned.has_period_after(token))
}

fn is_listed_pair(junction: &Junction, first_part: &Token) -> bool {
    let scanned = junction.scanned;
    let pair: String = scanned.spelling(first_part).chain(['.']).chain(scanned.spelling(junction.before)).collect();
    scanned.language.analyze(&pair, &mut String::new()).traits.contains(Traits::ABBREVIATION)
}

/// Whether a single letter stands for a word, and is no variable or unit.
fn is_initial(junction: &Junction) -> bool {
    let Junction { scanned, before, after, .. } = junction;
    let is_variable = scanned.has_capitals && scanned.is_lower(before) && !scanned.is_single_letter(after);
    let is_small_unit = is_unit(junction) && !before.is(Shape::CAPITALIZED);
    dotted_part(junction).is_some() || !(is_variable || is_small_unit)
}

/// The next word is one that sentences often start with and names do not.
fn opens_typically(junction: &Junction) -> bool {
    let Junction { scanned, before, after, .. } = junction;
    if after.is(Shape::NUMBER) || scanned.is_single_letter(after) && scanned.has_period_after(after) {
        return false;
    }
    if scanned.is_lower(after) {
        return !scanned.has_capitals && after.has(Traits::DANGLING | Traits::FIRST_PERSON);
    }
    let is_acronym = after.is(Shape::INNER_CAPITAL) && !before.is(Shape::CAPITALIZED);
    !after.is_content() && !is_acronym || after.has(Traits::DANGLING) || junction.opens_quotation()
}

/// "2." or "3.1." at the start of a sentence, a caption's "Table 2.", or an item after a colon or semicolon.
fn is_item_number(junction: &Junction) -> bool {
    let Junction { scanned, before, first, next, .. } = *junction;
    let digits = scanned.letters(before);
    match junction.sentence() {
        [_] => digits <= SHORT_WORD || !scanned.spelling(before).all(char::is_numeric),
        [label, _] if scanned.has_capitals && digits <= SHORT_WORD => {
            let opens_line = first == 0 || scanned.codes_before(first).contains(&codes::NEWLINE);
            opens_line && label.is_content() && label.is(Shape::CAPITALIZED)
        }
        _ => match scanned.text.chars(scanned.gap_before(next - 1)).find(|c| !c.is_whitespace()) {
            Some(';' | '؛') => digits <= 2,
            Some(':') => scanned.spelling(before).eq(['1']),
            _ => false,
        },
    }
}

fn is_ordinal(junction: &Junction) -> bool {
    let Junction { scanned, before, .. } = junction;
    let is_year = before.is(Shape::NUMBER) && scanned.letters(before) > SHORT_WORD;
    scanned.conventions.has_dotted_ordinals
        && !junction.is_detached()
        && scanned.spelling(before).all(char::is_alphanumeric)
        && !is_year
        && !opens_typically(junction)
}
