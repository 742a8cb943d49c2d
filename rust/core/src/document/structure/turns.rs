//! Finds the speakers of a transcript: "Alice: ...", "[00:12] Dr. Li: ..." or "Bob 0:35" on a line of its own.

use std::ops::Range;

use foldhash::HashMap;

use super::labels::Label;
use super::paragraph::ScannedWords;
use crate::document::{Block, BlockKind};
use crate::lang::Traits;
use crate::text::{Gap, Shape, codes};

const LONGEST_LABEL: usize = 64;
const MOST_NAME_WORDS: usize = 5;

/// The label before each turn, with its time if it has one. Empty unless the text is a transcript.
pub fn speaker_labels(words: &ScannedWords, gaps: &[Gap]) -> Vec<Block> {
    let codes = words.text.codes();
    let after_break =
        |gap: &Gap| gap.span().rfind(|&at| codes[at] == codes::NEWLINE).map(|at| (at + 1, gap.next as usize));
    let later_lines = gaps.iter().filter(|gap| gap.next > 0).filter_map(after_break);
    let (mut lines, mut found) = (0, Vec::new());
    for (start, token) in std::iter::once((0, 0)).chain(later_lines).filter(|&(_, token)| token < words.tokens.len()) {
        lines += 1;
        found.extend(label(words, start, token));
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
        word.is(Shape::NUMBER) && text.chars(word.start as usize..word.end() as usize).any(|c| c == ':')
    };
    let end = label_end(words, start.max((tokens[first].start as usize).saturating_sub(4)))?;
    let mut name = first..first + tokens[first..].iter().take_while(|token| (token.start as usize) < end).count();
    let ends_in_time = !name.is_empty() && is_time(name.end - 1);
    name.end -= usize::from(ends_in_time);
    while !name.is_empty() && is_time(name.start) {
        name.start += 1;
    }
    let has_colon = matches!(text.char_at(end.checked_sub(1)?), ':' | '：');
    ((has_colon || ends_in_time) && is_name(words, name.clone()))
        .then_some(SpeakerLabel { span: start as u32..end as u32, name })
}

/// The offset after the first colon of the line, or else its end, if nothing before that belongs in a sentence.
fn label_end(words: &ScannedWords, start: usize) -> Option<usize> {
    let (text, codes) = (words.text, words.text.codes());
    for (at, &code) in (start..text.len()).zip(&codes[start..]).take(LONGEST_LABEL) {
        match code {
            codes::NEWLINE => return Some(at),
            codes::CLAUSE
                if at > 0 && text.char_at(at - 1).is_ascii_digit() && text.char_at(at + 1).is_ascii_digit() => {}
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
        tokens.len() > 1 && (last.has(Traits::QUOTATIVE | Traits::PREDICATE) || words.is_lower(name.end - 1));
    let names_a_part = words.labels.opening(&words.keys[name]).is_some_and(|(label, count)| match label {
        Label::Figure | Label::Chapter => true,
        Label::Notes | Label::References => count == tokens.len(),
        _ => false,
    });
    !tokens[0].is(Shape::NUMBER) && !is_speech_tag && !names_a_part
}
