//! The spelling that a keyphrase is shown in.

use std::ops::Range;

use crate::document::Document;
use crate::lang::Traits;
use crate::text::Awkwardness;

/// Which of `places`, all of one phrase, reads most like an index entry. A tie goes to the first.
pub fn best_place(document: &Document, places: &[Range<usize>]) -> usize {
    if places.len() == 1 {
        return 0;
    }
    // A Turkic compound noun is cited with the possessive suffix that it mostly has.
    let has_possessive = |place: &Range<usize>| document.tokens[place.end - 1].has(Traits::POSSESSIVE);
    let is_compound = places[0].len() > 1 && 2 * places.iter().filter(|it| has_possessive(it)).count() >= places.len();
    let awkwardness = |place: &Range<usize>| {
        let words = document.tokens[place.clone()].iter().map(|token| (token.info, token.shape));
        (has_possessive(place) != is_compound, Awkwardness::of(words, 1))
    };
    (0..places.len()).min_by_key(|&at| awkwardness(&places[at])).unwrap_or(0)
}
