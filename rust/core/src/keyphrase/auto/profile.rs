//! What the ranker may assume about the words of a language.

use crate::document::Document;
use crate::lang::{Language, Traits, WordClass};
use crate::text::{Shape, Token};

/// Which of a language's tables are used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    English,
    Uyghur,
    /// Only the lists and the common terms, which most languages have.
    General,
}

/// Two of the four levels of a [`Usage`].
pub const MOSTLY: u8 = 2;
pub const ALWAYS: u8 = 3;

/// How often a word is a verb, and how often it modifies a noun, from 0 to [`ALWAYS`].
///
/// Of a stop word, it tells the same of the word that follows.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub verb: u8,
    pub modifier: u8,
}

impl Usage {
    /// As the language's tables give it.
    #[inline(always)]
    pub fn listed(token: &Token) -> Self {
        let traits = token.info.traits;
        Self { verb: traits.level(Traits::VERB_LEVEL), modifier: traits.level(Traits::MODIFIER_LEVEL) }
    }

    #[inline]
    pub fn is_verb(self) -> bool {
        self.verb == ALWAYS
    }

    #[inline]
    pub fn is_modifier(self) -> bool {
        self.modifier == ALWAYS
    }

    #[inline]
    pub fn leans_to_verb(self) -> bool {
        (self.verb >= MOSTLY) & (self.verb > self.modifier)
    }

    /// Only an English plural is never a verb or a modifier.
    #[inline]
    pub fn is_plural(self) -> bool {
        self.verb + self.modifier == 0
    }
}

impl Profile {
    pub const ALL: [Self; 3] = [Self::English, Self::Uyghur, Self::General];

    pub fn of(document: &Document) -> Self {
        match document.language() {
            Some(Language::ENGLISH) => Self::English,
            Some(Language::UYGHUR) => Self::Uyghur,
            _ => Self::General,
        }
    }

    /// What a model file calls the ranker for such texts.
    pub fn ranker_name(self) -> &'static str {
        match self {
            Self::English => "keyphrases/english",
            Self::Uyghur => "keyphrases/uyghur",
            Self::General => "keyphrases/general",
        }
    }

    #[inline(always)]
    pub(super) fn usage(self, token: &Token) -> Usage {
        let (listed, always_if) = (Usage::listed(token), |holds: bool| ALWAYS * u8::from(holds));
        match self {
            Self::English => listed,
            Self::Uyghur => {
                let (is_verbal, is_participle) = (token.info.class == WordClass::Verb, listed.is_modifier());
                Usage {
                    verb: always_if(is_participle | token.has(Traits::PREDICATE)).max(u8::from(is_verbal)),
                    modifier: always_if(is_participle | (token.info.class == WordClass::Adjective)),
                }
            }
            Self::General => {
                let has_stop_word = !token.is_content() | self.is_elided(token);
                Usage {
                    verb: always_if(has_stop_word & (listed.verb >= MOSTLY)),
                    modifier: always_if(listed.is_modifier()),
                }
            }
        }
    }

    /// Whether the token starts with a stop word of its own, as "l'eau" does.
    #[inline(always)]
    pub(super) fn is_elided(self, token: &Token) -> bool {
        (self == Self::General) & (token.info.size.elided() > 0)
    }

    /// The shapes that count. Uyghur has capitals in two of its scripts, and must rank alike in all three.
    #[inline(always)]
    pub(super) fn capitals(self) -> Shape {
        if self == Self::Uyghur { Shape::empty() } else { Shape::CAPITALIZED | Shape::INNER_CAPITAL }
    }
}

/// Evaluates `$body` with `$profile` as a constant, so that the other languages' rules cost a hot loop nothing.
macro_rules! specialized {
    ($profile:ident => $body:expr) => {
        specialized!($profile => $body; English, Uyghur, General)
    };
    ($profile:ident => $body:expr; $($variant:ident),*) => {
        match $profile {
            $(Profile::$variant => {
                let $profile = Profile::$variant;
                $body
            })*
        }
    };
}
pub(super) use specialized;
