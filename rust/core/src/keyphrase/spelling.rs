//! The spelling that a keyphrase is shown in.

use std::ops::Range;

use crate::document::Document;
use crate::lang::{Language, Traits};
use crate::text::Awkwardness;

/// A form is passed over if another is more than this many times as frequent.
const RAREST_FORM: u32 = 3;

/// Which of `places`, all of one phrase, reads most like an index entry. A tie goes to the first.
pub fn best_place(document: &Document, places: &[Range<usize>]) -> usize {
    if places.len() == 1 {
        return 0;
    }
    // A Turkic compound noun is cited with the possessive suffix that it mostly has.
    let has_possessive = |place: &Range<usize>| document.tokens[place.end - 1].has(Traits::POSSESSIVE);
    let is_compound = places[0].len() > 1 && 2 * places.iter().filter(|it| has_possessive(it)).count() >= places.len();
    // An English stem also joins words that differ, so "train" must not stand for "training".
    let size = |place: &Range<usize>| usize::from(document.tokens[place.end - 1].info.size.letters());
    let mut of_size = [0; 16];
    if document.language() == Some(Language::ENGLISH) {
        places.iter().for_each(|place| of_size[size(place)] += 1);
    }
    let commonest = of_size.into_iter().max().unwrap_or(0);
    let awkwardness = |place: &Range<usize>| {
        let words = document.tokens[place.clone()].iter().map(|token| (token.info, token.shape));
        let is_rare = RAREST_FORM * of_size[size(place)] < commonest;
        (is_rare, has_possessive(place) != is_compound, Awkwardness::of(words, 1))
    };
    (0..places.len()).min_by_key(|&at| awkwardness(&places[at])).unwrap_or(0)
}
