//! What fitting a model and checking the features need, so that the features are computed in one place.

use std::ops::Range;

pub use super::features::{FEATURES, names as feature_names};
pub use super::first_pass::QUICK;
pub use super::lexical::LEXICAL_KEYS;
pub use super::model::LENGTHS;
pub use super::rarity::common_terms_table;

use super::candidate::Candidate;
use super::candidates::Candidates;
use super::features::PhraseFeatures;
use super::lexical::{lexical_keys, phrase_key};
use super::model::{self, PhraseModel};
use super::profile::Profile;
use super::rarity::Rarities;
use super::{find_candidates, rank};
use crate::analysis::Analysis;
use crate::document::Document;
use crate::keyphrase::result::{Keyphrase, Occurrence};
use crate::keyphrase::sieve::Sieve;
use crate::keyphrase::spelling::best_place;
use crate::lang::Language;
use crate::model::{ModelError, Ranker, WordKey};
use crate::text::Shape;

/// A candidate, as a model sees it.
pub struct Example {
    /// Of the occurrence that would be shown.
    pub span: Range<u32>,
    pub features: [f32; FEATURES],
    pub keys: [WordKey; LEXICAL_KEYS],
}

/// With `general`, as if the text's language had no tables of its own.
fn profile(analysis: &Analysis, general: bool) -> Profile {
    if general { Profile::General } else { Profile::of(analysis.document) }
}

/// The built-in rankers, with their names.
pub fn built_in() -> impl Iterator<Item = (&'static str, &'static Ranker)> {
    Profile::ALL.into_iter().map(|profile| (profile.ranker_name(), model::built_in(profile)))
}

/// The key that the whole text would have as one candidate.
pub fn key_of_text(analysis: &Analysis) -> WordKey {
    let document = analysis.document;
    let words =
        document.tokens.iter().zip(&document.token_terms).filter(|(it, _)| it.is_content() || it.is(Shape::NUMBER));
    phrase_key(words.map(|(_, &term)| document.vocabulary.keys()[term as usize]))
}

/// The name of the ranker that a text gets, its language, and every candidate.
pub fn examples(analysis: &Analysis, general: bool) -> (&'static str, Language, Vec<Example>) {
    let (document, profile) = (analysis.document, profile(analysis, general));
    let candidates = find_candidates(analysis, profile, &Sieve::any_length(document));
    let features = PhraseFeatures::new(document, &candidates, profile);
    let examples = candidates.iter().filter(|(_, candidate)| candidate.is_listable()).map(|(_, candidate)| Example {
        span: shown_span(document, &candidates, candidate),
        features: features.row(candidate),
        keys: lexical_keys(document, &candidates, candidate),
    });
    (profile.ranker_name(), document.language().unwrap_or(Language::UNDETERMINED), examples.collect())
}

/// The keyphrases that `ranker`, whose features are this release's, gives in place of the built-in one.
pub fn trial(analysis: &Analysis, general: bool, ranker: &Ranker, top: usize) -> Result<Vec<Keyphrase>, ModelError> {
    if ranker.features != feature_names() {
        return Err(ModelError::Invalid("its features are not those of keyphrases"));
    }
    let sieve = Sieve::any_length(analysis.document);
    Ok(rank(analysis, profile(analysis, general), PhraseModel::new(ranker)?, &sieve, top))
}

/// What the language's tables say of each token: its rarity, its suffixes, and the characters of an elided stop word.
pub fn word_facts(analysis: &Analysis) -> Vec<(u8, u8, u8)> {
    let document = analysis.document;
    let rarities = Rarities::new(document.language(), Profile::of(document));
    let keys = document.token_terms.iter().map(|&term| document.vocabulary.keys()[term as usize]);
    (document.tokens.iter().zip(keys))
        .map(|(token, key)| (rarities.of(key, token.info), token.info.inflection, token.info.size.elided()))
        .collect()
}

/// Where the occurrence stands that a candidate's spelling is taken from.
fn shown_span(document: &Document, candidates: &Candidates, candidate: &Candidate) -> Range<u32> {
    let mut places = Vec::new();
    candidates.gather_places(candidate, &mut places);
    Occurrence::new(document, &places[best_place(document, &places)]).span
}
