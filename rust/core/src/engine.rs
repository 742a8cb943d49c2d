//! The entry points: text in, finished results out.

use std::sync::{Arc, Mutex, TryLockError};

use crate::analysis::Analysis;
use crate::corpus::{Statistics, Words};
use crate::document::StopWords;
use crate::document::{Document, Input};
use crate::document::{KEPT_CHARS, Parser, Reading};
use crate::keyphrase::{Keyphrase, KeyphraseMethod, keyphrases};
use crate::lang::Language;
use crate::settings::Settings;
use crate::summary::Method;
use crate::summary::selection::{Budget, Selection};

/// An immutable configuration, shared freely between threads.
#[derive(Clone)]
pub struct Engine {
    /// Detected for each input when absent.
    pub language: Option<Language>,
    pub stop_words: Option<Arc<StopWords>>,
    pub corpus: Option<Arc<Statistics>>,
    pub settings: Settings,
}

pub struct Pick {
    /// Counted through all the sources.
    pub index: u32,
    pub source: u32,
    pub start: u32,
    pub end: u32,
    pub score: f64,
}

pub struct Summary {
    pub language: Language,
    pub picks: Vec<Pick>,
    /// Whether any sentence matched the query, if there was one.
    pub query_matched: Option<bool>,
}

impl Engine {
    pub fn summarize(&self, inputs: Vec<Input>, method: Method, budget: Budget, query: Option<&[char]>) -> Summary {
        self.analyze(inputs, matches!(budget, Budget::Words(_)), query, |analysis, relevance| {
            let document = analysis.document;
            let mut selection = Selection::new(document, budget, self.settings.near_duplicate, relevance);
            let scores = method.select(analysis, &mut selection);
            let pick = |index: u32| {
                let (span, source) = (&document.sentences[index as usize].span, document.source_of(index as usize));
                Pick { index, source: source as u32, start: span.start, end: span.end, score: scores[index as usize] }
            };
            Summary {
                language: document.language().or(self.language).unwrap_or(Language::UNDETERMINED),
                picks: selection.finish().into_iter().map(pick).collect(),
                query_matched: query.map(|_| relevance.iter().any(|&value| value > 0.0)),
            }
        })
    }

    pub fn keyphrases(&self, inputs: Vec<Input>, method: KeyphraseMethod, top: usize) -> Vec<Keyphrase> {
        self.analyze(inputs, false, None, |analysis, _| keyphrases(analysis, method, top))
    }

    /// The words of each input, as a shard of a corpus.
    pub fn index(&self, inputs: impl Iterator<Item = Input>) -> Words {
        let mut words = Words::default();
        for input in inputs {
            let chars = input.chars.clone();
            self.analyze(vec![input], false, None, |analysis, _| words.add(analysis.document, &chars));
        }
        words
    }

    /// Parses `inputs` and calls `job` with their analysis and, if there is a query, each sentence's match to it.
    pub fn analyze<T>(
        &self,
        inputs: Vec<Input>,
        count_words: bool,
        query: Option<&[char]>,
        job: impl FnOnce(&Analysis, &[f64]) -> T,
    ) -> T {
        let (language, stop_words) = (self.language, self.stop_words.as_deref());
        let reading = Reading {
            language,
            stop_words,
            max_sentence_words: self.settings.max_sentence_words,
            count_words,
            has_query: query.is_some(),
        };
        let is_large = inputs.iter().map(|input| input.chars.len()).sum::<usize>() > KEPT_CHARS;
        with_workspace(|Workspace { parser, document }| {
            parser.parse(inputs, reading, document);
            let analysis = Analysis::new(document, &self.settings, self.corpus.as_deref());
            let relevance = query.map(|query| analysis.relevance(&parser.query(query, document)));
            let result = job(&analysis, &relevance.unwrap_or_default());
            if is_large {
                *document = Document::default();
            }
            result
        })
    }
}

#[derive(Default)]
struct Workspace {
    parser: Parser,
    document: Document,
}

/// Lends `job` the first workspace that is not in use.
///
/// Unlike thread-local ones, these stay warm for short-lived threads. Nobody ever waits for one, so one that was
/// in use during a `fork()` is merely passed over in the child.
fn with_workspace<T>(job: impl FnOnce(&mut Workspace) -> T) -> T {
    static WORKSPACES: [Mutex<Option<Box<Workspace>>>; 256] = [const { Mutex::new(None) }; 256];
    for slot in &WORKSPACES {
        match slot.try_lock() {
            Ok(mut workspace) => return job(workspace.get_or_insert_default()),
            Err(TryLockError::WouldBlock | TryLockError::Poisoned(_)) => {}
        }
    }
    job(&mut Workspace::default())
}
