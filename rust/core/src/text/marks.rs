//! Reads the punctuation between two words: the final marks, and the quotation marks and brackets that go with them.

use std::ops::Range;

use super::{Text, codes};

/// How far back the partner of a straight quotation mark is looked for, in characters.
const LONGEST_QUOTATION: usize = 300;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FinalMark {
    /// One full stop, which abbreviations and numbers use too.
    Period,
    Ellipsis,
    /// A question or exclamation mark, or the stop of a script that has its own.
    Strong,
}

/// A run of final marks with whatever closes after it.
pub struct Terminator {
    pub span: Range<usize>,
    pub mark: FinalMark,
    /// A quotation mark or bracket closes after the last mark.
    pub is_enclosed: bool,
}

impl Terminator {
    /// The first one in `gap`. `is_mark` tells the final marks by their offset.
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
        let mark = match dots {
            _ if is_strong => FinalMark::Strong,
            1 => FinalMark::Period,
            _ => FinalMark::Ellipsis,
        };
        Some(Self { span: start..end, mark, is_enclosed })
    }
}

/// Whether the character at `at` is the full stop of a script that has its own.
pub fn is_own_stop(text: &Text, at: usize) -> bool {
    text.codes()[at] == codes::STOP && !matches!(text.char_at(at), '!' | '！' | '‼')
}

/// The first offset from `at` on that holds no invisible character.
#[inline]
pub fn next_visible(text: &Text, at: usize) -> usize {
    at + text.codes()[at..].iter().take_while(|&&code| code == codes::INVISIBLE).count()
}

/// `span` without the white space and invisible characters at its edges.
#[inline]
pub fn visible(text: &Text, span: Range<usize>) -> Range<usize> {
    let shows = |&at: &usize| text.codes()[at] != codes::INVISIBLE && !codes::is_space(text.codes()[at]);
    let start = span.clone().find(shows).unwrap_or(span.end);
    start..(start..span.end).rfind(shows).map_or(start, |last| last + 1)
}

/// The codes of the visible characters on either side of `at`. The edges of the text are spaces.
fn neighbours(text: &Text, at: usize) -> (u8, u8) {
    let before = text.codes()[..at].iter().rfind(|&&code| code != codes::INVISIBLE);
    (before.copied().unwrap_or(codes::SPACE), text.codes()[next_visible(text, at + 1)])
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
    if mark == '\'' && (text.char_at(at - 1) == mark || text.char_at(at + 1) == mark) {
        return true;
    }
    let line = (at.saturating_sub(LONGEST_QUOTATION)..at).rev().take_while(|&at| codes[at] != codes::NEWLINE);
    // Counting stops at a mark whose side is plain to see, so that a stray one further back does no harm.
    let mut is_odd = false;
    for other in line.filter(|&other| text.char_at(other) == mark) {
        let (before, after) = neighbours(text, other);
        if codes::is_space(before) && codes::is_letter(after) {
            return !is_odd;
        }
        if codes::is_letter(before) && (codes::is_space(after) || after == codes::CLAUSE) {
            return is_odd;
        }
        is_odd ^= before <= codes::UNSPACED || after <= codes::UNSPACED;
    }
    is_odd
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delimiter {
    OpenBracket,
    CloseBracket,
    OpenQuote,
    CloseQuote,
}

impl Delimiter {
    pub fn opens(self) -> bool {
        matches!(self, Self::OpenBracket | Self::OpenQuote)
    }
}

/// The brackets and quotation marks between two words.
pub fn delimiters(text: &Text, gap: Range<usize>) -> impl DoubleEndedIterator<Item = Delimiter> {
    let codes = text.codes();
    gap.filter_map(move |at| {
        Some(match (codes[at], text.char_at(at)) {
            (codes::OPEN_BRACKET, '「' | '『') => Delimiter::OpenQuote,
            (codes::CLOSE_BRACKET, '」' | '』') => Delimiter::CloseQuote,
            (codes::OPEN_BRACKET, _) => Delimiter::OpenBracket,
            (codes::CLOSE_BRACKET, _) => Delimiter::CloseBracket,
            _ if !is_quotation_mark(text, at) => return None,
            (_, c) => {
                let (before, after) = neighbours(text, at);
                match (codes::is_space(before), codes::is_space(after), c) {
                    (true, false, _) => Delimiter::OpenQuote,
                    (false, true, _) => Delimiter::CloseQuote,
                    (false, ..) if after == codes::CLAUSE || after == codes::PERIOD => Delimiter::CloseQuote,
                    (_, _, '«' | '‹' | '“' | '„' | '‘' | '<' | '`') => Delimiter::OpenQuote,
                    _ => Delimiter::CloseQuote,
                }
            }
        })
    })
}
