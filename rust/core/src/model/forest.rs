//! Boosted trees in 16-bit integers, which make the scores the same on every processor.

use serde::{Deserialize, Serialize};

use super::lanes::{LANES, LaneForest, key_value, order_key};
use super::{DEPTH, ModelError, Tree};

const LEAVES: usize = 1 << DEPTH;
/// With more, too few of the 16 bits would be left for a leaf.
const MOST_TREES: usize = 2000;

/// A tree with all its levels. Node `n` has the children `2n` and `2n + 1`; node 0 is unused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct FullTree {
    features: [u8; LEAVES],
    /// The thresholds of the nodes above the last level, then the leaves.
    values: [i16; 2 * LEAVES],
}

impl FullTree {
    /// A leaf above the last level fills all those below it.
    fn fill(&mut self, node: usize, tree: &Tree, steps: &impl Fn(f64) -> i16) {
        let branches = match tree {
            Tree::Leaf(value) if node >= LEAVES => return self.values[node] = steps(*value),
            Tree::Leaf(_) => [tree, tree],
            Tree::Split { feature, threshold, branches } => {
                (self.features[node], self.values[node]) = (*feature, threshold_key(*threshold));
                branches.each_ref()
            }
        };
        self.fill(2 * node, branches[0], steps);
        self.fill(2 * node + 1, branches[1], steps);
    }

    fn plain(&self, node: usize, leaf: &impl Fn(i16) -> f64) -> Tree {
        let value = self.values[node];
        if node >= LEAVES {
            return Tree::Leaf(leaf(value));
        }
        let (low, high) = (self.plain(2 * node, leaf), self.plain(2 * node + 1, leaf));
        if low == high { low } else { Tree::split(self.features[node], key_value(value), low, high) }
    }
}

/// A sum of trees.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Saved", into = "Saved")]
pub struct Forest {
    unit: f32,
    offset: f32,
    trees: Vec<FullTree>,
    lanes: LaneForest,
}

/// The score of one step of a leaf, the score's offset, and the trees. Their order is part of the format.
type Saved = (f32, f32, Vec<FullTree>);

impl From<Saved> for Forest {
    fn from((unit, offset, trees): Saved) -> Self {
        let lanes = LaneForest::new(trees.iter().map(|tree| (&tree.features, &tree.values)));
        Self { unit, offset, trees, lanes }
    }
}

impl From<Forest> for Saved {
    fn from(forest: Forest) -> Self {
        (forest.unit, forest.offset, forest.trees)
    }
}

impl Forest {
    /// Leaves are rounded to steps that keep every sum within 16 bits.
    pub fn new(trees: &[Tree]) -> Result<Self, ModelError> {
        if trees.len() > MOST_TREES || trees.iter().any(|tree| tree.depth() > DEPTH) {
            return Err(ModelError::Invalid("its trees are too many or too deep"));
        }
        let ranges: Vec<_> = trees.iter().map(Tree::range).collect();
        let reach: f64 = ranges.iter().map(|(lowest, highest)| (highest - lowest) / 2.0).sum();
        // Each tree's leaf may be rounded outwards by one step.
        let unit = reach / (i16::MAX as usize - trees.len()) as f64;
        let middles: Vec<f64> = ranges.iter().map(|(lowest, highest)| (lowest + highest) / 2.0).collect();
        let full = trees.iter().zip(&middles).map(|(tree, middle)| {
            let mut full = FullTree::default();
            full.fill(1, tree, &|leaf| ((leaf - middle) / unit).round() as i16);
            full
        });
        Ok((unit as f32, middles.iter().sum::<f64>() as f32, full.collect()).into())
    }

    /// Trees that give the same scores.
    pub fn trees(&self) -> Vec<Tree> {
        let share = f64::from(self.offset) / self.trees.len() as f64;
        self.trees.iter().map(|tree| tree.plain(1, &|steps| share + f64::from(steps) * f64::from(self.unit))).collect()
    }

    /// How many features a row must have.
    pub(super) fn width(&self) -> usize {
        self.lanes.width()
    }

    pub(super) fn scale(&self) -> [f32; 2] {
        [self.unit, self.offset]
    }

    /// Feature `n` becomes feature `places[n]`.
    pub(super) fn renumber(&mut self, places: &[usize]) {
        let mut trees = std::mem::take(&mut self.trees);
        for feature in trees.iter_mut().flat_map(|tree| &mut tree.features) {
            *feature = places[usize::from(*feature)] as u8;
        }
        *self = (self.unit, self.offset, trees).into();
    }

    /// The score of each row.
    pub fn score_rows<const FEATURES: usize>(&self, rows: impl IntoIterator<Item = [f32; FEATURES]>) -> Vec<f32> {
        self.score_rows_with(rows, &[])
    }

    /// The score of each row, added to its product with `weights`. A feature past their end weighs nothing.
    ///
    /// Rows are taken a block at a time, so they need never all be in memory.
    pub fn score_rows_with<const FEATURES: usize>(
        &self,
        rows: impl IntoIterator<Item = [f32; FEATURES]>,
        weights: &[f32],
    ) -> Vec<f32> {
        let rows = rows.into_iter();
        let mut scores = Vec::with_capacity(rows.size_hint().0 + LANES);
        let (mut columns, mut filled) = ([[0.0; LANES]; FEATURES], 0);
        rows.for_each(|row| {
            columns.iter_mut().zip(row).for_each(|(column, value)| column[filled % LANES] = value);
            filled += 1;
            if filled % LANES == 0 {
                scores.extend(self.score_columns(&columns, weights));
            }
        });
        if scores.len() < filled {
            scores.extend(&self.score_columns(&columns, weights)[..filled % LANES]);
        }
        scores
    }

    #[inline(never)]
    fn score_columns<const FEATURES: usize>(
        &self,
        columns: &[[f32; LANES]; FEATURES],
        weights: &[f32],
    ) -> [f32; LANES] {
        let mut scores = [0.0; LANES];
        for (column, weight) in columns.iter().zip(weights).filter(|&(_, &weight)| weight != 0.0) {
            scores.iter_mut().zip(column).for_each(|(score, value)| *score += weight * value);
        }
        for (score, steps) in scores.iter_mut().zip(self.lanes.steps(columns)) {
            *score += f32::from(steps) * self.unit + self.offset;
        }
        scores
    }
}

/// A feature as the trees see it: cut towards zero, to eight significant bits.
pub fn as_compared(value: f32) -> f32 {
    key_value(order_key(value))
}

/// The highest key whose value is not above `threshold`.
fn threshold_key(threshold: f32) -> i16 {
    // Adding zero turns a negative zero, which has a key of its own, into the other.
    let key = order_key(threshold + 0.0);
    if key_value(key) > threshold { key.saturating_sub(1) } else { key }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A tree whose leaf is the number that features 0 to 3 spell in binary, where above -1.5 is a one.
    fn binary(level: u8, number: u8) -> Tree {
        match level {
            4 => Tree::Leaf(number.into()),
            _ => Tree::split(level, -1.5, binary(level + 1, 2 * number), binary(level + 1, 2 * number + 1)),
        }
    }

    #[test]
    fn every_leaf_is_reached_in_every_lane() {
        let forest = Forest::new(&[binary(0, 0)]).unwrap();
        let row = |number: usize| [8, 4, 2, 1].map(|bit| if (number % 17) & bit > 0 { -1.25 } else { -1.5 });
        for rows in [0, 1, 16, 17, 300] {
            let expected: Vec<f32> = (0..rows).map(|number| (number % 17 % 16) as f32).collect();
            assert_eq!(forest.score_rows((0..rows).map(row)).into_iter().map(f32::round).collect::<Vec<_>>(), expected);
        }
    }

    #[test]
    fn a_tree_that_is_too_deep_is_refused() {
        assert!(Forest::new(&[Tree::split(0, 0.0, binary(0, 0), Tree::Leaf(0.0))]).is_err());
    }
}
