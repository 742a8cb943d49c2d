//! Recognises in a plain string what a reader would have known from markup: headings, items, tables and code.

use super::labels::Label;
use super::paragraph::{Paragraph, SplitText};
use crate::document::BlockKind;
use crate::text::{Layout, Shape};

const MOST_HEADING_WORDS: usize = 12;
/// More short lines in a row than this are a list, a menu or verse.
const MOST_HEADINGS_IN_A_ROW: usize = 3;
/// The mean length of the lines of a menu. Those of verse are longer.
const MENU_WORDS: usize = 3;

/// Marks what its own characters give away.
pub fn mark_by_form(split: &SplitText, paragraphs: &mut [Paragraph]) {
    let is_fence = |paragraph: &Paragraph| split.chars(paragraph).take(6).take_while(|&c| c == '`').count() == 3;
    let closes_fence = |paragraph: &Paragraph| split.chars(paragraph).rev().take(3).eq("```".chars());
    let mut at = 0;
    while at < paragraphs.len() {
        let opens_only =
            is_fence(&paragraphs[at]) && (split.tokens(&paragraphs[at]).len() < 2 || !closes_fence(&paragraphs[at]));
        let fenced = opens_only.then(|| paragraphs[at + 1..].iter().position(|it| is_fence(it) || closes_fence(it)));
        let end = at + fenced.flatten().map_or(1, |inside| inside + 2);
        for paragraph in paragraphs[at..end].iter_mut().filter(|paragraph| paragraph.kind == BlockKind::Paragraph) {
            if end > at + 1 || is_fence(paragraph) {
                paragraph.kind = BlockKind::Code;
            } else if let Some(level) = hashes(split, paragraph) {
                (paragraph.kind, paragraph.level, paragraph.is_sure_heading) = (BlockKind::Heading, level, true);
            } else {
                paragraph.kind = kind_by_form(split, paragraph);
            }
        }
        at = end;
    }
}

/// The level of a Markdown heading.
fn hashes(split: &SplitText, paragraph: &Paragraph) -> Option<u8> {
    let count = split.chars(paragraph).take(7).take_while(|&c| c == '#').count();
    let is_heading = (1..=6).contains(&count) && split.chars(paragraph).nth(count) == Some(' ');
    (is_heading && split.tokens(paragraph).len() <= 2 * MOST_HEADING_WORDS).then_some(count as u8)
}

fn kind_by_form(split: &SplitText, paragraph: &Paragraph) -> BlockKind {
    let mut chars = split.chars(paragraph);
    let (first, second) = (chars.next().unwrap_or(' '), chars.next().unwrap_or(' '));
    let is_bullet =
        matches!(first, '•' | '·' | '‣' | '⁃' | '■'..='➿') || matches!(first, '*' | '+' | '-') && second == ' ';
    if is_bullet {
        return BlockKind::Item;
    }
    if first == '>' && second == ' ' {
        return BlockKind::Quote;
    }
    if first == '|' && chars.next_back() == Some('|') {
        return BlockKind::Table;
    }
    if split.ends_in_final_mark(paragraph) && !ends_in_page_number(split, paragraph) {
        return BlockKind::Paragraph;
    }
    let has = |wanted: char| split.chars(paragraph).any(|c| c == wanted);
    let last = split.chars(paragraph).next_back().unwrap_or(' ');
    let is_statement = matches!(last, '{' | '}')
        || last == ';' && (has('=') || split.chars(paragraph).nth_back(1) == Some(')') && has('_'));
    if is_statement && paragraph.sentences.len() == 1 && split.chars(paragraph).all(|c| c.is_ascii())
        || first == '$' && second == ' '
    {
        BlockKind::Code
    } else if split.chars(paragraph).filter(|&c| c == '\t').count() > 1 && paragraph.sentences.len() == 1 {
        BlockKind::Table
    } else if ends_in_page_number(split, paragraph) {
        BlockKind::Other
    } else {
        BlockKind::Paragraph
    }
}

/// A line of a contents page: a row of dots, then a number.
fn ends_in_page_number(split: &SplitText, paragraph: &Paragraph) -> bool {
    let mut tail = split.chars(paragraph).rev().skip_while(|&c| c == ')').peekable();
    let ends_in_digit = tail.peek().is_some_and(|c| c.is_numeric());
    let leader = tail.skip_while(|&c| c.is_numeric() || c == '(').take_while(|c| matches!(c, '.' | '…' | '·' | ' '));
    ends_in_digit && leader.map(|c| [0, 1, 3][usize::from(c != ' ') + usize::from(c == '…')]).sum::<usize>() >= 4
}

/// Marks the short lines that stand before prose. In verse, lists and chat, a short line shows nothing.
pub fn mark_headings(split: &SplitText, paragraphs: &mut [Paragraph]) {
    let is_short: Vec<bool> = paragraphs.iter().map(|paragraph| is_short_line(split, paragraph)).collect();
    if !is_short.contains(&true) || !is_mostly_prose(split, paragraphs) {
        return;
    }
    let mut start = 0;
    for run in is_short.chunk_by(|a, b| a == b) {
        let end = start + run.len();
        if run[0] {
            let follows_colon = paragraphs[..start].last().is_some_and(|it| split.chars(it).next_back() == Some(':'));
            let is_last = end == paragraphs.len();
            mark_run(split, &mut paragraphs[start..end], follows_colon, is_last);
        }
        start = end;
    }
    set_levels(split, paragraphs);
}

fn is_mostly_prose(split: &SplitText, paragraphs: &[Paragraph]) -> bool {
    let running = paragraphs.iter().filter(|paragraph| paragraph.kind.is_running());
    let (mut prose, mut all) = (0, 0);
    for sentence in running.flat_map(|paragraph| &split.sentences[paragraph.sentences.clone()]) {
        all += sentence.tokens.len();
        prose += sentence.tokens.len() * usize::from(sentence.layout.contains(Layout::FINAL_MARK));
    }
    2 * prose > all
}

fn is_short_line(split: &SplitText, paragraph: &Paragraph) -> bool {
    let tokens = split.tokens(paragraph);
    if paragraph.kind != BlockKind::Paragraph || !(1..=MOST_HEADING_WORDS).contains(&tokens.len()) {
        return false;
    }
    let is_numbered_chapter =
        || is_chapter(split, paragraph) && tokens.len() > 1 && split.words.is_numeral(tokens.start + 1);
    if split.ends_in_final_mark(paragraph) {
        // "Chapter 3." and "Chapter 3. The Flood.", but not "Chapter 3 tells of the flood."
        return is_numbered_chapter() && split.words.is_followed_by(tokens.start + 1, &['.', ':']);
    }
    let runs_on = matches!(
        split.chars(paragraph).rfind(|c| !matches!(c, '"' | '”' | '»')),
        Some(',' | ';' | ':' | '،' | '؛' | '，' | '；' | '：' | '-' | '—')
    );
    let is_speech = matches!(split.chars(paragraph).next(), Some('—' | '–' | 'ـ'));
    let has_own_sentence = paragraph.sentences.len() > 1 && split.sentences[paragraph.sentences.start].tokens.len() > 2;
    let is_wrapped = split.chars(paragraph).any(|c| c == '\n');
    !runs_on && !is_wrapped && !is_speech && !has_own_sentence && !split.words.is_lower(tokens.start)
}

/// Decides what consecutive short lines are.
fn mark_run(split: &SplitText, run: &mut [Paragraph], follows_colon: bool, is_last: bool) {
    let is_counted = run.windows(2).any(|pair| depth(split, &pair[0]) == Some(1) && depth(split, &pair[1]) == Some(1));
    let is_long = run.len() > MOST_HEADINGS_IN_A_ROW;
    let words: usize = run.iter().map(|line| split.tokens(line).len()).sum();
    let chapters = run.iter().filter(|line| is_chapter(split, line) || depth(split, line) > Some(1)).count();
    let (is_contents, is_menu) = (is_long && 2 * chapters >= run.len(), is_long && words <= MENU_WORDS * run.len());
    let last = run.len() - 1;
    for (place, line) in run.iter_mut().enumerate() {
        let tokens = &split.words.tokens[split.tokens(line)];
        let is_date_or_address =
            2 * tokens.iter().filter(|token| token.is(Shape::NUMBER | Shape::OPAQUE)).count() > tokens.len();
        let opens_text = place == last && !is_last;
        // A bare number is more often a page's than a chapter's.
        let is_part = is_chapter(split, line) || tokens.len() > 1 && depth(split, line).is_some();
        line.kind = match () {
            () if opens_text && (is_chapter(split, line) || is_contents && is_part) => BlockKind::Heading,
            () if is_contents => BlockKind::Other,
            () if follows_colon || is_counted => BlockKind::Item,
            () if is_menu && !opens_text => BlockKind::Other,
            () if is_last || is_long && !is_menu => BlockKind::Paragraph,
            () if is_date_or_address && !is_part => BlockKind::Other,
            () => BlockKind::Heading,
        };
    }
}

/// Chapters are the top level, numbered headings go by their numbers, and others stand under the latest of those.
fn set_levels(split: &SplitText, paragraphs: &mut [Paragraph]) {
    let (mut under_chapter, mut latest) = (0, 0);
    for heading in paragraphs.iter_mut().filter(|paragraph| paragraph.kind == BlockKind::Heading) {
        if heading.is_sure_heading {
            latest = heading.level;
        } else if is_chapter(split, heading) {
            (under_chapter, latest, heading.level, heading.is_sure_heading) = (1, 1, 1, true);
        } else if let Some(depth) = depth(split, heading) {
            latest = if depth == 1 { 1 + under_chapter } else { depth };
            heading.level = latest;
        } else {
            heading.level = latest + 1;
        }
    }
}

/// How many parts the number at the start of a line has: 2 for "3.1 Data".
fn depth(split: &SplitText, line: &Paragraph) -> Option<u8> {
    let first = split.tokens(line).start;
    let number = &split.words.tokens[first];
    let dots = split.words.text.chars(number.start as usize..number.end() as usize).filter(|&c| c == '.').count();
    let is_counter = split.words.is_numeral(first) && (number.is(Shape::NUMBER) || split.is_numbered(line));
    is_counter.then_some(1 + dots.min(5) as u8)
}

/// "Chapter Two", "ئىككىنچى باب", "2-باب" or "第二章".
fn is_chapter(split: &SplitText, line: &Paragraph) -> bool {
    let tokens = split.tokens(line);
    let has_label = |token: usize| matches!(split.opening_label(token..tokens.end), Some((Label::Chapter, _)));
    let counts = |token: usize| {
        split.words.is_numeral(token) || split.words.tokens[token].length == 1 || is_number_word(split, token)
    };
    let has_label_and_count =
        |label: usize, count: usize| label.max(count) < tokens.end && has_label(label) && counts(count);
    let first = tokens.start;
    has_label_and_count(first, first + 1)
        || has_label_and_count(first + 1, first)
        || has_label_and_count(first + 2, first + 1) && counts(first)
        || split.words.label_after_number(first) == Some(Label::Chapter)
        || split.chars(line).next() == Some('第') && split.chars(line).take(6).any(|c| c == '章')
}

fn is_number_word(split: &SplitText, token: usize) -> bool {
    matches!(split.opening_label(token..token + 1), Some((Label::Count, _)))
}
