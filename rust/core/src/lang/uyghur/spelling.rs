//! A word as typed, reduced to what is the same in every script.

use unicode_normalization::char::is_combining_mark;

use super::alphabet::{self, E, HAMZA, I, Letter, Script, is_apostrophe};
use super::normalize;
use super::stem::LONGEST_WORD;

/// The last run of letters of a word, which is the part that inflects, and what comes before it.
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
        let mut spelling = Self::EMPTY;
        if word.len() <= 2 * LONGEST_WORD
            && word.chars().all(|c| alphabet::standard(c).map(|l| spelling.push(l)).is_some())
        {
            return spelling;
        }
        let typed: Vec<char> = word.chars().collect();
        Self::of_normalized(&if word.is_ascii() { typed } else { normalize(&typed) })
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
                second.into_iter().for_each(|second| spelling.push(second));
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

    /// Whether the letters come straight after a number or a foreign word, where they may be only a suffix.
    pub fn is_attached(&self) -> bool {
        let last = self.head.trim_end_matches('-').chars().next_back();
        last.is_some_and(|last| Script::of(last) != Some(Script::Arabic))
    }

    fn push(&mut self, letter: Letter) {
        if letter == HAMZA {
            self.hamzas |= 1 << self.length;
        } else {
            self.letters[self.length] = letter;
            self.length += 1;
        }
    }

    fn close_run(&mut self, next: usize) {
        write_term(self.letters[..self.length].iter().copied(), &mut self.head);
        (self.length, self.hamzas, self.start) = (0, 0, next);
    }
}

/// Appends letters to a term, in which ې and ى are the same because writers confuse them.
pub fn write_term(letters: impl Iterator<Item = Letter>, term: &mut String) {
    term.extend(letters.map(|letter| alphabet::arabic(if letter == E { I } else { letter })));
}
