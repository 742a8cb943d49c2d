//! The PDF reader, with the core's knowledge of Uyghur words to mend its glyphs.

use pyo3::import_exception;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyString;
use xulase_core::uyghur::{self, Verdict};
use xulase_pdf::{Error, Pdf, plain_letters};

use crate::guard::detached;

import_exception!(xulase.errors, FormatError);
import_exception!(xulase.errors, LimitError);

/// Kind, text, level, and each page after the offset at which it starts.
type Block = (&'static str, String, usize, Vec<(usize, u32)>);
/// The title, the blocks, and the pages that are scans.
type Content = (Option<String>, Vec<Block>, Vec<u32>);

/// Some glyph forms stand for other letters in Uyghur than in Arabic.
fn uyghur_letters(line: &str) -> String {
    let normalized = |text: &str| String::from_iter(uyghur::normalize(&Vec::from_iter(text.chars())));
    if !uyghur::quotes_arabic(line) {
        return normalized(line);
    }
    let is_uyghur = |word: &str| uyghur::is_known(word.trim_matches(|c: char| !c.is_alphabetic())) && word.len() > 6;
    let words = line.split(' ').map(|word| if is_uyghur(word) { normalized(word) } else { plain_letters(word) });
    words.collect::<Vec<_>>().join(" ")
}

fn content(file: PyBackedBytes) -> Result<Content, Error> {
    let mut pdf = Pdf::open(file)?;
    let (words, scanned_pages) = (pdf.arabic_words(), pdf.scanned_pages().to_vec());
    let text = match uyghur::mend(pdf.readings_mut(), &words) {
        Verdict::Uyghur => pdf.into_text(uyghur_letters),
        Verdict::Other => pdf.into_text(plain_letters),
        Verdict::Garbled => Err(Error::Illegible),
    }?;
    let blocks = text.blocks.into_iter().map(|block| (block.kind.name(), block.text, block.level, block.pages));
    Ok((text.title, blocks.collect(), scanned_pages))
}

#[pyfunction]
fn read_pdf(py: Python<'_>, file: PyBackedBytes) -> PyResult<Content> {
    detached(py, || content(file))?.map_err(|error| match error {
        Error::TooMuch(_) => LimitError::new_err(error.to_string()),
        _ => FormatError::new_err(error.to_string()),
    })
}

#[pyfunction]
fn old_font_letters(py: Python<'_>, text: &Bound<'_, PyString>) -> PyResult<Option<Vec<(char, char)>>> {
    let text = text.to_string_lossy();
    detached(py, || uyghur::old_font_letters(&text))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(read_pdf, module)?)?;
    module.add_function(wrap_pyfunction!(old_font_letters, module)?)
}
