//! A `str` or a `Document`, as the core's input.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyString;
use xulase_core::Input;

use crate::text::Chars;

pub struct Source(Input);

impl FromPyObject<'_, '_> for Source {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if object.is_instance_of::<PyString>() {
            return Ok(Self(object.extract::<Chars>()?.0.into()));
        }
        let py = object.py();
        let mut input = Input::from(object.getattr(intern!(py, "text"))?.extract::<Chars>()?.0);
        if let Some(Chars(title)) = object.getattr(intern!(py, "title"))?.extract()? {
            input = input.with_title(title);
        }
        if let Some(ends) = object.getattr(intern!(py, "sentence_ends"))?.extract()? {
            input = input.with_sentence_ends(ends);
        }
        Ok(Self(input))
    }
}

impl From<Source> for Input {
    fn from(source: Source) -> Self {
        source.0
    }
}
