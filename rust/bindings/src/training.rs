//! What the scripts in `training/` need, so that features are computed in one place. Not public API.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use xulase_core::analysis::Analysis;
use xulase_core::keyphrase::Keyphrase;
use xulase_core::keyphrase::auto as phrases;
use xulase_core::model::ModelFile;

use crate::columns::{Span, span};
use crate::engine::Engine;
use crate::model::refusal;
use crate::source::Source;

/// The names of the keyphrase features; the model that the text gets; each candidate's span; and their rows, as the bytes of `f32`.
type PhraseRows = (Vec<&'static str>, String, Vec<Span>, Vec<u8>);

/// With `general`, as if the language had no tables.
#[pyfunction]
fn phrase_rows(py: Python<'_>, engine: &Engine, sources: Vec<Source>, general: bool) -> PyResult<PhraseRows> {
    engine.inspect(py, sources, None, |analysis| {
        let kind = phrase_kind(analysis, general);
        let examples = phrases::examples(analysis, kind);
        let rows = examples.iter().flat_map(|(_, row)| row).flat_map(|value| value.to_le_bytes());
        let spans = examples.iter().map(|(phrase, _)| shown(phrase)).collect();
        (phrases::NAMES.split_whitespace().collect(), format!("{kind:?}").to_lowercase(), spans, rows.collect())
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
    let ranker = ModelFile::from_bytes(table).map_err(refusal)?.rankers.remove("keyphrases").unwrap_or_default();
    let ranker = ranker.bound_to(&Vec::from_iter(phrases::NAMES.split_whitespace())).map_err(refusal)?;
    let model = phrases::Model::new(&ranker).ok_or_else(|| PyValueError::new_err("not a keyphrase model"))?;
    engine.inspect(py, sources, None, |analysis| {
        phrases::rank(analysis, phrase_kind(analysis, general), model, top).iter().map(shown).collect()
    })
}

fn phrase_kind(analysis: &Analysis, general: bool) -> phrases::Kind {
    if general { phrases::Kind::General } else { phrases::Kind::of(analysis.document) }
}

fn shown(phrase: &Keyphrase) -> Span {
    span(&phrase.occurrences[phrase.shown])
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(phrase_rows, module)?)?;
    module.add_function(wrap_pyfunction!(phrase_trial, module)?)?;
    Ok(())
}
