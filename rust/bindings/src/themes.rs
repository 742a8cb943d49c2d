//! A text's sub-themes, held here until Python asks for one view of them.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyTuple};

/// Its sentences, score and label.
type Theme = (Vec<u32>, f64, String);
/// A sentence's parent in the spanning tree, and their similarity.
type Edge = (u32, f64);

#[pyclass(frozen, get_all, module = "xulase._core")]
pub struct Themes {
    /// Most important first.
    rows: Vec<Theme>,
    /// By sentence.
    edges: Vec<Edge>,
    /// By sentence: the place of its sub-theme in `rows`.
    numbers: Vec<u32>,
}

#[pymethods]
impl Themes {
    #[new]
    fn new(rows: Vec<Theme>, edges: Vec<Edge>) -> Self {
        let mut numbers = vec![0; edges.len()];
        for ((sentences, ..), number) in rows.iter().zip(0..) {
            for &sentence in sentences {
                if let Some(place) = numbers.get_mut(sentence as usize) {
                    *place = number;
                }
            }
        }
        Self { rows, edges, numbers }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (py.get_type::<Self>(), (&self.rows, &self.edges)).into_pyobject(py)
    }

    /// `numbers[sentence]`, without making the list.
    fn number_of(&self, sentence: usize) -> Option<u32> {
        self.numbers.get(sentence).copied()
    }

    fn to_dicts<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let dicts = self
            .rows
            .iter()
            .map(|(sentences, score, label)| theme_dict(py, &PyList::new(py, sentences)?, *score, label));
        PyList::new(py, dicts.collect::<PyResult<Vec<_>>>()?)
    }
}

#[pyfunction]
pub fn theme_dict<'py>(
    py: Python<'py>,
    sentences: &Bound<'py, PyList>,
    score: f64,
    label: &str,
) -> PyResult<Bound<'py, PyDict>> {
    let dict = PyDict::new(py);
    dict.set_item(intern!(py, "sentences"), sentences)?;
    dict.set_item(intern!(py, "score"), score)?;
    dict.set_item(intern!(py, "label"), label)?;
    Ok(dict)
}

impl From<xulase_core::Themes> for Themes {
    fn from(found: xulase_core::Themes) -> Self {
        let row =
            |it: xulase_core::Theme| (it.sentences, it.score, it.label.map(|label| label.text).unwrap_or_default());
        Self::new(found.themes.into_iter().map(row).collect(), found.edges)
    }
}
