//! Reads a PDF file into typed blocks of text.
//!
//! Text is rebuilt from where each glyph stands on the page. The order of drawing, which general extractors follow,
//! scrambles right-to-left lines. The steps are `drawing` (glyphs), `lines` (in reading order) and `blocks`.
//!
//! The crate knows no language's words. A caller who does can correct what each glyph says before the text is built:
//!
//! ```no_run
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let mut pdf = xulase_pdf::Pdf::open(std::fs::read("paper.pdf")?)?;
//! for reading in pdf.readings_mut().iter_mut().filter(|reading| *reading == "ſ") {
//!     *reading = "s".into();
//! }
//! for block in pdf.into_text(xulase_pdf::plain_letters)?.blocks {
//!     println!("{}: {}", block.kind.name(), block.text);
//! }
//! # Ok(())
//! # }
//! ```

mod blocks;
mod characters;
mod drawing;
mod error;
mod legibility;
mod lines;

pub use blocks::{Block, Kind, Text};
pub use characters::plain_letters;
pub use error::Error;

use drawing::{Bookmark, Drawing, Symbols};
use lines::Layout;

/// The glyphs of a file, before they become text.
pub struct Pdf {
    layouts: Vec<Layout>,
    symbols: Symbols,
    bookmarks: Vec<Bookmark>,
    declared_title: String,
    scanned_pages: Vec<u32>,
}

impl Pdf {
    /// Interprets every page. A file that is mostly scans is refused.
    pub fn open(file: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self, Error> {
        let Drawing { sheets, symbols, bookmarks, declared_title, scanned_pages, pages, mut budget } =
            Drawing::of(file)?;
        if sheets.is_empty() {
            return Err(Error::NoText);
        }
        if 2 * scanned_pages.len() > pages {
            return Err(Error::MostlyScans { scans: scanned_pages.len(), pages });
        }
        let layouts = Layout::of_all(sheets, &symbols, &mut budget)?;
        Ok(Self { layouts, symbols, bookmarks, declared_title, scanned_pages })
    }

    /// The pages, from 1, that hold a picture and no text.
    pub fn scanned_pages(&self) -> &[u32] {
        &self.scanned_pages
    }

    /// What each distinct glyph says. One that its font does not explain says U+FFFD.
    pub fn readings_mut(&mut self) -> &mut [String] {
        &mut self.symbols.readings
    }

    /// Each distinct word in the Arabic script, as indices of readings, with its count.
    pub fn arabic_words(&self) -> Vec<(Vec<u32>, u32)> {
        lines::arabic_words(&self.layouts, &self.symbols)
    }

    /// Builds the text. `respell` turns the glyph forms of each right-to-left line into letters.
    pub fn into_text(self, respell: impl Fn(&str) -> String) -> Result<Text, Error> {
        let pages = lines::read(self.layouts, &self.symbols, &respell);
        legibility::require(pages.iter().flatten().map(|line| &*line.text))?;
        Ok(blocks::assemble(pages, &self.bookmarks, &self.declared_title))
    }
}
