//! The learned keyphrase ranker.
//!
//! Tokens are chunked into words, and runs of words counted as candidates. A linear first pass orders them all, boosted
//! trees rescore them a shortlist at a time, and the list takes the best that repeat nothing.

mod adjustments;
mod candidate;
mod candidates;
mod chunker;
mod features;
pub mod fitting;
mod list;
mod model;
mod profile;
mod rarity;
mod title;
mod words;

use std::cmp::Reverse;

use adjustments::Adjustments;
use candidate::Candidate;
use candidates::Candidates;
use features::{PhraseFeatures, quick_score};
use list::PhraseList;
use model::{BuiltIn, PhraseModel};
use profile::Profile;
use words::PhraseWords;

use super::result::Keyphrase;
use crate::analysis::Analysis;
use crate::document::Document;
use crate::numeric::Ranked;

/// The `top` best keyphrases, best first. Those for a smaller `top` are the first of them.
pub fn keyphrases(analysis: &Analysis, top: usize) -> Vec<Keyphrase> {
    let built_in = BuiltIn::for_document(analysis.document);
    rank(analysis, built_in.profile(), built_in.model(), top)
}

fn rank(analysis: &Analysis, profile: Profile, model: PhraseModel, top: usize) -> Vec<Keyphrase> {
    let candidates = find_candidates(analysis, profile);
    let features = PhraseFeatures::new(analysis.document, &candidates, profile);
    let adjustments = Adjustments::new(analysis, &candidates, features.length());

    let weights = model.quick_weights(features.length());
    let (mut ranks, mut filled) = (vec![Ranked::default(); candidates.count()], 0);
    for (id, candidate) in candidates.iter() {
        // To save a branch, one that cannot be listed is written too, and then overwritten.
        ranks[filled] = Ranked::new(quick_score(candidate, &weights) + adjustments.of(id), id.index());
        filled += usize::from(candidate.is_listable());
    }

    let mut list = PhraseList::new(&candidates, model, top);
    let (mut rest, mut size) = (&mut ranks[..filled], model.shortlist());
    while !list.is_full() && !rest.is_empty() {
        if size < rest.len() {
            rest.select_nth_unstable_by_key(size, |&rank| Reverse(rank));
        }
        let shortlist;
        (shortlist, rest) = rest.split_at_mut(size.min(rest.len()));
        let row = |&rank: &Ranked| features.row(&candidates[rank.into()], rank.score() - adjustments.of(rank.into()));
        let scores = model.forest().score_rows(shortlist.iter().map(row));
        let rescored = |(&rank, score): (&Ranked, f32)| Ranked::new(score + adjustments.of(rank.into()), rank.number());
        list.extend(shortlist.iter().zip(scores).map(rescored));
        size = size.saturating_mul(2);
    }
    let chance = |odds: f32| (1.0 + f64::from(-odds).exp()).recip();
    (list.chosen().iter())
        .map(|&rank| keyphrase(analysis.document, &candidates, &candidates[rank.into()], chance(rank.score())))
        .collect()
}

fn find_candidates(analysis: &Analysis, profile: Profile) -> Candidates {
    let (document, longest) = (analysis.document, analysis.settings.growth.max_words as u8);
    let longest_once = if profile == Profile::Uyghur && analysis.corpus.is_none() { 3 } else { 4 };
    Candidates::new(PhraseWords::new(document, profile), document.terms.len(), longest_once, longest)
}

fn keyphrase(document: &Document, candidates: &Candidates, candidate: &Candidate, score: f64) -> Keyphrase {
    let mut places = Vec::with_capacity(candidate.count() as usize);
    places.extend(candidates.places(candidate));
    places.reverse();
    Keyphrase::at(document, &places, score)
}
