//! Joins lines, and tells a hyphen that only breaks a word from one that belongs to it.

use std::hash::{BuildHasher, Hasher};

use foldhash::HashSet;
use foldhash::fast::FixedState;

use crate::characters::{is_letter, is_unspaced, starts_in_lower_case};
use crate::lines::Line;

const HYPHENS: [char; 2] = ['-', '‐'];
const SOFT_HYPHEN: char = '\u{ad}';

/// The hashes of the words that the text has unbroken, in lower case.
pub struct Words(HashSet<u64>);

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '-'
}

fn key(parts: &[&str]) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    for c in parts.iter().flat_map(|part| part.chars()) {
        hasher
            .write_u32(if c.is_ascii() { c.to_ascii_lowercase() } else { c.to_lowercase().next().unwrap_or(c) }.into());
    }
    hasher.finish()
}

impl Words {
    pub fn of(lines: &[Line]) -> Self {
        let (mut keys, mut is_broken) = (HashSet::default(), false);
        // Scripts without case do not break words.
        for line in lines.iter().filter(|line| line.text.contains(char::is_lowercase)) {
            let words = line.text.split(|c| !is_in_word(c)).skip(usize::from(is_broken));
            keys.extend(words.map(|word| key(&[word])));
            is_broken = line.text.ends_with(HYPHENS);
        }
        Self(keys)
    }

    /// Ends `text` so that `next` can follow it: with a space, with its own hyphen, or with nothing.
    pub fn prepare(&self, text: &mut String, next: &str) {
        let mut ending = text.chars().rev();
        match (ending.next(), ending.next()) {
            (None, _) => {}
            (Some(SOFT_HYPHEN), _) => drop(text.pop()),
            (Some(last), _) if is_unspaced(last) && next.starts_with(is_unspaced) => {}
            (Some(last), Some(before)) if HYPHENS.contains(&last) && before.is_alphanumeric() => {
                let head = &text[..text.len() - last.len_utf8()];
                if is_letter(before) && starts_in_lower_case(next) && !self.is_compound(head, next) {
                    text.pop();
                }
            }
            _ => text.push(' '),
        }
    }

    fn is_compound(&self, before: &str, after: &str) -> bool {
        // No word is longer, and a hostile one must not be read again for each of its lines.
        let length: usize = before.chars().rev().take(64).take_while(|&c| is_in_word(c)).map(char::len_utf8).sum();
        let (head, tail) = (&before[before.len() - length..], after.split(|c| !is_in_word(c)).next().unwrap_or(after));
        let has = |parts: &[&str]| self.0.contains(&key(parts));
        let are_words = head.len() > 2 && tail.len() > 2 && has(&[head]) && has(&[tail]);
        !has(&[head, tail]) && (has(&[head, "-", tail]) || are_words)
    }
}
