//! The learned keyphrase ranker.
//!
//! A linear first pass orders all the candidates, and boosted trees rescore them a shortlist at a time.

mod candidates;
mod collection;
mod common;
mod features;
mod list;
mod model;
mod words;

use std::ops::Range;

use candidates::{Candidate, Candidates};
pub use features::{FEATURES, NAMES};
use features::{Features, log, quick_score};
use list::{List, Ranked};
pub use model::{Kind, Model};
use words::Profile;

use crate::analysis::Analysis;
use crate::keyphrase::Keyphrase;
use crate::lang::Traits;
use crate::text::Token;

/// The models learn from headings, which give their words a first and extra occurrence. This stands in for both.
const GIVEN_TITLE: f32 = 0.8;
/// As binary logarithms: the most words that the models have seen, and how much rarer than a word a phrase may be.
const LONGEST_FITTED: f32 = 13.0;
const PHRASE_ALLOWANCE: f32 = 3.0;

/// The `top` best keyphrases, best first. Those for a smaller `top` are the first of them.
pub fn rank(analysis: &Analysis, kind: Kind, model: Model, top: usize) -> Vec<Keyphrase> {
    let candidates = candidates(analysis, kind.profile());
    let features = Features::new(analysis.document, &candidates, kind.profile());
    let adjustments = adjustments(analysis, &candidates, features.length);
    let adjustment = |number: usize| adjustments.as_ref().map_or(0.0, |all| all[number]);

    let weights = model.quick_weights(features.length);
    let (mut ranks, mut filled) = (vec![Ranked::default(); candidates.all.len()], 0);
    for (number, candidate) in candidates.all.iter().enumerate() {
        ranks[filled] = Ranked::new(quick_score(candidate, &weights) + adjustment(number), number);
        filled += usize::from(candidate.is_phrase());
    }

    let mut list = List::new(&candidates, model, top);
    let (mut rest, mut size) = (&mut ranks[..filled], model.shortlist());
    while !list.is_full() && !rest.is_empty() {
        if size < rest.len() {
            rest.select_nth_unstable(size);
        }
        let shortlist;
        (shortlist, rest) = rest.split_at_mut(size.min(rest.len()));
        let row = |it: &Ranked| features.row(&candidates.all[it.number()], it.score() - adjustment(it.number()));
        let scores = model.forest.score_rows(shortlist.iter().map(row));
        let rescored = |(it, score): (&Ranked, f32)| Ranked::new(score + adjustment(it.number()), it.number());
        list.extend(shortlist.iter().zip(scores).map(rescored));
        size = size.saturating_mul(2);
    }
    let mut places = Vec::with_capacity(32);
    let chance = |odds: f32| (1.0 + f64::from(-odds).exp()).recip();
    list.chosen
        .iter()
        .map(|it| keyphrase(&features, &candidates.all[it.number()], chance(it.score()), &mut places))
        .collect()
}

/// Every candidate with its features, for training. The first pass's score is left at 0.
pub fn examples(analysis: &Analysis, kind: Kind) -> Vec<(Keyphrase, [f32; FEATURES])> {
    let candidates = candidates(analysis, kind.profile());
    let features = Features::new(analysis.document, &candidates, kind.profile());
    (candidates.all.iter().filter(|candidate| candidate.is_phrase()))
        .map(|candidate| (keyphrase(&features, candidate, 0.0, &mut Vec::new()), features.row(candidate, 0.0)))
        .collect()
}

/// What the models were not fitted to adds this to each candidate's log-odds: a corpus, a title that is not part of
/// the text, or great length.
fn adjustments(analysis: &Analysis, candidates: &Candidates, length: f32) -> Option<Vec<f32>> {
    let mut all = analysis.corpus.map(|corpus| collection::adjustments(corpus, analysis.document, candidates));
    let title = GIVEN_TITLE * f32::from(analysis.document.title.total > 0);
    let excess = (length - LONGEST_FITTED).clamp(0.0, 1.0);
    if title > 0.0 || excess > 0.0 {
        let all = all.get_or_insert_with(|| vec![0.0; candidates.all.len()]);
        // Trees are flat past the counts that they have seen.
        let highest = candidates.all.iter().map(|it| prominence(it, 0.0)).fold(0.0, f32::max);
        for (adjustment, candidate) in all.iter_mut().zip(&candidates.all) {
            let shortfall = highest - prominence(candidate, PHRASE_ALLOWANCE);
            *adjustment += title * candidate.title_share().powi(2) - excess * shortfall.max(0.0);
        }
    }
    all
}

/// The binary logarithm of a candidate's count, with credit for rare words and `allowance` for having several.
fn prominence(candidate: &Candidate, allowance: f32) -> f32 {
    let rarity = (f32::from(candidate.sums.rarity()) / f32::from(candidate.words)).min(f32::from(common::UNCOMMON));
    log(1 + candidate.free()) + rarity / 16.0 + allowance * f32::from(candidate.words > 1)
}

fn candidates(analysis: &Analysis, profile: Profile) -> Candidates {
    let (document, longest) = (analysis.document, analysis.settings.growth.max_words);
    let longest_once = if profile == Profile::Uyghur && analysis.corpus.is_none() { 3 } else { 4 };
    Candidates::new(words::words(document, profile), document.terms.len(), longest_once, longest)
}

fn keyphrase(features: &Features, candidate: &Candidate, score: f64, places: &mut Vec<Range<usize>>) -> Keyphrase {
    places.clear();
    places.extend(features.candidates.occurrences(candidate).map(|(first, last)| first..last + 1));
    places.reverse();
    Keyphrase::at(features.document, places, score, |tokens| awkwardness(features.profile, tokens))
}

/// An index entry has no case suffix, ends in a noun, has few suffixes, and no capital that a heading put there.
fn awkwardness(profile: Profile, tokens: &[Token]) -> u64 {
    let head = &tokens[tokens.len() - 1];
    let (verb, modifier) = if profile == Profile::General { (0, 0) } else { profile.levels(head) };
    // A Turkic compound noun is cited with its possessive suffix.
    let is_compound = (tokens.len() > 1) & head.has(Traits::POSSESSIVE) & (head.info.inflection == 1);
    let of_head = u64::from(head.has(Traits::CASE)) << 50
        | u64::from(verb.max(modifier) == 3) << 40
        | u64::from(!is_compound) << 21;
    tokens.iter().fold(of_head, |sum, token| {
        let capitals = (token.shape & profile.capitals()).bits();
        sum + (u64::from(token.info.inflection) << 20) + u64::from(capitals)
    })
}
