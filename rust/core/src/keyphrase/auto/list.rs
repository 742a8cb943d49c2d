//! Takes the best candidates one by one, so that the list does not repeat itself.

use std::collections::BinaryHeap;

use super::candidate::{Candidate, CandidateId};
use super::candidates::Candidates;
use super::model::PhraseModel;
use crate::document::Document;
use crate::numeric::Ranked;

/// What a candidate's log-odds lose for standing inside a listed phrase at all, and for doing so every time.
const INSIDE: f32 = 0.3;
const ALWAYS_INSIDE: f32 = 1.5;
/// What they lose if a listed phrase is always inside the candidate.
const ALWAYS_AROUND: f32 = 1.0;
/// A piece does not give way to a phrase whose own words weigh less than this.
const LEAST_WEIGHT_OF_WHOLE: f32 = -1.5;

/// What the list so far means for one candidate.
#[derive(Clone, Copy, Default)]
struct Standing {
    is_listed: bool,
    /// The most occurrences that stand inside one listed phrase.
    covered: u32,
    /// What its score has been lowered by so far.
    penalty: f32,
}

pub struct PhraseList<'a> {
    document: &'a Document,
    candidates: &'a Candidates,
    standings: Vec<Standing>,
    top: usize,
    model: PhraseModel<'a>,
    /// Best first.
    chosen: Vec<Ranked>,
}

impl<'a> PhraseList<'a> {
    pub fn new(document: &'a Document, candidates: &'a Candidates, model: PhraseModel<'a>, top: usize) -> Self {
        let (standings, chosen) =
            (vec![Standing::default(); candidates.count()], Vec::with_capacity(top.min(candidates.count())));
        Self { document, candidates, standings, top, model, chosen }
    }

    pub fn is_full(&self) -> bool {
        self.chosen.len() >= self.top
    }

    pub fn chosen(&self) -> &[Ranked] {
        &self.chosen
    }

    /// Penalties only grow, so a candidate's is brought up to date only when it comes to the top.
    pub fn extend(&mut self, offers: impl Iterator<Item = Ranked>) {
        let mut heap = BinaryHeap::from_iter(offers);
        while !self.is_full()
            && let Some(offer) = heap.pop()
        {
            let is_sound = |whole: &Candidate| {
                self.model.weight_of(self.document, self.candidates, whole) >= LEAST_WEIGHT_OF_WHOLE
            };
            let id = self.candidates.completed(offer.into(), self.model.completing_count, is_sound);
            let Some(penalty) = self.penalty(id) else { continue };
            let increase = penalty - std::mem::replace(&mut self.standings[offer.number()].penalty, penalty);
            if increase > 0.0 {
                heap.push(Ranked::new(offer.score() - increase, offer.number()));
            } else {
                self.take(id, offer.score());
            }
        }
    }

    fn take(&mut self, id: CandidateId, score: f32) {
        let candidate = &self.candidates[id];
        for part in self.candidates.parts(id) {
            let covered = &mut self.standings[part.index()].covered;
            *covered = candidate.count().max(*covered);
        }
        self.standings[id.index()].is_listed = true;
        // A later shortlist may hold a higher score.
        let ceiling = self.chosen.last().map_or(f32::INFINITY, |last| last.score());
        self.chosen.push(Ranked::new(ceiling.min(score), id.index()));
    }

    /// `None` if the candidate occurs only inside a listed phrase, or a listed phrase only inside it.
    fn penalty(&self, id: CandidateId) -> Option<f32> {
        let (count, covered) = (self.candidates[id].count(), self.standings[id.index()].covered);
        let listed = self.candidates.parts(id).filter(|part| self.standings[part.index()].is_listed);
        let rarest = listed.map(|part| self.candidates[part].count()).min().unwrap_or(u32::MAX);
        let inside = INSIDE * f32::from(covered > 0) + ALWAYS_INSIDE * covered as f32 / count as f32;
        let around = ALWAYS_AROUND * count as f32 / rarest as f32;
        (covered < count && count < rarest).then_some(self.model.overlap * (inside + around))
    }
}
