//! Yan's sub-themes, and LexRank. This folder sees only integers and weights.

mod cosine;
mod lexrank;
mod prim;
mod themes;

pub use cosine::{Similarity, cosine_matrix};
pub use lexrank::{Walk, lexrank};
pub use prim::{Tree, maximum_spanning_tree};
pub use themes::{cluster, default_theme_count};
