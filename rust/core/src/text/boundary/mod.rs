//! Decides whether a final mark ends its sentence. Each file holds one kind of reason why it may not.

mod inside_word;
mod junction;
mod notes;
mod quotation;
mod shortened;

use junction::Junction;

use super::marks::FinalMark;
use super::scanned::ScannedText;
use super::{Gap, Shape, Token, codes};
use crate::lang::Traits;

/// A word of more letters is no unknown abbreviation.
const LONGEST_ABBREVIATION: usize = 5;
/// Dots after fewer words than this are a pause.
const SHORTEST_CLAUSE: usize = 6;

/// Where the sentence that starts at token `first` ends, as an offset and a token, if a mark in `gap` ends it.
#[inline]
pub fn find(scanned: &ScannedText, gap: &Gap, first: usize) -> Option<(usize, usize)> {
    let next = gap.next as usize;
    let (before, after) = (scanned.tokens.get(first..next)?.last()?, scanned.tokens.get(next)?);
    if ends_plainly(scanned, gap, before, after) {
        return Some((gap.start as usize + 1, next));
    }
    let junction = Junction::new(scanned, gap, first)?;
    (!goes_on(&junction)).then(|| notes::end_of_notes(&junction).unwrap_or((junction.terminator.span.end, next)))
}

/// The commonest case, spared the rules: a full stop and a space between ordinary words, with no mark soon after.
#[inline]
fn ends_plainly(scanned: &ScannedText, gap: &Gap, before: &Token, after: &Token) -> bool {
    let ahead = scanned.tokens[gap.next as usize + 1..].iter().take(quotation::SHORT_ASIDE);
    scanned.text.codes()[gap.span()] == [codes::PERIOD, codes::SPACE]
        && !scanned.has_one_letter(before)
        && !before.is(Shape::NUMBER | Shape::INNER_CAPITAL)
        && !before.has(Traits::ANY_ABBREVIATION)
        && !after.has(Traits::QUOTATIVE)
        && (after.is(Shape::CAPITALIZED) || !scanned.has_capitals)
        && ahead.len() == quotation::SHORT_ASIDE
        && !ahead.fold(Shape::empty(), |shapes, token| shapes | token.shape).contains(Shape::AFTER_BARRIER)
}

fn goes_on(junction: &Junction) -> bool {
    let is_before_comma = junction.rest.iter().find(|&&code| codes::is_visible(code)) == Some(&codes::CLAUSE);
    is_before_comma
        || quotation::is_reported(junction)
        || inside_word::is_inside_word(junction)
        || shortened::is_shortened(junction)
        || if junction.scanned.has_capitals {
            lacks_capital(junction)
        } else {
            quotation::is_embedded(junction) || is_pause(junction)
        }
        || quotation::is_inside_aside(junction)
}

fn lacks_capital(junction: &Junction) -> bool {
    let scanned = junction.scanned;
    let is_writers_slip = junction.is_bare_period() && scanned.letters(junction.before) > LONGEST_ABBREVIATION;
    scanned.is_lower(junction.after) && !is_writers_slip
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
