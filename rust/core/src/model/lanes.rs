//! Walks trees for sixteen rows at once, without a branch.

use wide::{i16x16, u8x16};

/// The rows that are scored together.
pub const LANES: usize = 16;

/// A value for each of the eight ways down to a tree's last split.
type ByPath = [i16; 8];
/// What going right at each of the first three levels adds to the number of a path.
const TURNS: [usize; 3] = [4, 2, 1];

#[derive(Clone, Debug, PartialEq)]
struct LaneTree {
    /// By level.
    thresholds: [ByPath; 4],
    /// The leaf to the left of the last split, and that to its right.
    leaves: [ByPath; 2],
    /// Where each node's feature stands among the keys, in bytes. Node `n` has the children `2n` and `2n + 1`.
    offsets: [u16; 16],
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LaneForest {
    trees: Vec<LaneTree>,
    /// One more than the highest feature number. Walking relies on it for safety.
    width: usize,
}

impl LaneForest {
    /// Of trees with four full levels: each node's feature, and each node's threshold or each leaf's value.
    pub fn new<'a>(trees: impl Iterator<Item = (&'a [u8; 16], &'a [i16; 32])>) -> Self {
        let mut width = 0;
        let trees = trees.map(|(features, values)| {
            width = features.iter().fold(width, |width, &feature| (usize::from(feature) + 1).max(width));
            LaneTree {
                thresholds: [3, 2, 1, 0].map(|above| std::array::from_fn(|path| values[(8 + path) >> above])),
                leaves: [0, 1].map(|side| std::array::from_fn(|path| values[2 * (8 + path) + side])),
                offsets: features.map(|feature| u16::from(feature) * size_of::<i16x16>() as u16),
            }
        });
        Self { trees: trees.collect(), width }
    }

    /// How many features a row must have.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The sum of the leaves that each row reaches. The rows are given feature by feature.
    pub fn steps<const FEATURES: usize>(&self, columns: &[[f32; LANES]; FEATURES]) -> [i16; LANES] {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has AVX2.
            return unsafe { self.steps_with_avx2(columns) };
        }
        self.steps_anywhere(columns)
    }

    fn steps_anywhere<const FEATURES: usize>(&self, columns: &[[f32; LANES]; FEATURES]) -> [i16; LANES] {
        self.walk::<_, FEATURES>(
            columns.iter().map(|column| i16x16::from_array(column.map(order_key))),
            |keys, thresholds| keys.simd_gt(thresholds),
            |left, right, goes_right| left ^ ((left ^ right) & goes_right),
            |sum, addend| sum + addend,
            |table, paths| {
                let (table, paths): (u8x16, [u8x16; 2]) = (bytemuck::cast(*table), bytemuck::cast(paths));
                bytemuck::cast(paths.map(|bytes| table.shuffle(bytes)))
            },
        )
    }

    /// Wheels are built for older processors, so `wide` alone would not use these instructions.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn steps_with_avx2<const FEATURES: usize>(&self, columns: &[[f32; LANES]; FEATURES]) -> [i16; LANES] {
        use std::arch::x86_64::*;
        let order_keys = |column: &[f32; LANES]| {
            let [first, second]: [__m256i; 2] = bytemuck::cast(*column);
            let packed = _mm256_packs_epi32(_mm256_srai_epi32::<16>(first), _mm256_srai_epi32::<16>(second));
            let upper = _mm256_permute4x64_epi64::<0b11_01_10_00>(packed);
            _mm256_xor_si256(upper, _mm256_srli_epi16::<1>(_mm256_srai_epi16::<15>(upper)))
        };
        self.walk::<_, FEATURES>(
            columns.iter().map(order_keys),
            |keys, thresholds| _mm256_cmpgt_epi16(keys, thresholds),
            |left, right, goes_right| _mm256_blendv_epi8(left, right, goes_right),
            |sum, addend| _mm256_add_epi16(sum, addend),
            |table, paths| _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(bytemuck::cast(*table)), paths),
        )
    }

    /// `Lanes` is a vector of sixteen `i16`, and the functions are the operations on it.
    ///
    /// A lane of `paths` holds the places of the two bytes of its value in a [`ByPath`], which `look_up` gathers.
    #[inline(always)]
    fn walk<Lanes: bytemuck::Pod, const FEATURES: usize>(
        &self,
        columns: impl Iterator<Item = Lanes>,
        exceeds: impl Fn(Lanes, Lanes) -> Lanes,
        choose: impl Fn(Lanes, Lanes, Lanes) -> Lanes,
        add: impl Fn(Lanes, Lanes) -> Lanes,
        look_up: impl Fn(&ByPath, Lanes) -> Lanes,
    ) -> [i16; LANES] {
        assert!(self.width <= FEATURES, "the forest is bound to other features");
        let mut keys = [Lanes::zeroed(); FEATURES];
        for (number, column) in columns.enumerate() {
            keys[number] = column;
        }
        let in_each_lane = |bytes: [usize; 2]| bytemuck::cast::<_, Lanes>([bytes.map(|byte| byte as u8); LANES]);
        let turn = |paths, level: usize, goes_right| {
            add(paths, choose(Lanes::zeroed(), in_each_lane([2 * TURNS[level]; 2]), goes_right))
        };
        let mut sums = Lanes::zeroed();
        for LaneTree { thresholds, leaves, offsets } in &self.trees {
            // SAFETY: an offset is that of a whole key below `width`, which is checked above.
            let key = |node: usize| unsafe { *keys.as_ptr().byte_add(offsets[node].into()) };
            let paths = in_each_lane([0, 1]);
            let first = exceeds(key(1), look_up(&thresholds[0], paths));

            // Each picks the key of one of the nodes from `node` on, `step` apart, by the turns so far.
            let of_two = |node, step| choose(key(node), key(node + step), first);
            let paths = turn(paths, 0, first);
            let second = exceeds(of_two(2, 1), look_up(&thresholds[1], paths));

            let of_four = |node, step| choose(of_two(node, 2 * step), of_two(node + step, 2 * step), second);
            let paths = turn(paths, 1, second);
            let third = exceeds(of_four(4, 1), look_up(&thresholds[2], paths));

            let paths = turn(paths, 2, third);
            let fourth = exceeds(choose(of_four(8, 2), of_four(9, 2), third), look_up(&thresholds[3], paths));
            sums = add(sums, choose(look_up(&leaves[0], paths), look_up(&leaves[1], paths), fourth));
        }
        bytemuck::cast(sums)
    }
}

/// The upper half of a float, as an integer of the same order. Eight significant bits remain.
#[inline(always)]
pub fn order_key(value: f32) -> i16 {
    let upper = (value.to_bits() as i32 >> 16) as i16;
    upper ^ (upper >> 15 & i16::MAX)
}

/// The float whose key this is.
pub fn key_value(key: i16) -> f32 {
    f32::from_bits(((key ^ (key >> 15 & i16::MAX)) as u32) << 16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_processor_walks_as_one_row_would() {
        let features: [u8; 16] = std::array::from_fn(|node| (node * 3 % 5) as u8);
        let values: [i16; 32] =
            std::array::from_fn(|node| if node < 16 { order_key((node % 3) as f32 - 1.5) } else { 300 * node as i16 });
        let forest = LaneForest::new([(&features, &values)].into_iter());
        for block in 0..64 {
            let value = |feature: usize, lane: usize| ((LANES * block + lane) >> (2 * feature) & 3) as f32 - 2.0;
            let columns: [_; 5] = std::array::from_fn(|feature| std::array::from_fn(|lane| value(feature, lane)));
            let child = |node: usize, lane| {
                2 * node + usize::from(order_key(value(features[node].into(), lane)) > values[node])
            };
            let expected = std::array::from_fn(|lane| values[(0..4).fold(1, |node, _| child(node, lane))]);
            assert_eq!([forest.steps(&columns), forest.steps_anywhere(&columns)], [expected; 2]);
        }
    }

    #[test]
    fn keys_keep_the_order() {
        let values = [f32::NEG_INFINITY, -300.0, -1.0, -0.01, 0.0, 0.01, 1.0, 255.0, 256.0, f32::INFINITY];
        assert!(values.map(order_key).is_sorted_by(|a, b| a < b));
    }
}
