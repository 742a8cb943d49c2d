//! Grouping reports by story.

use pyo3::prelude::*;

use crate::engine::Engine;
use crate::guard::{detached, refusal};
use crate::source::Source;

#[pyclass(module = "xulase._core")]
#[derive(Default)]
pub struct Reports(xulase_core::Reports);

#[pymethods]
impl Reports {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    fn add(&mut self, py: Python<'_>, engine: &Engine, source: Source) -> PyResult<()> {
        detached(py, || engine.0.analyze([source], None, |analysis| self.0.add(analysis)))?.map_err(refusal)
    }

    /// The reports of each story, largest first. It leaves no report behind.
    fn take_stories(&mut self, py: Python<'_>) -> PyResult<Vec<Vec<u32>>> {
        detached(py, || std::mem::take(&mut self.0).into_stories())
    }
}
