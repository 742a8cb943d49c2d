//! Reads texts into a [`Document`].

use xxhash_rust::xxh3::xxh3_64;

use crate::document::{Document, Input, Probe, Source};
use crate::lang::{self, Language};
use crate::stop_words::StopWords;
use crate::text::{self, Gap, Shape, Text, WordCache};

/// How to read the inputs.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    /// Detected for each input when absent.
    pub language: Option<Language>,
    pub stop_words: Option<&'a StopWords>,
    pub max_sentence_words: usize,
    /// Whether to fill [`Document::spaced_words`].
    pub count_words: bool,
}

/// The buffers and the word cache that outlive a document.
#[derive(Default)]
pub struct Parser {
    cache: WordCache,
    text: Text,
    gaps: Vec<Gap>,
}

/// Buffers for longer texts are freed rather than kept.
pub const KEPT_CHARS: usize = 1 << 21;

impl Parser {
    /// Reads `inputs` into `document`, reusing its buffers.
    pub fn parse(&mut self, inputs: Vec<Input>, reading: Reading, document: &mut Document) {
        document.clear(inputs.iter().map(|input| input.chars.len()).sum());
        let mut titles = Vec::new();
        let several = inputs.len() > 1;
        for mut input in inputs {
            titles.extend(input.title.take().into_iter().flat_map(|title| title.into_iter().chain(['\n'])));
            self.append(input, several, reading, document);
        }
        document.count_terms();
        document.title = self.probe(&titles, document);
    }

    /// The terms of a title or a query, read in the document's languages.
    pub fn probe(&mut self, chars: &[char], document: &Document) -> Probe {
        if chars.is_empty() {
            return Probe::default();
        }
        self.text.set(chars);
        let mut languages: Vec<Language> = document.sources.iter().map(|source| source.language).collect();
        languages.sort_unstable_by_key(|language| language.id());
        languages.dedup();
        let mut probe = Probe::default();
        for language in languages {
            let mut keys = Vec::new();
            text::scan(&self.text, language, &mut self.cache, &mut self.gaps, |token, key| {
                let term = document.vocabulary.find(key);
                if term.map_or(token.is_content(), |term| document.terms[term as usize].count > 0) {
                    keys.push(key);
                }
            });
            keys.sort_unstable();
            keys.dedup();
            probe.total = probe.total.max(keys.len());
            probe.terms.extend(keys.iter().filter_map(|&key| document.vocabulary.find(key)));
        }
        probe.terms.sort_unstable();
        probe.terms.dedup();
        probe.total = probe.total.max(probe.terms.len());
        probe
    }

    fn append(&mut self, input: Input, several: bool, reading: Reading, document: &mut Document) {
        let language = reading.language.unwrap_or_else(|| lang::detect(&input.chars));
        let chars = several.then(|| input.chars.clone());
        self.text.set(input.chars);

        let Document { tokens, token_terms, vocabulary, sentences, .. } = document;
        let (first_token, first_sentence) = (tokens.len(), sentences.len());
        self.gaps.clear();
        text::scan(&self.text, language, &mut self.cache, &mut self.gaps, |token, key| {
            tokens.push(token);
            token_terms.push(vocabulary.intern(key));
        });

        let own = &mut tokens[first_token..];
        match &input.sentence_ends {
            Some(ends) => text::given_sentences(&self.text, own, ends, sentences),
            None => text::split_sentences(&self.text, own, &self.gaps, language, reading.max_sentence_words, sentences),
        }
        if let Some(stop_words) = reading.stop_words {
            stop_words.apply(language, vocabulary, own, &token_terms[first_token..]);
        }
        for sentence in &mut sentences[first_sentence..] {
            if let Some(opening) = own.get_mut(sentence.tokens.start as usize) {
                opening.shape |= Shape::AFTER_BARRIER;
            }
            sentence.tokens = sentence.tokens.start + first_token as u32..sentence.tokens.end + first_token as u32;
            let span = sentence.span.start as usize..sentence.span.end as usize;
            if let Some(chars) = &chars {
                document.spellings.push(xxh3_64(bytemuck::cast_slice(&chars[span.clone()])));
            }
            if reading.count_words {
                document.spaced_words.push(self.text.spaced_words(span));
            }
        }
        document.sources.push(Source { language, sentences: first_sentence..sentences.len() });
        if self.text.len() > KEPT_CHARS {
            (self.text, self.gaps) = Default::default();
        }
    }
}
