//! Languages: which one a text is in, and what each of its words reduces to.

mod detect;
pub mod english;
mod foreign;
mod general;
mod lexicon;
mod spelling;
mod table;
#[cfg(test)]
mod tests;
mod unspaced;
pub mod uyghur;
mod word;

pub use detect::{DetectionLane, detect, detection_counts, detection_table};
pub use unspaced::{is_unspaced, segment_unspaced};
pub use word::{Size, Traits, WordClass, WordInfo};

use table::{ENTRIES, Entry};

/// One of the supported languages, or `und` for any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(u8);

impl Language {
    pub const UNDETERMINED: Self = Self(0);
    pub const UYGHUR: Self = Self(1);
    pub const ENGLISH: Self = Self(2);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..ENTRIES.len() as u8).map(Self)
    }

    /// A small number that identifies the language within one build.
    pub fn id(self) -> u8 {
        self.0
    }

    pub fn from_id(id: u8) -> Option<Self> {
        (usize::from(id) < ENTRIES.len()).then_some(Self(id))
    }

    /// The language whose [`code`](Self::code) is exactly `code`.
    pub const fn from_code(code: &str) -> Option<Self> {
        let mut id = 0;
        while id < ENTRIES.len() {
            if let ([a, b], [c, d]) | ([a, b, b'd'], [c, d, b'd']) = (ENTRIES[id].code.as_bytes(), code.as_bytes())
                && *a == *c
                && *b == *d
            {
                return Some(Self(id as u8));
            }
            id += 1;
        }
        None
    }

    /// ISO 639-1 where there is one.
    pub fn code(self) -> &'static str {
        self.entry().code
    }

    /// The English name.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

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

    /// Whether a full stop makes a number an ordinal: "3. Mai".
    pub fn has_dotted_ordinals(self) -> bool {
        matches!(
            self.code(),
            "cs" | "da" | "de" | "et" | "eu" | "fi" | "hr" | "hu" | "no" | "pl" | "sk" | "sl" | "sr" | "tr"
        )
    }

    /// The ASCII mark that keyboards give for the Greek question mark or the Armenian full stop.
    #[inline]
    pub fn typed_stop(self) -> Option<char> {
        const GREEK: Language = Language::known("el");
        const ARMENIAN: Language = Language::known("hy");
        match self {
            GREEK => Some(';'),
            ARMENIAN => Some(':'),
            _ => None,
        }
    }

    const fn known(code: &str) -> Self {
        Self::from_code(code).expect("a supported language")
    }

    fn entry(self) -> &'static Entry {
        &ENTRIES[usize::from(self.0)]
    }
}
