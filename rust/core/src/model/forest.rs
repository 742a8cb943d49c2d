//! Boosted trees, evaluated for sixteen rows at once in 16-bit integers and without a branch.
//!
//! Integers also make the scores the same on every processor.

use serde::{Deserialize, Serialize};
use wide::{i16x16, u32x8};

use super::{DEPTH, ModelError, Tree};

/// The rows that are scored together.
pub const LANES: usize = 16;
const LEAVES: usize = 1 << DEPTH;
/// With more, too few of the 16 bits would be left for a leaf.
const MOST_TREES: usize = 2000;

/// A tree with all its levels. Node `n` has the children `2n` and `2n + 1`; node 0 is unused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct FullTree {
    features: [u8; LEAVES],
    /// The thresholds of the nodes above the last level, then the leaves.
    values: [Doubled; 2 * LEAVES],
}

/// A 16-bit value held twice, since a 32-bit load spreads to all lanes for free.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "i16", into = "i16")]
struct Doubled(u32);

impl From<i16> for Doubled {
    fn from(value: i16) -> Self {
        Self(bytemuck::cast([value; 2]))
    }
}

impl From<Doubled> for i16 {
    fn from(value: Doubled) -> Self {
        value.0 as i16
    }
}

impl FullTree {
    /// A leaf above the last level fills all those below it.
    fn fill(&mut self, node: usize, tree: &Tree, steps: &impl Fn(f64) -> i16) {
        let branches = match tree {
            Tree::Leaf(value) if node >= LEAVES => return self.values[node] = steps(*value).into(),
            Tree::Leaf(_) => [tree, tree],
            Tree::Split { feature, threshold, branches } => {
                (self.features[node], self.values[node]) = (*feature, threshold_key(*threshold).into());
                branches.each_ref()
            }
        };
        self.fill(2 * node, branches[0], steps);
        self.fill(2 * node + 1, branches[1], steps);
    }

    fn plain(&self, node: usize, leaf: &impl Fn(i16) -> f64) -> Tree {
        let value = self.values[node].into();
        if node >= LEAVES {
            return Tree::Leaf(leaf(value));
        }
        let (low, high) = (self.plain(2 * node, leaf), self.plain(2 * node + 1, leaf));
        if low == high { low } else { Tree::split(self.features[node], key_value(value), low, high) }
    }
}

/// A sum of trees. The order of the fields is part of the format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Saved", into = "Saved")]
pub struct Forest {
    unit: f32,
    offset: f32,
    trees: Vec<FullTree>,
    /// One more than the highest feature number. Scoring relies on it for safety.
    width: usize,
}

/// The score of one step of a leaf, the score's offset, and the trees.
type Saved = (f32, f32, Vec<FullTree>);

impl From<Saved> for Forest {
    fn from((unit, offset, trees): Saved) -> Self {
        let width = trees.iter().flat_map(|tree| tree.features).max().map_or(0, |highest| usize::from(highest) + 1);
        Self { unit, offset, trees, width }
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
        self.width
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

    /// The score of each row. Rows are taken a block at a time, so they need never all be in memory.
    pub fn score_rows<const FEATURES: usize>(&self, rows: impl IntoIterator<Item = [f32; FEATURES]>) -> Vec<f32> {
        let rows = rows.into_iter();
        let mut scores = Vec::with_capacity(rows.size_hint().0 + LANES);
        let (mut columns, mut filled) = ([[0.0; LANES]; FEATURES], 0);
        rows.for_each(|row| {
            columns.iter_mut().zip(row).for_each(|(column, value)| column[filled % LANES] = value);
            filled += 1;
            if filled % LANES == 0 {
                scores.extend(self.score_columns(&columns));
            }
        });
        if scores.len() < filled {
            scores.extend(&self.score_columns(&columns)[..filled % LANES]);
        }
        scores
    }

    /// The scores of one block of rows, given feature by feature.
    pub fn score_columns<const FEATURES: usize>(&self, columns: &[[f32; LANES]; FEATURES]) -> [f32; LANES] {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has AVX2.
            return unsafe { self.evaluate_with_avx2(columns) };
        }
        self.evaluate_anywhere(columns)
    }

    fn evaluate_anywhere<const FEATURES: usize>(&self, columns: &[[f32; LANES]; FEATURES]) -> [f32; LANES] {
        self.evaluate::<_, FEATURES>(
            columns.iter().map(|column| i16x16::from_array(column.map(order_key))),
            |pair| bytemuck::cast(u32x8::splat(pair)),
            |keys, threshold, low, high| low ^ ((low ^ high) & keys.simd_gt(threshold)),
            |sums, leaves| sums + leaves,
        )
    }

    /// Twice as fast. Wheels are built for older processors, so `wide` alone would not use these instructions.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn evaluate_with_avx2<const FEATURES: usize>(&self, columns: &[[f32; LANES]; FEATURES]) -> [f32; LANES] {
        use std::arch::x86_64::*;
        let order_keys = |column: &[f32; LANES]| {
            let [first, second]: [__m256i; 2] = bytemuck::cast(*column);
            let packed = _mm256_packs_epi32(_mm256_srai_epi32::<16>(first), _mm256_srai_epi32::<16>(second));
            let upper = _mm256_permute4x64_epi64::<0b11_01_10_00>(packed);
            _mm256_xor_si256(upper, _mm256_srli_epi16::<1>(_mm256_srai_epi16::<15>(upper)))
        };
        self.evaluate::<_, FEATURES>(
            columns.iter().map(order_keys),
            |pair| _mm256_set1_epi32(pair as i32),
            |keys, threshold, low, high| _mm256_blendv_epi8(low, high, _mm256_cmpgt_epi16(keys, threshold)),
            |sums, leaves| _mm256_add_epi16(sums, leaves),
        )
    }

    /// `Lanes` is a vector of sixteen `i16`, and the functions are the operations on it.
    #[inline(always)]
    fn evaluate<Lanes: bytemuck::Pod, const FEATURES: usize>(
        &self,
        columns: impl Iterator<Item = Lanes>,
        spread: impl Fn(u32) -> Lanes,
        choose: impl Fn(Lanes, Lanes, Lanes, Lanes) -> Lanes,
        add: impl Fn(Lanes, Lanes) -> Lanes,
    ) -> [f32; LANES] {
        assert!(self.width <= FEATURES, "the forest is bound to other features");
        let mut keys = [Lanes::zeroed(); FEATURES];
        for (number, column) in columns.enumerate() {
            keys[number] = column;
        }
        let mut sums = Lanes::zeroed();
        for FullTree { features, values } in &self.trees {
            macro_rules! subtree {
                ($node:expr) => {
                    spread(values[$node].0)
                };
                ($node:expr, $level:tt $(, $below:tt)*) => {
                    choose(
                        // SAFETY: every feature number is below `width`, which is checked above.
                        unsafe { *keys.get_unchecked(usize::from(features[$node])) },
                        subtree!($node),
                        subtree!(2 * $node $(, $below)*),
                        subtree!(2 * $node + 1 $(, $below)*),
                    )
                };
            }
            sums = add(sums, subtree!(1, first, second, third, fourth));
        }
        bytemuck::cast::<_, [i16; LANES]>(sums).map(|sum| f32::from(sum) * self.unit + self.offset)
    }
}

/// The upper half of a float, as an integer of the same order. Eight significant bits remain.
#[inline(always)]
fn order_key(value: f32) -> i16 {
    let upper = (value.to_bits() as i32 >> 16) as i16;
    upper ^ (upper >> 15 & i16::MAX)
}

/// The float whose key this is.
fn key_value(key: i16) -> f32 {
    f32::from_bits(((key ^ (key >> 15 & i16::MAX)) as u32) << 16)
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
    fn all_processors_agree() {
        let forest = Forest::new(&[binary(0, 0)]).unwrap();
        let columns = [3, 5, 7, 11].map(|step| std::array::from_fn(|lane| (lane * step % 8) as f32 - 5.0));
        assert_eq!(forest.score_columns(&columns), forest.evaluate_anywhere(&columns));
    }

    #[test]
    fn keys_keep_the_order() {
        let values = [f32::NEG_INFINITY, -300.0, -1.0, -0.01, 0.0, 0.01, 1.0, 255.0, 256.0, f32::INFINITY];
        assert!(values.map(order_key).is_sorted_by(|a, b| a < b));
    }

    #[test]
    fn a_tree_that_is_too_deep_is_refused() {
        assert!(Forest::new(&[Tree::split(0, 0.0, binary(0, 0), Tree::Leaf(0.0))]).is_err());
    }
}
