//! Python strings as code points, so that every offset is one that Python can slice with.

use std::ops::Range;

use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use xulase_core::Characters;

/// Python gives four bytes a character, so a long string is copied in pieces of this many.
const PIECE: usize = 1 << 16;

/// A copy of a Python string. Making it is all that needs the GIL.
pub struct Copied(pub Characters);

impl FromPyObject<'_, '_> for Copied {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let string = object.cast::<PyString>()?;
        // SAFETY: `string` is a live `str`. Unlike `len()`, this is not a subclass's to answer.
        let length = unsafe { ffi::PyUnicode_GetLength(string.as_ptr()) } as usize;
        let (mut characters, mut points) = (Characters::with_capacity(length), Vec::with_capacity(length.min(PIECE)));
        for start in (0..length).step_by(PIECE) {
            let count = PIECE.min(length - start);
            let piece = substring(&string, start..start + count)?;
            // SAFETY: `piece` is a live `str` of `count` characters, which the call copies into a buffer that holds them.
            unsafe {
                if ffi::PyUnicode_AsUCS4(piece.as_ptr(), points.as_mut_ptr(), count as isize, 0).is_null() {
                    return Err(PyErr::fetch(object.py()));
                }
                points.set_len(count);
            }
            characters.push_code_points(&points);
        }
        Ok(Self(characters))
    }
}

/// `text[span]`, without a `slice` object.
pub fn substring<'py>(text: &Bound<'py, PyString>, span: Range<usize>) -> PyResult<Bound<'py, PyString>> {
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
