//! The extensions of file names.

use super::{Text, codes};

const LONGEST: usize = "desktop".len();

#[derive(PartialEq, Eq)]
pub enum FileExtension {
    /// No word, so a dot before it never ends a sentence.
    Sure,
    /// A word in some language too.
    Wordlike,
}

/// Whether the word at `start` is an extension, in any case. A suffix in another script may cling to it.
#[rustfmt::skip]
pub fn extension_at(text: &Text, start: usize) -> Option<FileExtension> {
    let is_latin = |&at: &usize| text.codes()[at] > codes::UNSPACED && text.char_at(at) < 'Ѐ';
    let length = (start..=start + LONGEST).take_while(is_latin).count();
    let ascii = |at: usize| text.unit(start + at).and_then(|unit| u8::try_from(unit).ok()).unwrap_or(0);
    let lower: [u8; LONGEST + 1] = std::array::from_fn(|at| ascii(at).to_ascii_lowercase());
    match &lower[..length] {
        b"apk" | b"asp" | b"aspx" | b"bmp" | b"cfg" | b"conf" | b"cpp" | b"css" | b"csv" | b"dll" | b"docx" | b"exe"
        | b"gif" | b"gz" | b"htm" | b"html" | b"img" | b"iso" | b"jpeg" | b"jpg" | b"js" | b"json" | b"md" | b"pdf"
        | b"php" | b"png" | b"ppt" | b"pptx" | b"py" | b"rpm" | b"rs" | b"sql" | b"svg" | b"sys" | b"toml" | b"ts"
        | b"ttf" | b"txt" | b"xls" | b"xlsx" | b"xml" | b"yaml" | b"yml" | b"zip" => Some(FileExtension::Sure),
        b"bin" | b"dat" | b"deb" | b"desktop" | b"doc" | b"ini" | b"jar" | b"java" | b"list" | b"log" | b"net" | b"rar"
        | b"sh" | b"tar" => Some(FileExtension::Wordlike),
        _ => None,
    }
}
