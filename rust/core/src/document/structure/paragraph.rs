//! A text's paragraphs, and the questions that the recogniser asks about one.

use std::ops::Range;

use super::labels::{Label, Labels};
use crate::document::BlockKind;
use crate::lang::Language;
use crate::text::{self, Layout, Sentence, Shape, Text, Token, codes};

/// One text's words, each with the key of its term.
#[derive(Clone, Copy)]
pub struct ScannedWords<'a> {
    pub text: &'a Text,
    pub tokens: &'a [Token],
    pub keys: &'a [u64],
    pub language: Language,
    pub labels: &'a Labels,
}

/// One text's words and sentences.
pub struct SplitText<'a> {
    pub words: ScannedWords<'a>,
    pub sentences: &'a [Sentence],
}

#[derive(Clone, Debug)]
pub struct Paragraph {
    pub sentences: Range<usize>,
    /// Its first visible character, or else a space. Most rules need look no further.
    pub initial: char,
    pub kind: BlockKind,
    pub level: u8,
    /// A reader, markup or a chapter number says so, where others are guessed from being short.
    pub is_sure_heading: bool,
    /// A heading whose words say nothing of the text: that of a reference list, or a generic one in a title's place.
    pub is_mere_label: bool,
}

impl Paragraph {
    pub fn set_aside(&mut self) {
        (self.kind, self.level, self.is_sure_heading) = (BlockKind::Other, 0, false);
    }

    pub fn span(&self, sentences: &[Sentence]) -> Range<u32> {
        sentences[self.sentences.start].span.start..sentences[self.sentences.end - 1].span.end
    }

    pub fn tokens(&self, sentences: &[Sentence]) -> Range<usize> {
        sentences[self.sentences.start].tokens.start as usize..sentences[self.sentences.end - 1].tokens.end as usize
    }
}

impl ScannedWords<'_> {
    /// Whether the character right after the word, spaces aside, is one of `marks`.
    pub fn is_followed_by(&self, token: usize, marks: &[char]) -> bool {
        let end = self.tokens[token].end() as usize;
        let next = (end..end + 3).find(|&at| self.text.codes()[at] > codes::INVISIBLE);
        next.is_some_and(|at| marks.contains(&self.text.char_at(at)))
    }

    /// Whether the word is written with a small letter, in a language where that tells something.
    pub fn opens_small(&self, token: usize) -> bool {
        let first = self.text.char_at(self.tokens[token].start as usize);
        !self.language.conventions().is_script_neutral && first.is_lowercase()
    }

    pub fn opens_with_capital(&self, word: &Token) -> bool {
        self.text.char_at(word.start as usize).is_uppercase()
    }

    /// Whether the word is a number such as "3", "2.1" or "IV", short enough to count parts or notes.
    pub fn is_counter(&self, token: usize) -> bool {
        let word = &self.tokens[token];
        let mut chars = self.text.chars(word.span());
        match word.is(Shape::NUMBER) {
            true => word.length <= 3 || chars.nth(1) == Some('.') || chars.next() == Some('.'),
            false => word.length <= 5 && chars.all(|c| matches!(c, 'I' | 'V' | 'X')),
        }
    }

    /// Whether the word starts with four digits that may be a year of publication.
    pub fn opens_with_year(&self, token: &Token) -> bool {
        let start = token.start as usize;
        let digits = || self.text.chars(start..start + 5).take_while(|c| c.is_numeric()).count();
        token.is(Shape::HAS_DIGIT)
            && matches!(self.text.char_at(start), '1' | '2' | '۱' | '۲' | '١' | '٢')
            && digits() == 4
    }

    /// The label of the noun in a numbered word such as "3-رەسىم".
    pub fn label_after_number(&self, token: usize) -> Option<Label> {
        let word = &self.tokens[token];
        if !word.shape.contains(Shape::HAS_DIGIT | Shape::HYPHENATED) || self.opens_with_year(word) {
            return None;
        }
        let spelling: String = self.text.chars(word.span()).collect();
        let (key, _) = text::term_key(spelling.rsplit(codes::HYPHENS).next()?, self.language);
        self.labels.opening(&[key]).map(|(label, _)| label)
    }
}

impl SplitText<'_> {
    /// Every paragraph, as running text.
    pub fn paragraphs(&self) -> Vec<Paragraph> {
        let groups = self.sentences.chunk_by(|_, next| !next.layout.contains(Layout::OPENS_PARAGRAPH));
        let mut start = 0;
        let paragraph = |group: &[Sentence]| {
            let sentences = start..start + group.len();
            start = sentences.end;
            let initial = self.initial(&self.sentences[sentences.clone()]);
            Paragraph {
                sentences,
                initial,
                kind: BlockKind::Paragraph,
                level: 0,
                is_sure_heading: false,
                is_mere_label: false,
            }
        };
        groups.map(paragraph).collect()
    }

    /// See [`Paragraph::initial`].
    pub fn initial(&self, sentences: &[Sentence]) -> char {
        let span = sentences[0].span.start as usize..sentences[sentences.len() - 1].span.end as usize;
        self.words.text.chars(text::visible(self.words.text, span)).next().unwrap_or(' ')
    }

    pub fn span(&self, paragraph: &Paragraph) -> Range<usize> {
        let span = paragraph.span(self.sentences);
        span.start as usize..span.end as usize
    }

    pub fn tokens(&self, paragraph: &Paragraph) -> Range<usize> {
        paragraph.tokens(self.sentences)
    }

    /// Its characters, without the invisible ones at its edges.
    pub fn chars(&self, paragraph: &Paragraph) -> impl DoubleEndedIterator<Item = char> + Clone {
        self.words.text.chars(text::visible(self.words.text, self.span(paragraph)))
    }

    /// The same as [`Text::units`], which are faster to search.
    pub fn units(&self, paragraph: &Paragraph) -> &[u16] {
        self.words.text.units(text::visible(self.words.text, self.span(paragraph)))
    }

    pub fn ends_in_final_mark(&self, paragraph: &Paragraph) -> bool {
        self.sentences[paragraph.sentences.end - 1].layout.contains(Layout::FINAL_MARK)
    }

    pub fn has_year(&self, paragraph: &Paragraph) -> bool {
        self.words.tokens[self.tokens(paragraph)].iter().any(|token| self.words.opens_with_year(token))
    }

    /// The longest label that its words start with, and the token after it.
    pub fn opening_label(&self, tokens: Range<usize>) -> Option<(Label, usize)> {
        let (label, words) = self.words.labels.opening(&self.words.keys[tokens.clone()])?;
        Some((label, tokens.start + words))
    }

    /// Whether it opens with a number that is set off, as in "3. ", "[3]" or "3) ".
    pub fn is_numbered(&self, paragraph: &Paragraph) -> bool {
        let tokens = self.tokens(paragraph);
        let is_set_off = || self.words.is_followed_by(tokens.start, &['.', ')', ']', '）', '］', '、', '】']);
        let is_circled = || ('①'..='⓿').contains(&paragraph.initial);
        !tokens.is_empty() && (self.words.is_counter(tokens.start) && is_set_off() || is_circled())
    }
}
