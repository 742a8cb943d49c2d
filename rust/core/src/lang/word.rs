//! What a language can say about one word, seen on its own.

/// The part a word plays in phrases and sentence vectors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(u8)]
pub enum WordClass {
    /// Also every content word of a language that has no word classes.
    #[default]
    Noun,
    Verb,
    Adjective,
    /// A stop word.
    Function,
}

bitflags::bitflags! {
    /// Facts about a word that sentence splitting and ranking use.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Traits: u16 {
        /// Announces a conclusion: "overall", "دېمەك".
        const CUE = 1;
        /// Leans on the sentence before when it opens one: "but", "he", "لېكىن".
        const DANGLING = 1 << 1;
        /// A full stop after it does not end the sentence: "Mr", "vs", an initial.
        const ABBREVIATION = 1 << 2;
        /// A full stop after it ends the sentence only before a typical opening word: "etc", "Inc", "al".
        const FINAL_ABBREVIATION = 1 << 3;
        /// Carries a sentence on after a quotation: "دەپ", "dedi".
        const QUOTATIVE = 1 << 4;
        /// A finite verb, converb or adverb: never part of a keyphrase.
        const PREDICATE = 1 << 5;
        /// Ends in a case suffix or a clitic, so a noun phrase stops here.
        const CASE = 1 << 6;
        /// Has a possessive suffix, which marks the head of a Turkic compound noun.
        const POSSESSIVE = 1 << 7;
        /// A participle or verbal noun.
        const PARTICIPLE = 1 << 8;
        /// Names the writer: "we", "I", "بىز".
        const FIRST_PERSON = 1 << 9;
        /// Two bits: how often the form is a verb or adverb, or how often one follows a stop word. Outside
        /// English only auxiliaries have it.
        const VERB_LEVEL = 3 << 10;
        /// Two bits: how often the form modifies a noun instead of being one, or how often a noun or its modifier
        /// follows a stop word. In English, 0 is a plural. Elsewhere only articles, adjectives that their endings show and Uyghur
        /// participles have it.
        const MODIFIER_LEVEL = 3 << 12;
        /// A stop word that joins two nouns into one term: "of", "de".
        const LINK = 1 << 14;
        /// A full stop after it does not end the sentence if a number follows: "No", "Art".
        const NUMBER_ABBREVIATION = 1 << 15;
        const ANY_ABBREVIATION =
            Self::ABBREVIATION.bits() | Self::FINAL_ABBREVIATION.bits() | Self::NUMBER_ABBREVIATION.bits();
    }
}

impl Traits {
    /// The value of a two-bit field such as [`Traits::VERB_LEVEL`], from 0 to 3.
    pub fn level(self, field: Self) -> u8 {
        ((self.bits() & field.bits()) >> field.bits().trailing_zeros()) as u8
    }
}

/// Everything known about a word apart from its term.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
// In the order of its bytes in a table, so that reading it is one copy.
#[repr(C)]
pub struct WordInfo {
    pub traits: Traits,
    pub class: WordClass,
    /// How rare the term is in the language: `8 * -log2(share of running words)`, at most
    /// [`WordInfo::UNSEEN`]. 0 where the language has no table.
    pub rarity: u8,
    /// How far the word is from its bare form, in suffixes or letters. Only compared within one term.
    pub inflection: u8,
    pub size: Size,
}

/// Two small counts in one byte, so that a token stays at twelve. Each stops at 15.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size(u8);

impl Size {
    pub fn new(elided: usize, letters: usize) -> Self {
        Self((elided.min(15) << 4 | letters.min(15)) as u8)
    }

    /// Leading characters that a keyphrase drops, such as the French "l'".
    pub fn elided(self) -> u8 {
        self.0 >> 4
    }

    /// The letters after those, without separately typed accents and invisible characters. The scanner counts them.
    pub fn letters(self) -> u8 {
        self.0 & 15
    }
}

impl WordInfo {
    /// The rarity of a term that the language's table does not hold.
    pub const UNSEEN: u8 = 200;

    pub(crate) fn to_bytes(self) -> [u8; 6] {
        let [low, high] = self.traits.bits().to_le_bytes();
        [low, high, self.class as u8, self.rarity, self.inflection, self.size.0]
    }

    #[inline(always)]
    pub(crate) fn from_bytes([low, high, class, rarity, inflection, size]: [u8; 6]) -> Self {
        let class = match class & 3 {
            0 => WordClass::Noun,
            1 => WordClass::Verb,
            2 => WordClass::Adjective,
            _ => WordClass::Function,
        };
        Self {
            class,
            traits: Traits::from_bits_retain(u16::from_le_bytes([low, high])),
            rarity,
            inflection,
            size: Size(size),
        }
    }

    /// The rarity of a term with this share of running words.
    pub fn rarity_of(share: f64) -> u8 {
        ((-8.0 * share.log2()).round_ties_even() as u8).min(Self::UNSEEN)
    }
}
