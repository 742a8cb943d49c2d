//! Markup in, typed blocks out. Python opens the files and their containers; nothing here does I/O.

mod block;
mod encoding;
mod html;
mod jats;
mod markdown;
mod math;
mod office;
mod passage;
mod subtitles;
mod tree;
mod xml;

pub use block::{Block, BlockKind, Content};
pub use encoding::detect_encoding;
pub use html::{read_chapter, read_page};
pub use markdown::read_markdown;
pub use office::{WordParts, read_docx, read_odt, read_slide};
pub use subtitles::{Transcript, read_subtitles, read_timed_text};
pub use xml::read_xml;

/// Why markup could not be read.
#[derive(Debug)]
pub enum ReadError {
    /// What the XML parser found wrong.
    Malformed(String),
    /// More elements than the limit, or than a source of its length can hold honestly.
    TooManyElements,
}
