//! The likeliest way to cut a word into a stem and an ending.

use super::alphabet::{E, I, Letter, arabic, is_vowel, letter};
use super::table::{Ending, Key, Stem};
use crate::lang::Traits;

/// Longer runs of letters are not words, and are left whole.
pub const LONGEST_WORD: usize = 48;

// Costs are `-8 ln p`.
const MISSPELLING: u32 = 32;
const RESPELLING: u32 = 32;
const LOOKS_INFLECTED: u32 = 16;
const DISHARMONY: u32 = 16;
const UNKNOWN_LETTER: u32 = 17;
/// No unknown stem costs less than this, whatever its last letters.
const CHEAPEST_UNKNOWN: u32 = 48;
/// How many last letters of an unknown stem the table knows about.
const TAIL: usize = 3;

#[derive(Clone, Copy)]
pub struct WordReading {
    pub stem: Stem,
    pub ending: Option<Ending>,
    /// How many of the word's letters belong to the stem.
    pub length: usize,
    /// False if only the stem's last letters were in the table.
    pub known: bool,
}

impl WordReading {
    /// The dictionary form of the stem of `word`.
    #[inline]
    pub fn lemma(self, word: &[Letter]) -> impl Iterator<Item = Letter> {
        let (kept, added) = self.parts(word);
        let respell = move |(at, &letter): (usize, &Letter)| match letter {
            E | I if self.known && at < 8 => [I, E][usize::from(self.stem.e_positions() >> at & 1)],
            _ => letter,
        };
        kept.iter().enumerate().map(respell).chain(added.iter().copied())
    }

    /// The dictionary form, up to ې and ى: the letters that it keeps of `word`, and those that it adds.
    pub fn parts(self, word: &[Letter]) -> (&[Letter], &'static [Letter]) {
        let (cut, added) = self.stem.edit();
        (&word[..self.length.saturating_sub(cut)], added)
    }
}

/// The cheapest reading of `word`, which has no hamzas. A word that reads far better respelled is left so.
pub fn best_reading(word: &mut [Letter]) -> Option<WordReading> {
    let mut search = CutSearch::new(word, u32::MAX)?;
    search.look_up(word);
    // Only a short stem is likely to have matched by chance.
    if search.best.is_none_or(|best| best.length < 5 && search.bound > least_guess(best.length + 2)) {
        search.guess(word);
    }
    if search.best.is_some_and(|best| best.known) || word.len() < 4 {
        return search.best;
    }
    // Keyboards without ö, ü and ë make people leave the dots off, in the Arabic script too.
    let (mut best, mut bound) = (search.best, search.bound.saturating_sub(RESPELLING));
    let mut typed = [0; LONGEST_WORD];
    typed[..word.len()].copy_from_slice(word);
    for respell in [front_vowels, first_e] {
        let mut respelled = typed;
        let respelled = &mut respelled[..word.len()];
        if respell(respelled) {
            let mut search = CutSearch::new(respelled, bound)?;
            search.look_up(respelled);
            if search.best.is_some() {
                (best, bound) = (search.best, search.bound);
                word.copy_from_slice(respelled);
            }
        }
    }
    best
}

/// The best reading of `word` as it is spelled, if its stem is in the table.
pub fn known_reading(word: &[Letter]) -> Option<WordReading> {
    let mut search = CutSearch::new(word, least_guess(word.len()) + RESPELLING)?;
    search.look_up(word);
    search.best
}

fn front_vowels(word: &mut [Letter]) -> bool {
    if word.contains(&letter('ا')) {
        return false;
    }
    let mut changed = false;
    for (plain, dotted) in [('و', 'ۆ'), ('ۇ', 'ۈ')] {
        for vowel in word.iter_mut().filter(|vowel| **vowel == letter(plain)) {
            (*vowel, changed) = (letter(dotted), true);
        }
    }
    changed
}

fn first_e(word: &mut [Letter]) -> bool {
    let first = word.iter_mut().find(|vowel| is_vowel(**vowel)).filter(|vowel| **vowel == letter('ە'));
    first.map(|vowel| *vowel = E).is_some()
}

fn least_guess(length: usize) -> u32 {
    CHEAPEST_UNKNOWN + UNKNOWN_LETTER * length.saturating_sub(TAIL) as u32
}

/// The likeliest noun ending that is spelled `letters`.
pub fn noun_ending(letters: &[Letter]) -> Option<Ending> {
    let key = Key::of_ending(letters.iter().copied());
    key.endings().filter(|ending| ending.follows_nouns()).min_by_key(|ending| ending.cost())
}

/// More ways to end one word than any real word has.
const MOST_CUTS: usize = 20;

struct CutSearch {
    /// The whole word, then each shorter stem length with an ending that could follow it.
    cuts: [(u8, Option<Ending>); MOST_CUTS],
    count: usize,
    /// The key of the first letters, by their number.
    prefixes: [Key; LONGEST_WORD + 1],
    best: Option<WordReading>,
    /// What a reading must cost less than.
    bound: u32,
}

impl CutSearch {
    #[inline(always)]
    fn new(word: &[Letter], bound: u32) -> Option<Self> {
        if word.is_empty() || word.len() > LONGEST_WORD {
            return None;
        }
        let prefixes = [Key::EMPTY; LONGEST_WORD + 1];
        let mut search = Self { cuts: [(word.len() as u8, None); MOST_CUTS], count: 1, prefixes, best: None, bound };
        for (at, &letter) in word.iter().enumerate() {
            search.prefixes[at + 1] = search.prefixes[at].then(letter);
        }
        // Every record is asked for before any is read, so that the waits for memory overlap.
        let mut tails = [Key::EMPTY; LONGEST_WORD];
        let (mut key, mut shortest) = (Key::EMPTY, word.len());
        search.prefixes[shortest].announce_stems();
        while shortest > 1 {
            key = key.then(word[shortest - 1]);
            if !key.may_close_ending() {
                break;
            }
            shortest -= 1;
            tails[shortest] = key;
            key.fetch_endings();
            search.prefixes[shortest].announce_stems();
        }
        search.prefixes[word.len()].fetch_stems();
        for length in (shortest..word.len()).rev() {
            for ending in tails[length].endings() {
                search.prefixes[length].fetch_stems();
                if let Some(cut) = search.cuts.get_mut(search.count) {
                    *cut = (length as u8, Some(ending));
                    search.count += 1;
                }
            }
        }
        Some(search)
    }

    /// Weighs the readings whose stem is in the table.
    fn look_up(&mut self, word: &[Letter]) {
        let e_positions = word.iter().take(8).rfold(0_u8, |positions, &letter| positions << 1 | u8::from(letter == E));
        for cuts in self.cuts[..self.count].chunk_by(|a, b| a.0 == b.0) {
            let length = usize::from(cuts[0].0);
            for stem in self.prefixes[length].stems() {
                let misspelled = (u64::from(e_positions) & ((1 << length) - 1)) as u8 ^ stem.e_positions();
                let penalty = if misspelled == 0 { 0 } else { MISSPELLING * misspelled.count_ones() };
                weigh(stem, cuts, true, penalty, &mut self.best, &mut self.bound);
            }
        }
    }

    /// Weighs the readings whose stem is not in the table, judging each by its length and last letters.
    fn guess(&mut self, word: &[Letter]) {
        // A name is more likely to have a case suffix than to end like one.
        let has_case =
            |cut: &(u8, Option<Ending>)| cut.1.is_some_and(|it| it.traits() == Traits::CASE && it.cost() < 40);
        let whole = if self.cuts[..self.count].iter().any(has_case) { LOOKS_INFLECTED } else { 0 };
        // Short stems first: they tend to be cheapest, and then rule out the rest.
        for cuts in self.cuts[..self.count].chunk_by(|a, b| a.0 == b.0).rev() {
            let length = usize::from(cuts[0].0);
            let ending = cuts.iter().map(|cut| cut.1.map_or(0, Ending::cost)).min().unwrap_or(0);
            if (length < TAIL && length < word.len()) || least_guess(length) + ending >= self.bound {
                continue;
            }
            let back = word[..length].iter().rev().find_map(|&letter| is_back(letter));
            for tail in (0..=TAIL.min(length)).rev() {
                let unexplained =
                    UNKNOWN_LETTER * (length - tail) as u32 + if length == word.len() { whole } else { 0 };
                if CHEAPEST_UNKNOWN + unexplained + ending >= self.bound {
                    break;
                }
                let key = word[length - tail..length].iter().fold(Key::UNKNOWN, |key, &letter| key.then(letter));
                for stem in key.stems() {
                    let clash = if back.is_some_and(|back| !stem.harmonizes(back)) { DISHARMONY } else { 0 };
                    weigh(stem, cuts, false, unexplained + clash, &mut self.best, &mut self.bound);
                }
            }
        }
    }
}

/// Keeps `stem` with one of the `cuts` if that is the cheapest reading yet.
#[inline(always)]
fn weigh(
    stem: Stem,
    cuts: &[(u8, Option<Ending>)],
    known: bool,
    penalty: u32,
    best: &mut Option<WordReading>,
    bound: &mut u32,
) {
    for &(length, ending) in cuts {
        if let Some(cost) = stem.cost(ending)
            && cost + penalty < *bound
        {
            (*best, *bound) = (Some(WordReading { stem, ending, length: usize::from(length), known }), cost + penalty);
        }
    }
}

/// Which side of vowel harmony a letter is on, if any.
fn is_back(letter: Letter) -> Option<bool> {
    match arabic(letter) {
        'ا' | 'و' | 'ۇ' => Some(true),
        'ە' | 'ۆ' | 'ۈ' => Some(false),
        _ => None,
    }
}
