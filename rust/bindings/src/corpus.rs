//! The class behind `xulase.Corpus`.

use std::sync::Arc;

use pyo3::import_exception;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use xulase_core::corpus::{self, MOST_WORDS, Rules, TooLarge, Words};
use xulase_core::{Engine, Settings};

use crate::guard::{LimitError, OptionError, detached, guarded};
use crate::settings::settings;

import_exception!(xulase.errors, FormatError);

/// The words of some consecutive documents.
#[pyclass(frozen, module = "xulase._core")]
pub struct Shard(pub Words);

#[pyclass(frozen, module = "xulase._core")]
pub struct Corpus(pub corpus::Corpus);

fn too_large(_: TooLarge) -> PyErr {
    LimitError::new_err(format!(
        "one process counts at most {MOST_WORDS} words at once; use xulase.ray, or save parts and merge them"
    ))
}

impl Corpus {
    /// A copy of `engine` that knows this collection.
    pub fn inform(&self, py: Python<'_>, engine: &Engine) -> PyResult<Arc<Engine>> {
        Ok(Arc::new(engine.clone().with_corpus(detached(py, || self.0.statistics())?)))
    }
}

#[pymethods]
impl Corpus {
    #[new]
    fn new(py: Python<'_>, config: &Bound<'_, PyAny>, shards: &Bound<'_, PyAny>) -> PyResult<Self> {
        let mut words = Words::default();
        for shard in shards.try_iter()? {
            let shard = shard?.cast_into::<Shard>()?;
            let more = &shard.get().0;
            detached(py, || words.append(more))?.map_err(too_large)?;
            py.check_signals()?;
        }
        let Settings { growth, min_entropy, .. } = settings(config)?;
        let rules = Rules { growth, min_entropy };
        guarded(|| Self(corpus::Corpus::new(rules, words)))
    }

    #[staticmethod]
    fn from_bytes(py: Python<'_>, data: &[u8]) -> PyResult<Self> {
        let loaded = detached(py, || corpus::Corpus::from_bytes(data))?;
        loaded.map(Self).map_err(|error| FormatError::new_err(error.to_string()))
    }

    fn to_bytes(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        detached(py, || self.0.to_bytes())
    }

    fn merge(&self, py: Python<'_>, others: Vec<Bound<'_, Self>>) -> PyResult<Self> {
        let others: Vec<&corpus::Corpus> = others.iter().map(|other| &other.get().0).collect();
        if others.iter().any(|other| other.rules() != self.0.rules()) {
            return Err(OptionError::new_err("these corpora were built with different thresholds; build them alike"));
        }
        detached(py, || self.0.merge(&others))?.map(Self).map_err(too_large)
    }

    fn pieces(&self, py: Python<'_>, parts: u32) -> PyResult<Vec<(u32, Vec<u8>)>> {
        detached(py, || self.0.pieces(parts))
    }

    /// The part that `pieces` make, under this corpus's thresholds.
    fn count_part(&self, py: Python<'_>, pieces: Vec<PyBackedBytes>) -> PyResult<Self> {
        let count = || corpus::Corpus::from_pieces(self.0.rules(), pieces.iter().map(|piece| &piece[..]));
        detached(py, count)?.map(Self).map_err(too_large)
    }

    fn phrases(&self, py: Python<'_>, top: usize, min_words: u32) -> PyResult<Vec<(String, f64, u64, u32)>> {
        let entries = detached(py, || self.0.terminology(top, min_words))?;
        Ok(entries.into_iter().map(|entry| (entry.text, entry.score, entry.occurrences, entry.documents)).collect())
    }

    /// Documents and words.
    fn size(&self) -> PyResult<(u64, u64)> {
        guarded(|| (self.0.documents(), self.0.word_count()))
    }

    fn equals(&self, py: Python<'_>, other: &Self) -> PyResult<bool> {
        detached(py, || self.0 == other.0)
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("CORPUS_MAGIC", corpus::MAGIC)?;
    module.add_class::<Shard>()?;
    module.add_class::<Corpus>()
}
