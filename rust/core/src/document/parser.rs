//! Reads texts into a [`Document`].

use foldhash::HashMap;

use super::assemble::ParsedText;
use super::input::KnownParts;
use super::query::{Query, TellingWord};
use super::structure::{self, Labels, Paragraph, ScannedWords, SplitText};
use super::{Block, Document, Glossary, Input, Source, StopWords, Title};
use crate::Characters;
use crate::lang::chinese::Names;
use crate::lang::{self, Language, WordClass, WordInfo};
use crate::text::{self, Abbreviations, Findings, ParagraphEnds, Sentence, Shape, Text, Token, WordCache};

/// How to read the inputs.
#[derive(Clone, Copy)]
pub struct ParseOptions<'a> {
    /// Detected for each input when absent.
    pub language: Option<Language>,
    pub stop_words: Option<&'a StopWords>,
    pub glossary: Option<&'a Glossary>,
    pub abbreviations: Option<&'a Abbreviations>,
    pub max_sentence_words: usize,
    /// Whether to fill [`Document::spaced_words`].
    pub count_words: bool,
    /// Whether to fill [`Document::word_parts`].
    pub has_query: bool,
}

/// The buffers and the word cache that outlive a document.
#[derive(Default)]
pub struct Parser {
    cache: WordCache,
    names: Names,
    text: Text,
    /// Of the text at hand. Its tokens are the document's, on loan while it is scanned.
    found: Findings,
    sentences: Vec<Sentence>,
    labels: HashMap<Language, Labels>,
}

/// Buffers for longer texts are freed rather than kept.
pub const KEPT_CHARS: usize = 1 << 21;

impl Parser {
    /// Reads `inputs` into `document`, reusing its buffers.
    pub fn parse(&mut self, inputs: Vec<Input>, options: ParseOptions, document: &mut Document) {
        document.clear(inputs.iter().map(|input| input.text.len()).sum());
        self.names.clear();
        let mut titles = Vec::new();
        let several = inputs.len() > 1;
        for input in inputs {
            if !input.title.is_empty() {
                titles.extend(input.title.to_vec().into_iter().chain(['\n']));
            }
            self.append(input, several, options, document);
        }
        document.count_terms();
        document.title = self.title(&titles, document);
    }

    /// Reads a query in each of the document's languages. Numbers and addresses count, though they are stop words.
    pub fn query(&mut self, chars: &[char], document: &Document) -> Query {
        let (mut keys, mut telling) = (Vec::new(), Vec::new());
        for language in document.languages() {
            let words = self.words(chars.iter().copied(), language);
            for (token, key) in words.tokens.into_iter().zip(words.keys) {
                keys.push(key);
                if document.is_content(key, &token) || token.is(Shape::NUMBER | Shape::OPAQUE) {
                    telling.push(TellingWord::new(key, Some(&token), language));
                    let parts =
                        parts(&self.text, &token, language).filter(|(_, info)| info.class != WordClass::Function);
                    telling.extend(parts.map(|(key, _)| TellingWord::new(key, None, language)));
                }
            }
        }
        Query::new(chars, keys, telling, document)
    }

    fn title(&mut self, chars: &[char], document: &Document) -> Title {
        let mut title = Title::default();
        if chars.is_empty() {
            return title;
        }
        for language in document.languages() {
            let Findings { tokens, keys, .. } = self.words(chars.iter().copied(), language);
            if self.labels[&language].is_generic(&tokens, &keys) {
                return Title::default();
            }
            let words = tokens.into_iter().zip(keys);
            if Some(language) == document.language() {
                let in_document = |(mut token, key): (Token, u64)| {
                    if !document.is_content(key, &token) {
                        token.info.class = WordClass::Function;
                    }
                    (token, document.vocabulary.find(key))
                };
                title.words = words.clone().map(in_document).collect();
            }
            let mut keys: Vec<u64> =
                words.filter(|(token, key)| document.is_content(*key, token)).map(|(_, key)| key).collect();
            keys.sort_unstable();
            keys.dedup();
            title.total = title.total.max(keys.len());
            title.terms.extend(keys.iter().filter_map(|&key| document.vocabulary.find(key)));
        }
        title.terms.sort_unstable();
        title.terms.dedup();
        title.total = title.total.max(title.terms.len());
        title
    }

    fn words(&mut self, chars: impl Iterator<Item = char>, language: Language) -> Findings {
        let mut found = Findings::default();
        self.text.set(Characters::from_iter(chars));
        text::scan(&self.text, language, &mut self.cache, &mut self.names, &mut found);
        found
    }

    fn append(&mut self, input: Input, several: bool, options: ParseOptions, document: &mut Document) {
        let language = options.language.unwrap_or_else(|| lang::detect(&input.text));
        if !self.labels.contains_key(&language) {
            // The labels outlive this document, so its names must not shape them.
            let names = std::mem::take(&mut self.names);
            let keys_of = |phrase: &str| self.words(phrase.chars(), language).keys;
            let labels = Labels::new(language, keys_of);
            self.labels.insert(language, labels);
            self.names = names;
        }
        self.text.set(input.text);

        let (first_token, first_sentence) = (document.tokens.len(), document.sentences.len());
        self.found.tokens = std::mem::take(&mut document.tokens);
        text::scan(&self.text, language, &mut self.cache, &mut self.names, &mut self.found);
        document.tokens = std::mem::take(&mut self.found.tokens);
        if let Some(abbreviations) = options.abbreviations {
            abbreviations.apply(&self.text, &mut document.tokens[first_token..], &mut self.found.gaps);
        }
        if let Some(glossary) = options.glossary {
            glossary.keep_whole(
                &self.text,
                language,
                (&document.tokens[first_token..], &self.found.keys),
                &mut self.found.gaps,
            );
        }
        let (paragraphs, speaker_labels) = self.split(&document.tokens[first_token..], &input.parts, language, options);
        document.assemble(&ParsedText {
            first_token,
            keys: &self.found.keys,
            sentences: &self.sentences,
            paragraphs: &paragraphs,
            given: if let KnownParts::Blocks(blocks) = &input.parts { blocks } else { &[] },
            speaker_labels: &speaker_labels,
        });

        if let Some(stop_words) = options.stop_words {
            stop_words.apply(&self.text, language, document, first_sentence);
        }
        if let Some(glossary) = options.glossary {
            glossary.mark(&self.text, language, document, first_sentence);
        }
        let (own, terms) = (&document.tokens[first_token..], &document.token_terms[first_token..]);
        if options.has_query {
            let mut seen = foldhash::HashSet::default();
            for (token, &term) in own.iter().zip(terms) {
                if token.is(Shape::HYPHENATED) && seen.insert(term) {
                    document.word_parts.extend(parts(&self.text, token, language).map(|(key, _)| (key, term)));
                }
            }
        }
        for sentence in &document.sentences[first_sentence..] {
            let span = sentence.span.start as usize..sentence.span.end as usize;
            if several {
                document.spellings.push(self.text.characters.hash(span.clone()));
            }
            if options.count_words {
                document.spaced_words.push(self.text.spaced_words(span));
            }
        }
        let offset = document.characters.append(std::mem::take(&mut self.text.characters));
        document.sources.push(Source { language, sentences: first_sentence..document.sentences.len(), offset });
        if self.text.len() > KEPT_CHARS {
            (self.text, self.found, self.sentences) = Default::default();
        }
    }

    /// Finds the sentences of the scanned text. Returns its paragraphs, and its speakers' labels if it is a transcript.
    fn split(
        &mut self,
        tokens: &[Token],
        known: &KnownParts,
        language: Language,
        options: ParseOptions,
    ) -> (Vec<Paragraph>, Vec<Block>) {
        let Self { text, found: Findings { gaps, keys, .. }, sentences, labels, .. } = self;
        let words = ScannedWords { text, tokens, keys, language, labels: &labels[&language] };
        let given = if let KnownParts::Blocks(blocks) = known { Some(&blocks[..]) } else { None };

        sentences.clear();
        if let KnownParts::SentenceEnds(ends) = known {
            text::given_sentences(text, tokens, ends, sentences);
            return (SplitText { words, sentences }.paragraphs(), Vec::new());
        }
        let speakers = structure::speaker_labels(&words, gaps, given);
        let blocks = given.unwrap_or_default().iter().chain(&speakers);
        let mut edges: Vec<u32> = blocks.flat_map(|it| [it.span.start, it.span.end]).collect();
        edges.sort_unstable();
        let ends = ParagraphEnds { given: &edges, at_line_breaks: given.is_none() };
        text::split_sentences(text, tokens, gaps, language, ends, options.max_sentence_words, sentences);
        let paragraphs = structure::paragraphs(&SplitText { words, sentences }, given, &speakers);
        (paragraphs, speakers)
    }
}

/// The key and description of each part of a hyphenated word. Any other word has none.
fn parts(text: &Text, token: &Token, language: Language) -> impl Iterator<Item = (u64, WordInfo)> + use<> {
    let mut word = String::new();
    if token.is(Shape::HYPHENATED) {
        word.extend(text.chars(token.span()));
    }
    let parts = word.split(text::codes::HYPHENS).filter(|part| !part.is_empty());
    parts.map(|part| text::term_key(part, language)).collect::<Vec<_>>().into_iter()
}
