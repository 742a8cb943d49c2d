//! The form that an index prints a phrase in: تارىم ۋادىسى for تارىم ۋادىسىدىكى.

use super::alphabet::{I, Letter};
use super::lemma::respell;
use super::normalize::normalize;
use super::stem::WordReading;
use super::table::{Ending, Key};
use super::word::word_class;
use crate::lang::{Traits, WordClass};

/// A stem that the table lacks loses only a longer ending than this, or ئۇگاندا would lose its دا.
const DOUBTFUL_LETTERS: usize = 2;

/// `phrase` without the case suffix of its last word, and without a possessive suffix unless it is a compound noun.
pub fn index_form(phrase: &str) -> String {
    let phrase = String::from_iter(normalize(&Vec::from_iter(phrase.chars())));
    let (modifiers, head) = phrase.split_at(phrase.rfind(' ').map_or(0, |space| space + 1));
    let is_compound = modifiers.split_whitespace().any(|word| word_class(word) != WordClass::Adjective);
    modifiers.to_owned() + &respell(head, |reading, letters| cited(reading, letters, is_compound))
}

fn cited(reading: WordReading, letters: &[Letter], is_compound: bool) -> Vec<Letter> {
    let suffixes = &letters[reading.length..];
    let Some(whole) = reading.ending.filter(|_| reading.known || suffixes.len() > DOUBTFUL_LETTERS) else {
        return letters.to_vec();
    };
    let is_noun = whole.follows_nouns();
    let may_stay = |ending: &Ending, kept: &[Letter]| {
        // Of the possessive suffixes, only the third person's ends in ى.
        let marks_compound = is_compound && is_noun && kept.last() == Some(&I);
        ending.follows_nouns() == is_noun
            && !ending.traits().intersects(Traits::CASE | Traits::PREDICATE)
            && (marks_compound || !ending.traits().contains(Traits::POSSESSIVE))
    };
    let shorter = (1..=suffixes.len()).rev().map(|length| &suffixes[..length]).find_map(|kept| {
        let key = kept.iter().rev().fold(Key::EMPTY, |key, &letter| key.then(letter));
        let endings = Vec::from_iter(key.endings().filter(|ending| may_stay(ending, kept)));
        (!endings.is_empty()).then(|| (kept, endings.iter().any(|&it| reading.stem.cost(Some(it)).is_some())))
    });
    match shorter {
        Some((kept, true)) => letters[..reading.length + kept.len()].to_vec(),
        // The stem's last vowel was weakened for a suffix that has gone: تەۋرىشى, تەۋرەش.
        Some((kept, false)) => reading.lemma(letters).chain(kept.iter().copied()).collect(),
        None if is_noun => reading.lemma(letters).collect(),
        None => letters.to_vec(),
    }
}
