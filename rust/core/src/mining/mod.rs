//! Tohti, Yilahun and Hamdulla's semantic strings. This folder sees only integers and flags.
//!
//! A stream is a list of term numbers that starts and ends with a [`crate::mining::BARRIER`].

mod entropy;
mod growth;
mod index;
mod weight;

pub use entropy::{Neighbours, adjacency_entropy};
pub use growth::{Growth, Pattern, Patterns, grow};
pub use index::{BARRIER, inverted_index};
pub use weight::{phrase_weight, spread};
