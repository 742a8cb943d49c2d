//! Arithmetic and containers that know nothing of text.

mod lists;
mod logarithms;
mod order;

pub use lists::Lists;
pub use logarithms::Logarithms;
pub use order::{Ranked, Ranking, TOLERANCE, at_least, first_best, lowest_equal};
