//! Every call into the core passes through here, so that a panic, which is our bug, becomes an ordinary exception.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use pyo3::import_exception;
use pyo3::prelude::*;

import_exception!(xulase.errors, InternalError);

/// Runs `work`, and turns its panic into an `InternalError` with the same message.
pub fn guarded<T>(work: impl FnOnce() -> T) -> PyResult<T> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        InternalError::new_err(format!("xulase failed on this input; please report it ({})", message(&*panic)))
    })
}

/// Like `guarded`, and lets other Python threads run meanwhile.
pub fn detached<T: Send>(py: Python<'_>, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    py.detach(|| guarded(work))
}

fn message(panic: &(dyn Any + Send)) -> &str {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message")
}
