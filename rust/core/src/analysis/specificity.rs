//! How much each term narrows a topic down.

use super::Analysis;

/// The specificity of every term in a language that has no table of rarities.
const TYPICAL: f32 = 0.8;
const LEAST: f32 = 0.2;
const MOST: f32 = 1.25;
/// A corpus of this many documents counts half as much as a very large one.
const HALF_TRUSTED_DOCUMENTS: f32 = 50.0;

static BY_RARITY: [f32; 256] = {
    let (mut values, mut rarity) = ([TYPICAL; 256], 1);
    while rarity < values.len() {
        values[rarity] = ((rarity as f32 - 56.0) / 64.0).clamp(LEAST, MOST);
        rarity += 1;
    }
    values
};

/// By term: how much it narrows a topic down, from its rarity in the language and in the corpus, if there is one.
pub fn specificities(analysis: &Analysis) -> Vec<f32> {
    let document = analysis.document;
    let rarities = document.terms.iter().map(|term| document.tokens[term.first as usize].info.rarity);
    let mut values: Vec<f32> = rarities.map(|rarity| BY_RARITY[usize::from(rarity)]).collect();
    if let Some(corpus) = analysis.corpus {
        let documents = corpus.documents as f32;
        let share = 0.5 * documents / (documents + HALF_TRUSTED_DOCUMENTS);
        for (value, &idf) in values.iter_mut().zip(analysis.idf()) {
            // A term in every document has an idf of 0.7, and one in a hundredth of them 4.6.
            *value += share * ((0.25 * idf as f32).clamp(LEAST, MOST) - *value);
        }
    }
    values
}
