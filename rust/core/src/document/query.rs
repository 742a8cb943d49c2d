//! A query, as terms of the document that it asks about.

use std::sync::OnceLock;

use super::Document;
use crate::lang::Language;
use crate::text::{Token, term_key};

/// A query of this many words is a question or an instruction, and not a few keywords, even without a question mark.
const QUESTION_WORDS: usize = 4;

pub struct Query {
    /// Its distinct telling words that the document has.
    pub words: Vec<QueryWord>,
    /// The term of each of its words in order, stop words too, where the document has it.
    pub sequence: Vec<Option<u32>>,
    /// The keys of all its words, ascending.
    pub keys: Vec<u64>,
    /// Whether it is a question or an instruction, and not a few keywords.
    pub is_question: bool,
}

pub struct QueryWord {
    pub key: u64,
    /// The terms that match it: its own, and joined words that hold it.
    pub terms: Vec<u32>,
    /// Its length, in a language whose terms join words of different meaning: "limited" and "limitations".
    pub letters: Option<u8>,
}

/// A word of a query that is no stop word, or is a number or an address.
pub struct TellingWord {
    pub key: u64,
    pub letters: Option<u8>,
    pub frames_question: bool,
}

impl TellingWord {
    pub fn new(key: u64, token: Option<&Token>, language: Language) -> Self {
        let letters = token.filter(|_| language == Language::ENGLISH).map(|token| token.info.size.letters());
        Self { key, letters, frames_question: question_keys(language).contains(&key) }
    }
}

impl Query {
    /// `keys` are those of all the words of `text`, in order.
    pub fn new(text: &[char], mut keys: Vec<u64>, mut telling: Vec<TellingWord>, document: &Document) -> Self {
        let readings = document.languages().count().max(1);
        let is_question = keys.len() / readings >= QUESTION_WORDS || text.iter().any(|mark| "?؟？".contains(*mark));
        if is_question && telling.iter().any(|it| !it.frames_question) {
            telling.retain(|it| !it.frames_question);
        }
        telling.sort_by_key(|it| it.key);
        telling.dedup_by_key(|it| it.key);
        let word = |TellingWord { key, letters, .. }| QueryWord {
            key,
            terms: Vec::from_iter(document.vocabulary.find(key)),
            letters,
        };
        let mut words: Vec<QueryWord> = telling.into_iter().map(word).collect();
        for (key, term) in &document.word_parts {
            if let Ok(place) = words.binary_search_by_key(key, |word| word.key) {
                words[place].terms.push(*term);
            }
        }
        words.retain(|word| !word.terms.is_empty());
        let sequence = keys.iter().map(|&key| document.vocabulary.find(key)).collect();
        keys.sort_unstable();
        Self { words, sequence, keys, is_question }
    }
}

fn question_keys(language: Language) -> &'static [u64] {
    static KEYS: [OnceLock<Vec<u64>>; 256] = [const { OnceLock::new() }; 256];
    KEYS[usize::from(language.id())].get_or_init(|| {
        let lists = include_str!("question_words.txt").lines().filter_map(|line| line.split_once(':'));
        let words = lists.filter(|list| list.0 == language.code()).flat_map(|list| list.1.split_whitespace());
        words.map(|word| term_key(word, language).0).collect()
    })
}
