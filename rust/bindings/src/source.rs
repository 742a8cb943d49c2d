//! A `str` or a `Document`, as the core's input.

use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::PyString;
use xulase_core::{Block, BlockKind, Input};

use crate::text::Copied;

/// What was copied from Python. Any thread can make the input of it.
pub struct Source {
    text: Copied,
    title: Option<Copied>,
    blocks: Option<Vec<Block>>,
    sentence_ends: Option<Vec<u32>>,
}

impl FromPyObject<'_, '_> for Source {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if object.is_instance_of::<PyString>() {
            return Ok(Self { text: object.extract()?, title: None, blocks: None, sentence_ends: None });
        }
        let py = object.py();
        let layout = object.getattr(intern!(py, "layout"))?;
        Ok(Self {
            text: object.getattr(intern!(py, "text"))?.extract()?,
            title: object.getattr(intern!(py, "title"))?.extract()?,
            blocks: (!layout.is_none()).then(|| blocks(&layout)).transpose()?,
            sentence_ends: object.getattr(intern!(py, "sentence_ends"))?.extract()?,
        })
    }
}

impl From<Source> for Input {
    fn from(source: Source) -> Self {
        let mut input = Self::from(source.text.0);
        if let Some(title) = source.title {
            input = input.with_title(title.0);
        }
        if let Some(blocks) = source.blocks {
            input = input.with_blocks(blocks);
        }
        if let Some(ends) = source.sentence_ends {
            input = input.with_sentence_ends(ends);
        }
        input
    }
}

/// The blocks of a `Layout`, with an empty heading for each section that does not start at a real one.
fn blocks(layout: &Bound<'_, PyAny>) -> PyResult<Vec<Block>> {
    let given: Vec<(PyBackedStr, u32, u32, u8)> = layout.getattr("blocks")?.extract()?;
    let mut blocks = Vec::with_capacity(given.len());
    for (name, start, end, level) in given {
        let named = BlockKind::NAMED.iter().find(|(_, known)| name == *known);
        let &(kind, _) = named.ok_or_else(|| PyValueError::new_err("unknown kind of block"))?;
        blocks.push(Block { kind, span: start..end, level });
    }
    let headings: Vec<u32> = blocks.iter().filter(|it| it.kind == BlockKind::Heading).map(|it| it.span.start).collect();
    for (_, level, start, _) in layout.getattr("sections")?.extract::<Vec<(Bound<'_, PyAny>, u8, u32, u32)>>()? {
        if headings.binary_search(&start).is_err() {
            blocks.push(Block { kind: BlockKind::Heading, span: start..start, level });
        }
    }
    blocks.sort_by_key(|block| (block.span.start, block.span.end));
    Ok(blocks)
}
