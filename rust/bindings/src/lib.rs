//! The `xulase._core` extension module: strings in, offsets and results out.

use pyo3::prelude::*;

mod batch;
mod blank;
mod columns;
mod corpus;
mod detection;
mod digest;
mod engine;
mod guard;
mod job;
mod kernels;
mod keyphrase;
mod languages;
mod layout;
mod memory;
mod model;
mod pdf;
mod phrase_fitting;
mod picks;
mod query_fitting;
mod readers;
mod sentence_fitting;
mod settings;
mod source;
mod text;
mod themes;
mod uyghur;
mod word_tables;

#[pymodule]
fn _core(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<digest::Reports>()?;
    module.add_class::<engine::Engine>()?;
    module.add_class::<job::Job>()?;
    module.add_class::<keyphrase::Keyphrase>()?;
    module.add_class::<picks::Pick>()?;
    module.add_class::<picks::Picks>()?;
    module.add_class::<themes::Themes>()?;
    module.add_class::<batch::Pool>()?;
    module.add_class::<batch::Pending>()?;
    module.add("MAX_CHARS", xulase_core::MAX_CHARS)?;
    module.add_function(wrap_pyfunction!(themes::theme_dict, module)?)?;
    settings::register(module)?;
    corpus::register(module)?;
    detection::register(module)?;
    kernels::register(module)?;
    languages::register(module)?;
    layout::register(module)?;
    model::register(module)?;
    readers::register(module)?;
    pdf::register(module)?;
    module.add_function(wrap_pyfunction!(query_fitting::query_example, module)?)?;
    sentence_fitting::register(module)?;
    phrase_fitting::register(module)?;
    word_tables::register(module)?;
    uyghur::register(module)
}
