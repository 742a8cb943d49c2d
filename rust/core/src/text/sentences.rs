//! Cuts a text into sentences, at the marks that `boundary` accepts and the line breaks that `lines` finds hard.

use std::ops::Range;

use super::scanned::ScannedText;
use super::{Gap, Text, Token, boundary, codes, lines, long, marks};
use crate::lang::Language;

bitflags::bitflags! {
    /// How a sentence stands on the page.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Layout: u8 {
        /// Opens the text, or follows a line break that is not mere wrapping.
        const OPENS_PARAGRAPH = 1;
        /// Ends in a final mark, perhaps inside quotation marks or brackets.
        const FINAL_MARK = 1 << 1;
        const QUESTION = 1 << 2;
        /// Starts with a quotation mark or a dash.
        const OPENS_QUOTED = 1 << 3;
        /// Ends in a quotation mark.
        const ENDS_QUOTED = 1 << 4;
        /// Is a heading, which is never chosen.
        const HEADING = 1 << 5;
        /// Stands in an item of a list.
        const ITEM = 1 << 6;
    }
}

#[derive(Clone, Debug)]
pub struct Sentence {
    pub span: Range<u32>,
    pub tokens: Range<u32>,
    pub layout: Layout,
}

impl Sentence {
    pub fn token_range(&self) -> Range<usize> {
        self.tokens.start as usize..self.tokens.end as usize
    }
}

/// Where paragraphs end.
#[derive(Clone, Copy)]
pub struct ParagraphEnds<'a> {
    /// At these offsets, which ascend.
    pub given: &'a [u32],
    /// And at each line break that is not mere wrapping.
    pub at_line_breaks: bool,
}

/// Appends the sentences of `text`. Together they hold every character that is not white space.
pub fn split_sentences(
    text: &Text,
    tokens: &[Token],
    gaps: &[Gap],
    language: Language,
    ends: ParagraphEnds,
    most_words: usize,
    sentences: &mut Vec<Sentence>,
) {
    let earlier = sentences.len();
    let mut writer = Writer::new(text, tokens, most_words, sentences);
    let scanned = ScannedText::new(text, tokens, gaps, language);
    let breaks = if ends.at_line_breaks { lines::breaks(&scanned, gaps) } else { Vec::new() };
    let mut breaks = breaks.into_iter().peekable();
    let mut given = ends.given.iter().map(|&end| end as usize).peekable();
    for (number, gap) in gaps.iter().enumerate() {
        let mut is_closed = false;
        while let Some(end) = given.next_if(|&end| end <= gap.end as usize) {
            writer.close_paragraph_at(end);
            is_closed = end >= gap.start as usize;
        }
        if let Some((_, false)) = breaks.next_if(|&(at, _)| at == number) {
            for at in gap.span().filter(|&at| text.codes()[at] == codes::NEWLINE) {
                writer.close_paragraph_at(at);
            }
        } else if !is_closed
            && let Some((end, next)) = boundary::find(&scanned, gap, writer.first)
            && given.peek().is_none_or(|&next_end| end <= next_end)
        {
            writer.close(end, next);
        }
    }
    given.for_each(|end| writer.close_paragraph_at(end));
    writer.close(text.len(), tokens.len());
    if writer.has_unseen {
        join_unseen(text, sentences, earlier);
    }
}

/// Joins each sentence from `first` on that has only invisible characters to the one before it, or else after it.
#[cold]
fn join_unseen(text: &Text, sentences: &mut Vec<Sentence>, first: usize) {
    let is_unseen = |it: &Sentence| marks::visible(text, it.span.start as usize..it.span.end as usize).is_empty();
    let mut has_seen = false;
    for sentence in sentences.split_off(first) {
        let is_seen = !is_unseen(&sentence);
        match sentences[first..].last_mut() {
            Some(last) if !is_seen => last.span.end = sentence.span.end,
            Some(last) if !has_seen => *last = Sentence { span: last.span.start..sentence.span.end, ..sentence },
            _ => sentences.push(sentence),
        }
        has_seen |= is_seen;
    }
}

/// Appends the sentences that end at `ends`, as the caller split them.
pub fn given_sentences(text: &Text, tokens: &[Token], ends: &[u32], sentences: &mut Vec<Sentence>) {
    let mut writer = Writer::new(text, tokens, usize::MAX, sentences);
    for end in ends.iter().map(|&end| end as usize).chain([text.len()]) {
        let end = end.clamp(writer.start, text.len());
        writer.close(end, tokens.partition_point(|token| (token.start as usize) < end));
    }
}

/// Turns boundaries into trimmed sentences.
struct Writer<'a> {
    text: &'a Text,
    tokens: &'a [Token],
    most_words: usize,
    sentences: &'a mut Vec<Sentence>,
    start: usize,
    first: usize,
    opens_paragraph: bool,
    /// Some sentence has only invisible characters.
    has_unseen: bool,
}

impl<'a> Writer<'a> {
    fn new(text: &'a Text, tokens: &'a [Token], most_words: usize, sentences: &'a mut Vec<Sentence>) -> Self {
        Self { text, tokens, most_words, sentences, start: 0, first: 0, opens_paragraph: true, has_unseen: false }
    }

    fn close_paragraph_at(&mut self, end: usize) {
        if (self.start..=self.text.len()).contains(&end) {
            let words = self.tokens[self.first..].iter().take_while(|token| (token.start as usize) < end).count();
            self.close(end, self.first + words);
            self.opens_paragraph = true;
        }
    }

    /// Ends the current sentence at offset `end`, before token `next`.
    fn close(&mut self, end: usize, next: usize) {
        let mut span = self.text.trim(self.start..end);
        while let Some(cut) = long::cut(self.text, span.clone(), &self.tokens[self.first..next], self.most_words) {
            let words = self.tokens[self.first..next].iter().take_while(|token| (token.start as usize) < cut).count();
            self.push(self.text.trim(span.start..cut), self.first + words);
            span = self.text.trim(cut..span.end);
        }
        self.push(span, next);
        self.start = end;
    }

    fn push(&mut self, span: Range<usize>, next: usize) {
        if span.is_empty() {
            return;
        }
        let codes = &self.text.codes()[marks::visible(self.text, span.clone())];
        self.has_unseen |= codes.is_empty();
        let mut layout = Layout::empty();
        layout.set(Layout::OPENS_PARAGRAPH, std::mem::take(&mut self.opens_paragraph));
        layout.set(Layout::OPENS_QUOTED, matches!(codes.first(), Some(codes::HYPHEN..=codes::QUOTE)));
        layout.set(Layout::ENDS_QUOTED, matches!(codes.last(), Some(&(codes::QUOTE | codes::APOSTROPHE))));
        for &code in codes.iter().rev().take_while(|&&code| !codes::is_letter(code)) {
            if codes::is_final_mark(code) {
                layout |=
                    if code == codes::QUESTION { Layout::FINAL_MARK | Layout::QUESTION } else { Layout::FINAL_MARK };
            }
        }
        let (span, tokens) = (span.start as u32..span.end as u32, self.first as u32..next as u32);
        self.sentences.push(Sentence { span, tokens, layout });
        self.first = next;
    }
}
