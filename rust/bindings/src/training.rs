//! What the scripts in `training/` need, so that features are computed in one place. Not public API.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use xulase_core::analysis::Analysis;
use xulase_core::keyphrases::Keyphrase;
use xulase_core::rank::forest::Forest;
use xulase_core::rank::phrases;

use crate::columns::{Span, span};
use crate::engine::{Engine, Source};

/// More than any model has.
const MOST_FEATURES: usize = 128;

/// Scores `rows` with a table of trees, to check an export.
#[pyfunction]
fn forest_scores(table: &[u8], rows: Vec<Vec<f32>>) -> PyResult<Vec<f32>> {
    let forest = Forest::<MOST_FEATURES>::new(table).ok_or_else(|| PyValueError::new_err("not a table of trees"))?;
    Ok(forest.score_rows(rows.iter().map(|row| std::array::from_fn(|at| row.get(at).copied().unwrap_or_default()))))
}

/// The names of the keyphrase features; each candidate's span; and their rows, as the bytes of `f32`.
type PhraseRows = (Vec<&'static str>, Vec<Span>, Vec<u8>);

/// With `general`, as if the language had no tables.
#[pyfunction]
fn phrase_rows(py: Python<'_>, engine: &Engine, sources: Vec<Source>, general: bool) -> PyResult<PhraseRows> {
    engine.inspect(py, sources, None, |analysis, _| {
        let examples = phrases::examples(analysis, phrase_profile(analysis, general));
        let rows = examples.iter().flat_map(|(_, row)| row).flat_map(|value| value.to_le_bytes());
        (phrases::NAMES.to_vec(), examples.iter().map(|(phrase, _)| shown(phrase)).collect(), rows.collect())
    })
}

/// The keyphrases that a model gives before it is built in.
#[pyfunction]
fn phrase_trial(
    py: Python<'_>,
    engine: &Engine,
    sources: Vec<Source>,
    general: bool,
    table: &[u8],
    top: usize,
) -> PyResult<Vec<Span>> {
    let model = phrases::Model::new(table).ok_or_else(|| PyValueError::new_err("not a keyphrase model"))?;
    engine.inspect(py, sources, None, |analysis, _| {
        phrases::rank(analysis, phrase_profile(analysis, general), model, top).iter().map(shown).collect()
    })
}

fn phrase_profile(analysis: &Analysis, general: bool) -> phrases::Profile {
    if general { phrases::Profile::General } else { phrases::Profile::of(analysis.document) }
}

fn shown(phrase: &Keyphrase) -> Span {
    span(&phrase.occurrences[phrase.shown])
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(phrase_rows, module)?)?;
    module.add_function(wrap_pyfunction!(phrase_trial, module)?)?;
    module.add_function(wrap_pyfunction!(forest_scores, module)?)
}
