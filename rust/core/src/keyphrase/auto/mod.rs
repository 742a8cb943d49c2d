//! The learned keyphrase ranker.
//!
//! Tokens are chunked into words, and runs of words counted as candidates. A linear first pass orders them all, trees
//! and word weights add to that a shortlist at a time, and the list takes the best that repeat nothing.

mod candidate;
mod candidates;
mod chunker;
mod collection;
mod features;
mod first_pass;
pub mod fitting;
mod lexical;
mod list;
mod model;
mod profile;
mod rarity;
mod title;
mod words;

use std::cmp::Reverse;

pub use model::{bound, is_ranker_name};

use candidates::Candidates;
use features::PhraseFeatures;
use list::PhraseList;
use model::PhraseModel;
use profile::Profile;
use words::PhraseWords;

use super::result::Keyphrase;
use super::sieve::Sieve;
use crate::analysis::Analysis;
use crate::numeric::Ranked;

/// The `top` best keyphrases, best first. Those for a smaller `top` are the first of them.
pub fn keyphrases(analysis: &Analysis, sieve: &Sieve, top: usize) -> Vec<Keyphrase> {
    let profile = Profile::of(analysis.document);
    let ranker = analysis.ranker(profile.ranker_name()).unwrap_or_else(|| model::built_in(profile));
    rank(analysis, profile, PhraseModel::new(ranker).expect("a ranker is checked when it is bound"), sieve, top)
}

fn rank(analysis: &Analysis, profile: Profile, model: PhraseModel, sieve: &Sieve, top: usize) -> Vec<Keyphrase> {
    let (document, candidates) = (analysis.document, find_candidates(analysis, profile, sieve));
    let features = PhraseFeatures::new(document, &candidates, profile);
    let from_corpus = analysis.corpus.map(|corpus| collection::adjustments(corpus, document, &candidates));
    let weights = model.quick_weights(features.length());
    let mut ranks = first_pass::rank_all(&candidates, &weights, &from_corpus.unwrap_or_default());

    let mut list = PhraseList::new(document, &candidates, model, top);
    let (mut rest, mut size) = (&mut ranks[..], model.shortlist);
    while !list.is_full() && !rest.is_empty() {
        if size < rest.len() {
            rest.select_nth_unstable_by_key(size, |&rank| Reverse(rank));
        }
        let shortlist;
        (shortlist, rest) = rest.split_at_mut(size.min(rest.len()));
        let from_trees = model.forest.score_rows(shortlist.iter().map(|&rank| features.row(&candidates[rank.into()])));
        list.extend(shortlist.iter().zip(from_trees).map(|(&rank, from_trees)| {
            let from_words = model.weight_of(document, &candidates, &candidates[rank.into()]);
            Ranked::new(rank.score() + from_trees + from_words, rank.number())
        }));
        size = size.saturating_mul(2);
    }
    let chance = |odds: f32| (1.0 + f64::from(-odds).exp()).recip();
    let mut places = Vec::with_capacity(32);
    let keyphrase = |&rank: &Ranked| {
        candidates.gather_places(&candidates[rank.into()], &mut places);
        Keyphrase::at(document, &places, chance(rank.score()))
    };
    list.chosen().iter().map(keyphrase).collect()
}

fn find_candidates(analysis: &Analysis, profile: Profile, sieve: &Sieve) -> Candidates {
    let (document, longest) = (analysis.document, analysis.settings.growth.max_words);
    let longest_once = if profile == Profile::Uyghur && analysis.corpus.is_none() { 3 } else { 4 };
    let longest_once = sieve.fewest_words().max(longest_once).min(longest);
    let words = PhraseWords::new(document, profile);
    let mut candidates = Candidates::new(words, document.terms.len(), longest_once as u8, longest as u8);
    if !sieve.passes_all() {
        candidates.list_only(|places| sieve.passes(places));
    }
    candidates
}
