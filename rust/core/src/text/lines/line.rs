//! Measures the lines of a text, and reads how each starts and ends.

use std::ops::Range;

use crate::text::scanned::ScannedText;
use crate::text::{Gap, Shape, Text, Token, codes, marks};

/// Lines beyond this many characters are not measured exactly.
const LONGEST_MEASURED: usize = 240;
const LONGEST_FIRST_WORD: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineEnd {
    FinalMark,
    Colon,
    /// A comma or a hyphen.
    Joiner,
    Open,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineStart {
    Plain,
    /// A dash or a number and a stop, which wrapping may have put there too.
    PerhapsItem,
    Item,
    /// A Markdown heading or table row, which never runs on.
    Whole,
    /// A comma or a closing bracket.
    Continuation,
}

/// A line and the break after it.
pub struct MeasuredLine {
    /// The index of the gap that holds the break.
    pub gap: usize,
    pub start: LineStart,
    pub end: LineEnd,
    /// The final marks inside the line, not counting that of an item's number.
    pub stops: usize,
    pub width: usize,
    /// None if a blank line or nothing follows.
    pub width_with_next_word: Option<usize>,
    pub next_start: LineStart,
}

impl MeasuredLine {
    /// Nothing on this line or the next shows that a sentence ends between them.
    pub fn is_open(&self) -> bool {
        self.width_with_next_word.is_some() && self.end != LineEnd::FinalMark && self.next_start != LineStart::Item
    }

    /// A blank line follows, or the line is too long for any column.
    pub fn ends_passage(&self) -> bool {
        self.width_with_next_word.is_none() || self.width > LONGEST_MEASURED
    }
}

/// Every line but the last.
pub fn measure(scanned: &ScannedText, gaps: &[Gap]) -> Vec<MeasuredLine> {
    let text = scanned.text;
    let is_break = |&at: &usize| text.codes()[at] == codes::NEWLINE;
    let mut lines: Vec<MeasuredLine> = Vec::new();
    let mut line_start = 0;
    for (number, gap) in gaps.iter().enumerate() {
        let Some(first_break) = gap.span().find(is_break) else { continue };
        let next_line = gap.span().rfind(is_break).unwrap_or(first_break) + 1;
        let next = gap.next as usize;
        let is_between_words = (1..scanned.tokens.len()).contains(&next);
        let width = width_of(scanned, marks::visible(text, line_start..first_break));
        let next_word =
            || if width > LONGEST_MEASURED { 0 } else { 1 + width_of(scanned, first_word(text, gap.end as usize)) };
        let start = lines.last().map_or_else(|| start_of(scanned, 0, 0), |previous| previous.next_start);
        let marks = number - lines.last().map_or(0, |previous| previous.gap + 1);
        lines.push(MeasuredLine {
            gap: number,
            start,
            end: end_of(text, gap.start as usize..first_break),
            stops: marks.saturating_sub(usize::from(start != LineStart::Plain)),
            width,
            width_with_next_word: (is_between_words && is_one_break(text, first_break..next_line))
                .then(|| width + next_word()),
            next_start: start_of(scanned, next_line, next),
        });
        line_start = next_line;
    }
    lines
}

fn is_one_break(text: &Text, breaks: Range<usize>) -> bool {
    const PARAGRAPH_SEPARATOR: char = '\u{2029}';
    match (text.char_at(breaks.start), text.char_at(breaks.start + 1)) {
        ('\r', '\n') => breaks.len() == 2,
        (first, _) => first != PARAGRAPH_SEPARATOR && breaks.len() == 1,
    }
}

/// Editors break at spaces, so marks and further words that cling to the first word count too.
fn first_word(text: &Text, start: usize) -> Range<usize> {
    let clings = |&&code: &&u8| !codes::is_space(code) && code != codes::UNSPACED;
    let length = text.codes()[start..].iter().take(LONGEST_FIRST_WORD).take_while(clings).count();
    start..text.len().min(start + length + 1)
}

/// About how many columns `span` takes.
fn width_of(scanned: &ScannedText, span: Range<usize>) -> usize {
    let uneven = scanned.conventions.uneven_letters;
    if span.len() > LONGEST_MEASURED {
        return span.len();
    }
    if uneven.is_empty() {
        let double_width = scanned.text.codes()[span.clone()].iter().filter(|&&code| code == codes::UNSPACED);
        return span.len() + double_width.count();
    }
    let units = scanned.text.units(span);
    // A pass for each letter is vectorised, unlike a search for each character.
    let count = |&letter: &char| units.iter().map(|&unit| u16::from(unit == letter as u16)).sum::<u16>();
    let even = units.len() - usize::from(uneven.iter().map(count).sum::<u16>());
    // About one letter in nine is uneven.
    even * 9 / 8
}

/// How a line ends, given the `marks` after its last word.
fn end_of(text: &Text, marks: Range<usize>) -> LineEnd {
    let codes = &text.codes()[marks.clone()];
    let last = codes.iter().rposition(|&code| codes::is_visible(code));
    let is_alone = || codes.iter().filter(|&&code| code != codes::INVISIBLE).count() == 1;
    match last.map(|at| (codes[at], text.char_at(marks.start + at))) {
        Some((codes::CLAUSE, ',' | '،' | '，' | '、')) => LineEnd::Joiner,
        Some((codes::CLAUSE, _)) => LineEnd::Colon,
        Some((codes::HYPHEN, _)) if is_alone() => LineEnd::Joiner,
        _ if codes.iter().any(|&code| codes::is_final_mark(code)) => LineEnd::FinalMark,
        _ => LineEnd::Open,
    }
}

/// How the line at offset `start`, whose first word is token `first`, opens.
fn start_of(scanned: &ScannedText, start: usize, first: usize) -> LineStart {
    let (text, codes) = (scanned.text, scanned.text.codes());
    let Some(token) = scanned.tokens.get(first) else { return LineStart::Plain };
    let Some(at) = (start..token.start as usize).find(|&at| codes::is_visible(codes[at])) else {
        return start_by_label(scanned, token, true);
    };
    let is_spaced = codes::is_space(codes[at + 1]);
    match text.char_at(at) {
        '|' => LineStart::Whole,
        '#' if is_spaced || text.char_at(at + 1) == '#' => LineStart::Whole,
        '*' | '+' if is_spaced => LineStart::Item,
        c if is_bullet(c) => LineStart::Item,
        _ if codes::is_dash(codes[at]) => LineStart::PerhapsItem,
        _ if matches!(codes[at], codes::CLAUSE | codes::CLOSE_BRACKET) => LineStart::Continuation,
        _ => start_by_label(scanned, token, false),
    }
}

/// The private-use characters are Word's bullets.
fn is_bullet(c: char) -> bool {
    matches!(c, '•' | '·' | '‣' | '⁃' | '■'..='➿' | '①'..='⓿' | '\u{f000}'..='\u{f8ff}')
}

/// Reads "1.", "a)" or "2 ." as the label of an item. With `is_leftmost`, no mark stands before the word.
fn start_by_label(scanned: &ScannedText, token: &Token, is_leftmost: bool) -> LineStart {
    let (text, codes) = (scanned.text, scanned.text.codes());
    let Range { start, end } = token.span();
    let is_number = token.is(Shape::NUMBER);
    let is_item_number = is_number && (token.length <= 2 || text.char_at(start + 1) == '.');
    let is_latin = token.is(Shape::LATIN) && !scanned.conventions.is_script_neutral;
    let is_item_letter = token.length == 1 && (is_latin || codes[start] == codes::UNSPACED);
    let mark = end + usize::from(is_number && is_leftmost && codes[end] == codes::SPACE);
    let is_initial = token.is(Shape::CAPITALIZED) || !is_number && !codes::is_space(codes[mark + 1]);
    let has_label_mark = match text.char_at(mark) {
        '.' => !is_initial,
        c => matches!(c, ')' | '）' | '、' | '．'),
    };
    let opens_list = token.length == 1 && matches!(text.char_at(start), '1' | 'a' | '一');
    match has_label_mark && (is_item_number || is_item_letter) {
        true if opens_list => LineStart::Item,
        true => LineStart::PerhapsItem,
        false => LineStart::Plain,
    }
}
