//! The language list and detection.

use pyo3::prelude::*;
use xulase_core::Language;

use crate::guard::guarded;
use crate::text::Chars;

/// The code and English name of each language, in the order of their ids.
#[pyfunction]
fn languages() -> Vec<(&'static str, &'static str)> {
    Language::all().map(|language| (language.code(), language.name())).collect()
}

#[pyfunction]
fn detect_language(text: Chars) -> PyResult<&'static str> {
    guarded(|| xulase_core::detect_language(&text.0).code())
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(languages, module)?)?;
    module.add_function(wrap_pyfunction!(detect_language, module)?)
}
