//! Learned scorers: features, and the boosted trees that turn them into scores.

pub mod forest;
pub mod phrases;
pub mod sentence;
