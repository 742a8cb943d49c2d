//! A page as a list of blocks, with the nested regions that they stand in.

use std::iter::successors;
use std::ops::Range;

use super::hint::Hint;
use crate::block::Block;
use crate::tree::Node;

/// An index into `Layout::regions`, which are in the order of the source.
pub(super) type RegionId = usize;

/// An element that holds blocks. Each block also has a region of its own, its leaf.
pub(super) struct Region<'a> {
    /// For a leaf, the element around it.
    pub element: Node<'a>,
    pub is_leaf: bool,
    pub parent: Option<RegionId>,
    /// The first region that is not within this one.
    pub end: RegionId,
    pub blocks: Range<usize>,
    pub hint: Hint,
    /// A digest of the names and classes from the root down. Regions that one template filled have the same.
    pub shape: u64,
}

#[derive(Default)]
pub(super) struct Layout<'a> {
    pub blocks: Vec<Block>,
    /// The region of each block.
    pub leaves: Vec<RegionId>,
    pub regions: Vec<Region<'a>>,
    pub anchors: Vec<(&'a str, usize)>,
    /// The `title` and `meta` elements.
    pub metadata: Vec<Node<'a>>,
}

impl<'a> Layout<'a> {
    /// `region` and those around it, from the inside out.
    pub fn outwards(&self, region: RegionId) -> impl Iterator<Item = RegionId> {
        successors(Some(region), |&region| self.regions[region].parent)
    }

    pub fn children(&self, region: RegionId) -> impl Iterator<Item = RegionId> {
        let end = self.regions[region].end;
        let within = move |child: RegionId| (child < end).then_some(child);
        successors(within(region + 1), move |&child| within(self.regions[child].end))
    }

    /// A value for each region, made from that of the region around it.
    pub fn inherited<T: Copy + Default>(&self, mut value: impl FnMut(&Region<'a>, T) -> T) -> Vec<T> {
        let mut values = Vec::with_capacity(self.regions.len());
        for region in &self.regions {
            values.push(value(region, region.parent.map_or_else(T::default, |parent| values[parent])));
        }
        values
    }
}

/// A number for each block, summed over any run of blocks at once.
pub(super) struct Amounts(Vec<usize>);

impl Amounts {
    pub fn within(&self, blocks: &Range<usize>) -> usize {
        self.0[blocks.end.min(self.0.len() - 1)] - self.0[blocks.start]
    }

    pub fn at(&self, block: usize) -> usize {
        self.within(&(block..block + 1))
    }

    pub fn total(&self) -> usize {
        self.0[self.0.len() - 1]
    }
}

impl FromIterator<usize> for Amounts {
    fn from_iter<I: IntoIterator<Item = usize>>(amounts: I) -> Self {
        let mut sums = vec![0];
        amounts.into_iter().for_each(|amount| sums.push(sums[sums.len() - 1] + amount));
        Self(sums)
    }
}
