//! Everything about a request except its text.

use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use xulase_core::{Engine, Inputs, KeyphraseRequest, Request};

use crate::columns;
use crate::guard::{guarded, refusal};
use crate::keyphrase::Phrases;
use crate::source::Source;

#[derive(Clone)]
pub enum Task {
    Summary(Arc<Request>),
    Keyphrases(KeyphraseRequest),
}

#[pyclass(frozen, module = "xulase._core")]
#[derive(Clone)]
pub struct Job {
    engine: Arc<Engine>,
    task: Task,
}

#[derive(IntoPyObject)]
pub enum Output {
    Summary(columns::Picked),
    Keyphrases(Phrases),
}

impl Job {
    pub fn new(engine: Arc<Engine>, task: Task) -> Self {
        Self { engine, task }
    }

    pub fn execute(&self, inputs: impl Inputs) -> PyResult<Output> {
        let output = guarded(|| match &self.task {
            Task::Summary(request) => self.engine.summarize(inputs, request).map(columns::picked).map(Output::Summary),
            Task::Keyphrases(request) => self.engine.keyphrases(inputs, request).map(Phrases).map(Output::Keyphrases),
        });
        output?.map_err(refusal)
    }
}

#[pymethods]
impl Job {
    #[pyo3(signature = (sources, /))]
    fn run(&self, py: Python<'_>, sources: &Bound<'_, PyTuple>) -> PyResult<Output> {
        let sources: Vec<Source> = sources.iter_borrowed().map(|source| source.extract()).collect::<PyResult<_>>()?;
        py.detach(|| self.execute(sources))
    }
}
