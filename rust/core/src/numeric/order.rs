//! The one order of scores: the higher comes first, and of two equal ones the earlier.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Scores this close, relative to their size, are equal. In single precision only identical scores are this close.
pub const TOLERANCE: f64 = 1e-9;

/// The lowest score that still equals `score`.
pub fn lowest_equal(score: f64) -> f64 {
    score - score.abs() * TOLERANCE
}

pub fn at_least(score: f64, bound: f64) -> bool {
    score >= lowest_equal(bound)
}

/// The position of the first score that equals the highest.
pub fn first_best(mut scores: impl Iterator<Item = f64> + Clone) -> Option<usize> {
    let best = scores.clone().fold(f64::NEG_INFINITY, |best, score| if score > best { score } else { best });
    let floor = lowest_equal(best);
    scores.position(|score| score >= floor)
}

/// A score and the number of what has it. The greater is the better: the higher score, then the lower number.
///
/// Both are packed into one integer, since heaps and partial sorts spend most of their time comparing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ranked(i64);

impl Ranked {
    pub fn new(score: f32, number: usize) -> Self {
        // Adding zero turns -0 into 0.
        let bits = mirror_negative((score + 0.0).to_bits() as i32);
        Self(i64::from(bits) << 32 | i64::from(!(number as u32)))
    }

    pub fn score(self) -> f32 {
        f32::from_bits(mirror_negative((self.0 >> 32) as i32) as u32)
    }

    pub fn number(self) -> usize {
        !(self.0 as u32) as usize
    }
}

/// Makes the bits of floats compare as the floats do: those of negative ones run the wrong way. Its own inverse.
fn mirror_negative(bits: i32) -> i32 {
    if bits < 0 { bits ^ i32::MAX } else { bits }
}

/// Yields the positions of scores from the highest down, equal ones in order. Only what is taken gets sorted.
pub struct Ranking {
    scores: Vec<f64>,
    heap: BinaryHeap<Ranked>,
    /// Positions already off the heap, last first.
    ready: Vec<usize>,
}

impl Ranking {
    pub fn new(scores: impl IntoIterator<Item = f64>) -> Self {
        let scores: Vec<f64> = scores.into_iter().collect();
        let heap = scores.iter().enumerate().map(|(position, &score)| Ranked::new(score as f32, position)).collect();
        Self { scores, heap, ready: Vec::new() }
    }

    /// Takes the next position off the heap if single precision cannot tell its score from that of `last`.
    fn pop_close_to(&mut self, last: Ranked) -> Option<Ranked> {
        if self.heap.peek()?.score() >= last.score().next_down() { self.heap.pop() } else { None }
    }

    /// Orders `ready` by the full scores, and each run of equal ones by position.
    fn sort_ready(&mut self) {
        let scores = &self.scores;
        self.ready.sort_unstable_by(|&a, &b| scores[a].total_cmp(&scores[b]));
        let mut rest = &mut self.ready[..];
        while let Some((&best, others)) = rest.split_last() {
            let lower = others.partition_point(|&other| !at_least(scores[other], scores[best]));
            let tied;
            (rest, tied) = rest.split_at_mut(lower);
            tied.sort_unstable_by_key(|&position| Reverse(position));
        }
    }
}

impl Iterator for Ranking {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        if self.ready.is_empty() {
            let mut last = self.heap.pop()?;
            while let Some(close) = self.pop_close_to(last) {
                self.ready.push(std::mem::replace(&mut last, close).number());
            }
            if self.ready.is_empty() {
                return Some(last.number());
            }
            self.ready.push(last.number());
            self.sort_ready();
        }
        self.ready.pop()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_higher_score_is_greater_and_then_the_lower_number() {
        let rising = [(f32::NEG_INFINITY, 0), (-2.5, 1), (-1.0, 7), (0.0, 9), (-0.0, 8), (1.0, 3), (1.0, 2), (4.0, 5)];
        let ranked = rising.map(|(score, number)| Ranked::new(score, number));
        assert!(ranked.is_sorted());
        assert_eq!(ranked.map(|it| (it.score(), it.number())), rising);
    }

    #[test]
    fn scores_tie_within_the_tolerance_and_no_further() {
        let order = |scores: &[f64]| Ranking::new(scores.iter().copied()).collect::<Vec<_>>();
        assert_eq!(order(&[1.0, 1.0 + 1e-10, 0.5, 1.0 + 1e-8, 2.0]), [4, 3, 0, 1, 2]);
        // These two are equal, though they round to different single-precision numbers.
        let halfway = 1.0 + f64::from(f32::EPSILON) / 2.0;
        assert_eq!(order(&[halfway - 1e-12, halfway + 1e-12]), [0, 1]);
    }
}
