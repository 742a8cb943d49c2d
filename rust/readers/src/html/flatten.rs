//! From the tree to blocks, each with the kind that its markup gives it.

use std::collections::HashSet;

use super::element::{has_text, heading_level, is_block, is_grid, is_role, is_silent, listing, shape};
use super::hint::Hint;
use super::layout::{Layout, Region, RegionId};
use super::style::{Baselines, property};
use crate::block::{Block, BlockKind, CELL_SEPARATOR};
use crate::math;
use crate::passage::{Baseline, Look, Passage};
use crate::tree::{Node, Tree};

/// `style_sheet` is what applies besides the tree's own `style` elements.
pub(super) fn flatten<'a>(tree: &'a Tree, style_sheet: &'a str) -> Layout<'a> {
    let mut walk = Walk::default();
    walk.baselines.learn(style_sheet);
    walk.region(tree.root(), Hint::None, Setting::default(), Setting::default());
    walk.layout
}

/// What the elements around a piece of text make of it.
#[derive(Clone, Copy, Default)]
struct Setting {
    kind: BlockKind,
    look: Look,
    keeps_lines: bool,
    is_centered: bool,
    /// In a table of data, each row is one block.
    in_grid: bool,
    in_row: bool,
}

#[derive(Default)]
struct Walk<'a> {
    layout: Layout<'a>,
    passage: Passage,
    open: Option<RegionId>,
    baselines: Baselines<'a>,
    /// The ids that note marks have pointed to.
    notes: HashSet<&'a str>,
    /// The index of the block that comes right after the last picture.
    under_picture: Option<usize>,
}

impl<'a> Walk<'a> {
    fn children(&mut self, parent: Node<'a>, setting: Setting) {
        for node in parent.children() {
            match node.as_text() {
                Some(text) if setting.keeps_lines => {
                    for line in text.split_inclusive('\n') {
                        self.passage.push(line, setting.look);
                        if line.ends_with('\n') {
                            self.passage.break_line();
                        }
                    }
                }
                Some(text) => self.passage.push(text, setting.look),
                None => self.element(node, setting),
            }
        }
    }

    fn element(&mut self, element: Node<'a>, outer: Setting) {
        let name = element.name();
        match name {
            "title" | "meta" => return self.layout.metadata.push(element),
            "style" => {
                return element.children().filter_map(Node::as_text).for_each(|sheet| self.baselines.learn(sheet));
            }
            "script" | "link" | "template" | "select" | "datalist" | "textarea" | "button" | "iframe" | "noembed"
            | "noframes" | "video" | "audio" | "canvas" | "rt" | "rp" | "desc" | "metadata" => return,
            // A drawing inside a page is an icon or a chart. A book may have a whole page as one.
            "svg" if self.layout.regions.len() > 1 => return,
            "br" if outer.in_row => return self.passage.space(),
            "br" => return self.passage.break_line(),
            "img" if self.passage.is_at_line_start() => return self.picture(outer),
            "math" => return self.passage.push(&math::linear(element), outer.look),
            _ => {}
        }
        let id = element.attribute("id").or_else(|| element.attribute("name"));
        if is_role(element, "pagebreak") {
            return self.turn_page(element);
        }
        let is_block = is_block(element);
        if !is_block && (is_silent(element) || self.take_note_mark(element)) {
            return;
        }
        let mut inner = inside(element, outer);
        inner.look.baseline = self.baselines.of(element).unwrap_or(outer.look.baseline);
        if outer.in_row && is_block {
            let is_cell = matches!(name, "td" | "th") && !self.passage.is_empty();
            let separator = if is_cell && has_text(element) { CELL_SEPARATOR } else { " " };
            self.passage.push(separator, outer.look);
            return self.children(element, inner);
        }
        let mut hint = if is_block || self.stands_alone(element) { Hint::of(element) } else { Hint::None };
        if matches!(name, "li" | "aside" | "p" | "div") && id.is_some_and(|id| self.notes.contains(id)) {
            hint = Hint::Part(BlockKind::Note);
        }
        let is_region = is_block || !matches!(hint, Hint::None | Hint::Doubtful);
        if is_region {
            self.finish(outer);
        }
        self.layout.anchors.extend(id.map(|id| (id, self.layout.blocks.len())));
        if is_region { self.region(element, hint, outer, inner) } else { self.children(element, inner) }
    }

    fn region(&mut self, element: Node<'a>, hint: Hint, outer: Setting, inner: Setting) {
        let (id, parent) = (self.layout.regions.len(), self.open);
        let shape = shape(element, parent.map_or(0, |parent| self.layout.regions[parent].shape));
        let start = self.layout.blocks.len();
        self.layout.regions.push(Region {
            element,
            is_leaf: false,
            parent,
            end: id,
            blocks: start..start,
            hint,
            shape,
        });
        self.open = Some(id);
        match (element.name() == "pre" && !outer.in_row && !outer.keeps_lines).then(|| listing(element)).flatten() {
            Some(code) => self.layout.blocks.push(code),
            None => self.children(element, inner),
        }
        self.finish(inner);
        self.open = parent;
        let (end, last) = (self.layout.regions.len(), self.layout.blocks.len());
        if last == start && id > 0 {
            self.layout.regions.truncate(id);
        } else {
            let region = &mut self.layout.regions[id];
            (region.end, region.blocks.end) = (end, last);
        }
    }

    /// Ends the text collected so far, and gives each new block its leaf.
    fn finish(&mut self, setting: Setting) {
        let Layout { blocks, leaves, regions, .. } = &mut self.layout;
        self.passage.finish(setting.kind, blocks);
        if let Some(at) = self.under_picture.filter(|&at| at >= leaves.len() && setting.is_centered) {
            blocks.get_mut(at).into_iter().for_each(make_caption);
        }
        let Some(open) = self.open else { return };
        for at in leaves.len()..blocks.len() {
            let (element, shape, end) = (regions[open].element, !regions[open].shape, regions.len() + 1);
            leaves.push(regions.len());
            let (parent, blocks) = (self.open, at..at + 1);
            regions.push(Region { element, is_leaf: true, parent, end, blocks, hint: Hint::None, shape });
        }
    }

    /// Whether an inline element with a class has no text beside it, as a caption in a `span` has not.
    fn stands_alone(&self, element: Node) -> bool {
        let is_edge = |node: Option<Node>| node.is_none_or(|node| node.is_blank() || node.as_text().is_none());
        let after = element.next().and_then(|next| if next.is_blank() { next.next() } else { Some(next) });
        self.passage.is_empty() && is_edge(element.previous()) && is_edge(after)
    }

    /// Whether `element` is the mark of a note, which is left out. The note itself is then known by its id.
    fn take_note_mark(&mut self, element: Node<'a>) -> bool {
        let is_declared = is_role(element, "noteref") || is_role(element, "backlink");
        if !is_declared && !matches!(element.name(), "a" | "sup") {
            return false;
        }
        let target = element.descendants().take(4).find_map(|node| Some(node.attribute("href")?.split_once('#')?.1));
        let Some(text) = element.short_text() else { return false };
        let is_raised = |node: Node| self.baselines.of(node) == Some(Baseline::Raised);
        let is_raised = element.descendants().chain(element.parent()).any(is_raised);
        let is_bracketed = text.starts_with('[') && text.ends_with(']');
        let is_number = text.trim_matches(['[', ']', '(', ')']).chars().all(|c| c.is_numeric() || "*†‡".contains(c));
        let is_sign = matches!(&*text, "¶" | "#" | "§" | "^" | "↑" | "↩" | "↩\u{fe0e}" | "🔗");
        let is_cited_page = text.trim_start().starts_with(':');
        let is_mark = is_declared
            || is_raised && (is_bracketed || is_cited_page)
            || target.is_some() && !text.is_empty() && (is_sign || is_number && (is_raised || is_bracketed));
        if is_mark && !is_sign && !self.passage.is_empty() {
            self.notes.extend(target);
        }
        is_mark
    }

    fn picture(&mut self, setting: Setting) {
        self.finish(setting);
        let blocks = &mut self.layout.blocks;
        if let Some(at) = self.under_picture.replace(blocks.len()).filter(|at| at + 1 == blocks.len()) {
            make_caption(&mut blocks[at]);
        }
    }

    fn turn_page(&mut self, marker: Node) {
        let label = marker.attribute("title").or_else(|| marker.attribute("aria-label"));
        if let Ok(page) = label.map_or_else(|| marker.text(), str::to_owned).trim().parse() {
            self.passage.turn_page(page);
        }
    }
}

fn inside(element: Node, outer: Setting) -> Setting {
    let mut inner = outer;
    match element.name() {
        "a" => {
            let is_own_anchor = |address: &str| outer.kind.is_heading() && address.starts_with('#');
            inner.look.is_link |= element.attribute("href").is_some_and(|address| !is_own_anchor(address));
        }
        "b" | "strong" => inner.look.is_bold = true,

        _ if outer.in_row => {}
        "li" | "dd" | "dt" => inner.kind = outer.kind.around(BlockKind::Item),
        "blockquote" => inner.kind = outer.kind.around(BlockKind::Quote),
        "figure" if element.find("blockquote").is_none() => inner.kind = outer.kind.around(BlockKind::Caption),
        "pre" => inner.keeps_lines = true,
        "table" => inner.in_grid = is_grid(element),
        "tr" if outer.in_grid => (inner.kind, inner.in_row) = (BlockKind::Table, true),
        // What is a block inside a heading is the text under a heading that was never closed.
        "p" if outer.kind.is_heading() && element.previous().is_some_and(has_text) => inner.kind = BlockKind::Paragraph,
        _ => inner.kind = heading_level(element).map_or(outer.kind, BlockKind::Heading),
    }
    if let Some(alignment) = element.attribute("align").or((element.name() == "center").then_some("center")) {
        inner.is_centered = alignment.eq_ignore_ascii_case("center") && element.name() != "table";
    }
    if let Some(style) = element.attribute("style") {
        inner.is_centered = property(style, "text-align").map_or(inner.is_centered, |alignment| alignment == "center");
        inner.look.is_bold |= matches!(property(style, "font-weight"), Some("bold" | "600" | "700" | "800" | "900"));
        inner.keeps_lines |= matches!(property(style, "white-space"), Some("pre-wrap" | "pre-line"));
    }
    inner
}

/// For a line under a picture, if it is centred or stands above the next picture.
fn make_caption(line: &mut Block) {
    const LONGEST_CAPTION: usize = 150;

    if line.kind == BlockKind::Paragraph
        && !line.text.ends_with([':', '：'])
        && line.length() <= LONGEST_CAPTION
        && !line.ends_sentence()
    {
        line.kind = BlockKind::Caption;
    }
}
