//! A summary for a query: cover the words and word pairs that an answer is likely to have, from the passages that match.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::adjustments::Adjustments;
use super::greedy::{self, Objective};
use super::{SHARPNESS, Surface};
use crate::analysis::{Analysis, Matches, QUERY_MODEL, SentenceMatch};
use crate::document::Document;
use crate::model::{Ranker, WordKey};
use crate::numeric::{Lists, Logarithms};
use crate::summary::selection::{MatchesFirst, Selection};
use crate::text::Token;

/// The name of the ranker of concepts, with the linear functions "word" and "pair", and its features.
pub const CONCEPT_RANKER: &str = "queries/concepts";
pub const CONCEPT_FEATURES: [&str; 11] = [
    "one",
    "content",
    "commoner",
    "rarer",
    "asked",
    "sentences",
    "in_match",
    "in_near",
    "in_passage",
    "in_region",
    "usage",
];

/// The word weights that `usage` sums: how much more answers use a word than its other features say. "Uh" has little.
const USAGE: &str = "usage";
/// The four `in_` features are as if this many sentences were drawn, by these powers of the sentences' own features.
const DRAWN_SENTENCES: f32 = 30.0;
const POWERS: [i32; 4] = [2, 3, 4, 4];
/// The rarity of a stop word and of a content word, in a language that has no table.
const TYPICAL_RARITIES: [u8; 2] = [60, 110];
/// A sentence costs this many words besides its own.
const FIXED_WORDS: f32 = 1.0;
/// The share of its chance that a concept keeps each time that it is taken: an answer repeats only its stop words.
const STOP_WORD_KEEPS: f32 = 0.7;
const CONCEPT_KEEPS: f32 = 0.25;
/// A smaller chance is none, so that gains soon stop changing.
const LEAST_CHANCE: f32 = 1e-4;
/// The bonus of a text's first sentence. The second gets half, the third a third, and so on.
const OPENING: f32 = 2.0;

pub fn select(analysis: &Analysis, matches: &Matches, selection: &mut Selection) -> Vec<f64> {
    static BUILT_IN: LazyLock<Ranker> =
        LazyLock::new(|| Ranker::built_in(QUERY_MODEL, CONCEPT_RANKER, &CONCEPT_FEATURES));
    let document = analysis.document;
    let concepts = Concepts::new(document, matches);
    let own = analysis.ranker(CONCEPT_RANKER);
    let function = |name: &str| own.and_then(|it| it.linear.get(name)).unwrap_or_else(|| &BUILT_IN.linear[name]);
    let (word, pair) = (function("word"), function("pair"));
    let usage = own.and_then(|it| it.words.get(USAGE)).or(BUILT_IN.words.get(USAGE));
    let usages: Vec<f32> = word_keys(document).map(|key| usage.map_or(0.0, |it| it.get(key))).collect();
    let chance = |concept: usize| {
        let weights = if concept < document.terms.len() { word } else { pair };
        let log_odds: f32 =
            concepts.row(concept, &usages).iter().zip(weights).map(|(value, weight)| value * weight).sum();
        (1.0 + (-log_odds).exp()).recip()
    };
    let weights = analysis.match_weights("answer");
    let places = document.sources.iter().flat_map(|source| 0..source.sentences.len());
    let bonus = |(it, place): (&SentenceMatch, usize)| SHARPNESS * it.weighed(weights) + OPENING / (1 + place) as f32;
    let answer = Answer {
        document,
        chances: (0..concepts.all.len()).map(chance).collect(),
        by_sentence: concepts.by_sentence,
        bonuses: matches.sentences.iter().zip(places).map(bonus).collect(),
    };
    selection.ask_for(if matches.is_question { MatchesFirst::OneOfTheBest } else { MatchesFirst::TheBestThenAny });
    greedy::fill(answer, Adjustments::new(analysis, Surface::of_all(document)), selection)
}

fn word_keys(document: &Document) -> impl Iterator<Item = WordKey> {
    document.vocabulary.keys().iter().map(|&key| WordKey::of(key))
}

#[derive(Clone, Copy, Default)]
struct Concept {
    /// The tokens at which its first and its last word first occur.
    tokens: [u32; 2],
    is_asked: bool,
    /// How many sentences have it, and one more than the latest.
    sentences: u32,
    seen_until: u32,
    /// How many of the drawn sentences have it.
    drawn: [f32; 4],
}

/// The terms, stop words too, and after them the pairs of neighbouring terms.
struct Concepts<'a> {
    document: &'a Document,
    all: Vec<Concept>,
    by_sentence: Lists<u32>,
}

impl<'a> Concepts<'a> {
    fn new(document: &'a Document, matches: &Matches) -> Self {
        let powers = |it: &SentenceMatch| -> [f32; 4] {
            let [near, passage, region] = it.around;
            std::array::from_fn(|at| [it.own, near, passage, region][at].powi(POWERS[at]))
        };
        let totals = matches
            .sentences
            .iter()
            .map(powers)
            .fold([f32::MIN_POSITIVE; 4], |sum, it| std::array::from_fn(|at| sum[at] + it[at]));
        let mut all: Vec<Concept> =
            document.terms.iter().map(|term| Concept { tokens: [term.first; 2], ..Concept::default() }).collect();
        let mut pairs: HashMap<(u32, u32), u32> = HashMap::default();
        pairs.reserve(document.tokens.len().min(1 << 16));
        let mut by_sentence = Lists::default();
        for ((sentence, own), seen_until) in document.sentences.iter().zip(&matches.sentences).zip(1..) {
            let own = powers(own);
            let draws: [f32; 4] = std::array::from_fn(|at| DRAWN_SENTENCES * (own[at] / totals[at]));
            for at in sentence.tokens.clone() {
                let term = document.token_terms[at as usize];
                let pair = (at > sentence.tokens.start).then(|| {
                    *pairs.entry((document.token_terms[at as usize - 1], term)).or_insert_with(|| {
                        all.push(Concept { tokens: [at - 1, at], ..Concept::default() });
                        all.len() as u32 - 1
                    })
                });
                for number in pair.into_iter().chain([term]) {
                    let concept = &mut all[number as usize];
                    if std::mem::replace(&mut concept.seen_until, seen_until) != seen_until {
                        concept.sentences += 1;
                        concept.drawn.iter_mut().zip(draws).for_each(|(drawn, draw)| *drawn += draw);
                        by_sentence.items.push(number);
                    }
                }
            }
            by_sentence.close_list();
        }
        let asked_pairs = matches.sequence.windows(2).filter_map(|two| pairs.get(&two[0].zip(two[1])?));
        matches.sequence.iter().flatten().chain(asked_pairs).for_each(|&asked| all[asked as usize].is_asked = true);
        Self { document, all, by_sentence }
    }

    /// `usages` are by term.
    fn row(&self, concept: usize, usages: &[f32]) -> [f32; CONCEPT_FEATURES.len()] {
        let Concept { tokens, is_asked, sentences, drawn, .. } = self.all[concept];
        let [first, last] = tokens.map(|at| &self.document.tokens[at as usize]);
        let rarity = |token: &Token| match token.info.rarity {
            0 => TYPICAL_RARITIES[usize::from(token.is_content())],
            rarity => rarity,
        };
        let [in_match, in_near, in_passage, in_region] = drawn.map(|drawn| (1.0 + drawn).ln());
        [
            1.0,
            f32::from(first.is_content()).midpoint(f32::from(last.is_content())),
            f32::from(rarity(first).min(rarity(last))) / 100.0,
            f32::from(rarity(first).max(rarity(last))) / 100.0,
            f32::from(is_asked),
            Logarithms::new().of(sentences.max(1)) as f32,
            in_match,
            in_near,
            in_passage,
            in_region,
            tokens.map(|at| usages[self.document.token_terms[at as usize] as usize]).iter().sum::<f32>() / 2.0,
        ]
    }
}

struct Answer<'a> {
    document: &'a Document,
    by_sentence: Lists<u32>,
    /// By concept: the chance that an answer has it once more than the picks do.
    chances: Vec<f32>,
    /// By sentence.
    bonuses: Vec<f32>,
}

impl Objective for Answer<'_> {
    fn gain(&mut self, sentence: usize) -> f32 {
        let expected: f32 = self.by_sentence.get(sentence).iter().map(|&concept| self.chances[concept as usize]).sum();
        SHARPNESS * ((expected + LEAST_CHANCE) / self.size(sentence)).ln() + self.bonuses[sentence]
    }

    fn size(&self, sentence: usize) -> f32 {
        self.document.tokens_of(sentence).len() as f32 + FIXED_WORDS
    }

    fn take(&mut self, sentence: usize) {
        for &concept in self.by_sentence.get(sentence) {
            let is_stop_word = self.document.terms.get(concept as usize).is_some_and(|term| term.count == 0);
            let chance = &mut self.chances[concept as usize];
            *chance *= if is_stop_word { STOP_WORD_KEEPS } else { CONCEPT_KEEPS };
            *chance *= f32::from(*chance >= LEAST_CHANCE);
        }
    }
}

/// The sentences' rows; the concepts' rows, with no `usage`; each concept's first and last term; each sentence's
/// concepts; and each term's key, in full and as word weights have it.
pub type QueryExample = (Vec<Vec<f32>>, Vec<f32>, Vec<[u32; 2]>, Vec<Vec<u32>>, Vec<(u64, u32)>);

impl Analysis<'_> {
    /// What fitting needs of one query, if it matches. It changes with the model.
    #[doc(hidden)]
    pub fn query_example(&self) -> Option<QueryExample> {
        let (document, matches) = (self.document, self.matches.as_ref()?);
        let concepts = Concepts::new(document, matches);
        let (term, usages) = (|token: u32| document.token_terms[token as usize], vec![0.0; document.terms.len()]);
        Some((
            matches.sentences.iter().map(|it| it.row().into()).collect(),
            (0..concepts.all.len()).flat_map(|concept| concepts.row(concept, &usages)).collect(),
            concepts.all.iter().map(|concept| concept.tokens.map(term)).collect(),
            concepts.by_sentence.iter().map(Vec::from).collect(),
            document.vocabulary.keys().iter().copied().zip(word_keys(document).map(|key| key.0)).collect(),
        ))
    }
}
