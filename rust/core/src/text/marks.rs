//! Reads the punctuation between two words: the final marks, and the quotation marks and brackets that go with them.

use std::ops::Range;

use super::{Text, codes};

/// How far back the partner of a straight quotation mark is looked for, in characters.
const LONGEST_QUOTATION: usize = 300;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// One full stop, which abbreviations and numbers use too.
    Period,
    Ellipsis,
    /// A question or exclamation mark, or the stop of a script that has its own.
    Strong,
}

/// A run of final marks with whatever closes after it.
pub struct Ending {
    pub span: Range<usize>,
    pub kind: Kind,
    /// A quotation mark or bracket closes after the last mark.
    pub is_enclosed: bool,
}

impl Ending {
    /// The first ending in `gap`. `is_mark` tells the final marks by their offset.
    #[inline]
    pub fn find(text: &Text, gap: Range<usize>, is_mark: impl Fn(usize) -> bool) -> Option<Self> {
        let codes = text.codes();
        let mut start = gap.start;
        loop {
            start = (start..gap.end).find(|&at| is_mark(at))?;
            // Editors write "(!)" and "[…]", programmers "!=", and Markdown "![".
            let is_aside = start > gap.start && codes[start - 1] == codes::OPEN_BRACKET;
            if !is_aside && !matches!((text.char_at(start), text.char_at(start + 1)), ('!', '[' | '=')) {
                break;
            }
            start = (start..gap.end).find(|&at| !is_mark(at))?;
        }
        let (mut end, mut dots, mut is_strong, mut is_enclosed) = (start, 0, false, false);
        let mut is_spaced = false;
        for (at, &code) in (start..gap.end).zip(&codes[start..]) {
            match code {
                codes::SPACE => {
                    is_spaced = true;
                    continue;
                }
                codes::INVISIBLE if is_spaced => continue,
                codes::INVISIBLE => {}
                // The dot of ".NET" belongs to the next sentence.
                codes::PERIOD if is_spaced && at + 1 == gap.end && codes::is_letter(codes[gap.end]) && dots < 2 => {
                    break;
                }
                _ if is_mark(at) => {
                    if std::mem::take(&mut is_enclosed) {
                        (dots, is_strong) = (0, false);
                    }
                    dots += usize::from(code == codes::PERIOD) + 3 * usize::from(code == codes::ELLIPSIS);
                    is_strong |= !matches!(code, codes::PERIOD | codes::ELLIPSIS);
                }
                _ if closes(text, at, gap.end, is_spaced) => is_enclosed = true,
                _ => break,
            }
            (end, is_spaced) = (at + 1, false);
        }
        let kind = match dots {
            _ if is_strong => Kind::Strong,
            1 => Kind::Period,
            _ => Kind::Ellipsis,
        };
        Some(Self { span: start..end, kind, is_enclosed })
    }
}

/// Whether the character at `at`, which follows a final mark, belongs to the sentence before it.
fn closes(text: &Text, at: usize, gap_end: usize, is_spaced: bool) -> bool {
    let codes = text.codes();
    let c = text.char_at(at);
    if codes[at] == codes::CLOSE_BRACKET {
        return true;
    }
    if !is_quotation_mark(text, at) && !matches!(c, '*' | '_') {
        return false;
    }
    // Four are enough to see past any stack of quotation marks.
    let ends_word = gap_end == text.len() || codes[at..gap_end].iter().take(5).any(|&code| codes::is_space(code));
    match (is_spaced, ends_word) {
        (false, true) => true,
        (true, false) => false,
        // Spaces on both sides or on neither: only the mark's shape or its partner can tell.
        _ => match c {
            '»' | '›' | '”' | '’' | '>' => true,
            '"' | '\'' | '＂' => is_open(text, at),
            _ => false,
        },
    }
}

/// Uyghur writers also type guillemets as `<<` and `>>`.
fn is_quotation_mark(text: &Text, at: usize) -> bool {
    match text.codes()[at] {
        codes::QUOTE | codes::APOSTROPHE => true,
        codes::SYMBOL => matches!(text.char_at(at), '<' | '>'),
        _ => false,
    }
}

/// Whether the straight quotation mark at `at` has an unclosed partner earlier in its line.
fn is_open(text: &Text, at: usize) -> bool {
    let (codes, mark) = (text.codes(), text.char_at(at));
    if text.char_at(at - 1) == mark || mark == '\'' && text.char_at(at + 1) == mark {
        return true;
    }
    let line = (at.saturating_sub(LONGEST_QUOTATION)..at).rev().take_while(|&at| codes[at] != codes::NEWLINE);
    let is_inside_word = |at: usize| at > 0 && codes[at - 1] > codes::UNSPACED && codes[at + 1] > codes::UNSPACED;
    line.filter(|&other| text.char_at(other) == mark && !is_inside_word(other)).count() % 2 == 1
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delimiter {
    OpenBracket,
    CloseBracket,
    OpenQuote,
    CloseQuote,
}

/// The brackets and quotation marks between two words, with their offsets.
pub fn delimiters(text: &Text, gap: Range<usize>) -> impl DoubleEndedIterator<Item = (usize, Delimiter)> {
    let codes = text.codes();
    gap.filter_map(move |at| {
        let delimiter = match (codes[at], text.char_at(at)) {
            (codes::OPEN_BRACKET, '「' | '『') => Delimiter::OpenQuote,
            (codes::CLOSE_BRACKET, '」' | '』') => Delimiter::CloseQuote,
            (codes::OPEN_BRACKET, _) => Delimiter::OpenBracket,
            (codes::CLOSE_BRACKET, _) => Delimiter::CloseBracket,
            _ if !is_quotation_mark(text, at) => return None,
            (_, c) => match (at == 0 || codes::is_space(codes[at - 1]), codes::is_space(codes[at + 1]), c) {
                (true, false, _) => Delimiter::OpenQuote,
                (false, true, _) => Delimiter::CloseQuote,
                (false, ..) if codes[at + 1] == codes::CLAUSE || codes[at + 1] == codes::PERIOD => {
                    Delimiter::CloseQuote
                }
                (_, _, '«' | '‹' | '“' | '„' | '‘' | '<' | '`') => Delimiter::OpenQuote,
                _ => Delimiter::CloseQuote,
            },
        };
        Some((at, delimiter))
    })
}
