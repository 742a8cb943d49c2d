//! Terms and traits in every language but Uyghur.

use std::ops::RangeInclusive;

use super::characters::is_apostrophe;
use super::lexicon::Lexicon;
use super::spelling::normalize;
use super::stemming::stem;
use super::table::Orthography;
use super::{Language, Size, Traits, WordClass, WordInfo, english};

/// Anything longer is not a word, and some stemmers take quadratic time.
const LONGEST_STEMMED_BYTES: usize = 128;
/// How long a word without vowels is, if it is an abbreviation.
const CONSONANT_LETTERS: RangeInclusive<usize> = 2..=4;
const ENGLISH_CLITICS: [&str; 6] = ["s", "re", "ve", "ll", "d", "m"];

/// See [`Language::analyze`].
pub(super) fn analyze(language: Language, word: &str, term: &mut String) -> WordInfo {
    let (orthography, lexicon) = (language.profile().orthography, Lexicon::of(language));
    let mut info = WordInfo::default();
    if lexicon.names.contains(&word) {
        term.push_str(word);
        return info;
    }
    normalize(word, orthography, term);
    if term.is_empty() {
        return WordInfo { class: WordClass::Function, ..info };
    }
    // Most words are only letters, and are spared the searches for each mark.
    let has_marks = term.bytes().fold(false, |found, byte| found | (byte.is_ascii() & !byte.is_ascii_lowercase()));
    let (mut listed, mut length) = (lexicon.get(term), term.chars().count());
    let mut has_suffix = false;
    if has_marks
        && !listed.is_stop
        && let Some(clitic) = remove_clitic(orthography, lexicon, term)
    {
        listed = lexicon.get(term);
        match clitic {
            Clitic::Elided(traits) => {
                info.size = Size::new(word.chars().position(is_apostrophe).map_or(0, |at| at + 1), 0);
                (info.traits, length) = (traits, term.chars().count());
            }
            Clitic::Trailing(traits) => {
                (info.traits, has_suffix) = (traits, orthography == Orthography::Turkish);
                listed.traits -= Traits::ANY_ABBREVIATION;
            }
        }
        listed.is_stop &= !has_suffix && !lexicon.names.iter().any(|name| word.starts_with(name));
    }
    info.traits |= listed.traits;
    if language == Language::ENGLISH {
        info.traits |= english::uses(term);
    }
    let is_stop = |part: &str| lexicon.get(part).is_stop;
    if listed.is_stop
        || matches!(word.as_bytes(), [b'a'..=b'z'])
        || has_marks && term.contains('/') && term.split('/').all(|part| part.len() > 1 && is_stop(part))
        || orthography == Orthography::Arabic
            && term.strip_prefix('و').is_some_and(|rest| rest.len() > 2 && is_stop(rest))
    {
        info.class = WordClass::Function;
        return info;
    }
    let is_capitalized = || word.starts_with(char::is_uppercase);
    if CONSONANT_LETTERS.contains(&length) && !listed.traits.intersects(Traits::ANY_ABBREVIATION) && lacks_vowels(word)
    {
        info.traits |= if is_capitalized() { Traits::FINAL_ABBREVIATION } else { Traits::NUMBER_ABBREVIATION };
    }
    let is_code =
        has_marks && (term.ends_with(|c: char| c.is_ascii_digit()) || term.contains(['.', '/', '&', '_', '+']));
    if term.len() <= LONGEST_STEMMED_BYTES && !is_code {
        // Turkish names are stemmed with or without a suffix, or "Ankara" and "Ankara'da" would differ.
        info.traits |= stem(language, lexicon, term);
        if term.is_empty() {
            normalize(word, orthography, term);
        }
        if orthography == Orthography::Turkish && is_capitalized() {
            // A name's suffixes follow an apostrophe, so the end of "Türkiye" only looks like one.
            info.traits -= Traits::PREDICATE;
            info.traits.set(Traits::CASE, has_suffix);
        }
    }
    info.inflection = u8::try_from(length.saturating_sub(term.chars().count())).unwrap_or(u8::MAX);
    info
}

/// A short word or a suffix that an apostrophe joins to a word, with the traits that it gives the whole.
enum Clitic {
    /// "l'état".
    Elided(Traits),
    /// "it's", "Ankara'da".
    Trailing(Traits),
}

fn remove_clitic(orthography: Orthography, lexicon: &Lexicon, term: &mut String) -> Option<Clitic> {
    let (before, after) = term.split_once('\'').filter(|(before, after)| !before.is_empty() && !after.is_empty())?;
    let apostrophe = before.len();
    if lexicon.elisions.contains(&before) {
        let traits = lexicon.get(before).traits & (Traits::LINK | Traits::VERB_LEVEL | Traits::MODIFIER_LEVEL);
        term.drain(..=apostrophe);
        return Some(Clitic::Elided(traits));
    }
    let is_case = match orthography {
        Orthography::English if ENGLISH_CLITICS.contains(&after) => after == "s",
        Orthography::Turkish if !is_foreign_prefix(before) => true,
        _ => return None,
    };
    term.truncate(apostrophe);
    Some(Clitic::Trailing(if is_case { Traits::CASE } else { Traits::empty() }))
}

/// Whether a word is a few Latin or Cyrillic consonants, as "Mfg" and "кв" are. Capitals throughout make an acronym.
fn lacks_vowels(word: &str) -> bool {
    const CONSONANTS: &str = "bcdfghjklmnpqrstvwxzçčćďğłňńřşšśťžźżбвгджзклмнпрстфхцчшщ";
    let mut letters = word.chars();
    let initial = letters.next().into_iter().flat_map(char::to_lowercase);
    letters.chain(initial).all(|c| c < 'ѐ' && CONSONANTS.contains(c))
}

/// The start of "O'Neill" or "d'Arc", as opposed to a name or number before its suffixes.
fn is_foreign_prefix(before: &str) -> bool {
    matches!(before, "o" | "d" | "l")
}
