//! Python strings as code points, so that every offset is one that Python can slice with.

use std::ops::Range;

use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

/// A copy of a Python string. Making it is all that needs the GIL.
pub struct CodePoints(Vec<u32>);

impl CodePoints {
    /// One U+FFFD takes the place of a lone surrogate, or of a value past U+10FFFF, which `ctypes` or NumPy can make.
    pub fn into_chars(self) -> Vec<char> {
        const FIRST_SURROGATE: u32 = 0xd800;
        let mut points = self.0;
        // No point is larger than all their bits together, and those are several times as fast to find.
        if points.iter().fold(0, |bits, point| bits | point) >= FIRST_SURROGATE {
            points.iter_mut().for_each(|point| *point = char::from_u32(*point).unwrap_or('\u{fffd}').into());
        }
        // SAFETY: each point is below the surrogates, or came from a `char` just above. This reuses the buffer.
        points.into_iter().map(|point| unsafe { char::from_u32_unchecked(point) }).collect()
    }
}

/// The characters of a Python string.
pub struct Chars(pub Vec<char>);

impl FromPyObject<'_, '_> for Chars {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        object.extract().map(CodePoints::into_chars).map(Self)
    }
}

impl FromPyObject<'_, '_> for CodePoints {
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
        Ok(Self(points))
    }
}

/// `text[span]`, without a `slice` object.
pub fn substring<'py>(text: &Bound<'py, PyString>, span: Range<u32>) -> PyResult<Bound<'py, PyString>> {
    // SAFETY: `text` is a live `str`. The call clamps the bounds, and returns a new `str` or sets an exception.
    unsafe {
        let piece = ffi::PyUnicode_Substring(text.as_ptr(), span.start as isize, span.end as isize);
        Ok(Bound::from_owned_ptr_or_err(text.py(), piece)?.cast_into_unchecked())
    }
}

/// `separator.join(strings)`.
pub fn join<'py>(
    separator: &Bound<'py, PyString>,
    strings: impl Iterator<Item = PyResult<Bound<'py, PyString>>>,
) -> PyResult<Bound<'py, PyString>> {
    let strings = PyTuple::new(separator.py(), strings.collect::<PyResult<Vec<_>>>()?)?;
    // SAFETY: both are live. The call returns a new `str` or sets an exception.
    unsafe {
        let joined = ffi::PyUnicode_Join(separator.as_ptr(), strings.as_ptr());
        Ok(Bound::from_owned_ptr_or_err(separator.py(), joined)?.cast_into_unchecked())
    }
}
