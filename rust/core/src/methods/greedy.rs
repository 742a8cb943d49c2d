//! Fills a budget with the sentences that add most, looking ahead so that words and characters are not left unused.

use std::collections::BinaryHeap;

use crate::document::Document;
use crate::rank::sentence::flaws;
use crate::selection::{Budget, Selection};

/// The last picks of a budget in words or characters are planned among this many sentences.
const PLANNED: usize = 10;
/// Planning starts when fewer sentences like the best one than this would fit.
const PLANNED_PICKS: usize = 3;

/// What a sentence adds to the picks so far.
pub trait Objective {
    /// The order of choice. It may fall as sentences are taken, and rises only for the one that `take` returns.
    fn gain(&self, sentence: usize) -> f32;

    /// A gain as an amount that can be summed over sentences. `best_gain` is the same for all that are compared.
    fn worth(&self, gain: f32, best_gain: f32, cost: usize) -> f32;

    fn take(&mut self, sentence: usize) -> Option<usize>;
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

/// `gains` are those of all sentences before any is taken.
pub fn fill(objective: &mut impl Objective, document: &Document, gains: &[f32], selection: &mut Selection) {
    let is_sized = matches!(selection.budget(), Budget::Words(_) | Budget::Chars(_));
    let is_poor = |sentence| flaws::penalty(document, sentence) >= flaws::SERIOUS;
    let is_tight =
        is_sized && (0..gains.len()).map(|sentence| selection.cost(sentence)).sum::<usize>() > selection.left();
    // Room that is too small for any sound sentence stays empty, rather than go to a heading or a byline.
    let spares_poor = is_tight && {
        let sound = (0..gains.len()).filter(|&sentence| !is_poor(sentence));
        sound.map(|sentence| selection.cost(sentence)).sum::<usize>() > selection.left()
    };
    selection.fill_with(|selection| {
        let mut offers = Vec::with_capacity(gains.len());
        let candidates = gains.iter().enumerate().filter(|&(sentence, _)| selection.is_candidate(sentence));
        offers.extend(candidates.map(|(sentence, &gain)| Offer::new(gain, sentence)));
        let mut queue = Queue { offers: offers.into(), selection };
        loop {
            let refuses_poor = spares_poor && !queue.selection.picks().is_empty();
            let admits = |sentence| !(refuses_poor && is_poor(sentence));
            let Some((mut chosen, gain)) = queue.pop(objective, admits) else { return };
            if is_tight && queue.selection.left() < PLANNED_PICKS * queue.selection.cost(chosen) {
                chosen = queue.plan(objective, (chosen, gain), |sentence| !(spares_poor && is_poor(sentence)));
            }
            queue.selection.take(chosen);
            if let Some(raised) = objective.take(chosen).filter(|&raised| queue.selection.is_candidate(raised)) {
                queue.offers.push(Offer::new(objective.gain(raised), raised));
            }
        }
    });
}

/// Sentences by their last known gain, which is brought up to date only at the front (Minoux's lazy greedy).
struct Queue<'a, 'b> {
    offers: BinaryHeap<Offer>,
    selection: &'a mut Selection<'b>,
}

impl Queue<'_, '_> {
    /// The best sentence that may be taken, and its gain.
    fn pop(&mut self, objective: &impl Objective, admits: impl Fn(usize) -> bool) -> Option<(usize, f32)> {
        while !self.selection.is_full() {
            let sentence = self.offers.pop()?.sentence();
            if !self.selection.is_candidate(sentence) {
                // One that no longer fits often means many.
                if self.offers.peek().is_some_and(|next| !self.selection.is_candidate(next.sentence())) {
                    self.drop_unfitting();
                }
                continue;
            }
            let gain = objective.gain(sentence);
            let offer = Offer::new(gain, sentence);
            if self.offers.peek().is_some_and(|&next| next > offer) {
                self.offers.push(offer);
            } else if admits(sentence) && self.selection.allows(sentence) {
                return Some((sentence, gain));
            }
        }
        None
    }

    fn drop_unfitting(&mut self) {
        self.offers.retain(|offer| self.selection.is_candidate(offer.sentence()));
    }

    /// The best member of the set of leading sentences that is worth most in the room left.
    fn plan(&mut self, objective: &impl Objective, best: (usize, f32), admits: impl Fn(usize) -> bool) -> usize {
        let mut leading = vec![best];
        while leading.len() < PLANNED {
            let Some(next) = self.pop(objective, &admits) else { break };
            if !leading.contains(&next) {
                leading.push(next);
            }
        }
        let item = |&(sentence, gain): &(usize, f32)| {
            let cost = self.selection.cost(sentence);
            (cost, objective.worth(gain, best.1, cost))
        };
        let items: Vec<(usize, f32)> = leading.iter().map(item).collect();
        let (chosen, _) = leading.remove(knapsack(&items, 0, self.selection.left()).1);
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
