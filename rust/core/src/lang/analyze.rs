//! Sends each word to the language that it belongs to.

use super::lexicon::Lexicon;
use super::{Language, WordClass, WordInfo, english, foreign, general, uyghur};

impl Language {
    /// Appends the word's term (normalised and stemmed) to `term`.
    ///
    /// `word` is spelled as in the text: any case, with marks, digits, inner hyphens, apostrophes, tatweels and
    /// invisible characters. The result depends on nothing else, so callers cache it.
    pub fn analyze(self, word: &str, term: &mut String) -> WordInfo {
        if self == Self::UYGHUR {
            let info = uyghur::analyze(word, term);
            let is_stop = foreign::is_english_stop_word(word, info);
            return if is_stop { WordInfo { class: WordClass::Function, ..info } } else { info };
        }
        let start = term.len();
        let mut info = match foreign::language_of(word, self) {
            Self::UYGHUR => WordInfo { rarity: 0, ..uyghur::analyze(word, term) },
            language => general::analyze(language, word, term),
        };
        if self == Self::ENGLISH {
            info.rarity = english::rarity(&term[start..]);
        }
        info
    }

    /// Whether a letter after `noun` is its label, as in "vitamin A", and no initial.
    pub fn takes_label(self, noun: &str) -> bool {
        const LONGEST_ENDING: usize = 2;
        let noun = noun.to_lowercase();
        let endings = Lexicon::of(self).labelled.iter().filter_map(|start| noun.strip_prefix(start));
        endings.map(|ending| ending.chars().count()).any(|letters| letters <= LONGEST_ENDING)
    }
}
