//! The words that keyphrases are made of, and how each is joined to the one before.

use super::common::{CommonTerms, UNCOMMON};
use crate::document::{Document, Term};
use crate::lang::{Traits, WordClass};
use crate::numeric::Logarithms;
use crate::text::{Layout, Shape, Token};

/// A longer opening line is not taken for a title.
const LONGEST_HEADING: usize = 30;
/// The same for one that ends like a sentence.
const LONGEST_STOPPED_HEADING: usize = 12;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default)]
    pub struct Marks: u8 {
        /// A phrase may run on from the word before.
        const JOINED = 1;
        /// Joined by a linking word or an "'s", or a number. That takes a name or a repeat to be believed.
        const LOOSE = 1 << 1;
        /// A noun phrase seems to start here.
        const OPENS = 1 << 2;
        /// May only end a phrase.
        const NUMBER = 1 << 3;
    }
}

/// Small numbers about a word, which add up over a phrase in one addition.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sums(u64);

impl Sums {
    pub const ZERO: Self = Self(0);

    fn new(frequency: u16, rarity: u8, verb: u8, in_title: bool, is_name: bool) -> Self {
        let bytes = u64::from(verb) | u64::from(in_title) << 8 | u64::from(is_name) << 16;
        Self(u64::from(frequency) | u64::from(rarity) << 16 | bytes << 32)
    }

    pub fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    /// `16 ln(count)` of the term.
    pub fn frequency(self) -> u16 {
        self.0 as u16
    }

    pub fn rarity(self) -> u16 {
        (self.0 >> 16) as u16
    }

    pub fn verb(self) -> u8 {
        (self.0 >> 32) as u8
    }

    pub fn in_title(self) -> u8 {
        (self.0 >> 40) as u8
    }

    /// Capitals that do not merely open a sentence.
    pub fn names(self) -> u8 {
        (self.0 >> 48) as u8
    }
}

/// Packed, because these are the largest part of a long text's memory.
#[derive(Clone, Copy, Debug, Default)]
#[repr(Rust, packed(4))]
pub struct Word {
    pub sums: Sums,
    pub term: u32,
    pub token: u32,
    pub marks: Marks,
    pub modifier: u8,
}

impl Word {
    pub fn has(&self, marks: Marks) -> bool {
        self.marks.intersects(marks)
    }
}

/// Which of a language's tables are used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    English,
    Uyghur,
    /// Only the lists and the common terms, which most languages have.
    General,
}

impl Profile {
    /// How much of a verb and how much of a modifier a word is, from 0 to 3.
    #[inline(always)]
    pub(super) fn levels(self, token: &Token) -> (u8, u8) {
        let traits = token.info.traits;
        let (verb, modifier) = (traits.level(Traits::VERB_LEVEL), traits.level(Traits::MODIFIER_LEVEL));
        match self {
            Self::English => (verb, modifier),
            Self::Uyghur => (
                u8::from(token.info.class == WordClass::Verb) | modifier | (3 * u8::from(token.has(Traits::PREDICATE))),
                modifier | (3 * u8::from(token.info.class == WordClass::Adjective)),
            ),
            Self::General => {
                let announces = !token.is_content() | (token.info.size.elided() > 0);
                (3 * u8::from(announces & (verb >= 2)), 3 * u8::from(announces & (modifier == 3)))
            }
        }
    }

    /// The shapes that count. Uyghur has capitals in two of its scripts, and must rank alike in all three.
    pub(super) fn capitals(self) -> Shape {
        if self == Self::Uyghur { Shape::empty() } else { Shape::CAPITALIZED | Shape::INNER_CAPITAL }
    }
}

/// The content words but for predicates, and the numbers right after one. A last, empty word ends the list.
pub fn words(document: &Document, profile: Profile) -> Vec<Word> {
    match profile {
        Profile::English => collect(document, Profile::English),
        Profile::Uyghur => collect(document, Profile::Uyghur),
        Profile::General => collect(document, Profile::General),
    }
}

#[inline(always)]
fn collect(document: &Document, profile: Profile) -> Vec<Word> {
    let (by_term, capitals) = (term_sums(document, profile), profile.capitals());
    let (mut words, mut filled) = (Vec::with_capacity(document.tokens.len() + 1), 0);
    for sentence in &document.sentences {
        // Whether the last word may be joined directly, or over the links since; whether it ends a noun phrase.
        let (mut direct, mut linked, mut closed, mut was_name) = (false, false, false, false);
        let (mut auxiliary, mut was_modifier) = (0, false);
        let second = document.tokens[sentence.token_range()].get(1);
        let opens_with_name = second.is_some_and(|it| it.is(capitals) & !it.is(Shape::AFTER_BARRIER));
        let range = sentence.token_range();
        let tokens = document.tokens[range.clone()].iter().zip(&document.token_terms[range]);
        words.resize(words.len().max(filled + tokens.len()), Word::default());
        // No branch: stop words fall at random. One is written like any word, and then overwritten.
        for ((token, &term), at) in tokens.zip(sentence.tokens.clone()) {
            let (unbroken, is_link) =
                (!token.is(Shape::AFTER_BARRIER), (profile != Profile::Uyghur) & token.has(Traits::LINK));
            let is_word = token.is_content() & !token.has(Traits::PREDICATE);
            let is_number = token.is(Shape::NUMBER) & direct & unbroken;
            let is_name = token.is(capitals) & ((at != sentence.tokens.start) | opens_with_name);
            let is_plain = (profile != Profile::General) | (token.info.size.elided() == 0);
            let (mut verb, mut modifier) = profile.levels(token);
            if profile == Profile::General {
                // Only the stop word before it can show that a word is a verb.
                let announced = std::mem::replace(&mut auxiliary, verb * u8::from(is_plain)) * u8::from(unbroken);
                (verb, modifier) = (verb | announced, 0);
            }
            // An English verb form may open a phrase as a participle, but after a noun it starts a predicate.
            let is_verb = (profile == Profile::English) & (verb == 3) & !is_name;
            let tight = direct & unbroken & is_plain & !is_number & (!is_verb | was_modifier);
            let loose = unbroken & (linked | direct & is_link) | is_number;
            let shift = match profile {
                Profile::English => (verb >= 2) & !is_name & (verb + 3 - modifier > 3) | (was_name & (modifier == 3)),
                Profile::Uyghur => verb == 3,
                Profile::General => is_name != was_name,
            };
            let flag = |mark: Marks, is_set: bool| Marks::from_bits_retain(mark.bits() * u8::from(is_set));
            let marks = flag(Marks::JOINED, tight | loose)
                | flag(Marks::LOOSE, loose)
                | flag(Marks::OPENS, !tight | closed | shift)
                | flag(Marks::NUMBER, is_number);
            let own = Sums::new(0, 0, verb * u8::from(!is_name), false, is_name);
            words[filled] = Word { sums: by_term[term as usize].plus(own), term, token: at, marks, modifier };
            filled += usize::from(is_word | is_number);

            let has_case = token.has(Traits::CASE);
            let is_article = (profile != Profile::English) & (token.info.traits.level(Traits::MODIFIER_LEVEL) == 3);
            linked = !token.is_content() & unbroken & (direct & is_link | linked & is_article)
                | (profile == Profile::English) & is_word & has_case;
            direct = is_word & !has_case & (!is_verb | (modifier == 3));
            closed = match profile {
                Profile::English => !is_name & ((verb == 3) & (modifier < 3) | (verb + modifier == 0)),
                _ => token.has(Traits::POSSESSIVE) | (verb > 0),
            };
            (was_name, was_modifier) = (is_name, modifier == 3);
        }
    }
    words.truncate(filled);
    words.push(Word { marks: Marks::OPENS, ..Word::default() });
    words
}

fn term_sums(document: &Document, profile: Profile) -> Vec<Sums> {
    let logarithms = Logarithms::new();
    let language = document.language().filter(|_| profile == Profile::General);
    let common = language.and_then(CommonTerms::of);
    let per_letter = if language.is_some_and(|it| matches!(it.code(), "zh" | "ja" | "ko")) { 3 } else { 1 };
    let sum = |(term, &key): (&Term, &u64)| {
        let token = &document.tokens[term.first as usize];
        // Past the end of a table, or without one, the longer word is the rarer.
        let letters = (token.info.size.letters() * per_letter).min(12);
        let rarity = match (profile, common) {
            (Profile::General, Some(common)) => {
                Some(common.rarity(key)).filter(|&it| it < UNCOMMON).unwrap_or(UNCOMMON + letters)
            }
            (Profile::General, None) => 80 + 5 * letters,
            _ => token.info.rarity,
        };
        Sums::new((16.0 * logarithms.of(term.count)) as u16, rarity, 0, false, false)
    };
    let mut sums: Vec<Sums> = document.terms.iter().zip(document.vocabulary.keys()).map(sum).collect();
    for &term in title(document) {
        sums[term as usize].0 |= Sums::new(0, 0, 0, true, false).0;
    }
    sums
}

/// The terms of the given title, or else of a heading that opens the text.
pub fn title(document: &Document) -> &[u32] {
    if document.title.total > 0 {
        return &document.title.terms;
    }
    let mut opening = document.sentences.windows(2).take(LONGEST_HEADING);
    let Some([last, _]) = opening.find(|pair| pair[1].layout.contains(Layout::OPENS_PARAGRAPH)) else { return &[] };
    let is_statement = last.layout.contains(Layout::FINAL_MARK) && !last.layout.contains(Layout::QUESTION);
    let words = last.tokens.end as usize;
    let longest = if is_statement { LONGEST_STOPPED_HEADING } else { LONGEST_HEADING };
    if words <= longest { &document.token_terms[..words] } else { &[] }
}
