//! Dictionaries with given keys.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyString};

/// A dictionary in which each key has `None`. Filling a copy is faster than growing a new one key by key.
pub struct Blank {
    keys: &'static [&'static str],
    dict: PyOnceLock<Py<PyDict>>,
}

impl Blank {
    pub const fn new(keys: &'static [&'static str]) -> Self {
        Self { keys, dict: PyOnceLock::new() }
    }

    pub fn copy<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let make = || {
            let dict = PyDict::new(py);
            self.keys.iter().try_for_each(|key| dict.set_item(PyString::intern(py, key), py.None()))?;
            PyResult::Ok(dict.unbind())
        };
        self.dict.get_or_try_init(py, make)?.bind(py).copy()
    }
}
