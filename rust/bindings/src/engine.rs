//! A configured engine. Each call crosses once, and works with the GIL released.

use std::sync::Arc;

use pyo3::prelude::*;
use xulase_core::{
    Abbreviations, Analysis, Budget, Glossary, Input, Inputs, KeyphraseMethod, KeyphraseRequest, Language, Request,
    StopWords, TokenLimit,
};

use crate::columns;
use crate::corpus::Corpus;
use crate::guard::{detached, guarded, refusal};
use crate::job::{Job, Task};
use crate::model::Model;
use crate::settings::settings;
use crate::source::Source;
use crate::text::Copied;

/// Sentences, words, characters, ratio, and whether to shorten.
type Limits = (Option<usize>, Option<usize>, Option<usize>, Option<f64>, bool);

#[pyclass(frozen, module = "xulase._core")]
pub struct Engine(pub Arc<xulase_core::Engine>);

#[pymethods]
impl Engine {
    #[new]
    fn new(config: &Bound<'_, PyAny>, language: Option<u8>) -> PyResult<Self> {
        let mut engine = xulase_core::Engine::new(settings(config)?).map_err(refusal)?;
        let replaces = !config.getattr("stop_words")?.is_none();
        let mut stop_words = phrases(config, "extra_stop_words")?;
        if replaces {
            stop_words.extend(phrases(config, "stop_words")?);
        }
        if replaces || !stop_words.is_empty() {
            engine = engine.with_stop_words(guarded(|| StopWords::new(stop_words, replaces))?);
        }
        let terms = phrases(config, "terms")?;
        if !terms.is_empty() {
            engine = engine.with_glossary(guarded(|| Glossary::new(terms))?);
        }
        let typed = phrases(config, "abbreviations")?;
        if !typed.is_empty() {
            engine = engine.with_abbreviations(guarded(|| Abbreviations::new(typed.iter().map(String::as_str)))?);
        }
        Ok(Self(Arc::new(engine.with_language(language.and_then(Language::from_id)))))
    }

    fn with_model(&self, model: &Model) -> Self {
        Self(Arc::new((*self.0).clone().with_model(model.0.clone())))
    }

    fn with_corpus(&self, py: Python<'_>, corpus: &Corpus) -> PyResult<Self> {
        corpus.inform(py, &self.0).map(Self)
    }

    #[pyo3(signature = (method, limits, tokens, query, keyphrases=None))]
    fn summary_job(
        &self,
        method: &str,
        limits: Limits,
        tokens: Option<(usize, Vec<u32>)>,
        query: Option<Copied>,
        keyphrases: Option<&Job>,
    ) -> PyResult<Job> {
        let keyphrases = keyphrases.and_then(Job::keyphrase_request).cloned();
        let (sentences, words, chars, ratio, shorten) = limits;
        let tokens = tokens.map(|(most, costs)| TokenLimit { most, costs: costs.into() });
        let budget = Budget { sentences, ratio, words, chars, tokens, shorten };
        let request = Request {
            method: method.parse().map_err(refusal)?,
            budget,
            query: query.map(|it| it.0.into()),
            keyphrases,
        };
        Ok(Job::new(self.0.clone(), Task::Summary(Arc::new(request))))
    }

    fn keyphrase_job(&self, method: &str, top: usize, words: (usize, usize)) -> Job {
        let method = if method == "semantic" { KeyphraseMethod::Semantic } else { KeyphraseMethod::Auto };
        Job::new(self.0.clone(), Task::Keyphrases(KeyphraseRequest { method, top, words: words.0..=words.1 }))
    }

    fn sentences(&self, py: Python<'_>, sources: Vec<Source>) -> PyResult<Vec<columns::Span>> {
        self.inspect(py, sources, None, columns::sentences)
    }

    fn ranked_sentences(&self, py: Python<'_>, sources: Vec<Source>) -> PyResult<columns::RankedSentences> {
        self.inspect(py, sources, None, columns::ranked_sentences)
    }

    fn tokens(&self, py: Python<'_>, sources: Vec<Source>) -> PyResult<columns::Tokens> {
        self.inspect(py, sources, None, columns::tokens)
    }

    fn all_tokens(&self, py: Python<'_>, source: Source) -> PyResult<columns::Tokens> {
        self.inspect(py, [Input::from(source).all_running()], None, columns::tokens)
    }

    fn signals(&self, py: Python<'_>, sources: Vec<Source>, query: Option<Copied>) -> PyResult<columns::Signals> {
        self.inspect(py, sources, query, columns::signals)
    }
}

impl Engine {
    pub fn inspect<T: Send>(
        &self,
        py: Python<'_>,
        sources: impl Inputs + Send,
        query: Option<Copied>,
        job: impl FnOnce(&Analysis) -> T + Send,
    ) -> PyResult<T> {
        let query = query.map(|query| Input::from(query.0));
        detached(py, || self.0.analyze(sources, query.as_ref(), job))?.map_err(refusal)
    }
}

/// The strings of a field of `config`, sorted, since a set's order differs from run to run.
fn phrases(config: &Bound<'_, PyAny>, field: &str) -> PyResult<Vec<String>> {
    let items =
        config.getattr(field)?.try_iter()?.map(|item| Ok(String::from_iter(item?.extract::<Copied>()?.0.to_vec())));
    let mut phrases = items.collect::<PyResult<Vec<_>>>()?;
    phrases.sort_unstable();
    Ok(phrases)
}
