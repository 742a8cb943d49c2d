//! `xulase.Keyphrase`. A Python class would take longer to fill than the keyphrases take to find.

use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString, PyTuple, PyType};
use xulase_core::Occurrence;

use crate::guard::guarded;
use crate::text::{Chars, substring};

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
        let dict = PyDict::new(py);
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
    /// The phrase as an index prints it, from the `texts` that it was found in.
    pub fn entry<'py>(phrase: &xulase_core::Keyphrase, texts: &Bound<'py, PyTuple>) -> PyResult<Bound<'py, PyString>> {
        let Occurrence { source, span } = phrase.shown_occurrence();
        let written = substring(&*texts.get_borrowed_item(*source as usize)?.cast()?, span.clone())?;
        let chars = written.extract::<Chars>()?.0;
        Ok(guarded(|| phrase.respelled(&chars))?.map_or(written, |entry| PyString::new(texts.py(), &entry)))
    }

    fn fields<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (&self.text, self.score, self.spans(py)?, self.sources(py)?).into_pyobject(py)
    }
}

/// Keyphrases that are not yet Python objects.
#[pyclass(module = "xulase._core")]
pub struct Phrases {
    found: Vec<xulase_core::Keyphrase>,
    /// Their texts, if a thread without the GIL has worked them out.
    entries: Vec<String>,
}

impl Phrases {
    pub fn new(found: Vec<xulase_core::Keyphrase>) -> Self {
        Self { found, entries: Vec::new() }
    }

    /// Spells them now, from the one text that they were found in.
    pub fn spell(&mut self, text: &[char]) {
        let entry = |phrase: &xulase_core::Keyphrase| {
            let span = &phrase.shown_occurrence().span;
            let written = &text[span.start as usize..span.end as usize];
            phrase.respelled(written).unwrap_or_else(|| written.iter().collect())
        };
        self.entries = self.found.iter().map(entry).collect();
    }
}

#[pymethods]
impl Phrases {
    /// Gives up the keyphrases, spelled from the `texts` that they were found in.
    pub fn align(&mut self, texts: &Bound<'_, PyTuple>) -> PyResult<Vec<Keyphrase>> {
        let mut entries = self.entries.drain(..);
        let finish = |phrase: xulase_core::Keyphrase| {
            let text = match entries.next() {
                Some(entry) => PyString::new(texts.py(), &entry),
                None => Keyphrase::entry(&phrase, texts)?,
            };
            Ok(Keyphrase { text: text.unbind(), score: phrase.score, occurrences: phrase.occurrences })
        };
        self.found.drain(..).map(finish).collect()
    }
}
