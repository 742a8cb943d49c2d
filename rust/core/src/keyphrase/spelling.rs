//! The spelling that a keyphrase is shown in.

use std::ops::Range;

use crate::document::Document;
use crate::text::Awkwardness;

/// Which of `places`, all of one phrase, reads most like an index entry. A tie goes to the first.
pub fn best_place(document: &Document, places: &[Range<usize>]) -> usize {
    let awkwardness = |place: &Range<usize>| {
        Awkwardness::of(document.tokens[place.clone()].iter().map(|token| (token.info, token.shape)), 1)
    };
    (0..places.len()).min_by_key(|&at| awkwardness(&places[at])).unwrap_or(0)
}
