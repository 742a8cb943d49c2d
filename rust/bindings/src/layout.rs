//! The parts that the core finds in a text.

use pyo3::prelude::*;
use xulase_core::{Analysis, BlockKind, Engine};

use crate::guard::{detached, refusal};
use crate::source::Source;

/// The kind, start, end and level of each block; and the start and end of each speaker's label.
type Recognized = (Vec<(&'static str, u32, u32, u8)>, Vec<(u32, u32)>);

#[pyfunction]
fn recognize(py: Python<'_>, source: Source) -> PyResult<Recognized> {
    let parts = |analysis: &Analysis| {
        let blocks = analysis.blocks().iter();
        let blocks = blocks.map(|it| (BlockKind::NAMED[it.kind as usize].1, it.span.start, it.span.end, it.level));
        (blocks.collect(), analysis.speaker_labels().map(|span| (span.start, span.end)).collect())
    };
    detached(py, || Engine::default().analyze([source], None, parts))?.map_err(refusal)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("BLOCK_KINDS", BlockKind::NAMED.map(|(_, name)| name))?;
    module.add_function(wrap_pyfunction!(recognize, module)?)
}
