//! The article's own title: the line on the page that agrees with what the page declares, and stands above prose.

use std::borrow::Cow;

use super::declared::{Declared, LONGEST_TITLE, key};
use super::hint::{Hint, is_called};
use super::layout::{Amounts, Layout};
use crate::block::BlockKind;
use crate::passage::one_line;

/// How many blocks after a line are searched for its article.
const REACH: usize = 25;
/// The prose within reach that shows an article to be there.
const AMPLE_PROSE: usize = 600;
/// What a line must score. A heading that the page declares has it, and so has an `h1` above an article.
const ENOUGH: f64 = 4.5;

/// What a place in a menu or among the replies takes off a line's score.
const IN_MENU: u8 = 3;

#[derive(Default)]
pub(super) struct Title {
    pub text: Option<String>,
    /// Where it stands, if it does.
    pub block: Option<usize>,
}

pub(super) fn find(layout: &Layout) -> Title {
    let lines = Lines::new(layout);
    let scored = (0..layout.blocks.len()).filter_map(|at| Some((at, lines.score(at)?)));
    let best =
        scored.filter(|&(_, score)| score >= ENOUGH).reduce(|best, line| if line.1 > best.1 { line } else { best });
    let block = best.map(|(at, _)| lines.heading_under_site_name(at).unwrap_or(at));
    let found = block.map(|at| &layout.blocks[at].text).or(lines.declared.headline.as_ref());
    let block = if found.is_none_or(|title| names_a_site(title)) { lines.line_above_text().or(block) } else { block };
    let line = block.and_then(|at| one_line(&lines.wording(at)));
    // Editors reword the line on the page as a story moves on. It is shared and cited by the one that they declare.
    let is_reworded = |line: &String| lines.declared.is_published && lines.declared.exact_agreement(line).is_none();
    Title { text: line.filter(|line| !is_reworded(line)).or(lines.declared.headline), block }
}

/// "Bostan tori" or "Untitled Document": old portals give all their pages one title.
fn names_a_site(title: &str) -> bool {
    const LAST_WORDS: [&str; 12] = [
        "تورى",
        "بېكىتى",
        "مۇنبىرى",
        "بلوگى",
        "tori",
        "munbiri",
        "тори",
        "мунбири",
        "website",
        "homepage",
        "portal",
        "forums",
    ];

    let title = title.to_lowercase();
    let words: Vec<&str> = title.split_whitespace().collect();
    words.len() <= 4 && (title.starts_with("untitled") || words.last().is_some_and(|last| LAST_WORDS.contains(last)))
}

/// A page's blocks, as candidates for its title.
struct Lines<'a> {
    layout: &'a Layout<'a>,
    declared: Declared,
    /// For each region, how much its place on the page speaks against it.
    doubts: Vec<u8>,
    prose: Amounts,
    has_one_h1: bool,
}

impl<'a> Lines<'a> {
    fn new(layout: &'a Layout<'a>) -> Self {
        let doubts = layout.inherited(|region, outer: u8| match region.hint {
            Hint::Menu | Hint::Replies => IN_MENU,
            Hint::Part(_) | Hint::Furniture => outer.max(1),
            _ => outer,
        });
        let blocks = layout.blocks.iter().zip(&layout.leaves);
        let prose = blocks.map(|(block, &leaf)| if doubts[leaf] == IN_MENU { 0 } else { block.prose() }).collect();
        let has_one_h1 = layout.blocks.iter().filter(|block| block.kind == BlockKind::Heading(1)).count() == 1;
        Self { layout, declared: Declared::read(layout), doubts, prose, has_one_h1 }
    }

    fn score(&self, at: usize) -> Option<f64> {
        let (block, leaf) = (&self.layout.blocks[at], self.layout.leaves[at]);
        if block.text.len() > 4 * LONGEST_TITLE || block.length() > LONGEST_TITLE {
            return None;
        }
        let agreement =
            self.declared.exact_agreement(&self.wording(at)).unwrap_or_else(|| self.declared.loose_agreement(block));
        if agreement == 0.0 && block.kind != BlockKind::Heading(1) {
            return None;
        }
        let is_in = |names| {
            let around = self.layout.outwards(leaf).skip(1).take(2).map(|region| self.layout.regions[region].element);
            around.filter(|element| element.name() != "body").any(|element| is_called(element, names))
        };
        let prominence = match block.kind {
            BlockKind::Heading(1) if self.has_one_h1 || self.declared.headline.is_none() => 3.0,
            BlockKind::Heading(1) => 2.0,
            BlockKind::Heading(_) => 1.5,
            _ if block.is_bold() || is_in(&["title", "headline", "subject"][..]) => 1.0,
            _ => -1.0,
        };
        let is_site_name = self.declared.site.as_deref() == Some(&*key(&block.text))
            || is_in(&["logo", "site", "sitename", "brand", "masthead"]);
        let doubts = 5 * u8::from(is_site_name) + self.doubts[leaf] + u8::from(block.is_link());
        let ample = AMPLE_PROSE.min(self.prose.total()).max(1);
        let prose_below = self.prose.within(&(at + 1..at + 1 + REACH)).min(ample) as f64 / ample as f64;
        Some(5.0 * agreement + prominence + 2.0 * prose_below - f64::from(doubts))
    }

    /// A line without the labels that forums set around a subject, "Topic: Floods [copy link]", if it then agrees.
    fn wording(&self, at: usize) -> Cow<'a, str> {
        let line = &*self.layout.blocks[at].text;
        if !line.contains(['[', '【', ':', '：']) || self.declared.exact_agreement(line).is_some() {
            return line.into();
        }
        let outside_brackets: String = line.split(['[', ']', '【', '】']).step_by(2).collect();
        let after_label = outside_brackets.split_once([':', '：']).filter(|(label, _)| !label.trim().contains(' '));
        let shorter = [Some(&*outside_brackets), after_label.map(|(_, subject)| subject)];
        let agrees =
            |line: &&str| self.declared.opens_with(&key(line)) && self.declared.exact_agreement(line).is_some();
        shorter.into_iter().flatten().find(agrees).map_or(line.into(), |line| line.to_owned().into())
    }

    /// The bold line or heading just above the first paragraph, if no other line on the page is set like it.
    fn line_above_text(&self) -> Option<usize> {
        const MOST_LINES_BETWEEN: usize = 4;

        let Layout { blocks, leaves, regions, .. } = self.layout;
        let text = (0..blocks.len()).find(|&at| self.prose.at(at) >= AMPLE_PROSE / 5)?;
        let stands_out = |&at: &usize| {
            let line = &blocks[at];
            (line.is_bold() || line.kind.is_heading()) && !line.is_link() && self.doubts[leaves[at]] == 0
        };
        let line = (text.saturating_sub(MOST_LINES_BETWEEN)..text).filter(stands_out).find(|&at| {
            blocks[at].length() <= LONGEST_TITLE / 2
                && !blocks[at].text.ends_with([':', '.'])
                && !names_a_site(&blocks[at].text)
        })?;
        let is_alike = |at: usize| {
            blocks[at].kind == blocks[line].kind && regions[leaves[at]].shape == regions[leaves[line]].shape
        };
        (!(text..blocks.len()).filter(stands_out).any(is_alike)).then_some(line)
    }

    /// Where one part of the declared title stands above another that heads the text, the upper one names the site.
    fn heading_under_site_name(&self, upper: usize) -> Option<usize> {
        let blocks = &self.layout.blocks;
        let site = key(&blocks[upper].text);
        let is_longer = |at: usize| {
            let (upper, lower) = (&blocks[upper], &blocks[at]);
            !upper.kind.is_heading()
                && !upper.is_bold()
                && lower.length() > upper.length()
                && !lower.text.contains(&upper.text)
        };
        let is_other_part = |&at: &usize| {
            let line = key(&blocks[at].text);
            let could_be_site = blocks[upper].is_link() || self.declared.opens_with(&line) || is_longer(at);
            could_be_site && !site.contains(&line) && self.declared.exact_agreement(&blocks[at].text).is_some()
        };
        let above_text = (upper + 1..blocks.len()).take_while(|&at| self.prose.at(at) < AMPLE_PROSE / 6);
        let is_heading = |&at: &usize| {
            (blocks[at].kind.is_heading() || is_longer(at)) && self.doubts[self.layout.leaves[at]] < IN_MENU
        };
        above_text.filter(is_heading).find(is_other_part)
    }
}
