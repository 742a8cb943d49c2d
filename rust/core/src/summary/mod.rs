//! The ways of choosing sentences. Each fills a [`Selection`] and returns a score for every sentence.

pub mod auto;
pub mod explain;
mod overlaps;
mod request;
pub mod selection;
pub mod semantic;
pub mod subtheme;

pub use request::{Method, Pick, Request, Summary};
use selection::Selection;

use crate::analysis::Analysis;
use crate::lang::Language;

pub fn summarize(analysis: &Analysis, request: &Request) -> Summary {
    let Analysis { document, settings, relevance, .. } = analysis;
    let mut selection = Selection::new(document, request.budget, settings.near_duplicate, relevance);
    let scores = match request.method {
        Method::Auto => auto::select(analysis, &mut selection),
        Method::Semantic => semantic::select(analysis, &mut selection),
        Method::Subtheme => subtheme::select(analysis, &mut selection),
        Method::LexRank => by_score(lexrank(analysis), &mut selection),
        Method::Lead => by_score(lead(analysis), &mut selection),
    };
    let pick = |index: u32| Pick {
        index,
        source: document.source_of(index as usize) as u32,
        span: document.sentences[index as usize].span.clone(),
        score: scores[index as usize],
    };
    Summary {
        language: document.language().unwrap_or(Language::UNDETERMINED),
        picks: selection.finish().into_iter().map(pick).collect(),
        query_matched: request.query.as_ref().map(|_| relevance.iter().any(|&value| value > 0.0)),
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
