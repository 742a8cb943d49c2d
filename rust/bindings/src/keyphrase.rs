//! `xulase.Keyphrase`. A Python class would take longer to fill than the keyphrases take to find.

use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString, PyTuple, PyType};
use xulase_core::Occurrence;

use crate::blank::Blank;

/// A phrase as an index prints it, with every place where any inflection of it stands.
#[pyclass(frozen, module = "xulase")]
pub struct Keyphrase {
    #[pyo3(get)]
    text: Py<PyString>,
    #[pyo3(get)]
    score: f64,
    occurrences: Vec<Occurrence>,
}

#[pymethods]
impl Keyphrase {
    #[new]
    fn new(text: Py<PyString>, score: f64, spans: Vec<(u32, u32)>, sources: Vec<u32>) -> PyResult<Self> {
        if spans.len() != sources.len() {
            return Err(PyValueError::new_err("each span needs one source"));
        }
        let occurrence = |((start, end), source)| Occurrence { source, span: start..end };
        Ok(Self { text, score, occurrences: spans.into_iter().zip(sources).map(occurrence).collect() })
    }

    /// The start and end of each occurrence.
    #[getter]
    fn spans<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.occurrences.iter().map(|found| (found.span.start, found.span.end)))
    }

    /// For each span, the index of its text. All 0 unless several texts were summarized together.
    #[getter]
    fn sources<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.occurrences.iter().map(|found| found.source))
    }

    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        static BLANK: Blank = Blank::new(&["text", "score", "spans", "sources"]);
        let dict = BLANK.copy(py)?;
        dict.set_item(intern!(py, "text"), &self.text)?;
        dict.set_item(intern!(py, "score"), self.score)?;
        dict.set_item(
            intern!(py, "spans"),
            PyList::new(py, self.occurrences.iter().map(|found| [found.span.start, found.span.end]))?,
        )?;
        dict.set_item(intern!(py, "sources"), PyList::new(py, self.occurrences.iter().map(|found| found.source))?)?;
        Ok(dict)
    }

    fn __str__(&self) -> &Py<PyString> {
        &self.text
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("Keyphrase(text={}, score={:?}, spans={})", self.text.bind(py).repr()?, self.score, self.spans(py)?))
    }

    fn __eq__(&self, py: Python<'_>, other: &Self) -> PyResult<bool> {
        self.fields(py)?.eq(other.fields(py)?)
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.fields(py)?.hash()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyType>, Bound<'py, PyTuple>)> {
        Ok((py.get_type::<Self>(), self.fields(py)?))
    }
}

impl Keyphrase {
    pub fn from_core(py: Python<'_>, phrase: xulase_core::Keyphrase) -> Self {
        Self { text: PyString::new(py, &phrase.text).unbind(), score: phrase.score, occurrences: phrase.occurrences }
    }

    fn fields<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (&self.text, self.score, self.spans(py)?, self.sources(py)?).into_pyobject(py)
    }
}

/// Keyphrases that become a list of [`Keyphrase`] once the GIL is held.
pub struct Phrases(pub Vec<xulase_core::Keyphrase>);

impl<'py> IntoPyObject<'py> for Phrases {
    type Target = PyList;
    type Output = Bound<'py, PyList>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        PyList::new(py, self.0.into_iter().map(|phrase| Keyphrase::from_core(py, phrase)))
    }
}
