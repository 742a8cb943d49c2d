//! What one word is: its term, stem, class and traits.

use super::alphabet::{self, HAMZA, Letter, Script, is_vowel};
use super::normalize;
use super::script::{needs_hamza, write_word};
use super::spelling::{Spelling, write_term};
use super::stem::{Reading, known_reading, noun_ending};
use super::table::Ending;
use crate::lang::{Traits, WordClass, WordInfo};

/// What the last run of letters of a word turns out to be.
enum Parse {
    Word(Reading),
    /// Only the ending of a number or foreign word, as in 80گە.
    Ending(Ending),
    Nothing,
}

fn parse(spelling: &mut Spelling) -> Parse {
    let letters = spelling.letters();
    // One letter after a digit is more often part of a name or a unit: 5G, 3D, 10m.
    if letters.len() > 1
        && spelling.is_attached()
        && let Some(ending) = noun_ending(letters)
    {
        return Parse::Ending(ending);
    }
    spelling.read().map_or(Parse::Nothing, Parse::Word)
}

/// See [`crate::lang::Language::analyze`].
pub fn analyze(word: &str, term: &mut String) -> WordInfo {
    let mut spelling = Spelling::new(word);
    let mut info = WordInfo { rarity: WordInfo::UNSEEN, ..WordInfo::default() };
    let reading = match parse(&mut spelling) {
        Parse::Word(reading) => reading,
        Parse::Ending(ending) => {
            term.push_str(spelling.head.trim_end_matches('-'));
            return WordInfo { traits: ending.traits(), inflection: ending.suffixes(), ..info };
        }
        Parse::Nothing => {
            term.push_str(&spelling.head);
            return info;
        }
    };
    term.push_str(&spelling.head);
    let (kept, added) = reading.parts(spelling.letters());
    write_term(kept, term);
    write_term(added, term);
    let (stem, inflected) = (reading.stem, reading.ending.is_some());
    info.traits = reading.ending.map_or(Traits::empty(), Ending::traits);
    // A form with an entry of its own, such as ماڭا, has no ending but differs from its stem.
    info.inflection = reading.ending.map_or(u8::from(stem.edit() != (0, &[])), Ending::suffixes);
    info.class = stem.class(inflected);
    if info.class == WordClass::Verb && !inflected && !stem.traits().contains(Traits::PARTICIPLE) {
        info.traits |= Traits::PREDICATE;
    }
    let is_simple = spelling.head.is_empty();
    if is_simple {
        info.traits |= stem.traits();
        info.rarity = stem.rarity();
    } else {
        info.traits |= stem.traits() & (Traits::PREDICATE | Traits::CASE | Traits::POSSESSIVE | Traits::PARTICIPLE);
    }
    // Unlike a verbal noun in ‑ش, a participle in ‑غان describes a noun and cannot stand for one.
    let suffixes = spelling.letters().get(reading.length..).unwrap_or_default();
    if info.traits.contains(Traits::PARTICIPLE) && inflected && !suffixes.contains(&alphabet::letter('ش')) {
        info.traits |= Traits::MODIFIER_LEVEL;
    }
    // Paired stop words, such as ئۇ-بۇ, are stop words; the 5 and the G of 5G are not.
    if stem.is_stop_word(inflected, info.traits) && (is_simple || starts_with_stop_word(&spelling.head)) {
        info.class = WordClass::Function;
    } else if info.class == WordClass::Function {
        // Numerals and adverbs of manner say something about the text, so they stay terms.
        info.class = if inflected || spelling.is_attached() { WordClass::Noun } else { WordClass::Adjective };
    }
    info
}

fn starts_with_stop_word(head: &str) -> bool {
    let first = Spelling::new(head.strip_suffix('-').unwrap_or_default());
    first.head.is_empty()
        && first.letters().len() + usize::from(first.letters().first().is_some_and(|&letter| is_vowel(letter))) > 1
        && known_reading(first.letters()).is_some_and(|it| it.stem.is_stop_word(it.ending.is_some(), Traits::empty()))
}

/// The word's class out of context. Numerals, adverbs, pronouns and auxiliaries are function words.
pub fn word_class(word: &str) -> WordClass {
    let mut spelling = Spelling::new(word);
    match parse(&mut spelling) {
        Parse::Word(reading) if reading.known || !spelling.is_attached() => {
            let class = reading.stem.class(reading.ending.is_some());
            if class == WordClass::Function && spelling.is_attached() { WordClass::Noun } else { class }
        }
        Parse::Word(_) => WordClass::Noun,
        _ if spelling.head.chars().any(char::is_alphabetic) => WordClass::Noun,
        _ => WordClass::Function,
    }
}

/// Whether `word` is a stem of the table with a fitting ending, in any script.
pub fn is_known(word: &str) -> bool {
    let spelling = Spelling::new(word);
    spelling.head.is_empty() && known_reading(spelling.letters()).is_some()
}

/// The dictionary form of `word`, normalised, in the script and case that it was given in.
pub fn stem(word: &str) -> String {
    if let Some(mut spelling) = Spelling::of_standard(word)
        && let Some(reading) = spelling.read()
    {
        let mut out = String::with_capacity(word.len() + 4);
        for (at, letter) in reading.lemma(spelling.letters()).enumerate() {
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
        Parse::Word(reading) => write_lemma(typed, uncorrected.letters(), &spelling, reading, &mut out),
        Parse::Ending(_) => out.truncate(out.trim_end_matches(['-', '–', '\'']).len()),
        Parse::Nothing => out.extend(typed),
    }
    out
}

/// Copies `typed` as far as it agrees with the lemma, so that capitals and foreign spellings survive.
fn write_lemma(typed: &[char], typed_letters: &[Letter], spelling: &Spelling, reading: Reading, out: &mut String) {
    let lemma: Vec<_> = reading.lemma(spelling.letters()).collect();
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
        let marked = at < reading.length && spelling.hamzas >> at & 1 == 1;
        if is_vowel(letter) && (marked || needs_hamza(lemma[..at].last().copied(), letter)) {
            rest.push((HAMZA, capital));
        }
        rest.push((letter, capital));
    }
    write_word(&rest, copied, script, out);
}
