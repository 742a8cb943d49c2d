//! Marks that end a quotation, a title or an aside, and not the sentence around it.

use super::junction::Junction;
use crate::lang::Traits;
use crate::text::marks::{self, Delimiter, FinalMark};
use crate::text::scanned::SHORT_WORD;
use crate::text::{Shape, Token, codes};

/// A bracket or quotation keeps a final mark from ending the sentence if it ends within this many words.
pub const SHORT_ASIDE: usize = 8;
const LONGEST_EMBEDDED_QUOTATION: usize = 16;
/// In words, with the verb and without the first name.
const LONGEST_SPEAKER: usize = 4;
/// In words, with the speaker: "Ellen Marsh asked in a low voice".
const LONGEST_TAG: usize = 10;
const LONGEST_DETACHED_SUFFIX: usize = 4;

/// A verb of saying follows: «…؟» دەپ, "Stop!" Tom said.
pub fn is_reported(junction: &Junction) -> bool {
    let Junction { scanned, after, terminator, rest, .. } = junction;
    if !after.has(Traits::QUOTATIVE) || after.has(Traits::CUE) {
        return is_before_speaker(junction);
    }
    let has_dash = rest.iter().any(|&code| codes::is_dash(code));
    let is_bound = scanned.letters(after) <= scanned.conventions.longest_bound_quotative;
    let opens_sentence = scanned.has_capitals && after.is(Shape::CAPITALIZED) || junction.opens_quotation();
    !opens_sentence && (terminator.is_enclosed || terminator.mark != FinalMark::Period || has_dash || is_bound)
}

/// A short clause that names the speaker follows a question or a cry.
fn is_before_speaker(junction: &Junction) -> bool {
    let Junction { scanned, terminator, rest, next, .. } = junction;
    if !(scanned.conventions.names_speaker_before_verb
        && terminator.is_enclosed
        && terminator.mark == FinalMark::Strong
        && rest.iter().all(|&code| codes::is_space(code)))
    {
        return false;
    }
    let is_title = |token: &Token| token.has(Traits::ABBREVIATION) || scanned.is_single_letter(token);
    let is_last = |token: &Token| {
        !codes::is_space(scanned.code_after(token)) && scanned.code_after(token) != codes::UNSPACED && !is_title(token)
    };
    let words = &scanned.tokens[*next..];
    let length = words.iter().take(LONGEST_TAG).position(is_last);
    let Some(clause) = length.map(|last| &words[..=last]) else { return false };
    let introduces_next = scanned.text.char_at(clause[clause.len() - 1].span().end) == ':';
    let has_verb = clause.iter().take(LONGEST_SPEAKER + 1).any(|token| token.has(Traits::QUOTATIVE));
    // No list has every verb of saying, but a quotation that stands alone before a full name is that person's.
    let is_full_name = clause.first_chunk::<3>().is_some_and(|[first, second, _]| {
        (first.is_content() || is_title(first)) && first.is(Shape::CAPITALIZED) && second.is(Shape::CAPITALIZED)
    });
    let stands_alone = scanned.codes_before(junction.first).last() == Some(&codes::QUOTE);
    !introduces_next && (has_verb || is_full_name && stands_alone)
}

/// A short bracket follows a short word, and the sentence goes on after it: "Ltd. (“Tenant”) for five years".
pub fn is_before_aside(junction: &Junction) -> bool {
    let Junction { scanned, before, rest, next, .. } = junction;
    let may_be_shortened = before.has(Traits::ANY_ABBREVIATION)
        || scanned.has_capitals && (before.is(Shape::NUMBER) || scanned.letters(before) <= SHORT_WORD);
    if !junction.is_bare_period() || !may_be_shortened || !rest.contains(&codes::OPEN_BRACKET) {
        return false;
    }
    let ahead = next + 1..=scanned.tokens.len().min(next + SHORT_ASIDE);
    let Some(closing) = ahead.into_iter().find(|&token| scanned.codes_before(token).contains(&codes::CLOSE_BRACKET))
    else {
        return false;
    };
    let mut after_bracket = scanned.codes_before(closing).iter().skip_while(|&&code| code != codes::CLOSE_BRACKET);
    // "(a) the first" and "[3] shows" open sentences.
    let is_label = closing == next + 1 && junction.after.length <= 2 && !before.has(Traits::ANY_ABBREVIATION);
    let is_before_small_letter = scanned.tokens.get(closing).is_some_and(|word| scanned.is_lower(word));
    let is_before_mark = after_bracket.any(|&code| code == codes::CLAUSE || code == codes::PERIOD);
    !is_label && (is_before_small_letter || is_before_mark && before.has(Traits::ANY_ABBREVIATION))
}

/// In a text without capitals: the quotation or bracket that closes here is a part of its sentence.
pub fn is_embedded(junction: &Junction) -> bool {
    junction.terminator.is_enclosed && (takes_suffix(junction) || closes_title(junction))
}

/// A case suffix follows the closing mark: «نېمە قىلىش كېرەك؟»نى.
fn takes_suffix(junction: &Junction) -> bool {
    let Junction { scanned, after, .. } = junction;
    scanned.letters(after) <= LONGEST_DETACHED_SUFFIX
        && scanned.conventions.detached_suffixes.split(' ').any(|suffix| scanned.spelling(after).eq(suffix.chars()))
}

/// The mark ends a title or an aside within the sentence: ئۇ «نېمە قىلىش كېرەك؟» ناملىق كىتابنى يازدى.
fn closes_title(junction: &Junction) -> bool {
    let Junction { scanned, after, terminator, .. } = junction;
    let Some((opening, delimiter)) = nearest_delimiter(junction, LONGEST_EMBEDDED_QUOTATION) else { return false };
    let is_introduced = scanned.codes_before(opening).contains(&codes::CLAUSE);
    delimiter.opens()
        && opening > junction.first
        && !is_introduced
        && terminator.mark != FinalMark::Period
        && !marks::is_own_stop(scanned.text, terminator.span.start)
        && !after.has(Traits::DANGLING | Traits::FIRST_PERSON)
        && !junction.opens_quotation()
}

/// The mark stands in a short bracket or quotation that the sentence goes on after.
pub fn is_inside_aside(junction: &Junction) -> bool {
    let Junction { scanned, after, terminator, first, next, .. } = junction;
    if terminator.is_enclosed {
        return false;
    }
    let follows_mark = |&token: &usize| scanned.tokens.get(token).is_none_or(|token| token.is(Shape::AFTER_BARRIER));
    let delimiter = |token: usize| Some((token, marks::delimiters(scanned.text, scanned.gap_before(token)).next()?));
    let ahead = next + 1..=scanned.tokens.len().min(next + SHORT_ASIDE);
    let Some((closing, closer)) = ahead.filter(follows_mark).find_map(delimiter) else { return false };
    if closer.opens() || marks::delimiters(scanned.text, terminator.span.end..after.start as usize).next().is_some() {
        return false;
    }
    match (nearest_delimiter(junction, SHORT_ASIDE), closer, scanned.tokens.get(closing)) {
        (Some((opening, Delimiter::OpenBracket)), Delimiter::CloseBracket, _) => opening > *first,
        (Some((opening, Delimiter::OpenQuote)), Delimiter::CloseQuote, Some(following)) => {
            let is_reported = following.has(Traits::QUOTATIVE) && !scanned.has_capitals;
            let runs_on = scanned.codes_before(closing).iter().all(|&code| code & codes::BREAK_BIT == 0);
            is_reported || opening > *first && runs_on
        }
        _ => false,
    }
}

/// The last delimiter in the `reach` words before the mark, with the index of the token that follows it.
fn nearest_delimiter(junction: &Junction, reach: usize) -> Option<(usize, Delimiter)> {
    let scanned = junction.scanned;
    let last = |token: usize| Some((token, marks::delimiters(scanned.text, scanned.gap_before(token)).next_back()?));
    let tokens = (junction.first..junction.next).rev().take(reach);
    tokens.filter(|&token| token == 0 || scanned.tokens[token].is(Shape::AFTER_BARRIER)).find_map(last)
}
