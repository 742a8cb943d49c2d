//! Tohti, Yilahun and Hamdulla's semantic strings. This folder sees only integers and flags.
//!
//! A stream is a list of term numbers that starts and ends with a [`crate::index::BARRIER`].

mod entropy;
mod growth;
mod weight;

pub use entropy::{Neighbours, adjacency_entropy};
pub use growth::{Pattern, Patterns, grow, grow_observed};
pub use weight::{phrase_weight, spread};
