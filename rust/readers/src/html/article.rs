//! Where a page's article starts and ends: from the heaviest run of prose outwards, while the text goes on.

use std::collections::HashMap;
use std::ops::Range;

use super::hint::Hint;
use super::layout::{Amounts, Layout, Region, RegionId};
use super::roles::{Role, roles};
use crate::block::{Block, BlockKind};

/// The prose of one full sentence.
const SENTENCE: usize = 40;
const LONGEST_STANDFIRST: usize = 700;
/// A menu entry weighs against its surroundings as this much prose weighs for them.
const LINK_WEIGHT: usize = 60;

/// The article's blocks without its title. Prose elsewhere that nothing marks as furniture is kept as `Other`.
pub(super) fn blocks(layout: Layout, title: Option<usize>) -> Vec<Block> {
    let roles = roles(&layout, title);
    let page = Page::weigh(&layout, &roles, title);
    let extent = page.extent();
    let kinds: Vec<_> = (0..layout.blocks.len()).map(|at| page.kind(at, &extent)).collect();
    let has_text = kinds.iter().any(Option::is_some);
    let mut kept = Vec::new();
    for (at, (block, kind)) in layout.blocks.into_iter().zip(kinds).enumerate() {
        let kind = if has_text { kind } else { Some(block.kind) };
        kept.extend(kind.filter(|_| Some(at) != title || !has_text).map(|kind| Block { kind, ..block }));
    }
    demote_labels(&mut kept);
    demote_empty_headings(&mut kept);
    kept
}

struct Page<'a> {
    layout: &'a Layout<'a>,
    roles: &'a [Role],
    title: Option<usize>,
    /// Of the free blocks.
    prose: Amounts,
    links: Amounts,
    /// For each block, the innermost region that is more than a paragraph or a list.
    containers: Vec<RegionId>,
}

struct Extent {
    /// All of the article.
    whole: Range<usize>,
    /// From its first sentence to its last.
    sentences: Range<usize>,
    /// Where its main container starts. Only a standfirst counts between the title and there.
    body_start: usize,
}

impl<'a> Page<'a> {
    fn weigh(layout: &'a Layout<'a>, roles: &'a [Role], title: Option<usize>) -> Self {
        let free = || layout.blocks.iter().zip(roles).map(|(block, &role)| (role == Role::Free).then_some(block));
        let is_container = |&region: &RegionId| !is_text_level(&layout.regions[region]);
        Self {
            layout,
            roles,
            title,
            prose: free().map(|block| block.map_or(0, Block::prose)).collect(),
            links: free().map(|block| usize::from(block.is_some_and(Block::is_link))).collect(),
            containers: layout
                .leaves
                .iter()
                .map(|&leaf| layout.outwards(leaf).find(is_container).unwrap_or(0))
                .collect(),
        }
    }

    fn extent(&self) -> Extent {
        let count = self.layout.blocks.len();
        let mut whole = self.heaviest_container().map_or(0..count, |seed| self.grown(seed));
        let mut body_start = whole.start;
        if let Some(title) = self.title.filter(|&title| title < whole.end) {
            let above = self.prose.within(&(whole.start.min(title)..title));
            if 4 * above <= self.prose.within(&whole) {
                whole.start = title;
            }
            // More than a standfirst stands between the title and the main container.
            if title < body_start && self.prose.within(&(title + 1..body_start)) > LONGEST_STANDFIRST {
                body_start = title;
            }
        }
        let is_sentence = |&at: &usize| {
            self.prose.at(at) >= SENTENCE || self.prose.at(at) > 0 && self.layout.blocks[at].ends_sentence()
        };
        let in_sentences: usize = whole.clone().filter(is_sentence).map(|at| self.prose.at(at)).sum();
        let is_mostly_sentences = 10 * in_sentences >= 9 * self.prose.within(&whole);
        let sentences = match (whole.clone().find(is_sentence), whole.clone().rfind(is_sentence)) {
            (Some(first), Some(last)) if is_mostly_sentences => first..last + 1,
            _ => body_start..whole.end,
        };
        Extent { whole, sentences, body_start }
    }

    /// The container with the most prose, among those of the shape that has the most.
    fn heaviest_container(&self) -> Option<RegionId> {
        let regions = &self.layout.regions;
        let is_declared = self.layout.inherited(|region, outer| {
            let holds_title = self.title.is_some_and(|title| region.blocks.contains(&title));
            outer || region.hint == Hint::Body || holds_title && region.element.name() == "article"
        });
        let mut by_container = vec![0; regions.len()];
        for (at, &container) in self.containers.iter().enumerate() {
            let is_above_title = self.title.is_some_and(|title| at < title);
            let factor = match () {
                () if self.is_teaser(at) => 1,
                () if is_above_title => 3,
                () if is_declared[container] => 36,
                () => 12,
            };
            by_container[container] += factor * self.prose.at(at);
        }
        let mut by_shape: HashMap<u64, usize> = HashMap::new();
        let holders = || (0..regions.len()).filter(|&region| by_container[region] > 0);
        holders().for_each(|region| *by_shape.entry(regions[region].shape).or_default() += by_container[region]);
        holders().rev().max_by_key(|&region| (by_shape[&regions[region].shape], by_container[region]))
    }

    /// A few lines between two links, as a list of other articles has them.
    fn is_teaser(&self, at: usize) -> bool {
        const LONGEST_TEASER: usize = 400;
        let is_link = |at: usize| self.layout.blocks.get(at).is_some_and(Block::is_link);
        let nearby = self.prose.within(&(at.saturating_sub(1)..at + 2));
        nearby < LONGEST_TEASER && (at.saturating_sub(2)..at).any(is_link) && (at + 1..at + 4).any(is_link)
    }

    /// The blocks of `seed`, and of the regions beside it and its ancestors that carry its text on.
    fn grown(&self, seed: RegionId) -> Range<usize> {
        let regions = &self.layout.regions;
        let alike = |(at, &container): (usize, &RegionId)| {
            if regions[container].shape == regions[seed].shape && !self.is_teaser(at) { self.prose.at(at) } else { 0 }
        };
        let alike: Amounts = self.containers.iter().enumerate().map(alike).collect();
        let mut extent = regions[seed].blocks.clone();
        for (inner, outer) in self.layout.outwards(seed).zip(self.layout.outwards(seed).skip(1)) {
            let holds_title = self.title.is_some_and(|title| regions[inner].blocks.contains(&title));
            if holds_title && regions[inner].element.name() == "article" {
                break;
            }
            let siblings: Vec<RegionId> = self.layout.children(outer).collect();
            let (before, after) = siblings.split_at(siblings.partition_point(|&sibling| sibling < inner));
            for &sibling in before.iter().rev().chain(&after[1..]) {
                let blocks = &regions[sibling].blocks;
                let own = self.prose.within(blocks);
                let gap = if sibling < inner { blocks.end..extent.start } else { extent.end..blocks.start };
                let is_clean = own >= SENTENCE && own >= 2 * LINK_WEIGHT * self.links.within(blocks);
                let is_alike =
                    own > 0 && 2 * alike.within(blocks) >= own && own >= LINK_WEIGHT * self.links.within(blocks);
                let is_large = 4 * own >= self.prose.within(&extent) && own >= LINK_WEIGHT * self.links.within(&gap);
                let is_next = !holds_title && self.links.within(&gap) == 0 && self.reads_on(sibling);
                let is_above_title = self.title.is_some_and(|title| blocks.end <= title && title < extent.end);
                if !is_above_title && (is_alike || is_clean && (is_large || is_next)) {
                    extent = extent.start.min(blocks.start)..extent.end.max(blocks.end);
                }
            }
        }
        extent
    }

    /// Whether a region is a bare paragraph or a section, and so no box of another sort.
    fn reads_on(&self, region: RegionId) -> bool {
        let region = &self.layout.regions[region];
        is_text_level(region) || region.hint == Hint::Body || matches!(region.element.name(), "section" | "article")
    }

    /// What a block is in the document, if it is kept.
    fn kind(&self, at: usize, extent: &Extent) -> Option<BlockKind> {
        const LONGEST_HEADING: usize = 150;

        let block = &self.layout.blocks[at];
        let is_inside = extent.whole.contains(&at);
        let is_in_body = is_inside && at >= extent.body_start;
        match self.roles[at] {
            Role::Dropped => None,
            Role::Unsure => (block.prose() > 0).then_some(BlockKind::Other),
            Role::Part(BlockKind::Note | BlockKind::Reference) if block.kind.is_heading() => Some(block.kind),
            Role::Part(kind @ (BlockKind::Note | BlockKind::Reference)) => (at >= extent.whole.start).then_some(kind),
            Role::Part(kind) => (is_inside && !block.is_link()).then_some(kind),
            Role::Free if !is_inside => {
                (self.prose.at(at) >= 2 * SENTENCE && !self.is_teaser(at)).then_some(BlockKind::Other)
            }
            Role::Free if block.kind.is_heading() => {
                let is_standfirst = block.ends_sentence() && (block.length() > LONGEST_HEADING || !is_in_body);
                let heads_text = block.length() <= LONGEST_HEADING && (is_in_body || self.prose.at(at + 1) >= SENTENCE);
                let points_away = block.is_link() && self.prose.at(at + 1) < SENTENCE;
                Some(if is_standfirst {
                    BlockKind::Paragraph
                } else if heads_text && !points_away {
                    block.kind
                } else {
                    BlockKind::Other
                })
            }
            Role::Free if block.is_link() => {
                let is_address = is_in_body && block.text.contains("://");
                (is_address || extent.sentences.contains(&at)).then_some(BlockKind::Other)
            }
            Role::Free if !block.kind.is_running() => is_in_body.then_some(block.kind),
            Role::Free if is_in_body && (extent.sentences.contains(&at) || block.kind != BlockKind::Paragraph) => {
                Some(block.kind)
            }
            // A subtitle or a box of key points, above the text that they repeat.
            Role::Free if !is_in_body && (block.kind == BlockKind::Item || !block.ends_sentence()) => {
                (self.prose.at(at) > 0).then_some(BlockKind::Other)
            }
            Role::Free if self.prose.at(at) >= SENTENCE || is_in_body && (block.is_bold() || block.ends_sentence()) => {
                Some(block.kind)
            }
            Role::Free => (is_in_body || self.prose.at(at) > 0).then_some(BlockKind::Other),
        }
    }
}

fn is_text_level(region: &Region) -> bool {
    region.is_leaf
        || matches!(region.element.name(), "p" | "ul" | "ol" | "li" | "dl" | "dd" | "dt" | "blockquote" | "pre")
}

/// A few words that stand between the paragraphs again and again are a template's label, such as "Advertisement".
fn demote_labels(blocks: &mut [Block]) {
    const FEWEST_REPEATS: usize = 3;

    let may_be_label = |block: &Block| block.length() < SENTENCE && block.last_mark().is_some_and(char::is_alphabetic);
    let mut counts: HashMap<String, usize> = HashMap::new();
    for block in
        blocks.iter().filter(|block| block.kind == BlockKind::Paragraph && !block.is_bold() && may_be_label(block))
    {
        *counts.entry(block.text.clone()).or_default() += 1;
    }
    let is_label = |block: &&mut Block| may_be_label(block) && counts.get(&block.text) >= Some(&FEWEST_REPEATS);
    blocks.iter_mut().filter(is_label).for_each(|block| block.kind = BlockKind::Other);
}

/// A heading with nothing of the article under it, such as that of a list of links, opens no section.
fn demote_empty_headings(blocks: &mut [Block]) {
    if !blocks.iter().any(|block| block.kind.is_running()) {
        return;
    }
    // A heading above this level would have something under it.
    let mut filled_above = 0;
    for block in blocks.iter_mut().rev() {
        match block.kind {
            BlockKind::Other => {}
            BlockKind::Heading(level) if level < filled_above => filled_above = level,
            // A numbered point may have only a picture.
            BlockKind::Heading(_) if filled_above > 0 && block.text.starts_with(char::is_numeric) => {}
            BlockKind::Heading(_) => block.kind = BlockKind::Other,
            _ => filled_above = u8::MAX,
        }
    }
}
