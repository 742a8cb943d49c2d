//! The ways of choosing sentences. Each fills a [`Selection`] and returns a score for every sentence.

pub mod auto;
mod budget;
pub mod explain;
mod overlaps;
mod request;
pub mod selection;
pub mod semantic;
mod shorten;
mod spread;
pub mod subtheme;

pub use budget::{Budget, TokenLimit};
pub use request::{Method, Pick, Request, Summary};
use selection::Selection;
pub use shorten::Piece;

use crate::analysis::Analysis;
use crate::document::{Opening, opening_over};

/// In the order of the text.
pub fn pick_sentences(analysis: &Analysis, request: &Request) -> Vec<Pick> {
    let document = analysis.document;
    let offers = request.budget.shorten.then(|| shorten::offers_budget(analysis, &request.budget));
    let mut selection = Selection::new(analysis, offers.as_ref().unwrap_or(&request.budget));
    let scores = match request.method {
        Method::Auto => {
            selection.spread_out(analysis);
            auto::select(analysis, &mut selection)
        }
        Method::Semantic => semantic::select(analysis, &mut selection),
        Method::Subtheme => subtheme::select(analysis, &mut selection),
        Method::LexRank => by_score(lexrank(analysis), &mut selection),
        Method::Lead => by_score(lead(analysis), &mut selection),
    };
    let pick = |sentence: u32, pieces| {
        let source = document.source_of(sentence as usize) as u32;
        let over = |openings: &[Opening]| opening_over(openings, source, sentence).map(|at| openings[at].span.clone());
        Pick {
            index: document.parts.public_number(sentence),
            source,
            span: document.sentences[sentence as usize].span.clone(),
            score: scores[sentence as usize],
            heading: over(&document.parts.sections).filter(|span| !span.is_empty()),
            speaker_label: over(&document.parts.turns),
            pieces,
        }
    };
    if request.budget.shorten {
        let shortened = shorten::fill(analysis, &request.budget, selection.picks(), &scores);
        shortened.into_iter().map(|(sentence, pieces)| pick(sentence, Some(pieces))).collect()
    } else {
        selection.finish().into_iter().map(|sentence| pick(sentence, None)).collect()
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
    let document = analysis.document;
    let mut scores = Vec::with_capacity(document.sentences.len());
    for source in &document.sources {
        let mut place = 1.0;
        for sentence in source.sentences.clone() {
            scores.push(f64::recip(place));
            place += f64::from(!document.is_heading(sentence));
        }
    }
    scores
}
