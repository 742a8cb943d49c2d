//! The core of xulase. It does no I/O and knows nothing of Python.

pub mod lang;
