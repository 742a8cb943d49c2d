//! The name of a language, and the way to its row in the table.

use super::conventions::Conventions;
use super::table::{LanguageProfile, PROFILES};

/// One of the supported languages, or `und` for any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(u8);

impl Language {
    pub const UNDETERMINED: Self = Self(0);
    pub const UYGHUR: Self = Self(1);
    pub const ENGLISH: Self = Self(2);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..PROFILES.len() as u8).map(Self)
    }

    /// A small number that identifies the language within one build.
    pub fn id(self) -> u8 {
        self.0
    }

    pub fn from_id(id: u8) -> Option<Self> {
        (usize::from(id) < PROFILES.len()).then_some(Self(id))
    }

    /// The language whose [`code`](Self::code) is exactly `code`.
    pub const fn from_code(code: &str) -> Option<Self> {
        // A `const fn` cannot compare strings. Every code has two letters, but for "und".
        let mut id = 0;
        while id < PROFILES.len() {
            if let ([a, b], [c, d]) | ([a, b, b'd'], [c, d, b'd']) = (PROFILES[id].code.as_bytes(), code.as_bytes())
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
        self.profile().code
    }

    /// The English name.
    pub fn name(self) -> &'static str {
        self.profile().name
    }

    /// How its sentences are punctuated.
    pub fn conventions(self) -> &'static Conventions {
        self.profile().conventions
    }

    pub(super) const fn known(code: &str) -> Self {
        Self::from_code(code).expect("a supported language")
    }

    pub(super) fn profile(self) -> &'static LanguageProfile {
        &PROFILES[usize::from(self.0)]
    }
}
