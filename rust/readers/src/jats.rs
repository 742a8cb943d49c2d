//! Journal articles in JATS.

use crate::block::{Block, BlockKind, CELL_SEPARATOR, Content};
use crate::math;
use crate::passage::{Baseline, Look, Passage};
use crate::tree::Node;

pub(crate) fn read(article: Node) -> Content {
    let mut walk = Walk::default();
    let about = article.child("front").and_then(|front| front.child("article-meta"));
    if let Some(title) = about.and_then(|about| about.child("title-group")?.child("article-title")) {
        walk.block(title, BlockKind::Heading(1), 0);
    }
    let title = walk.blocks.pop().map(|block| block.text);
    for summary in about.iter().flat_map(|about| about.children_named("abstract")) {
        // These repeat a sentence or two for a journal's contents page.
        if !matches!(summary.attribute("abstract-type"), Some("toc" | "teaser" | "graphical")) {
            walk.section(summary, BlockKind::Paragraph, 0, "Abstract");
        }
    }
    for part in article.children() {
        match part.name() {
            "body" | "floats-group" | "back" => walk.block(part, BlockKind::Paragraph, 0),
            _ => {}
        }
    }
    Content { title, blocks: walk.blocks, anchors: Vec::new() }
}

#[derive(Default)]
struct Walk {
    blocks: Vec<Block>,
    passage: Passage,
    /// Figures and notes that stand inside a paragraph, to follow it.
    floats: Vec<Block>,
}

impl Walk {
    fn section(&mut self, section: Node, kind: BlockKind, depth: u8, usual_title: &str) {
        self.passage.finish(kind, &mut self.blocks);
        let heading = BlockKind::Heading(depth.saturating_add(1));
        for part in section.children().filter(|part| matches!(part.name(), "label" | "title")) {
            self.children(part, heading, depth, Look::default());
            self.passage.space();
        }
        if self.passage.is_empty() {
            self.passage.push(usual_title, Look::default());
        }
        self.passage.finish(heading, &mut self.blocks);
        for part in section.children().filter(|part| !matches!(part.name(), "label" | "title")) {
            self.node(part, kind, depth.saturating_add(1), Look::default());
        }
    }

    fn block(&mut self, element: Node, kind: BlockKind, depth: u8) {
        self.children(element, kind, depth, Look::default());
        self.passage.finish(kind, &mut self.blocks);
        self.blocks.append(&mut self.floats);
    }

    fn children(&mut self, parent: Node, kind: BlockKind, depth: u8, look: Look) {
        parent.children().for_each(|node| self.node(node, kind, depth, look));
    }

    fn node(&mut self, node: Node, kind: BlockKind, depth: u8, look: Look) {
        let inner = match node.name() {
            "" => return self.passage.push(node.as_text().unwrap_or_default(), look),
            "object-id" | "alt-text" | "long-desc" | "tex-math" | "permissions" | "sec-meta" | "graphic" => return,
            "xref" if matches!(node.attribute("ref-type"), Some("fn" | "table-fn" | "aff")) => return,
            "xref" if node.attribute("ref-type") == Some("bibr") && node.child("sup").is_some() => return,
            "sup" if node.child("xref").is_some() => return,
            "math" => return self.passage.push(&math::linear(node), look),
            "break" => return self.passage.space(),
            "sup" => return self.children(node, kind, depth, Look { baseline: Baseline::Raised, ..look }),
            "sub" => return self.children(node, kind, depth, Look { baseline: Baseline::Lowered, ..look }),
            "sec" | "app" => return self.section(node, kind, depth, ""),
            "ack" | "glossary" | "notes" | "bio" => return self.section(node, BlockKind::Other, depth, ""),
            "ref-list" => return self.section(node, BlockKind::Reference, depth, "References"),
            "fig" | "table-wrap" | "supplementary-material" | "media" => return self.float(node, BlockKind::Caption),
            "fn" | "table-wrap-foot" => return self.float(node, BlockKind::Note),
            "td" | "th" => {
                self.passage.push(if self.passage.is_empty() { "" } else { CELL_SEPARATOR }, look);
                return self.children(node, kind, depth, look);
            }
            "tr" => BlockKind::Table,
            "ref" => BlockKind::Reference,
            _ if matches!(kind, BlockKind::Table | BlockKind::Reference | BlockKind::Caption | BlockKind::Note) => {
                // The fields of a citation or a caption have no spaces between them.
                let is_field = node.previous().is_some_and(|previous| previous.as_text().is_none());
                self.passage.push(if is_field { " " } else { "" }, look);
                return self.children(node, kind, depth, look);
            }
            "p" | "verse-group" => kind,
            "title" | "label" | "attrib" if self.passage.is_empty() => BlockKind::Other,
            "list-item" | "def-item" => kind.around(BlockKind::Item),
            "disp-quote" => kind.around(BlockKind::Quote),
            "preformat" | "code" => BlockKind::Code,
            "disp-formula" | "verse-line" | "term" => {
                self.passage.space();
                node.children()
                    .filter(|part| part.name() != "label")
                    .for_each(|part| self.node(part, kind, depth, look));
                return self.passage.space();
            }
            _ => return self.children(node, kind, depth, look),
        };
        self.passage.finish(kind, &mut self.blocks);
        self.block(node, inner, depth);
    }

    fn float(&mut self, element: Node, kind: BlockKind) {
        let mut float = Self::default();
        float.block(element, kind, 0);
        if self.passage.is_empty() { &mut self.blocks } else { &mut self.floats }.append(&mut float.blocks);
    }
}
