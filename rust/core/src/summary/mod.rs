//! The ways of choosing sentences. Each fills a [`Selection`] and returns a score for every sentence.

pub mod auto;
pub mod explain;
mod overlaps;
pub mod selection;
pub mod semantic;
pub mod subtheme;

use crate::analysis::Analysis;
use crate::summary::selection::Selection;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Auto,
    Semantic,
    Subtheme,
    LexRank,
    Lead,
}

impl Method {
    pub fn select(self, analysis: &Analysis, selection: &mut Selection) -> Vec<f64> {
        match self {
            Self::Semantic => semantic::select(analysis, selection),
            Self::Auto => auto::select(analysis, selection),
            Self::Subtheme => subtheme::select(analysis, selection),
            Self::LexRank => by_score(lexrank(analysis), selection),
            Self::Lead => by_score(lead(analysis), selection),
        }
    }
}

fn by_score(scores: Vec<f64>, selection: &mut Selection) -> Vec<f64> {
    selection.fill_with(|selection| selection.take_best(&scores));
    scores
}

/// LexRank over the whole document.
pub fn lexrank(analysis: &Analysis) -> Vec<f64> {
    analysis.vectors().similarity(0..analysis.document.sentences.len()).lexrank(analysis.settings.walk)
}

/// Among several sources, every first sentence comes before any second one.
fn lead(analysis: &Analysis) -> Vec<f64> {
    let places = analysis.document.sources.iter().flat_map(|source| 0..source.sentences.len());
    places.map(|place| ((1 + place) as f64).recip()).collect()
}
