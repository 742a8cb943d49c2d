//! What every method starts from.

use crate::corpus::Statistics;
use crate::document::Document;
use crate::graph::Similarity;
use crate::lang::WordClass;
use crate::numeric::Lists;
use crate::numeric::Logarithms;
use crate::settings::Settings;

pub struct Analysis<'a> {
    pub document: &'a Document,
    pub settings: &'a Settings,
    pub corpus: Option<&'a Statistics>,
    /// By term: over the corpus's documents if there is one, else over the sentences.
    pub idf: Vec<f64>,
}

impl<'a> Analysis<'a> {
    pub fn new(document: &'a Document, settings: &'a Settings, corpus: Option<&'a Statistics>) -> Self {
        let idf = match corpus {
            Some(corpus) => (document.vocabulary.keys().iter())
                .map(|&key| corpus.idf(corpus.get(key).map_or(0, |known| known.documents)))
                .collect(),
            None => document.sentence_idf(),
        };
        Self { document, settings, corpus, idf }
    }

    /// The idf of a string of terms over the corpus, if there is one.
    pub fn corpus_idf(&self, terms: &[u32]) -> Option<f64> {
        let keys = terms.iter().map(|&term| self.document.vocabulary.keys()[term as usize]);
        self.corpus.map(|corpus| corpus.idf(corpus.holding(keys)))
    }

    /// For each sentence, the sum of the idf of the query's words that it holds. `query` has each word's terms.
    pub fn relevance(&self, query: &[Vec<u32>]) -> Vec<f64> {
        let pairs = query.iter().zip(0..).flat_map(|(terms, word)| terms.iter().map(move |&term| (term, word)));
        let words_of: Lists<u32> = Lists::group(self.idf.len(), pairs);
        // A number has no idf of its own, and counts as a word that one sentence has.
        let rarest = Logarithms::new().idf(self.document.sentences.len() as u32, 1);
        let idf =
            |&term: &u32| if self.document.terms[term as usize].count > 0 { self.idf[term as usize] } else { rarest };
        let weights: Vec<f64> = query.iter().map(|terms| terms.iter().map(idf).fold(f64::INFINITY, f64::min)).collect();
        let mut latest = vec![usize::MAX; query.len()];
        let of_sentence = |sentence: usize| {
            let words = self.document.terms_of(sentence).iter().flat_map(|&term| words_of.get(term as usize));
            let distinct = words.filter(|&&word| std::mem::replace(&mut latest[word as usize], sentence) != sentence);
            distinct.fold(0.0, |sum, &word| sum + weights[word as usize])
        };
        (0..self.document.sentences.len()).map(of_sentence).collect()
    }

    /// The share of the title's content terms that each sentence holds.
    pub fn title_shares(&self) -> Vec<f64> {
        let Document { title, bags, .. } = self.document;
        if title.terms.is_empty() {
            return vec![0.0; bags.len()];
        }
        let mut shares = vec![0.0; self.idf.len()];
        title.terms.iter().for_each(|&term| shares[term as usize] = (title.total as f64).recip());
        bags.iter().map(|bag| bag.iter().map(|entry| shares[entry.term as usize]).sum()).collect()
    }

    pub fn vectors(&self) -> Vectors<'a> {
        let weight = |(term, idf): (u32, &f64)| {
            let class = self.document.first_token(term).info.class;
            idf * if matches!(class, WordClass::Verb | WordClass::Adjective) { self.settings.verb_weight } else { 1.0 }
        };
        Vectors {
            document: self.document,
            weights: (0..).zip(&self.idf).map(weight).collect(),
            scratch: vec![0; self.idf.len()],
        }
    }
}

/// The sentences as vectors of count x idf x the weight of the word class.
pub struct Vectors<'a> {
    document: &'a Document,
    /// By term.
    pub weights: Vec<f64>,
    scratch: Vec<u32>,
}

impl Vectors<'_> {
    /// The similarities among `sentences`, which become rows 0, 1, 2 and so on.
    pub fn similarity(&mut self, sentences: impl Iterator<Item = usize> + Clone) -> Similarity {
        let (bags, weights) = (&self.document.bags, &self.weights);
        let rows = sentences.map(|sentence| {
            bags.get(sentence).iter().map(|entry| (entry.term, f64::from(entry.count) * weights[entry.term as usize]))
        });
        Similarity::new(rows, &mut self.scratch)
    }
}
