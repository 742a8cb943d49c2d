//! A user's own abbreviations, whose full stops never end a sentence.

use foldhash::HashMap;
use unicode_normalization::UnicodeNormalization;

use super::{Gap, Text, Token, codes};
use crate::lang::Traits;
use crate::lang::characters::is_invisible;

/// Abbreviations such as "Mfg." or "z. B.". Case, the last stop and the spaces after inner ones do not matter.
#[derive(Default)]
pub struct Abbreviations {
    /// The words of each, in small letters.
    entries: Vec<Vec<String>>,
    /// For each word, the entries that have it and its place there.
    places: HashMap<String, Vec<(usize, usize)>>,
}

impl Abbreviations {
    /// Takes them as people type them.
    pub fn new<'a>(abbreviations: impl IntoIterator<Item = &'a str>) -> Self {
        let mut all = Self::default();
        for abbreviation in abbreviations {
            let words = abbreviation.split(|c: char| c == '.' || c.is_whitespace()).filter(|word| !word.is_empty());
            let words: Vec<String> = words.map(|word| folded(word.chars())).collect();
            for (place, word) in words.iter().enumerate() {
                all.places.entry(word.clone()).or_default().push((all.entries.len(), place));
            }
            all.entries.push(words);
        }
        all
    }

    /// Takes the gaps of their stops out of `gaps`. One at the end of a line stays, and the line then runs on.
    pub(crate) fn apply(&self, text: &Text, tokens: &mut [Token], gaps: &mut Vec<Gap>) {
        gaps.retain(|gap| {
            let [codes::PERIOD, rest @ ..] = &text.codes()[gap.span()] else { return true };
            let Some(word) = (gap.next as usize).checked_sub(1).filter(|&word| self.holds(text, tokens, word)) else {
                return true;
            };
            tokens[word].info.traits |= Traits::ABBREVIATION;
            rest.iter().any(|&code| code & codes::BREAK_BIT != 0)
        });
    }

    /// Whether the token at index `word` is a part of an abbreviation whose other parts stand around it.
    fn holds(&self, text: &Text, tokens: &[Token], word: usize) -> bool {
        let spelling = |token: &Token| folded(text.chars(token.span()).skip(token.info.size.elided().into()));
        self.places.get(&spelling(&tokens[word])).into_iter().flatten().any(|&(entry, place)| {
            let parts = &self.entries[entry];
            let found = word.checked_sub(place).and_then(|start| tokens.get(start..start + parts.len()));
            found.is_some_and(|found| found.iter().zip(parts).all(|(token, part)| spelling(token) == *part))
        })
    }
}

fn folded(word: impl Iterator<Item = char>) -> String {
    let lower = word.filter(|&c| !is_invisible(c)).nfkc().flat_map(char::to_lowercase);
    // Turkish pairs its four i's otherwise than the rest do.
    lower.filter(|&c| c != '\u{307}').map(|c| if c == 'ı' { 'i' } else { c }).collect()
}
