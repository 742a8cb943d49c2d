//! The spelling that a keyphrase is shown in.

use std::ops::Range;

use super::Occurrence;
use crate::document::Document;
use crate::lang::{self, Inflection, Language, Traits};
use crate::text::Awkwardness;
use crate::text::codes::{self, is_white_space};

/// A form is passed over if another is more than this many times as frequent.
const RAREST_FORM: u32 = 3;
const SPACE: u16 = b' ' as u16;
const TATWEEL: u16 = 'ـ' as u16;
const FIRST_PRESENTATION_FORM: u16 = 0xfb50;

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

/// An occurrence as an index prints it: on one line, in plain letters, and without `inflection`.
pub fn entry(document: &Document, shown: &Occurrence, inflection: Option<Inflection>) -> String {
    let (source, mut line) = (&document.sources[shown.source as usize], String::new());
    let span = source.offset + shown.span.start as usize..source.offset + shown.span.end as usize;
    document.characters.write(span.clone(), &mut line);
    let (mut is_wrapped, mut is_shaped, mut previous) = (false, false, 0);
    let table = codes::table();
    for &unit in &document.characters.units()[span] {
        let is_space = codes::is_space(table[usize::from(unit)]);
        is_wrapped |= is_space & ((unit != SPACE) | (previous == SPACE));
        is_shaped |= (unit == TATWEEL) | (unit >= FIRST_PRESENTATION_FORM);
        previous = unit;
    }
    // Stretched letters and presentation forms would not be found in a search for the phrase.
    if is_shaped && source.language == Language::UYGHUR {
        line = lang::uyghur::normalize(&Vec::from_iter(line.chars())).into_iter().collect();
    }
    if is_wrapped || is_shaped {
        line = Vec::from_iter(line.split(is_white_space).filter(|word| !word.is_empty())).join(" ");
    }
    match inflection {
        Some(inflection) => inflection.remove(line, source.language),
        None => line,
    }
}
