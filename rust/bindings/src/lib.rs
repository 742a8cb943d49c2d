//! The `xulase._core` extension module: strings in, columns out.

use pyo3::prelude::*;

mod languages;
mod text;
mod uyghur;

#[pymodule]
fn _core(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    languages::register(module)?;
    uyghur::register(module)
}
