//! The sentence ranker's inputs and picks, so that fitting uses the features that summaries use. Not public API.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use xulase_core::fitting::sentences as fitting;

use crate::engine::Engine;
use crate::model::float_bytes;
use crate::source::Source;

#[pyfunction]
fn sentence_features(py: Python<'_>, engine: &Engine, source: Source) -> PyResult<Vec<u8>> {
    engine.inspect(py, vec![source], None, |analysis| float_bytes(fitting::sentence_rows(analysis)))
}

#[pyfunction]
fn sentence_scores(py: Python<'_>, engine: &Engine, source: Source) -> PyResult<Vec<f32>> {
    engine.inspect(py, vec![source], None, fitting::sentence_scores)
}

#[pyfunction]
fn sentence_facts(py: Python<'_>, engine: &Engine, sources: Vec<Source>) -> PyResult<Vec<fitting::SentenceFacts>> {
    engine.inspect(py, sources, None, fitting::sentence_facts)
}

#[pyfunction]
fn sentence_picks(
    py: Python<'_>,
    engine: &Engine,
    source: Source,
    scores: Vec<f32>,
    count: usize,
) -> PyResult<Vec<u32>> {
    let picks = engine.inspect(py, vec![source], None, |analysis| fitting::sentence_picks(analysis, scores, count))?;
    picks.ok_or_else(|| PyValueError::new_err("there must be one score for each sentence"))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("SENTENCE_FEATURES", fitting::NAMES)?;
    module.add("SHARPNESS", fitting::SHARPNESS)?;
    module.add("SERIOUS_FLAWS", fitting::SERIOUS)?;
    module.add_function(wrap_pyfunction!(sentence_features, module)?)?;
    module.add_function(wrap_pyfunction!(sentence_scores, module)?)?;
    module.add_function(wrap_pyfunction!(sentence_facts, module)?)?;
    module.add_function(wrap_pyfunction!(sentence_picks, module)?)
}
