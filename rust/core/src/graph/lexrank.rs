//! LexRank on weighted edges (Erkan and Radev; Yan, eq. 3).

use crate::numeric::at_least;

/// LexRank's random walk.
#[derive(Clone, Copy, Debug)]
pub struct Walk {
    /// The probability of a jump.
    pub damping: f64,
    pub tolerance: f64,
    pub max_rounds: usize,
}

/// The rank of each of `count` vertices, summing to 1.
///
/// `spread(v, out)` sets `out[j]` to the sum of `v[i] * weight(i, j)` over all `i != j`, and `degrees` holds each
/// vertex's outgoing weight. A vertex without edges spreads its mass evenly.
pub fn lexrank(mut degrees: Vec<f64>, mut spread: impl FnMut(&[f64], &mut [f64]), walk: Walk) -> Vec<f64> {
    let count = degrees.len();
    let even = (count as f64).recip();
    degrees.iter_mut().for_each(|degree| *degree = if *degree > 0.0 { (1.0 - walk.damping) / *degree } else { 0.0 });
    let shares = degrees;
    let mut ranks = vec![even; count];
    let mut buffer = vec![0.0; 2 * count];
    let (sent, received) = buffer.split_at_mut(count);
    for _ in 0..walk.max_rounds {
        sent.iter_mut().zip(&ranks).zip(&shares).for_each(|((sent, rank), share)| *sent = rank * share);
        spread(sent, received);
        // Whatever did not travel along an edge is a jump.
        let jump = (1.0 - received.iter().sum::<f64>()) * even;
        let mut change = 0.0;
        for (rank, received) in ranks.iter_mut().zip(received.iter()) {
            change += (received + jump - *rank).abs();
            *rank = received + jump;
        }
        if !at_least(change, walk.tolerance) {
            break;
        }
    }
    ranks
}

impl super::Similarity {
    pub fn lexrank(&self, walk: Walk) -> Vec<f64> {
        let mut multiply = self.multiplier();
        let mut degrees = vec![0.0; self.len()];
        multiply(&vec![1.0; self.len()], &mut degrees);
        lexrank(degrees, multiply, walk)
    }
}
