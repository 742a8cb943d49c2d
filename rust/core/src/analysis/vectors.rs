//! Sentences as vectors, for their cosine (Yan, eq. 1).

use super::Analysis;
use crate::document::Document;
use crate::graph::Similarity;
use crate::lang::WordClass;

impl<'a> Analysis<'a> {
    pub(crate) fn vectors(&self) -> Vectors<'a> {
        let mut by_class = [1.0; 4];
        by_class[WordClass::Verb as usize] = self.settings.verb_weight;
        by_class[WordClass::Adjective as usize] = self.settings.verb_weight;
        let weight = |(term, idf): (u32, &f64)| {
            let class = self.document.first_token(term).info.class;
            idf * by_class[class as usize]
        };
        Vectors {
            document: self.document,
            weights: (0..).zip(self.idf()).map(weight).collect(),
            scratch: vec![0; self.idf().len()],
        }
    }
}

/// The sentences as vectors of count x idf x the weight of the word class.
pub struct Vectors<'a> {
    document: &'a Document,
    /// By term.
    weights: Vec<f64>,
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
