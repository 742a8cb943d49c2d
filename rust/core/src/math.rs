//! Comparing and ordering scores, and the logarithms of small counts.

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::sync::LazyLock;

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

/// Natural logarithms of counts, nearly all of which are small.
#[derive(Clone, Copy)]
pub struct Logarithms(&'static [f64; 1024]);

impl Logarithms {
    pub fn new() -> Self {
        static TABLE: LazyLock<[f64; 1024]> = LazyLock::new(|| std::array::from_fn(|n| (n.max(1) as f64).ln()));
        Self(&TABLE)
    }

    /// `ln(count)`, and 0 for 0.
    #[inline]
    pub fn of(self, count: u32) -> f64 {
        self.0.get(count as usize).copied().unwrap_or_else(|| f64::from(count).ln())
    }

    /// `ln(1 + total / holding)`.
    #[inline]
    pub fn idf(self, total: u32, holding: u32) -> f64 {
        self.of(total.saturating_add(holding)) - self.of(holding)
    }
}

impl Default for Logarithms {
    fn default() -> Self {
        Self::new()
    }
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
