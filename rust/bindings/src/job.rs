//! Everything about a request except its text.

use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use xulase_core::{Analysis, Engine, Input, Inputs, KeyphraseRequest, Request, Theme};

use crate::columns;
use crate::guard::{detached, guarded, refusal};
use crate::keyphrase::{Keyphrase, Phrases};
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

    /// For a batch's worker: also does what would be left to the calling thread, which all the workers share.
    pub fn execute_in_full(&self, input: Input) -> PyResult<Output> {
        let text = matches!(self.task, Task::Keyphrases(_)).then(|| input.chars().to_vec());
        let mut output = self.execute([input])?;
        if let (Output::Keyphrases(phrases), Some(text)) = (&mut output, text) {
            guarded(|| phrases.spell(&text))?;
        }
        Ok(output)
    }

    fn execute(&self, inputs: impl Inputs) -> PyResult<Output> {
        let output = guarded(|| match &self.task {
            Task::Summary(request) => self.engine.summarize(inputs, request).map(columns::picked).map(Output::Summary),
            Task::Keyphrases(request) => {
                self.engine.keyphrases(inputs, request).map(Phrases::new).map(Output::Keyphrases)
            }
        });
        output?.map_err(refusal)
    }
}

/// The sentences, score and label of each sub-theme; then each sentence's parent in the tree and their similarity.
type Themes<'py> = (Vec<(Vec<u32>, f64, Bound<'py, PyString>)>, Vec<(u32, f64)>);

#[pymethods]
impl Job {
    #[pyo3(signature = (sources, /))]
    fn run(&self, py: Python<'_>, sources: &Bound<'_, PyTuple>) -> PyResult<Output> {
        let sources = copied(sources)?;
        detached(py, || self.execute(sources))?
    }

    /// The keyphrases that this job asks for and the sub-themes, each if wanted, from one analysis.
    ///
    /// That is the summary's own, if `receipt` still names it.
    #[pyo3(signature = (sources, texts, receipt, wants_phrases, wants_themes, /))]
    fn second_look<'py>(
        &self,
        sources: &Bound<'py, PyTuple>,
        texts: &Bound<'py, PyTuple>,
        receipt: u64,
        wants_phrases: bool,
        wants_themes: bool,
    ) -> PyResult<(Vec<Keyphrase>, Option<Themes<'py>>)> {
        let py = sources.py();
        let look = |analysis: &Analysis| {
            let phrases = match &self.task {
                Task::Keyphrases(request) if wants_phrases => analysis.keyphrases(request),
                _ => Vec::new(),
            };
            (phrases, wants_themes.then(|| analysis.themes()))
        };
        let (phrases, themes) = match detached(py, || self.engine.analyze_again(receipt, look))? {
            Some(found) => found,
            None => {
                let sources = copied(sources)?;
                detached(py, || self.engine.analyze(sources, None, look))?.map_err(refusal)?
            }
        };
        let row = |theme: Theme| {
            let label = theme.label.map(|label| Keyphrase::entry(&label, texts)).transpose()?;
            Ok((theme.sentences, theme.score, label.unwrap_or_else(|| PyString::new(py, ""))))
        };
        let themes =
            themes.map(|it| PyResult::Ok((it.themes.into_iter().map(row).collect::<PyResult<_>>()?, it.edges)));
        Ok((Phrases::new(phrases).align(texts)?, themes.transpose()?))
    }
}

fn copied(sources: &Bound<'_, PyTuple>) -> PyResult<Vec<Source>> {
    sources.iter_borrowed().map(|source| source.extract()).collect()
}
