//! Finds the speakers of a transcript: "Alice: ...", "[00:12] Dr. Li: ..." or "Bob 0:35" on a line of its own.

use std::ops::Range;

use foldhash::HashMap;

use super::labels::Label;
use super::paragraph::ScannedWords;
use crate::document::{Block, BlockKind};
use crate::lang::Traits;
use crate::text::{Gap, Shape, Token, codes};

const LONGEST_LABEL: usize = 64;
const MOST_NAME_WORDS: usize = 5;

/// The label before each turn, with its time if it has one. Empty unless the text is a transcript.
///
/// A turn starts a line or, where a reader has `given` blocks, a paragraph.
pub fn speaker_labels(words: &ScannedWords, gaps: &[Gap], given: Option<&[Block]>) -> Vec<Block> {
    let (mut lines, mut found) = (0, Vec::new());
    let mut read_line = |start: usize, token: usize, end: u32| {
        if token < words.tokens.len() {
            lines += 1;
            found.extend(label(words, start, token).filter(|label| label.span.end <= end));
        }
    };
    if let Some(blocks) = given {
        for Block { span, .. } in blocks.iter().filter(|block| block.kind == BlockKind::Paragraph) {
            read_line(span.start as usize, words.tokens.partition_point(|token| token.start < span.start), span.end);
        }
    } else {
        read_line(0, 0, u32::MAX);
        for gap in gaps.iter().filter(|gap| gap.next > 0) {
            if let Some(at) = gap.span().rfind(|&at| words.text.codes()[at] == codes::NEWLINE) {
                read_line(at + 1, gap.next as usize, u32::MAX);
            }
        }
    }
    if !is_transcript(words, &found, lines) {
        return Vec::new();
    }
    let block = |it: SpeakerLabel| Block { kind: BlockKind::Other, span: it.span, level: 0 };
    found.into_iter().map(block).collect()
}

struct SpeakerLabel {
    span: Range<u32>,
    name: Range<usize>,
}

/// People take turns, so most labels come again, and they open a good part of the lines.
fn is_transcript(words: &ScannedWords, labels: &[SpeakerLabel], lines: usize) -> bool {
    if labels.len() < 3 {
        return false;
    }
    let mut turns_by_name: HashMap<&[u64], usize> = HashMap::default();
    labels.iter().for_each(|label| *turns_by_name.entry(&words.keys[label.name.clone()]).or_default() += 1);
    let repeated: usize = turns_by_name.values().filter(|&&turns| turns > 1).sum();
    let opens_most_lines = 5 * labels.len() >= 4 * lines;
    // A long turn has several paragraphs, or many wrapped lines.
    let opens_many_lines = repeated >= 4 && 4 * repeated >= lines || repeated >= 12 && 12 * repeated >= lines;
    turns_by_name.len() > 1
        && 2 * repeated >= labels.len()
        && (opens_most_lines || opens_many_lines)
        && !are_fields(words, labels)
}

/// Records have labels too: "Date:", "تەركىبى:". They name things, and go round in order where people answer each other.
fn are_fields(words: &ScannedWords, labels: &[SpeakerLabel]) -> bool {
    let name = |label: &SpeakerLabel| &words.keys[label.name.clone()];
    let names_a_thing = |label: &&SpeakerLabel| {
        words.tokens[label.name.end - 1].has(Traits::POSSESSIVE)
            || matches!(words.labels.opening(name(label)), Some((Label::Field, _)))
    };
    let answers = labels.windows(3).filter(|turns| name(&turns[0]) == name(&turns[2])).count();
    2 * labels.iter().filter(names_a_thing).count() > labels.len() && 3 * answers < labels.len()
}

/// The label of the line that starts at offset `start`, with token `first`.
fn label(words: &ScannedWords, start: usize, first: usize) -> Option<SpeakerLabel> {
    let ScannedWords { text, tokens, .. } = words;
    let is_time = |token: usize| {
        let word = &tokens[token];
        word.is(Shape::NUMBER) && text.chars(word.span()).any(|c| c == ':')
    };
    let end = label_end(words, start.max((tokens[first].start as usize).saturating_sub(4)))?;
    let mut name = first..first + tokens[first..].iter().take_while(|token| (token.start as usize) < end).count();
    let (next, ends_in_time) = (name.end, !name.is_empty() && is_time(name.end - 1));
    name.end -= usize::from(ends_in_time);
    while !name.is_empty() && is_time(name.start) {
        name.start += 1;
    }
    let has_colon = matches!(text.char_at(end.checked_sub(1)?), ':' | '：');
    let is_capitalized = || tokens[name.clone()].iter().all(|word| words.opens_with_capital(word));
    let is_set_off = has_colon || ends_in_time || name.start > first && is_capitalized();
    // "Lee, Ann" or "ANN LEE, HOST".
    let is_clause = || text.chars(start..end).any(|c| c == ',') && !is_capitalized();
    if !is_set_off || !is_name(words, name.clone()) || is_clause() {
        return None;
    }
    let is_bracketed = |word: &Token| {
        (end..end + 3).contains(&(word.start as usize))
            && matches!(text.char_at(word.start as usize - 1), '(' | '[')
            && matches!(text.char_at(word.end() as usize), ')' | ']')
    };
    let time_after = tokens.get(next).filter(|word| is_bracketed(word) && is_time(next));
    Some(SpeakerLabel { span: start as u32..time_after.map_or(end as u32, |time| time.end() + 1), name })
}

/// The offset after the first colon of the line, or else its end, if nothing before that belongs in a sentence.
fn label_end(words: &ScannedWords, start: usize) -> Option<usize> {
    let (text, codes) = (words.text, words.text.codes());
    for (at, &code) in (start..text.len()).zip(&codes[start..]).take(LONGEST_LABEL) {
        match code {
            codes::NEWLINE => return Some(at),
            codes::CLAUSE
                if at > 0 && text.char_at(at - 1).is_ascii_digit() && text.char_at(at + 1).is_ascii_digit() => {}
            codes::CLAUSE if text.char_at(at) == ',' => {}
            codes::CLAUSE => {
                let is_colon = matches!(text.char_at(at), ':' | '：') && text.char_at(at + 1) != '/';
                return is_colon.then_some(at + 1);
            }
            codes::QUOTE | codes::QUESTION | codes::STOP => return None,
            _ => {}
        }
    }
    None
}

fn is_name(words: &ScannedWords, name: Range<usize>) -> bool {
    let tokens = &words.tokens[name.clone()];
    let Some(last) = tokens.last().filter(|_| tokens.len() <= MOST_NAME_WORDS) else { return false };
    let is_speech_tag =
        tokens.len() > 1 && (last.has(Traits::QUOTATIVE | Traits::PREDICATE) || words.opens_small(name.end - 1));
    let names_a_part = words.labels.opening(&words.keys[name]).is_some_and(|(label, count)| match label {
        Label::Figure | Label::Chapter => true,
        Label::Notes | Label::References => count == tokens.len(),
        _ => false,
    });
    !tokens[0].is(Shape::NUMBER) && !is_speech_tag && !names_a_part
}
