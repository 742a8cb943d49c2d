//! Word documents as they read with all changes accepted, without contents pages, headers and footers.

use std::mem::take;

use super::numbering::Numbering;
use super::word_styles::{Format, WordStyles, value};
use super::{Purpose, finish, symbol_font};
use crate::block::{Block, BlockKind, Content, table_blocks};
use crate::passage::{Look, Passage};
use crate::tree::{Node, Tree};
use crate::{ReadError, math};

/// The XML of a document's parts. One that it lacks is empty.
pub struct WordParts<'a> {
    pub document: &'a str,
    pub styles: &'a str,
    pub numbering: &'a str,
    pub footnotes: &'a str,
    pub endnotes: &'a str,
}

/// Pages are those that Word last drew, if it marked as many as the `page_count` that it recorded.
pub fn read_docx(parts: &WordParts, page_count: Option<u32>) -> Result<Content, ReadError> {
    let [document, styles, numbering, footnotes, endnotes] =
        [parts.document, parts.styles, parts.numbering, parts.footnotes, parts.endnotes].map(Tree::from_xml);
    let (document, styles, numbering, notes) = (document?, styles?, numbering?, [footnotes?, endnotes?]);
    let mut walk = Walk {
        styles: WordStyles::read(styles.root()),
        numbering: Numbering::read(numbering.root()),
        passage: Passage::default(),
        boxes: Vec::new(),
        page: 1,
    };
    let mut blocks = walk.story(document.root());
    let has_pages = walk.page > 1 && Some(walk.page) == page_count;
    let mut notes: Vec<Block> = notes.iter().flat_map(|notes| walk.story(notes.root())).collect();
    notes.iter_mut().for_each(|note| (note.kind, note.page_turns) = (BlockKind::Note, Vec::new()));
    if !has_pages {
        blocks.iter_mut().for_each(|block| block.page_turns.clear());
    }
    let mut content = finish(blocks, notes);
    if let Some(first) = content.blocks.first_mut().filter(|_| has_pages) {
        first.page_turns.insert(0, (0, 1));
    }
    Ok(content)
}

struct Walk<'a> {
    styles: WordStyles<'a>,
    numbering: Numbering<'a>,
    passage: Passage,
    /// The text boxes that are anchored in the open paragraph, to follow it.
    boxes: Vec<Block>,
    page: u32,
}

impl<'a> Walk<'a> {
    /// The blocks of a body, a cell or a text box.
    fn story(&mut self, container: Node<'a>) -> Vec<Block> {
        let mut blocks = Vec::new();
        self.blocks(container, &mut blocks);
        self.passage.finish(BlockKind::Paragraph, &mut blocks);
        blocks
    }

    fn blocks(&mut self, parent: Node<'a>, blocks: &mut Vec<Block>) {
        for node in shown(parent) {
            match node.name() {
                "p" => self.paragraph(node, blocks),
                "tbl" => {
                    self.passage.finish(BlockKind::Paragraph, blocks);
                    let is_kept =
                        |row: &Node| row.child("trPr").is_none_or(|properties| properties.child("del").is_none());
                    let rows = nearest(node, "tr").into_iter().filter(is_kept);
                    let rows = rows.map(|row| nearest(row, "tc").into_iter().map(|cell| self.story(cell)).collect());
                    blocks.extend(table_blocks(rows.collect()));
                }
                "altChunk" => blocks.extend(node.attribute("id").map(|id| Block::new(BlockKind::Embedded, id))),
                _ => self.blocks(node, blocks),
            }
        }
    }

    fn paragraph(&mut self, paragraph: Node<'a>, blocks: &mut Vec<Block>) {
        let format = self.styles.paragraph(paragraph);
        let list = format.list.filter(|&list| list != "0");
        let kind = match format.purpose {
            Some(Purpose::Text(kind)) if kind != BlockKind::Paragraph => kind,
            _ if list.is_some() => BlockKind::Item,
            _ => BlockKind::Paragraph,
        };
        let number = list.and_then(|list| self.numbering.next(list, format.list_level.unwrap_or(0)));
        if let Some(number) = number.filter(|_| kind.is_heading() && paragraph.find("t").is_some()) {
            self.passage.push(&(number + " "), Look::default());
        }
        self.runs(
            paragraph,
            Format {
                is_hidden: format.is_hidden.or((format.purpose == Some(Purpose::Contents)).then_some(true)),
                ..format
            },
        );
        if !paragraph.child("pPr").is_some_and(runs_on) {
            self.passage.finish(kind, blocks);
            blocks.append(&mut self.boxes);
        }
    }

    fn runs(&mut self, parent: Node<'a>, format: Format<'a>) {
        for node in shown(parent) {
            let look = Look {
                is_link: false,
                is_bold: format.is_bold == Some(true),
                baseline: format.baseline.unwrap_or_default(),
            };
            match node.name() {
                "pPr" | "rPr" => {}
                "r" => self.runs(node, self.styles.run(node, format)),
                "lastRenderedPageBreak" => {
                    self.page += 1;
                    self.passage.turn_page(self.page);
                }
                _ if format.is_hidden == Some(true) && parent.name() == "r" => {}
                "t" if format.is_symbol_font == Some(true) => {
                    self.passage.push(&node.text().chars().map(symbol_font::drawn).collect::<String>(), look);
                }
                "t" => node.children().filter_map(Node::as_text).for_each(|text| self.passage.push(text, look)),
                "sym" => self.passage.push(&symbol(node).map(String::from).unwrap_or_default(), look),
                "tab" | "ptab" => self.passage.space(),
                "br" | "cr" => self.passage.break_line(),
                "noBreakHyphen" => self.passage.push("-", look),
                "oMath" => self.passage.push(&math::linear(node), Look::default()),
                "txbxContent" => {
                    let (sentence, mut boxes) = (take(&mut self.passage), take(&mut self.boxes));
                    boxes.extend(self.story(node));
                    (self.passage, self.boxes) = (sentence, boxes);
                }
                _ => self.runs(node, format),
            }
        }
    }
}

/// The children of `parent` that a reader sees.
fn shown(parent: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    parent.children().filter(|node| match node.name() {
        // Text that was deleted or now stands elsewhere, a field's code, and a guide to pronunciation.
        "" | "del" | "moveFrom" | "instrText" | "rt" | "sectPr" => false,
        // It repeats the choice before it for old programs.
        "Fallback" => false,
        "sdt" => node.child("sdtPr").is_none_or(|properties| {
            let gallery = properties.child("docPartObj").and_then(|part| value(part, "docPartGallery"));
            properties.child("showingPlcHdr").is_none() && gallery != Some("Table of Contents")
                || node.find("lastRenderedPageBreak").is_some()
        }),
        _ => true,
    })
}

/// The rows of a table or the cells of a row, which content controls may wrap.
fn nearest<'a>(parent: Node<'a>, name: &str) -> Vec<Node<'a>> {
    shown(parent).flat_map(|node| if node.name() == name { vec![node] } else { nearest(node, name) }).collect()
}

/// Whether a paragraph is one with the next: it is a drop cap, or its end was deleted.
fn runs_on(properties: Node) -> bool {
    let drop_cap = properties.child("framePr").and_then(|frame| frame.attribute("dropCap"));
    let is_gone = |mark: Node| mark.child("del").is_some() || mark.child("moveFrom").is_some();
    matches!(drop_cap, Some("drop" | "margin")) || properties.child("rPr").is_some_and(is_gone)
}

/// A picture from a font such as Wingdings is left out.
fn symbol(element: Node) -> Option<char> {
    let c = char::from_u32(u32::from_str_radix(element.attribute("char")?, 16).ok()?)?;
    let is_picture = ('\u{f000}'..='\u{f0ff}').contains(&c);
    if element.attribute("font") == Some("Symbol") { Some(symbol_font::drawn(c)) } else { (!is_picture).then_some(c) }
}
