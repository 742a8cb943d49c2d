//! K-means on a spanning tree: each cluster is a connected subtree.

use super::Tree;
use crate::numeric::first_best;

/// Edge lengths are integers on this scale, so that ties between paths are exact.
const SCALE: f64 = (1 << 20) as f64;

/// `max(1, round(sqrt(n / 2)))`.
pub fn default_theme_count(sentences: usize) -> usize {
    ((sentences as f64 / 2.0).sqrt().round() as usize).max(1)
}

/// The centre of each vertex's cluster. There are `themes` clusters, or one for each vertex if that is fewer.
pub fn cluster(tree: &Tree, themes: usize, max_rounds: usize) -> Vec<u32> {
    let lengths: Vec<u64> = tree.weights.iter().map(|weight| 1 + (SCALE * (1.0 - weight) + 0.5) as u64).collect();
    let mut nearest = Nearest { tree, lengths: &lengths, found: vec![(0, 0); lengths.len()] };
    let mut centres = first_centres(&mut nearest, themes.min(lengths.len()));
    let mut sizes = vec![0; lengths.len()];
    for _ in 0..max_rounds {
        let moved = medoids(&nearest, &centres, &mut sizes);
        if moved == centres {
            break;
        }
        centres = moved;
        nearest.assign(&centres);
    }
    nearest.found.iter().map(|&(_, centre)| centre).collect()
}

struct Nearest<'a> {
    tree: &'a Tree,
    lengths: &'a [u64],
    /// Each vertex's distance to its nearest centre, and that centre; the lower one among equals.
    found: Vec<(u64, u32)>,
}

impl Nearest<'_> {
    /// One pass towards the root and one away from it.
    fn assign(&mut self, centres: &[u32]) {
        self.found.fill((u64::MAX / 2, u32::MAX));
        centres.iter().for_each(|&centre| self.found[centre as usize] = (0, centre));
        let mut offer = |from: u32, to: u32, edge: u32| {
            let (distance, centre) = self.found[from as usize];
            let best = &mut self.found[to as usize];
            *best = (*best).min((distance + self.lengths[edge as usize], centre));
        };
        let Tree { order, parents, .. } = self.tree;
        order.iter().rev().for_each(|&vertex| offer(vertex, parents[vertex as usize], vertex));
        order.iter().for_each(|&vertex| offer(parents[vertex as usize], vertex, vertex));
    }
}

/// The most strongly linked vertex, then in turn the one with the most strength x distance to the centres so far.
fn first_centres(nearest: &mut Nearest, count: usize) -> Vec<u32> {
    let tree = nearest.tree;
    let mut strengths = tree.weights.clone();
    tree.parents.iter().zip(&tree.weights).skip(1).for_each(|(&parent, weight)| strengths[parent as usize] += weight);
    let mut centres = Vec::with_capacity(count);
    nearest.found.fill((1, 0));
    while centres.len() < count {
        let scores = strengths.iter().zip(&nearest.found);
        let scores =
            scores.map(|(strength, &(distance, _))| if distance == 0 { -1.0 } else { strength * distance as f64 });
        centres.extend(first_best(scores).map(|vertex| vertex as u32));
        nearest.assign(&centres);
    }
    centres
}

/// The vertex of each cluster with the least total distance to the rest, the lower one among equals.
///
/// Whatever the lengths, that is the deepest vertex with at least half of the cluster at or below it. With exactly
/// half, its parent does as well.
fn medoids(nearest: &Nearest, centres: &[u32], below: &mut [u32]) -> Vec<u32> {
    let Tree { order, parents, .. } = nearest.tree;
    // By centre: the size of its cluster, and its medoid once found.
    let mut clusters = vec![(0, u32::MAX); below.len()];
    nearest.found.iter().for_each(|&(_, centre)| clusters[centre as usize].0 += 1);
    below.fill(1);
    for &vertex in order.iter().rev() {
        let (parent, centre, size) =
            (parents[vertex as usize], nearest.found[vertex as usize].1, below[vertex as usize]);
        let (total, medoid) = &mut clusters[centre as usize];
        if *medoid == u32::MAX && 2 * size >= *total {
            *medoid = if 2 * size == *total { vertex.min(parent) } else { vertex };
        }
        if nearest.found[parent as usize].1 == centre {
            below[parent as usize] += size;
        }
    }
    centres.iter().map(|&centre| clusters[centre as usize].1).collect()
}
