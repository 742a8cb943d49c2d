//! A document as phrase mining reads it.

use std::hint::select_unpredictable;

use crate::document::Document;
use crate::mining::BARRIER;
use crate::text::{self, Shape};

/// The input of phrase mining, with the way back to the text.
pub struct Stream {
    pub terms: Vec<u32>,
    /// The token at each position that holds a term.
    pub tokens: Vec<u32>,
    /// The sentence at each position that holds a term.
    pub sentences: Vec<u32>,
}

impl Stream {
    /// The words that phrases are made of, with a barrier at each end and wherever else a phrase must stop.
    pub fn of(document: &Document) -> Self {
        // A barrier stands in for a skipped word or follows a mark, so this is never exceeded.
        let room =
            document.tokens.len() + document.tokens.iter().filter(|token| token.is(Shape::AFTER_BARRIER)).count() + 2;
        let (mut terms, mut tokens, mut sentences) = (vec![BARRIER; room], vec![0; room], vec![0; room]);
        let (mut next, mut open) = (1, false);
        for (sentence, number) in document.sentences.iter().zip(0..) {
            let range = sentence.token_range();
            for ((token, &term), at) in
                document.tokens[range.clone()].iter().zip(&document.token_terms[range]).zip(sentence.tokens.clone())
            {
                let kept = text::joins_phrases(token.info);
                next += usize::from(open & (!kept | token.is(Shape::AFTER_BARRIER)));
                (terms[next], tokens[next], sentences[next]) = (select_unpredictable(kept, term, BARRIER), at, number);
                next += usize::from(kept);
                open = kept;
            }
        }
        terms.truncate(next + usize::from(open));
        Self { terms, tokens, sentences }
    }
}
