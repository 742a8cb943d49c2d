//! What one word is: its term, stem, class and traits.

use super::alphabet::{self, is_vowel};
use super::spelling::{Spelling, write_term};
use super::stem::{WordReading, known_reading, noun_ending};
use super::table::Ending;
use crate::lang::{Traits, WordClass, WordInfo};

/// What the last run of letters of a word turns out to be.
pub enum Parse {
    Word(WordReading),
    /// Only the ending of a number or foreign word, as in 80گە.
    Ending(Ending),
    Nothing,
}

pub fn parse(spelling: &mut Spelling) -> Parse {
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
