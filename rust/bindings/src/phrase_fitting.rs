//! What fitting a keyphrase model needs from the core. Not public API.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use xulase_core::Keyphrase;
use xulase_core::Language;
use xulase_core::fitting::phrases as fitting;

use crate::columns::{Span, span};
use crate::engine::Engine;
use crate::guard::guarded;
use crate::model::{Ranker, float_bytes, refusal};
use crate::source::Source;

/// The model that the text gets, each candidate's span, and their features.
#[pyfunction]
fn phrase_rows(
    py: Python<'_>,
    engine: &Engine,
    sources: Vec<Source>,
    general: bool,
) -> PyResult<(String, Vec<Span>, Vec<u8>)> {
    engine.inspect(py, sources, None, |analysis| {
        let examples = fitting::examples(analysis, general);
        let spans = examples.iter().map(|(phrase, _)| shown(phrase)).collect();
        (fitting::model_name(analysis, general), spans, float_bytes(examples.iter().flat_map(|(_, row)| *row)))
    })
}

/// The keyphrases that a ranker gives before it is built in.
#[pyfunction]
fn phrase_trial(
    py: Python<'_>,
    engine: &Engine,
    sources: Vec<Source>,
    general: bool,
    ranker: &Ranker,
    top: usize,
) -> PyResult<Vec<Span>> {
    let phrases = engine.inspect(py, sources, None, |analysis| fitting::trial(analysis, general, &ranker.0, top))?;
    Ok(phrases.map_err(refusal)?.iter().map(shown).collect())
}

fn shown(phrase: &Keyphrase) -> Span {
    span(&phrase.occurrences[phrase.shown])
}

#[pyfunction]
fn word_facts(py: Python<'_>, engine: &Engine, sources: Vec<Source>) -> PyResult<Vec<(u8, u8, u8)>> {
    engine.inspect(py, sources, None, fitting::word_facts)
}

#[pyfunction]
fn common_terms_table(code: &str, shares: Vec<(u64, f64)>) -> PyResult<Vec<u8>> {
    let language = Language::from_code(code).ok_or_else(|| PyValueError::new_err("unknown language"))?;
    guarded(|| fitting::common_terms_table(language, &shares))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("PHRASE_FEATURES", fitting::feature_names())?;
    module.add("FIRST_PASS_FEATURES", fitting::QUICK)?;
    module.add("FIRST_PASS_LENGTHS", fitting::LENGTHS)?;
    module.add_function(wrap_pyfunction!(phrase_rows, module)?)?;
    module.add_function(wrap_pyfunction!(phrase_trial, module)?)?;
    module.add_function(wrap_pyfunction!(word_facts, module)?)?;
    module.add_function(wrap_pyfunction!(common_terms_table, module)?)
}
