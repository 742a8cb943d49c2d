//! The names that open the turns of subtitles.

use std::collections::HashMap;
use std::rc::Rc;

use super::lines::Line;

const LONGEST_NAME: usize = 31;
const MOST_NAME_WORDS: usize = 4;

/// A name before a colon is a speaker's if it is in capitals or comes again, or if most lines have one.
///
/// It holds until another turn starts.
pub fn name_speakers(lines: &mut Vec<Line>) {
    let labels: Vec<Option<(Rc<str>, usize)>> = lines.iter().map(|line| label(&line.text)).collect();
    let mut counts = HashMap::<&str, usize>::new();
    labels.iter().flatten().for_each(|(name, _)| *counts.entry(name).or_default() += 1);
    let unlabelled = labels.iter().filter(|label| label.is_none()).count();
    let is_meeting = 3 * unlabelled < lines.len() && counts.len() + unlabelled.min(1) < lines.len();
    let is_speaker = |name: &str| {
        let is_in_capitals = name.contains(char::is_uppercase) && !name.contains(char::is_lowercase);
        !name.starts_with(char::is_lowercase)
            && name.split(' ').count() <= MOST_NAME_WORDS
            && (is_in_capitals || counts[name] > 1 || is_meeting && is_in_title_case(name))
    };
    let mut speaker = None;
    for (line, label) in lines.iter_mut().zip(&labels) {
        if let Some((name, length)) = label.as_ref().filter(|(name, _)| line.speaker.is_none() && is_speaker(name)) {
            line.text.to_mut().drain(..length);
            line.speaker = Some(name.clone());
        }
        speaker = line.speaker.take().or(speaker.filter(|_| !line.starts_turn));
        line.speaker.clone_from(&speaker);
    }
    lines.retain(|line| !line.text.is_empty());
}

/// The name in "Alice: " or "[Alice]:", and the bytes of the whole label.
fn label(text: &str) -> Option<(Rc<str>, usize)> {
    let is_in_name = |c: char| c.is_alphanumeric() || matches!(c, '_' | ' ' | '.' | '\'' | '’' | '-');
    let colon = text.find(':').or_else(|| text.find('：'))?;
    let (before, after) = text.split_at(text[..colon].find('：').unwrap_or(colon));
    let (name, rest) = match before.strip_prefix('[') {
        Some(name) => (name.strip_suffix(']')?, after.strip_prefix(':')?.trim_start()),
        None => (before, after.strip_prefix(": ").or_else(|| after.strip_prefix('：'))?),
    };
    let is_name = name.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && name.chars().count() <= LONGEST_NAME
        && name.chars().all(is_in_name);
    is_name.then(|| (name.trim_end().into(), text.len() - rest.len()))
}

/// Whether each run of cased letters has a capital at its start and nowhere else.
fn is_in_title_case(name: &str) -> bool {
    let mut is_in_word = false;
    name.chars().all(|c| {
        let fits = if is_in_word { !c.is_uppercase() } else { !c.is_lowercase() };
        is_in_word = c.is_uppercase() || c.is_lowercase();
        fits
    })
}
