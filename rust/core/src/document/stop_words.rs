//! A user's changes to the built-in stop words.

use super::Document;
use super::phrasebook::{Matching, Phrasebook};
use crate::lang::{Language, WordClass};
use crate::text::{Shape, Text};

/// Words are matched by their terms, so every inflection and script of one is a stop word too.
pub struct StopWords {
    book: Phrasebook,
    replace: bool,
}

impl StopWords {
    /// The words of a phrase are stop words only where they stand together. With `replace`, there are no others.
    pub fn new(phrases: impl IntoIterator<Item: AsRef<str>>, replace: bool) -> Self {
        Self { book: Phrasebook::new(phrases, Matching::Lenient), replace }
    }

    /// Reclassifies the tokens of `text`, whose sentences are the document's from `first` on.
    pub(super) fn apply(&self, text: &Text, language: Language, document: &mut Document, first: usize) {
        let index = self.book.index(language);
        for sentence in first..document.sentences.len() {
            let found = index.find(&document.passage(text, sentence));
            let tokens = &mut document.tokens[document.sentences[sentence].token_range()];
            if self.replace {
                let built_in = tokens.iter_mut().filter(|it| !it.is_content() && !it.is(Shape::NUMBER | Shape::OPAQUE));
                built_in.for_each(|token| token.info.class = WordClass::Noun);
            }
            for at in found.into_iter().flat_map(|phrase| phrase.tokens) {
                tokens[at].info.class = WordClass::Function;
            }
        }
    }
}
