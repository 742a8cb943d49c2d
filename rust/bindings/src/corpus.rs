//! The class behind `xulase.Corpus`.

use pyo3::import_exception;
use pyo3::prelude::*;
use xulase_core::Growth;
use xulase_core::corpus::{self, MOST_WORDS, Rules, Words};

use crate::guard::{detached, guarded};

import_exception!(xulase.errors, FormatError);
import_exception!(xulase.errors, LimitError);
import_exception!(xulase.errors, OptionError);

/// The words of some consecutive documents.
#[pyclass(frozen, module = "xulase._core")]
pub struct Shard(pub Words);

#[pyclass(frozen, module = "xulase._core")]
pub struct Corpus(pub corpus::Corpus);

fn append(py: Python<'_>, words: &mut Words, more: &Words) -> PyResult<()> {
    let refusal = |_| LimitError::new_err(format!("a corpus holds at most {MOST_WORDS} words; index a sample"));
    detached(py, || words.append(more))?.map_err(refusal)?;
    py.check_signals()
}

#[pymethods]
impl Corpus {
    #[new]
    fn new(py: Python<'_>, config: &Bound<'_, PyAny>, shards: &Bound<'_, PyAny>) -> PyResult<Self> {
        let mut words = Words::default();
        for shard in shards.try_iter()? {
            append(py, &mut words, &shard?.cast::<Shard>()?.get().0)?;
        }
        let growth = Growth {
            min_count: config.getattr("min_count")?.extract()?,
            min_confidence: config.getattr("min_confidence")?.extract()?,
            max_words: config.getattr("max_phrase_words")?.extract()?,
        };
        let rules = Rules { growth, min_entropy: config.getattr("min_entropy")?.extract()? };
        guarded(|| Self(corpus::Corpus::new(rules, words)))
    }

    #[staticmethod]
    fn from_bytes(py: Python<'_>, data: &[u8]) -> PyResult<Self> {
        let loaded = detached(py, || corpus::Corpus::from_bytes(data))?;
        loaded.map(Self).map_err(|error| FormatError::new_err(error.to_string()))
    }

    fn to_bytes(&self, py: Python<'_>, with_statistics: bool) -> PyResult<Vec<u8>> {
        detached(py, || {
            if with_statistics {
                self.0.statistics();
            }
            self.0.to_bytes()
        })
    }

    fn merge(&self, py: Python<'_>, others: Vec<Bound<'_, Self>>) -> PyResult<Self> {
        if others.iter().any(|other| other.get().0.rules != self.0.rules) {
            return Err(OptionError::new_err("these corpora were built with different thresholds; build them alike"));
        }
        let mut words = self.0.words().clone();
        others.iter().try_for_each(|other| append(py, &mut words, other.get().0.words()))?;
        guarded(|| Self(corpus::Corpus::new(self.0.rules, words)))
    }

    fn phrases(&self, py: Python<'_>, top: usize, min_words: u32) -> PyResult<Vec<(String, f64, u32, u32)>> {
        let entries = detached(py, || corpus::terminology(self.0.words(), self.0.rules, top, min_words))?;
        Ok(entries.into_iter().map(|entry| (entry.text, entry.score, entry.occurrences, entry.documents)).collect())
    }

    /// Documents and words.
    fn size(&self) -> PyResult<(usize, usize)> {
        guarded(|| (self.0.words().documents(), self.0.words().word_count()))
    }

    fn equals(&self, other: &Self) -> bool {
        self.0.rules == other.0.rules && self.0.words() == other.0.words()
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("CORPUS_MAGIC", corpus::MAGIC)?;
    module.add_class::<Shard>()?;
    module.add_class::<Corpus>()
}
