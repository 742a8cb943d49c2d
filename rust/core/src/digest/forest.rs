//! Grows a maximum spanning forest over vectors, in which each tree is a group.
//!
//! As in Kruskal's method, the heaviest edge joins two trees first. But an edge weighs the average cosine between all
//! the vectors of its two trees, so one report that mentions two stories does not chain them together.

use std::collections::BinaryHeap;

use super::neighbours::Index;
use super::vector::{Scratch, SparseVector};
use crate::numeric::Ranked;

/// Each tree offers edges to this many others in a round.
const EDGES: usize = 5;
/// A later round finds the edges between trees whose vectors had all their nearest inside their own tree.
const ROUNDS: usize = 6;
/// An edge within this of the heaviest counts as the heaviest, or every link in a large tree would reorder them all.
const SLACK: f32 = 0.01;

/// Joins unit vectors while their average cosine reaches `bound`. Returns each one's group, and each group's mean.
pub fn join(vectors: Vec<SparseVector>, bound: f32, scratch: &mut Scratch) -> (Vec<u32>, Vec<SparseVector>) {
    let count = vectors.len();
    let mut forest = SpanningForest { parents: (0..count as u32).collect(), sizes: vec![1; count], means: vectors };
    let mut grown: Vec<usize> = (0..count).collect();
    for _ in 0..ROUNDS {
        if grown.is_empty() {
            break;
        }
        let edges = forest.edges(&grown, bound, scratch);
        grown = forest.grow(edges, bound, scratch);
    }
    forest.into_groups()
}

/// The weight with one end, then the other end.
type Edge = (Ranked, usize);

struct SpanningForest {
    parents: Vec<u32>,
    /// By root.
    sizes: Vec<u32>,
    /// By root; empty for any other vertex. The dot product of two means is the average cosine between their trees.
    means: Vec<SparseVector>,
}

impl SpanningForest {
    fn root(&mut self, mut vertex: usize) -> usize {
        while self.parents[vertex] as usize != vertex {
            self.parents[vertex] = self.parents[self.parents[vertex] as usize];
            vertex = self.parents[vertex] as usize;
        }
        vertex
    }

    fn edges(&self, roots: &[usize], bound: f32, scratch: &mut Scratch) -> BinaryHeap<Edge> {
        let mut index = Index::new(&self.means, scratch.terms());
        let edges_of = |&root: &usize| {
            let nearest = index.nearest(root, EDGES, scratch).into_iter();
            nearest.filter(|other| other.score() >= bound).map(move |other| (other, root))
        };
        roots.iter().flat_map(edges_of).collect()
    }

    /// Returns the roots of the trees that grew. An edge's weight is brought up to date only when it is the heaviest.
    fn grow(&mut self, mut edges: BinaryHeap<Edge>, bound: f32, scratch: &mut Scratch) -> Vec<usize> {
        let mut grown = Vec::new();
        while let Some((one, other)) = edges.pop() {
            let ends = (self.root(one.number()), self.root(other));
            let (first, second) = (ends.0.min(ends.1), ends.0.max(ends.1));
            if first == second {
                continue;
            }
            let weight = scratch.dot(&self.means[first], &self.means[second]);
            if weight < bound {
                continue;
            }
            if weight < one.score() && edges.peek().is_some_and(|next| next.0.score() > weight + SLACK) {
                edges.push((Ranked::new(weight, first), second));
            } else {
                self.link(first, second, scratch);
                grown.push(first);
            }
        }
        grown.sort_unstable();
        grown.dedup();
        grown.retain(|&vertex| self.parents[vertex] as usize == vertex);
        grown
    }

    fn link(&mut self, root: usize, other: usize, scratch: &mut Scratch) {
        let total = self.sizes[root] + self.sizes[other];
        let shares = [root, other].map(|tree| (self.sizes[tree] as f32 / total as f32, &self.means[tree]));
        self.means[root] = scratch.sum(shares);
        self.means[other] = SparseVector::default();
        (self.sizes[root], self.parents[other]) = (total, root as u32);
    }

    fn into_groups(mut self) -> (Vec<u32>, Vec<SparseVector>) {
        let (mut groups, mut means) = (Vec::with_capacity(self.parents.len()), Vec::new());
        // A root is the lowest vertex of its tree, so it is numbered before the others.
        for vertex in 0..self.parents.len() {
            let root = self.root(vertex);
            if root == vertex {
                groups.push(means.len() as u32);
                means.push(std::mem::take(&mut self.means[vertex]));
            } else {
                groups.push(groups[root]);
            }
        }
        (groups, means)
    }
}
