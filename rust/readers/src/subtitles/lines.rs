//! Each spoken line once, though rolling captions show it several times.

use std::borrow::Cow;
use std::rc::Rc;

use super::cues::{Cue, digit};
use super::markup::{speech, without_sounds};

/// A shorter silence, in seconds, is none.
pub const BREATH: f64 = 0.3;
/// The lines that rolling captions show at once.
const MOST_ROWS: usize = 4;

pub struct Line<'a> {
    pub start: f64,
    pub end: f64,
    /// Never empty.
    pub text: Cow<'a, str>,
    pub speaker: Option<Rc<str>>,
    pub starts_turn: bool,
}

pub fn lines<'a>(cues: &[Cue<'a>]) -> Vec<Line<'a>> {
    let (mut lines, mut shown, mut shown_until) = (Vec::new(), Vec::new(), -1.0);
    let (mut texts, mut voices) = (Vec::new(), Vec::new());
    for &Cue { start, end, text: cue } in cues {
        let mut voice: Option<Rc<str>> = None;
        for (text, named) in cue.split('\n').map(speech) {
            voice = named.map(Rc::from).or(voice);
            if !text.is_empty() {
                texts.push(text);
                voices.push(voice.clone());
            }
        }
        let (old_rows, added) = if start - shown_until < BREATH { already_shown(&texts, &shown) } else { (0, None) };
        let grown = added.map(|added| (Cow::Owned(added.to_owned()), old_rows - 1));
        for (text, row) in grown.into_iter().chain(texts.iter().cloned().zip(0..).skip(old_rows)) {
            let turn = after_turn_mark(&text).map(without_sounds);
            let (starts_turn, text) = (turn.is_some(), turn.map_or(text, Cow::Owned));
            if !text.is_empty() {
                lines.push(Line { start, end, text, speaker: voices[row].clone(), starts_turn });
            }
        }
        if !texts.is_empty() {
            shown.clear();
            shown.extend(texts.drain(texts.len().saturating_sub(MOST_ROWS)..));
        }
        shown_until = end;
        texts.clear();
        voices.clear();
    }
    lines
}

/// Automatic captions roll: a cue opens with the last lines of the one before, and the very last may have grown.
///
/// Returns how many of `texts` were `shown`, and what has been added to the last of them.
fn already_shown<'t>(texts: &'t [Cow<str>], shown: &[Cow<str>]) -> (usize, Option<&'t str>) {
    let repeat = |count: usize| {
        let (last_shown, earlier) = shown[shown.len() - count..].split_last()?;
        let added = texts[count - 1].strip_prefix(&**last_shown).filter(|_| texts[..count - 1] == *earlier)?;
        let is_new_word = added.starts_with(|c| c == ' ' || is_unspaced(c));
        (added.is_empty() || is_new_word).then(|| (count, is_new_word.then(|| added.trim_start())))
    };
    (1..=texts.len().min(shown.len())).rev().find_map(repeat).unwrap_or((0, None))
}

/// What follows the ">>" or the dash with which another speaker starts.
fn after_turn_mark(text: &str) -> Option<&str> {
    let after_arrows = text.strip_prefix(">>").map(|rest| rest.trim_start_matches('>'));
    let after_dash =
        || text.strip_prefix(['-', '–', '—']).filter(|it| !it.starts_with(|c| c == '-' || digit(c).is_some()));
    after_arrows.or_else(after_dash).map(str::trim_start)
}

/// Whether `c` is a letter or a mark of Chinese or Japanese.
pub fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{3001}'..='\u{9fff}' | '，' | '！' | '？' | '；' | '：')
}
