//! The readers of markup, and the detection of encodings.

use pyo3::import_exception;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use xulase_readers::{self as readers, Block, Content, ReadError, Transcript, WordParts};

use crate::guard::detached;

import_exception!(xulase.errors, FormatError);
import_exception!(xulase.errors, LimitError);

/// Each block becomes several Python objects.
const MAX_BLOCKS: usize = 1_000_000;

/// A kind, a text, a heading's level, and the pages that start in it, by offsets in characters.
type BlockRow = (&'static str, String, u8, Option<Vec<(usize, u32)>>);
/// A title, blocks and anchors.
type ContentRow = (Option<String>, Vec<BlockRow>, Vec<(String, usize)>);

fn block_row(block: Block) -> BlockRow {
    let (mut bytes, mut characters) = (0, 0);
    let in_characters = |&(at, page): &(usize, u32)| {
        characters += block.text[bytes..at].chars().count();
        bytes = at;
        (characters, page)
    };
    let turns = (!block.page_turns.is_empty()).then(|| block.page_turns.iter().map(in_characters).collect());
    (block.kind.name(), block.text, block.kind.level().unwrap_or(0), turns)
}

fn content_row(py: Python<'_>, read: impl FnOnce() -> Result<Content, ReadError> + Send) -> PyResult<ContentRow> {
    detached(py, || match read() {
        Ok(content) if content.blocks.len() > MAX_BLOCKS => {
            Err(LimitError::new_err("it has more paragraphs than the limit of a million"))
        }
        Ok(content) => Ok((content.title, content.blocks.into_iter().map(block_row).collect(), content.anchors)),
        Err(ReadError::Malformed(cause)) => Err(FormatError::new_err(format!("damaged XML ({cause})"))),
        Err(ReadError::TooManyElements) => Err(LimitError::new_err("its markup has more elements than the limit")),
    })?
}

#[pyfunction]
fn read_page(py: Python<'_>, source: &str) -> PyResult<ContentRow> {
    content_row(py, || readers::read_page(source))
}

#[pyfunction]
fn read_chapter(py: Python<'_>, source: &str, style_sheet: &str) -> PyResult<ContentRow> {
    content_row(py, || readers::read_chapter(source, style_sheet))
}

#[pyfunction]
fn read_markdown(py: Python<'_>, source: &str, is_saved_page: bool) -> PyResult<ContentRow> {
    content_row(py, || readers::read_markdown(source, is_saved_page))
}

#[pyfunction]
fn read_xml(py: Python<'_>, source: &str) -> PyResult<ContentRow> {
    content_row(py, || readers::read_xml(source))
}

/// `parts` are the document, its styles, numbering, footnotes and endnotes.
#[pyfunction]
fn read_docx(py: Python<'_>, parts: [PyBackedStr; 5], page_count: Option<u32>) -> PyResult<ContentRow> {
    let [document, styles, numbering, footnotes, endnotes] = parts.each_ref().map(|part| &**part);
    content_row(py, || readers::read_docx(&WordParts { document, styles, numbering, footnotes, endnotes }, page_count))
}

#[pyfunction]
fn read_odt(py: Python<'_>, content: &str, styles: &str) -> PyResult<ContentRow> {
    content_row(py, || readers::read_odt(content, styles))
}

#[pyfunction]
fn read_slide(py: Python<'_>, source: &str) -> PyResult<ContentRow> {
    content_row(py, || readers::read_slide(source))
}

/// A text, the start and end of each paragraph, and the fields of each `Place`.
type TranscriptRow = (String, Vec<(usize, usize)>, Vec<(usize, Option<u32>, f64, Option<String>)>);

fn transcript_row(py: Python<'_>, read: impl FnOnce() -> Transcript + Send) -> PyResult<TranscriptRow> {
    let Transcript { text, paragraphs, places } = detached(py, read)?;
    let places = places.into_iter().map(|(start, time, speaker)| (start, None, time, speaker));
    Ok((text, paragraphs.into_iter().map(|span| (span.start, span.end)).collect(), places.collect()))
}

#[pyfunction]
fn read_subtitles(py: Python<'_>, source: &str) -> PyResult<TranscriptRow> {
    transcript_row(py, || readers::read_subtitles(source))
}

/// `pieces` are a time, the text that follows it, the next time, and so on.
#[pyfunction]
fn read_timed_text(py: Python<'_>, pieces: Vec<PyBackedStr>) -> PyResult<TranscriptRow> {
    transcript_row(py, || readers::read_timed_text(pieces.as_chunks().0.iter().map(|[time, text]| (&**time, &**text))))
}

#[pyfunction]
fn detect_encoding(py: Python<'_>, data: &[u8], label: Option<&[u8]>) -> PyResult<&'static str> {
    detached(py, || readers::detect_encoding(data, label))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(read_page, module)?)?;
    module.add_function(wrap_pyfunction!(read_chapter, module)?)?;
    module.add_function(wrap_pyfunction!(read_markdown, module)?)?;
    module.add_function(wrap_pyfunction!(read_xml, module)?)?;
    module.add_function(wrap_pyfunction!(read_docx, module)?)?;
    module.add_function(wrap_pyfunction!(read_odt, module)?)?;
    module.add_function(wrap_pyfunction!(read_slide, module)?)?;
    module.add_function(wrap_pyfunction!(read_subtitles, module)?)?;
    module.add_function(wrap_pyfunction!(read_timed_text, module)?)?;
    module.add_function(wrap_pyfunction!(detect_encoding, module)?)
}
