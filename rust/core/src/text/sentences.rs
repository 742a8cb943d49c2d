//! Decides at which gaps between words a sentence ends.

use std::ops::Range;

use super::lines::{self, Wrapping};
use super::{Gap, Shape, Text, Token, codes, long};
use crate::lang::{Language, Traits};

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

/// Appends the sentences of `text`. Together they hold every character that is not white space.
pub fn split_sentences(
    text: &Text,
    tokens: &[Token],
    gaps: &[Gap],
    language: Language,
    most_words: usize,
    sentences: &mut Vec<Sentence>,
) {
    let mut writer = Writer { text, tokens, most_words, sentences, start: 0, first: 0, opens_paragraph: true };
    let wrapping = Wrapping::of(text, gaps);
    let mut line_start = 0;
    for gap in gaps {
        let (start, end, next) = (gap.start as usize, gap.end as usize, gap.next as usize);
        let newline = (start..end).find(|&at| text.codes()[at] == codes::NEWLINE);
        let boundary = Boundary { text, tokens, gap, language, first: writer.first };
        let Some(newline) = newline else {
            if let Some(at) = boundary.after_final_mark() {
                writer.close(at, next);
            }
            continue;
        };
        let wrapped = lines::breaks(text, gap) == 1
            && tokens.get(next).is_some_and(|token| wrapping.is_soft(newline - line_start, token));
        line_start = end;
        if !wrapped {
            for at in (newline..end).filter(|&at| text.codes()[at] == codes::NEWLINE) {
                writer.close(at, next);
                writer.opens_paragraph = true;
            }
        } else if let Some(at) = boundary.after_final_mark() {
            writer.close(at, next);
        }
    }
    writer.close(text.len(), tokens.len());
}

/// Appends the sentences that end at `ends`, as the caller split them.
pub fn given_sentences(text: &Text, tokens: &[Token], ends: &[u32], sentences: &mut Vec<Sentence>) {
    let mut writer =
        Writer { text, tokens, most_words: usize::MAX, sentences, start: 0, first: 0, opens_paragraph: true };
    for end in ends.iter().map(|&end| end as usize).chain([text.len()]) {
        let end = end.clamp(writer.start, text.len());
        writer.close(end, tokens.partition_point(|token| (token.start as usize) < end));
    }
}

/// A gap that may end the sentence that starts at token `first`.
struct Boundary<'a> {
    text: &'a Text,
    tokens: &'a [Token],
    gap: &'a Gap,
    language: Language,
    first: usize,
}

impl Boundary<'_> {
    /// The offset at which the sentence ends, if a final mark in the gap ends it.
    fn after_final_mark(&self) -> Option<usize> {
        let codes = self.text.codes();
        let (start, end, next) = (self.gap.start as usize, self.gap.end as usize, self.gap.next as usize);
        let (before, after) = (self.tokens[self.first..next].last()?, self.tokens.get(next)?);
        let mark = (start..end).rfind(|&at| codes::is_final_mark(codes[at]))?;
        let is_closer = |at: &usize| matches!(codes[*at], codes::QUOTE | codes::APOSTROPHE | codes::CLOSE_BRACKET);
        let at = mark + 1 + (mark + 1..end).take_while(is_closer).count();
        let spaced = codes[mark..end].iter().any(|&code| codes::is_space(code));
        let cased = self.language != Language::UYGHUR;
        let lower_next = cased && self.text.char_at(end).is_lowercase();

        let plain_period = codes[mark] == codes::PERIOD && mark == start;
        let initial = cased && before.length == 1 && before.is(Shape::CAPITALIZED);
        let numbered_item = before.is(Shape::NUMBER) && next - self.first == 1;
        let opens_typically = !after.is_content() && after.is(Shape::CAPITALIZED);
        let continues = codes[at..end].contains(&codes::CLAUSE)
            || after.has(Traits::QUOTATIVE) && (at > mark + 1 || codes[mark] != codes::PERIOD)
            || lower_next && (at > mark + 1 || !spaced)
            || plain_period && (before.has(Traits::ABBREVIATION) || initial || numbered_item)
            || plain_period && before.has(Traits::FINAL_ABBREVIATION) && !opens_typically;
        (!continues).then_some(at)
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
}

impl Writer<'_> {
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
        let codes = &self.text.codes()[span.clone()];
        let Some(&opening) = codes.first() else { return };
        let mut layout = Layout::empty();
        layout.set(Layout::OPENS_PARAGRAPH, std::mem::take(&mut self.opens_paragraph));
        layout.set(Layout::OPENS_QUOTED, (codes::HYPHEN..=codes::QUOTE).contains(&opening));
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
