//! What `training/detection` needs to estimate the language detector's tables.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use xulase_core::fitting::{self, DetectionLane};

use crate::guard::guarded;

/// How often each of the detector's buckets is hit by weighted words.
#[pyfunction]
fn detection_counts(words: Vec<(String, f64)>) -> PyResult<Vec<f64>> {
    guarded(|| fitting::detection_counts(words.iter().map(|(word, weight)| (word.as_str(), *weight))))
}

/// A table's bytes, from each language's code, prior cost and cost for each bucket, in nats.
#[pyfunction]
fn detection_table(lanes: Vec<(String, f64, Vec<f64>)>) -> PyResult<Vec<u8>> {
    let lanes: Vec<_> = lanes.into_iter().map(|(code, prior, costs)| DetectionLane { code, prior, costs }).collect();
    guarded(|| fitting::detection_table(&lanes))?.map_err(PyValueError::new_err)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(detection_counts, module)?)?;
    module.add_function(wrap_pyfunction!(detection_table, module)?)
}
