//! One or several texts as flat arrays of tokens, terms and sentences.

mod assemble;
mod block;
mod glossary;
mod input;
mod parser;
mod parts;
mod phrasebook;
mod query;
mod stop_words;
mod structure;
mod vocabulary;
mod workspace;

use std::hint::select_unpredictable;
use std::ops::Range;

pub use block::{Block, BlockKind};
pub use glossary::Glossary;
pub use input::{Input, slice};
pub use parser::{KEPT_CHARS, ParseOptions, Parser};
pub use parts::{Opening, Parts, opening_over};
pub use phrasebook::PhraseMatch;
pub use query::Query;
pub use stop_words::StopWords;
pub use vocabulary::Vocabulary;
pub use workspace::{Workspace, free_idle_workspaces, with_workspace};

use crate::Characters;
use crate::lang::{Language, Traits};
use crate::numeric::{Lists, Logarithms};
use crate::text::{Layout, Sentence, Token};

/// The part of a document that came from one input. Offsets in tokens and sentences are into that input.
pub struct Source {
    pub language: Language,
    pub sentences: Range<usize>,
    /// Where it starts in [`Document::characters`].
    pub offset: usize,
}

/// A content term and its count in one sentence.
#[derive(Clone, Copy, Debug, Default)]
pub struct Count {
    pub term: u32,
    pub count: u32,
}

/// What the document knows of one term.
#[derive(Clone, Copy, Debug, Default)]
pub struct Term {
    /// Its occurrences as a content word.
    pub count: u32,
    /// The sentences that hold it as a content word.
    pub sentences: u32,
    /// The token at which it first occurs, which gives it its class and rarity.
    pub first: u32,
    /// All its occurrences, as a stop word too.
    pub uses: u32,
}

/// The content terms of a title.
#[derive(Default)]
pub struct Title {
    /// Those that the document has, ascending.
    pub terms: Vec<u32>,
    /// How many there are, in the document or not.
    pub total: usize,
    /// All its words in order, each with its term if the document has it.
    pub words: Vec<(Token, Option<u32>)>,
}

#[derive(Default)]
pub struct Document {
    pub sources: Vec<Source>,
    /// Those of all the sources, each followed by the spaces that pad a scanned text.
    pub characters: Characters,
    /// Those of the running text and the headings. The rest are in [`Parts::set_aside`].
    pub sentences: Vec<Sentence>,
    /// Every word, stop words too.
    pub tokens: Vec<Token>,
    /// The term number of each token.
    pub token_terms: Vec<u32>,
    pub vocabulary: Vocabulary,
    pub terms: Vec<Term>,
    /// The distinct content terms of each sentence, in the order in which they occur.
    pub bags: Lists<Count>,
    /// Each sentence's size as a word budget counts it.
    pub spaced_words: Vec<u32>,
    /// With several inputs, a hash of each sentence's characters: in two languages, one sentence has different terms.
    pub spellings: Vec<u64>,
    pub title: Title,
    /// Where the user's own terms stand, in order.
    pub given_terms: Vec<PhraseMatch>,
    /// The key of each part of each hyphenated word, with the whole word's term.
    pub word_parts: Vec<(u64, u32)>,
    pub parts: Parts,
}

impl Document {
    /// The language of the source with the most sentences.
    pub fn language(&self) -> Option<Language> {
        self.sources.iter().rev().max_by_key(|source| source.sentences.len()).map(|source| source.language)
    }

    /// The languages of the sources, each once.
    pub fn languages(&self) -> impl Iterator<Item = Language> {
        Language::all().filter(|&language| self.sources.iter().any(|source| source.language == language))
    }

    /// Whether a word from elsewhere is a content word here, where the user's stop words have been applied.
    pub fn is_content(&self, key: u64, token: &Token) -> bool {
        self.vocabulary.find(key).map_or(token.is_content(), |term| self.terms[term as usize].count > 0)
    }

    pub fn source_of(&self, sentence: usize) -> usize {
        self.sources.partition_point(|source| source.sentences.end <= sentence)
    }

    /// Whether the sentence is the first of its source, and not even a heading that was set aside stands over it.
    pub fn may_be_title(&self, sentence: usize) -> bool {
        let source = self.source_of(sentence);
        let sections = &self.parts.sections[self.parts.sections.partition_point(|it| (it.source as usize) < source)..];
        let stands_over = |first: &Opening| {
            first.source as usize == source
                && !first.span.is_empty()
                && first.span.end <= self.sentences[sentence].span.start
        };
        self.sources[source].sentences.start == sentence && !sections.first().is_some_and(stands_over)
    }

    pub fn tokens_of(&self, sentence: usize) -> &[Token] {
        &self.tokens[self.sentences[sentence].token_range()]
    }

    pub fn is_heading(&self, sentence: usize) -> bool {
        self.sentences[sentence].layout.contains(Layout::HEADING)
    }

    /// Whether the sentence has a word that announces a conclusion.
    pub fn has_cue(&self, sentence: usize) -> bool {
        self.tokens_of(sentence).iter().fold(false, |found, token| found | token.has(Traits::CUE))
    }

    /// The terms of all the words of a sentence, in order.
    pub fn terms_of(&self, sentence: usize) -> &[u32] {
        &self.token_terms[self.sentences[sentence].token_range()]
    }

    /// The token at which a term first occurs.
    pub fn first_token(&self, term: u32) -> &Token {
        &self.tokens[self.terms[term as usize].first as usize]
    }

    /// `ln(1 + N / df)` of each term over the document's own sentences.
    pub fn sentence_idf(&self) -> Vec<f64> {
        let (logarithms, total) = (Logarithms::new(), self.sentences.len() as u32);
        self.terms.iter().map(|term| logarithms.idf(total, term.sentences)).collect()
    }

    pub(crate) fn clear(&mut self, chars: usize) {
        self.sources.clear();
        self.characters = Characters::default();
        self.sentences.clear();
        self.tokens.clear();
        self.token_terms.clear();
        self.spaced_words.clear();
        self.parts.clear();
        self.word_parts.clear();
        self.spellings.clear();
        self.given_terms.clear();
        self.vocabulary.reset(chars / 6);
    }

    pub(crate) fn count_terms(&mut self) {
        self.terms.clear();
        self.terms.resize(self.vocabulary.len(), Term::default());
        let (terms, mut content_words) = (&mut self.terms[..], 0);
        for (at, (token, &term)) in self.tokens.iter().zip(&self.token_terms).enumerate().rev() {
            let term = &mut terms[term as usize];
            (term.first, term.uses) = (at as u32, term.uses + 1);
            content_words += usize::from(token.is_content());
        }
        self.bags.clear();
        self.bags.items.resize(content_words + 1, Count::default());
        let (entries, mut filled) = (&mut self.bags.items[..], 0);
        // By term: one more than its latest place in the bags.
        let latest = &mut vec![0_u32; terms.len()][..];
        for sentence in &self.sentences {
            let (range, bag_start) = (sentence.token_range(), filled);
            // No branch: stop words and repeats fall at random. A stop word writes a zero count to the spare place.
            for (token, &term) in self.tokens[range.clone()].iter().zip(&self.token_terms[range]) {
                let (latest, content) = (&mut latest[term as usize], u32::from(token.is_content()));
                let is_repeat = *latest > bag_start;
                let new = select_unpredictable(is_repeat, 0, content);
                let entry = &mut entries[select_unpredictable(is_repeat, latest.wrapping_sub(1), filled) as usize];
                *entry = Count { term, count: entry.count + content };
                filled += new;
                *latest = select_unpredictable(new == 1, filled, *latest);
            }
            self.bags.offsets.push(filled);
        }
        self.bags.items.truncate(filled as usize);
        for entry in &self.bags.items {
            let term = &mut terms[entry.term as usize];
            (term.count, term.sentences) = (term.count + entry.count, term.sentences + 1);
        }
    }
}
