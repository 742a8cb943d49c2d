//! The dictionary form of a word, as people write it.

use super::alphabet::{self, HAMZA, Letter, Script, is_vowel};
use super::normalize::normalize;
use super::spelling::Spelling;
use super::stem::WordReading;
use super::word::{Parse, parse};
use super::writing::{needs_hamza, write_word};

/// The dictionary form of `word`, normalised, in the script and case that it was given in.
pub fn stem(word: &str) -> String {
    respell(word, |reading, letters| reading.lemma(letters).collect())
}

/// `word`, normalised, with the letters that `form` makes of its own, in the script and case that it was given in.
pub fn respell(word: &str, form: impl FnOnce(WordReading, &[Letter]) -> Vec<Letter>) -> String {
    if let Some(mut spelling) = Spelling::of_standard(word)
        && let Some(reading) = spelling.read()
    {
        let mut out = String::with_capacity(word.len() + 4);
        for (at, letter) in form(reading, spelling.letters()).into_iter().enumerate() {
            if at < reading.length && spelling.hamzas >> at & 1 == 1 && is_vowel(letter) {
                out.push(alphabet::arabic(HAMZA));
            }
            out.push(alphabet::arabic(letter));
        }
        return out;
    }
    let mut typed = Vec::with_capacity(word.len());
    typed.extend(word.chars());
    let word = if word.is_ascii() { typed } else { normalize(&typed) };
    let is_part = |c: &char| c.is_alphanumeric();
    let start = word.iter().position(is_part).unwrap_or(0);
    let word = &word[start..word.iter().rposition(is_part).map_or(word.len(), |last| last + 1)];
    let mut spelling = Spelling::of_normalized(word);
    let (head, typed) = word.split_at(spelling.start);
    let mut out = String::with_capacity(2 * word.len() + 4);
    out.extend(head);
    let uncorrected = spelling.clone();
    match parse(&mut spelling) {
        Parse::Word(reading) => {
            let hamzas = spelling.hamzas & ((1 << reading.length) - 1);
            write_form(typed, uncorrected.letters(), &form(reading, spelling.letters()), hamzas, &mut out);
        }
        Parse::Ending(_) => out.truncate(out.trim_end_matches(['-', '–', '\'']).len()),
        Parse::Nothing => out.extend(typed),
    }
    out
}

/// Copies `typed` as far as it agrees with `lemma`, so that capitals and foreign spellings survive.
fn write_form(typed: &[char], typed_letters: &[Letter], lemma: &[Letter], hamzas: u64, out: &mut String) {
    let shared = lemma.iter().zip(typed_letters).take_while(|(a, b)| a == b).count();
    let (mut at, mut copied, mut end) = (0, 0, 0);
    while at < typed.len() {
        let (count, width) = match alphabet::read(&typed[at..]) {
            Some((first, second, width)) => (usize::from(first != HAMZA) + usize::from(second.is_some()), width),
            None => (0, 1),
        };
        if copied + count > shared {
            break;
        }
        (at, copied) = (at + width, copied + count);
        if count > 0 {
            end = at;
        }
    }
    out.extend(&typed[..end]);
    if copied == lemma.len() {
        return;
    }
    let script = typed[end.saturating_sub(1)..].iter().find_map(|&c| Script::of(c)).unwrap_or(Script::Arabic);
    let all_capitals = typed.len() > 1 && !typed.iter().any(|c| c.is_lowercase());
    let mut rest: Vec<_> = lemma[..copied].iter().map(|&letter| (letter, all_capitals)).collect();
    for (at, &letter) in lemma.iter().enumerate().skip(copied) {
        let capital = all_capitals || (at == 0 && typed.first().is_some_and(|c| c.is_uppercase()));
        let marked = hamzas >> at & 1 == 1;
        if is_vowel(letter) && (marked || needs_hamza(&rest, letter, lemma.get(at + 1).copied())) {
            rest.push((HAMZA, capital));
        }
        rest.push((letter, capital));
    }
    write_word(&rest, copied, script, out);
}
