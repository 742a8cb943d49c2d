//! Languages: which one a text is in, and what each of its words reduces to.

mod unspaced;
pub mod uyghur;
mod word;

pub use unspaced::{is_unspaced, segment_unspaced};
pub use word::{Traits, WordClass, WordInfo};

const CODES: [&str; 3] = ["und", "ug", "en"];

/// One of the supported languages, or `und` for any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(u8);

impl Language {
    pub const UNDETERMINED: Self = Self(0);
    pub const UYGHUR: Self = Self(1);
    pub const ENGLISH: Self = Self(2);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..CODES.len() as u8).map(Self)
    }

    /// A small number that identifies the language within one build.
    pub fn id(self) -> u8 {
        self.0
    }

    pub fn from_id(id: u8) -> Option<Self> {
        (usize::from(id) < CODES.len()).then_some(Self(id))
    }

    /// ISO 639-1 where there is one.
    pub fn code(self) -> &'static str {
        CODES[usize::from(self.0)]
    }

    /// The English name.
    pub fn name(self) -> &'static str {
        ["Undetermined", "Uyghur", "English"][usize::from(self.0)]
    }

    /// Appends the word's term (normalised and stemmed) to `term`.
    ///
    /// `word` is spelled as in the text: any case, with marks, digits, inner hyphens, apostrophes, tatweels and
    /// invisible characters. The result depends on nothing else, so callers cache it.
    pub fn analyze(self, word: &str, term: &mut String) -> WordInfo {
        if self == Self::UYGHUR {
            return uyghur::analyze(word, term);
        }
        term.extend(word.chars().flat_map(char::to_lowercase));
        WordInfo::default()
    }
}

/// The language of `text`, judged from a bounded sample.
pub fn detect(text: &[char]) -> Language {
    if text.iter().take(200).any(|&c| c == 'ە') { Language::UYGHUR } else { Language::ENGLISH }
}
