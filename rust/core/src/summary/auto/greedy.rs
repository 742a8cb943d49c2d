//! Fills a budget with the sentences that add most, looking ahead so that words and characters are not left unused.

use std::collections::BinaryHeap;

use foldhash::HashSet;

use super::adjustments::Adjustments;
use crate::numeric::Ranked;
use crate::summary::auto::{SERIOUS, SHARPNESS};
use crate::summary::selection::Selection;

/// The last picks of a budget in words or characters are planned among this many sentences.
const PLANNED: usize = 10;
/// Planning starts when fewer sentences like the best one than this would fit.
const PLANNED_PICKS: usize = 3;

/// What a sentence adds to the picks so far.
pub trait Objective {
    /// [`SHARPNESS`] times the logarithm of what it adds per unit of its size. It never rises.
    fn gain(&mut self, sentence: usize) -> f32;

    /// The gain before anything is taken.
    fn first_gain(&mut self, sentence: usize) -> f32 {
        self.gain(sentence)
    }

    /// What its gain is a rate of: its words, or a power of them.
    fn size(&self, sentence: usize) -> f32;

    fn take(&mut self, sentence: usize);
}

/// Returns what each sentence would add to an empty summary, where the best adds 1.
pub fn fill(mut objective: impl Objective, adjustments: Adjustments, selection: &mut Selection) -> Vec<f64> {
    let sentences = 0..adjustments.sentences();
    let first_gains: Vec<f32> =
        sentences.clone().map(|sentence| objective.first_gain(sentence) + adjustments.bonus(sentence)).collect();
    let sound = sentences.clone().filter(|&sentence| !adjustments.is_poor(sentence));
    let is_tight = selection.counts_length() && !selection.has_room_for(sound);
    let (offers, fillers) = (BinaryHeap::new(), HashSet::default());
    let mut queue = Queue { objective, adjustments, offers, is_tight, standard: None, fillers };
    selection.fill_with(|selection| {
        let is_first = selection.picks().is_empty();
        let offer =
            |sentence| if is_first { Ranked::new(first_gains[sentence], sentence) } else { queue.offer(sentence) };
        let mut offers = Vec::with_capacity(sentences.len());
        offers.extend(sentences.clone().filter(|&sentence| selection.is_candidate(sentence)).map(offer));
        queue.offers = offers.into();
        queue.fill(selection);
    });
    let best = first_gains.iter().copied().fold(f32::MIN, f32::max);
    first_gains.iter().map(|&gain| f64::from(per_unit(gain - best))).collect()
}

/// What a sentence with this gain adds per unit of its size.
fn per_unit(gain: f32) -> f32 {
    (gain / SHARPNESS).exp()
}

/// Sentences by their last known gain, which is brought up to date only at the front (Minoux's lazy greedy).
struct Queue<'a, O> {
    objective: O,
    adjustments: Adjustments<'a>,
    offers: BinaryHeap<Ranked>,
    /// Whether the budget counts length, and is too small for all the sound sentences.
    is_tight: bool,
    /// The best gain on offer at the latest pick.
    standard: Option<f32>,
    /// The sentences found to be fillers, which stay out even if the standard falls.
    fillers: HashSet<usize>,
}

impl<O: Objective> Queue<'_, O> {
    fn fill(&mut self, selection: &mut Selection) {
        while let Some(best) = self.pop(selection) {
            self.standard = Some(best.score());
            let is_near_the_end = self.is_tight && selection.left() < PLANNED_PICKS * selection.cost(best.number());
            let chosen = if is_near_the_end { self.plan(selection, best) } else { best.number() };
            selection.take(chosen);
            self.objective.take(chosen);
            if let Some(raised) = self.adjustments.take(chosen).filter(|&raised| selection.is_candidate(raised)) {
                let offer = self.offer(raised);
                self.offers.push(offer);
            }
        }
    }

    /// The sentence with its gain as of now.
    fn offer(&mut self, sentence: usize) -> Ranked {
        Ranked::new(self.objective.gain(sentence) + self.adjustments.bonus(sentence), sentence)
    }

    /// Whether all that speaks for the sentence is that it fits. Room is better left empty than given to one.
    fn rejects_as_filler(&mut self, offer: Ranked) -> bool {
        let Some(standard) = self.standard.filter(|_| self.is_tight) else { return false };
        let sentence = offer.number();
        if offer.score() < standard - SERIOUS && self.adjustments.is_scrap(sentence) {
            self.fillers.insert(sentence);
        }
        self.adjustments.is_poor(sentence) || self.fillers.contains(&sentence)
    }

    /// The best sentence that may be taken.
    fn pop(&mut self, selection: &mut Selection) -> Option<Ranked> {
        while !selection.is_full() {
            let sentence = self.offers.peek()?.number();
            if !selection.is_candidate(sentence) {
                self.offers.pop();
                // Two in a row that no longer fit mean that most do not.
                if self.offers.peek().is_some_and(|next| !selection.is_candidate(next.number())) {
                    self.offers.retain(|offer| selection.is_candidate(offer.number()));
                }
                continue;
            }
            let offer = self.offer(sentence);
            *self.offers.peek_mut()? = offer;
            if self.offers.peek() == Some(&offer) {
                self.offers.pop();
                if (selection.seeks_matches() || !self.rejects_as_filler(offer)) && selection.allows(sentence) {
                    return Some(offer);
                }
            }
        }
        None
    }

    /// The best member of the set of leading sentences that adds most in the room left.
    fn plan(&mut self, selection: &mut Selection, best: Ranked) -> usize {
        let mut leading = vec![best];
        while leading.len() < PLANNED {
            let Some(next) = self.pop(selection) else { break };
            // A sentence whose gain has risen is on offer twice.
            if !leading.contains(&next) {
                leading.push(next);
            }
        }
        let item = |offer: &Ranked| Item {
            cost: selection.cost(offer.number()),
            worth: per_unit(offer.score() - best.score()) * self.objective.size(offer.number()),
        };
        let items: Vec<Item> = leading.iter().map(item).collect();
        let chosen = leading.remove(pack(&items, selection.left()).first);
        self.offers.extend(leading);
        chosen.number()
    }
}

struct Item {
    cost: usize,
    worth: f32,
}

/// The items that are worth most together: their total, and the place of the first.
#[derive(Default)]
struct Packing {
    worth: f32,
    first: usize,
}

/// Solves the knapsack problem by trying every set that fits in `room`.
fn pack(items: &[Item], room: usize) -> Packing {
    let mut best = Packing::default();
    for (first, item) in items.iter().enumerate().filter(|(_, item)| item.cost <= room) {
        let worth = item.worth + pack(&items[first + 1..], room - item.cost).worth;
        if worth > best.worth {
            best = Packing { worth, first };
        }
    }
    best
}
