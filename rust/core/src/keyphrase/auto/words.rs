//! The words that keyphrases are made of: the text without its stop words and predicates.

use std::ops::{Add, Index};

use super::chunker::{Chunker, Joint};
use super::profile::{Profile, specialized};
use super::rarity::Rarities;
use super::title::TitlePlace;
use crate::document::{Document, Term};
use crate::numeric::Logarithms;
use crate::text::{Shape, Token};

/// Small numbers about a word, which add up over a phrase.
#[derive(Clone, Copy, Debug, Default)]
pub struct Weights {
    /// `16 ln(count)` of the term.
    pub frequency: u16,
    pub rarity: u16,
    /// The verb level of a word that is no name.
    pub verb: u8,
    pub in_title: u8,
    pub in_heading: u8,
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
            in_heading: self.in_heading + other.in_heading,
            names: self.names + other.names,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct PhraseWord {
    pub weights: Weights,
    pub term: u32,
    /// Means nothing in a title that stands apart.
    pub token: u32,
    pub joint: Joint,
    pub modifier: u8,
}

impl PhraseWord {
    #[inline]
    pub fn is(&self, joint: Joint) -> bool {
        self.joint.intersects(joint)
    }
}

/// A place among the [`PhraseWords`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct WordId(pub u32);

impl WordId {
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub fn plus(self, words: u8) -> Self {
        Self(self.0 + u32::from(words))
    }
}

/// The title's words, then those of the running text.
pub struct PhraseWords {
    /// Followed by an empty word that opens a noun phrase, so that every word has a next one.
    words: Vec<PhraseWord>,
    /// The first word after the title.
    pub after_title: WordId,
    /// The first word that stands in the text.
    pub first_in_text: WordId,
}

impl Index<WordId> for PhraseWords {
    type Output = PhraseWord;

    #[inline]
    fn index(&self, id: WordId) -> &PhraseWord {
        &self.words[id.index()]
    }
}

impl PhraseWords {
    pub fn new(document: &Document, profile: Profile) -> Self {
        let title = TitlePlace::of(document);
        let by_term = term_weights(document, profile, &title.terms(document));
        let mut reader = Reader { words: Vec::with_capacity(document.tokens.len() + 1), filled: 0, profile, by_term };
        let opening = match title {
            TitlePlace::Opening(sentences) => sentences,
            TitlePlace::Apart if document.terms.is_empty() => 0,
            TitlePlace::Apart => {
                reader.read_title(&document.title.words);
                0
            }
        };
        let first_in_text = reader.next_id();
        (0..opening).for_each(|sentence| reader.read_sentence(document, sentence));
        let after_title = reader.next_id();
        // Other headings only mark their terms: "Chapter" is no keyphrase of a book.
        (opening..document.sentences.len())
            .filter(|&sentence| !document.is_heading(sentence) || document.may_be_title(sentence))
            .for_each(|sentence| reader.read_sentence(document, sentence));
        reader.words.truncate(reader.filled);
        reader.words.push(PhraseWord { joint: Joint::OPENS, ..PhraseWord::default() });
        Self { words: reader.words, after_title, first_in_text }
    }

    #[inline]
    pub fn count(&self) -> u32 {
        self.words.len() as u32 - 1
    }

    pub fn ids(&self) -> impl Iterator<Item = WordId> + use<> {
        (0..self.count()).map(WordId)
    }

    /// The `words` words from `start` on.
    #[inline]
    pub fn run(&self, start: WordId, words: u8) -> &[PhraseWord] {
        &self.words[start.index()..][..usize::from(words)]
    }
}

struct Reader {
    /// Those past `filled` are spare.
    words: Vec<PhraseWord>,
    filled: usize,
    profile: Profile,
    by_term: Vec<Weights>,
}

impl Reader {
    fn next_id(&self) -> WordId {
        WordId(self.filled as u32)
    }

    fn read_sentence(&mut self, document: &Document, sentence: usize) {
        let (profile, first) = (self.profile, document.sentences[sentence].tokens.start);
        specialized!(profile => self.read(profile, document.tokens_of(sentence), document.terms_of(sentence), first));
    }

    /// A word that the text lacks has no term, and parts the title as a mark would.
    fn read_title(&mut self, words: &[(Token, Option<u32>)]) {
        for run in words.split(|(token, term)| term.is_none() && token.is_content()) {
            let (tokens, terms): (Vec<_>, Vec<_>) = run
                .iter()
                .map(|&(mut token, term)| {
                    token.shape.set(Shape::NUMBER, token.is(Shape::NUMBER) && term.is_some());
                    (token, term.unwrap_or(0))
                })
                .unzip();
            self.read(self.profile, &tokens, &terms, 0);
        }
    }

    #[inline(always)]
    fn read(&mut self, profile: Profile, tokens: &[Token], terms: &[u32], first_token: u32) {
        let (mut chunker, mut filled) = (Chunker::new(profile, tokens), self.filled);
        self.words.resize(self.words.len().max(filled + tokens.len()), PhraseWord::default());
        for ((token, &term), at) in tokens.iter().zip(terms).zip(first_token..) {
            let role = chunker.read(token);
            let verb = role.usage.verb * u8::from(!role.is_name);
            let weights = Weights { verb, names: role.is_name.into(), ..self.by_term[term as usize] };
            // To save a branch, a stop word is written like any word, and then overwritten.
            self.words[filled] =
                PhraseWord { weights, term, token: at, joint: role.joint, modifier: role.usage.modifier };
            filled += usize::from(role.is_word);
        }
        self.filled = filled;
    }
}

fn term_weights(document: &Document, profile: Profile, title: &[u32]) -> Vec<Weights> {
    let (logarithms, rarities) = (Logarithms::new(), Rarities::new(document.language(), profile));
    let weigh = |(term, &key): (&Term, &u64)| Weights {
        frequency: (16.0 * logarithms.of(term.count)) as u16,
        rarity: rarities.of(key, document.tokens[term.first as usize].info).into(),
        ..Weights::default()
    };
    let mut weights: Vec<Weights> = document.terms.iter().zip(document.vocabulary.keys()).map(weigh).collect();
    title.iter().for_each(|&term| weights[term as usize].in_title = 1);
    for heading in (1..document.sentences.len()).filter(|&sentence| document.is_heading(sentence)) {
        document.terms_of(heading).iter().for_each(|&term| weights[term as usize].in_heading = 1);
    }
    weights
}
