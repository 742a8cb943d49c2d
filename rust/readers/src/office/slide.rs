//! One slide of a PowerPoint file, or the speaker's notes for it.

use crate::block::{Block, BlockKind, Content, table_blocks};
use crate::passage::{Baseline, Look, Passage};
use crate::tree::{Node, Tree};
use crate::{ReadError, math};

/// The slide's title comes first, as a heading. That of a title slide is also the title of the content.
pub fn read_slide(source: &str) -> Result<Content, ReadError> {
    let tree = Tree::from_xml(source)?;
    let mut content = Content::default();
    shapes(tree.root(), tree.root().child("notes").is_some(), &mut content);
    content.blocks.sort_by_key(|block| !block.kind.is_heading());
    Ok(content)
}

fn shapes(parent: Node, in_notes: bool, content: &mut Content) {
    for node in parent.children() {
        match node.name() {
            "Fallback" => {}
            "sp" => {
                let placeholder = node.find("ph").map(|placeholder| placeholder.attribute("type").unwrap_or("body"));
                let kind = match placeholder {
                    Some("dt" | "ftr" | "hdr" | "sldNum" | "sldImg") => continue,
                    Some("title" | "ctrTitle") => BlockKind::Heading(1),
                    Some("subTitle") => BlockKind::Other,
                    Some(_) if !in_notes => BlockKind::Item,
                    _ => BlockKind::Paragraph,
                };
                let blocks = paragraphs(node, kind);
                if placeholder == Some("ctrTitle") {
                    content.title = blocks.first().map(|title| title.text.clone());
                }
                content.blocks.extend(blocks);
            }
            "tbl" => {
                let cells =
                    |row: Node| row.children_named("tc").map(|cell| paragraphs(cell, BlockKind::Paragraph)).collect();
                content.blocks.extend(table_blocks(node.children_named("tr").map(cells).collect()));
            }
            _ => shapes(node, in_notes, content),
        }
    }
}

fn paragraphs(shape: Node, kind: BlockKind) -> Vec<Block> {
    let (mut blocks, mut passage) = (Vec::new(), Passage::default());
    for paragraph in shape.child("txBody").iter().flat_map(|body| body.children_named("p")) {
        for run in paragraph.children() {
            let shift = run.child("rPr").and_then(|properties| properties.attribute("baseline"));
            let baseline = match shift.and_then(|shift| shift.trim_end_matches('%').parse::<i32>().ok()) {
                Some(1..) => Baseline::Raised,
                Some(..=-1) => Baseline::Lowered,
                _ => Baseline::Normal,
            };
            match run.name() {
                "r" | "fld" => passage
                    .push(&run.child("t").map(Node::text).unwrap_or_default(), Look { baseline, ..Look::default() }),
                "br" => passage.break_line(),
                _ => passage.push(&run.find("oMath").map(math::linear).unwrap_or_default(), Look::default()),
            }
        }
        if kind.is_heading() { passage.space() } else { passage.finish(kind, &mut blocks) }
    }
    passage.finish(kind, &mut blocks);
    blocks
}
