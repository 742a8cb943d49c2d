//! Marks reference lists, notes, contents pages and credits.
//!
//! A heading alone is not trusted, since a book on C++ has a chapter on references. What follows must look the part.

use std::ops::Range;

use super::labels::Label;
use super::paragraph::{Paragraph, SplitText};
use crate::document::BlockKind;
use crate::text::Shape;

const MOST_LABEL_WORDS: usize = 6;
/// From this length on, one paragraph of prose ends a list. A shorter one may be the tail of a broken entry.
const PROSE_WORDS: usize = 40;
const MOST_ENTRY_WORDS: usize = 80;
const LINK_WORDS: usize = 25;
/// So many citations in a row are a reference list without any heading.
const UNHEADED_ENTRIES: usize = 3;

pub fn mark(split: &SplitText, paragraphs: &mut [Paragraph]) {
    let mut at = 0;
    while at < paragraphs.len() {
        at += match list_label(split, &paragraphs[at]) {
            Some(label) => mark_headed(split, &mut paragraphs[at..], label),
            None => mark_unheaded(split, &mut paragraphs[at..]),
        };
    }
}

/// The label that is all of a line, apart from its number or a wiki's "[edit]".
pub fn list_label(split: &SplitText, line: &Paragraph) -> Option<Label> {
    let Range { start, end } = split.tokens(line);
    let may_head = matches!(line.kind, BlockKind::Heading | BlockKind::Paragraph | BlockKind::Other);
    if !may_head || !(1..=MOST_LABEL_WORDS).contains(&(end - start)) {
        return None;
    }
    let (label, after) = split.opening_label(start + usize::from(split.words.is_counter(start))..end)?;
    let is_list = matches!(label, Label::References | Label::Notes | Label::Links | Label::Contents | Label::Credits);
    let has_edit_link = after + 1 == end && split.words.is_followed_by(after - 1, &['[']);
    (is_list && (after == end || has_edit_link)).then_some(label)
}

/// Marks the list under `paragraphs[0]`. Returns how many paragraphs are settled.
fn mark_headed(split: &SplitText, paragraphs: &mut [Paragraph], label: Label) -> usize {
    let (heading, rest) = paragraphs.split_first_mut().expect("the heading");
    let length = list_length(split, heading, rest, label);
    let words: usize = rest[..length].iter().map(|entry| split.tokens(entry).len()).sum();
    // The notes of a meeting are its text.
    let is_main_text = matches!(label, Label::Notes | Label::Credits) && 2 * words > split.words.tokens.len();
    if length == 0 || is_main_text {
        return 1 + length;
    }
    if heading.kind != BlockKind::Heading || !heading.is_sure_heading {
        (heading.kind, heading.level) = (BlockKind::Heading, 1);
    }
    heading.is_mere_label = true;
    for entry in &mut rest[..length] {
        if entry.is_sure_heading && label != Label::Contents {
            entry.is_mere_label = true;
        } else if entry.kind.is_running() || entry.kind == BlockKind::Heading || entry.kind == BlockKind::Note {
            entry.level = 0;
            entry.kind = match label {
                Label::References => BlockKind::Reference,
                Label::Notes => BlockKind::Note,
                _ => BlockKind::Other,
            };
        }
    }
    1 + length
}

fn list_length(split: &SplitText, heading: &Paragraph, rest: &[Paragraph], label: Label) -> usize {
    let (mut length, mut misses) = (0, 0);
    for (place, next) in rest.iter().enumerate() {
        if next.kind == BlockKind::Heading {
            let is_subheading = heading.is_sure_heading && next.level > heading.level;
            if next.is_sure_heading && !is_subheading || label == Label::Credits || list_label(split, next).is_some() {
                break;
            }
            // It is an entry only if another follows, or if it reads like one.
            if !next.is_sure_heading && label != Label::Contents && is_citation(split, next) {
                length = place + 1;
            }
        } else if list_label(split, next).is_some() {
            break;
        } else if !next.kind.is_running() || is_entry(split, next, label, place) {
            (length, misses) = (place + 1, 0);
        } else {
            misses += 1;
            if misses > 1 || label == Label::Contents || split.tokens(next).len() >= PROSE_WORDS {
                break;
            }
        }
    }
    length
}

fn is_entry(split: &SplitText, entry: &Paragraph, label: Label, place: usize) -> bool {
    let words = split.tokens(entry).len();
    let is_fragment = words <= LINK_WORDS && !split.ends_in_final_mark(entry);
    match label {
        Label::References => {
            is_fragment || split.is_numbered(entry) || is_citation(split, entry) || is_dated(split, entry)
        }
        Label::Notes => split.is_numbered(entry) || is_citation(split, entry),
        Label::Links => is_fragment || entry.kind == BlockKind::Item || is_citation(split, entry),
        Label::Contents => {
            is_fragment || words <= LINK_WORDS && (entry.kind == BlockKind::Item || split.is_numbered(entry))
        }
        _ => place < 4,
    }
}

/// How many of its words follow a punctuation mark, in hundredths. Prose has about 12.
fn mark_share(split: &SplitText, paragraph: &Paragraph) -> usize {
    let tokens = &split.words.tokens[split.tokens(paragraph)];
    100 * tokens.iter().skip(1).filter(|token| token.is(Shape::AFTER_BARRIER)).count() / tokens.len().max(1)
}

fn is_citation(split: &SplitText, entry: &Paragraph) -> bool {
    let tokens = &split.words.tokens[split.tokens(entry)];
    let has_address = tokens.len() <= MOST_ENTRY_WORDS && tokens.iter().any(|token| token.is(Shape::OPAQUE));
    has_address || mark_share(split, entry) >= 20 && tokens.iter().any(|token| token.is(Shape::HAS_DIGIT))
}

/// Enough for an entry where a heading has already said "references".
fn is_dated(split: &SplitText, entry: &Paragraph) -> bool {
    split.tokens(entry).len() <= MOST_ENTRY_WORDS && split.has_year(entry) && mark_share(split, entry) >= 10
}

/// Marks the citations that `paragraphs` open with, if there are enough. Returns how many paragraphs are settled.
fn mark_unheaded(split: &SplitText, paragraphs: &mut [Paragraph]) -> usize {
    let length = paragraphs.iter().take_while(|entry| is_sure_citation(split, entry)).count();
    if length >= UNHEADED_ENTRIES {
        paragraphs[..length].iter_mut().for_each(|entry| entry.kind = BlockKind::Reference);
    }
    length.max(1)
}

/// Opens with an author's initial, or is numbered and has a quoted title; and has a year and many marks.
fn is_sure_citation(split: &SplitText, entry: &Paragraph) -> bool {
    let (words, tokens) = (&split.words, split.tokens(entry));
    if !matches!(entry.kind, BlockKind::Paragraph | BlockKind::Item | BlockKind::Note)
        || !(5..=MOST_ENTRY_WORDS).contains(&tokens.len())
    {
        return false;
    }
    let is_initial = |token: usize| {
        words.tokens[token].length == 1 && !words.tokens[token].is(Shape::NUMBER) && words.is_followed_by(token, &['.'])
    };
    let has_author = || (tokens.start..tokens.start + 3).any(|token| is_initial(token) && !words.opens_small(token));
    let has_title = || split.is_numbered(entry) && split.chars(entry).any(|c| matches!(c, '«' | '《'));
    (has_author() || has_title()) && split.has_year(entry) && mark_share(split, entry) >= 30
}
