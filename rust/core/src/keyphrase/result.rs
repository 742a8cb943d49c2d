//! A keyphrase, and where it stands in the inputs.

use std::ops::Range;

use super::spelling;
use crate::document::{Document, PhraseMatch, Source, slice};
use crate::lang::{self, Inflection, Language};
use crate::text::codes::is_white_space;

const FIRST_PRESENTATION_FORM: char = '\u{fb50}';

/// A span of one of the inputs.
#[derive(Clone, Debug)]
pub struct Occurrence {
    /// The number of the input.
    pub source: u32,
    /// In characters.
    pub span: Range<u32>,
}

/// A phrase, with every place where any inflection of it stands.
#[derive(Clone, Debug)]
pub struct Keyphrase {
    /// Falls down the list.
    pub score: f64,
    /// In the order of the text.
    pub occurrences: Vec<Occurrence>,
    /// The occurrence that reads most like an index entry.
    shown: usize,
    /// What an index may drop even from that one.
    inflection: Option<Inflection>,
    language: Language,
}

impl Keyphrase {
    /// The phrase as an index prints it. `text` is the input that the shown occurrence stands in.
    ///
    /// ```
    /// let text = "تارىم ۋادىسىدىكى باغلار. تارىم ۋادىسىغا باھار كەلدى.";
    /// let phrases = xulase_core::Engine::default().keyphrases([text], &Default::default())?;
    /// assert!(phrases.iter().any(|phrase| phrase.entry(text) == "تارىم ۋادىسى"));
    /// # Ok::<(), xulase_core::Error>(())
    /// ```
    pub fn entry(&self, text: &str) -> String {
        let written = slice(text, self.shown_occurrence().span.clone());
        self.respelled(&Vec::from_iter(written.chars())).unwrap_or_else(|| written.to_owned())
    }

    /// The [`entry`](Self::entry), given the characters of the shown occurrence; `None` if they are it already.
    pub fn respelled(&self, written: &[char]) -> Option<String> {
        let is_wrapped = written.windows(2).any(|pair| is_white_space(pair[0]) && (pair[0] != ' ' || pair[1] == ' '));
        // Stretched letters and presentation forms would not be found in a search for the phrase.
        let is_shaped =
            self.language == Language::UYGHUR && written.iter().any(|&c| c == 'ـ' || c >= FIRST_PRESENTATION_FORM);
        (is_wrapped || is_shaped || self.inflection.is_some()).then(|| {
            let written = if is_shaped { &lang::uyghur::normalize(written) } else { written };
            let mut line = String::with_capacity(2 * written.len());
            for word in written.split(|&c| is_white_space(c)).filter(|word| !word.is_empty()) {
                line.extend((!line.is_empty()).then_some(&' ').into_iter().chain(word));
            }
            match self.inflection {
                Some(inflection) => inflection.remove(line, self.language),
                None => line,
            }
        })
    }

    /// The occurrence that its spelling is taken from.
    pub fn shown_occurrence(&self) -> &Occurrence {
        &self.occurrences[self.shown]
    }

    /// The phrase at these ranges of tokens, which are in order.
    pub(super) fn at(document: &Document, places: &[Range<usize>], score: f64) -> Self {
        let occurrences: Vec<_> = places.iter().map(|place| Occurrence::new(document, place)).collect();
        let shown = spelling::best_place(document, places);
        let inflection = Inflection::of(document.tokens[places[shown].clone()].iter().map(|token| token.info));
        let language = document.sources[occurrences[shown].source as usize].language;
        Self { score, occurrences, shown, inflection, language }
    }

    /// One of the user's terms. It is shown as the user inflected it, if the text has it so.
    pub(super) fn of_term(document: &Document, found: &[&PhraseMatch], score: f64) -> Self {
        let mut phrase = Self::at(document, &Vec::from_iter(found.iter().map(|term| term.tokens.clone())), score);
        phrase.occurrences.iter_mut().zip(found).for_each(|(occurrence, term)| occurrence.span = term.span.clone());
        if let Some(shown) = std::iter::once(phrase.shown).chain(0..found.len()).find(|&at| found[at].is_as_given) {
            (phrase.shown, phrase.inflection) = (shown, None);
        }
        phrase
    }
}

impl Occurrence {
    fn new(document: &Document, place: &Range<usize>) -> Self {
        let (first, last) = (document.tokens[place.start], document.tokens[place.end - 1]);
        let ends_before = |source: &Source| {
            let last_sentence = document.sentences[..source.sentences.end].last();
            last_sentence.is_none_or(|sentence| sentence.tokens.end as usize <= place.start)
        };
        let earlier_sources = &document.sources[..document.sources.len() - 1];
        Self { source: earlier_sources.partition_point(ends_before) as u32, span: first.own_start()..last.end() }
    }
}
