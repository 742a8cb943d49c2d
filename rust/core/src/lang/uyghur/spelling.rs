//! A word as typed, reduced to what is the same in every script.

use unicode_normalization::char::is_combining_mark;

use super::alphabet::{self, E, HAMZA, I, Letter, Script, is_apostrophe, is_vowel, letter};
use super::normalize;
use super::stem::{LONGEST_WORD, WordReading, best_reading, known_reading};

/// Eight times as common, as a difference in rarity.
const FAR_COMMONER: u8 = 24;

/// The last run of letters of a word, which is the part that inflects, and what comes before it.
#[derive(Clone)]
pub struct Spelling {
    /// The term of everything up to the last digit, hyphen or foreign character.
    pub head: String,
    letters: [Letter; LONGEST_WORD],
    length: usize,
    /// Bit `n` is set if a hamza or an apostrophe stands before letter `n`. They are often left out, so terms do too.
    pub hamzas: u64,
    /// Where the run of letters starts in the normalised word, in characters.
    pub start: usize,
}

impl Spelling {
    const EMPTY: Self = Self { head: String::new(), letters: [0; LONGEST_WORD], length: 0, hamzas: 0, start: 0 };

    pub fn new(word: &str) -> Self {
        if let Some(spelling) = Self::of_standard(word) {
            return spelling;
        }
        let mut typed = Vec::with_capacity(word.len());
        typed.extend(word.chars());
        // Normalising changes nothing that matters below the combining marks, or in Cyrillic.
        let is_plain = typed
            .iter()
            .all(|&c| matches!(c, ..'\u{ad}' | 'À'..'\u{300}' | '\u{400}'..'\u{483}' | '\u{48a}'..'\u{500}'));
        Self::of_normalized(&if is_plain { typed } else { normalize(&typed) })
    }

    /// The common case: only standard Arabic-script letters, each of which is two bytes.
    #[inline(always)]
    pub fn of_standard(word: &str) -> Option<Self> {
        let (pairs, []) = word.as_bytes().as_chunks() else { return None };
        let mut spelling = Self::EMPTY;
        for &[lead, trail] in pairs {
            let letter = lead << 6 | trail & 0x3f;
            if lead & 0xfc != 0xd8 || !alphabet::is_standard(letter) || spelling.length + 2 > LONGEST_WORD {
                return None;
            }
            spelling.push(letter);
        }
        Some(spelling)
    }

    pub fn of_normalized(word: &[char]) -> Self {
        let mut spelling = Self::EMPTY;
        let mut at = 0;
        while let Some(&c) = word.get(at) {
            if let Some((first, second, width)) = alphabet::read(&word[at..]) {
                if spelling.length + 2 > LONGEST_WORD {
                    spelling.close_run(at);
                }
                spelling.push(first);
                if let Some(second) = second {
                    spelling.push(second);
                }
                at += width;
                continue;
            }
            at += 1;
            if is_apostrophe(c) {
                spelling.push(HAMZA);
            } else if !(matches!(c, 'ь' | 'Ь') || spelling.length > 0 && is_combining_mark(c)) {
                spelling.close_run(at);
                spelling.head.push(match c {
                    '‐'..='―' | '−' => '-',
                    '٠'..='٩' | '۰'..='۹' | '０'..='９' => char::from(b'0' + (c as u32 & 0xf) as u8),
                    '،' => ',',
                    _ => alphabet::lower(c),
                });
            }
        }
        spelling
    }

    pub fn letters(&self) -> &[Letter] {
        &self.letters[..self.length]
    }

    /// The best reading of the letters, which are corrected if it takes them to be mistyped.
    pub fn read(&mut self) -> Option<WordReading> {
        let reading = best_reading(&mut self.letters[..self.length]);
        let reading = reading.map(|reading| self.devoice(reading).unwrap_or(reading));
        if reading.is_some_and(|reading| reading.known) {
            return reading;
        }
        self.split_ng().or(reading)
    }

    /// The older spelling voices a final ق or ك before a vowel: قالپىغى for قالپىقى.
    #[inline]
    fn devoice(&mut self, typed: WordReading) -> Option<WordReading> {
        let is_voiced = |it: Letter| it == letter('غ') || it == letter('گ');
        let (kept, added) = typed.parts(self.letters());
        if typed.known && !added.last().or(kept.last()).copied().is_some_and(is_voiced) {
            return None;
        }
        let is_between_vowels = |it: &[Letter]| is_voiced(it[1]) && it[2] == I && is_vowel(it[0]);
        // Words of one syllable, such as باغ, do end in a voiced letter.
        let at = 3 + self.letters().get(2..)?.windows(3).position(is_between_vowels)?;
        let mut letters = self.letters;
        letters[at] = letter(if letters[at] == letter('غ') { 'ق' } else { 'ك' });
        let word = &letters[..self.length];
        let reading = known_reading(word).filter(|it| it.lemma(word).enumerate().last() == Some((at, word[at])))?;
        let is_likelier = !typed.known || reading.stem.rarity().saturating_add(FAR_COMMONER) < typed.stem.rarity();
        is_likelier.then(|| {
            self.letters = letters;
            reading
        })
    }

    /// Latin text often leaves the apostrophe out of n'g, which then reads as ڭ: "cheklengen".
    fn split_ng(&mut self) -> Option<WordReading> {
        let at = self.letters().windows(2).rposition(|pair| pair[0] == letter('ڭ') && is_vowel(pair[1]))?;
        let split = [&self.letters[..at], &[letter('ن'), letter('گ')], &self.letters()[at + 1..]].concat();
        let reading = known_reading(&split)?;
        self.length = split.len();
        self.letters[..split.len()].copy_from_slice(&split);
        Some(reading)
    }

    /// Whether the letters come straight after a number or a foreign word, where they may be only a suffix.
    pub fn is_attached(&self) -> bool {
        let last = self.head.trim_end_matches('-').chars().next_back();
        last.is_some_and(|last| Script::of(last) != Some(Script::Arabic))
    }

    #[inline(always)]
    fn push(&mut self, letter: Letter) {
        if letter == HAMZA {
            self.hamzas |= 1 << self.length;
        } else {
            self.letters[self.length] = letter;
            self.length += 1;
        }
    }

    fn close_run(&mut self, next: usize) {
        write_term(&self.letters[..self.length], &mut self.head);
        (self.length, self.hamzas, self.start) = (0, 0, next);
    }
}

/// Appends letters to a term, in which ې and ى are the same because writers confuse them.
pub fn write_term(letters: &[Letter], term: &mut String) {
    for &letter in letters {
        term.push(alphabet::arabic(if letter == E { I } else { letter }));
    }
}
