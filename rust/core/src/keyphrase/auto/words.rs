//! The words that keyphrases are made of: the text without its stop words and predicates.

use std::ops::{Add, Index};

use super::chunker::{Chunker, Joint};
use super::profile::{Profile, specialized};
use super::rarity::Rarities;
use super::title::title;
use crate::document::{Document, Term};
use crate::numeric::Logarithms;

/// Small numbers about a word, which add up over a phrase.
#[derive(Clone, Copy, Debug, Default)]
pub struct Weights {
    /// `16 ln(count)` of the term.
    pub frequency: u16,
    pub rarity: u16,
    /// The verb level of a word that is no name.
    pub verb: u8,
    pub in_title: u8,
    pub names: u8,
}

impl Add for Weights {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self {
            frequency: self.frequency + other.frequency,
            rarity: self.rarity + other.rarity,
            verb: self.verb + other.verb,
            in_title: self.in_title + other.in_title,
            names: self.names + other.names,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct PhraseWord {
    pub weights: Weights,
    pub term: u32,
    pub token: u32,
    pub joint: Joint,
    pub modifier: u8,
}

impl PhraseWord {
    pub fn is(&self, joint: Joint) -> bool {
        self.joint.intersects(joint)
    }
}

/// A place among the [`PhraseWords`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct WordId(pub u32);

impl WordId {
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn plus(self, words: u8) -> Self {
        Self(self.0 + u32::from(words))
    }
}

/// Followed by an empty word that opens a noun phrase, so that every word has a next one.
pub struct PhraseWords(Vec<PhraseWord>);

impl Index<WordId> for PhraseWords {
    type Output = PhraseWord;

    fn index(&self, id: WordId) -> &PhraseWord {
        &self.0[id.index()]
    }
}

impl PhraseWords {
    pub fn new(document: &Document, profile: Profile) -> Self {
        let by_term = term_weights(document, profile);
        specialized!(profile => Self::read(document, profile, &by_term))
    }

    #[inline(always)]
    fn read(document: &Document, profile: Profile, by_term: &[Weights]) -> Self {
        let (mut words, mut filled) = (Vec::with_capacity(document.tokens.len() + 1), 0);
        for sentence in &document.sentences {
            let (tokens, terms) =
                (&document.tokens[sentence.token_range()], &document.token_terms[sentence.token_range()]);
            let mut chunker = Chunker::new(profile, tokens);
            words.resize(words.len().max(filled + tokens.len()), PhraseWord::default());
            for ((token, &term), at) in tokens.iter().zip(terms).zip(sentence.tokens.clone()) {
                let role = chunker.read(token);
                let verb = role.usage.verb * u8::from(!role.is_name);
                let weights = Weights { verb, names: role.is_name.into(), ..by_term[term as usize] };
                // To save a branch, a stop word is written like any word, and then overwritten.
                words[filled] =
                    PhraseWord { weights, term, token: at, joint: role.joint, modifier: role.usage.modifier };
                filled += usize::from(role.is_word);
            }
        }
        words.truncate(filled);
        words.push(PhraseWord { joint: Joint::OPENS, ..PhraseWord::default() });
        Self(words)
    }

    pub fn count(&self) -> u32 {
        self.0.len() as u32 - 1
    }

    pub fn ids(&self) -> impl Iterator<Item = WordId> + use<> {
        (0..self.count()).map(WordId)
    }

    /// The `words` words from `start` on.
    pub fn run(&self, start: WordId, words: u8) -> &[PhraseWord] {
        &self.0[start.index()..][..usize::from(words)]
    }
}

fn term_weights(document: &Document, profile: Profile) -> Vec<Weights> {
    let (logarithms, rarities) = (Logarithms::new(), Rarities::new(document.language(), profile));
    let weigh = |(term, &key): (&Term, &u64)| Weights {
        frequency: (16.0 * logarithms.of(term.count)) as u16,
        rarity: rarities.of(key, document.tokens[term.first as usize].info).into(),
        ..Weights::default()
    };
    let mut weights: Vec<Weights> = document.terms.iter().zip(document.vocabulary.keys()).map(weigh).collect();
    title(document).iter().for_each(|&term| weights[term as usize].in_title = 1);
    weights
}
