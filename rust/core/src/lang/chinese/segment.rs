//! Cuts a run of Chinese characters into the likeliest sequence of words.

use std::hint::select_unpredictable;

use super::table::{HanKey, LONGEST_WORD, rarity_alone};

/// The word that starts at a character, if one does.
#[derive(Clone, Copy, Default)]
pub struct HanWord {
    pub length: u8,
    pub rarity: u8,
}

/// Gives each character of `run` the first word of the likeliest reading of the rest.
#[inline]
pub fn segment(run: &[u16], words: &mut [HanWord]) {
    const RING: usize = (LONGEST_WORD + 1).next_power_of_two();
    // The summed rarity of the best reading from each of the next few characters on.
    let mut costs = [0_u64; RING];
    for (start, word) in words.iter_mut().enumerate().rev() {
        // Packed so that the least number is the cheapest choice.
        let choice = |length: usize, rarity: u8| {
            (costs[(start + length) % RING] + u64::from(rarity)) << 16 | (length as u64) << 8 | u64::from(rarity)
        };
        let (mut best, mut key) = (choice(1, rarity_alone(run[start])), HanKey::of(&run[start..=start]));
        for (length, &character) in (2..=LONGEST_WORD).zip(&run[start + 1..]) {
            key = key.then(character);
            let slot = key.look_up();
            best = best.min(select_unpredictable(slot.rarity() == 0, u64::MAX, choice(length, slot.rarity())));
            if !slot.is_prefix() {
                break;
            }
        }
        costs[start % RING] = best >> 16;
        *word = HanWord { length: (best >> 8) as u8, rarity: best as u8 };
    }
}
