//! A configured engine and its jobs. Each call crosses once, and works with the GIL released.

use std::sync::Arc;

use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use xulase_core::analysis::Analysis;
use xulase_core::document::Input;
use xulase_core::document::StopWords;
use xulase_core::engine;
use xulase_core::graph::Walk;
use xulase_core::keyphrase::KeyphraseMethod;
use xulase_core::lang::Language;
use xulase_core::mining::Growth;
use xulase_core::settings::Settings;
use xulase_core::summary::Method;
use xulase_core::summary::selection::Budget;

use crate::columns;
use crate::corpus::Corpus;
use crate::guard::{detached, guarded};
use crate::keyphrase::Phrases;
use crate::text::Text;

/// A `str` or a `Document`.
pub struct Source(Input);

impl FromPyObject<'_, '_> for Source {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if object.is_instance_of::<PyString>() {
            return Ok(Self(Input { chars: object.extract::<Text>()?.0, ..Input::default() }));
        }
        let py = object.py();
        Ok(Self(Input {
            chars: object.getattr(intern!(py, "text"))?.extract::<Text>()?.0,
            title: object.getattr(intern!(py, "title"))?.extract::<Option<Text>>()?.map(|title| title.0),
            sentence_ends: object.getattr(intern!(py, "sentence_ends"))?.extract()?,
        }))
    }
}

pub fn inputs(sources: Vec<Source>) -> Vec<Input> {
    sources.into_iter().map(|source| source.0).collect()
}

#[pyclass(frozen, module = "xulase._core")]
pub struct Engine(pub Arc<engine::Engine>);

#[pymethods]
impl Engine {
    #[new]
    fn new(config: &Bound<'_, PyAny>, language: Option<u8>, stop_words: Option<Text>, replace: bool) -> PyResult<Self> {
        macro_rules! get {
            ($name:literal) => {
                config.getattr($name)?.extract()?
            };
        }
        let settings = Settings {
            max_sentence_words: get!("max_sentence_words"),
            growth: Growth {
                min_count: get!("min_count"),
                min_confidence: get!("min_confidence"),
                max_words: get!("max_phrase_words"),
            },
            min_entropy: get!("min_entropy"),
            max_keywords: get!("max_keywords"),
            max_overlap: get!("max_overlap"),
            near_duplicate: get!("near_duplicate"),
            themes: get!("themes"),
            theme_rounds: get!("theme_rounds"),
            block_sentences: get!("block_sentences"),
            walk: Walk { damping: get!("damping"), tolerance: get!("tolerance"), max_rounds: get!("lexrank_rounds") },
            lexrank_share: get!("lexrank_share"),
            verb_weight: get!("verb_weight"),
            title_weight: get!("title_weight"),
            cue_weight: get!("cue_weight"),
            fragment_weight: get!("fragment_weight"),
        };
        let stop_words = guarded(|| stop_words.map(|words| Arc::new(StopWords::new(words.0, replace))))?;
        Ok(Self(Arc::new(engine::Engine {
            language: language.and_then(Language::from_id),
            stop_words,
            corpus: None,
            settings,
        })))
    }

    fn with_corpus(&self, py: Python<'_>, corpus: &Corpus) -> PyResult<Self> {
        let statistics = detached(py, || corpus.0.statistics())?;
        Ok(Self(Arc::new(engine::Engine { corpus: Some(statistics), ..(*self.0).clone() })))
    }

    fn summary_job(&self, method: &str, unit: &str, amount: usize, ratio: f64, query: Option<Text>) -> PyResult<Job> {
        let method = match method {
            "auto" => Method::Auto,
            "semantic" => Method::Semantic,
            "subtheme" => Method::Subtheme,
            "lexrank" => Method::LexRank,
            "lead" => Method::Lead,
            _ => return Err(PyValueError::new_err("unknown method")),
        };
        let budget = match unit {
            "sentences" => Budget::Sentences(amount),
            "words" => Budget::Words(amount),
            "chars" => Budget::Chars(amount),
            _ => Budget::Share { ratio, most: amount },
        };
        Ok(Job { engine: self.0.clone(), task: Task::Summary(method, budget, query.map(|query| query.0.into())) })
    }

    fn keyphrase_job(&self, method: &str, top: usize) -> Job {
        let method = if method == "semantic" { KeyphraseMethod::Semantic } else { KeyphraseMethod::Auto };
        Job { engine: self.0.clone(), task: Task::Keyphrases(method, top) }
    }

    fn sentences(&self, py: Python<'_>, sources: Vec<Source>) -> PyResult<Vec<columns::Span>> {
        self.inspect(py, sources, None, |analysis, _| columns::sentences(analysis.document))
    }

    fn tokens(&self, py: Python<'_>, sources: Vec<Source>) -> PyResult<columns::Tokens> {
        self.inspect(py, sources, None, |analysis, _| columns::tokens(analysis.document))
    }

    fn themes(&self, py: Python<'_>, sources: Vec<Source>) -> PyResult<columns::Themes> {
        self.inspect(py, sources, None, |analysis, _| columns::themes(analysis))
    }

    fn signals(&self, py: Python<'_>, sources: Vec<Source>, query: Option<Text>) -> PyResult<columns::Signals> {
        self.inspect(py, sources, query, columns::signals)
    }
}

impl Engine {
    pub fn inspect<T: Send>(
        &self,
        py: Python<'_>,
        sources: Vec<Source>,
        query: Option<Text>,
        job: impl FnOnce(&Analysis, &[f64]) -> T + Send,
    ) -> PyResult<T> {
        let query = query.as_ref().map(|query| &query.0[..]);
        detached(py, || self.0.analyze(inputs(sources), false, query, job))
    }
}

#[derive(Clone)]
enum Task {
    Summary(Method, Budget, Option<Arc<[char]>>),
    Keyphrases(KeyphraseMethod, usize),
}

/// Everything about a request except its text.
#[pyclass(frozen, module = "xulase._core")]
#[derive(Clone)]
pub struct Job {
    engine: Arc<engine::Engine>,
    task: Task,
}

/// The index, source, start, end and score of a chosen sentence.
type Pick = (u32, u32, u32, u32, f64);

#[derive(IntoPyObject)]
pub enum Output {
    Summary(u8, Vec<Pick>, Option<bool>),
    Keyphrases(Phrases),
}

impl Job {
    pub fn execute(&self, inputs: Vec<Input>) -> PyResult<Output> {
        guarded(|| match &self.task {
            Task::Summary(method, budget, query) => {
                let summary = self.engine.summarize(inputs, *method, *budget, query.as_deref());
                let picks =
                    summary.picks.into_iter().map(|pick| (pick.index, pick.source, pick.start, pick.end, pick.score));
                Output::Summary(summary.language.id(), picks.collect(), summary.query_matched)
            }
            Task::Keyphrases(method, top) => Output::Keyphrases(Phrases(self.engine.keyphrases(inputs, *method, *top))),
        })
    }
}

#[pymethods]
impl Job {
    #[pyo3(signature = (sources, /))]
    fn run(&self, py: Python<'_>, sources: &Bound<'_, PyTuple>) -> PyResult<Output> {
        let inputs =
            sources.iter_borrowed().map(|source| Ok(source.extract::<Source>()?.0)).collect::<PyResult<_>>()?;
        py.detach(|| self.execute(inputs))
    }
}
