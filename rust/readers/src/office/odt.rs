//! OpenDocument text, without contents pages, comments and deleted text.

use std::collections::HashMap;
use std::iter::successors;
use std::mem::take;

use super::{LONGEST_STYLE_CHAIN, Purpose, finish, purpose};
use crate::ReadError;
use crate::block::{Block, BlockKind, Content, table_blocks};
use crate::passage::{Baseline, Look, Passage};
use crate::tree::{Node, Tree};

/// From `content.xml` and `styles.xml`.
pub fn read_odt(content: &str, styles: &str) -> Result<Content, ReadError> {
    Ok(open_document(Tree::from_xml(content)?.root(), Tree::from_xml(styles)?.root()))
}

pub(crate) fn open_document(content: Node, styles: Node) -> Content {
    let defined = styles.descendants().chain(content.descendants()).filter(|node| node.name() == "style");
    let mut walk = Walk {
        styles: defined.filter_map(|style| Some((style.attribute("name")?, Style::read(style)))).collect(),
        passage: Passage::default(),
        frames: Vec::new(),
        notes: Vec::new(),
    };
    let blocks = content.find("body").map(|body| walk.story(body, BlockKind::Paragraph)).unwrap_or_default();
    finish(blocks, walk.notes)
}

#[derive(Clone, Copy, Default)]
struct Style<'a> {
    parent: Option<&'a str>,
    purpose: Option<Purpose>,
    is_hidden: Option<bool>,
    is_bold: Option<bool>,
    baseline: Option<Baseline>,
}

impl<'a> Style<'a> {
    fn read(style: Node<'a>) -> Self {
        let property = |name| style.child("text-properties")?.attribute(name);
        // A word or a percentage, then the size of the letters.
        let baseline = |position: &str| match position.split([' ', '%']).next().unwrap_or_default() {
            "0" => Baseline::Normal,
            shift if shift == "sub" || shift.starts_with('-') => Baseline::Lowered,
            _ => Baseline::Raised,
        };
        Self {
            parent: style.attribute("parent-style-name"),
            purpose: style.attribute("name").and_then(named_purpose),
            is_hidden: property("display").map(|display| display == "none"),
            is_bold: property("font-weight").or(property("font-weight-complex")).map(|weight| weight == "bold"),
            baseline: property("text-position").map(baseline),
        }
    }

    fn or(self, base: Self) -> Self {
        Self {
            parent: None,
            purpose: self.purpose.or(base.purpose),
            is_hidden: self.is_hidden.or(base.is_hidden),
            is_bold: self.is_bold.or(base.is_bold),
            baseline: self.baseline.or(base.baseline),
        }
    }
}

fn named_purpose(name: &str) -> Option<Purpose> {
    purpose(&name.replace("_20_", " ").to_lowercase())
}

struct Walk<'a> {
    styles: HashMap<&'a str, Style<'a>>,
    passage: Passage,
    /// The text boxes that are anchored in the open paragraph, to follow it.
    frames: Vec<Block>,
    notes: Vec<Block>,
}

impl<'a> Walk<'a> {
    fn style(&self, element: Node<'a>) -> Style<'a> {
        let Some(name) = element.attribute("style-name") else { return Style::default() };
        let own = self
            .styles
            .get(name)
            .copied()
            .unwrap_or_else(|| Style { purpose: named_purpose(name), ..Style::default() });
        let chain = successors(Some(own), |style| self.styles.get(style.parent?).copied());
        chain.take(LONGEST_STYLE_CHAIN).fold(Style::default(), Style::or)
    }

    /// The blocks of a body, a cell, a note or a text box, apart from any paragraph that is open.
    fn story(&mut self, container: Node<'a>, kind: BlockKind) -> Vec<Block> {
        let outer = (take(&mut self.passage), take(&mut self.frames));
        let mut blocks = Vec::new();
        self.blocks(container, kind, &mut blocks);
        (self.passage, self.frames) = outer;
        blocks
    }

    fn blocks(&mut self, parent: Node<'a>, kind: BlockKind, blocks: &mut Vec<Block>) {
        for node in parent.children() {
            match node.name() {
                "" | "tracked-changes" | "table-of-content" | "illustration-index" | "table-index"
                | "alphabetical-index" => {}
                "section" if node.attribute("display") == Some("none") => {}
                "p" | "h" => self.paragraph(node, kind, blocks),
                "list-item" => self.blocks(node, kind.around(BlockKind::Item), blocks),
                "bibliography" => self.blocks(node, BlockKind::Reference, blocks),
                "table" => {
                    let rows = node.children().flat_map(|part| [part].into_iter().chain(part.children()));
                    let rows = rows.filter(|row| row.name() == "table-row");
                    let rows =
                        rows.map(|row| row.children_named("table-cell").map(|cell| self.story(cell, kind)).collect());
                    blocks.extend(table_blocks(rows.collect()));
                }
                _ => self.blocks(node, kind, blocks),
            }
        }
    }

    fn paragraph(&mut self, paragraph: Node<'a>, outer: BlockKind, blocks: &mut Vec<Block>) {
        let style = self.style(paragraph);
        let level = || paragraph.attribute("outline-level").and_then(|level| level.parse().ok()).unwrap_or(1);
        let kind = match style.purpose {
            Some(Purpose::Contents) => return,
            _ if paragraph.name() == "h" => BlockKind::Heading(u8::max(level(), 1)),
            Some(Purpose::Text(kind)) => kind,
            None => BlockKind::Paragraph,
        };
        self.spans(paragraph, style);
        self.passage.finish(outer.around(kind), blocks);
        blocks.append(&mut self.frames);
    }

    fn spans(&mut self, parent: Node<'a>, style: Style<'a>) {
        let look =
            Look { is_link: false, is_bold: style.is_bold == Some(true), baseline: style.baseline.unwrap_or_default() };
        for node in parent.children() {
            match node.name() {
                "" if style.is_hidden == Some(true) => {}
                "" => self.passage.push(node.as_text().unwrap_or_default(), look),
                "annotation" | "ruby-text" | "hidden-text" | "title" | "desc" | "binary-data" | "object" | "image" => {}
                "s" | "tab" => self.passage.space(),
                "line-break" => self.passage.break_line(),
                "number" => self.passage.push(&(node.text() + " "), look),
                "note" => {
                    let note = node.child("note-body").map(|body| self.story(body, BlockKind::Note));
                    self.notes.extend(note.unwrap_or_default());
                }
                "text-box" | "custom-shape" => {
                    let blocks = self.story(node, BlockKind::Paragraph);
                    self.frames.extend(blocks);
                }
                _ => self.spans(node, self.style(node).or(style)),
            }
        }
    }
}
