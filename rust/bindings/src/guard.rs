//! Every call into the core passes through here, so that a panic, which is our bug, becomes an ordinary exception.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use pyo3::import_exception;
use pyo3::prelude::*;
use xulase_core::Error;

use crate::memory::tidily;

import_exception!(xulase.errors, InternalError);
import_exception!(xulase.errors, LimitError);
import_exception!(xulase.errors, OptionError);

/// Runs `work`, and turns its panic into an `InternalError` with the same message.
pub fn guarded<T>(work: impl FnOnce() -> T) -> PyResult<T> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        InternalError::new_err(format!("xulase failed on this input; please report it ({})", message(&*panic)))
    })
}

/// Like `guarded`, and lets other Python threads run meanwhile.
pub fn detached<T: Send>(py: Python<'_>, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    py.detach(|| tidily(|| guarded(work)))
}

/// The exception for a call that the core refused.
pub fn refusal(error: Error) -> PyErr {
    match error {
        Error::TooLong(_) => LimitError::new_err(error.to_string()),
        _ => OptionError::new_err(error.to_string()),
    }
}

fn message(panic: &(dyn Any + Send)) -> &str {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message")
}
