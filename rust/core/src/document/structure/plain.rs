//! Recognises in a plain string what a reader would have known from markup: items, tables and code.

use super::headings::MOST_HEADING_WORDS;
use super::paragraph::{Paragraph, SplitText};
use crate::document::BlockKind;

/// Marks what its own characters give away.
pub fn mark_by_form(split: &SplitText, paragraphs: &mut [Paragraph]) {
    let is_fence = |paragraph: &Paragraph| {
        paragraph.initial == '`' && split.chars(paragraph).take(6).take_while(|&c| c == '`').count() == 3
    };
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
    if paragraph.initial != '#' {
        return None;
    }
    let count = split.chars(paragraph).take(7).take_while(|&c| c == '#').count();
    let is_heading = (1..=6).contains(&count) && split.chars(paragraph).nth(count) == Some(' ');
    (is_heading && split.tokens(paragraph).len() <= 2 * MOST_HEADING_WORDS).then_some(count as u8)
}

fn kind_by_form(split: &SplitText, paragraph: &Paragraph) -> BlockKind {
    let mut chars = split.chars(paragraph);
    let (first, second) = (chars.next().unwrap_or(' '), chars.next().unwrap_or(' '));
    let is_bullet =
        matches!(first, '•' | '·' | '‣' | '⁃' | '■'..='➿') || matches!(first, '*' | '+' | '-') && second == ' ';
    if is_bullet && !split.tokens(paragraph).is_empty() {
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
    let units = split.units(paragraph);
    let has = |wanted: u8| units.contains(&wanted.into());
    let last = split.chars(paragraph).next_back().unwrap_or(' ');
    let is_statement = matches!(last, '{' | '}')
        || last == ';' && (has(b'=') || split.chars(paragraph).nth_back(1) == Some(')') && has(b'_'));
    if is_statement && paragraph.sentences.len() == 1 && split.chars(paragraph).all(|c| c.is_ascii())
        || first == '$' && second == ' '
    {
        BlockKind::Code
    } else if paragraph.sentences.len() == 1 && units.iter().filter(|&&unit| unit == b'\t'.into()).count() > 1 {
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
