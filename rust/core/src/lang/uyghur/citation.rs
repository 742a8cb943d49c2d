//! The form that an index prints a phrase in: تارىم ۋادىسى for تارىم ۋادىسىدىكى.

use super::alphabet::{I, Letter, letter};
use super::lemma::respell;
use super::stem::{WordReading, noun_ending};
use super::table::{Ending, Key};
use crate::lang::Traits;

/// Names end like this, so a stem that the table lacks keeps them: ئۇگاندا, روھانى, نۇرىددىن.
const ENDS_OF_NAMES: [&str; 4] = ["دا", "تا", "نى", "ددىن"];
/// After a stem as rare or as short as this, a possessive suffix may well be the end of a name: چىلى, ئىلى.
const DOUBTFUL_RARITY: u8 = 120;
const DOUBTFUL_LENGTH: usize = 2;
const LONGEST_CASE: usize = 4;

/// The last word of a phrase without its case suffix, and without a possessive suffix unless it ends a compound noun.
pub fn index_form(head: &str, is_compound: bool) -> String {
    respell(head, |reading, letters| cited(reading, letters, is_compound))
}

fn cited(reading: WordReading, letters: &[Letter], is_compound: bool) -> Vec<Letter> {
    let suffixes = &letters[reading.length..];
    let Some(whole) = reading.ending else {
        // A form with an entry of its own.
        let has_case = reading.stem.traits().contains(Traits::CASE);
        return if has_case { without_case(letters) } else { letters }.to_vec();
    };
    let ends_in = |end: &str| letters.ends_with(&Vec::from_iter(end.chars().map(letter)));
    if !reading.known && whole.suffixes() == 1 && ENDS_OF_NAMES.into_iter().any(ends_in) {
        return letters.to_vec();
    }
    let is_noun = whole.follows_nouns();
    let may_be_name = !reading.known || reading.stem.rarity() >= DOUBTFUL_RARITY || reading.length <= DOUBTFUL_LENGTH;
    let keeps_possessive = is_noun && (is_compound || may_be_name);
    let may_stay = |ending: &Ending, kept: &[Letter]| {
        // Of the possessive suffixes, only the third person's ends in ى.
        let is_wanted = keeps_possessive && kept.last() == Some(&I);
        ending.follows_nouns() == is_noun
            && !ending.traits().intersects(Traits::CASE | Traits::PREDICATE)
            && (is_wanted || !ending.traits().contains(Traits::POSSESSIVE))
    };
    let shorter = (1..=suffixes.len()).rev().map(|length| &suffixes[..length]).find_map(|kept| {
        let key = Key::of_ending(kept.iter().copied());
        let endings = key.endings().filter(|ending| may_stay(ending, kept));
        endings.map(|ending| reading.stem.cost(Some(ending)).is_some()).max().map(|fits| (kept, fits))
    });
    match shorter {
        Some((kept, true)) => letters[..reading.length + kept.len()].to_vec(),
        // The stem's last vowel was weakened for a suffix that has gone: تەۋرىشى, تەۋرەش.
        Some((kept, false)) => reading.lemma(letters).chain(kept.iter().copied()).collect(),
        None if is_noun => reading.lemma(letters).collect(),
        None => letters.to_vec(),
    }
}

fn without_case(letters: &[Letter]) -> &[Letter] {
    let is_case = |&cut: &usize| noun_ending(&letters[cut..]).is_some_and(|ending| ending.traits() == Traits::CASE);
    let mut cuts = (letters.len().saturating_sub(LONGEST_CASE).max(2)..letters.len()).rev();
    &letters[..cuts.find(is_case).unwrap_or(letters.len())]
}
