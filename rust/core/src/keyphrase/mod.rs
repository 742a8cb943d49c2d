//! Keyphrases: by Tohti's semantic strings, or by a learned ranker.

pub mod auto;
mod request;
mod result;
pub mod semantic;
mod sieve;
mod spelling;
mod stream;

pub use request::{KeyphraseMethod, KeyphraseRequest};
pub use result::{Keyphrase, Occurrence};

use crate::analysis::Analysis;
use sieve::Sieve;

/// The best keyphrases, best first. The user's own terms lead.
pub fn keyphrases(analysis: &Analysis, request: &KeyphraseRequest) -> Vec<Keyphrase> {
    let sieve = Sieve::new(analysis.document, request.words.clone());
    let terms = sieve.given_terms();
    let room = request.top.saturating_sub(terms.len());
    // One is always ranked, so that the terms' score does not depend on `top`.
    let ranked = match request.method {
        KeyphraseMethod::Auto => auto::keyphrases(analysis, &sieve, room.max(1)),
        KeyphraseMethod::Semantic => semantic::keyphrases(analysis, &sieve, room.max(1)),
    };
    let highest = ranked.first().map_or(1.0, |best| best.score.max(1.0));
    let terms = terms.iter().map(|found| Keyphrase::of_term(analysis.document, found, highest));
    terms.chain(ranked).take(request.top).collect()
}
