//! The part of a sentence's score that comes from the fitted weights of its own words.

use crate::document::Document;
use crate::lang::Traits;
use crate::model::{WordKey, WordWeights};

/// The name of the table in a ranker.
pub const WORDS: &str = "words";
/// Added to the words of a sentence before its weights are scaled by their number.
const SMOOTHING_WORDS: f32 = 4.0;
/// The factor of the weights of a sentence's first word and of its last word's form.
const EDGE: f32 = 0.3;

/// Starts fetching the weights of the first terms, which are all that most texts have.
pub fn announce(document: &Document, weights: &WordWeights) {
    const ANNOUNCED: usize = 512;
    document.vocabulary.keys().iter().take(ANNOUNCED).for_each(|&key| weights.announce(WordKey::of(key)));
}

pub fn add_scores(document: &Document, weights: &WordWeights, scores: &mut [f32]) {
    let by_term: Vec<f32> = document.vocabulary.keys().iter().map(|&key| weights.get(WordKey::of(key))).collect();
    for (sentence, score) in scores.iter_mut().enumerate() {
        let terms = document.terms_of(sentence);
        let inside: f32 = terms.iter().map(|&term| by_term[term as usize]).sum();
        *score += inside * factor(terms.len());
    }
    // In a loop of their own, these look-ups overlap, and the sum above stays in a register.
    for (sentence, score) in scores.iter_mut().enumerate() {
        *score += EDGE * edge_keys(document, sentence).map(|key| weights.get(key)).sum::<f32>();
    }
}

/// Each weight that a sentence's score takes, with its factor.
pub fn uses(document: &Document, sentence: usize) -> impl Iterator<Item = (WordKey, f32)> {
    let (terms, keys) = (document.terms_of(sentence), document.vocabulary.keys());
    let inside = terms.iter().map(|&term| (WordKey::of(keys[term as usize]), factor(terms.len())));
    inside.chain(edge_keys(document, sentence).map(|key| (key, EDGE)))
}

fn factor(words: usize) -> f32 {
    (words as f32 + SMOOTHING_WORDS).sqrt().recip()
}

/// The first word as an opening, and the last with the kind of its ending. In Uyghur that is the main verb.
fn edge_keys(document: &Document, sentence: usize) -> impl Iterator<Item = WordKey> {
    let (terms, keys) = (document.terms_of(sentence), document.vocabulary.keys());
    let first = terms.first().map(|&term| WordKey::of(keys[term as usize]).in_role(1));
    let last = terms.last().zip(document.tokens_of(sentence).last()).map(|(&term, token)| {
        let endings = [Traits::PREDICATE, Traits::CASE, Traits::POSSESSIVE, Traits::PARTICIPLE];
        let form =
            endings.iter().fold(u32::from(token.info.inflection), |form, &it| 2 * form + u32::from(token.has(it)));
        WordKey::of(keys[term as usize]).in_role(2 + form)
    });
    first.into_iter().chain(last)
}
