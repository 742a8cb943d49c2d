//! The query model's inputs, so that fitting uses the features that summaries use. Not public API.

use pyo3::prelude::*;

use crate::engine::Engine;
use crate::model::float_bytes;
use crate::source::Source;
use crate::text::Copied;

/// As `Analysis::query_example` gives it, with the concepts' rows as the bytes of an array.
type Example = (Vec<Vec<f32>>, Vec<u8>, Vec<[u32; 2]>, Vec<Vec<u32>>, Vec<(u64, u32)>);

#[pyfunction]
pub fn query_example(
    py: Python<'_>,
    engine: &Engine,
    sources: Vec<Source>,
    query: Copied,
) -> PyResult<Option<Example>> {
    let example = engine.inspect(py, sources, Some(query), |analysis| analysis.query_example())?;
    Ok(example.map(|(sentences, concepts, terms, held, keys)| (sentences, float_bytes(concepts), terms, held, keys)))
}
