//! Prim's maximum spanning tree, from one row of similarities at a time.

use wide::f64x4;

use crate::numeric::{at_least, lowest_equal};

/// A tree rooted at vertex 0, which is its own parent.
#[derive(Clone, Debug, Default)]
pub struct Tree {
    /// The vertices as they joined: each comes after its parent.
    pub order: Vec<u32>,
    pub parents: Vec<u32>,
    /// The weight of each vertex's edge to its parent.
    pub weights: Vec<f64>,
}

/// Rows are searched in groups of this many vertices.
const GROUP: usize = 16;

/// `add_row(v, sums)` adds the finite weights of the edges of `v` to `sums`, which holds zeros.
///
/// Among equal edges, the lowest new vertex wins, and then the lowest parent.
pub fn maximum_spanning_tree(count: usize, mut add_row: impl FnMut(usize, &mut [f64])) -> Tree {
    let mut tree = Tree { order: Vec::with_capacity(count), parents: vec![0; count], weights: vec![0.0; count] };
    if count == 0 {
        return tree;
    }
    let padded = count.next_multiple_of(GROUP);
    let mut row = vec![0.0; padded];
    // The best edge of each vertex outside the tree, and the least that another edge must weigh to be looked at.
    let (mut best, mut floors) = (vec![f64::NEG_INFINITY; padded], vec![f64::NEG_INFINITY; padded]);
    floors[count..].fill(f64::INFINITY);
    let mut group_best = vec![f64::NEG_INFINITY; (padded / GROUP).next_multiple_of(4)];

    let mut vertex = 0;
    loop {
        tree.order.push(vertex as u32);
        (best[vertex], floors[vertex]) = (f64::NEG_INFINITY, f64::INFINITY);
        group_best[vertex / GROUP] = highest(&best[vertex / GROUP * GROUP..][..GROUP]);
        if tree.order.len() == count {
            return tree;
        }
        add_row(vertex, &mut row[..count]);
        let groups = row.as_chunks_mut::<GROUP>().0.iter_mut().zip(floors.as_chunks_mut::<GROUP>().0);
        for (group, (weights, floors)) in groups.enumerate() {
            let mut contenders = (0..GROUP)
                .step_by(4)
                .fold(0, |bits, lane| bits | four(weights, lane).simd_ge(four(floors, lane)).to_bitmask() << lane);
            while contenders != 0 {
                let lane = contenders.trailing_zeros() as usize;
                contenders &= contenders - 1;
                let (other, weight) = (group * GROUP + lane, weights[lane]);
                if !at_least(best[other], weight) || (vertex as u32) < tree.parents[other] {
                    (best[other], tree.parents[other]) = (weight, vertex as u32);
                    // Most rows are mostly zeros, and none of them can take a vertex from the root.
                    floors[lane] = if weight == 0.0 && vertex == 0 { f64::MIN_POSITIVE } else { lowest_equal(weight) };
                    group_best[group] = group_best[group].max(weight);
                }
            }
            *weights = [0.0; GROUP];
        }
        let floor = lowest_equal(highest(&group_best));
        let from = group_best.iter().position(|&weight| weight >= floor).unwrap_or(0) * GROUP;
        vertex = from + best[from..].iter().position(|&weight| weight >= floor).expect("weights are finite");
        tree.weights[vertex] = best[vertex];
    }
}

fn four(values: &[f64], from: usize) -> f64x4 {
    f64x4::from_array(*values[from..].first_chunk().expect("padded"))
}

/// The length of `values` is a multiple of four.
fn highest(values: &[f64]) -> f64 {
    let lanes = values
        .as_chunks()
        .0
        .iter()
        .fold(f64x4::splat(f64::NEG_INFINITY), |best, &next| best.fast_max(f64x4::from_array(next)));
    lanes.to_array().into_iter().fold(f64::NEG_INFINITY, |best, value| if value > best { value } else { best })
}
