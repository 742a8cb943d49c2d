//! Adjacency entropy (Tohti et al., eq. 3-4).

use super::index::BARRIER;
use crate::numeric::Logarithms;

/// Counts the words next to a string's occurrences.
pub struct Neighbours {
    /// By term, then one for barriers. All zero between calls.
    tally: Vec<u32>,
    logarithms: Logarithms,
}

impl Neighbours {
    pub fn new(terms: usize) -> Self {
        Self { tally: vec![0; terms + 1], logarithms: Logarithms::new() }
    }

    /// The entropy of the words that precede a string of `words` words at `positions`, and of those that follow it.
    pub fn entropies(&mut self, stream: &[u32], positions: &[u32], words: u32) -> (f64, f64) {
        let preceding = self.entropy(positions.iter().map(|&at| stream[at as usize - 1]));
        (preceding, self.entropy(positions.iter().map(|&at| stream[(at + words) as usize])))
    }

    /// Each barrier is a neighbour of its own kind: it is never tallied, and so adds nothing to the sum.
    fn entropy(&mut self, neighbours: impl ExactSizeIterator<Item = u32> + Clone) -> f64 {
        let (barrier, total) = (self.tally.len() - 1, neighbours.len() as u32);
        neighbours.clone().for_each(|term| self.tally[(term as usize).min(barrier)] += u32::from(term != BARRIER));
        let mut sum = 0.0;
        for term in neighbours {
            let count = std::mem::take(&mut self.tally[(term as usize).min(barrier)]);
            sum += f64::from(count) * self.logarithms.of(count);
        }
        (f64::from(total) * self.logarithms.of(total) - sum) / f64::from(total.max(1))
    }
}

/// How freely a phrase combines with its surroundings.
///
/// A fragment of a longer phrase always has the same neighbour on one side, so it scores 0.
pub fn adjacency_entropy(neighbours: &mut Neighbours, stream: &[u32], positions: &[u32], words: u32) -> f64 {
    let (preceding, following) = neighbours.entropies(stream, positions, words);
    preceding.min(following)
}
