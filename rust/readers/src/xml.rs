//! XML of any vocabulary: JATS, XHTML and OpenDocument by their own readers, and the rest by its shape.

use crate::block::{Block, BlockKind, Content};
use crate::passage::{Baseline, Look, Passage};
use crate::tree::{Node, Tree};
use crate::{ReadError, html, jats, office};

pub fn read_xml(source: &str) -> Result<Content, ReadError> {
    let tree = Tree::from_xml(source)?;
    let root = tree.root();
    if root.child("html").is_some() {
        return Ok(html::page(&tree));
    }
    if let Some(flat) = root.child("document").filter(|document| document.attribute("mimetype").is_some()) {
        let content = office::open_document(flat, flat);
        let declared = || Some(flat.child("meta")?.child("title")?.text());
        return Ok(Content { title: content.title.or_else(declared), ..content });
    }
    let mut articles = root.descendants().take(100).filter(|node| node.name() == "article");
    if let Some(article) = articles.find(|article| article.child("front").is_some())
        && article.parent().is_some_and(|parent| parent.children_named("article").count() == 1)
    {
        return Ok(jats::read(article));
    }
    let mut walk = Walk::default();
    walk.children(root, BlockKind::Paragraph, 0, false);
    Ok(Content { title: walk.title, blocks: walk.blocks, anchors: Vec::new() })
}

#[derive(Default)]
struct Walk {
    title: Option<String>,
    blocks: Vec<Block>,
    passage: Passage,
}

impl Walk {
    /// An element that has text beside it is part of a line. `depth` counts the titled elements around `parent`.
    fn children(&mut self, parent: Node, kind: BlockKind, depth: u8, in_line: bool) {
        let in_line = in_line || parent.children().any(|node| node.as_text().is_some() && !node.is_blank());
        let depth = depth.saturating_add(u8::from(parent.children().any(is_title)));
        let baseline = match parent.name() {
            "sup" | "superscript" => Baseline::Raised,
            "sub" | "subscript" => Baseline::Lowered,
            _ => Baseline::Normal,
        };
        for node in parent.children() {
            let own = if is_title(node) { Some(BlockKind::Heading(depth.max(1))) } else { kind_of(node.name()) };
            match node.as_text() {
                Some(text) => self.text(text, kind, baseline),
                None if matches!(node.name(), "script" | "style" | "binary") => {}
                None if matches!(node.name(), "br" | "lb") => self.passage.break_line(),
                // A note inside a sentence is set after the blocks so far, and the sentence goes on.
                None if in_line && own == Some(BlockKind::Note) => {
                    let sentence = std::mem::take(&mut self.passage);
                    self.children(node, BlockKind::Note, depth, false);
                    self.passage.finish(BlockKind::Note, &mut self.blocks);
                    self.passage = sentence;
                }
                None if in_line && !is_line(node) && own != Some(BlockKind::Item) => {
                    self.children(node, kind, depth, true);
                }
                None => {
                    self.passage.finish(kind, &mut self.blocks);
                    let (kind, start) = (kind.around(own.unwrap_or_default()), self.blocks.len());
                    self.children(node, kind, depth, is_line(node));
                    self.passage.finish(kind, &mut self.blocks);
                    if is_title(node) && self.title.is_none() && depth <= 1 {
                        self.title = self.blocks.get(start).map(|block| block.text.clone());
                    }
                }
            }
        }
    }

    /// Feeds and exports hold HTML as text.
    fn text(&mut self, text: &str, kind: BlockKind, baseline: Baseline) {
        let is_html = ["</p>", "<p>", "</a>", "</div>", "<br", "</b>", "<img "].iter().any(|tag| text.contains(tag));
        match (is_html && kind != BlockKind::Code).then(|| html::read_fragment(text)) {
            Some(Ok(content)) => {
                self.passage.finish(kind, &mut self.blocks);
                self.blocks
                    .extend(content.blocks.into_iter().map(|block| Block { kind: kind.around(block.kind), ..block }));
            }
            _ => self.passage.push(text, Look { baseline, ..Look::default() }),
        }
    }
}

/// Whether all that an element holds is one piece of text, however its words are marked up.
fn is_line(node: Node) -> bool {
    matches!(node.name(), "p" | "para" | "paragraph" | "s" | "sentence")
}

fn is_title(node: Node) -> bool {
    let has_own_text = || node.children().any(|child| child.as_text().is_some() && !child.is_blank());
    match node.name() {
        "title" | "heading" | "headline" | "ArticleTitle" => true,
        "head" => has_own_text(),
        _ => false,
    }
}

/// The names that DocBook, TEI, FictionBook and feeds share.
fn kind_of(name: &str) -> Option<BlockKind> {
    Some(match name {
        "item" | "listitem" | "li" => BlockKind::Item,
        "quote" | "blockquote" | "epigraph" => BlockKind::Quote,
        "caption" | "figure" | "figDesc" => BlockKind::Caption,
        "table" | "informaltable" => BlockKind::Table,
        "footnote" | "fn" => BlockKind::Note,
        "bibliography" | "listBibl" | "references" | "ReferenceList" => BlockKind::Reference,
        "code" | "programlisting" | "screen" | "pre" => BlockKind::Code,
        "author" | "date" | "pubDate" | "updated" | "published" | "link" | "guid" | "id" | "category" | "metadata"
        | "publicationStmt" | "sourceDesc" | "copyright" => BlockKind::Other,
        _ => return None,
    })
}
