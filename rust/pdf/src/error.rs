//! Why a file is refused.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    Damaged,
    Encrypted,
    NoText,
    MostlyScans {
        scans: usize,
        pages: usize,
    },
    /// The fonts do not say which letters they draw, or say it wrongly.
    Illegible,
    /// The file asks for far more work than any real one of its size. It holds what there is too much of.
    TooMuch(&'static str),
}

const OCR: &str = "run OCR on it first, with OCRmyPDF for example (for Uyghur: ocrmypdf --force-ocr -l uig)";

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged => write!(f, "a damaged PDF file (no page of it can be found)"),
            Self::Encrypted => write!(f, "the PDF is encrypted; save a copy without a password"),
            Self::NoText => write!(f, "the PDF holds no text, as when it is a scan; {OCR}"),
            Self::MostlyScans { scans, pages } => {
                write!(f, "{scans} of the PDF's {pages} pages are scans, which hold no text; {OCR}")
            }
            Self::Illegible => {
                write!(f, "the PDF's fonts do not say which letters they draw, so most of its text is not words; {OCR}")
            }
            Self::TooMuch(what) => write!(f, "the PDF is past the limit on {what} for a file of its size"),
        }
    }
}

impl std::error::Error for Error {}
