//! Full stops that belong to an abbreviation or an initial.
//!
//! The lists know only the commonest abbreviations. The rest are told by their shape, by what follows the stop, and by
//! how the text uses the words on both sides elsewhere.

use super::junction::Junction;
use crate::lang::Traits;
use crate::text::scanned::SHORT_WORD;
use crate::text::{Shape, Token, codes};

/// An unlisted word of at most this many letters is suspect before a number, or alone in its sentence.
const SUSPECT_LETTERS: usize = 4;
/// Words of one in 20,000 or commoner are sure to be ordinary words.
const COMMON_RARITY: u8 = 115;

pub fn is_abbreviation(junction: &Junction) -> bool {
    let Junction { scanned, before, .. } = junction;
    let is_letter = scanned.is_single_letter(before) && !junction.is_detached();
    let opens_with_initial = is_letter && junction.previous().is_none();
    if scanned.conventions.lists_its_initials {
        return !is_unit(junction) && (before.has(Traits::ABBREVIATION) || opens_with_initial);
    }
    let is_roman_item = junction.previous().is_none() && scanned.spelling(before).all(|c| matches!(c, 'i' | 'v' | 'x'));
    if opens_with_initial || is_roman_item || dotted_part(junction).is_some_and(|part| is_listed_pair(junction, part)) {
        return true;
    }
    if is_letter && is_capital_unit(junction) {
        return false;
    }
    if before.has(Traits::ABBREVIATION) {
        // In small letters it may be a unit or an ordinary word: "5 ms", "a sales rep".
        return before.is(Shape::CAPITALIZED) || !(scanned.has_capitals && junction.opens_typically());
    }
    let may_be_final = before.has(Traits::FINAL_ABBREVIATION)
        || if is_letter { is_initial(junction) } else { looks_shortened(junction) };
    leads_to_number(junction) || is_foreign_stop(junction) || may_be_final && !opens_sentence(junction)
}

/// The next word is a typical opening, or has its capital only because it opens a sentence.
fn opens_sentence(junction: &Junction) -> bool {
    let Junction { scanned, before, after, .. } = junction;
    // "U.S. Army" and "St. Mary" are names as a whole, though "army" is a word.
    let may_open_name = before.is(Shape::CAPITALIZED);
    junction.opens_typically()
        || !may_open_name
            && after.is(Shape::CAPITALIZED)
            && !scanned.is_single_letter(after)
            && junction.is_before_ordinary_word()
}

/// Whether the language's table or the text shows the word before the stop to be a word in full.
pub fn is_whole_word(junction: &Junction) -> bool {
    is_common(junction.before) || junction.stands_unmarked()
}

fn is_common(token: &Token) -> bool {
    (1..=COMMON_RARITY).contains(&token.info.rarity)
}

/// The word follows a number directly: "5 m", "XX в", but not the "ст" of "ч. 1 ст. 29".
fn is_unit(junction: &Junction) -> bool {
    let Junction { scanned, before, .. } = junction;
    let is_reference = junction.sentence().iter().nth_back(2).is_some_and(|word| scanned.has_period_after(word));
    junction.previous().is_some_and(|token| scanned.is_numeral(token))
        && !before.is(Shape::AFTER_BARRIER)
        && !is_reference
}

/// "12 V", but not the initial after a year or after the number of a reference: "in 1990 J. Stone".
fn is_capital_unit(junction: &Junction) -> bool {
    let is_quantity = |number: &Token| number.is(Shape::NUMBER) && !junction.scanned.is_year(number);
    junction.before.is(Shape::CAPITALIZED)
        && is_unit(junction)
        && junction.sentence().len() > 2
        && junction.previous().is_some_and(is_quantity)
}

/// The "e" of "e.g.".
fn dotted_part<'a>(junction: &Junction<'a>) -> Option<&'a Token> {
    let scanned = junction.scanned;
    junction.previous().filter(|token| scanned.letters(token) <= SUSPECT_LETTERS && scanned.has_period_after(token))
}

fn is_listed_pair(junction: &Junction, first_part: &Token) -> bool {
    let scanned = junction.scanned;
    let pair: String = scanned.spelling(first_part).chain(['.']).chain(scanned.spelling(junction.before)).collect();
    scanned.language.analyze(&pair, &mut String::new()).traits.contains(Traits::ABBREVIATION)
}

/// "No. 7", "rd. 90", "д. 14".
fn leads_to_number(junction: &Junction) -> bool {
    let Junction { scanned, before, after, .. } = junction;
    let is_suspect = || {
        // The longer the word, the more it takes: no ending, and then a stop word before it, as in "ist ungef. 12".
        let is_after_stop_word = junction.previous().is_some_and(|word| !word.is_content());
        let most_letters =
            if before.info.inflection > 0 { SHORT_WORD } else { SUSPECT_LETTERS + usize::from(is_after_stop_word) };
        let is_short = scanned.letters(before) <= most_letters && before.is_content();
        scanned.has_capitals
            && scanned.is_lower(before)
            && (scanned.is_single_letter(before) || is_short && !is_whole_word(junction))
    };
    // Sentences do start with years, and with the numbers of items.
    let is_quantity = || {
        after.is(Shape::NUMBER)
            && !scanned.is_year(after)
            && !junction.is_before_item_number()
            && junction.rest == [codes::SPACE]
    };
    after.is(Shape::HAS_DIGIT)
        && !is_unit(junction)
        && (before.has(Traits::NUMBER_ABBREVIATION) || is_quantity() && is_suspect())
}

/// Where sentences end in another way, a full stop after a short word is there to shorten it.
fn is_foreign_stop(junction: &Junction) -> bool {
    let Junction { scanned, before, .. } = junction;
    let is_unspaced = scanned.text.codes()[before.start as usize] == codes::UNSPACED;
    if scanned.conventions.ends_at_spaces {
        return is_unspaced && (!junction.is_spaced || scanned.letters(before) <= SHORT_WORD);
    }
    // Hindi spells an initial as a syllable, which may be a stop word too.
    let may_be_shortened = before.is_content() || scanned.has_period_after(junction.after);
    scanned.has_own_stop && !is_unspaced && may_be_shortened && scanned.letters(before) <= SUSPECT_LETTERS
}

/// Whether an unlisted word of several letters is likely to be an abbreviation.
fn looks_shortened(junction: &Junction) -> bool {
    let Junction { scanned, before, after, .. } = junction;
    let is_short = scanned.letters(before) <= SUSPECT_LETTERS && before.is_content();
    let is_title_case = before.is(Shape::CAPITALIZED) && !before.is(Shape::INNER_CAPITAL);
    let is_alone = is_short && is_title_case && junction.previous().is_none() && !junction.has_line_break();
    // "Ph.Dr." or "ه.ش.": the parts cling to each other.
    let is_last_part = is_short && dotted_part(junction).is_some_and(|part| part.end() + 1 == before.start);
    // Russian shortens the kind of a place before its name: "пгт. Южный".
    let is_kind_of_place = before.has(Traits::NUMBER_ABBREVIATION)
        && scanned.is_lower(before)
        && !before.is(Shape::LATIN)
        && !is_unit(junction);
    let is_marked_elsewhere = after.is(Shape::CAPITALIZED | Shape::NUMBER) && scanned.is_marked_word(before);
    (is_alone || is_last_part || is_kind_of_place || is_marked_elsewhere) && !is_whole_word(junction)
}

/// Whether a single letter stands for a word, and is no variable, unit or label.
fn is_initial(junction: &Junction) -> bool {
    let Junction { scanned, before, after, .. } = junction;
    let is_before_initial = scanned.is_single_letter(after) && scanned.has_period_after(after);
    if dotted_part(junction).is_some() || is_before_initial && !is_unit(junction) {
        return true;
    }
    if before.is(Shape::CAPITALIZED) {
        return !is_label(junction);
    }
    let is_symbol = before.is(Shape::LATIN) || ('α'..='ω').contains(&scanned.initial(before));
    let is_variable = scanned.has_capitals && (is_symbol || before.has(Traits::FIRST_PERSON | Traits::DANGLING));
    !is_variable && !is_unit(junction) && !before.is(Shape::OPAQUE)
}

/// "vitamin A. Doctors", unlike "by A. Smith" and "John F. Kennedy".
fn is_label(junction: &Junction) -> bool {
    let Junction { scanned, before, after, .. } = junction;
    let Some(noun) = junction.previous().filter(|_| !before.is(Shape::AFTER_BARRIER)) else { return false };
    let may_be_verb = noun.has(Traits::PREDICATE) || noun.info.traits.level(Traits::VERB_LEVEL) > 1;
    let is_after_noun = noun.is_content() && scanned.is_lower(noun) && !may_be_verb;
    let is_before_opening = || {
        let is_inflected = after.info.inflection > 0 && is_common(after);
        is_after_noun && is_inflected || junction.is_before_ordinary_word() && !noun.is(Shape::CAPITALIZED)
    };
    is_after_noun && before.is(Shape::LATIN) != after.is(Shape::LATIN)
        || scanned.language.takes_label(&String::from_iter(scanned.spelling(noun)))
        || is_after_noun && junction.stands_unmarked() && before.is_content()
        || is_before_opening()
}
