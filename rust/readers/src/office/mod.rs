//! The XML inside word processors' and presentation programs' files.

mod docx;
mod numbering;
mod odt;
mod slide;
mod symbol_font;
mod word_styles;

pub use docx::{WordParts, read_docx};
pub(crate) use odt::open_document;
pub use odt::read_odt;
pub use slide::read_slide;

use crate::block::{Block, BlockKind, Content, promote_bold_lines};

/// A paragraph in the Title style, while it is among the blocks.
const TITLE: BlockKind = BlockKind::Heading(0);
/// Styles are based on others, and could be in a ring.
const LONGEST_STYLE_CHAIN: usize = 16;

/// What a built-in paragraph style of Word or LibreOffice is for, by its English name in lower case.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Text(BlockKind),
    Contents,
}

fn purpose(style_name: &str) -> Option<Purpose> {
    if let Some(level) = style_name.strip_prefix("heading").and_then(|level| level.trim().parse().ok()) {
        return Some(Purpose::Text(BlockKind::Heading(u8::max(level, 1))));
    }
    if ["toc", "contents ", "table of figures", "index "].iter().any(|start| style_name.starts_with(start)) {
        return Some(Purpose::Contents);
    }
    Some(Purpose::Text(match style_name {
        "title" => TITLE,
        "subtitle" | "author" | "date" | "signature" | "salutation" | "closing" | "header" | "footer" => {
            BlockKind::Other
        }
        "quote" | "intense quote" | "quotations" | "block text" => BlockKind::Quote,
        "caption" | "image caption" | "table caption" => BlockKind::Caption,
        "footnote text" | "endnote text" | "footnote" | "endnote" => BlockKind::Note,
        "html preformatted" | "preformatted text" | "source code" | "code" => BlockKind::Code,
        name if name.contains("bibliography") => BlockKind::Reference,
        name if name.starts_with("list bullet") || name.starts_with("list number") => BlockKind::Item,
        _ => return None,
    }))
}

/// Takes the title out of a word processor's blocks, and finds the headings of a document that styles none.
fn finish(mut blocks: Vec<Block>, notes: Vec<Block>) -> Content {
    let title = blocks.iter().position(|block| block.kind == TITLE).map(|at| blocks.remove(at).text);
    blocks.iter_mut().filter(|block| block.kind == TITLE).for_each(|block| block.kind = BlockKind::Heading(1));
    if !blocks.iter().any(|block| block.kind.is_heading()) {
        promote_bold_lines(&mut blocks);
    }
    let opening = blocks.first().filter(|first| first.is_bold() && !first.ends_sentence() && first.length() < 150);
    let title =
        title.or_else(|| opening.filter(|first| first.kind == BlockKind::Paragraph).map(|first| first.text.clone()));
    blocks.extend(notes);
    Content { title, blocks, anchors: Vec::new() }
}
