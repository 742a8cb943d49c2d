//! The sentence ranker's inputs and picks, so that fitting uses the features that summaries use. Not public API.

use pyo3::prelude::*;
use xulase_core::fitting::sentences as fitting;

use crate::engine::Engine;
use crate::model::{Ranker, float_bytes};
use crate::source::Source;

/// The language's code; then, as the bytes of arrays, the rows, the terms, and the three columns of the word uses.
type Example = (&'static str, Vec<u8>, Vec<u8>, (Vec<u8>, Vec<u8>, Vec<u8>));

#[pyfunction]
fn sentence_example(py: Python<'_>, engine: &Engine, source: Source) -> PyResult<Example> {
    let fitting::SentenceExample { language, rows, terms, uses } =
        engine.inspect(py, vec![source], None, fitting::sentence_example)?;
    let sentences = uses.iter().flat_map(|(sentence, ..)| sentence.to_ne_bytes()).collect();
    let keys = uses.iter().flat_map(|(_, key, _)| key.0.to_ne_bytes()).collect();
    let factors = float_bytes(uses.iter().map(|&(.., factor)| factor));
    let terms = terms.into_iter().flat_map(u64::to_ne_bytes).collect();
    Ok((language.code(), float_bytes(rows), terms, (sentences, keys, factors)))
}

#[pyfunction]
fn built_in_sentence_ranker() -> Ranker {
    Ranker(fitting::BUILT_IN.clone())
}

#[pyfunction]
fn sentence_scores(py: Python<'_>, engine: &Engine, source: Source) -> PyResult<Vec<f32>> {
    engine.inspect(py, vec![source], None, fitting::sentence_scores)
}

#[pyfunction]
fn sentence_facts(py: Python<'_>, engine: &Engine, sources: Vec<Source>) -> PyResult<Vec<fitting::SentenceFacts>> {
    engine.inspect(py, sources, None, fitting::sentence_facts)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("SENTENCE_FEATURES", fitting::NAMES)?;
    module.add("SENTENCE_PRIOR", fitting::PRIOR)?;
    module.add("SENTENCE_WORDS", fitting::WORDS)?;
    module.add("SHARPNESS", fitting::SHARPNESS)?;
    module.add("SERIOUS_FLAWS", fitting::SERIOUS)?;
    module.add_function(wrap_pyfunction!(sentence_example, module)?)?;
    module.add_function(wrap_pyfunction!(sentence_scores, module)?)?;
    module.add_function(wrap_pyfunction!(sentence_facts, module)?)?;
    module.add_function(wrap_pyfunction!(built_in_sentence_ranker, module)?)
}
