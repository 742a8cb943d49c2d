//! What a caller may see of a parsed text.

use std::ops::Range;

use super::Analysis;
use crate::lang::WordInfo;
use crate::text::Shape;

/// A word of an input.
#[derive(Clone, Debug)]
pub struct ParsedWord {
    /// The hash of its stem, which all its inflections and scripts share.
    pub term: u64,
    /// The number of its sentence.
    pub sentence: u32,
    /// Its characters in its input.
    pub span: Range<u32>,
    /// Its class and traits.
    pub info: WordInfo,
    /// Whether punctuation or the edge of a sentence precedes it.
    pub follows_barrier: bool,
}

impl Analysis<'_> {
    /// The input and the characters of each sentence.
    pub fn sentences(&self) -> impl Iterator<Item = (u32, Range<u32>)> {
        let document = self.document;
        document.sources.iter().zip(0..).flat_map(|(source, number)| {
            document.sentences[source.sentences.clone()].iter().map(move |sentence| (number, sentence.span.clone()))
        })
    }

    /// Every word of the sentences, stop words too.
    pub fn words(&self) -> impl Iterator<Item = ParsedWord> {
        let document = self.document;
        (0..document.sentences.len()).flat_map(move |sentence| {
            document.tokens_of(sentence).iter().zip(document.terms_of(sentence)).map(move |(token, &term)| ParsedWord {
                term: document.vocabulary.keys()[term as usize],
                sentence: sentence as u32,
                span: token.start..token.end(),
                info: token.info,
                follows_barrier: token.is(Shape::AFTER_BARRIER),
            })
        })
    }
}
