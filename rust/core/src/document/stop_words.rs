//! A user's changes to the built-in stop words.

use std::sync::OnceLock;

use crate::document::Vocabulary;
use crate::lang::{Language, WordClass};
use crate::text::{Shape, Text, Token, WordCache, scan};

/// Words are matched by their terms, so every inflection and script of one is a stop word too.
pub struct StopWords {
    words: Vec<char>,
    replace: bool,
    /// By language id, filled on first use.
    keys: Vec<OnceLock<Vec<u64>>>,
}

impl StopWords {
    /// `words` are separated by white space. With `replace`, they are the only stop words.
    pub fn new(words: Vec<char>, replace: bool) -> Self {
        Self { words, replace, keys: Language::all().map(|_| OnceLock::new()).collect() }
    }

    /// Reclassifies `tokens`, whose term numbers are `terms`.
    pub fn apply(&self, language: Language, vocabulary: &Vocabulary, tokens: &mut [Token], terms: &[u32]) {
        let keys = self.keys[usize::from(language.id())].get_or_init(|| {
            let (mut text, mut keys) = (Text::default(), Vec::new());
            text.set(&self.words[..]);
            scan(&text, language, &mut WordCache::default(), &mut Vec::new(), |_, key| keys.push(key));
            keys.sort_unstable();
            keys
        });
        for (token, &term) in tokens.iter_mut().zip(terms) {
            if keys.binary_search(&vocabulary.keys()[term as usize]).is_ok() {
                token.info.class = WordClass::Function;
            } else if self.replace && !token.is_content() && !token.is(Shape::NUMBER | Shape::OPAQUE) {
                token.info.class = WordClass::Noun;
            }
        }
    }
}
