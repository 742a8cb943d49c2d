//! A decision tree in the plain form that fitting gives and takes.

/// The most splits between a root and a leaf.
pub const DEPTH: u32 = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Tree {
    Leaf(f64),
    /// A row goes to the second branch if its feature is above the threshold.
    Split {
        feature: u8,
        threshold: f32,
        branches: Box<[Tree; 2]>,
    },
}

impl Tree {
    pub fn split(feature: u8, threshold: f32, low: Self, high: Self) -> Self {
        Self::Split { feature, threshold, branches: Box::new([low, high]) }
    }

    pub(super) fn depth(&self) -> u32 {
        match self {
            Self::Leaf(_) => 0,
            Self::Split { branches, .. } => 1 + branches[0].depth().max(branches[1].depth()),
        }
    }

    /// The lowest and the highest leaf.
    pub(super) fn range(&self) -> (f64, f64) {
        match self {
            Self::Leaf(value) => (*value, *value),
            Self::Split { branches, .. } => {
                let (low, high) = (branches[0].range(), branches[1].range());
                (low.0.min(high.0), low.1.max(high.1))
            }
        }
    }
}
