//! The likeliest way to cut a word into a stem and an ending.

use super::alphabet::{E, I, Letter, is_vowel};
use super::table::{Ending, Key, Stem};

/// Longer runs of letters are not words, and are left whole.
pub const LONGEST_WORD: usize = 48;

// Costs are `-8 ln p`.
const MISSPELLING: u32 = 32;
const UNKNOWN_LETTER: u32 = 18;
/// No unknown stem costs less than this, whatever its last letters.
const CHEAPEST_UNKNOWN: u32 = 48;
/// How many last letters of an unknown stem the table knows about.
const TAIL: usize = 3;

#[derive(Clone, Copy)]
pub struct Reading {
    pub stem: Stem,
    pub ending: Option<Ending>,
    /// How many of the word's letters belong to the stem.
    pub length: usize,
    /// False if only the stem's last letters were in the table.
    pub known: bool,
}

impl Reading {
    /// The dictionary form of the stem of `word`.
    pub fn lemma(self, word: &[Letter]) -> impl Iterator<Item = Letter> {
        let (cut, added) = self.stem.edit();
        let respell = move |(at, &letter): (usize, &Letter)| match letter {
            E | I if self.known && at < 8 => [I, E][usize::from(self.stem.e_positions() >> at & 1)],
            _ => letter,
        };
        word[..self.length.saturating_sub(cut)].iter().enumerate().map(respell).chain(added.iter().copied())
    }
}

/// The cheapest reading of `word`, which has no hamzas.
pub fn best_reading(word: &[Letter]) -> Option<Reading> {
    if word.is_empty() || word.len() > LONGEST_WORD {
        return None;
    }
    let mut prefixes = [Key::EMPTY; LONGEST_WORD + 1];
    for (at, &letter) in word.iter().enumerate() {
        prefixes[at + 1] = prefixes[at].then(letter);
    }
    let e_positions = word.iter().take(8).rev().fold(0, |bits, &letter| bits << 1 | u32::from(letter == E));
    let mut search = Search { best: None, bound: u32::MAX };
    for_each_cut(word, |length, ending| {
        if ending.is_some_and(|ending| ending.cost() >= search.bound) {
            return;
        }
        for stem in prefixes[length].stems() {
            let misspelled = (e_positions ^ u32::from(stem.e_positions())) & ((1 << length.min(8)) - 1);
            search.offer(stem, ending, length, true, MISSPELLING * misspelled.count_ones());
        }
    });
    // Most words are settled by now: no guess could beat a common stem with a common ending.
    if search.bound
        > CHEAPEST_UNKNOWN + UNKNOWN_LETTER * search.best.map_or(0, |best| best.length.saturating_sub(1)) as u32
    {
        guess(word, &mut search);
    }
    search.best
}

/// Offers the readings whose stem is not in the table, judging each by its length and last letters.
fn guess(word: &[Letter], search: &mut Search) {
    let shortest = word.iter().position(|&letter| is_vowel(letter)).map_or(TAIL, |vowel| TAIL.max(vowel + 1));
    for_each_cut(word, |length, ending| {
        let least = CHEAPEST_UNKNOWN + UNKNOWN_LETTER * length.saturating_sub(TAIL) as u32;
        if ending.is_some_and(|ending| length < shortest || least + ending.cost() >= search.bound) {
            return;
        }
        for tail in 0..=TAIL.min(length) {
            let key = word[length - tail..length].iter().fold(Key::UNKNOWN, |key, &letter| key.then(letter));
            for stem in key.stems() {
                search.offer(stem, ending, length, false, UNKNOWN_LETTER * (length - tail) as u32);
            }
        }
    });
}

/// Calls `visit` with the whole word, then with the length of each stem that leaves a possible ending.
fn for_each_cut(word: &[Letter], mut visit: impl FnMut(usize, Option<Ending>)) {
    visit(word.len(), None);
    let mut key = Key::EMPTY;
    for length in (1..word.len()).rev() {
        key = key.then(word[length]);
        key.endings().for_each(|ending| visit(length, Some(ending)));
    }
}

/// The likeliest noun ending that is spelled `letters`.
pub fn noun_ending(letters: &[Letter]) -> Option<Ending> {
    let key = letters.iter().rev().fold(Key::EMPTY, |key, &letter| key.then(letter));
    key.endings().filter(|ending| ending.follows_nouns()).min_by_key(|ending| ending.cost())
}

struct Search {
    best: Option<Reading>,
    bound: u32,
}

impl Search {
    fn offer(&mut self, stem: Stem, ending: Option<Ending>, length: usize, known: bool, penalty: u32) {
        if let Some(cost) = stem.cost(ending).map(|cost| cost + penalty).filter(|&cost| cost < self.bound) {
            *self = Self { best: Some(Reading { stem, ending, length, known }), bound: cost };
        }
    }
}
