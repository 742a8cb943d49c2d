//! Sends each word to the language that it belongs to.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::lexicon::Lexicon;
use super::{Language, WordClass, WordInfo, english, foreign, general, uyghur};

impl Language {
    /// Puts the word's term (normalised and stemmed) in `term`, in place of what that held.
    ///
    /// `word` is spelled as in the text: any case, with marks, digits, inner hyphens, apostrophes, tatweels and
    /// invisible characters. The result depends on nothing else, so callers cache it.
    pub fn analyze(self, word: &str, term: &mut String) -> WordInfo {
        term.clear();
        if self == Self::UYGHUR {
            let info = uyghur::analyze(word, term);
            let is_stop = foreign::is_english_stop_word(word, info);
            return if is_stop { WordInfo { class: WordClass::Function, ..info } } else { info };
        }
        let mut info = match foreign::language_of(word, self) {
            Self::UYGHUR => WordInfo { rarity: 0, ..uyghur::analyze(word, term) },
            language => general::analyze(language, word, term),
        };
        if self == Self::ENGLISH {
            info.rarity = english::rarity(term);
        }
        info
    }

    /// A hash of the word lists and statistics that [`Language::analyze`] reads for words in its own or Latin letters.
    pub(crate) fn data_stamp(self) -> u64 {
        // A checkout may have either kind of line end.
        let lists =
            [self, Self::ENGLISH].into_iter().flat_map(|language| language.profile().list.lines().map(str::as_bytes));
        let tables: &[&[u8]] = if self == Self::UYGHUR { &uyghur::table::TABLES } else { &english::TABLES };
        lists.chain(tables.iter().copied()).fold(0, |stamp, data| xxh3_64_with_seed(data, stamp))
    }

    /// Whether a letter after `noun` is its label, as in "vitamin A", and no initial.
    pub fn takes_label(self, noun: &str) -> bool {
        const LONGEST_ENDING: usize = 2;
        let noun = noun.to_lowercase();
        let endings = Lexicon::of(self).labelled.iter().filter_map(|start| noun.strip_prefix(start));
        endings.map(|ending| ending.chars().count()).any(|letters| letters <= LONGEST_ENDING)
    }
}
