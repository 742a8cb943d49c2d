//! Uyghur in its Arabic, Latin and Cyrillic scripts.

use super::WordInfo;

/// See [`super::Language::analyze`].
pub fn analyze(word: &str, term: &mut String) -> WordInfo {
    term.push_str(word);
    WordInfo::default()
}
