//! A user's own terms, which stay whole and count as keyphrases.

use super::Document;
use super::phrasebook::{Matching, Passage, PhraseMatch, Phrasebook};
use crate::lang::{Language, WordClass};
use crate::text::{Gap, Text, Token, codes};

/// Terms are matched by their stems. Only acronyms, and terms made of stop words, must have the same capitals.
pub struct Glossary(Phrasebook);

impl Glossary {
    /// A term may have several words, stop words and punctuation.
    pub fn new(terms: impl IntoIterator<Item: AsRef<str>>) -> Self {
        Self(Phrasebook::new(terms, Matching::Exact))
    }

    /// Takes the gaps inside terms out of `gaps`, so that "Yahoo! Japan" ends no sentence. Line breaks stay.
    pub(super) fn keep_whole(&self, text: &Text, language: Language, words: (&[Token], &[u64]), gaps: &mut Vec<Gap>) {
        let passage = Passage { text, span: 0..text.len(), tokens: words.0, key: |at| words.1[at] };
        let mut terms = self.0.index(language).find(&passage).into_iter().peekable();
        gaps.retain(|gap| {
            while terms.next_if(|term| term.tokens.end <= gap.next as usize).is_some() {}
            let is_inside = terms.peek().is_some_and(|term| term.tokens.start < gap.next as usize);
            !is_inside || text.codes()[gap.span()].contains(&codes::NEWLINE)
        });
    }

    /// Records the terms of `text`, whose sentences are the document's from `first` on.
    pub(super) fn mark(&self, text: &Text, language: Language, document: &mut Document, first: usize) {
        let index = self.0.index(language);
        for sentence in first..document.sentences.len() {
            let offset = document.sentences[sentence].token_range().start;
            let found = index.find(&document.passage(text, sentence));
            for term in found {
                let tokens = offset + term.tokens.start..offset + term.tokens.end;
                let words = &mut document.tokens[tokens.clone()];
                if !words.iter().any(Token::is_content) {
                    words.iter_mut().for_each(|word| word.info.class = WordClass::Noun);
                }
                document.given_terms.push(PhraseMatch { tokens, ..term });
            }
        }
    }
}
