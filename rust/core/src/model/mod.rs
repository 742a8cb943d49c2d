//! Fitted models, and their format.

pub mod forest;
