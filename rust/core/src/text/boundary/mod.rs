//! Decides whether a final mark ends its sentence. Each file holds one kind of reason why it may not.

mod abbreviation;
mod inside_word;
mod junction;
mod numbers;
mod quotation;
mod spaces;
mod trailers;

use junction::Junction;
use wide::u8x16;

use super::marks::FinalMark;
use super::scanned::ScannedText;
use super::{Gap, Shape, Token, codes, usage};
use crate::lang::Traits;

/// Before a small letter, a word of this many letters is taken for an abbreviation even if it is a word too.
const DOUBTFUL_LETTERS: usize = 5;
/// Dots after fewer words than this are a pause.
const SHORTEST_CLAUSE: usize = 6;

/// Where the sentence that starts at token `first` ends, as an offset and a token, if a mark in `gap` ends it.
#[inline]
pub fn find(scanned: &ScannedText, gap: &Gap, first: usize) -> Option<(usize, usize)> {
    let next = gap.next as usize;
    let (before, after) = (scanned.tokens.get(first..next)?.last()?, scanned.tokens.get(next)?);
    if next - first > 1 && ends_plainly(scanned, gap, before, after) {
        return Some((gap.start as usize + 1, next));
    }
    let Some(junction) = Junction::new(scanned, gap, first) else {
        let is_space_a_stop = scanned.conventions.ends_at_spaces && spaces::ends_sentence(scanned, first, next);
        return is_space_a_stop.then_some((gap.start as usize, next));
    };
    if before.is(Shape::NUMBER) && numbers::opens_next_item(&junction) {
        return Some((before.start as usize, next - 1));
    }
    (!goes_on(&junction)).then(|| trailers::end_of_sentence(&junction))
}

/// The commonest case, spared the rules: a full stop and a space between ordinary words, with no aside ending soon after.
#[inline]
fn ends_plainly(scanned: &ScannedText, gap: &Gap, before: &Token, after: &Token) -> bool {
    let is_delimiter = |codes: u8x16| {
        codes.simd_eq(u8x16::splat(codes::SYMBOL)) | codes::among(codes, codes::APOSTROPHE..=codes::CLOSE_BRACKET)
    };
    let ahead =
        gap.end as usize..scanned.gap_before(scanned.tokens.len().min(gap.next as usize + quotation::SHORT_ASIDE)).end;
    scanned.text.codes()[gap.span()] == [codes::PERIOD, codes::SPACE]
        && !scanned.has_one_letter(before)
        && !before.is(Shape::NUMBER | Shape::INNER_CAPITAL)
        && !before.has(Traits::ANY_ABBREVIATION)
        && !after.has(Traits::QUOTATIVE)
        && !scanned.has_own_stop
        && !scanned.conventions.ends_at_spaces
        && !scanned.is_marked_word(before)
        && (after.is(Shape::CAPITALIZED) || !scanned.has_capitals)
        && !scanned.text.has_code(ahead, is_delimiter)
}

fn goes_on(junction: &Junction) -> bool {
    is_before_joiner(junction)
        || quotation::is_reported(junction)
        || inside_word::is_inside_word(junction)
        || is_shortened(junction)
        || if junction.scanned.has_capitals {
            lacks_capital(junction) || is_omission(junction) || is_in_name(junction)
        } else {
            quotation::is_embedded(junction) || is_pause(junction)
        }
        || quotation::is_before_aside(junction)
        || quotation::is_inside_aside(junction)
        || inside_word::is_inside_code(junction)
}

/// No sentence starts with a comma or an ampersand. A smiley starts with a colon, but is a trailer.
fn is_before_joiner(junction: &Junction) -> bool {
    let (text, start, end) = (junction.scanned.text, junction.terminator.span.end, junction.after.start as usize);
    let Some(at) = (start..end).find(|&at| codes::is_visible(text.codes()[at])) else { return false };
    let is_ampersand = text.char_at(at) == '&' && codes::is_space(text.codes()[at + 1]);
    is_ampersand || text.codes()[at] == codes::CLAUSE && trailers::end_of_emoji(text, start, end) == start
}

/// The full stop belongs to an abbreviation, an initial, an ordinal or the number of an item.
fn is_shortened(junction: &Junction) -> bool {
    let Junction { scanned, before, terminator, .. } = junction;
    // Tokenised text has "et al ." too.
    let clings = match scanned.text.codes()[before.end() as usize..terminator.span.start] {
        [] => true,
        [code] => !codes::is_visible(code),
        _ => false,
    };
    if !clings || terminator.mark != FinalMark::Period {
        return false;
    }
    if terminator.is_enclosed {
        // "1.)" and "a.)" are labels of items.
        return junction.previous().is_none()
            && before.length <= 2
            && scanned.text.char_at(terminator.span.start + 1) == ')';
    }
    if scanned.is_numeral(before) {
        numbers::is_item_number(junction) || numbers::is_ordinal(junction)
    } else {
        abbreviation::is_abbreviation(junction)
    }
}

/// A small letter follows, and it is no slip of the writer's after a word in full.
fn lacks_capital(junction: &Junction) -> bool {
    let Junction { scanned, before, after, .. } = junction;
    let is_slip = || {
        let letters = scanned.letters(before);
        let is_whole_word = letters > usage::LONGEST_ABBREVIATION.into() || abbreviation::is_whole_word(junction);
        junction.is_bare_period() && junction.is_spaced && letters > DOUBTFUL_LETTERS && is_whole_word
    };
    scanned.is_lower(after) && !is_slip() && trailers::bracketed_notes(junction).is_none()
}

/// Three dots before a word that has its capital anyway: "I waited... I think", "sent to ... Paris".
fn is_omission(junction: &Junction) -> bool {
    let Junction { scanned, after, terminator, .. } = junction;
    let dots = scanned.text.codes()[terminator.span.clone()].iter().filter(|&&code| code == codes::PERIOD).count();
    let is_always_capital =
        scanned.is_single_letter(after) && after.has(Traits::FIRST_PERSON) && after.is(Shape::LATIN);
    terminator.mark == FinalMark::Ellipsis
        && !terminator.is_enclosed
        && !junction.has_line_break()
        && dots <= 3
        && (is_always_capital
            || junction.is_detached() && !junction.opens_typically() && !junction.is_before_ordinary_word())
}

/// The exclamation mark is a part of a name: "Yahoo! Finance".
fn is_in_name(junction: &Junction) -> bool {
    let Junction { scanned, before, terminator, .. } = junction;
    terminator.mark == FinalMark::Strong
        && terminator.span.len() == 1
        && before.is(Shape::CAPITALIZED)
        && scanned.is_marked_word(before)
        && !junction.opens_typically()
}

/// Without capitals to go by, dots end a sentence only after a verb or a clause's worth of words.
fn is_pause(junction: &Junction) -> bool {
    let Junction { scanned, before, after, terminator, .. } = junction;
    if terminator.mark != FinalMark::Ellipsis || terminator.is_enclosed || after.has(Traits::DANGLING) {
        return false;
    }
    if scanned.conventions.ends_in_verb {
        !before.has(Traits::PREDICATE) && before.is_content()
    } else {
        scanned.is_lower(after) || junction.sentence().len() < SHORTEST_CLAUSE
    }
}
