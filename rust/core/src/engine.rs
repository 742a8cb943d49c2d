//! The entry points: text in, finished results out.

use std::sync::Arc;

use crate::analysis::Analysis;
use crate::corpus::{Statistics, Words};
use crate::document::{
    Document, Glossary, Input, KEPT_CHARS, ParseOptions, StopWords, Workspace, free_idle_workspaces, with_workspace,
};
use crate::error::{Error, MAX_CHARS};
use crate::keyphrase::{Keyphrase, KeyphraseRequest, keyphrases};
use crate::lang::Language;
use crate::rankers::Model;
use crate::settings::Settings;
use crate::summary::{Request, Summary, pick_sentences};
use crate::text::Abbreviations;

/// An immutable configuration, shared freely between threads.
///
/// ```
/// use xulase_core::{Engine, Error, Settings};
///
/// let refusal = Engine::new(Settings { max_overlap: 2.0, ..Settings::default() }).err();
/// assert!(matches!(refusal, Some(Error::OutOfRange { name: "max_overlap", .. })));
/// ```
#[derive(Clone, Default)]
pub struct Engine {
    settings: Settings,
    language: Option<Language>,
    stop_words: Option<Arc<StopWords>>,
    glossary: Option<Arc<Glossary>>,
    abbreviations: Option<Arc<Abbreviations>>,
    corpus: Option<Arc<Statistics>>,
    model: Option<Model>,
}

impl Engine {
    /// An engine that detects the language of each input.
    pub fn new(settings: Settings) -> Result<Self, Error> {
        settings.check()?;
        Ok(Self { settings, ..Self::default() })
    }

    /// Reads every input as this language; with `None`, detects it.
    pub fn with_language(self, language: Option<Language>) -> Self {
        Self { language, ..self }
    }

    /// Changes the built-in stop words.
    pub fn with_stop_words(self, stop_words: StopWords) -> Self {
        Self { stop_words: Some(Arc::new(stop_words)), ..self }
    }

    /// Adds abbreviations, whose full stops then never end a sentence.
    pub fn with_abbreviations(self, abbreviations: Abbreviations) -> Self {
        Self { abbreviations: Some(Arc::new(abbreviations)), ..self }
    }

    /// Adds terms that stay whole and count as keyphrases.
    pub fn with_glossary(self, glossary: Glossary) -> Self {
        Self { glossary: Some(Arc::new(glossary)), ..self }
    }

    /// Takes how common each term and phrase is from a collection.
    pub fn with_corpus(self, corpus: Arc<Statistics>) -> Self {
        Self { corpus: Some(corpus), ..self }
    }

    /// Ranks with the user's model in place of the built-in one.
    pub fn with_model(self, model: Model) -> Self {
        Self { model: Some(model), ..self }
    }

    /// Frees the word caches and buffers of all but two of the threads that have worked, and says of how many.
    ///
    /// Engines share them. Results never depend on them, and one that later calls leave unused is freed anyway.
    pub fn free_idle_caches() -> usize {
        free_idle_workspaces()
    }

    /// One summary of all the inputs.
    ///
    /// ```
    /// use xulase_core::{Budget, Engine, Request, slice};
    ///
    /// let text = "The river flooded the town. The town asked for barriers. Barriers cost money.";
    /// let request = Request { budget: Budget::sentences(1), query: Some("cost".into()), ..Request::default() };
    /// let summary = Engine::default().summarize([text], &request)?;
    /// assert_eq!(slice(text, summary.picks[0].span.clone()), "Barriers cost money.");
    /// # Ok::<(), xulase_core::Error>(())
    /// ```
    pub fn summarize(&self, inputs: impl Inputs, request: &Request) -> Result<Summary, Error> {
        let counts_words = request.budget.words.is_some();
        self.parse(inputs.into_inputs(), request.query.as_ref(), counts_words, |analysis, receipt| Summary {
            language: analysis.document.language().or(self.language).unwrap_or(Language::UNDETERMINED),
            picks: pick_sentences(analysis, request),
            query_matched: request.query.as_ref().map(|_| analysis.relevance.iter().any(|&value| value > 0.0)),
            keyphrases: request.keyphrases.as_ref().map(|request| analysis.keyphrases(request)),
            receipt,
        })
    }

    /// The best keyphrases of all the inputs, best first.
    pub fn keyphrases(&self, inputs: impl Inputs, request: &KeyphraseRequest) -> Result<Vec<Keyphrase>, Error> {
        self.analyze(inputs, None, |analysis| analysis.keyphrases(request))
    }

    /// The words of each input, as a shard of a corpus.
    pub fn index(&self, inputs: impl Iterator<Item = Input>) -> Result<Words, Error> {
        let mut words = Words::default();
        for input in inputs {
            self.analyze([input], None, |analysis| words.add(analysis.document))?;
        }
        Ok(words)
    }

    /// Reads the inputs once, and lets `job` ask any number of questions about them.
    ///
    /// ```
    /// let count = xulase_core::Engine::default().analyze(["Dr. Li came. She sat."], None, |it| it.sentences().count());
    /// assert_eq!(count, Ok(2));
    /// ```
    pub fn analyze<T>(
        &self,
        inputs: impl Inputs,
        query: Option<&Input>,
        job: impl FnOnce(&Analysis) -> T,
    ) -> Result<T, Error> {
        self.parse(inputs.into_inputs(), query, false, |analysis, _| job(analysis))
    }

    /// Like [`analyze`](Self::analyze), for the inputs of a summary that this engine made, without reading them again.
    ///
    /// `None` if they are no longer at hand: another text has been read since, or they were very long.
    ///
    /// ```
    /// let engine = xulase_core::Engine::default();
    /// let summary = engine.summarize(["Rain fell. Owls hunt."], &Default::default())?;
    /// assert_eq!(engine.analyze_again(summary.receipt, |it| it.sentences().count()), Some(2));
    /// engine.summarize(["Another text."], &Default::default())?;
    /// assert_eq!(engine.analyze_again(summary.receipt, |it| it.sentences().count()), None);
    /// # Ok::<(), xulase_core::Error>(())
    /// ```
    pub fn analyze_again<T>(&self, receipt: u64, job: impl FnOnce(&Analysis) -> T) -> Option<T> {
        with_workspace(|workspace| workspace.holds(receipt).then(|| job(&self.analysis(&workspace.document))))
    }

    fn analysis<'a>(&'a self, document: &'a Document) -> Analysis<'a> {
        let mut analysis = Analysis::new(document, &self.settings, self.corpus.as_deref());
        analysis.model = self.model.as_ref().map(|model| &*model.0);
        analysis
    }

    fn parse<T>(
        &self,
        inputs: Vec<Input>,
        query: Option<&Input>,
        count_words: bool,
        job: impl FnOnce(&Analysis, u64) -> T,
    ) -> Result<T, Error> {
        let chars = inputs.iter().map(|input| input.text().len()).sum();
        if chars > MAX_CHARS {
            return Err(Error::TooLong(chars));
        }
        let options = ParseOptions {
            language: self.language,
            stop_words: self.stop_words.as_deref(),
            glossary: self.glossary.as_deref(),
            abbreviations: self.abbreviations.as_deref(),
            max_sentence_words: self.settings.max_sentence_words,
            count_words,
            has_query: query.is_some(),
        };
        Ok(with_workspace(|workspace| {
            let receipt = workspace.new_receipt();
            let Workspace { parser, document, .. } = workspace;
            parser.parse(inputs, options, document);
            let mut analysis = self.analysis(document);
            if let Some(query) = query {
                analysis.match_query(&parser.query(&query.text().to_vec(), document));
            }
            let result = job(&analysis, receipt);
            if chars > KEPT_CHARS {
                workspace.forget_document();
            }
            result
        }))
    }
}

/// One text or several: any collection of `&str` or [`Input`].
pub trait Inputs {
    /// The texts, in order.
    fn into_inputs(self) -> Vec<Input>;
}

impl<T: IntoIterator<Item: Into<Input>>> Inputs for T {
    fn into_inputs(self) -> Vec<Input> {
        Vec::from_iter(self.into_iter().map(Into::into))
    }
}

impl Analysis<'_> {
    /// The best keyphrases, best first.
    pub fn keyphrases(&self, request: &KeyphraseRequest) -> Vec<Keyphrase> {
        keyphrases(self, request)
    }
}
