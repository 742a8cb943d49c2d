//! Boosted trees, evaluated for sixteen rows at once in 16-bit integers and without a branch.
//!
//! Integers also make the scores the same on every processor. `training/forest.py` writes the tables.

use wide::{i16x16, u32x8};

/// The rows that are scored together.
pub const LANES: usize = 16;

/// Every tree is complete and four splits deep.
const LEAVES: usize = 16;
/// The score of one unit of a leaf and the score's offset, as `f32`.
const HEADER: usize = 8;
/// A feature number for each node, then a threshold for each node, then the leaves. Node `n` has the children `2n` and
/// `2n + 1`, and node 0 is unused. Each 16-bit value is stored twice, since a 32-bit load spreads to all lanes for free.
const TREE: usize = LEAVES * (1 + 4 + 4);

/// A table of trees over `FEATURES` features, read in place.
#[derive(Clone, Copy)]
pub struct Forest<'a, const FEATURES: usize> {
    unit: f32,
    offset: f32,
    trees: &'a [[u8; TREE]],
}

impl<'a, const FEATURES: usize> Forest<'a, FEATURES> {
    /// `None` if the table is cut short or names a feature that there is not.
    pub const fn new(table: &'a [u8]) -> Option<Self> {
        let Some((&[a, b, c, d, e, f, g, h], trees)) = table.split_first_chunk::<HEADER>() else { return None };
        let (trees, []) = trees.as_chunks::<TREE>() else { return None };
        let mut node = 0;
        while node < trees.len() * LEAVES {
            if trees[node / LEAVES][node % LEAVES] as usize >= FEATURES {
                return None;
            }
            node += 1;
        }
        Some(Self { unit: f32::from_le_bytes([a, b, c, d]), offset: f32::from_le_bytes([e, f, g, h]), trees })
    }

    /// The score of each row. Rows are taken a block at a time, so they need never all be in memory.
    pub fn score_rows(&self, rows: impl IntoIterator<Item = [f32; FEATURES]>) -> Vec<f32> {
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
    pub fn score_columns(&self, columns: &[[f32; LANES]; FEATURES]) -> [f32; LANES] {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has AVX2.
            return unsafe { self.evaluate_with_avx2(columns) };
        }
        self.evaluate_anywhere(columns)
    }

    fn evaluate_anywhere(&self, columns: &[[f32; LANES]; FEATURES]) -> [f32; LANES] {
        self.evaluate(
            columns.iter().map(|column| i16x16::from_array(column.map(order_key))),
            |pair| bytemuck::cast(u32x8::splat(pair)),
            |keys, threshold, low, high| low ^ ((low ^ high) & keys.simd_gt(threshold)),
            |sums, leaves| sums + leaves,
        )
    }

    /// Twice as fast. Wheels are built for older processors, so `wide` alone would not use these instructions.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn evaluate_with_avx2(&self, columns: &[[f32; LANES]; FEATURES]) -> [f32; LANES] {
        use std::arch::x86_64::*;
        let order_keys = |column: &[f32; LANES]| {
            let [first, second]: [__m256i; 2] = bytemuck::cast(*column);
            let packed = _mm256_packs_epi32(_mm256_srai_epi32::<16>(first), _mm256_srai_epi32::<16>(second));
            let upper = _mm256_permute4x64_epi64::<0b11_01_10_00>(packed);
            _mm256_xor_si256(upper, _mm256_srli_epi16::<1>(_mm256_srai_epi16::<15>(upper)))
        };
        self.evaluate(
            columns.iter().map(order_keys),
            |pair| _mm256_set1_epi32(pair as i32),
            |keys, threshold, low, high| _mm256_blendv_epi8(low, high, _mm256_cmpgt_epi16(keys, threshold)),
            |sums, leaves| _mm256_add_epi16(sums, leaves),
        )
    }

    /// `Lanes` is a vector of sixteen `i16`, and the functions are the operations on it.
    #[inline(always)]
    fn evaluate<Lanes: bytemuck::Pod>(
        &self,
        columns: impl Iterator<Item = Lanes>,
        spread: impl Fn(u32) -> Lanes,
        choose: impl Fn(Lanes, Lanes, Lanes, Lanes) -> Lanes,
        add: impl Fn(Lanes, Lanes) -> Lanes,
    ) -> [f32; LANES] {
        let mut keys = [Lanes::zeroed(); FEATURES];
        for (number, column) in columns.enumerate() {
            keys[number] = column;
        }
        let mut sums = Lanes::zeroed();
        for tree in self.trees {
            let (features, values) = tree.split_at(LEAVES);
            let values = values.as_chunks().0;
            macro_rules! subtree {
                ($node:expr) => {
                    spread(u32::from_le_bytes(values[$node]))
                };
                ($node:expr, $level:tt $(, $below:tt)*) => {
                    choose(
                        // SAFETY: `new` has checked every feature number.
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

#[cfg(test)]
mod tests {
    use super::*;

    /// One tree whose leaf is the number that features 0 to 3 spell in binary, where above -1.5 is a one.
    fn binary_table() -> Vec<u8> {
        let twice = |value: i16| [value.to_le_bytes(); 2].concat();
        let mut table = [0.5f32.to_le_bytes(), 10f32.to_le_bytes()].concat();
        table.extend((0..LEAVES).map(|node| node.max(1).ilog2() as u8));
        table.extend((0..LEAVES).flat_map(|_| twice(order_key(-1.5))));
        table.extend((0..LEAVES as i16).flat_map(twice));
        table
    }

    #[test]
    fn every_leaf_is_reached_in_every_lane() {
        let table = binary_table();
        let forest = Forest::<4>::new(&table).unwrap();
        let row = |number: usize| [8, 4, 2, 1].map(|bit| if (number % 17) & bit > 0 { -1.25 } else { -1.5 });
        for rows in [0, 1, 16, 17, 300] {
            let expected: Vec<f32> = (0..rows).map(|number| 10.0 + (number % 17 % 16) as f32 / 2.0).collect();
            assert_eq!(forest.score_rows((0..rows).map(row)), expected);
        }
    }

    #[test]
    fn all_processors_agree() {
        let table = binary_table();
        let forest = Forest::<4>::new(&table).unwrap();
        let columns = [3, 5, 7, 11].map(|step| std::array::from_fn(|lane| (lane * step % 8) as f32 - 5.0));
        assert_eq!(forest.score_columns(&columns), forest.evaluate_anywhere(&columns));
    }

    #[test]
    fn keys_keep_the_order() {
        let values = [f32::NEG_INFINITY, -300.0, -1.0, -0.01, 0.0, 0.01, 1.0, 255.0, 256.0, f32::INFINITY];
        assert!(values.map(order_key).is_sorted_by(|a, b| a < b));
    }

    #[test]
    fn a_table_that_does_not_fit_is_refused() {
        let table = binary_table();
        assert!(Forest::<3>::new(&table).is_none());
        assert!(Forest::<4>::new(&table[..table.len() - 1]).is_none());
    }
}
