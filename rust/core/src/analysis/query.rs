//! How well each sentence matches a query.

use super::Analysis;
use crate::numeric::{Lists, Logarithms};

impl Analysis<'_> {
    /// Sets each sentence's relevance to the sum of the idf of the query's words that it holds. `query` has each word's terms.
    pub(crate) fn match_query(&mut self, query: &[Vec<u32>]) {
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
        self.relevance = (0..self.document.sentences.len()).map(of_sentence).collect();
    }
}
