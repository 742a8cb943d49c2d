//! Tells the line breaks that an editor made to fit a column from those that end a heading, item or paragraph.

use std::ops::{Range, RangeInclusive};

use super::boundary::Context;
use super::{Gap, Shape, codes, marks};
use crate::lang::{Language, Traits};

/// Columns that text is wrapped at.
const WIDTHS: RangeInclusive<usize> = 18..=135;
/// From this width on, a few full lines are enough to show wrapping. Verse and lists are narrower.
const PROSE_WIDTH: usize = 50;
/// A shorter line without a final mark is a heading or an item, whatever follows it.
const SHORTEST_RUN_ON: usize = 24;
/// So many full lines that end without any mark, and then a stop, are one long sentence.
const LONG_SENTENCE_LINES: usize = 5;
/// Lines beyond this many characters are not measured exactly.
const LONGEST_MEASURED: usize = 240;
/// Letters that one Uyghur script writes apart and another does not. Without them a line is as wide in all three.
const UNEVEN_LETTERS: [char; 15] = ['ئ', '\'', '’', 'ъ', 'h', 'ھ', 'һ', 'g', 'گ', 'г', 'غ', 'ғ', 'y', 'ي', 'й'];

/// How a line ends.
#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    FinalMark,
    Colon,
    /// A comma or a hyphen.
    Joiner,
    Open,
}

/// What a line starts with.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Start {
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
struct Line {
    gap: usize,
    start: Start,
    end: End,
    /// The final marks inside the line, not counting that of an item's number.
    stops: usize,
    width: usize,
    /// The width with the first word of the next line, or none if a blank line or nothing follows.
    extended: Option<usize>,
    next_start: Start,
}

impl Line {
    fn is_open(&self) -> bool {
        self.extended.is_some() && self.end != End::FinalMark && self.next_start != Start::Item
    }

    fn fills(&self, column: usize) -> bool {
        self.width <= column * 13 / 10 && self.extended.is_some_and(|width| (width + 1) * 100 >= column * 86)
    }
}

/// The gaps that hold a line break, in order, each with whether the text runs on over it.
pub fn breaks(context: &Context, gaps: &[Gap]) -> Vec<(usize, bool)> {
    let lines = lines(context, gaps);
    let open = lines.iter().filter(|line| line.is_open()).count();
    let inner_stops = gaps.len() - lines.len();
    if open == 0 && lines.iter().all(|line| line.extended.is_none() || line.width > LONGEST_MEASURED) {
        return lines.iter().map(|line| (line.gap, false)).collect();
    }
    let last_line = context.text.len() - lines.last().map_or(0, |line| gaps[line.gap].end as usize);
    let last_stops = gaps.len() - lines.last().map_or(0, |line| line.gap + 1);
    let common = column(context, &lines, last_line, last_stops);
    // Wrapped passages also get pasted among unwrapped ones.
    let passages = lines.split_inclusive(|line| line.extended.is_none() || line.width > LONGEST_MEASURED);
    let columns = passages.flat_map(|passage| {
        let own = || column(context, &passage[..passage.len() - 1], 0, 0).filter(|&width| width >= PROSE_WIDTH);
        let has_stops = || passage[..passage.len() - 1].iter().any(|line| line.stops > 0);
        std::iter::repeat_n(common.or_else(|| (passage.len() > 3 && has_stops()).then(own).flatten()), passage.len())
    });
    // Lists, code and transcripts have few final marks.
    let is_prose = 2 * (inner_stops + lines.iter().filter(|line| line.end == End::FinalMark).count()) >= open;
    let mut is_in_item = false;
    let mut was_soft = false;
    let decide = |(line, column): (&Line, Option<usize>)| {
        if !was_soft {
            is_in_item = matches!(line.start, Start::Item | Start::PerhapsItem);
        }
        let is_full = column.is_some_and(|column| line.fills(column));
        was_soft = line.extended.is_some()
            && line.start != Start::Whole
            && match line.next_start {
                Start::Item | Start::Whole => false,
                Start::PerhapsItem => is_full && !is_in_item && matches!(line.end, End::Open | End::Joiner),
                Start::Continuation => is_prose || is_full,
                Start::Plain => is_full || is_prose && runs_on(context, line, gaps[line.gap].next as usize),
            };
        (line.gap, was_soft)
    };
    lines.iter().zip(columns).map(decide).collect()
}

/// The column that the text is hard-wrapped at, if it is. The last line has no break, so it is given apart.
fn column(context: &Context, lines: &[Line], last_line: usize, last_stops: usize) -> Option<usize> {
    let mut widths: Vec<usize> = lines.iter().filter(|line| line.is_open()).map(|line| line.width).collect();
    if widths.is_empty() {
        return None;
    }
    let place = widths.len() * 4 / 5;
    let column = *widths.select_nth_unstable(place).1;
    let full = lines.iter().filter(|line| line.is_open() && line.fills(column)).count();
    let (mut overlong, mut stops) = (0, 0);
    for (width, inner) in lines.iter().map(|line| (line.width, line.stops)).chain([(last_line, last_stops)]) {
        if width > column * 13 / 10 {
            overlong += width;
        } else {
            stops += inner;
        }
    }
    let is_enough = full >= 3 || column >= PROSE_WIDTH && (full == 2 || !context.has_capitals || stops > 0);
    // A paragraph of one sentence shows its stop by a short last line.
    let is_short = |width: usize| width * 4 < column * 3;
    stops += lines.iter().filter(|line| line.end == End::FinalMark && is_short(line.width)).count();
    // Verse has a stop every few lines, and a list has one at most.
    let unbroken =
        |sentence: &[Line]| sentence.iter().filter(|line| line.end == End::Open && line.fills(column)).count();
    let runs = lines.split_inclusive(|line| !line.is_open());
    let long = runs
        .filter(|run| run.last().is_some_and(|line| line.end == End::FinalMark) && unbroken(run) >= LONG_SENTENCE_LINES)
        .count();
    if long > 1 {
        stops += long;
    }
    let is_wide = column >= PROSE_WIDTH;
    // Headings may be of one length too, but then the paragraphs under them are longer.
    let are_headings = 2 * overlong >= full * column;
    // Sentences end anywhere in wrapped lines, and only at the ends of verses and items.
    let are_items = full > 20 * stops + if is_wide { 8 } else { 0 } || !is_wide && 3 * full < 2 * widths.len();
    (WIDTHS.contains(&column) && is_enough && !are_headings && !are_items).then_some(column)
}

/// Whether the words around a break show that the sentence goes on, however long the line is.
fn runs_on(context: &Context, line: &Line, next: usize) -> bool {
    let (before, after) = (&context.tokens[next - 1], &context.tokens[next]);
    let is_long = line.width >= SHORTEST_RUN_ON;
    let is_lower = context.language != Language::UYGHUR && context.is_lower(after);
    let is_bare = || codes::is_space(context.text.codes()[marks::next_visible(context.text, before.end() as usize)]);
    let is_unfinished = || !before.is_content() && !before.is(Shape::NUMBER | Shape::OPAQUE) && is_bare();
    match line.end {
        End::FinalMark => {
            before.has(Traits::ABBREVIATION) && context.letters(before) > 2 - usize::from(context.has_capitals)
        }
        End::Colon => false,
        End::Joiner => is_long || is_lower,
        End::Open if context.has_capitals => is_lower && (is_long || is_unfinished()),
        End::Open => is_lower && (line.width >= 2 * SHORTEST_RUN_ON || is_unfinished()),
    }
}

fn lines(context: &Context, gaps: &[Gap]) -> Vec<Line> {
    let (text, codes) = (context.text, context.text.codes());
    let mut lines: Vec<Line> = Vec::new();
    let (mut line_start, mut start) = (0, None);
    for (number, gap) in gaps.iter().enumerate() {
        let (span, next) = (gap.start as usize..gap.end as usize, gap.next as usize);
        let is_break = |at: &usize| codes[*at] == codes::NEWLINE;
        let Some(first_break) = span.clone().find(is_break) else { continue };
        let next_line = span.clone().rfind(is_break).unwrap_or(first_break) + 1;
        let is_single = match text.char_at(first_break) {
            '\r' if text.char_at(first_break + 1) == '\n' => next_line == first_break + 2,
            '\u{2029}' => false,
            _ => next_line == first_break + 1,
        };
        let end = line_end(context, span.start..first_break);
        let width = width(context, marks::visible(text, line_start..first_break));
        let following = context.tokens.get(next).filter(|_| is_single && next > 0);
        let next_start = line_opening(context, next_line, next);
        let opening = start.unwrap_or_else(|| line_opening(context, 0, 0));
        let marks = number - lines.last().map_or(0, |line| line.gap + 1);
        lines.push(Line {
            gap: number,
            start: opening,
            end,
            stops: marks.saturating_sub(usize::from(opening != Start::Plain)),
            width,
            extended: following.map(|_| {
                if width > LONGEST_MEASURED {
                    width
                } else {
                    width + 1 + self::width(context, first_word(context, span.end))
                }
            }),
            next_start,
        });
        (line_start, start) = (next_line, Some(next_start));
    }
    lines
}

/// Editors break at spaces, so marks and further words that cling to the first word count too.
fn first_word(context: &Context, start: usize) -> Range<usize> {
    let clinging = context.text.codes()[start..].iter().take(LONGEST_MEASURED / 4);
    start
        ..context
            .text
            .len()
            .min(start + clinging.take_while(|&&code| !codes::is_space(code) && code != codes::UNSPACED).count() + 1)
}

/// About how many columns `span` takes.
fn width(context: &Context, span: Range<usize>) -> usize {
    if span.len() > LONGEST_MEASURED {
        return span.len();
    }
    if context.language != Language::UYGHUR {
        return span.len() + context.text.codes()[span].iter().filter(|&&code| code == codes::UNSPACED).count();
    }
    let is_uneven = |unit: u16| UNEVEN_LETTERS.iter().fold(false, |found, &letter| found | (unit == letter as u16));
    usize::from(context.text.units[span].iter().map(|&unit| u16::from(!is_uneven(unit))).sum::<u16>()) * 9 / 8
}

fn line_end(context: &Context, marks: Range<usize>) -> End {
    let (text, codes) = (context.text, context.text.codes());
    let last = marks.clone().rfind(|&at| codes[at] > codes::INVISIBLE);
    match last.map(|at| (codes[at], text.char_at(at))) {
        Some((codes::CLAUSE, ',' | '،' | '，' | '、')) => End::Joiner,
        Some((codes::CLAUSE, _)) => End::Colon,
        Some((codes::HYPHEN, _))
            if codes[marks.clone()].iter().filter(|&&code| code != codes::INVISIBLE).count() == 1 =>
        {
            End::Joiner
        }
        _ if codes[marks].iter().any(|&code| codes::is_final_mark(code)) => End::FinalMark,
        _ => End::Open,
    }
}

/// How the line at offset `start`, whose first word is token `first`, opens.
fn line_opening(context: &Context, start: usize, first: usize) -> Start {
    let (text, codes) = (context.text, context.text.codes());
    let Some(token) = context.tokens.get(first) else { return Start::Plain };
    let word = token.start as usize;
    let at = (start..word).find(|&at| codes[at] > codes::INVISIBLE).unwrap_or(word);
    let is_spaced = codes::is_space(codes[at + 1]);
    match (codes[at], text.char_at(at)) {
        (_, '|') => return Start::Whole,
        (_, '#') if is_spaced || text.char_at(at + 1) == '#' => return Start::Whole,
        (_, '•' | '·' | '‣' | '⁃' | '■'..='➿' | '①'..='⓿' | '\u{f000}'..='\u{f8ff}') => {
            return Start::Item;
        }
        (_, '*' | '+') if is_spaced => return Start::Item,
        (codes::HYPHEN | codes::DASH | codes::TATWEEL, _) => return Start::PerhapsItem,
        (codes::CLAUSE | codes::CLOSE_BRACKET, _) => return Start::Continuation,
        _ => {}
    }
    let is_label = token.is(Shape::NUMBER) && (token.length <= 2 || text.char_at(word + 1) == '.')
        || token.length == 1
            && (token.is(Shape::LATIN) && context.language != Language::UYGHUR || codes[word] == codes::UNSPACED);
    let end = token.end() as usize;
    let mark = if codes[end] == codes::SPACE && token.is(Shape::NUMBER) && at == word { end + 1 } else { end };
    match text.char_at(mark) {
        '.' if token.is(Shape::CAPITALIZED) || !token.is(Shape::NUMBER) && !codes::is_space(codes[mark + 1]) => {
            Start::Plain
        }
        '.' | ')' | '）' | '、' | '．' if is_label => {
            if matches!((token.length, text.char_at(word)), (1, '1' | 'a' | '一')) {
                Start::Item
            } else {
                Start::PerhapsItem
            }
        }
        _ => Start::Plain,
    }
}
