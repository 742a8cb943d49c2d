//! A keyphrase, and where it stands in the inputs.

use std::ops::Range;

use super::spelling;
use crate::document::{Document, PhraseMatch, Source};
use crate::lang::Inflection;

/// A span of one of the inputs.
#[derive(Clone, Debug)]
pub struct Occurrence {
    /// The number of the input.
    pub source: u32,
    /// In characters.
    pub span: Range<u32>,
}

/// A phrase, with every place where any inflection of it stands.
///
/// ```
/// let text = "تارىم ۋادىسىدىكى باغلار. تارىم ۋادىسىغا باھار كەلدى.";
/// let phrases = xulase_core::Engine::default().keyphrases([text], &Default::default())?;
/// assert!(phrases.iter().any(|phrase| phrase.text == "تارىم ۋادىسى"));
/// # Ok::<(), xulase_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Keyphrase {
    /// As an index prints it.
    pub text: String,
    /// Falls down the list.
    pub score: f64,
    /// In the order of the text.
    pub occurrences: Vec<Occurrence>,
}

impl Keyphrase {
    /// The phrase at these ranges of tokens, which are in order.
    pub(super) fn at(document: &Document, places: &[Range<usize>], score: f64) -> Self {
        let occurrences: Vec<_> = places.iter().map(|place| Occurrence::new(document, place)).collect();
        let shown = spelling::best_place(document, places);
        let text = spelling::entry(document, &occurrences[shown], inflection(document, &places[shown]));
        Self { text, score, occurrences }
    }

    /// One of the user's terms. It is shown as the user inflected it, if the text has it so.
    pub(super) fn of_term(document: &Document, found: &[&PhraseMatch], score: f64) -> Self {
        let places = Vec::from_iter(found.iter().map(|term| term.tokens.clone()));
        let occurrence =
            |term: &&PhraseMatch| Occurrence { span: term.span.clone(), ..Occurrence::new(document, &term.tokens) };
        let (occurrences, best) =
            (Vec::from_iter(found.iter().map(occurrence)), spelling::best_place(document, &places));
        let text = match std::iter::once(best).chain(0..found.len()).find(|&at| found[at].is_as_given) {
            Some(shown) => spelling::entry(document, &occurrences[shown], None),
            None => spelling::entry(document, &occurrences[best], inflection(document, &places[best])),
        };
        Self { text, score, occurrences }
    }
}

fn inflection(document: &Document, place: &Range<usize>) -> Option<Inflection> {
    Inflection::of(document.tokens[place.clone()].iter().map(|token| token.info))
}

impl Occurrence {
    pub(super) fn new(document: &Document, place: &Range<usize>) -> Self {
        let (first, last) = (document.tokens[place.start], document.tokens[place.end - 1]);
        let ends_before = |source: &Source| {
            let last_sentence = document.sentences[..source.sentences.end].last();
            last_sentence.is_none_or(|sentence| sentence.tokens.end as usize <= place.start)
        };
        let earlier_sources = &document.sources[..document.sources.len() - 1];
        Self { source: earlier_sources.partition_point(ends_before) as u32, span: first.own_start()..last.end() }
    }
}
