//! Yan: cut the maximum spanning tree into sub-themes, and take the best sentence of each in turn.

use crate::analysis::Analysis;
use crate::graph::{Similarity, cluster, default_theme_count, maximum_spanning_tree};
use crate::numeric::Lists;
use crate::numeric::{Ranking, first_best};
use crate::summary::selection::Selection;
use crate::text::Layout;

pub struct Subthemes {
    /// The sentences of each sub-theme, ascending. Sub-themes are in the order of their first sentences.
    pub members: Lists<u32>,
    /// The sum of each sub-theme's weights (eq. 4).
    pub scores: Vec<f64>,
    /// By sentence.
    pub weights: Vec<f64>,
    /// Each sentence's parent in its block's tree, and their similarity. A root is its own parent.
    pub edges: Vec<(u32, f64)>,
}

impl Subthemes {
    pub fn new(analysis: &Analysis) -> Self {
        Self::with_similarities(analysis).0
    }

    /// The sub-themes, most important first.
    pub fn order(&self) -> Vec<usize> {
        Ranking::new(self.scores.iter().copied()).collect()
    }

    /// Also returns the similarities within each sub-theme, unless the text is so long that they would fill memory.
    fn with_similarities(analysis: &Analysis) -> (Self, Vec<Option<Similarity>>) {
        let Analysis { document, settings, .. } = analysis;
        let count = document.sentences.len();
        let mut vectors = analysis.vectors();
        let (mut theme_of, mut edges, mut themes) = (Vec::with_capacity(count), Vec::with_capacity(count), 0);
        let blocks = count.div_ceil(settings.block_sentences);
        for block in 0..blocks {
            let share = |total: usize| total * block / blocks..total * (block + 1) / blocks;
            let range = share(count);
            let similarity = vectors.similarity(range.clone());
            let tree = maximum_spanning_tree(range.len(), |row, sums| similarity.add_row(row, sums));
            let wanted =
                settings.themes.map_or(default_theme_count(range.len()), |all| share(all.min(count)).len().max(1));
            let mut numbers = vec![u32::MAX; range.len()];
            for centre in cluster(&tree, wanted, settings.theme_rounds) {
                if numbers[centre as usize] == u32::MAX {
                    numbers[centre as usize] = themes;
                    themes += 1;
                }
                theme_of.push(numbers[centre as usize]);
            }
            edges.extend(tree.parents.iter().map(|parent| parent + range.start as u32).zip(tree.weights));
        }

        let members = Lists::group(themes as usize, theme_of.iter().copied().zip(0..));
        let mut weights = feature_scores(analysis);
        let (mut scores, mut similarities) = (Vec::with_capacity(members.len()), Vec::with_capacity(members.len()));
        for own in members.iter() {
            let similarity = vectors.similarity(own.iter().map(|&sentence| sentence as usize));
            let ranks = similarity.lexrank(settings.walk);
            let largest = ranks.iter().copied().fold(0.0, f64::max);
            scores.push(own.iter().zip(ranks).fold(0.0, |sum, (&sentence, rank)| {
                let weight = &mut weights[sentence as usize];
                *weight = settings.lexrank_share * rank / largest + (1.0 - settings.lexrank_share) * *weight;
                sum + *weight
            }));
            similarities.push((blocks == 1).then_some(similarity));
        }
        (Self { members, scores, weights, edges }, similarities)
    }
}

/// The paper's five features as one score: structure, position, length, title and cue words.
pub fn feature_scores(analysis: &Analysis) -> Vec<f64> {
    let Analysis { document, settings, .. } = analysis;
    let mean_words = document.tokens.len().max(1) as f64 / document.sentences.len() as f64;
    let mut scores = analysis.title_shares();
    for (place, number) in document.sources.iter().flat_map(|source| source.sentences.clone().enumerate()) {
        let (tokens, layout) = (document.tokens_of(number), document.sentences[number].layout);
        let position = ((1 + place) as f64).sqrt().recip();
        let length = (tokens.len() as f64 / mean_words).min(1.0);
        let cue = document.has_cue(number);
        let is_statement = layout & (Layout::FINAL_MARK | Layout::QUESTION) == Layout::FINAL_MARK;
        let structure = if is_statement { 1.0 } else { settings.fragment_weight };
        let bonus = settings.title_weight * scores[number] + settings.cue_weight * f64::from(cue);
        scores[number] = structure * (position.midpoint(length) + bonus);
    }
    scores
}

pub fn select(analysis: &Analysis, selection: &mut Selection) -> Vec<f64> {
    let (themes, mut similarities) = Subthemes::with_similarities(analysis);
    let mut vectors = None;
    let mut weights = themes.weights.clone();
    let mut row = Vec::new();
    selection.fill_with(|selection| {
        let mut open: Vec<bool> = vec![true; weights.len()];
        let mut turns = themes.order();
        while !turns.is_empty() && !selection.is_full() {
            turns.retain(|&theme| {
                let members = themes.members.get(theme);
                let Some(place) = best_allowed(members, &weights, &mut open, selection) else { return false };
                selection.take(members[place] as usize);
                row.clear();
                row.resize(members.len(), 0.0);
                let similarity = similarities[theme].get_or_insert_with(|| {
                    vectors
                        .get_or_insert_with(|| analysis.vectors())
                        .similarity(members.iter().map(|&sentence| sentence as usize))
                });
                similarity.add_row(place, &mut row);
                for (&sentence, similarity) in members.iter().zip(&row) {
                    // Rounding leaves a trace where the same words in another order should leave nothing.
                    weights[sentence as usize] *= if *similarity > 1.0 - 1e-9 { 0.0 } else { 1.0 - similarity };
                }
                true
            });
        }
    });
    themes.weights
}

/// The place in `members` of the heaviest sentence that may be taken, which is then no longer `open`.
fn best_allowed(members: &[u32], weights: &[f64], open: &mut [bool], selection: &mut Selection) -> Option<usize> {
    if selection.is_full() {
        return None;
    }
    loop {
        let weight = |&sentence: &u32| if open[sentence as usize] { weights[sentence as usize] } else { -1.0 };
        let place = first_best(members.iter().map(weight)).filter(|&place| open[members[place] as usize])?;
        open[members[place] as usize] = false;
        if selection.allows(members[place] as usize) {
            return Some(place);
        }
        // One refusal often means many: drop them all now, rather than search again for each.
        members
            .iter()
            .for_each(|&other| open[other as usize] = open[other as usize] && selection.allows(other as usize));
    }
}
