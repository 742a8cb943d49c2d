//! The logarithms of small counts.

use std::sync::LazyLock;

/// Natural logarithms of counts, nearly all of which are small.
#[derive(Clone, Copy)]
pub struct Logarithms(&'static [f64; 1024]);

impl Logarithms {
    pub fn new() -> Self {
        static TABLE: LazyLock<[f64; 1024]> = LazyLock::new(|| std::array::from_fn(|n| (n.max(1) as f64).ln()));
        Self(&TABLE)
    }

    /// `ln(count)`, and 0 for 0.
    #[inline]
    pub fn of(self, count: u32) -> f64 {
        self.0.get(count as usize).copied().unwrap_or_else(|| f64::from(count).ln())
    }

    /// `ln(1 + total / holding)`.
    #[inline]
    pub fn idf(self, total: u32, holding: u32) -> f64 {
        self.of(total.saturating_add(holding)) - self.of(holding)
    }
}

impl Default for Logarithms {
    fn default() -> Self {
        Self::new()
    }
}
