//! Takes the best candidates one by one, so that the list does not repeat itself.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Model;
use super::candidates::{Candidate, Candidates};

/// What a candidate's log-odds lose for standing inside a listed phrase at all, and for doing so every time.
const INSIDE: f32 = 0.3;
const ALWAYS_INSIDE: f32 = 1.5;
/// What they lose if a listed phrase is always inside the candidate.
const ALWAYS_AROUND: f32 = 1.0;
/// The single words that crowd out no other, and how many more do.
const UNCROWDED: usize = 2;
const MOST_CROWDING: usize = 5;

/// A score and a candidate's number in one integer, which is lower for the better and then for the earlier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ranked(u64);

impl Ranked {
    pub fn new(score: f32, number: usize) -> Self {
        Self(u64::from(Self::flip(score.to_bits())) << 32 | number as u64)
    }

    pub fn score(self) -> f32 {
        f32::from_bits(Self::flip((self.0 >> 32) as u32))
    }

    pub fn number(self) -> usize {
        self.0 as u32 as usize
    }

    /// The bits of negative floats already rise as they fall, so only the others are turned over.
    fn flip(bits: u32) -> u32 {
        bits ^ (!(bits as i32 >> 31) as u32 >> 1)
    }
}

#[derive(Clone, Copy, Default)]
struct Use {
    is_listed: bool,
    /// The most occurrences that stand inside one listed phrase.
    covered: u32,
    /// What its score has been lowered by so far.
    penalty: f32,
}

pub struct List<'a> {
    candidates: &'a Candidates,
    uses: Vec<Use>,
    top: usize,
    model: Model<'a>,
    singles: usize,
    /// Best first.
    pub chosen: Vec<Ranked>,
}

impl<'a> List<'a> {
    pub fn new(candidates: &'a Candidates, model: Model<'a>, top: usize) -> Self {
        let chosen = Vec::with_capacity(top.min(candidates.all.len()));
        Self { candidates, uses: vec![Use::default(); candidates.all.len()], top, model, singles: 0, chosen }
    }

    pub fn is_full(&self) -> bool {
        self.chosen.len() >= self.top
    }

    /// Penalties only grow, so a candidate's is brought up to date only when it comes to the top.
    pub fn extend(&mut self, offers: impl ExactSizeIterator<Item = Ranked>) {
        let all = &self.candidates.all;
        let mut kinds = [(); 2].map(|()| Vec::with_capacity(offers.len()));
        offers.for_each(|offer| kinds[usize::from(all[offer.number()].words > 1)].push(Reverse(offer)));
        // Single words have a heap of their own, since crowding lowers them all alike.
        let mut heaps = kinds.map(BinaryHeap::from);
        while !self.is_full() {
            let crowding =
                [self.model.crowding() * self.singles.saturating_sub(UNCROWDED).min(MOST_CROWDING) as f32, 0.0];
            let best = |kind: usize| heaps[kind].peek().map_or(f32::NEG_INFINITY, |it| it.0.score() - crowding[kind]);
            let kind = usize::from(best(1) > best(0));
            let Some(Reverse(offer)) = heaps[kind].pop() else { return };
            let number = self.candidates.completed(offer.number(), self.model.completing_count());
            let Some(penalty) = self.penalty(number) else { continue };
            let increase = penalty - std::mem::replace(&mut self.uses[offer.number()].penalty, penalty);
            if increase > 0.0 {
                heaps[kind].push(Reverse(Ranked::new(offer.score() - increase, offer.number())));
                continue;
            }
            for part in parts(all, number) {
                self.uses[part].covered = self.uses[part].covered.max(all[number].count());
            }
            self.uses[number].is_listed = true;
            self.singles += usize::from(all[number].words == 1);
            // A later shortlist may hold a higher score.
            let ceiling = self.chosen.last().map_or(f32::INFINITY, |last| last.score());
            self.chosen.push(Ranked::new(ceiling.min(offer.score() - crowding[kind]), number));
        }
    }

    /// `None` if the candidate occurs only inside a listed phrase, or a listed phrase only inside it.
    fn penalty(&self, number: usize) -> Option<f32> {
        let (all, covered) = (&self.candidates.all, self.uses[number].covered);
        let count = all[number].count();
        let listed = parts(all, number).filter(|&part| self.uses[part].is_listed);
        let rarest = listed.map(|part| all[part].count()).min().unwrap_or(u32::MAX);
        let inside = INSIDE * f32::from(covered > 0) + ALWAYS_INSIDE * covered as f32 / count as f32;
        let around = ALWAYS_AROUND * count as f32 / rarest as f32;
        (covered < count && count < rarest).then_some(inside + around)
    }
}

/// A candidate and every run of words inside it.
fn parts(all: &[Candidate], number: usize) -> impl Iterator<Item = usize> {
    let chain = move |number: usize, side: usize| {
        std::iter::successors(Some(number), move |&at| (all[at].words > 1).then(|| all[at].parts[side] as usize))
    };
    chain(number, 0).flat_map(move |prefix| chain(prefix, 1))
}
