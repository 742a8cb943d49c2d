//! Comparing and ordering scores.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

/// Scores this close, relative to their size, are equal. Rounding can then never decide a result.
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

/// Yields the positions of scores from the highest down, equal ones in order. Only what is taken gets sorted.
pub struct Ranking {
    heap: BinaryHeap<Scored>,
    /// Equal scores already off the heap, last first.
    tied: Vec<u32>,
}

#[derive(PartialEq)]
struct Scored(f64, u32);

impl Eq for Scored {}

impl Ord for Scored {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.total_cmp(&other.0)
    }
}

impl PartialOrd for Scored {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ranking {
    pub fn new(scores: impl IntoIterator<Item = f64>) -> Self {
        Self { heap: scores.into_iter().zip(0..).map(|(score, at)| Scored(score, at)).collect(), tied: Vec::new() }
    }
}

impl Iterator for Ranking {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        if self.tied.is_empty() {
            let Scored(best, at) = self.heap.pop()?;
            while self.heap.peek().is_some_and(|next| at_least(next.0, best)) {
                self.tied.extend(self.heap.pop().map(|next| next.1));
            }
            if self.tied.is_empty() {
                return Some(at as usize);
            }
            self.tied.push(at);
            self.tied.sort_unstable_by(|a, b| b.cmp(a));
        }
        self.tied.pop().map(|at| at as usize)
    }
}
