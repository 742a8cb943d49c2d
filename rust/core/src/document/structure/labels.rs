//! The words that name a part of a document, such as "References" or "رەسىم".

use foldhash::HashMap;

use crate::lang::Language;
use crate::text::{Shape, Token};

const LISTS: &str = include_str!("labels.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// Heads a reference list.
    References,
    /// Heads notes or sources, but may head running text as well.
    Notes,
    /// Heads a list of other pages.
    Links,
    Contents,
    /// Heads thanks, or facts about the publication.
    Credits,
    /// Goes with a number to open a caption.
    Figure,
    /// Goes with a number to open a chapter.
    Chapter,
    /// Heads a part that has no number, such as a preface.
    Division,
    /// Heads a usual part of a paper or a report.
    Section,
    /// A number as a word, which may count chapters.
    Count,
    /// Opens a byline or a line of particulars, before a colon.
    Field,
    /// Opens a byline without a colon.
    Byline,
    Greeting,
}

/// One language's labels and the English ones, as the keys of their terms: every inflection and script matches.
pub struct Labels(HashMap<u64, Vec<Phrase>>);

/// The keys of its words. Phrases are listed under the first of them, shortest first.
type Phrase = (Vec<u64>, Label);

impl Labels {
    /// `keys_of` gives the key of each word of a phrase.
    pub fn new(language: Language, mut keys_of: impl FnMut(&str) -> Vec<u64>) -> Self {
        let mut phrases = Vec::new();
        for (_, label, list) in rows().filter(|&(code, ..)| code == language.code() || code == "en") {
            phrases.extend(list.split(", ").map(|phrase| (keys_of(phrase), label)));
        }
        phrases.retain(|(keys, _)| !keys.is_empty());
        phrases.sort_by(|a, b| a.0.cmp(&b.0));
        // Of two phrases with the same stems, the one listed first counts.
        phrases.dedup_by(|a, b| a.0 == b.0);
        let groups = phrases.chunk_by(|a, b| a.0[0] == b.0[0]);
        Self(groups.map(|group| (group[0].0[0], group.to_vec())).collect())
    }

    /// Whether the words, but for a number, only name a part that any work may have: "2 Methods", "Preface".
    pub fn is_generic(&self, tokens: &[Token], keys: &[u64]) -> bool {
        let words = &keys[usize::from(tokens.first().is_some_and(|token| token.is(Shape::NUMBER)))..];
        matches!(self.opening(words), Some((Label::Division | Label::Section, count)) if count == words.len())
    }

    /// The longest label that `keys` start with, and its number of words.
    pub fn opening(&self, keys: &[u64]) -> Option<(Label, usize)> {
        let mut longest_first = self.0.get(keys.first()?)?.iter().rev();
        longest_first.find(|(phrase, _)| keys.starts_with(phrase)).map(|(phrase, label)| (*label, phrase.len()))
    }
}

/// The language's code, the label and its phrases.
fn rows() -> impl Iterator<Item = (&'static str, Label, &'static str)> {
    LISTS.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(|line| {
        let (head, list) = line.split_once(": ").expect("a colon in each line");
        let (code, name) = head.split_once(' ').expect("a language and a label");
        let label = match name {
            "references" => Label::References,
            "notes" => Label::Notes,
            "links" => Label::Links,
            "contents" => Label::Contents,
            "credits" => Label::Credits,
            "figure" => Label::Figure,
            "chapter" => Label::Chapter,
            "division" => Label::Division,
            "section" => Label::Section,
            "count" => Label::Count,
            "field" => Label::Field,
            "byline" => Label::Byline,
            "greeting" => Label::Greeting,
            _ => unreachable!("{name} is no label"),
        };
        (code, label, list)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_names_a_language() {
        assert!(rows().count() > 100 && rows().all(|(code, ..)| Language::from_code(code).is_some()));
    }
}
