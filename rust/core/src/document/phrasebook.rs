//! Finds a user's phrases in a text, in any inflection and script.

use std::ops::Range;
use std::sync::OnceLock;

use foldhash::HashMap;

use super::Document;
use crate::lang::{self, Language};
use crate::once::made_once;
use crate::text::{Findings, Shape, Text, Token, WordCache, codes, scan};

const CAPITALS: Shape = Shape::CAPITALIZED.union(Shape::INNER_CAPITAL);
/// A longer word with inner capitals is a name such as "GitHub", which people write in any case.
const LONGEST_ACRONYM: u8 = 5;
/// A shorter run of Chinese characters stands inside other words by chance.
const SHORTEST_DISTINCT: usize = 3;

/// Whether capitals and symbols tell phrases apart: "IT" from "it", "A*" from "A".
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Matching {
    Lenient,
    Exact,
}

pub struct Phrasebook {
    phrases: Vec<String>,
    matching: Matching,
    /// By language id, filled on first use.
    indexes: Vec<OnceLock<PhraseIndex>>,
}

/// One place where a phrase stands.
#[derive(Clone, Debug)]
pub struct PhraseMatch {
    /// The number of the phrase.
    pub entry: usize,
    pub tokens: Range<usize>,
    /// With any symbols at its edges.
    pub span: Range<u32>,
    /// Whether it has the suffixes that the user gave it.
    pub is_as_given: bool,
}

/// Some of a text's words, such as one sentence's.
pub struct Passage<'a, Keys: Fn(usize) -> u64> {
    pub text: &'a Text,
    pub span: Range<usize>,
    pub tokens: &'a [Token],
    /// The key of the term of the token at an index.
    pub key: Keys,
}

impl Document {
    /// A sentence of `text`, which is the latest source.
    pub(super) fn passage<'a>(&'a self, text: &'a Text, sentence: usize) -> Passage<'a, impl Fn(usize) -> u64> {
        let (span, terms) = (&self.sentences[sentence].span, self.terms_of(sentence));
        let key = |at: usize| self.vocabulary.keys()[terms[at] as usize];
        Passage { text, span: span.start as usize..span.end as usize, tokens: self.tokens_of(sentence), key }
    }
}

impl Phrasebook {
    pub fn new(phrases: impl IntoIterator<Item: AsRef<str>>, matching: Matching) -> Self {
        let on_one_line = |phrase: &str| Vec::from_iter(phrase.split_whitespace()).join(" ");
        let phrases = phrases.into_iter().map(|phrase| on_one_line(phrase.as_ref())).collect();
        Self { phrases, matching, indexes: Language::all().map(|_| OnceLock::new()).collect() }
    }

    pub fn index(&self, language: Language) -> &PhraseIndex {
        made_once(&self.indexes[usize::from(language.id())], || PhraseIndex::new(self, language))
    }
}

/// The phrases as one language reads them.
#[derive(Default)]
pub struct PhraseIndex {
    /// By phrase: its words. Their capitals are only those that a match must have too.
    words: Vec<Vec<Token>>,
    by_terms: Trie,
    /// For what terms cannot tell: symbols at the edges, and scripts whose words depend on their context.
    by_characters: Trie,
}

impl PhraseIndex {
    fn new(book: &Phrasebook, language: Language) -> Self {
        let (mut index, mut text, mut cache) = (Self::default(), Text::default(), WordCache::default());
        let is_exact = book.matching == Matching::Exact;
        for (entry, phrase) in book.phrases.iter().enumerate() {
            let (chars, mut found) = (Vec::from_iter(phrase.chars()), Findings::default());
            text.set(phrase.as_str());
            scan(&text, language, &mut cache, &mut Default::default(), &mut found);
            let Findings { tokens: mut words, keys, .. } = found;
            let covered = words.first().zip(words.last()).map_or(0, |(first, last)| last.end() - first.start);
            let has_symbols = is_exact && (covered as usize) < chars.len();
            if has_symbols || chars.iter().any(|&c| lang::is_unspaced(c)) {
                index.by_characters.insert(chars.iter().map(|&c| c.into()), entry);
            }
            if !has_symbols {
                index.by_terms.insert(keys, entry);
            }
            let has_content = words.iter().any(Token::is_content);
            for word in &mut words {
                let is_acronym = word.is(Shape::INNER_CAPITAL) && word.length <= LONGEST_ACRONYM;
                // Uyghur's Arabic script has no capitals.
                if !is_exact || has_content && (!is_acronym || language == Language::UYGHUR) {
                    word.shape -= CAPITALS;
                }
            }
            index.words.push(words);
        }
        index
    }

    /// The matches in order. Of two that overlap, the earlier and then the longer counts.
    pub fn find(&self, passage: &Passage<impl Fn(usize) -> u64>) -> Vec<PhraseMatch> {
        let mut found = Vec::new();
        self.match_terms(passage, &mut found);
        if !self.by_characters.is_empty() {
            self.match_characters(passage, &mut found);
        }
        found.sort_by_key(|it| (it.span.start, u32::MAX - it.span.end, !it.is_as_given));
        let mut free = 0;
        found.retain(|it| {
            let is_free = it.tokens.start >= free;
            free = if is_free { it.tokens.end } else { free };
            is_free
        });
        found
    }

    fn match_terms(&self, passage: &Passage<impl Fn(usize) -> u64>, found: &mut Vec<PhraseMatch>) {
        for start in 0..passage.tokens.len() {
            for (length, entry) in self.by_terms.prefixes((start..passage.tokens.len()).map(&passage.key)) {
                let (given, own) = (&self.words[entry], &passage.tokens[start..start + length]);
                let has_capitals = given.iter().zip(own).all(|(a, b)| b.shape.contains(a.shape & CAPITALS));
                let is_broken = |(a, b): (&Token, &Token)| b.is(Shape::AFTER_BARRIER) && !a.is(Shape::AFTER_BARRIER);
                if has_capitals && !given.iter().zip(own).skip(1).any(is_broken) {
                    let [wanted, head] = [given, own].map(|words| words[length - 1].info);
                    let is_as_given = (wanted.traits, wanted.inflection) == (head.traits, head.inflection);
                    let span = own[0].own_start()..own[length - 1].end();
                    found.push(PhraseMatch { entry, tokens: start..start + length, span, is_as_given });
                }
            }
        }
    }

    fn match_characters(&self, passage: &Passage<impl Fn(usize) -> u64>, found: &mut Vec<PhraseMatch>) {
        let Passage { text, tokens, .. } = *passage;
        let symbol = |at: usize| u64::from(if codes::is_space(text.codes()[at]) { ' ' } else { text.char_at(at) });
        for start in passage.span.clone() {
            for (length, entry) in self.by_characters.prefixes((start..passage.span.end).map(symbol)) {
                let span = start as u32..(start + length) as u32;
                let first = tokens.partition_point(|token| token.end() <= span.start);
                let end = tokens.partition_point(|token| token.start < span.end);
                let may_cut = |at: usize| length >= SHORTEST_DISTINCT && lang::is_unspaced(text.char_at(at));
                if first < end
                    && (tokens[first].own_start() >= span.start || may_cut(start))
                    && (tokens[end - 1].end() <= span.end || may_cut(start + length - 1))
                {
                    found.push(PhraseMatch { entry, tokens: first..end, span, is_as_given: true });
                }
            }
        }
    }
}

/// Strings of symbols, each with the phrases that it stands for. Node 0 is the empty string.
#[derive(Default)]
struct Trie {
    edges: HashMap<(usize, u64), usize>,
    entries: HashMap<usize, Vec<usize>>,
}

impl Trie {
    fn is_empty(&self) -> bool {
        self.edges.is_empty()
    }

    fn insert(&mut self, symbols: impl IntoIterator<Item = u64>, entry: usize) {
        let node = symbols.into_iter().fold(0, |node, symbol| {
            let new = self.edges.len() + 1;
            *self.edges.entry((node, symbol)).or_insert(new)
        });
        self.entries.entry(node).or_default().push(entry);
    }

    /// The length and the phrase of each string that `symbols` starts with.
    fn prefixes(&self, symbols: impl Iterator<Item = u64>) -> impl Iterator<Item = (usize, usize)> {
        let nodes =
            symbols.scan(0, |node, symbol| self.edges.get(&(*node, symbol)).map(|&next| *node = next).map(|()| *node));
        (1..)
            .zip(nodes)
            .flat_map(|(length, node)| self.entries.get(&node).into_iter().flatten().map(move |&entry| (length, entry)))
    }
}
