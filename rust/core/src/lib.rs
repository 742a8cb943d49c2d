//! The core of xulase. It does no I/O and knows nothing of Python.

pub mod analysis;
pub mod corpus;
pub mod document;
pub mod engine;
pub mod graph;
pub mod keyphrase;
pub mod lang;
pub mod mining;
pub mod model;
pub mod numeric;
pub mod settings;
pub mod summary;
pub mod text;
