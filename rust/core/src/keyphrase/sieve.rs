//! Which phrases a ranker may list: those of the wanted length that leave the user's terms whole and name no speaker.

use std::cmp::Reverse;
use std::ops::{Range, RangeInclusive};

use foldhash::HashSet;

use super::spelling::best_place;
use crate::document::{Document, PhraseMatch};
use crate::text::Shape;

pub struct Sieve<'a> {
    document: &'a Document,
    words: RangeInclusive<usize>,
    /// The terms in the names of a transcript's speakers.
    speakers: HashSet<u32>,
}

impl<'a> Sieve<'a> {
    pub fn new(document: &'a Document, words: RangeInclusive<usize>) -> Self {
        let speakers = document.parts.speakers.items.iter().filter_map(|&key| document.vocabulary.find(key)).collect();
        Self { document, words, speakers }
    }

    /// One that passes phrases of any length.
    pub fn any_length(document: &'a Document) -> Self {
        Self::new(document, 1..=usize::MAX)
    }

    pub fn fewest_words(&self) -> usize {
        *self.words.start()
    }

    /// If so, nobody need gather a phrase's places to ask.
    pub fn passes_all(&self) -> bool {
        let is_any_length = self.words.contains(&1) && self.words.contains(&self.document.tokens.len());
        is_any_length && self.document.given_terms.is_empty() && self.speakers.is_empty()
    }

    /// Whether the phrase at these ranges of tokens may be listed. Most of them must stand clear of the user's terms.
    pub fn passes(&self, places: &[Range<usize>]) -> bool {
        let clear = places.iter().filter(|place| !self.cuts_or_is_term(place)).count();
        let shown = &places[best_place(self.document, places)];
        2 * clear > places.len() && self.words.contains(&shown.len()) && !self.names_speaker(shown)
    }

    /// The occurrences of each of the user's terms that the text has, the most frequent first and then the earliest.
    pub fn given_terms(&self) -> Vec<Vec<&'a PhraseMatch>> {
        let mut found = Vec::from_iter(&self.document.given_terms);
        found.sort_by_key(|term| term.entry);
        let terms = found.chunk_by(|a, b| a.entry == b.entry).map(<[_]>::to_vec);
        let mut terms = Vec::from_iter(terms.filter(|found| self.words.contains(&found[0].tokens.len())));
        terms.sort_unstable_by_key(|found| (Reverse(found.len()), found[0].tokens.start));
        terms
    }

    /// A word in small letters is the thing that a speaker such as "Marketing" is named for.
    fn names_speaker(&self, place: &Range<usize>) -> bool {
        place.clone().all(|at| {
            let token = &self.document.tokens[at];
            let is_small = token.is(Shape::LATIN) && !token.is(Shape::CAPITALIZED);
            !is_small && self.speakers.contains(&self.document.token_terms[at])
        })
    }

    fn cuts_or_is_term(&self, place: &Range<usize>) -> bool {
        let terms = &self.document.given_terms;
        let later = terms[terms.partition_point(|term| term.tokens.end <= place.start)..].iter();
        (later.map(|term| &term.tokens).take_while(|term| term.start < place.end))
            .any(|term| term.start < place.start || term.end > place.end || term == place)
    }
}
