//! What every method starts from.

mod presence;
mod query;
mod specificity;
mod vectors;
mod views;

pub use query::{MATCH_FEATURES, MATCH_RANKER, Matches, QUERY_MODEL, SentenceMatch};
pub use specificity::specificities;
pub use views::{ParsedWord, RankedSentence};

use std::cell::OnceCell;

use crate::corpus::Statistics;
use crate::document::Document;
use crate::model::{ModelFile, Ranker};
use crate::settings::Settings;

/// Parsed inputs, as [`Engine::analyze`](crate::Engine::analyze) lends them.
pub struct Analysis<'a> {
    pub(crate) document: &'a Document,
    pub(crate) settings: &'a Settings,
    pub(crate) corpus: Option<&'a Statistics>,
    /// The user's rankers, bound to this release's features.
    pub(crate) model: Option<&'a ModelFile>,
    idf: OnceCell<Vec<f64>>,
    /// How well each sentence matches the query; empty without one.
    pub(crate) relevance: Vec<f64>,
    /// Only if there is a query that matches.
    pub(crate) matches: Option<Matches>,
}

impl<'a> Analysis<'a> {
    pub(crate) fn new(document: &'a Document, settings: &'a Settings, corpus: Option<&'a Statistics>) -> Self {
        Self { document, settings, corpus, model: None, idf: OnceCell::new(), relevance: Vec::new(), matches: None }
    }

    /// By term: over the corpus's documents if there is one, else over the sentences.
    pub(crate) fn idf(&self) -> &[f64] {
        self.idf.get_or_init(|| match self.corpus {
            Some(corpus) => (self.document.vocabulary.keys().iter())
                .map(|&key| corpus.idf(corpus.get(key).map_or(0, |known| known.documents)))
                .collect(),
            None => self.document.sentence_idf(),
        })
    }

    /// The user's ranker of this name, if there is one.
    pub(crate) fn ranker(&self, name: &str) -> Option<&'a Ranker> {
        self.model?.rankers.get(name)
    }

    /// The idf of a string of terms over the corpus, if there is one.
    pub(crate) fn corpus_idf(&self, terms: &[u32]) -> Option<f64> {
        let keys = terms.iter().map(|&term| self.document.vocabulary.keys()[term as usize]);
        self.corpus.map(|corpus| corpus.idf(corpus.holding(keys)))
    }

    /// The share of the title's content terms that each sentence holds.
    pub(crate) fn title_shares(&self) -> Vec<f64> {
        let Document { title, bags, .. } = self.document;
        if title.terms.is_empty() {
            return vec![0.0; bags.len()];
        }
        let mut shares = vec![0.0; self.document.terms.len()];
        title.terms.iter().for_each(|&term| shares[term as usize] = (title.total as f64).recip());
        bags.iter().map(|bag| bag.iter().map(|entry| shares[entry.term as usize]).sum()).collect()
    }
}
