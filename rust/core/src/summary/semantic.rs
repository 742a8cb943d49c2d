//! Tohti, Yilahun and Hamdulla: sentences weigh what their keywords weigh, and each pick must bring new ones.

use crate::analysis::Analysis;
use crate::keyphrase::semantic::{SemanticStrings, Weighed};
use crate::numeric::Lists;
use crate::numeric::{Ranking, at_least};
use crate::summary::selection::Selection;

/// The distinct keywords of each sentence, as places in `keywords`.
pub fn keywords_by_sentence(strings: &SemanticStrings, keywords: &[Weighed], sentences: usize) -> Lists<u32> {
    let mut pairs = Vec::with_capacity(keywords.iter().map(|keyword| keyword.pattern.count as usize).sum());
    let mut latest = vec![u32::MAX; sentences];
    for (keyword, place) in keywords.iter().zip(0..) {
        let holding = strings.sentences(&keyword.pattern);
        pairs.extend(
            holding.filter(|&at| std::mem::replace(&mut latest[at as usize], place) != place).map(|at| (at, place)),
        );
    }
    Lists::group(sentences, pairs.iter().copied())
}

/// Eq. 6: the sum of the weights of each sentence's keywords.
pub fn sentence_weights(held: &Lists<u32>, keywords: &[Weighed]) -> Vec<f64> {
    held.iter().map(|own| own.iter().fold(0.0, |sum, &place| sum + keywords[place as usize].weight)).collect()
}

pub fn select(analysis: &Analysis, selection: &mut Selection) -> Vec<f64> {
    let strings = SemanticStrings::new(analysis);
    let keywords = strings.keywords(analysis);
    let held = keywords_by_sentence(&strings, &keywords, analysis.document.sentences.len());
    let weights = sentence_weights(&held, &keywords);

    let mut covered = vec![false; keywords.len()];
    selection.fill_with(|selection| {
        let mut skipped = Vec::new();
        for sentence in Ranking::new(weights.iter().copied()) {
            // The theme including degree (eq. 8).
            let own = held.get(sentence);
            let known = own.iter().filter(|&&place| covered[place as usize]).count();
            let share = if own.is_empty() { 1.0 } else { known as f64 / own.len() as f64 };
            if at_least(share, analysis.settings.max_overlap) {
                skipped.push(sentence);
            } else if selection.allows(sentence) {
                selection.take(sentence);
                own.iter().for_each(|&place| covered[place as usize] = true);
                if selection.is_full() {
                    return;
                }
            }
        }
        for sentence in skipped {
            if selection.allows(sentence) && !selection.nearly_repeats(sentence) {
                selection.take(sentence);
                held.get(sentence).iter().for_each(|&place| covered[place as usize] = true);
            }
        }
    });
    weights
}
