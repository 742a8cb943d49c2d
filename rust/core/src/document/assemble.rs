//! Adds one text's running sentences and headings to a document, and sets the rest aside.

use std::ops::Range;

use super::parts::{Opening, SetAside};
use super::structure::Paragraph;
use super::{Block, BlockKind, Document};
use crate::text::{Layout, Sentence, Shape};

/// One text, with its tokens already at the end of the document's.
pub struct ParsedText<'a> {
    pub first_token: usize,
    /// The key of each token's term.
    pub keys: &'a [u64],
    /// Their tokens count from `first_token`.
    pub sentences: &'a [Sentence],
    pub paragraphs: &'a [Paragraph],
    /// The caller's blocks, if it gave any.
    pub given: &'a [Block],
    pub speaker_labels: &'a [Block],
}

impl Document {
    pub(super) fn assemble(&mut self, parsed: &ParsedText) {
        let source = self.sources.len() as u32;
        let has_content = |paragraph: &Paragraph| {
            self.tokens[parsed.first_token..][paragraph.tokens(parsed.sentences)].iter().any(|token| token.is_content())
        };
        let has_running_text = parsed.paragraphs.iter().any(|it| it.kind.is_running() && has_content(it));
        let mut untitled =
            parsed.given.iter().filter(|it| it.kind == BlockKind::Heading && it.span.is_empty()).peekable();
        let mut labels = parsed.speaker_labels.iter().peekable();
        let (mut filled, mut kept) = (parsed.first_token, 0..0);
        for paragraph in parsed.paragraphs {
            let (span, sentence) = (paragraph.span(parsed.sentences), self.sentences.len() as u32);
            let opening = |span: &Range<u32>, level| Opening { source, sentence, span: span.clone(), level };
            while let Some(block) = untitled.next_if(|block| block.span.start <= span.start) {
                self.parts.sections.push(opening(&block.span, block.level));
            }
            if labels.next_if(|label| label.span.start <= span.start).is_some() {
                self.parts.turns.push(opening(&span, 0));
                self.parts.speakers.items.extend(&parsed.keys[paragraph.tokens(parsed.sentences)]);
                self.parts.speakers.close_list();
            }
            let is_heading = paragraph.kind == BlockKind::Heading;
            if is_heading {
                self.parts.sections.push(opening(&span, paragraph.level));
            }
            self.parts.blocks.push(Block { kind: paragraph.kind, span, level: paragraph.level });

            let own = &parsed.sentences[paragraph.sentences.clone()];
            if paragraph.kind.is_running() || is_heading && !paragraph.is_mere_label || !has_running_text {
                let mut layout = Layout::empty();
                layout.set(Layout::HEADING, is_heading && has_running_text);
                layout.set(Layout::ITEM, paragraph.kind == BlockKind::Item);
                own.iter().for_each(|sentence| self.keep(parsed, sentence, layout, &mut filled, &mut kept));
            } else {
                let aside = |it: &Sentence| SetAside { source, before: sentence, span: it.span.clone() };
                self.parts.set_aside.extend(own.iter().map(aside));
            }
        }
        self.vocabulary.intern(&parsed.keys[kept], &mut self.token_terms);
        self.tokens.truncate(filled);
    }

    /// Moves the sentence's tokens down to `filled`, over those of any that were set aside.
    ///
    /// `kept` is the latest stretch of words without such a hole. They get their terms together, when it ends.
    fn keep(
        &mut self,
        parsed: &ParsedText,
        sentence: &Sentence,
        layout: Layout,
        filled: &mut usize,
        kept: &mut Range<usize>,
    ) {
        let (own, start) = (sentence.token_range(), *filled);
        if start != parsed.first_token + own.start {
            self.tokens.copy_within(parsed.first_token + own.start..parsed.first_token + own.end, start);
        }
        *filled += own.len();
        if !own.is_empty() {
            self.tokens[start].shape |= Shape::AFTER_BARRIER;
        }
        if own.start != kept.end {
            self.vocabulary.intern(&parsed.keys[std::mem::replace(kept, own.clone())], &mut self.token_terms);
        }
        kept.end = own.end;
        let (span, tokens) = (sentence.span.clone(), start as u32..*filled as u32);
        self.sentences.push(Sentence { span, tokens, layout: sentence.layout | layout });
    }
}
