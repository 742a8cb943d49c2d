//! What a caller may see of a parsed text.

use std::ops::Range;

use super::Analysis;
use crate::document::Block;
use crate::lang::WordInfo;
use crate::text::Shape;

/// A word of an input.
#[derive(Clone, Debug)]
pub struct ParsedWord {
    /// The hash of its stem, which all its inflections and scripts share.
    pub term: u64,
    /// The place of its sentence among the ranked ones.
    pub sentence: u32,
    /// Its characters in its input.
    pub span: Range<u32>,
    /// Its class and traits.
    pub info: WordInfo,
    /// Whether punctuation or the edge of a sentence precedes it.
    pub follows_barrier: bool,
}

/// A sentence of the running text, or a heading.
#[derive(Clone, Debug)]
pub struct RankedSentence {
    /// Its number among all the sentences.
    pub index: u32,
    /// The input that it is in.
    pub source: u32,
    /// Its characters in that input.
    pub span: Range<u32>,
    /// A heading informs the ranking, but is never chosen.
    pub is_heading: bool,
}

impl Analysis<'_> {
    /// The input and the characters of every sentence, whatever its block. Results number sentences in this order.
    pub fn sentences(&self) -> impl Iterator<Item = (u32, Range<u32>)> {
        let parts = &self.document.parts;
        let mut all = parts.with_set_aside(self.ranked_sentences().map(|it| (it.source, it.span)), (0, 0..0));
        for (earlier, aside) in parts.set_aside.iter().enumerate() {
            all[aside.before as usize + earlier] = (aside.source, aside.span.clone());
        }
        all.into_iter()
    }

    /// The sentences that the methods see: those of the running text, and the headings.
    pub fn ranked_sentences(&self) -> impl Iterator<Item = RankedSentence> {
        let document = self.document;
        document.sources.iter().zip(0..).flat_map(move |(own, source)| {
            own.sentences.clone().map(move |sentence| RankedSentence {
                index: document.parts.public_number(sentence as u32),
                source,
                span: document.sentences[sentence].span.clone(),
                is_heading: document.is_heading(sentence),
            })
        })
    }

    /// The blocks of all the inputs, in order.
    pub fn blocks(&self) -> &[Block] {
        &self.document.parts.blocks
    }

    /// The label before each turn of a transcript, such as "Alice:".
    pub fn speaker_labels(&self) -> impl Iterator<Item = Range<u32>> {
        self.document.parts.turns.iter().map(|turn| turn.span.clone())
    }

    /// Every word of the ranked sentences, stop words too.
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
