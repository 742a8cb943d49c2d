//! Words in another script than their text's: English and addresses almost anywhere, and Uyghur among other alphabets.

use super::characters::is_arabic;
use super::lexicon::Lexicon;
use super::{Language, WordInfo};

/// Those that make a dotted name an address. None is a common word, which might follow a full stop that lacks its space.
pub const TOP_LEVEL_DOMAINS: [&str; 15] =
    ["com", "org", "net", "edu", "gov", "info", "io", "cn", "kz", "kg", "uz", "ru", "tr", "uk", "tv"];

/// A Uyghur word at least this common keeps its meaning though English spells a stop word alike: "at", a horse.
const COMMON_IN_UYGHUR: u8 = 112;
const LONGEST_STOP_WORD: usize = 12;

/// The language to read `word` in, within a text in `language`.
pub(super) fn language_of(word: &str, language: Language) -> Language {
    let lexicon = Lexicon::of(language);
    match word.chars().next() {
        Some(c) if lexicon.lacks_latin && c.is_ascii_alphabetic() && word.is_ascii() => Language::ENGLISH,
        Some(c) if lexicon.lacks_arabic && is_arabic(c) => Language::UYGHUR,
        _ => language,
    }
}

/// Uyghur has a Latin script of its own, so only the stop words of English are taken for English.
pub(super) fn is_english_stop_word(word: &str, in_uyghur: WordInfo) -> bool {
    in_uyghur.rarity > COMMON_IN_UYGHUR && (2..=LONGEST_STOP_WORD).contains(&word.len()) && word.is_ascii() && {
        let english = Lexicon::of(Language::ENGLISH);
        !english.names.contains(&word) && english.get(&word.to_ascii_lowercase()).is_stop
    }
}
