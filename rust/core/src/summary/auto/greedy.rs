//! Fills a budget with the sentences that add most, looking ahead so that words and characters are not left unused.

use std::collections::BinaryHeap;

use super::context::Context;
use crate::summary::auto::{SERIOUS, SHARPNESS};
use crate::summary::selection::{Budget, Selection};

/// The last picks of a budget in words or characters are planned among this many sentences.
const PLANNED: usize = 10;
/// Planning starts when fewer sentences like the best one than this would fit.
const PLANNED_PICKS: usize = 3;

/// What a sentence adds to the picks so far.
pub trait Objective {
    /// [`SHARPNESS`] times the logarithm of what it adds per unit of its size. It never rises.
    fn gain(&self, sentence: usize) -> f32;

    /// The gain before anything is taken.
    fn first_gain(&self, sentence: usize) -> f32 {
        self.gain(sentence)
    }

    fn size(&self, sentence: usize) -> f32;

    fn take(&mut self, sentence: usize);
}

/// A gain and a sentence in one integer: the higher gain is greater, then the earlier sentence.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Offer(u64);

impl Offer {
    fn new(gain: f32, sentence: usize) -> Self {
        let bits = gain.to_bits();
        let ordered = bits ^ ((bits as i32 >> 31) as u32 | 1 << 31);
        Self(u64::from(ordered) << 32 | u64::from(!(sentence as u32)))
    }

    fn sentence(self) -> usize {
        !(self.0 as u32) as usize
    }
}

/// Returns what each sentence would add to an empty summary, where the best adds 1.
pub fn fill(objective: impl Objective, context: Context, selection: &mut Selection) -> Vec<f64> {
    let sentences = 0..context.sentences();
    let gains: Vec<f32> =
        sentences.clone().map(|number| objective.first_gain(number) + context.bonus(number)).collect();
    let is_tight = matches!(selection.budget(), Budget::Words(_) | Budget::Chars(_)) && {
        let sound = sentences.filter(|&sentence| !context.is_poor(sentence));
        sound.map(|sentence| selection.cost(sentence)).sum::<usize>() > selection.left()
    };
    let mut queue = Queue { objective, context, offers: BinaryHeap::new(), is_tight, standard: None };
    selection.fill_with(|selection| {
        let mut offers = Vec::with_capacity(gains.len());
        let candidates = gains.iter().enumerate().filter(|&(sentence, _)| selection.is_candidate(sentence));
        offers.extend(candidates.map(|(sentence, &gain)| Offer::new(gain, sentence)));
        queue.offers = offers.into();
        queue.fill(selection);
    });
    let best = gains.iter().copied().fold(f32::MIN, f32::max);
    gains.iter().map(|&gain| f64::from(per_unit(gain - best))).collect()
}

fn per_unit(gain: f32) -> f32 {
    (gain / SHARPNESS).exp()
}

/// Sentences by their last known gain, which is brought up to date only at the front (Minoux's lazy greedy).
struct Queue<'a, O> {
    objective: O,
    context: Context<'a>,
    offers: BinaryHeap<Offer>,
    /// Whether the budget is in words or characters, and too small for all the sound sentences.
    is_tight: bool,
    /// The best gain on offer at the latest pick.
    standard: Option<f32>,
}

impl<O: Objective> Queue<'_, O> {
    fn fill(&mut self, selection: &mut Selection) {
        while let Some((mut chosen, gain)) = self.pop(selection) {
            self.standard = Some(gain);
            if self.is_tight && selection.left() < PLANNED_PICKS * selection.cost(chosen) {
                chosen = self.plan(selection, (chosen, gain));
            }
            selection.take(chosen);
            self.objective.take(chosen);
            if let Some(raised) = self.context.take(chosen).filter(|&raised| selection.is_candidate(raised)) {
                self.offers.push(Offer::new(self.gain(raised), raised));
            }
        }
    }

    fn gain(&self, sentence: usize) -> f32 {
        self.objective.gain(sentence) + self.context.bonus(sentence)
    }

    /// Whether all that speaks for the sentence is that it fits. Room is better left empty than given to one.
    fn is_filler(&self, sentence: usize, gain: f32) -> bool {
        let Some(standard) = self.standard.filter(|_| self.is_tight) else { return false };
        self.context.is_poor(sentence) || gain < standard - SERIOUS && self.context.is_scrap(sentence)
    }

    /// The best sentence that may be taken, and its gain.
    fn pop(&mut self, selection: &mut Selection) -> Option<(usize, f32)> {
        while !selection.is_full() {
            let sentence = self.offers.pop()?.sentence();
            if !selection.is_candidate(sentence) {
                // Two in a row that no longer fit mean that most do not.
                if self.offers.peek().is_some_and(|next| !selection.is_candidate(next.sentence())) {
                    self.offers.retain(|offer| selection.is_candidate(offer.sentence()));
                }
                continue;
            }
            let gain = self.gain(sentence);
            let offer = Offer::new(gain, sentence);
            if self.offers.peek().is_some_and(|&next| next > offer) {
                self.offers.push(offer);
            } else if (selection.seeks_matches() || !self.is_filler(sentence, gain)) && selection.allows(sentence) {
                return Some((sentence, gain));
            }
        }
        None
    }

    /// The best member of the set of leading sentences that adds most in the room left.
    fn plan(&mut self, selection: &mut Selection, best: (usize, f32)) -> usize {
        let mut leading = vec![best];
        while leading.len() < PLANNED {
            let Some(next) = self.pop(selection) else { break };
            if leading.iter().all(|&(sentence, _)| sentence != next.0) {
                leading.push(next);
            }
        }
        let worth = |sentence, gain: f32| per_unit(gain - best.1) * self.objective.size(sentence);
        let items: Vec<_> =
            leading.iter().map(|&(number, gain)| (selection.cost(number), worth(number, gain))).collect();
        let (chosen, _) = leading.remove(knapsack(&items, 0, selection.left()).1);
        self.offers.extend(leading.into_iter().map(|(sentence, gain)| Offer::new(gain, sentence)));
        chosen
    }
}

/// The highest total worth of the `(cost, worth)` items from `from` on that fit in `room`, and the first of those.
fn knapsack(items: &[(usize, f32)], from: usize, room: usize) -> (f32, usize) {
    let mut best = (0.0, from);
    for (place, &(cost, worth)) in items.iter().enumerate().skip(from).filter(|(_, item)| item.0 <= room) {
        let total = worth + knapsack(items, place + 1, room - cost).0;
        if total > best.0 {
            best = (total, place);
        }
    }
    best
}
