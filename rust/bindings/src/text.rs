//! Python strings as code points, so that every offset is one that Python can slice with.

use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::PyString;

/// A copy of a Python string, with each lone surrogate replaced by one U+FFFD.
pub struct Text(pub Vec<char>);

impl FromPyObject<'_, '_> for Text {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let string = object.cast::<PyString>()?;
        // SAFETY: `string` is a live `str`, and the call fills exactly `length` elements of a buffer that holds them.
        let points = unsafe {
            let length = ffi::PyUnicode_GetLength(string.as_ptr());
            let mut points = Vec::<u32>::with_capacity(length as usize);
            if length > 0 && ffi::PyUnicode_AsUCS4(string.as_ptr(), points.as_mut_ptr(), length, 0).is_null() {
                return Err(PyErr::fetch(object.py()));
            }
            points.set_len(length as usize);
            points
        };
        Ok(Self(points.into_iter().map(|point| char::from_u32(point).unwrap_or('\u{fffd}')).collect()))
    }
}
