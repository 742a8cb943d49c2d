//! From a file to the glyphs on its pages. hayro parses the file and its fonts.

mod bookmarks;
mod budget;
mod canvas;
mod externals;
mod faces;
mod fonts;
mod interpreter;
mod ocr;
mod readings;
mod strings;

use std::sync::Arc;

use hayro_syntax::{LoadPdfError, Pdf};

use crate::Error;
pub use bookmarks::Bookmark;
pub use budget::Budget;
pub use canvas::{Glyph, Sheet};
pub use faces::Face;
pub use fonts::Symbols;
use interpreter::Interpreter;

pub struct Drawing {
    pub pages: usize,
    pub sheets: Vec<Sheet>,
    pub symbols: Symbols,
    pub scanned_pages: Vec<u32>,
    pub bookmarks: Vec<Bookmark>,
    pub declared_title: String,
    pub budget: Budget,
}

impl Drawing {
    pub fn of(file: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self, Error> {
        let mut budget = Budget::for_file(file.as_ref())?;
        let pdf = Pdf::new(Arc::new(file)).map_err(|error| match error {
            LoadPdfError::Decryption(_) => Error::Encrypted,
            LoadPdfError::Invalid => Error::Damaged,
        })?;
        if pdf.pages().is_empty() {
            return Err(Error::Damaged);
        }
        let bookmarks = bookmarks::read(&pdf, &mut budget)?;
        let mut interpreter = Interpreter::new(budget);
        let (mut sheets, mut scanned_pages) = (Vec::new(), Vec::new());
        for (number, page) in (1..).zip(pdf.pages().iter()) {
            let canvas = interpreter.draw(page)?;
            if canvas.is_scan() {
                scanned_pages.push(number);
            }
            sheets.extend(canvas.into_sheets(number));
        }
        let (symbols, budget) = interpreter.finish()?;
        Ok(Self {
            budget,
            pages: pdf.pages().len(),
            sheets,
            symbols,
            scanned_pages,
            bookmarks,
            declared_title: pdf.metadata().title.as_deref().map(strings::decode).unwrap_or_default(),
        })
    }
}
