//! Everything about a request except its text.

use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use xulase_core::{Analysis, Engine, Inputs, KeyphraseRequest, Request};

use crate::corpus::Corpus;
use crate::guard::{detached, guarded, refusal};
use crate::keyphrase::Phrases;
use crate::picks::Picks;
use crate::source::Source;
use crate::themes::Themes;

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
    Summary(Picks),
    Keyphrases(Phrases),
}

impl Job {
    pub fn new(engine: Arc<Engine>, task: Task) -> Self {
        Self { engine, task }
    }

    pub fn keyphrase_request(&self) -> Option<&KeyphraseRequest> {
        if let Task::Keyphrases(request) = &self.task { Some(request) } else { None }
    }

    pub fn execute(&self, inputs: impl Inputs) -> PyResult<Output> {
        let output = guarded(|| match &self.task {
            Task::Summary(request) => self.engine.summarize(inputs, request).map(Picks::from).map(Output::Summary),
            Task::Keyphrases(request) => self.engine.keyphrases(inputs, request).map(Phrases).map(Output::Keyphrases),
        });
        output?.map_err(refusal)
    }
}

#[pymethods]
impl Job {
    fn with_corpus(&self, py: Python<'_>, corpus: &Corpus) -> PyResult<Self> {
        Ok(Self { engine: corpus.inform(py, &self.engine)?, task: self.task.clone() })
    }

    #[pyo3(signature = (sources, /))]
    fn run(&self, py: Python<'_>, sources: &Bound<'_, PyTuple>) -> PyResult<Output> {
        let sources = copied(sources)?;
        detached(py, || self.execute(sources))?
    }

    /// The keyphrases that this job asks for and the sub-themes, each if wanted, from one analysis.
    ///
    /// That is the summary's own, if `receipt` still names it.
    #[pyo3(signature = (sources, receipt, wants_phrases, wants_themes, /))]
    fn second_look(
        &self,
        sources: &Bound<'_, PyTuple>,
        receipt: u64,
        wants_phrases: bool,
        wants_themes: bool,
    ) -> PyResult<(Phrases, Option<Themes>)> {
        let py = sources.py();
        let look = |analysis: &Analysis| {
            let phrases =
                self.keyphrase_request().filter(|_| wants_phrases).map(|request| analysis.keyphrases(request));
            (Phrases(phrases.unwrap_or_default()), wants_themes.then(|| analysis.themes().into()))
        };
        if let Some(found) = detached(py, || self.engine.analyze_again(receipt, look))? {
            return Ok(found);
        }
        let sources = copied(sources)?;
        detached(py, || self.engine.analyze(sources, None, look))?.map_err(refusal)
    }
}

fn copied(sources: &Bound<'_, PyTuple>) -> PyResult<Vec<Source>> {
    sources.iter_borrowed().map(|source| source.extract()).collect()
}
