//! Where the words of a query, and the speakers that it names, are present in a document.

use foldhash::HashMap;

use crate::document::{Document, Opening, Query, opening_over};
use crate::lang::Traits;
use crate::numeric::Lists;
use crate::text::Layout;

/// How present a word is in a sentence that has only a relative of it, that opens by pointing back at it, or that
/// stands under a heading with it. Its own presence is 1.
const RELATIVE: f64 = 0.5;
const POINTED_AT: f64 = 0.4;
const IN_HEADING: f64 = 1.25;
/// Forms that differ by more letters than this are only relatives.
const ENDING_LETTERS: u8 = 2;

/// A sentence, and how present a word is in it.
pub type Presence = (u32, f64);

/// By sentence, whether the query has its speaker's whole name; and the keys of those names, ascending.
pub fn named_speakers(document: &Document, query: &Query) -> (Vec<bool>, Vec<u64>) {
    let parts = &document.parts;
    let is_named = |name: &[u64]| !name.is_empty() && name.iter().all(|key| query.keys.binary_search(key).is_ok());
    let named: Vec<bool> = parts.speakers.iter().map(is_named).collect();
    let mut keys: Vec<u64> =
        parts.speakers.iter().zip(&named).filter(|it| *it.1).flat_map(|it| it.0).copied().collect();
    keys.sort_unstable();
    if keys.is_empty() {
        return (vec![false; document.sentences.len()], keys);
    }
    let turn = |sentence| opening_over(&parts.turns, document.source_of(sentence) as u32, sentence as u32);
    ((0..document.sentences.len()).map(|sentence| turn(sentence).is_some_and(|turn| named[turn])).collect(), keys)
}

/// For each word of the query, where it is present. A sentence may be listed more than once, and its shares add up.
pub fn presences(document: &Document, query: &Query) -> Vec<Vec<Presence>> {
    let pairs =
        query.words.iter().zip(0..).flat_map(|(word, number)| word.terms.iter().map(move |&term| (term, number)));
    let words_of: Lists<u32> = Lists::group(document.terms.len(), pairs);
    let mut all: Vec<Vec<Presence>> = vec![Vec::new(); query.words.len()];
    for sentence in 0..document.sentences.len() {
        for (token, &term) in document.tokens_of(sentence).iter().zip(document.terms_of(sentence)) {
            for &number in words_of.get(term as usize) {
                let word = &query.words[number as usize];
                let is_own_term = document.vocabulary.keys()[term as usize] == word.key;
                let differs = |letters: u8| letters.abs_diff(token.info.size.letters()) > ENDING_LETTERS;
                let presence = if is_own_term && word.letters.is_some_and(differs) { RELATIVE } else { 1.0 };
                match all[number as usize].last_mut() {
                    Some(last) if last.0 as usize == sentence => last.1 = last.1.max(presence),
                    _ => all[number as usize].push((sentence as u32, presence)),
                }
            }
        }
    }
    let section_ends = section_ends(document);
    for own in &mut all {
        let (mut inherited, mut headed_until) = (Vec::new(), 0);
        for (place, &(sentence, presence)) in own.iter().enumerate() {
            let next = sentence + 1;
            if let Some(&end) = section_ends.get(&sentence) {
                inherited.extend((next.max(headed_until)..end).map(|under| (under, IN_HEADING * presence)));
                headed_until = headed_until.max(end);
            } else if points_back(document, next as usize) && own.get(place + 1).is_none_or(|it| it.0 != next) {
                inherited.push((next, POINTED_AT * presence));
            }
        }
        own.append(&mut inherited);
    }
    all
}

/// Whether the sentence opens with a word such as "It", inside the paragraph of the one before.
fn points_back(document: &Document, sentence: usize) -> bool {
    let goes_on = document.sentences.get(sentence).is_some_and(|it| !it.layout.contains(Layout::OPENS_PARAGRAPH));
    goes_on && document.tokens_of(sentence).first().is_some_and(|token| token.has(Traits::DANGLING))
}

/// The sentence after each heading's section, by the heading's own. A lone text's title tells nothing apart.
fn section_ends(document: &Document) -> HashMap<u32, u32> {
    let (mut ends, mut open) = (HashMap::default(), Vec::<&Opening>::new());
    let mut close = |section: &Opening, end: u32| {
        let source = &document.sources[section.source as usize].sentences;
        let end = end.min(source.end as u32);
        let is_title =
            document.sources.len() == 1 && section.sentence as usize == source.start && end as usize == source.end;
        if !is_title && section.sentence < end && document.is_heading(section.sentence as usize) {
            ends.insert(section.sentence, end);
        }
    };
    for section in &document.parts.sections {
        while let Some(outer) = open.pop_if(|it| it.level >= section.level || it.source != section.source) {
            close(outer, section.sentence);
        }
        open.push(section);
    }
    open.into_iter().for_each(|section| close(section, u32::MAX));
    ends
}
