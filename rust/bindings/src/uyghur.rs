//! The functions behind `xulase.uyghur`.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use xulase_core::WordClass;
use xulase_core::uyghur::{self, Script};

use crate::guard::{detached, guarded};
use crate::text::Copied;

#[pyfunction]
fn uyghur_normalize(py: Python<'_>, text: Copied) -> PyResult<String> {
    detached(py, || uyghur::normalize(&text.0.to_vec()).into_iter().collect())
}

#[pyfunction]
fn uyghur_convert(py: Python<'_>, text: Copied, to: &str) -> PyResult<String> {
    let script = match to {
        "arabic" => Script::Arabic,
        "latin" => Script::Latin,
        "cyrillic" => Script::Cyrillic,
        _ => return Err(PyValueError::new_err(format!("unknown script {to:?}"))),
    };
    detached(py, || uyghur::convert(&text.0.to_vec(), script))
}

#[pyfunction]
fn uyghur_stem(word: &Bound<'_, PyString>) -> PyResult<String> {
    guarded(|| uyghur::stem(&word.to_string_lossy()))
}

#[pyfunction]
fn uyghur_word_class(word: &Bound<'_, PyString>) -> PyResult<&'static str> {
    guarded(|| match uyghur::word_class(word.to_string_lossy().trim_matches(|c: char| !c.is_alphanumeric())) {
        WordClass::Noun => "noun",
        WordClass::Verb => "verb",
        WordClass::Adjective => "adjective",
        WordClass::Function => "function",
    })
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(uyghur_normalize, module)?)?;
    module.add_function(wrap_pyfunction!(uyghur_convert, module)?)?;
    module.add_function(wrap_pyfunction!(uyghur_stem, module)?)?;
    module.add_function(wrap_pyfunction!(uyghur_word_class, module)?)
}
