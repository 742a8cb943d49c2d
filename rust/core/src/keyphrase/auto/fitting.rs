//! What fitting a model and checking the features need, so that the features are computed in one place.

pub use super::features::{FEATURES, QUICK, names as feature_names};
pub use super::model::LENGTHS;
pub use super::rarity::common_terms_table;

use super::features::PhraseFeatures;
use super::model::{BuiltIn, PhraseModel};
use super::rarity::Rarities;
use super::{find_candidates, keyphrase, rank};
use crate::analysis::Analysis;
use crate::keyphrase::result::Keyphrase;
use crate::model::{ModelError, Ranker};

/// With `general`, as if the text's language had no tables of its own.
fn built_in(analysis: &Analysis, general: bool) -> BuiltIn {
    if general { BuiltIn::General } else { BuiltIn::for_document(analysis.document) }
}

/// The name of the built-in model that a text gets.
pub fn model_name(analysis: &Analysis, general: bool) -> String {
    format!("{:?}", built_in(analysis, general)).to_lowercase()
}

/// Every candidate with its features. The first pass's score is left at 0.
pub fn examples(analysis: &Analysis, general: bool) -> Vec<(Keyphrase, [f32; FEATURES])> {
    let (document, profile) = (analysis.document, built_in(analysis, general).profile());
    let candidates = find_candidates(analysis, profile);
    let features = PhraseFeatures::new(document, &candidates, profile);
    (candidates.iter().filter(|(_, candidate)| candidate.is_listable()))
        .map(|(_, candidate)| (keyphrase(document, &candidates, candidate, 0.0), features.row(candidate, 0.0)))
        .collect()
}

/// The keyphrases that `ranker` gives in place of the built-in model.
pub fn trial(analysis: &Analysis, general: bool, ranker: &Ranker, top: usize) -> Result<Vec<Keyphrase>, ModelError> {
    let ranker = ranker.clone().bound_to(&feature_names())?;
    Ok(rank(analysis, built_in(analysis, general).profile(), PhraseModel::new(&ranker)?, top))
}

/// What the language's tables say of each token: its rarity, its suffixes, and the characters of an elided stop word.
pub fn word_facts(analysis: &Analysis) -> Vec<(u8, u8, u8)> {
    let document = analysis.document;
    let rarities = Rarities::new(document.language(), built_in(analysis, false).profile());
    let keys = document.token_terms.iter().map(|&term| document.vocabulary.keys()[term as usize]);
    (document.tokens.iter().zip(keys))
        .map(|(token, key)| (rarities.of(key, token.info), token.info.inflection, token.info.size.elided()))
        .collect()
}
