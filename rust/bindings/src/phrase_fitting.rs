//! What fitting a keyphrase model needs from the core. Not public API.

use std::collections::BTreeMap;

use pyo3::prelude::*;
use xulase_core::Input;
use xulase_core::fitting::phrases as fitting;

use crate::engine::Engine;
use crate::guard::guarded;
use crate::keyphrase::Phrases;
use crate::languages::language;
use crate::model::{Ranker, float_bytes, refusal};
use crate::source::Source;
use crate::text::Copied;

/// The text's ranker and language; then each candidate's span, features and lexical keys.
type PhraseRows = (&'static str, &'static str, Vec<(u32, u32)>, Vec<u8>, Vec<u32>);

#[pyfunction]
fn phrase_rows(py: Python<'_>, engine: &Engine, source: Source, general: bool) -> PyResult<PhraseRows> {
    engine.inspect(py, [source], None, |analysis| {
        let (ranker, language, examples) = fitting::examples(analysis, general);
        let spans = examples.iter().map(|it| (it.span.start, it.span.end)).collect();
        let keys = examples.iter().flat_map(|it| it.keys).map(|key| key.0).collect();
        (ranker, language.code(), spans, float_bytes(examples.iter().flat_map(|it| it.features)), keys)
    })
}

/// The first lexical key that each phrase would have as a candidate.
#[pyfunction]
fn phrase_keys(phrases: Vec<Copied>, code: &str) -> PyResult<Vec<u32>> {
    let engine = xulase_core::Engine::default().with_language(Some(language(code)?));
    let key =
        |phrase: Copied| engine.analyze([Input::from(phrase.0).all_running()], None, |it| fitting::key_of_text(it).0);
    guarded(|| phrases.into_iter().map(key).collect::<Result<_, _>>())?.map_err(crate::guard::refusal)
}

/// The keyphrases that a ranker gives before it is built in.
#[pyfunction]
fn phrase_trial(
    py: Python<'_>,
    engine: &Engine,
    source: Source,
    general: bool,
    ranker: &Ranker,
    top: usize,
) -> PyResult<Phrases> {
    let phrases = engine.inspect(py, [source], None, |analysis| fitting::trial(analysis, general, &ranker.0, top))?;
    phrases.map(Phrases).map_err(refusal)
}

#[pyfunction]
fn built_in_phrase_rankers() -> PyResult<BTreeMap<&'static str, Ranker>> {
    guarded(|| fitting::built_in().map(|(name, ranker)| (name, Ranker(ranker.clone()))).collect())
}

#[pyfunction]
fn word_facts(py: Python<'_>, engine: &Engine, source: Source) -> PyResult<Vec<(u8, u8, u8)>> {
    engine.inspect(py, [source], None, fitting::word_facts)
}

#[pyfunction]
fn common_terms_table(code: &str, shares: Vec<(u64, f64)>) -> PyResult<Vec<u8>> {
    let language = language(code)?;
    guarded(|| fitting::common_terms_table(language, &shares))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("PHRASE_FEATURES", fitting::feature_names())?;
    module.add("PHRASE_KEYS", fitting::LEXICAL_KEYS)?;
    module.add("FIRST_PASS_FEATURES", fitting::QUICK)?;
    module.add("FIRST_PASS_LENGTHS", fitting::LENGTHS)?;
    module.add_function(wrap_pyfunction!(phrase_rows, module)?)?;
    module.add_function(wrap_pyfunction!(phrase_keys, module)?)?;
    module.add_function(wrap_pyfunction!(phrase_trial, module)?)?;
    module.add_function(wrap_pyfunction!(built_in_phrase_rankers, module)?)?;
    module.add_function(wrap_pyfunction!(word_facts, module)?)?;
    module.add_function(wrap_pyfunction!(common_terms_table, module)?)
}
