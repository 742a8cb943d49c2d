//! HTML, as a web page that has an article somewhere in it, or as a chapter that is all text.

mod article;
mod declared;
mod element;
mod flatten;
mod hint;
mod layout;
mod roles;
mod style;
mod thread;
mod title;

use crate::ReadError;
use crate::block::{BlockKind, Content, promote_bold_lines};
use crate::tree::Tree;
use hint::Hint;
use layout::Layout;

/// The article of a web page.
pub fn read_page(source: &str) -> Result<Content, ReadError> {
    Ok(page(&Tree::from_html(source)?))
}

/// All the text of a book's chapter. It should be XML, but often is not.
pub fn read_chapter(source: &str, style_sheet: &str) -> Result<Content, ReadError> {
    let tree = match Tree::from_xml(source) {
        Err(ReadError::Malformed(_)) => Tree::from_html(source),
        tree => tree,
    };
    Ok(whole(&tree?, style_sheet))
}

pub(crate) fn read_fragment(source: &str) -> Result<Content, ReadError> {
    Ok(whole(&Tree::from_html(source)?, ""))
}

pub(crate) fn page(tree: &Tree) -> Content {
    let layout = flatten::flatten(tree, "");
    let title = title::find(&layout);
    let mut blocks = article::blocks(layout, title.block);
    promote_bold_lines(&mut blocks);
    Content { title: title.text, blocks, anchors: Vec::new() }
}

fn whole(tree: &Tree, style_sheet: &str) -> Content {
    let layout = flatten::flatten(tree, style_sheet);
    let kinds = layout.inherited(|region, outer: Option<BlockKind>| match region.hint {
        Hint::Part(kind) => Some(kind),
        Hint::Menu => Some(BlockKind::Other),
        _ => outer,
    });
    let Layout { mut blocks, leaves, anchors, .. } = layout;
    for (block, leaf) in blocks.iter_mut().zip(leaves) {
        if !block.kind.is_heading() {
            block.kind = kinds[leaf].unwrap_or(if block.is_link() { BlockKind::Other } else { block.kind });
        }
    }
    Content { title: None, blocks, anchors: anchors.into_iter().map(|(id, at)| (id.to_owned(), at)).collect() }
}
