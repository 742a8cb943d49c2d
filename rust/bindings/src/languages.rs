//! The language list and detection.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use xulase_core::Language;

use crate::guard::guarded;
use crate::text::Copied;

pub fn language(code: &str) -> PyResult<Language> {
    Language::from_code(code).ok_or_else(|| PyValueError::new_err(format!("{code:?} is no language")))
}

/// The code and English name of each language, in the order of their ids.
#[pyfunction]
fn languages() -> Vec<(&'static str, &'static str)> {
    Language::all().map(|language| (language.code(), language.name())).collect()
}

#[pyfunction]
fn detect_language(text: Copied) -> PyResult<&'static str> {
    guarded(|| xulase_core::detect_language(&text.0).code())
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(languages, module)?)?;
    module.add_function(wrap_pyfunction!(detect_language, module)?)
}
